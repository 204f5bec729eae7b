/* zlib, with its memory drawn from the budget. */
#ifndef LIFELINE_BASE_GZIP_H
#define LIFELINE_BASE_GZIP_H

#define ZLIB_CONST
#include <zlib.h>

#include "base/memory.h"

/* zlib's way of asking for the largest window and a gzip wrapper. */
enum { GZIP_WINDOW_BITS = MAX_WBITS + 16 };

static inline void *gzip_allocate(void *context, unsigned count, unsigned item_size) {
    return memory_allocate(context, count, item_size);
}

static inline void gzip_free(void *context, void *block) {
    memory_free(context, block);
}

static inline z_stream gzip_stream(life_context *context) {
    return (z_stream){.zalloc = gzip_allocate, .zfree = gzip_free, .opaque = context};
}

#endif
