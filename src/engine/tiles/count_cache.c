#include "engine/tiles/count_cache.h"

#include <string.h>

#include "base/memory.h"
#include "base/share.h"
#include "engine/tiles/block.h"

void count_cache_free(count_cache *counts) {
    if (counts->uncounted.items != NULL) {
        memory_free(counts->cells->context, counts->uncounted.items);
    }
}

static bool is_kept(const count_cache *counts) {
    return counts->generations > 0 && counts->sweeps == counts->cells->sweeps &&
           counts->cells->pace != 0;
}

/* Takes tiles out of the totals. Without room to list them, all will be counted afresh. */
static void note_tiles(count_cache *counts, const tile_list *tiles) {
    tile_list *list = &counts->uncounted;
    if (!is_kept(counts) || memory_reserve(counts->cells->context, &list->items, &list->capacity,
                                           counts->cells->tiles.count, sizeof(tile *)) != LIFE_OK) {
        counts->generations = 0;
        return;
    }
    for (size_t i = 0; i < tiles->count; i++) {
        tile *place = tiles->items[i];
        if (!place->uncounted) {
            place->uncounted = true;
            list->items[list->count++] = place;
            for (int ahead = 0; ahead < counts->generations; ahead++) {
                counts->totals[ahead] -= place->populations[ahead];
            }
        }
    }
}

void count_cache_note_step(count_cache *counts) {
    note_tiles(counts, &counts->cells->stepped);
    count_cache_note_edit(counts);
}

typedef struct {
    const count_cache *counts;
    const tile_list *tiles;
    bool odd;
} count_job;

static void count_ahead(const field *cells, tile *place, bool odd) {
    tile_block block;
    block_read(cells, place, &block);
    for (int ahead = 1; ahead < TILE_MARGIN; ahead++) {
        block_step(&block, 1, odd == (ahead % 2 == 1));
        place->populations[ahead] = (uint16_t)block_population(&block);
    }
    /* One more generation saves the field its whole step. */
    if (place->awake && cells->pace / 2 == TILE_MARGIN) {
        block_step(&block, 1, !odd);
        block_write_tile(&block, place->spare);
        place->has_next = true;
    }
}

static void count_run(const void *user, size_t first, size_t end) {
    const count_job *job = user;
    const field *cells = job->counts->cells;
    for (size_t i = first; i < end; i++) {
        tile *place = job->tiles->items[i];
        place->populations[0] = (uint16_t)tile_population(cells, place);
        if (job->counts->generations > 1) {
            count_ahead(cells, place, job->odd);
        }
    }
}

static void add_to_totals(count_cache *counts, const tile_list *tiles, bool odd) {
    (void)share_list(counts->cells->context, tiles->count, false, count_run,
                     &(count_job){counts, tiles, odd});
    for (size_t i = 0; i < tiles->count; i++) {
        tiles->items[i]->uncounted = false;
        for (int ahead = 0; ahead < counts->generations; ahead++) {
            counts->totals[ahead] += tiles->items[i]->populations[ahead];
        }
    }
    counts->uncounted.count = 0;
    counts->has_noted_awake = true;
}

uint64_t count_cache_population(count_cache *counts, int ahead, bool odd) {
    if (!counts->has_noted_awake) {
        note_tiles(counts, &counts->cells->awake);
    }
    if (is_kept(counts) && ahead < counts->generations) {
        add_to_totals(counts, &counts->uncounted, odd);
    } else {
        counts->generations = ahead > 0 ? TILE_MARGIN : 1;
        counts->sweeps = counts->cells->sweeps;
        memset(counts->totals, 0, sizeof counts->totals);
        add_to_totals(counts, &counts->cells->tiles, odd);
    }
    return counts->totals[ahead];
}
