/* The engine for scattered activity on the plane, under two-state rules. */
#include "engine/patches/patches.h"

#include "engine/patches/plane.h"

enum { CHUNKS_BETWEEN_POLLS = 512 };

typedef struct {
    const engine_setup *setup;
    patch_plane plane;
} patches;

static const char *objection(const life_rule *rule) {
    if (grid_has_edges(&rule->grid)) {
        return N_("runs only on the unbounded plane");
    }
    return rule->planes > 1 ? N_("runs only rules with two states") : NULL;
}

static life_status step(void *engine, uint64_t most, bool odd, uint64_t *done) {
    return plane_step(&((patches *)engine)->plane, most, odd, done);
}

static life_status advance(void *engine, time_slice *slice) {
    return advance_in_steps(((patches *)engine)->setup->context, slice, step, engine);
}

double patches_crowding(const void *engine) {
    enum { QUARTER_PATCHES = 16 };
    static const uint64_t QUARTERS[] = {0x00FF00FFU, 0xFF00FF00U, 0x00FF00FF00000000U,
                                        0xFF00FF0000000000U};
    const patch_plane *plane = &((const patches *)engine)->plane;
    double awake = 0, room = 1;
    for (size_t i = 0; i < plane->chunks.awake.count; i++) {
        const uint64_t own = plane->chunks.awake.items[i]->wakes[plane->phase].own;
        awake += __builtin_popcountll(own);
        for (int quarter = 0; quarter < 4; quarter++) {
            room += (own & QUARTERS[quarter]) != 0 ? QUARTER_PATCHES : 0;
        }
    }
    return awake / room;
}

/* ---- Looking at the cells ---- */

/* Where the present cells of a chunk truly lie. */
static life_rect area_of(const patch_plane *plane, const chunk *place) {
    return (life_rect){place->column * CHUNK_SIDE + plane->phase,
                       place->row * CHUNK_SIDE + plane->phase, CHUNK_SIDE, CHUNK_SIDE};
}

/* Reads the west or the east half of a chunk, and gives its area. */
static life_rect read_half(const patch_plane *plane, chunk *place, int half,
                           uint64_t rows[restrict CHUNK_SIDE]) {
    const uint32_t *west = strip_of(place, plane->phase, 2 * half), *east = west + STRIP_PITCH;
    for (int row = 0; row < CHUNK_SIDE; row++) {
        rows[row] = west[row] | (uint64_t)east[row] << STRIP_WIDTH;
    }
    const life_rect whole = area_of(plane, place);
    return (life_rect){whole.x + half * CHUNK_SIDE / 2, whole.y, CHUNK_SIDE / 2, CHUNK_SIDE};
}

/* The chunks must have been counted. The newest tend to be the outermost, and leave few others to
 * be looked at. */
static life_rect present_bounds(const patch_plane *plane) {
    life_rect bounds = {0};
    for (size_t i = plane->chunks.all.count; i-- > 0;) {
        chunk *place = plane->chunks.all.items[i];
        if (place->populations[plane->phase] == 0 || lies_within(area_of(plane, place), bounds)) {
            continue;
        }
        for (int half = 0; half < 2; half++) {
            uint64_t rows[CHUNK_SIDE];
            const life_rect area = read_half(plane, place, half, rows);
            life_rect part = bounds_of_rows(rows, CHUNK_SIDE);
            part.x += area.x;
            part.y += area.y;
            widen_bounds(&bounds, part.width > 0 ? part : (life_rect){0});
        }
    }
    return bounds;
}

static cell_count count(void *engine, bool wants_bounds) {
    patch_plane *plane = &((patches *)engine)->plane;
    const uint64_t population = plane_population(plane);
    return (cell_count){population, wants_bounds ? present_bounds(plane) : (life_rect){0}};
}

static life_status read_rows(void *engine, life_rect area, int bit_plane, uint64_t *rows,
                             size_t pitch) {
    const patch_plane *plane = &((patches *)engine)->plane;
    const packed_area to = clear_packed_area(area, rows, pitch);
    (void)bit_plane;
    for (int64_t y = (area.y - 1) & -CHUNK_SIDE; y < area.y + area.height; y += CHUNK_SIDE) {
        for (int64_t x = (area.x - 1) & -CHUNK_SIDE; x < area.x + area.width; x += CHUNK_SIDE) {
            chunk *place = find_chunk(&plane->chunks, x / CHUNK_SIDE, y / CHUNK_SIDE);
            for (int half = 0; half < 2 && place != plane->chunks.nothing; half++) {
                uint64_t words[CHUNK_SIDE];
                pack_rows(&to, read_half(plane, place, half, words), words);
            }
        }
    }
    return LIFE_OK;
}

/* ---- In and out ---- */

static life_status load_leaf(void *plane, int64_t x, int64_t y, const leaf_cells *leaf) {
    return plane_add_leaf(plane, x, y, &leaf->plane[0]);
}

static void destroy(void *engine) {
    patches *self = engine;
    chunks_free(&self->plane.chunks);
    memory_free(self->setup->context, self);
}

life_status patches_measure(store *nodes, tree cells, double *bytes) {
    enum { CHUNK_LEVEL = 7 };
    _Static_assert(1 << CHUNK_LEVEL == CHUNK_SIDE, "a chunk is a square of the tree");
    TRY(tree_count_squares(nodes, cells, CHUNK_LEVEL, bytes));
    *bytes *= sizeof(chunk);
    return LIFE_OK;
}

static life_status load(const engine_setup *setup, tree cells, void **out) {
    life_context *context = setup->context;
    double bytes = 0;
    TRY(patches_measure(context->store, cells, &bytes));
    TRY(check_room(context, PATCHES_ENGINE.name, bytes));
    patches *self = memory_allocate(context, 1, sizeof *self);
    if (self == NULL) {
        return LIFE_ERROR_MEMORY;
    }
    *self = (patches){setup, {.compiled = setup->compiled}};
    life_status status = chunks_open(context, &self->plane.chunks);
    if (status == LIFE_OK) {
        status = tree_each_leaf(context->store, cells, load_leaf, &self->plane);
    }
    if (status == LIFE_OK) {
        status = plane_finish_loading(&self->plane);
    }
    if (status != LIFE_OK) {
        destroy(self);
        return status;
    }
    *out = self;
    return LIFE_OK;
}

static life_status add_cells(void *engine, builder *out) {
    patch_plane *plane = &((patches *)engine)->plane;
    (void)plane_population(plane);
    for (size_t i = 0; i < plane->chunks.all.count; i++) {
        chunk *place = plane->chunks.all.items[i];
        if ((i + 1) % CHUNKS_BETWEEN_POLLS == 0) {
            TRY(life_check_cancel(plane->chunks.context));
        }
        for (int half = 0; half < 2 && place->populations[plane->phase] > 0; half++) {
            uint64_t rows[CHUNK_SIDE];
            TRY(builder_add_rows(out, read_half(plane, place, half, rows), 0, rows, 1));
        }
    }
    return LIFE_OK;
}

static life_status store_cells(void *engine, tree *out) {
    return build_tree(((patches *)engine)->setup, add_cells, engine, out);
}

const engine_type PATCHES_ENGINE = {.name = "patches",
                                    .objection = objection,
                                    .load = load,
                                    .destroy = destroy,
                                    .store = store_cells,
                                    .read = read_rows,
                                    .advance = advance,
                                    .count = count};
