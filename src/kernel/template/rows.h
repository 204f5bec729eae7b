/* Stepping the rows of a dense board; kernel.h describes their layout. */

INLINE void seal(const row_layout *layout, vec *row) {
    const vec first = row[1];
    vec *beyond_last = &row[layout->last_word + 2];
    const uint64_t last_bit = (uint64_t)1 << layout->last_bit;
    const uint64_t wrapped = layout->wraps;
    row[0] = row[layout->words] << 1 | (row[layout->last_word + 1] >> layout->last_bit & wrapped);
    row[layout->words + 1] = first >> 1;
    *beyond_last = (*beyond_last & ~last_bit) | (first & wrapped) << layout->last_bit;
}

static void seal_row(const row_layout *layout, uint64_t *row) {
    seal(layout, (vec *)row);
}

/* One column of a group of rows: its cells, and the sum of each with those above and below. */
typedef struct {
    vec cells[ROWS_AT_ONCE];
    line_sum sums[ROWS_AT_ONCE];
} column;

INLINE column read_column(vec *const rows[], int count, ptrdiff_t word) {
    column read;
    UNROLL for (int r = 0; r < count; r++) {
        const vec above = rows[r][word];
        const vec below = rows[r + 2][word];
        read.cells[r] = rows[r + 1][word];
        read.sums[r] = r % 2 == 0 ? add_three(read.cells[r], below, above)
                                  : add_three(above, read.cells[r], below);
    }
    return read;
}

/* Each sum is used three times while it is in a register, and `count` rows take count + 2 loads. */
INLINE void step_life_rows(const row_layout *layout, uint64_t *const *words, int count) {
    enum { COLUMNS_AT_ONCE = 6 }; /* after which the sums are back in the same registers */
    vec *rows[ROWS_AT_ONCE + 2];
    UNROLL for (int r = 0; r < count + 2; r++) {
        rows[r] = (vec *)words[r];
    }
    const ptrdiff_t last = layout->words;
    column before = read_column(rows, count, 0);
    column at = read_column(rows, count, 1);
    for (ptrdiff_t word = 1; word <= last;) {
        UNROLL for (int i = 0; i < COLUMNS_AT_ONCE; i++) {
            if (word > last) {
                break;
            }
            const column after = read_column(rows, count, word + 1);
            UNROLL for (int r = 0; r < count; r++) {
                const live_total total = add_lines_at(i, before.sums[r], at.sums[r], after.sums[r]);
                rows[r][word] = life_rule(total, at.cells[r]);
            }
            before = at;
            at = after;
            word++;
        }
    }
    UNROLL for (int r = 0; r < count; r++) {
        seal(layout, rows[r]);
    }
}

/* Fills in the neighbourhoods of the batch that begins at vector `word` of the middle row. */
INLINE void fill_from_planes(const circuit *gates, workspace *work, uint64_t *const rows[3],
                             int word, size_t stride) {
    vec found[3][CIRCUIT_BATCH + 2];
    const strip cells = {{found[0] + 1, found[1] + 1, found[2] + 1}};
    for (int r = 0; r < 3; r++) {
        find_live(gates, (const vec *)rows[r] + word - 1, stride, CIRCUIT_BATCH + 2, found[r]);
    }
    fill_neighbourhood(gates, work, cells, true);
    if (gates->family == RULE_HISTORY) {
        for (int r = 0; r < 3; r++) {
            find_walls((const vec *)rows[r] + word - 1, stride, CIRCUIT_BATCH + 2, found[r]);
        }
        fill_near_wall(work, cells);
    }
}

static void step_circuit_row(const circuit *gates, const row_layout *layout,
                             uint64_t *const rows[3], vec *out, workspace *work) {
    const size_t stride = layout->plane_words / LANES;
    for (int word = 1; word <= layout->words; word += CIRCUIT_BATCH) {
        const strip cells = {{(vec *)rows[0] + word, (vec *)rows[1] + word, (vec *)rows[2] + word}};
        if (gates->planes == 1) {
            fill_neighbourhood(gates, work, cells, true);
            run_gates(gates, work, out + word);
        } else {
            fill_from_planes(gates, work, rows, word, stride);
            run_on_planes(gates, work, cells.line[1], out + word, stride);
        }
    }
    for (int p = 0; p < gates->planes; p++) {
        seal(layout, out + (size_t)p * stride);
    }
}

/* A batch cannot be written in place, as the next still needs its last vector. */
__attribute__((noinline)) static void step_circuit_rows(const circuit *gates,
                                                        const row_layout *layout, uint64_t **rows,
                                                        int count, uint64_t **spare) {
    workspace work;
    for (int r = 0; r < count; r++) {
        uint64_t *out = *spare;
        step_circuit_row(gates, layout, rows + r, (vec *)out, &work);
        *spare = rows[r];
        rows[r] = out;
    }
}

static void step_rows(const circuit *gates, const row_layout *layout, uint64_t **rows, int count,
                      uint64_t **spare) {
    if (!gates->is_life) {
        step_circuit_rows(gates, layout, rows, count, spare);
        return;
    }
    const row_layout shape = *layout; /* a copy that stores to the rows cannot alias */
    int r = 0;
    for (; r + ROWS_AT_ONCE <= count; r += ROWS_AT_ONCE) {
        step_life_rows(&shape, rows + r, ROWS_AT_ONCE);
    }
    for (; r < count; r++) {
        step_life_rows(&shape, rows + r, 1);
    }
}
