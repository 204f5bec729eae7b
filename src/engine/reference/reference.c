/* The oracle for the other engines: a byte for each cell, and the rules as they are written. */
#include "base/memory.h"
#include "engine/engine.h"

enum { HISTORY_WALL = 6 };

/* The states within a rectangle, row by row. All else is dead. */
typedef struct {
    life_rect area;
    uint8_t *states;
} board;

typedef struct {
    const habitat *home;
    uint8_t alive_next[2][NEIGHBOURHOODS]; /* from an even and from an odd generation */
    board cells;
} reference;

static uint8_t *state_in(const board *cells, int64_t x, int64_t y) {
    return &cells->states[(y - cells->area.y) * cells->area.width + x - cells->area.x];
}

static uint8_t state_at(const reference *self, int64_t x, int64_t y) {
    int64_t u = x - self->home->left;
    int64_t v = y - self->home->top;
    if (!grid_wrap(&self->home->rule->grid, &u, &v)) {
        return 0;
    }
    x = u + self->home->left;
    y = v + self->home->top;
    const life_rect area = self->cells.area;
    const bool inside =
        x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
    return inside ? *state_in(&self->cells, x, y) : 0;
}

static bool is_alive(rule_family family, uint8_t state) {
    return family == RULE_HISTORY ? state % 2 == 1 : state == 1;
}

static uint8_t next_history_state(uint8_t state, bool alive_next, bool near_wall) {
    static const uint8_t IF_BORN[] = {[0] = 1, [2] = 1, [4] = 3, [HISTORY_WALL] = HISTORY_WALL};
    static const uint8_t IF_DYING[] = {[1] = 2, [3] = 4, [5] = 4};
    if (is_alive(RULE_HISTORY, state)) {
        return alive_next && !near_wall ? state : IF_DYING[state];
    }
    return alive_next ? IF_BORN[state] : state;
}

static uint8_t next_state(const reference *self, int64_t x, int64_t y, bool odd) {
    const rule *law = self->home->rule;
    unsigned neighbourhood = 0;
    bool near_wall = false;
    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            const uint8_t neighbour = state_at(self, x + dx, y + dy);
            neighbourhood = neighbourhood << 1 | is_alive(law->family, neighbour);
            near_wall |= neighbour == HISTORY_WALL;
        }
    }
    const uint8_t state = state_at(self, x, y);
    const bool alive_next = self->alive_next[odd][neighbourhood];
    if (law->family == RULE_HISTORY) {
        return next_history_state(state, alive_next, near_wall);
    }
    if (state == 0) {
        return alive_next; /* birth */
    }
    if (state == 1 && alive_next) {
        return 1; /* survival */
    }
    return (uint8_t)((state + 1) % law->states); /* death, at once or by stages */
}

static head_count count(void *engine, bool wants_bounds) {
    const board *cells = &((const reference *)engine)->cells;
    (void)wants_bounds;
    head_count found = {0};
    for (int64_t y = cells->area.y; y < cells->area.y + cells->area.height; y++) {
        for (int64_t x = cells->area.x; x < cells->area.x + cells->area.width; x++) {
            if (*state_in(cells, x, y) != 0) {
                found.population++;
                widen_bounds(&found.bounds, (life_rect){x, y, 1, 1});
            }
        }
    }
    return found;
}

static life_status open_board(life_context *context, life_rect area, board *out) {
    TRY(check_room(context, REFERENCE_ENGINE.name, (double)area.width * (double)area.height));
    *out = (board){area, memory_allocate(context, (size_t)area.width, (size_t)area.height)};
    return out->states != NULL ? LIFE_OK : LIFE_ERROR_MEMORY;
}

