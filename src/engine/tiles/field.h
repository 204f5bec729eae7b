/* An unbounded field of 48x48 tiles, which sleep while nothing changes near them.
 *
 * A tile and a margin of 8 cells from its neighbours make a 64x64 block. Nothing travels faster
 * than a cell a generation, so the kernel can step that block by 8 generations and still have the
 * tile right. If the block is as it was before the previous such exchange, the outcome would be the
 * same again, and the tile is left asleep. So still lifes cost nothing, and nor do oscillators
 * whose period divides the step. A change wakes the tiles whose blocks it lies in, and makes those
 * that do not exist yet. It also tells them which rows it lies in, so that the others can be
 * skipped. Tiles whose blocks are left empty are swept up from time to time.
 *
 * A step of another length wakes every tile. So to see a few generations on, it is cheaper to look
 * ahead: to step tiles on the side, and leave the field as it is.
 *
 * Read the structs freely, but change them only through these calls. */
#ifndef LIFELINE_ENGINE_TILES_FIELD_H
#define LIFELINE_ENGINE_TILES_FIELD_H

#include "base/map.h"
#include "base/slabs.h"
#include "kernel/kernel.h"
#include "rule/grid.h"
#include "tree/packed_rows.h"

enum { TILE_SELF = 4, TILES_AROUND = 9, MAX_TILE_PLANES = CIRCUIT_MAX_PLANES + 1 };

typedef struct tile {
    /* TILE_SIDE rows for each of tile_planes(), with the cells in TILE_COLUMNS. */
    uint64_t *cells;
    uint64_t *spare; /* just after a step, as they were before it */
    /* The bands of its block that have changed since then. With none, it is asleep. */
    uint8_t awake;
    /* What that step changed: these bands, and the blocks of these tiles around it, a bit each. */
    uint8_t changed_bands;
    uint16_t reach;
    bool has_next;                     /* its next step, of TILE_MARGIN, is in `spare` already */
    bool at_edge;                      /* its block is not all on the grid */
    bool uncounted;                    /* count_cache.h sets this, `has_next` and `populations` */
    int64_t column, row;               /* its top-left cell is TILE_SIDE times these */
    struct tile *around[TILES_AROUND]; /* in reading order; the field's `nothing` where absent */
    uint16_t populations[TILE_MARGIN];
} tile;

typedef struct {
    tile **items;
    size_t count, capacity;
} tile_list;

typedef struct {
    life_context *context;
    const compiled_rule *compiled;
    /* A grid, and its first column and row. These may be set while the field is empty. */
    grid surface;
    int64_t left, top;
    size_t tiles_at_edge;
    tile_list tiles;   /* all of them, oldest first; some may be empty */
    tile_list awake;   /* those that the next step will work on */
    tile_list stepped; /* those that the latest step worked on */
    uint64_t sweeps;   /* changes whenever tiles are removed, or all woken */
    uint64_t edits;    /* changes then too, and with anything but a step like the one before */

    tile *nothing; /* empty for ever */
    map places;
    slabs memory;
    size_t sweep_at;
    int pace; /* the step that tiles sleep through, or 0 if they must all be woken */
} field;

/* `compiled` must outlast the field. */
life_status field_new(life_context *context, const compiled_rule *compiled, field **out);
void field_free(field *cells);
/* Empties the field but keeps its memory. */
void field_clear(field *cells);

/* What one tile costs. */
size_t field_tile_bytes(const compiled_rule *compiled);

/* Flips cells of one plane: bit i of rows[j] is the cell (x + i, y + j). It can fail, part way,
 * only where it has to make a tile, so never when it is killing cells. */
life_status field_flip(field *cells, int64_t x, int64_t y, int plane, const uint64_t *rows,
                       int count);
/* Reads 64 columns of one plane, laid out in the same way. */
void field_read(const field *cells, int64_t x, int64_t y, int plane, uint64_t *rows, int count);

/* Advances by 1 to TILE_MARGIN generations, or fails and changes no cell. A step that differs from
 * the one before wakes every tile. Uses the context's threads when there is work enough. */
life_status field_step(field *cells, int generations, bool odd);

/* Does the part of such a step that can fail. Until the next edit, every tile that the step could
 * bring cells to then exists, so that the calls below may look as far ahead. */
life_status field_prepare(field *cells, int generations, bool odd);
/* The tile_planes() that a tile will have in 1 to TILE_MARGIN generations. */
void tile_look_ahead(const field *cells, const tile *place, int generations, bool odd,
                     uint64_t *out);
/* Shows the whole field so. Only read it, until field_look_back(). */
void field_look_ahead(field *cells, int generations, bool odd);
void field_look_back(field *cells);

/* Whether repeating the latest step would change nothing. */
static inline bool field_is_at_rest(const field *cells) {
    return cells->awake.count == 0 && cells->pace != 0;
}

/* The tile's non-zero cells. Gives `rows`, or the tile's own if there is only one plane. */
const uint64_t *tile_occupied(const field *cells, const tile *place, uint64_t rows[TILE_SIDE]);
/* The bounding box of those cells; all zero if there are none. */
life_rect tile_bounds(const field *cells, const tile *place);
uint64_t tile_population(const field *cells, const tile *place);
uint64_t field_population(const field *cells);

#endif
