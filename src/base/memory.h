/* All of the library's memory passes through here, and counts against one hard budget.
 * A failed allocation records LIFE_ERROR_MEMORY in the context. */
#ifndef LIFELINE_BASE_MEMORY_H
#define LIFELINE_BASE_MEMORY_H

#include "base/context.h"

enum { CACHE_LINE = 64 };

/* `count` zeroed items, or NULL. */
void *memory_allocate(life_context *context, size_t count, size_t item_size);
/* Like realloc: `block` may be NULL, it survives a failure, and new bytes are not zeroed. */
void *memory_resize(life_context *context, void *block, size_t count, size_t item_size);
void memory_free(life_context *context, void *block);
char *memory_copy_text(life_context *context, const char *text);

/* Makes room for `needed` items in a growing array. `array` is the address of its pointer. */
life_status memory_reserve(life_context *context, void *array, size_t *capacity, size_t needed,
                           size_t item_size);

/* Records that the budget is too small, and gives LIFE_ERROR_MEMORY. */
life_status budget_exceeded(life_context *context);

/* Bytes of the budget that are still free. */
size_t memory_available(const life_context *context);

/* Whole pages, for large or vector-aligned data. They go straight back to the system when freed,
 * and use huge pages where it has them. A zeroed region is empty. */
typedef struct {
    void *start;
    size_t size;
    void *block; /* what holds it, if it is from the heap */
} region;

/* A zeroed region that is only ever freed. A small one comes from the heap, which is far quicker,
 * and begins at a cache line. */
life_status region_allocate(life_context *context, region *pages, size_t size);
/* Keeps the contents, which may move; new bytes are zero. On failure nothing changes. */
life_status region_resize(life_context *context, region *pages, size_t size);
/* Zeroes the contents. A large region is handed back, to be zeroed as it is next touched. */
void region_clear(region *pages);
void region_free(life_context *context, region *pages);

#endif