/* Where cells may be next: a cell further out, or anywhere on the grid once an edge is reached. */
static life_rect reach(const habitat *home, life_rect live) {
    const grid *surface = &home->rule->grid;
    life_rect area = {live.x - 1, live.y - 1, live.width + 2, live.height + 2};
    const int64_t u = area.x - home->left;
    const int64_t v = area.y - home->top;
    if (grid_contains(surface, u, v) &&
        grid_contains(surface, u + area.width - 1, v + area.height - 1)) {
        return area;
    }
    if (surface->width > 0) {
        area.x = home->left;
        area.width = surface->width;
    }
    if (surface->height > 0) {
        area.y = home->top;
        area.height = surface->height;
    }
    return area;
}

static life_status step(void *engine, uint64_t most, bool odd, uint64_t *done) {
    reference *self = engine;
    life_context *context = self->home->context;
    const head_count live = count(self, true);
    if (live.population == 0) {
        *done = most;
        return LIFE_OK;
    }
    board next;
    TRY(open_board(context, reach(self->home, live.bounds), &next));
    for (int64_t y = next.area.y; y < next.area.y + next.area.height; y++) {
        if (is_cancelled(context)) {
            memory_free(context, next.states);
            return fail(context, LIFE_CANCELLED, "interrupted");
        }
        for (int64_t x = next.area.x; x < next.area.x + next.area.width; x++) {
            *state_in(&next, x, y) = next_state(self, x, y, odd);
        }
    }
    memory_free(context, self->cells.states);
    self->cells = next;
    *done = 1;
    return LIFE_OK;
}

static life_status advance(void *engine, stint *spell) {
    return advance_in_steps(((reference *)engine)->home->context, spell, step, engine);
}

static life_status load_leaf(void *cells, int64_t left, int64_t top, const leaf_cells *leaf) {
    for (int y = 0; y < LEAF_SIDE; y++) {
        for (int x = 0; x < LEAF_SIDE; x++) {
            const uint8_t state = leaf_state(leaf, x, y);
            if (state != 0) {
                *state_in(cells, left + x, top + y) = state;
            }
        }
    }
    return LIFE_OK;
}

static void destroy(void *engine) {
    reference *self = engine;
    memory_free(self->home->context, self->cells.states);
    memory_free(self->home->context, self);
}

static life_status fill_board(life_context *context, tree cells, board *out) {
    box bounds;
    TRY(tree_bounds(context->store, cells, &bounds));
    life_rect area = {0};
    (void)(big_to_i64(bounds.x, &area.x) && big_to_i64(bounds.y, &area.y) &&
           big_to_i64(bounds.width, &area.width) && big_to_i64(bounds.height, &area.height));
    TRY(open_board(context, area, out));
    return tree_each_leaf(context->store, cells, load_leaf, out);
}

static life_status load(const habitat *home, tree cells, void **out) {
    reference *self = memory_allocate(home->context, 1, sizeof *self);
    if (self == NULL) {
        return LIFE_ERROR_MEMORY;
    }
    self->home = home;
    rule_stored_table(home->rule, false, self->alive_next[0]);
    rule_stored_table(home->rule, true, self->alive_next[1]);
    const life_status status = fill_board(home->context, cells, &self->cells);
    if (status != LIFE_OK) {
        destroy(self);
        return status;
    }
    *out = self;
    return LIFE_OK;
}

static life_status add_cells(void *engine, builder *out) {
    const board *cells = &((const reference *)engine)->cells;
    for (int64_t y = cells->area.y; y < cells->area.y + cells->area.height; y++) {
        for (int64_t x = cells->area.x; x < cells->area.x + cells->area.width; x++) {
            if (*state_in(cells, x, y) != 0) {
                TRY(builder_add_run(out, x, y, 1, *state_in(cells, x, y)));
            }
        }
    }
    return LIFE_OK;
}

static life_status store_cells(void *engine, tree *out) {
    return build_tree(((reference *)engine)->home, add_cells, engine, out);
}

const engine_type REFERENCE_ENGINE = {.name = "reference",
                                      .load = load,
                                      .destroy = destroy,
                                      .store = store_cells,
                                      .advance = advance,
                                      .count = count};
