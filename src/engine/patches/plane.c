#include "engine/patches/plane.h"

#include <stdlib.h>
#include <string.h>

#include "base/share.h"

/* Sets of a chunk's patches. */
static const uint64_t TOPS = 0x0001000100010001U, BOTTOMS = 0x8000800080008000U;
static const uint64_t WEST_STRIP = 0xFFFFU, EAST_STRIP = 0xFFFF000000000000U;

enum {
    TO_LAST_PATCH = STRIP_PATCHES - 1,
    TO_LAST_STRIP = (CHUNK_STRIPS - 1) * STRIP_PATCHES,
    /* In so many generations, a change spreads one strip at most. From two patches away, it cannot
     * reach the rows that the next chunk copies. */
    REVISION_INTERVAL = 2 * PATCH_ROWS - COPIED_ROWS,
    /* With so many chunks awake, one generation is long enough to look at the clock after. */
    MANY_CHUNKS = 1024,
    BATCH = 32
};

/* ---- Counting ---- */

static void recount(patch_plane *plane, chunk *place, int phase) {
    if (place->uncounted[phase] == 0) {
        return;
    }
    const int gain = plane->chunks.context->kernel->count_patches(
        strip_of(place, phase, 0), place->uncounted[phase], place->patch_populations[phase]);
    plane->populations[phase] += (uint64_t)gain;
    place->populations[phase] += gain;
    place->uncounted[phase] = 0;
}

/* Chunks are counted as they go to sleep. */
uint64_t plane_population(patch_plane *plane) {
    for (size_t i = 0; i < plane->chunks.awake.count; i++) {
        recount(plane, plane->chunks.awake.items[i], plane->phase);
    }
    return plane->populations[plane->phase];
}

/* ---- Revising the list of chunks that are awake ---- */

static void wake(patch_plane *plane, chunk *place) {
    if (!place->awake) {
        chunk_list *awake = &plane->chunks.awake;
        awake->items[awake->count++] = place;
        place->awake = true;
        plane->unsorted++;
    }
    place->needed = true;
}

static unsigned sides_reached(uint64_t patches) {
    return (unsigned)((patches & WEST_STRIP) != 0) + 2 * (unsigned)(patches != 0) +
           4 * (unsigned)((patches & EAST_STRIP) != 0);
}

/* Wakes the chunks that changes in this one could reach before the next revision. */
static life_status wake_around(patch_plane *plane, const chunk *place) {
    const uint64_t changed = place->wakes[plane->phase].own;
    unsigned reach = sides_reached(changed & (TOPS | TOPS << 1)) | sides_reached(changed) << 3 |
                     sides_reached(changed & (BOTTOMS | BOTTOMS >> 1)) << 6;
    for (; reach != 0; reach &= reach - 1) {
        const int side = __builtin_ctz(reach);
        chunk *other = place->around[side];
        if (other == plane->chunks.nothing) {
            other = ensure_chunk(&plane->chunks, place->column + side % 3 - 1,
                                 place->row + side / 3 - 1);
        }
        if (other == NULL) {
            return last_failure(plane->chunks.context);
        }
        wake(plane, other);
    }
    return LIFE_OK;
}

static void put_to_sleep(patch_plane *plane, chunk *place) {
    for (int phase = 0; phase < PHASES; phase++) {
        recount(plane, place, phase);
        place->wakes[phase] = (wakening){0};
    }
    place->awake = false;
}

static int compare_places(const void *first, const void *second) {
    const chunk *a = *(chunk *const *)first, *b = *(chunk *const *)second;
    return a->row != b->row ? (a->row > b->row) - (a->row < b->row)
                            : (a->column > b->column) - (a->column < b->column);
}

