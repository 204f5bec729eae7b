/* Stepping the rows of a dense board; kernel.h describes their layout. */

enum { COLUMNS_AT_ONCE = 4 };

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

/* What is kept of a row as it is stepped from west to east. A sum is that of a cell with those
 * above and below. */
typedef struct {
    line_sum before, at;
    vec centre;
} cursor;

/* Reads the next column of a group of rows, and steps the column before it unless `place`, which is
 * as for apply_rule(), is negative. */
INLINE void slide(const formula *by, vec *const rows[], int count, ptrdiff_t word, cursor *cursors,
                  int place) {
    vec cells[ROWS_AT_ONCE + 2];
    UNROLL for (int r = 0; r < count + 2; r++) {
        cells[r] = rows[r][word];
    }
    UNROLL for (int r = 0; r < count; r++) {
        cursor *row = &cursors[r];
        const line_sum after = add_three(cells[r], cells[r + 1], cells[r + 2]);
        if (place >= 0) {
            /* Life is short of registers, and the formula of loads. */
            const vec centre = by == NULL ? rows[r + 1][word - 1] : row->centre;
            rows[r][word - 1] = apply_rule(by, row->before, row->at, after, centre, place);
        }
        *row = (cursor){row->at, after, cells[r + 1]};
    }
}

/* Each sum is used three times while it is in a register, and `count` rows share their loads. */
INLINE void step_counting_group(const formula *by, const row_layout *layout, uint64_t *const *words,
                                int count) {
    vec *rows[ROWS_AT_ONCE + 2];
    UNROLL for (int r = 0; r < count + 2; r++) {
        rows[r] = (vec *)words[r];
    }
    cursor cursors[ROWS_AT_ONCE] = {0};
    slide(by, rows, count, 0, cursors, -2);
    slide(by, rows, count, 1, cursors, -1);
    const ptrdiff_t end = layout->words + 2;
    ptrdiff_t word = 2;
    for (; word + COLUMNS_AT_ONCE <= end; word += COLUMNS_AT_ONCE) {
        UNROLL for (int i = 0; i < COLUMNS_AT_ONCE; i++) {
            slide(by, rows, count, word + i, cursors, i);
        }
    }
    for (; word < end; word++) {
        slide(by, rows, count, word, cursors, 0);
    }
    UNROLL for (int r = 0; r < count; r++) {
        seal(layout, rows[r]);
    }
}

INLINE void step_circuit_row(const circuit *gates, const row_layout *layout,
                             uint64_t *const rows[3], vec *out, workspace *work) {
    const size_t stride = layout->plane_words / LANES;
    for (int word = 1; word <= layout->words; word += CIRCUIT_BATCH) {
        const strip cells = {{(vec *)rows[0] + word, (vec *)rows[1] + word, (vec *)rows[2] + word}};
        if (gates->clauses != NULL) {
            run_clauses(gates, work, cells, out + word, stride);
            continue;
        }
        vec room[3][SPAN];
        strip live;
        UNROLL for (int r = 0; r < 3; r++) {
            live.line[r] = find_live(gates, cells.line[r] - 1, stride, SPAN, room[r]) + 1;
        }
        fill_neighbourhood(gates, work, live, true);
        if (gates->wall.set != 0) {
            fill_near_wall(gates, work, cells, stride, true);
        }
        run_circuit(gates, work, cells.line[1], out + word, stride);
    }
    for (int p = 0; p < gates->planes; p++) {
        seal(layout, out + (size_t)p * stride);
    }
}

/* With two states, the machine code can read a whole row where it lies. */
INLINE void step_native_row(const circuit *gates, const row_layout *layout, uint64_t *const rows[3],
                            vec *out, workspace *work) {
    vec *const planes[] = {out + 1};
    const strip cells = {{(vec *)rows[0] + 1, (vec *)rows[1] + 1, (vec *)rows[2] + 1}};
    fill_neighbourhood(gates, work, cells, true);
    gates->native(work->source, planes, work->slot[SLOT_FIRST_FREE], 0,
                  (size_t)layout->words * sizeof(vec));
    seal(layout, out);
}

/* A batch cannot be written in place, as the next still needs its last vector. */
__attribute__((noinline)) static void step_circuit_rows(const circuit *gates,
                                                        const row_layout *layout, uint64_t **rows,
                                                        int count, uint64_t **spare) {
    workspace work;
    open_workspace(gates, &work);
    for (int r = 0; r < count; r++) {
        uint64_t *out = *spare;
        if (gates->planes == 1 && gates->native_lanes == LANES) {
            step_native_row(gates, layout, rows + r, (vec *)out, &work);
        } else {
            step_circuit_row(gates, layout, rows + r, (vec *)out, &work);
        }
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

static void step_rows(const compiled_rule *compiled, const row_layout *restrict layout,
                      uint64_t **rows, int count, uint64_t **spare, bool odd) {
    const circuit *gates = &compiled->phase[odd];
    if (compiled->lookup != NULL) {
        for (int r = 0; r < count; r++) {
            look_up_row(compiled, layout, rows + r);
            for (size_t p = 0; p < (size_t)compiled->planes; p++) {
                seal_row(layout, rows[r] + p * layout->plane_words);
            }
        }
    } else if (gates->is_life) {
        step_counting_rows(NULL, layout, rows, count, ROWS_AT_ONCE);
    } else if (gates->is_formula) {
        vec choices[4];
        const formula by = open_formula(gates, choices);
        step_counting_rows(&by, layout, rows, count, 1);
    } else {
        step_circuit_rows(gates, layout, rows, count, spare);
    }
}
