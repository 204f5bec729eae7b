/* The engine for the plane, strips and large, sparse boards: a field of sleeping tiles.
 *
 * The field only ever takes whole exchanges of TILE_MARGIN generations, so that its tiles stay
 * asleep whatever step is asked for. The generations in between are shown by looking ahead. */
#include <string.h>

#include "base/memory.h"
#include "engine/tiles/count_cache.h"
#include "engine/tiles/cycle_skip.h"
#include "engine/tiles/escaped_ships.h"
#include "engine/tiles/fingerprint.h"
#include "engine/tiles/tile_set.h"
#include "rule/fold.h"

enum { TILES_BETWEEN_POLLS = 4096 };

typedef struct {
    const engine_setup *setup;
    field *cells;
    int ahead; /* generations that the cells are ahead of the field */
    bool odd;  /* whether the field's generation is */
    count_cache counts;
    escaped_ships ships;
    cycle_skip watch;
} tiles;

static bool has_escaped_ships(const tiles *self) {
    return self->setup->compiled->planes == 1 && !grid_has_edges(&self->setup->rule->grid);
}

/* Makes it safe to look ahead. */
static life_status prepare_exchange(tiles *self) {
    if (has_escaped_ships(self) && self->ships.horizon == 0) {
        count_cache_note_edit(&self->counts);
        TRY(review_escaped_ships(&self->ships, self->odd, cycle_skip_period(&self->watch) > 0));
    }
    return field_prepare(self->cells, TILE_MARGIN, self->odd);
}

/* Takes one exchange, and then as many whole cycles as are wanted if the field repeats. */
static life_status exchange(tiles *self, uint64_t wanted, uint64_t *done) {
    escaped_ships *ships = &self->ships;
    if (has_escaped_ships(self)) {
        wanted = wanted < ships->horizon ? wanted : ships->horizon;
    }
    TRY(field_step(self->cells, TILE_MARGIN, self->odd));
    count_cache_note_step(&self->counts);
    cycle_skip_note_step(&self->watch);
    const uint64_t period = cycle_skip_period(&self->watch);
    const uint64_t exchanges = period > 0 ? wanted - (wanted - 1) % period : 1;
    if (has_escaped_ships(self)) {
        move_escaped_ships(ships, exchanges);
    }
    *done = exchanges * TILE_MARGIN - (uint64_t)self->ahead;
    self->ahead = 0;
    return LIFE_OK;
}

/* The cells seen across a twisted edge are turned, which some rules can tell. */
static bool needs_single_steps(const tiles *self) {
    return self->cells->tiles_at_edge > 0 &&
           !grid_copies_agree(&self->cells->surface, self->setup->rule->symmetries);
}

static life_status step(void *engine, uint64_t most, bool odd, uint64_t *done) {
    tiles *self = engine;
    if (self->ahead == 0) {
        self->odd = odd;
        TRY(needs_single_steps(self) ? LIFE_OK : prepare_exchange(self));
    }
    if (needs_single_steps(self)) {
        TRY(field_step(self->cells, 1, odd));
        count_cache_note_step(&self->counts);
        *done = 1;
        return LIFE_OK;
    }
    const uint64_t target = (uint64_t)self->ahead + most;
    if (target >= TILE_MARGIN) {
        return exchange(self, target / TILE_MARGIN, done);
    }
    self->ahead = (int)target;
    *done = most;
    return LIFE_OK;
}

static life_status advance(void *engine, time_slice *slice) {
    return advance_in_steps(((tiles *)engine)->setup->context, slice, step, engine);
}

/* ---- Looking at the cells ---- */

/* Makes the field show the present cells, until stop_showing(). */
static void show_present(const tiles *self) {
    if (self->ahead > 0) {
        field_look_ahead(self->cells, self->ahead, self->odd);
    }
}

static void stop_showing(const tiles *self) {
    if (self->ahead > 0) {
        field_look_back(self->cells);
    }
}

static life_rect area_of(const tile *place) {
    return (life_rect){place->column * TILE_SIDE, place->row * TILE_SIDE, TILE_SIDE, TILE_SIDE};
}

