/* Makes a tree from cells given in any order. Cells given twice are combined with OR. Coordinates
 * beyond 2^60 either way fail with LIFE_ERROR_LIMIT. Memory follows the occupied leaves. The store
 * must not be collected while a builder is open. */
#ifndef LIFELINE_TREE_BUILDER_H
#define LIFELINE_TREE_BUILDER_H

#include "tree/store.h"

typedef struct builder builder;

life_status builder_new(store *nodes, int planes, builder **out);
void builder_free(builder *cells);

/* Sets `length` cells rightwards from (x, y). Fast when runs come in reading order. So that a tiny
 * file cannot cost minutes, very long runs draw on an allowance, then fail with LIFE_ERROR_LIMIT.
 */
life_status builder_add_run(builder *cells, int64_t x, int64_t y, uint64_t length, uint8_t state);

/* Sets the cell (x + i, y) to state 1 for each bit i of `bits`. */
life_status builder_add_word(builder *cells, int64_t x, int64_t y, uint64_t bits);

/* Adds one plane of a rectangle, from packed rows laid out as tree_read_rows() gives them. Bits
 * past the width are ignored. */
life_status builder_add_rows(builder *cells, life_rect area, int plane, const uint64_t *rows,
                             size_t pitch);

/* Adds a whole leaf, whose top-left cell (x, y) is at multiples of LEAF_SIDE. */
life_status builder_add_leaf(builder *cells, int64_t x, int64_t y, node_id leaf);

/* The trimmed tree. Only builder_free() may follow. */
life_status builder_finish(builder *cells, tree *out);

#endif
