#include "base/share.h"
#include "engine/tiles/block.h"
#include "engine/tiles/tile_set.h"

#include <string.h>

#define WEST_MARGIN ((((uint64_t)1 << TILE_MARGIN) - 1) << TILE_MARGIN)
#define EAST_MARGIN (WEST_MARGIN << (TILE_SIDE - TILE_MARGIN))

/* ---- Waking ---- */

static const uint8_t WHOLE_BLOCKS[3] = {ALL_BANDS, ALL_BANDS, ALL_BANDS};

static unsigned sides_reached(uint64_t columns) {
    return (unsigned)((columns & WEST_MARGIN) != 0) +
           2 * (unsigned)((columns & TILE_COLUMNS) != 0) +
           4 * (unsigned)((columns & EAST_MARGIN) != 0);
}

static uint16_t reach_of(tile_change change) {
    return (uint16_t)(sides_reached(change.top) | sides_reached(change.anywhere) << 3 |
                      sides_reached(change.bottom) << 6);
}

/* If the tile could not be made, the next step starts by trying again. */
static void wake(field *cells, tile *place, uint8_t bands) {
    if (place == NULL) {
        cells->pace = 0;
        return;
    }
    /* Writing regardless avoids a branch that would often be guessed wrong. */
    cells->awake.items[cells->awake.count] = place;
    cells->awake.count += !place->awake;
    place->awake |= bands;
    place->has_next = false;
}

static tile *find_or_add_tile(field *cells, int64_t column, int64_t row) {
    tile *place = find_tile(cells, column, row);
    return place != cells->nothing ? place : add_tile(cells, column, row);
}

static void wake_across_edge(void *user, const folded_piece *piece) {
    field *cells = user;
    if (grid_contains(&cells->surface, piece->area.x, piece->area.y)) {
        return;
    }
    const int64_t x = cells->left + piece->source.x, y = cells->top + piece->source.y;
    for (int64_t row = tile_holding(y); row * TILE_SIDE < y + piece->source.height; row++) {
        for (int64_t column = tile_holding(x); column * TILE_SIDE < x + piece->source.width;
             column++) {
            wake(cells, find_or_add_tile(cells, column, row), ALL_BANDS);
        }
    }
}

/* Wakes the tiles within `reach`. `bands` says what changed for those above, beside and below. */
static void wake_around(field *cells, const tile *place, unsigned reach, const uint8_t bands[3]) {
    if (place->at_edge && reach != 0) {
        grid_fold(&cells->surface, reach_on_grid(cells, place), wake_across_edge, cells);
    }
    for (; reach != 0; reach &= reach - 1) {
        const unsigned side = (unsigned)__builtin_ctz(reach);
        tile *other = place->around[side];
        if (other == cells->nothing) {
            other = add_tile(cells, place->column + side % 3 - 1, place->row + side / 3 - 1);
        }
        wake(cells, other, bands[side / 3]);
    }
}

static void note_change(tile_change *change, int row, uint64_t columns) {
    change->anywhere |= columns;
    change->top |= row < TILE_MARGIN ? columns : 0;
    change->bottom |= row >= TILE_SIDE - TILE_MARGIN ? columns : 0;
}

/* Treats every cell as new. */
static life_status wake_all(field *cells, int pace) {
    const size_t count = cells->tiles.count;
    cells->pace = pace;
    cells->sweeps++;
    cells->edits++;
    for (size_t i = 0; i < cells->awake.count; i++) {
        cells->awake.items[i]->has_next = false;
    }
    for (size_t i = 0; i < count && cells->pace != 0; i++) {
        const tile *place = cells->tiles.items[i];
        uint64_t buffer[TILE_SIDE];
        const uint64_t *rows = tile_occupied(cells, place, buffer);
        tile_change change = {0};
        for (int row = 0; row < TILE_SIDE; row++) {
            note_change(&change, row, rows[row]);
        }
        wake_around(cells, place, reach_of(change), WHOLE_BLOCKS);
    }
    return cells->pace != 0 ? LIFE_OK : last_failure(cells->context);
}