static life_rect present_bounds(tiles *self) {
    const field *cells = self->cells;
    life_rect bounds = {0};
    uint64_t rows[MAX_TILE_PLANES * TILE_SIDE];
    for (size_t i = 0; i < self->ships.count; i++) {
        widen_bounds(&bounds, show_escaped_ship(&self->ships, i, self->ahead, self->odd, rows));
    }
    /* The newest tiles tend to be the outermost, and leave few others to be looked at. */
    for (size_t i = cells->tiles.count; i-- > 0;) {
        if (lies_within(area_of(cells->tiles.items[i]), bounds)) {
            continue;
        }
        tile present = *cells->tiles.items[i];
        if (self->ahead > 0) {
            tile_look_ahead(cells, &present, self->ahead, self->odd, rows);
            present.cells = rows;
        }
        widen_bounds(&bounds, tile_bounds(cells, &present));
    }
    return bounds;
}

static cell_count count(void *engine, bool wants_bounds) {
    tiles *self = engine;
    return (cell_count){count_cache_population(&self->counts, self->ahead, self->odd) +
                            self->ships.populations[self->ahead],
                        wants_bounds ? present_bounds(self) : (life_rect){0}};
}

/* Escaped ships are left out, as they are only on the plane, where no cycle is looked for. */
static uint64_t fingerprint(void *engine) {
    tiles *self = engine;
    life_rect bounds = {0};
    show_present(self);
    for (size_t i = 0; i < self->cells->tiles.count; i++) {
        widen_bounds(&bounds, tile_bounds(self->cells, self->cells->tiles.items[i]));
    }
    const cell_offset anchor = anchor_on(&self->cells->surface, bounds);
    const uint64_t print = field_fingerprint_from(self->cells, anchor.x, anchor.y);
    stop_showing(self);
    return print;
}

static void pack_tile(const tiles *self, const tile *place, int plane, const packed_area *to) {
    uint64_t ahead[MAX_TILE_PLANES * TILE_SIDE];
    if (place == self->cells->nothing) {
        return;
    }
    if (self->ahead > 0) {
        tile_look_ahead(self->cells, place, self->ahead, self->odd, ahead);
    }
    const life_rect from = {place->column * TILE_SIDE - TILE_MARGIN, place->row * TILE_SIDE,
                            BLOCK_SIDE, TILE_SIDE};
    pack_rows(to, from, (self->ahead > 0 ? ahead : place->cells) + (size_t)plane * TILE_SIDE);
}

static life_status read_rows(void *engine, life_rect area, int plane, uint64_t *rows,
                             size_t pitch) {
    tiles *self = engine;
    const packed_area to = clear_packed_area(area, rows, pitch);
    for (int64_t row = tile_holding(area.y); row * TILE_SIDE < area.y + area.height; row++) {
        for (int64_t column = tile_holding(area.x); column * TILE_SIDE < area.x + area.width;
             column++) {
            pack_tile(self, find_tile(self->cells, column, row), plane, &to);
        }
    }
    for (size_t i = 0; i < self->ships.count; i++) {
        uint64_t ship[BLOCK_SIDE];
        pack_rows(&to, show_escaped_ship(&self->ships, i, self->ahead, self->odd, ship), ship);
    }
    return LIFE_OK;
}

/* ---- In and out ---- */

static life_status load_leaf(void *cells, int64_t x, int64_t y, const leaf_cells *leaf) {
    for (int plane = 0; plane < leaf->planes; plane++) {
        uint64_t rows[LEAF_SIDE];
        for (int row = 0; row < LEAF_SIDE; row++) {
            rows[row] = leaf->plane[plane].row[row];
        }
        TRY(field_flip(cells, x, y, plane, rows, LEAF_SIDE));
    }
    return LIFE_OK;
}

static void destroy(void *engine) {
    tiles *self = engine;
    count_cache_free(&self->counts);
    escaped_ships_free(&self->ships);
    cycle_skip_free(&self->watch);
    field_free(self->cells);
    memory_free(self->setup->context, self);
}

