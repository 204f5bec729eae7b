/* A pattern's cells as a plain value, for working on them without touching the pattern. Like any
 * plain tree, it does not survive a collection. */
#ifndef LIFELINE_PATTERN_PLACED_H
#define LIFELINE_PATTERN_PLACED_H

#include "pattern/pattern.h"

typedef struct {
    tree cells;
    bigint x, y; /* where the tree's (0, 0) lies */
} placed_tree;

placed_tree placed_cells(const life_pattern *pattern);
life_status placed_bounds(store *nodes, const placed_tree *placed, box *out);

/* These two leave the cells where they are, in a trimmed tree. */
life_status placed_move_origin(store *nodes, placed_tree *placed, const bigint *x, const bigint *y);
/* Moves the origin near the cells if that is needed to make the tree small (TREE_SMALL_LEVEL).
 * Fails with LIFE_ERROR_LIMIT if they are too far apart. */
life_status placed_localise(store *nodes, placed_tree *placed);

/* Fails with LIFE_ERROR_INPUT, saying where, if a cell lies outside the grid. */
life_status placed_check_grid(store *nodes, const placed_tree *placed, const grid *surface);
/* Fails with LIFE_ERROR_LIMIT if a cell's coordinates reach 2^COUNT_MAX_BITS. */
life_status placed_check_range(store *nodes, const placed_tree *placed);

/* The same checks for one cell. */
life_status check_on_grid(life_context *context, const grid *surface, const bigint *x,
                          const bigint *y);
life_status check_coordinate(life_context *context, const bigint *coordinate);

#endif
