/* Stepping a block that is cut from any place in a bitmap, for soups. Most of their windows are
 * low, so Life runs on as few rows as the dealing allows. */

#define WINDOW_COLUMNS ((((uint64_t)1 << WINDOW_SIDE) - 1) << WINDOW_MARGIN)

INLINE void cut_window(const uint64_t *from, size_t pitch, int shift, int depth, vec *rows) {
    UNROLL for (int i = 0; i < depth; i++) {
        const uint64_t *left = from + i * LANES;
        rows[i] = load_words(left) >> shift | load_words(left + pitch) << 1 << (63 - shift);
    }
}

INLINE window_change keep_window(const vec *before, const vec *after, int depth, uint64_t *to,
                                 size_t pitch, int shift) {
    const uint64_t left_kept = ~(WINDOW_COLUMNS << shift);
    const uint64_t right_kept = ~(WINDOW_COLUMNS >> 1 >> (63 - shift));
    vec columns = {0}, rows = {0};
    UNROLL for (int row = WINDOW_MARGIN; row < depth * LANES - WINDOW_MARGIN; row += LANES) {
        uint64_t *left = to + row, *right = left + pitch;
        const vec cells = load_words((const uint64_t *)after + row) & WINDOW_COLUMNS;
        const vec changed = cells ^ (load_words((const uint64_t *)before + row) & WINDOW_COLUMNS);
        store_words(left, (load_words(left) & left_kept) | cells << shift);
        store_words(right, (load_words(right) & right_kept) | cells >> 1 >> (63 - shift));
        columns |= changed;
        rows |= -changed >> 63 << row;
    }
    return (window_change){or_lanes(columns), or_lanes(rows << load_words(LANE_NUMBERS))};
}

/* `law` is NULL for Life. */
INLINE window_change step_rows_of_window(const compiled_rule *law, const uint64_t *from,
                                         uint64_t *to, size_t pitch, int shift, int depth,
                                         int generations) {
    vec before[DEPTH], rows[DEPTH];
    cut_window(from, pitch, shift, depth, before);
    UNROLL for (int i = 0; i < depth; i++) {
        rows[i] = before[i];
    }
    if (law == NULL) {
        advance_by_life(rows, depth, generations);
    } else {
        advance_by_any(law, rows, generations, false, false);
    }
    return keep_window(before, rows, depth, to, pitch, shift);
}

INLINE bool window_fits(int height, int depth) {
    return depth % LANES == 0 && height + 2 * WINDOW_MARGIN <= depth * LANES;
}

static window_change step_window(const compiled_rule *law, const uint64_t *from, uint64_t *to,
                                 size_t pitch, int shift, int height, int generations) {
    if (!is_life(law)) {
        return step_rows_of_window(law, from, to, pitch, shift, DEPTH, generations);
    }
    if (window_fits(height, DEPTH / 2)) {
        return step_rows_of_window(NULL, from, to, pitch, shift, DEPTH / 2, generations);
    }
    if (window_fits(height, DEPTH * 3 / 4)) {
        return step_rows_of_window(NULL, from, to, pitch, shift, DEPTH * 3 / 4, generations);
    }
    return step_rows_of_window(NULL, from, to, pitch, shift, DEPTH, generations);
}
