#include <ctype.h>
#include <stdio.h>

#include "generate/generate.h"

void print_pattern_names(void) {
    size_t count = 0;
    const catalogue_entry *entries = catalogue_entries(&count);
    for (size_t i = 0; i < count; i++) {
        printf(" %s", entries[i].name);
    }
}

/* Names match whatever their case and punctuation, so "Day & Night" can be day-and-night. */
static void print_without_punctuation(const char *name) {
    for (; *name != '\0'; name++) {
        if (isalnum((unsigned char)*name)) {
            printf("%c", tolower((unsigned char)*name));
        } else {
            printf("%s", *name == '&' ? "and" : *name == ' ' ? "-" : "");
        }
    }
}

void print_rule_names(void) {
    size_t count = 0;
    const named_rule *rules = named_rules(&count);
    for (size_t i = 0; i < count; i++) {
        printf(" ");
        print_without_punctuation(rules[i].name);
    }
}
