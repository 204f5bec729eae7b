/* A plane that steps only the patches of 32x8 cells in which something is happening.
 *
 * Each generation overwrites the one before last. Where a patch comes out as it was, and so do its
 * neighbours' borders, its next step would also give what is there already, and is skipped. So
 * still lifes and blinkers cost nothing, and a spark costs a patch or two. This is the idea of
 * Rokicki's QuickLife, with a vector for a patch.
 *
 * A chunk has a bit for each of its 64 patches, and wakes them all with a few shifts. It writes
 * down what it wakes, and its neighbours read that in the next generation, so threads need no
 * locks. Which chunks exist, and which are looked at, is revised only every 14 generations. */
#ifndef LIFELINE_ENGINE_PATCHES_PLANE_H
#define LIFELINE_ENGINE_PATCHES_PLANE_H

#include "engine/patches/chunks.h"
#include "tree/store.h"

typedef struct {
    const compiled_rule *compiled;
    chunk_set chunks;
    int phase;          /* of the present generation */
    int until_revision; /* generations */
    uint64_t steps;
    size_t unsorted;              /* chunks that have woken since the list was sorted */
    uint64_t populations[PHASES]; /* the sums of the chunks' */
} patch_plane;

/* Adds a leaf, before the first step. Call plane_finish_loading() after the last. */
life_status plane_add_leaf(patch_plane *plane, int64_t x, int64_t y, const leaf_bits *leaf);
life_status plane_finish_loading(patch_plane *plane);

/* Advances by 1 to `most` generations, and says how many, even if it fails. */
life_status plane_step(patch_plane *plane, uint64_t most, bool odd, uint64_t *done);

uint64_t plane_population(patch_plane *plane);

#endif
