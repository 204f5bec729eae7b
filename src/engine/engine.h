/* What every engine offers. Cells go in and come out as a tree, and all coordinates here are that
 * tree's. Engines know neither file formats nor each other. */
#ifndef LIFELINE_ENGINE_ENGINE_H
#define LIFELINE_ENGINE_ENGINE_H

#include "kernel/circuit/circuit.h"
#include "tree/builder.h"
#include "tree/packed_rows.h"
#include "tree/tree.h"

/* Engines that expand a tree take one of at most this level. */
enum { EXPANDABLE_LEVEL = 60 };

/* Where and how the cells live. It outlasts the engine. */
typedef struct {
    life_context *context;
    const life_rule *rule;
    const compiled_rule *compiled; /* NULL unless has_compiled_form() */
    int64_t left, top;             /* the grid's first column and row; 0 along an infinite side */
    bool odd_origin;               /* whether the cell (0, 0) is odd, in the sense of step_parity */
} engine_setup;

static inline bool is_odd_cell(const engine_setup *setup, int64_t x, int64_t y) {
    return ((x + y) % 2 != 0) != setup->odd_origin;
}

/* One stretch of running, which ends at a deadline. */
typedef struct {
    bigint wanted;   /* generations; more than 0 */
    bool odd;        /* whether the present generation is */
    double deadline; /* by clock_seconds(); return soon after it, with LIFE_OK */
    /* The engine sets these, even when it fails. */
    bigint done;
    double
        under_way; /* generations of a step that is begun, which the next time slice carries on */
} time_slice;

typedef struct {
    uint64_t population;
    life_rect bounds; /* all zero when empty */
} cell_count;

typedef struct {
    int64_t x, y;
} cell_offset;

/* A cell by the top-left of some bounds, which moves with them. Its x + y is even, since a move by
 * an odd number of cells is no symmetry of a triangular rule. */
static inline cell_offset anchor_of(life_rect bounds) {
    return (cell_offset){bounds.x - ((bounds.x + bounds.y) % 2 != 0), bounds.y};
}

/* The same along those axes on which moving is a symmetry of the grid, and 0 along any other. */
static inline cell_offset anchor_on(const grid *surface, life_rect bounds) {
    const bool wraps = surface->shape == GRID_TORUS;
    const bool across = wraps || surface->width == 0, down = wraps || surface->height == 0;
    if (!across) {
        return (cell_offset){0, down ? bounds.y - (bounds.y % 2 != 0) : 0};
    }
    return anchor_of((life_rect){bounds.x, down ? bounds.y : 0, 0, 0});
}

typedef struct {
    const char *name;

    /* Whether it does without the kernels' compiled form of the rule. */
    bool needs_no_compiling;
    /* Any further reason why it cannot run this rule on its grid; see engine_objection(). */
    const char *(*objection)(const life_rule *rule);

    /* Makes an engine that holds these cells. Refuses at once what would not fit the budget. */
    life_status (*load)(const engine_setup *setup, tree cells, void **out);
    void (*destroy)(void *self);
    /* The present cells, trimmed. Does not collect the store. */
    life_status (*store)(void *self, tree *out);

    /* Short cuts that need no tree; either may be NULL. `write` is given only cells of the grid. */
    row_reader *read;
    row_writer *write;

    /* Can be cancelled. However it ends, the cells are those of generation `done`. */
    life_status (*advance)(void *self, time_slice *slice);

    /* NULL if counting the tree is as cheap. The bounds may be skipped unless wanted. */
    cell_count (*count)(void *self, bool wants_bounds);
    /* A hash of the cells, for finding cycles. It finds moving ones too if it counts places from
     * anchor_on(). NULL if the engine is not to skip any; otherwise it has `count` too. */
    uint64_t (*fingerprint)(void *self);
} engine_type;

extern const engine_type REFERENCE_ENGINE, DENSE_ENGINE, TILES_ENGINE, PATCHES_ENGINE,
    HASHLIFE_ENGINE, RANGES_ENGINE;

/* Whether the bit kernels can step the rule, so that rule_compile() may be called. */
bool has_compiled_form(const life_rule *rule);

/* Why the engine cannot run the rule on its grid, to follow "the NAME engine ", or NULL if it can.
 */
const char *engine_objection(const engine_type *type, const life_rule *rule);

/* Advances by 1 to `most` generations, in a few milliseconds if it can, and says how many. A step
 * that takes longer must watch the cancel flag. On failure `*done` starts as 0, and must be true.
 */
typedef life_status short_step(void *self, uint64_t most, bool odd, uint64_t *done);

/* The `advance` of an engine that takes short steps. */
life_status advance_in_steps(life_context *context, time_slice *slice, short_step *step,
                             void *self);

/* The `store` of an engine that can add its cells to a builder. */
typedef life_status cell_adder(void *self, builder *out);
life_status build_tree(const engine_setup *setup, cell_adder *add, void *self, tree *out);

static inline bool lies_within(life_rect part, life_rect whole) {
    const int64_t x = part.x - whole.x, y = part.y - whole.y;
    return x >= 0 && x + part.width <= whole.width && y >= 0 && y + part.height <= whole.height;
}

/* Widens a bounding box, which may be empty, to hold `part`. */
void widen_bounds(life_rect *bounds, life_rect part);

/* Fails with LIFE_ERROR_MEMORY, naming both sizes, unless `bytes` are left in the budget. */
life_status check_room(life_context *context, const char *engine_name, double bytes);

#endif
