/* A growing hash map from a pair of words to a word, for memos and sets. */
#ifndef LIFELINE_BASE_MAP_H
#define LIFELINE_BASE_MAP_H

#include "base/context.h"

typedef struct {
    uint64_t first, second;
} map_key;

/* A zeroed map is empty, and allocates nothing until it is first added to. */
typedef struct {
    struct map_slot *slots;
    size_t capacity; /* a power of two, or 0 */
    size_t count;
} map;

/* Whether `key` is present. If so, and `value` is not NULL, gives its value. */
bool map_get(const map *table, map_key key, uint64_t *value);
/* Adds or replaces. Any key will do, and any value but UINT64_MAX. A failure changes nothing. */
life_status map_put(life_context *context, map *table, map_key key, uint64_t value);

/* Empties the map but keeps its room. */
void map_clear(map *table);
/* Leaves an empty map. */
void map_free(life_context *context, map *table);

#endif
