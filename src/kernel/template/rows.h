/* Stepping the rows of a dense board; kernel.h describes their layout. */

INLINE void seal(const row_layout *layout, vec *row) {
    const vec last_column = load_words(layout->last_column);
    const vec wrapping = load_words(layout->wrapping);
    const vec first = row[1], last = row[layout->words];
    const vec not_last_lane = ~last_column >> layout->last_bit;
    const vec eastward =
        (last >> 63 & not_last_lane) | (row[layout->last_word + 1] & wrapping) >> layout->last_bit;
    const vec westward = pick_lanes(first, load_words(layout->east));
    row[0] = last << 1 | pick_lanes(eastward, load_words(layout->west));
    row[layout->words + 1] = first >> 1 | westward << 63;
    vec *beyond_last = &row[layout->last_word + 2];
    *beyond_last = (*beyond_last & ~last_column) | (westward << layout->last_bit & wrapping);
}

static void seal_row(const row_layout *layout, uint64_t *row) {
    seal(layout, (vec *)row);
}

/* For one column of a group of rows, the sum of each cell with those above and below. */
typedef struct {
    line_sum sums[ROWS_AT_ONCE];
} column;

INLINE column add_column(vec *const rows[], int count, ptrdiff_t word) {
    column added;
    UNROLL for (int r = 0; r < count; r++) {
        added.sums[r] = add_three(rows[r][word], rows[r + 1][word], rows[r + 2][word]);
    }
    return added;
}

/* Each sum is used three times while it is in a register, and `count` rows share their loads. */
INLINE void step_counting_group(const formula *by, const row_layout *layout, uint64_t *const *words,
                                int count) {
    enum { COLUMNS_AT_ONCE = 6 }; /* after which the sums are back in the same registers */
    vec *rows[ROWS_AT_ONCE + 2];
    UNROLL for (int r = 0; r < count + 2; r++) {
        rows[r] = (vec *)words[r];
    }
    const ptrdiff_t last = layout->words;
    column before = add_column(rows, count, 0);
    column at = add_column(rows, count, 1);
    for (ptrdiff_t word = 1; word <= last;) {
        UNROLL for (int i = 0; i < COLUMNS_AT_ONCE; i++) {
            if (word > last) {
                break;
            }
            const column after = add_column(rows, count, word + 1);
            UNROLL for (int r = 0; r < count; r++) {
                rows[r][word] =
                    apply_rule(by, before.sums[r], at.sums[r], after.sums[r], rows[r + 1][word]);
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

INLINE void step_circuit_row(const circuit *gates, const row_layout *layout,
                             uint64_t *const rows[3], vec *out, workspace *work) {
    enum { SPAN = CIRCUIT_BATCH + 2 };
    const size_t stride = layout->plane_words / LANES;
    for (int word = 1; word <= layout->words; word += CIRCUIT_BATCH) {
        const strip cells = {{(vec *)rows[0] + word, (vec *)rows[1] + word, (vec *)rows[2] + word}};
        vec room[3][SPAN];
        strip live;
        UNROLL for (int r = 0; r < 3; r++) {
            live.line[r] = find_live(gates, cells.line[r] - 1, stride, SPAN, room[r]) + 1;
        }
        fill_neighbourhood(gates, work, live, true);
        if (gates->family == RULE_HISTORY) {
            fill_near_wall(work, cells, stride, true);
        }
        run_circuit(gates, work, cells.line[1], out + word, stride);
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
    open_workspace(gates, &work);
    for (int r = 0; r < count; r++) {
        uint64_t *out = *spare;
        step_circuit_row(gates, layout, rows + r, (vec *)out, &work);
        *spare = rows[r];
        rows[r] = out;
    }
}

INLINE void step_counting_rows(const formula *by, const row_layout *layout, uint64_t *const *rows,
                               int count, int at_once) {
    int r = 0;
    for (; r + at_once <= count; r += at_once) {
        step_counting_group(by, layout, rows + r, at_once);
    }
    for (; at_once > 1 && r < count; r++) {
        step_counting_group(by, layout, rows + r, 1);
    }
}

static void step_rows(const circuit *gates, const row_layout *restrict layout, uint64_t **rows,
                      int count, uint64_t **spare) {
    if (gates->is_life) {
        step_counting_rows(NULL, layout, rows, count, ROWS_AT_ONCE);
    } else if (gates->gate_count == 0) {
        vec choices[4];
        const formula by = open_formula(gates, choices);
        step_counting_rows(&by, layout, rows, count, 1);
    } else {
        step_circuit_rows(gates, layout, rows, count, spare);
    }
}
