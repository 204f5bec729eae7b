/* The bit kernels: pure functions that step packed cells, in one version per instruction set.
 * Bit i of a word is the cell i places from the left. `odd` says whether the cells are at an odd
 * generation, which matters only under a rule that alternates. */
#ifndef LIFELINE_KERNEL_KERNEL_H
#define LIFELINE_KERNEL_KERNEL_H

#include <stddef.h>
#include <stdint.h>

#include "kernel/circuit/circuit.h"
#include "kernel/lookup/lookup.h"

enum {
    MAX_LANES = 8,
    BLOCK_SIDE = 64,
    /* A tile is the middle of a block: 48 rows, with its cells in bits 8 to 55. */
    TILE_MARGIN = 8,
    TILE_SIDE = BLOCK_SIDE - 2 * TILE_MARGIN,
    /* A window is the middle of a block too, but with a narrower margin. */
    WINDOW_MARGIN = 4,
    WINDOW_SIDE = BLOCK_SIDE - 2 * WINDOW_MARGIN,
    QUARTER_SIDE = BLOCK_SIDE / 2,
    SMALL_QUARTER_SIDE = 4,
    /* Circuits run on this many vectors at once. */
    CIRCUIT_BATCH = 8,
    /* step_rows() is fastest on a multiple of this many rows. */
    ROW_GROUP = 4
};

#define TILE_COLUMNS ((((uint64_t)1 << TILE_SIDE) - 1) << TILE_MARGIN)

/* A block's rows fall into bands of TILE_MARGIN, of which the first and the last are margins. A set
 * of them has a bit for each, from the top. */
enum { BLOCK_BANDS = BLOCK_SIDE / TILE_MARGIN, ALL_BANDS = 0xFF, TILE_BANDS = 0x7E };

/* Under a rule that is looked up, a tile has one more plane after those of its states. It marks at
 * least the cells that changed in the latest generation, or have been edited since. */
static inline int tile_planes(const compiled_rule *compiled) {
    return compiled->planes + (compiled->lookup != NULL);
}

/* The columns in which a tile changed: in its top band, anywhere, and in its bottom band. */
typedef struct {
    uint64_t top, anywhere, bottom;
    uint64_t bands; /* of its block, in which it did */
} tile_change;

/* The columns and the rows of a block in which it changed. */
typedef struct {
    uint64_t columns, rows;
} window_change;

/* A chunk is four strips of 32-bit rows, side by side, and a patch is eight rows of a strip. A set
 * of patches has a bit for each, strip by strip from the west, and in each from the top. */
enum {
    CHUNK_SIDE = 128,
    STRIP_WIDTH = 32,
    PATCH_ROWS = 8,
    CHUNK_STRIPS = CHUNK_SIDE / STRIP_WIDTH,
    STRIP_PATCHES = CHUNK_SIDE / PATCH_ROWS,
    STRIP_PITCH = CHUNK_SIDE + PATCH_ROWS /* rows from one strip to the next */
};

/* The patches that a step changed: anywhere, in the two columns and the two rows at the sides that
 * it moved the cells away from, and in both at once. */
typedef struct {
    uint64_t anywhere, in_columns, in_rows, in_corner;
} patch_changes;

/* Some patches of a chunk, to be stepped. The pointers are to the top of a chunk's first strip. */
typedef struct {
    const uint32_t *now, *beside;
    uint32_t *next;
    uint64_t patches;
    patch_changes changed; /* the outcome */
} patch_task;

/* How a dense board lays out a row of vectors. A board row is cut into strips of `words` columns,
 * and each strip takes one bit of one lane, in vectors 1 to `words`. A cell's neighbours are then
 * the same bit of the vectors on either side, and stepping needs no shifts. Vectors 0 and words + 1
 * are the borders that make this true at the ends of the strips. A board row may take several
 * adjacent lanes; the other lanes hold other board rows. */
typedef struct {
    int words;
    size_t plane_words; /* 64-bit words from one plane to the next */
    int last_word;      /* where the last column is: vector 1 + last_word, */
    int last_bit;       /* and this bit */
    /* For each lane: */
    uint64_t west[MAX_LANES], east[MAX_LANES]; /* its neighbours in the board row, as a ring */
    uint64_t last_column[MAX_LANES];           /* that column's bit, if it is in this lane */
    uint64_t wrapping[MAX_LANES];              /* the same, but only if the sides are joined */
} row_layout;

