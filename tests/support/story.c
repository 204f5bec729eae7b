#include "support/story.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Empty between trials. */
static char story[1 << 14];

void narrate(const char *format, ...) {
    char line[1024];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    const size_t length = strlen(story);
    (void)snprintf(story + length, sizeof story - length, "  %s\n", line);
}

void forget_story(void) {
    story[0] = '\0';
}

void for_each_seed(uint64_t usual, void (*trial)(uint64_t seed)) {
    const char *chosen = getenv("LIFE_TEST_SEED");
    const uint64_t first = chosen != NULL ? strtoull(chosen, NULL, 10) : 0;
    const uint64_t end = chosen != NULL ? first + 1 : test_rounds(usual);
    for (uint64_t seed = first; seed < end; seed++) {
        narrate("LIFE_TEST_SEED=%" PRIu64 " repeats this trial", seed);
        trial(seed);
        forget_story();
    }
}

int tell_failed_story(void **state) {
    fputs(story, stderr);
    forget_story();
    return 0;
}