static life_status revise(patch_plane *plane) {
    chunk_list *awake = &plane->chunks.awake;
    for (size_t i = 0, count = awake->count; i < count; i++) {
        TRY(wake_around(plane, awake->items[i]));
    }
    size_t kept = 0;
    for (size_t i = 0; i < awake->count; i++) {
        chunk *place = awake->items[i];
        if (place->needed) {
            awake->items[kept++] = place;
        } else {
            put_to_sleep(plane, place);
        }
        place->needed = false;
    }
    awake->count = kept;
    /* In order, each thread's share is one region, and seldom reads what another wrote. */
    if (plane->unsorted > kept / 4 + 8 && kept > 1) {
        qsort(awake->items, kept, sizeof(chunk *), compare_places);
        plane->unsorted = 0;
    }
    sweep_chunks(&plane->chunks);
    plane->until_revision = REVISION_INTERVAL;
    return LIFE_OK;
}

/* ---- Stepping ---- */

/* After a step forwards, a patch is read by itself and by those to its east and south. */
static wakening wake_south_east(patch_changes changed) {
    const uint64_t east = changed.in_columns | (changed.in_corner & ~BOTTOMS) << 1;
    const uint64_t south = changed.in_rows | changed.in_corner << STRIP_PATCHES;
    return (wakening){changed.anywhere | east << STRIP_PATCHES | (changed.in_rows & ~BOTTOMS) << 1,
                      east >> TO_LAST_STRIP, (south & BOTTOMS) >> TO_LAST_PATCH,
                      changed.in_corner >> (TO_LAST_STRIP + TO_LAST_PATCH)};
}

static wakening wake_north_west(patch_changes changed) {
    const uint64_t west = changed.in_columns | (changed.in_corner & ~TOPS) >> 1;
    const uint64_t north = changed.in_rows | changed.in_corner >> STRIP_PATCHES;
    return (wakening){changed.anywhere | west >> STRIP_PATCHES | (changed.in_rows & ~TOPS) >> 1,
                      west << TO_LAST_STRIP, (north & TOPS) << TO_LAST_PATCH,
                      changed.in_corner << (TO_LAST_STRIP + TO_LAST_PATCH)};
}

/* Gives the chunk above, or in phase 1 the one below, its copy of the nearest rows. */
static inline void copy_rows_on(chunk *place, int phase) {
    chunk *reader = place->around[CHUNK_SELF + (phase == 0 ? -3 : 3)];
    const int from = phase == 0 ? 0 : CHUNK_SIDE - COPIED_ROWS;
    const int to = phase == 0 ? CHUNK_SIDE : -COPIED_ROWS;
    for (int strip = 0; strip < CHUNK_STRIPS; strip++) {
        memcpy(strip_of(reader, phase, strip) + to, strip_of(place, phase, strip) + from,
               COPIED_ROWS * sizeof(uint32_t));
    }
}

typedef struct {
    const patch_plane *plane;
    const circuit *gates;
} generation_job;

static inline uint64_t awake_patches(const chunk *place, int phase) {
    const int way = phase == 0 ? 1 : -1;
    chunk *const *around = place->around + CHUNK_SELF;
    return place->wakes[phase].own | around[way]->wakes[phase].beside |
           around[3 * way]->wakes[phase].vertical | around[4 * way]->wakes[phase].diagonal;
}

/* The chunks of a batch that have any patch to step. */
typedef struct {
    size_t count;
    chunk *places[BATCH];
    patch_task tasks[BATCH];
} busy_chunks;

/* Here and below, listing every chunk and counting only some avoids a branch that would often be
 * guessed wrong. */
static inline void find_busy(const patch_plane *plane, chunk *const *places, size_t count,
                             int phase, busy_chunks *out) {
    const uint64_t steps = plane->steps;
    /* At first the other phase is not known, so nothing can be left as it was. */
    const uint64_t forced = steps < PHASES ? UINT64_MAX : 0;
    size_t busy = 0;
    for (size_t i = 0; i < count; i++) {
        chunk *place = places[i];
        /* One that took this step before a cancellation would now find that nothing changed. */
        if (place->steps > steps) {
            continue;
        }
        const uint64_t patches = awake_patches(place, phase) | forced;
        place->steps = steps + 1;
        place->wakes[1 - phase] = (wakening){0};
        out->places[busy] = place;
        patch_task *task = &out->tasks[busy];
        task->now = strip_of(place, phase, 0);
        task->beside = strip_of(place->around[CHUNK_SELF + (phase == 0 ? 1 : -1)], phase, 0);
        task->next = strip_of(place, 1 - phase, 0);
        task->patches = patches;
        busy += patches != 0;
    }
    out->count = busy;
}