/* ---- Stepping ---- */

typedef struct {
    const field *cells;
    int generations;
    bool odd;
} exchange;

static tile_change find_change(const field *cells, const tile *place, const uint64_t *next) {
    uint64_t in_band[BLOCK_BANDS] = {0};
    for (int word = 0; word < cells->compiled->planes * TILE_SIDE; word += TILE_MARGIN) {
        uint64_t changed = 0;
        for (int i = word; i < word + TILE_MARGIN; i++) {
            changed |= next[i] ^ place->cells[i];
        }
        in_band[1 + word % TILE_SIDE / TILE_MARGIN] |= changed;
    }
    tile_change change = {.top = in_band[1], .bottom = in_band[BLOCK_BANDS - 2]};
    for (int band = 0; band < BLOCK_BANDS; band++) {
        change.anywhere |= in_band[band];
        change.bands |= (uint64_t)(in_band[band] != 0) << band;
    }
    return change;
}

static tile_change step_at_edge(const exchange *job, const tile *place, uint64_t *out) {
    tile_block block;
    block_read(job->cells, place, &block);
    block_step(&block, job->generations, job->odd);
    block_write_tile(&block, out);
    return find_change(job->cells, place, out);
}

static tile_change step_tile(const exchange *job, const tile *place, unsigned awake,
                             uint64_t *out) {
    if (place->at_edge) {
        return step_at_edge(job, place, out);
    }
    const uint64_t *around[TILES_AROUND];
    find_cells_around(place, around);
    return job->cells->context->kernel->step_tile(job->cells->compiled, around, awake, out,
                                                  job->generations, job->odd);
}

static void prefetch_around(const tile *place) {
#pragma GCC unroll 9
    for (int side = 0; side < TILES_AROUND; side++) {
        __builtin_prefetch(place->around[side]);
    }
}

/* Writes some awake tiles' next cells in their spare rows. */
static void step_run(const void *user, size_t first, size_t end) {
    const exchange *job = user;
    tile *const *awake = job->cells->awake.items;
    const size_t last = job->cells->awake.count - 1;
    for (size_t i = first; i < end; i++) {
        __builtin_prefetch(awake[i + 2 < last ? i + 2 : last]->around + TILE_SELF);
        prefetch_around(awake[i < last ? i + 1 : last]);
        const tile_change change = awake[i]->has_next
                                       ? find_change(job->cells, awake[i], awake[i]->spare)
                                       : step_tile(job, awake[i], awake[i]->awake, awake[i]->spare);
        awake[i]->reach = reach_of(change);
        awake[i]->changed_bands = (uint8_t)change.bands;
    }
}

static void swap_rows(tile *place) {
    uint64_t *before = place->cells;
    place->cells = place->spare;
    place->spare = before;
}

static void commit(field *cells) {
    const tile_list stepped = cells->awake;
    cells->awake = cells->stepped;
    cells->awake.count = 0;
    cells->stepped = stepped;
    for (size_t i = 0; i < stepped.count; i++) {
        swap_rows(stepped.items[i]);
        stepped.items[i]->awake = 0;
        stepped.items[i]->has_next = false;
    }
    for (size_t i = 0; i < stepped.count; i++) {
        const tile *place = cells->stepped.items[i]; /* making a tile can move the list */
        const uint8_t bands[3] = {1 << (BLOCK_BANDS - 1), place->changed_bands, 1};
        wake_around(cells, place, place->reach, bands);
    }
}

life_status field_prepare(field *cells, int generations, bool odd) {
    const int pace = 2 * generations + (odd && cells->compiled->alternates);
    return pace != cells->pace ? wake_all(cells, pace) : LIFE_OK;
}

