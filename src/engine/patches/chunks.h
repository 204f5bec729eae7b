/* The plane as chunks of 128x128 cells: making, finding and removing them.
 *
 * A chunk holds two generations, one in each phase. Phase 0 is in its true place. Phase 1 lies one
 * cell up and to the left of its true place, so that a cell of either phase depends on cells on
 * only two sides of it, and a patch on three others rather than eight.
 *
 * Each strip is followed in phase 0 by a copy of the first two rows of the chunk below, and
 * preceded in phase 1 by a copy of the last two of the chunk above. A chunk that is absent is all
 * zeros, those copies included. */
#ifndef LIFELINE_ENGINE_PATCHES_CHUNKS_H
#define LIFELINE_ENGINE_PATCHES_CHUNKS_H

#include "base/map.h"
#include "base/slabs.h"
#include "kernel/kernel.h"

enum { PHASES = 2, COPIED_ROWS = 2, CHUNK_SELF = 4, CHUNKS_AROUND = 9 };

/* The patches that the next step must work on, for what changed in one chunk: its own, and those of
 * the chunks beside it, above or below it, and at the corner between those. */
typedef struct {
    uint64_t own, beside, vertical, diagonal;
} wakening;

typedef struct chunk {
    _Alignas(CACHE_LINE) wakening wakes[PHASES]; /* all zeros unless it is awake */
    struct chunk *around[CHUNKS_AROUND];         /* in reading order; `nothing` where absent */
    uint64_t steps;                              /* of the plane, when it last took one */
    int64_t column, row;                         /* its top-left cell is CHUNK_SIDE times these */
    uint64_t uncounted[PHASES];                  /* patches */
    int populations[PHASES];
    bool awake;  /* it is on the list */
    bool needed; /* for as long as that list is being revised */
    uint16_t patch_populations[PHASES][CHUNK_STRIPS * STRIP_PATCHES];
    _Alignas(CACHE_LINE) uint32_t rows[PHASES][CHUNK_STRIPS * STRIP_PITCH];
} chunk;

typedef struct {
    chunk **items;
    size_t count, capacity;
} chunk_list;

typedef struct {
    life_context *context;
    chunk_list all;
    chunk_list awake; /* has room for all */
    chunk *nothing;
    map places;
    slabs memory;
    size_t sweep_at;
} chunk_set;

/* The first row of a strip. */
static inline uint32_t *strip_of(chunk *place, int phase, int strip) {
    return place->rows[phase] + phase * PATCH_ROWS + strip * STRIP_PITCH;
}

/* Call chunks_free() even if this fails. */
life_status chunks_open(life_context *context, chunk_set *out);
void chunks_free(chunk_set *set);

/* The chunk, or `nothing`. */
chunk *find_chunk(const chunk_set *set, int64_t column, int64_t row);
/* The chunk, added empty and asleep if need be, or NULL. */
chunk *ensure_chunk(chunk_set *set, int64_t column, int64_t row);

/* Removes the sleeping chunks that are all zeros, if there may be enough to be worth it. */
void sweep_chunks(chunk_set *set);

#endif
