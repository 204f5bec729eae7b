/* Operations on whole trees, in the tree's own coordinates. Each costs the distinct nodes it meets,
 * not the cells. None collects the store. Those that give a tree trim it, and leave `*out` alone on
 * failure. */
#ifndef LIFELINE_TREE_TREE_H
#define LIFELINE_TREE_TREE_H

#include "common/box.h"
#include "rule/orientation.h"
#include "tree/leaf.h"

/* Trees up to this level have coordinates that are safe to add and subtract in 64 bits. */
enum { TREE_SMALL_LEVEL = 62 };

/* Adds a border of empty space, making the tree one level higher. Fails past MAX_LEVEL. */
life_status tree_grow(store *nodes, tree *cells);
/* Removes empty borders. Trimmed trees have equal cells exactly when they are equal. */
life_status tree_trim(store *nodes, tree *cells);

/* The square of a level below the tree's own that holds the cell (x, y). Empty beyond the tree. */
node_id tree_square_at(const store *nodes, tree cells, const bigint *x, const bigint *y, int level);
uint8_t tree_cell(const store *nodes, tree cells, const bigint *x, const bigint *y);
life_status tree_set_cell(store *nodes, tree cells, const bigint *x, const bigint *y, uint8_t state,
                          tree *out);

/* The same cells, moved by (dx, dy). Cheapest when both are multiples of a large power of two. */
life_status tree_shift(store *nodes, tree cells, bigint dx, bigint dy, tree *out);

typedef enum { KEEP_INSIDE, KEEP_OUTSIDE } clip_mode;

life_status tree_clip(store *nodes, tree cells, const box *area, clip_mode mode, tree *out);

life_status tree_combine(store *nodes, tree first, tree second, life_combination how, tree *out);

/* A tree whose cells in `area` have this state, and are all that it has. */
life_status tree_of_box(store *nodes, const box *area, uint8_t state, tree *out);

/* Turns a tree about its centre, so mirroring takes x to -1 - x. */
life_status tree_orient(store *nodes, tree cells, orientation turn, tree *out);

/* The same cells in another store. Errors go to the context of `nodes`. */
life_status tree_import(store *nodes, const store *source, tree cells, tree *out);

/* Odd states become 1 and even states 0. */
life_status tree_keep_parity(store *nodes, tree cells, tree *out);

/* Marks the non-zero states that occur, and clears the other entries. */
life_status tree_states(store *nodes, tree cells, bool occurs[MAX_STATES]);

life_status tree_population(store *nodes, tree cells, bigint *out);
/* The population of each state from 1 to `states` - 1. */
life_status tree_count_states(store *nodes, tree cells, int states, bigint *out);
life_status tree_bounds(store *nodes, tree cells, box *out);

/* What expanding a tree would cost. Approximate past 2^53, and possibly infinite. */
typedef struct {
    double occupied_leaves;
    double distinct_leaves;
} tree_size;

life_status tree_measure_size(store *nodes, tree cells, tree_size *out);
/* Likewise, the squares of one level that have any cells. */
life_status tree_count_squares(store *nodes, tree cells, int level, double *out);

/* Visits each non-empty leaf of a small tree, with the coordinates of its top-left cell. A visitor
 * may make nodes. Stops at the first failure, and can be cancelled. */
typedef life_status leaf_visitor(void *user, int64_t x, int64_t y, const leaf_cells *cells);
life_status tree_each_leaf(store *nodes, tree cells, leaf_visitor *visit, void *user);

/* Copies one plane of any rectangle of a small tree into packed rows, `pitch` words apart: the cell
 * (area.x + i, area.y + j) is bit i % 64 of rows[j * pitch + i / 64]. The rest of a row's last word
 * is cleared, and words after it are left alone. */
void tree_read_rows(const store *nodes, tree cells, life_rect area, int plane, uint64_t *rows,
                    size_t pitch);

#endif
