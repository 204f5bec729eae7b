/* Cells are drawn on open leaves, which are plain bits. When many are open they are all closed:
 * interned in the store and handed to a leaf map. Input in reading order never returns to a closed
 * leaf, so only a band or two is open at a time. Other input does, and each time that happens more
 * leaves are allowed to stay open, so that the store does not fill with half-drawn ones. */
#include "tree/builder.h"

#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "tree/leaf.h"
#include "tree/leaf_map.h"

enum {
    COORDINATE_BITS = 60,
    FIRST_OPEN_LIMIT = 256,
    /* Closing waits for a band to end, unless the band is this many times over the limit. */
    WIDE_BAND_FACTOR = 256,
    /* A run this long is paid for by its own text. */
    SHORT_RUN = 1024,
    /* The allowance for longer runs is counted in rows of leaves. Opening a leaf costs more. */
    LONG_RUN_ALLOWANCE = 1 << 27,
    OPENING_COST = 64
};

typedef struct {
    int64_t x, y;
    size_t successor; /* the open leaf that was last drawn on after this one */
} open_leaf;

struct builder {
    life_context *context;
    int planes;
    leaf_map closed;

    open_leaf *open;
    leaf_bits *bits; /* `planes` for each open leaf */
    size_t open_count, open_capacity, bits_capacity, open_limit;
    map open_positions;

    size_t current;          /* the open leaf last drawn on */
    leaf_bits *current_bits; /* NULL if none is open */
    int64_t current_x, current_y;

    uint64_t spent; /* of the allowance, by all drawing */
    uint64_t spent_by_long_runs;
};

life_status builder_new(store *nodes, int planes, builder **out) {
    life_context *context = store_context(nodes);
    *out = memory_allocate(context, 1, sizeof **out);
    if (*out == NULL) {
        return LIFE_ERROR_MEMORY;
    }
    **out = (builder){.context = context,
                      .planes = planes,
                      .closed = {.pass = walk_begin(nodes)},
                      .open_limit = FIRST_OPEN_LIMIT};
    return LIFE_OK;
}

void builder_free(builder *cells) {
    if (cells != NULL) {
        leaf_map_free(&cells->closed);
        map_free(cells->context, &cells->open_positions);
        memory_free(cells->context, cells->open);
        memory_free(cells->context, cells->bits);
        memory_free(cells->context, cells);
    }
}

static life_status close_leaf(builder *cells, int64_t x, int64_t y, const leaf_bits *planes) {
    return leaf_map_add(&cells->closed, x, y,
                        store_make_leaf(cells->closed.pass.nodes, planes, cells->planes));
}

static life_status close_all(builder *cells) {
    const size_t overlaps = cells->closed.overlaps;
    for (size_t i = 0; i < cells->open_count; i++) {
        TRY(close_leaf(cells, cells->open[i].x, cells->open[i].y,
                       &cells->bits[i * (size_t)cells->planes]));
    }
    if (cells->closed.overlaps > overlaps) {
        cells->open_limit = 2 * cells->open_count;
    }
    cells->open_count = 0;
    cells->current_bits = NULL;
    map_clear(&cells->open_positions);
    return LIFE_OK;
}

static life_status open_new_leaf(builder *cells, int64_t x, int64_t y, uint64_t *index) {
    if (cells->open_count >= cells->open_limit * (y == cells->current_y ? WIDE_BAND_FACTOR : 1)) {
        TRY(close_all(cells));
    }
    const size_t count = cells->open_count;
    const size_t size = (size_t)cells->planes * sizeof *cells->bits;
    cells->current_bits = NULL; /* they may move */
    TRY(memory_reserve(cells->context, &cells->open, &cells->open_capacity, count + 1,
                       sizeof *cells->open));
    TRY(memory_reserve(cells->context, &cells->bits, &cells->bits_capacity, count + 1, size));
    TRY(map_put(cells->context, &cells->open_positions, (map_key){(uint64_t)x, (uint64_t)y},
                count));
    cells->open[count] = (open_leaf){x, y, count};
    memset(&cells->bits[count * (size_t)cells->planes], 0, size);
    cells->spent += OPENING_COST;
    *index = cells->open_count++;
    return walk_step(&cells->closed.pass);
}

