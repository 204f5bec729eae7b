#include "engine/tiles/block.h"

#include <string.h>

#include "engine/tiles/tile_set.h"
#include "rule/fold.h"

static uint64_t low_bits(int64_t count) {
    return count > 0 ? UINT64_MAX >> (BLOCK_SIDE - count) : 0;
}

/* Marks a part of the block that lies at `whole`. */
static void mark_area(life_rect whole, life_rect part, uint64_t rows[BLOCK_SIDE]) {
    memset(rows, 0, BLOCK_SIDE * sizeof *rows);
    for (int64_t row = 0; row < part.height; row++) {
        rows[part.y - whole.y + row] = low_bits(part.width) << (part.x - whole.x);
    }
}

/* ---- Across a joined edge ---- */

typedef struct {
    tile_block *block;
    life_rect whole; /* where the block lies */
} image_job;

/* Adds the rows of a piece's source to `out`, from its column `left`. */
static void add_turned(const folded_piece *piece, const uint64_t *rows, int left, uint64_t *out) {
    const orientation turn = piece->turn;
    for (int row = 0; row < piece->source.height; row++) {
        uint64_t bits = rows[row] & low_bits(piece->source.width);
        if (!turn.swap_axes && !turn.mirror_x) {
            out[turn.mirror_y ? piece->area.height - 1 - row : row] |= bits << left;
            continue;
        }
        for (; bits != 0; bits &= bits - 1) {
            const int column = __builtin_ctzll(bits);
            const int x = turn.swap_axes ? row : column, y = turn.swap_axes ? column : row;
            out[turn.mirror_y ? piece->area.height - 1 - y : y] |=
                (uint64_t)1 << (left + (turn.mirror_x ? piece->area.width - 1 - x : x));
        }
    }
}

static void add_image(void *user, const folded_piece *piece) {
    const image_job *job = user;
    const field *cells = job->block->cells;
    if (grid_contains(&cells->surface, piece->area.x, piece->area.y)) {
        return;
    }
    for (int plane = 0; plane < tile_planes(cells->compiled); plane++) {
        uint64_t rows[BLOCK_SIDE];
        field_read(cells, cells->left + piece->source.x, cells->top + piece->source.y, plane, rows,
                   (int)piece->source.height);
        add_turned(piece, rows, (int)(piece->area.x - job->whole.x),
                   job->block->planes + (size_t)plane * BLOCK_SIDE +
                       (piece->area.y - job->whole.y));
    }
}

/* ---- Blocks ---- */

/* Whether any cell is within TILE_MARGIN of an edge. */
static bool could_leave_grid(const tile_block *block, life_rect whole) {
    const field *cells = block->cells;
    const life_rect wider = {whole.x - TILE_MARGIN, whole.y - TILE_MARGIN,
                             whole.width + 2 * TILE_MARGIN, whole.height + 2 * TILE_MARGIN};
    const life_rect part = grid_clip(&cells->surface, wider);
    if (part.width <= 2 * TILE_MARGIN || part.height <= 2 * TILE_MARGIN) {
        return true;
    }
    uint64_t safe[BLOCK_SIDE], strays = 0;
    mark_area(whole,
              (life_rect){part.x + TILE_MARGIN, part.y + TILE_MARGIN, part.width - 2 * TILE_MARGIN,
                          part.height - 2 * TILE_MARGIN},
              safe);
    for (int word = 0; word < cells->compiled->planes * BLOCK_SIDE; word++) {
        strays |= block->planes[word] & ~safe[word % BLOCK_SIDE];
    }
    return strays != 0;
}

void block_read(const field *cells, const tile *place, tile_block *out) {
    const uint64_t *around[TILES_AROUND];
    find_cells_around(place, around);
    cells->context->kernel->gather_tile_block(cells->compiled, around, out->planes);
    const life_rect whole = area_on_grid(cells, place, TILE_MARGIN);
    mark_area(whole, grid_clip(&cells->surface, area_on_grid(cells, place, 0)), out->own);
    out->cells = cells;
    out->age = 0;
    const bool edges_are_dead = cells->surface.shape == GRID_PLANE;
    out->at_dead_edge = place->at_edge && edges_are_dead && could_leave_grid(out, whole);
    if (out->at_dead_edge) {
        mark_area(whole, grid_clip(&cells->surface, whole), out->on_grid);
    } else if (place->at_edge && !edges_are_dead) {
        grid_fold(&cells->surface, reach_on_grid(cells, place), add_image,
                  &(image_job){out, whole});
    }
}

void block_step(tile_block *block, int generations, bool odd) {
    const compiled_rule *compiled = block->cells->compiled;
    const kernel *bits = block->cells->context->kernel;
    if (!block->at_dead_edge) {
        block->age += generations;
        bits->step_tile_block(compiled, block->planes, generations, odd, block->age);
        return;
    }
    for (int done = 0; done < generations; done++) {
        bits->step_tile_block(compiled, block->planes, 1, odd != (done % 2 == 1), ++block->age);
        for (int first = 0; first < compiled->planes * BLOCK_SIDE; first += BLOCK_SIDE) {
            for (int row = 0; row < BLOCK_SIDE; row++) {
                block->planes[first + row] &= block->on_grid[row];
            }
        }
    }
}

void block_write_tile(const tile_block *block, uint64_t *restrict out) {
    for (int plane = 0; plane < tile_planes(block->cells->compiled); plane++) {
        for (int row = TILE_MARGIN; row < TILE_MARGIN + TILE_SIDE; row++) {
            *out++ = block->planes[plane * BLOCK_SIDE + row] & block->own[row];
        }
    }
}

uint64_t block_population(const tile_block *block) {
    const field *cells = block->cells;
    const uint64_t *const words = block->planes;
    const row_part tile_rows = {.first = TILE_MARGIN,
                                .words = TILE_SIDE,
                                .mask = block->own + TILE_MARGIN,
                                .planes = cells->compiled->planes,
                                .pitch = BLOCK_SIDE};
    return cells->context->kernel->count_occupied(&words, 1, &tile_rows);
}

static bool all_zero(const uint64_t *words, int count) {
    return words[0] == 0 && memcmp(words, words + 1, (size_t)(count - 1) * sizeof *words) == 0;
}

bool has_empty_block(const field *cells, const tile *place) {
    if (!all_zero(place->cells, cells->compiled->planes * TILE_SIDE)) {
        return false;
    }
    tile_block block;
    block_read(cells, place, &block);
    return all_zero(block.planes, cells->compiled->planes * BLOCK_SIDE);
}
