/* Many items of one size, cut from ever larger regions. They begin at cache lines, never move, and
 * are used again once given back. */
#ifndef LIFELINE_BASE_SLABS_H
#define LIFELINE_BASE_SLABS_H

#include "base/memory.h"

/* Zero it, and set `item_bytes` to a multiple of CACHE_LINE that is below 16 KB. */
typedef struct {
    size_t item_bytes;
    struct slab *newest;
    size_t used;  /* bytes of the newest slab */
    void *unused; /* a list, linked through the first word of each item */
} slabs;

/* An item with any contents, or NULL. */
void *slabs_take(life_context *context, slabs *pool);
void slabs_give_back(slabs *pool, void *item);
void slabs_free(life_context *context, slabs *pool);

#endif