/* Makes the leaf at (x, y) current. Each row of a band meets much the same leaves in the same
 * order as the row before, which saves looking them up. */
static life_status select_leaf(builder *cells, int64_t x, int64_t y) {
    uint64_t index = cells->current_bits != NULL ? cells->open[cells->current].successor : 0;
    if (cells->current_bits == NULL || cells->open[index].x != x || cells->open[index].y != y) {
        if (!map_get(&cells->open_positions, (map_key){(uint64_t)x, (uint64_t)y}, &index)) {
            TRY(open_new_leaf(cells, x, y, &index));
        }
        if (cells->current < cells->open_count && cells->current != index) {
            cells->open[cells->current].successor = (size_t)index;
        }
    }
    cells->current = (size_t)index;
    cells->current_bits = &cells->bits[index * (size_t)cells->planes];
    cells->current_x = x;
    cells->current_y = y;
    return LIFE_OK;
}

static int64_t leaf_start(int64_t coordinate) {
    return coordinate & -(int64_t)LEAF_SIDE;
}

static life_status check_extent(const builder *cells, int64_t start, uint64_t length) {
    const int64_t limit = INT64_C(1) << COORDINATE_BITS;
    if (start < -limit || start >= limit || length > (uint64_t)(limit - start)) {
        return fail(cells->context, LIFE_ERROR_LIMIT,
                    "a cell lies too far out: the limit is 2^%d from the start", COORDINATE_BITS);
    }
    return LIFE_OK;
}

/* Draws a run that lies within the current leaf. */
static void draw_span(builder *cells, uint64_t column, uint64_t row, uint64_t length,
                      uint8_t state) {
    const uint32_t span = (uint32_t)(((UINT64_C(1) << length) - 1) << column);
    if (state == 1) {
        cells->current_bits->row[row] |= span;
        return;
    }
    for (int plane = 0; plane < cells->planes; plane++) {
        cells->current_bits[plane].row[row] |= state >> plane & 1 ? span : 0;
    }
}

static life_status draw_run(builder *cells, int64_t x, int64_t y, uint64_t length, uint8_t state) {
    while (length > 0) {
        if (cells->current_bits == NULL || cells->current_x != leaf_start(x) ||
            cells->current_y != leaf_start(y)) {
            TRY(select_leaf(cells, leaf_start(x), leaf_start(y)));
        }
        const uint64_t column = (uint64_t)x % LEAF_SIDE;
        const uint64_t piece = length < LEAF_SIDE - column ? length : LEAF_SIDE - column;
        draw_span(cells, column, (uint64_t)y % LEAF_SIDE, piece, state);
        x += (int64_t)piece;
        length -= piece;
    }
    return LIFE_OK;
}

OWN_FRAME static life_status add_any_run(builder *cells, int64_t x, int64_t y, uint64_t length,
                                         uint8_t state) {
    if (state == 0 || length == 0) {
        return LIFE_OK;
    }
    TRY(check_extent(cells, x, length));
    TRY(check_extent(cells, y, 1));
    if (length <= SHORT_RUN) {
        return draw_run(cells, x, y, length, state);
    }
    if (cells->spent_by_long_runs + length / LEAF_SIDE * OPENING_COST > LONG_RUN_ALLOWANCE) {
        return fail(cells->context, LIFE_ERROR_LIMIT,
                    "a run of %" PRIu64 " live cells passes the limit on very long runs; a pattern "
                    "like this needs the macrocell format (.mc)",
                    length);
    }
    TRY(life_check_cancel(cells->context));
    const uint64_t spent_before = cells->spent;
    TRY(draw_run(cells, x, y, length, state));
    cells->spent_by_long_runs += cells->spent - spent_before + length / LEAF_SIDE;
    return LIFE_OK;
}