static inline void pass_on_changes(busy_chunks *busy, int next) {
    size_t copied = 0;
    for (size_t i = 0; i < busy->count; i++) {
        chunk *place = busy->places[i];
        const patch_changes changed = busy->tasks[i].changed;
        place->wakes[next] = next == 1 ? wake_south_east(changed) : wake_north_west(changed);
        place->uncounted[next] |= changed.anywhere;
        busy->places[copied] = place;
        copied += (changed.in_rows & (next == 1 ? BOTTOMS : TOPS)) != 0;
    }
    for (size_t i = 0; i < copied; i++) {
        copy_rows_on(busy->places[i], next);
    }
}

static inline void step_batch(const generation_job *job, chunk *const *places, size_t count,
                              int phase) {
    busy_chunks busy;
    find_busy(job->plane, places, count, phase, &busy);
    job->plane->chunks.context->kernel->step_patches(job->gates, busy.tasks, busy.count,
                                                     phase == 1);
    pass_on_changes(&busy, 1 - phase);
}

__attribute__((flatten)) static void step_run(const void *user, size_t first, size_t end) {
    const generation_job *job = user;
    for (; first < end; first += BATCH) {
        chunk *const *places = job->plane->chunks.awake.items + first;
        const size_t count = end - first < BATCH ? end - first : BATCH;
        if (job->plane->phase == 0) {
            step_batch(job, places, count, 0);
        } else {
            step_batch(job, places, count, 1);
        }
    }
}

life_status plane_step(patch_plane *plane, uint64_t most, bool odd, uint64_t *done) {
    life_context *context = plane->chunks.context;
    TRY(plane->until_revision == 0 ? revise(plane) : LIFE_OK);
    const size_t count = plane->chunks.awake.count;
    if (count == 0) {
        plane->phase ^= (int)(most % 2);
        *done = most;
        return LIFE_OK;
    }
    do {
        const generation_job job = {plane, &plane->compiled->phase[(*done + odd) % 2]};
        if (!share_list(context, count, true, step_run, &job)) {
            return fail(context, LIFE_CANCELLED, "interrupted");
        }
        plane->phase ^= 1;
        plane->steps++;
        plane->until_revision--;
    } while (++*done < most && plane->until_revision > 0 && count < MANY_CHUNKS);
    return LIFE_OK;
}

/* ---- Loading ---- */

life_status plane_add_leaf(patch_plane *plane, int64_t x, int64_t y, const leaf_bits *leaf) {
    const int64_t left = x & -CHUNK_SIDE, top = y & -CHUNK_SIDE;
    chunk *place = ensure_chunk(&plane->chunks, left / CHUNK_SIDE, top / CHUNK_SIDE);
    if (place == NULL) {
        return last_failure(plane->chunks.context);
    }
    const int strip = (int)(x - left) / STRIP_WIDTH, first_row = (int)(y - top);
    memcpy(strip_of(place, 0, strip) + first_row, leaf, sizeof *leaf);
    for (int row = 0; row < LEAF_SIDE; row++) {
        const int patch = strip * STRIP_PATCHES + (first_row + row) / PATCH_ROWS;
        place->wakes[0].own |= (uint64_t)(leaf->row[row] != 0) << patch;
    }
    place->uncounted[0] = place->wakes[0].own;
    wake(plane, place);
    return LIFE_OK;
}

life_status plane_finish_loading(patch_plane *plane) {
    TRY(revise(plane));
    for (size_t i = 0; i < plane->chunks.awake.count; i++) {
        chunk *place = plane->chunks.awake.items[i];
        if ((place->wakes[0].own & TOPS) != 0) {
            copy_rows_on(place, 0);
        }
    }
    return LIFE_OK;
}
