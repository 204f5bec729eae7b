/* Operations on whole trees, in the tree's own coordinates. Each costs the distinct nodes it meets,
 * not the cells. None collects the store. */
#ifndef LIFELINE_PATTERN_TREE_H
#define LIFELINE_PATTERN_TREE_H

#include "base/bigint.h"
#include "pattern/store.h"

/* Trees up to this level have coordinates that are safe to add and subtract in 64 bits. */
enum { TREE_SMALL_LEVEL = 62 };

typedef struct {
    bigint x, y, width, height; /* all zero when empty */
} box;

/* Adds a border of empty space, making the tree one level higher. Fails past MAX_LEVEL. */
life_status tree_grow(store *nodes, tree *cells);
/* Removes empty borders. Trimmed trees have equal cells exactly when they are equal. */
life_status tree_trim(store *nodes, tree *cells);

/* The trimmed tree of the same cells, moved by (dx, dy). Cheapest when both are multiples of a
 * large power of two. */
life_status tree_shift(store *nodes, tree cells, bigint dx, bigint dy, tree *out);

life_status tree_population(store *nodes, tree cells, bigint *out);
life_status tree_bounds(store *nodes, tree cells, box *out);

/* What expanding a tree would cost. Approximate past 2^53, and possibly infinite. */
typedef struct {
    double occupied_leaves;
    double distinct_leaves;
} tree_size;

life_status tree_measure_size(store *nodes, tree cells, tree_size *out);

/* Visits each non-empty leaf of a small tree, with the coordinates of its top-left cell. A visitor
 * may make nodes. Stops at the first failure, and can be cancelled. */
typedef life_status leaf_visitor(void *user, int64_t x, int64_t y, const leaf_cells *cells);
life_status tree_each_leaf(store *nodes, tree cells, leaf_visitor *visit, void *user);

/* Copies one plane of any rectangle of a small tree into packed rows, `pitch` words apart: the cell
 * (area.x + i, area.y + j) is bit i % 64 of rows[j * pitch + i / 64]. Clears the rows first. */
void tree_read_rows(const store *nodes, tree cells, life_rect area, int plane, uint64_t *rows,
                    size_t pitch);

#endif