life_status builder_add_word(builder *cells, int64_t x, int64_t y, uint64_t bits) {
    if (bits == 0) {
        return LIFE_OK;
    }
    TRY(check_extent(cells, x, (uint64_t)(64 - __builtin_clzll(bits))));
    TRY(check_extent(cells, y, 1));
    int column = (int)((uint64_t)x % LEAF_SIDE);
    for (x = leaf_start(x); bits != 0; x += LEAF_SIDE, bits >>= LEAF_SIDE - column, column = 0) {
        const uint32_t part = (uint32_t)bits << column;
        if (part == 0) {
            continue;
        }
        if (cells->current_bits == NULL || cells->current_x != x ||
            cells->current_y != leaf_start(y)) {
            TRY(select_leaf(cells, x, leaf_start(y)));
        }
        cells->current_bits->row[(uint64_t)y % LEAF_SIDE] |= part;
    }
    return LIFE_OK;
}

life_status builder_add_run(builder *cells, int64_t x, int64_t y, uint64_t length, uint8_t state) {
    const uint64_t column = (uint64_t)x - (uint64_t)cells->current_x;
    const uint64_t row = (uint64_t)y - (uint64_t)cells->current_y;
    if (cells->current_bits == NULL || (column | row) >= LEAF_SIDE || length > LEAF_SIDE - column) {
        return add_any_run(cells, x, y, length, state);
    }
    draw_span(cells, column, row, length, state);
    return LIFE_OK;
}

/* Cuts from packed rows the leaf that begins at (x, y), counted from their top-left. Returns false
 * if it is empty. */
static bool cut_leaf(const uint64_t *packed, size_t pitch, life_rect area, int64_t x, int64_t y,
                     leaf_bits *out) {
    const leaf_packing at = leaf_packing_in(x, area.width);
    const leaf_overlap rows = leaf_overlap_with(y, area.height);
    uint32_t any = 0;
    *out = (leaf_bits){{0}};
    for (int row = rows.first; row <= rows.last; row++) {
        const uint64_t *word = packed + (size_t)(y + row) * pitch + at.word;
        const uint64_t cells = word[0] >> at.bit | (at.spills ? word[1] << (64 - at.bit) : 0);
        out->row[row] = (uint32_t)cells << at.first & at.mask;
        any |= out->row[row];
    }
    return any != 0;
}

static life_status draw_plane(builder *cells, int64_t x, int64_t y, int plane,
                              const leaf_bits *bits) {
    TRY(select_leaf(cells, x, y));
    for (int row = 0; row < LEAF_SIDE; row++) {
        cells->current_bits[plane].row[row] |= bits->row[row];
    }
    return LIFE_OK;
}

life_status builder_add_rows(builder *cells, life_rect area, int plane, const uint64_t *rows,
                             size_t pitch) {
    if (area.width <= 0 || area.height <= 0) {
        return LIFE_OK;
    }
    TRY(check_extent(cells, area.x, (uint64_t)area.width));
    TRY(check_extent(cells, area.y, (uint64_t)area.height));
    for (int64_t y = leaf_start(area.y); y < area.y + area.height; y += LEAF_SIDE) {
        const bool complete =
            cells->planes == 1 && y >= area.y && y + LEAF_SIDE <= area.y + area.height;
        for (int64_t x = leaf_start(area.x); x < area.x + area.width; x += LEAF_SIDE) {
            leaf_bits bits;
            if (cut_leaf(rows, pitch, area, x - area.x, y - area.y, &bits)) {
                TRY(complete ? close_leaf(cells, x, y, &bits)
                             : draw_plane(cells, x, y, plane, &bits));
            }
        }
    }
    return LIFE_OK;
}

life_status builder_add_leaf(builder *cells, int64_t x, int64_t y, node_id leaf) {
    TRY(check_extent(cells, x, LEAF_SIDE));
    TRY(check_extent(cells, y, LEAF_SIDE));
    return leaf_map_add(&cells->closed, x, y, leaf);
}

life_status builder_finish(builder *cells, tree *out) {
    TRY(close_all(cells));
    return leaf_map_finish(&cells->closed, out);
}