life_status field_step(field *cells, int generations, bool odd) {
    sweep_tiles(cells, has_empty_block);
    TRY(field_prepare(cells, generations, odd));
    if (!share_list(cells->context, cells->awake.count, true, step_run,
                    &(exchange){cells, generations, odd})) {
        return fail(cells->context, LIFE_CANCELLED, "interrupted");
    }
    commit(cells);
    return LIFE_OK;
}

/* ---- Looking ahead ---- */

void tile_look_ahead(const field *cells, const tile *place, int generations, bool odd,
                     uint64_t *out) {
    (void)step_tile(&(exchange){cells, generations, odd}, place, ALL_BANDS, out);
}

static void look_ahead_run(const void *user, size_t first, size_t end) {
    const exchange *job = user;
    for (size_t i = first; i < end; i++) {
        tile *place = job->cells->tiles.items[i];
        place->has_next = false;
        (void)step_tile(job, place, ALL_BANDS, place->spare);
    }
}

void field_look_ahead(field *cells, int generations, bool odd) {
    (void)share_list(cells->context, cells->tiles.count, false, look_ahead_run,
                     &(exchange){cells, generations, odd});
    field_look_back(cells);
}

void field_look_back(field *cells) {
    for (size_t i = 0; i < cells->tiles.count; i++) {
        swap_rows(cells->tiles.items[i]);
    }
}

/* ---- Reading and editing ---- */

static void flip_in_row(const field *cells, const tile *place, int plane, int row,
                        uint64_t columns) {
    place->cells[plane * TILE_SIDE + row] ^= columns;
    if (cells->compiled->lookup != NULL) {
        place->cells[cells->compiled->planes * TILE_SIDE + row] |= columns;
    }
}

life_status field_flip(field *cells, int64_t x, int64_t y, int plane, const uint64_t *rows,
                       int count) {
    cells->edits++;
    for (meeting at = {0}; next_meeting(x, y, count, &at);) {
        tile_change change = {0};
        for (int i = at.first; i < at.end; i++) {
            note_change(&change, i + at.offset, shifted(rows[i], at.shift) & TILE_COLUMNS);
        }
        if (change.anywhere == 0) {
            continue;
        }
        tile *place = find_or_add_tile(cells, at.column, at.row);
        if (place == NULL) {
            return last_failure(cells->context);
        }
        for (int i = at.first; i < at.end; i++) {
            flip_in_row(cells, place, plane, i + at.offset,
                        shifted(rows[i], at.shift) & TILE_COLUMNS);
        }
        if (cells->pace != 0) {
            wake_around(cells, place, reach_of(change), WHOLE_BLOCKS);
        }
    }
    return LIFE_OK;
}

const uint64_t *tile_occupied(const field *cells, const tile *place, uint64_t rows[TILE_SIDE]) {
    if (cells->compiled->planes == 1) {
        return place->cells;
    }
    memcpy(rows, place->cells, TILE_SIDE * sizeof *rows);
    for (int plane = 1; plane < cells->compiled->planes; plane++) {
        for (int row = 0; row < TILE_SIDE; row++) {
            rows[row] |= place->cells[plane * TILE_SIDE + row];
        }
    }
    return rows;
}

life_rect tile_bounds(const field *cells, const tile *place) {
    uint64_t buffer[TILE_SIDE];
    life_rect bounds = bounds_of_rows(tile_occupied(cells, place, buffer), TILE_SIDE);
    if (bounds.width > 0) {
        bounds.x += place->column * TILE_SIDE - TILE_MARGIN;
        bounds.y += place->row * TILE_SIDE;
    }
    return bounds;
}

uint64_t tile_population(const field *cells, const tile *place) {
    uint64_t buffer[TILE_SIDE];
    return cells->context->kernel->count_bits(tile_occupied(cells, place, buffer), TILE_SIDE);
}

uint64_t field_population(const field *cells) {
    uint64_t total = 0;
    for (size_t i = 0; i < cells->tiles.count; i++) {
        total += tile_population(cells, cells->tiles.items[i]);
    }
    return total;
}