static life_status load(const engine_setup *setup, tree cells, void **out) {
    life_context *context = setup->context;
    tree_size size;
    TRY(tree_measure_size(context->store, cells, &size));
    const double fewest_tiles =
        size.occupied_leaves * LEAF_SIDE * LEAF_SIDE / TILE_SIDE / TILE_SIDE;
    TRY(check_room(context, TILES_ENGINE.name,
                   fewest_tiles * (double)field_tile_bytes(setup->compiled)));
    tiles *self = memory_allocate(context, 1, sizeof *self);
    if (self == NULL) {
        return LIFE_ERROR_MEMORY;
    }
    self->setup = setup;
    life_status status = field_new(context, setup->compiled, &self->cells);
    self->counts.cells = self->cells;
    self->ships.cells = self->cells;
    self->watch.cells = self->cells;
    if (status == LIFE_OK) {
        self->cells->surface = setup->rule->grid;
        self->cells->left = setup->left;
        self->cells->top = setup->top;
        status = tree_each_leaf(context->store, cells, load_leaf, self->cells);
    }
    if (status != LIFE_OK) {
        destroy(self);
        return status;
    }
    *out = self;
    return LIFE_OK;
}

static life_status add_leaf(const field *cells, int64_t x, int64_t y, builder *out) {
    leaf_bits planes[MAX_PLANES];
    for (int plane = 0; plane < cells->compiled->planes; plane++) {
        uint64_t rows[LEAF_SIDE];
        field_read(cells, x, y, plane, rows, LEAF_SIDE);
        for (int row = 0; row < LEAF_SIDE; row++) {
            planes[plane].row[row] = (uint32_t)rows[row];
        }
    }
    const node_id leaf = store_make_leaf(cells->context->store, planes, cells->compiled->planes);
    if (leaf == NODE_FAILED) {
        return last_failure(cells->context);
    }
    return leaf != NODE_EMPTY ? builder_add_leaf(out, x, y, leaf) : LIFE_OK;
}

/* A tile meets two leaves each way. One that begins in an earlier tile is left to that tile, if it
 * exists. Adding a leaf twice does no harm. */
static life_status add_leaves_of_tile(const field *cells, const tile *place, builder *out) {
    const int64_t left = place->column * TILE_SIDE;
    const int64_t top = place->row * TILE_SIDE;
    for (int corner = 0; corner < 4; corner++) {
        const int64_t x = (left & -LEAF_SIDE) + corner % 2 * LEAF_SIDE;
        const int64_t y = (top & -LEAF_SIDE) + corner / 2 * LEAF_SIDE;
        const int first = TILE_SELF - (x < left) - 3 * (y < top);
        if (first == TILE_SELF || place->around[first] == cells->nothing) {
            TRY(add_leaf(cells, x, y, out));
        }
    }
    return LIFE_OK;
}

static life_status add_cells(void *engine, builder *out) {
    tiles *self = engine;
    const field *cells = self->cells;
    for (size_t i = 0; i < cells->tiles.count; i++) {
        if ((i + 1) % TILES_BETWEEN_POLLS == 0) {
            TRY(life_check_cancel(cells->context));
        }
        TRY(add_leaves_of_tile(cells, cells->tiles.items[i], out));
    }
    for (size_t i = 0; i < self->ships.count; i++) {
        uint64_t rows[BLOCK_SIDE];
        const life_rect area = show_escaped_ship(&self->ships, i, self->ahead, self->odd, rows);
        TRY(builder_add_rows(out, area, 0, rows, 1));
    }
    return LIFE_OK;
}

static life_status store_cells(void *engine, tree *out) {
    tiles *self = engine;
    show_present(self);
    const life_status status = build_tree(self->setup, add_cells, self, out);
    stop_showing(self);
    return status;
}

const engine_type TILES_ENGINE = {.name = "tiles",
                                  .load = load,
                                  .destroy = destroy,
                                  .store = store_cells,
                                  .read = read_rows,
                                  .advance = advance,
                                  .count = count,
                                  .fingerprint = fingerprint};