/* The same cells of each of some rows. */
typedef struct {
    size_t first, words;  /* `words` is a multiple of the kernel's lanes */
    const uint64_t *mask; /* for those words */
    int planes;
    size_t pitch; /* words from one plane to the next */
} row_part;

typedef struct kernel {
    const char *name;
    int lanes; /* 64-bit words in a vector */

    /* Steps a 64x64 block in place; its planes follow one another. Each generation spoils one more
     * ring of cells at the edge, unless the two outermost rings are dead. */
    void (*step_block)(const compiled_rule *compiled, uint64_t *rows, int generations, bool odd);

    /* Steps the middle one of nine tiles, in reading order, by up to TILE_MARGIN generations. Rows
     * that are neither in nor beside a `awake` band must be known to come out as they are. */
    tile_change (*step_tile)(const compiled_rule *compiled, const uint64_t *const around[9],
                             unsigned awake, uint64_t *out, int generations, bool odd);

    /* For tiles that need more than that: gathers the block of the middle one, with all its
     * tile_planes(), and steps such a block in place, as step_block() does. It need not get
     * the outermost `margin` rings right. */
    void (*gather_tile_block)(const compiled_rule *compiled, const uint64_t *const around[9],
                              uint64_t *rows);
    void (*step_tile_block)(const compiled_rule *compiled, uint64_t *rows, int generations,
                            bool odd, int margin);

    /* Steps a block of a two-state bitmap by up to WINDOW_MARGIN generations from an even one, and
     * writes its window to the same place in another bitmap: at least the top `height` rows of it.
     * Bitmaps are columns of words, `pitch` apart, and the block begins at bit `shift` of the word
     * given.
     */
    window_change (*step_window)(const compiled_rule *compiled, const uint64_t *from, uint64_t *to,
                                 size_t pitch, int shift, int height, int generations);

    /* Steps two-state patches by one generation, and compares them with what `next` held. Forwards,
     * it moves the cells one up and one left, so it reads two rows after the end of each strip, and
     * the first strip of the chunk `beside`. Backwards, all is reversed. It may step more of a
     * chunk than was asked. */
    void (*step_patches)(const circuit *gates, patch_task *tasks, size_t count, bool backwards);
    /* Counts these patches of a chunk again, and gives what their populations gained in all. */
    int (*count_patches)(const uint32_t *rows, uint64_t patches, uint16_t *populations);

    /* Steps the block made of four 32x32 quarters by up to 16 generations, and gives its middle.
     * Only for circuits. */
    void (*step_quarters)(const compiled_rule *compiled, const uint32_t *const quarters[4],
                          uint32_t *out, int generations, bool odd);

    /* The same for a rule that is looked up: its quarters are 4x4, with a byte for each cell, and
     * go up to 2 generations on. */
    void (*step_small_quarters)(const lookup *by, const uint8_t *const quarters[4], uint8_t *out,
                                int generations);

    /* Steps rows[1] to rows[count] by one generation, each replacing the row above it, borders
     * included. It may exchange rows with `spare`. Rows are vector-aligned, and have room for whole
     * batches of CIRCUIT_BATCH between the borders. */
    void (*step_rows)(const compiled_rule *compiled, const row_layout *layout, uint64_t **rows,
                      int count, uint64_t **spare, bool odd);

    /* Sets the borders of one plane of a row. */
    void (*seal_row)(const row_layout *layout, uint64_t *row);

    /* Between one plane of a row and `words` + 1 vectors, in which each lane's columns are in
     * order. Packing keeps only the cells that are set in the row `inside`. */
    void (*pack_row)(const row_layout *layout, const uint64_t *row, const uint64_t *inside,
                     uint64_t *lines);
    void (*unpack_row)(const row_layout *layout, const uint64_t *lines, uint64_t *row);

    /* Makes `count` packed cells one bit of their bytes. Plane 0 comes first, and clears the rest.
     */
    void (*spread_plane)(const uint64_t *words, size_t count, int plane, uint8_t *out);
    uint64_t (*count_bits)(const uint64_t *words, size_t count);
    /* The cells of some rows that are set in any plane. */
    uint64_t (*count_occupied)(const uint64_t *const *rows, size_t count, const row_part *part);
} kernel;

/* The kernels that this machine can run, best first, then NULL. */
const kernel *kernel_at(int rank);

/* The one named, if there is such a kernel and it can run here; otherwise the best. */
const kernel *kernel_choose(const char *name);

#endif
