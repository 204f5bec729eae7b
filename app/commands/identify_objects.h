/* A list of objects as `identify` and `soup` show it. Where a `seed` is given, each row comes with
 * soups that hold the object. */
#ifndef LIFELINE_COMMANDS_IDENTIFY_OBJECTS_H
#define LIFELINE_COMMANDS_IDENTIFY_OBJECTS_H

#include <jansson.h>

#include "program_api.h"

/* A table of the first `most`, and a line that says how many more there are. */
void print_objects(const life_object *const *objects, size_t count, size_t most, const char *seed);

/* These give NULL if memory ran out. */
json_t *json_objects(const life_object *const *objects, size_t count, const char *seed);
json_t *json_soup_id(const char *seed, uint64_t number);
json_t *json_u64(uint64_t value);
/* Appends `item`, and gives the list. */
json_t *json_appended(json_t *list, json_t *item);

#endif
