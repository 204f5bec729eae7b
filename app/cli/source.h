/* Opening PATTERN as the command line asks. */
#ifndef LIFELINE_CLI_SOURCE_H
#define LIFELINE_CLI_SOURCE_H

#include "cli/command.h"

typedef struct {
    life_open_options options; /* points into this struct, so do not copy it */
    char grid[48];
} open_request;

/* Reads --rule, --size, --wrap, --seed and --density. */
life_status read_open_flags(const invocation *call, open_request *out);

/* Whether `source` asks for a random fill, rather than naming a file. */
bool is_random_source(const char *source);

/* Opens `source` with those flags. A random fill without a seed gets one, which is reported. */
life_status open_pattern(invocation *call, const char *source, life_pattern **out);
/* The same with other options, to which only the seed is added. */
life_status open_pattern_with(invocation *call, const char *source, life_open_options options,
                              life_pattern **out);

/* An empty pattern with the rule and grid of the flags. Where they give no grid, it is a board of
 * `width` by `height`, or the plane if those are 0. */
life_status open_empty(const invocation *call, int64_t width, int64_t height, life_pattern **out);

#endif
