/* A census as JSON: what `soup --json` prints, `-o` saves and `--merge` reads. */
#ifndef LIFELINE_COMMANDS_SOUP_FILE_H
#define LIFELINE_COMMANDS_SOUP_FILE_H

#include <jansson.h>

#include "program_api.h"

/* NULL if memory ran out. */
json_t *json_census(const life_census_report *report);

/* Replaces the file whole, or not at all. ".gz" compresses. */
life_status census_save(life_context *context, life_census *census, const char *path);

/* The file may be gzipped, and "-" is standard input. */
life_status census_load(life_context *context, const char *path, life_census **out);
/* The same from memory. Errors name the text `name`. */
life_status census_parse(life_context *context, const char *name, const char *text, size_t length,
                         life_census **out);

#endif
