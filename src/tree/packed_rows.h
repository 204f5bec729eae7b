/* Room for one plane of a rectangle as packed rows, a part at a time. They are laid out as
 * tree_read_rows() gives them, and cells pass through them between trees, engines and callers. */
#ifndef LIFELINE_TREE_PACKED_ROWS_H
#define LIFELINE_TREE_PACKED_ROWS_H

#include "tree/store.h"

typedef struct {
    life_rect part; /* whole rows; where memory allows, it ends where a row of leaves does */
    uint64_t *words;
    size_t pitch;
    int64_t most_rows, rows_left;
} packed_rows;

/* Call packed_rows_close() even if this fails. */
life_status packed_rows_open(life_context *context, life_rect area, packed_rows *out);
/* Moves on to the first part, or the next. False if there is none. */
bool packed_rows_next(packed_rows *rows);
void packed_rows_close(life_context *context, packed_rows *rows);

/* Fills in one plane of any rectangle, whose coordinates are within 2^62 of zero. */
typedef life_status row_reader(void *source, life_rect area, int plane, uint64_t *rows,
                               size_t pitch);
/* Replaces one plane of a rectangle. Bits past the width are ignored. */
typedef void row_writer(void *target, life_rect area, int plane, const uint64_t *rows,
                        size_t pitch);

/* A rectangle's rows, being filled in from pieces that are at most a word wide. */
typedef struct {
    life_rect area;
    uint64_t *rows;
    size_t pitch;
} packed_area;

packed_area clear_packed_area(life_rect area, uint64_t *rows, size_t pitch);
/* Adds what falls in the area of some rows of one word each, which lie at `from`. */
void pack_rows(const packed_area *to, life_rect from, const uint64_t *rows);

/* The bounding box of the set bits, counted from bit 0 of the first row. */
life_rect bounds_of_rows(const uint64_t *rows, int count);

#endif
