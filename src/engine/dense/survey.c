/* Counts, bounds and hashes the cells where they lie. The borders, the ghosts and whatever
 * overhangs the board hold stray bits, which are masked off. */
#include <string.h>

#include "engine/dense/board.h"

static bool is_on_grid(const board *self, int64_t y) {
    return y >= self->margin && y < self->height - self->margin;
}

/* Puts in `out` the grid's cells of row r that are set in any of some planes. */
static void read_row(const board *self, int64_t r, int first_plane, int planes, uint64_t *out) {
    const size_t words = self->layout.plane_words;
    const uint64_t *plane = *board_row(self, r) + (size_t)first_plane * words;
    const uint64_t *inside = self->inside;
    for (size_t at = 0; at < words; at++) {
        out[at] = plane[at] & inside[at];
    }
    for (int p = 1; p < planes; p++) {
        plane += words;
        for (size_t at = 0; at < words; at++) {
            out[at] |= plane[at] & inside[at];
        }
    }
    for (int band = 0; band < self->bands; band++) {
        if (!is_on_grid(self, band * self->row_count + r)) {
            board_clear_line(self, band, out, words);
        }
    }
}

/* The least and the greatest of some numbers. */
typedef struct {
    int64_t low, high;
} extent;

static void include(extent *range, int64_t value) {
    range->low = value < range->low ? value : range->low;
    range->high = value > range->high ? value : range->high;
}

/* Notes which lines of row r are occupied, and adds its cells to `columns`. */
static void project_row(const board *self, int64_t r, const uint64_t *cells, uint64_t *columns,
                        extent *lines) {
    const size_t lanes = (size_t)self->kernel->lanes, words = self->layout.plane_words;
    for (size_t lane = 0; lane < lanes; lane++) {
        uint64_t any = 0;
        for (size_t at = lane; at < words; at += lanes) {
            any |= cells[at];
            columns[at] |= cells[at];
        }
        if (any != 0) {
            include(lines, (int)lane / self->lanes_across * self->row_count + r);
        }
    }
}

static extent find_columns(const board *self, const uint64_t *columns) {
    const int64_t words = self->layout.words;
    extent found = {INT64_MAX, -1};
    for (int64_t word = 0; word < words; word++) {
        for (int lane = 0; lane < self->kernel->lanes; lane++) {
            const uint64_t strips = columns[(1 + word) * self->kernel->lanes + lane];
            const int first = 64 * (lane % self->lanes_across);
            if (strips != 0) {
                include(&found, (first + __builtin_ctzll(strips)) * words + word);
                include(&found, (first + 63 - __builtin_clzll(strips)) * words + word);
            }
        }
    }
    return found;
}

static uint64_t count_copied_rows(const board *self, int64_t first, int64_t end) {
    uint64_t population = 0;
    for (int64_t r = first; r < end; r++) {
        read_row(self, r, 0, self->planes, self->scratch[0]);
        population += self->kernel->count_bits(self->scratch[0], self->layout.plane_words);
    }
    return population;
}

/* Most rows have all their lines on the grid, and are counted where they lie. */
static uint64_t count_slab(const board *self, const slab *part) {
    const int64_t end = part->first + part->count;
    const int64_t last_band_end = self->height - self->margin - (self->bands - 1) * self->row_count;
    const int64_t whole_first = part->first > self->margin ? part->first : self->margin;
    const int64_t whole_end = end < last_band_end ? end : last_band_end;
    if (whole_first >= whole_end) {
        return count_copied_rows(self, part->first, end);
    }
    const size_t border = (size_t)self->kernel->lanes;
    const row_part cells = {.first = border,
                            .words = border * (size_t)self->layout.words,
                            .mask = self->inside + border,
                            .planes = self->planes,
                            .pitch = self->layout.plane_words};
    const uint64_t *const *rows = (const uint64_t *const *)board_row(self, whole_first);
    return count_copied_rows(self, part->first, whole_first) +
           self->kernel->count_occupied(rows, (size_t)(whole_end - whole_first), &cells) +
           count_copied_rows(self, whole_end, end);
}

/* The board must not be empty. */
static life_rect find_bounds(const board *self) {
    uint64_t *cells = self->scratch[0], *columns = self->scratch[1];
    memset(columns, 0, self->layout.plane_words * sizeof *columns);
    extent y = {INT64_MAX, -1};
    for (int64_t r = 0; r < self->row_count; r++) {
        read_row(self, r, 0, self->planes, cells);
        project_row(self, r, cells, columns, &y);
    }
    const extent x = find_columns(self, columns);
    return (life_rect){self->setup->left - self->margin + x.low,
                       self->setup->top - self->margin + y.low, x.high - x.low + 1,
                       y.high - y.low + 1};
}

cell_count board_count(const board *self, bool wants_bounds) {
    cell_count found = {0};
    for (int i = 0; i < self->slab_count; i++) {
        found.population += count_slab(self, &self->slabs[i]);
    }
    if (wants_bounds && found.population > 0) {
        found.bounds = find_bounds(self);
    }
    return found;
}

/* A sum of separately mixed words, so that none waits for the one before. */
uint64_t board_fingerprint(const board *self) {
    const size_t lanes = (size_t)self->kernel->lanes;
    const size_t end = lanes * (size_t)(1 + self->layout.words);
    uint64_t *cells = self->scratch[0];
    uint64_t hash = 0, salt = 0;
    for (int64_t r = 0; r < self->row_count; r++) {
        for (int plane = 0; plane < self->planes; plane++) {
            read_row(self, r, plane, 1, cells);
            for (size_t at = lanes; at < end; at++) {
                salt += 0x9E3779B97F4A7C15;
                uint64_t mixed = cells[at] ^ salt;
                mixed = (mixed ^ mixed >> 32) * 0xBF58476D1CE4E5B9;
                mixed = (mixed ^ mixed >> 29) * 0x94D049BB133111EB;
                hash += mixed ^ mixed >> 32;
            }
        }
    }
    return hash;
}
