#include "base/slabs.h"

#include <string.h>

enum { FIRST_SLAB_BYTES = 16 << 10, LARGEST_SLAB_BYTES = 8 << 20 };

/* It takes the first cache line of its own pages. */
typedef struct slab {
    region pages;
    struct slab *older;
} slab;

static life_status add_slab(life_context *context, slabs *pool) {
    size_t bytes = pool->newest != NULL ? 2 * pool->newest->pages.size : FIRST_SLAB_BYTES;
    while (bytes > FIRST_SLAB_BYTES &&
           (bytes > LARGEST_SLAB_BYTES || bytes > memory_available(context) / 4)) {
        bytes /= 2;
    }
    region pages = {0};
    TRY(region_allocate(context, &pages, bytes));
    slab *added = pages.start;
    *added = (slab){pages, pool->newest};
    pool->newest = added;
    pool->used = CACHE_LINE;
    return LIFE_OK;
}

void *slabs_take(life_context *context, slabs *pool) {
    void *item = pool->unused;
    if (item != NULL) {
        memcpy(&pool->unused, item, sizeof pool->unused);
        return item;
    }
    if ((pool->newest == NULL || pool->used + pool->item_bytes > pool->newest->pages.size) &&
        add_slab(context, pool) != LIFE_OK) {
        return NULL;
    }
    item = (char *)pool->newest + pool->used;
    pool->used += pool->item_bytes;
    return item;
}

void slabs_give_back(slabs *pool, void *item) {
    memcpy(item, &pool->unused, sizeof pool->unused);
    pool->unused = item;
}

void slabs_free(life_context *context, slabs *pool) {
    while (pool->newest != NULL) {
        slab last = *pool->newest;
        pool->newest = last.older;
        region_free(context, &last.pages);
    }
    pool->unused = NULL;
}
