/* Stepping a block that is cut from any place in a bitmap, for soups. Most of their windows are
 * low, so they are run on as few rows as the dealing allows. */

#define WINDOW_COLUMNS ((((uint64_t)1 << WINDOW_SIDE) - 1) << WINDOW_MARGIN)

/* A block's row is the end of one word and the start of another. If it is one whole word, that
 * serves as both. */
typedef struct {
    size_t to_right; /* words from the one to the other */
    int left_shift, right_shift;
} straddle;

INLINE straddle straddle_at(size_t pitch, int shift) {
    return (straddle){shift != 0 ? pitch : 0, shift, -shift & 63};
}

INLINE void cut_window(const uint64_t *from, straddle at, int depth, vec *rows) {
    UNROLL for (int i = 0; i < depth; i++) {
        const uint64_t *left = from + (ptrdiff_t)i * LANES;
        rows[i] = load_words(left) >> at.left_shift | load_words(left + at.to_right)
                                                          << at.right_shift;
    }
}

/* All three point at the window's top row. */
INLINE window_change keep_window(const uint64_t *before, const uint64_t *after, int height,
                                 uint64_t *to, straddle at) {
    const uint64_t left_kept = ~(WINDOW_COLUMNS << at.left_shift);
    const uint64_t right_kept = ~(WINDOW_COLUMNS >> at.right_shift);
    vec columns = {0}, rows = {0};
    UNROLL for (int row = 0; row < height; row += LANES) {
        uint64_t *left = to + row, *right = left + at.to_right;
        const vec cells = load_words(after + row) & WINDOW_COLUMNS;
        const vec changed = cells ^ (load_words(before + row) & WINDOW_COLUMNS);
        const vec left_rest = load_words(left) & left_kept;
        const vec right_rest = load_words(right) & right_kept;
        store_words(left, left_rest | cells << at.left_shift);
        store_words(right, right_rest | cells >> at.right_shift);
        columns |= changed;
        rows |= -changed >> 63 << (row + WINDOW_MARGIN);
    }
    return (window_change){or_lanes(columns), or_lanes(rows << load_words(LANE_NUMBERS))};
}

/* Steps a dealt block and moves it up a row. A generation then starts on the vectors that the last
 * one finished first, so that the two overlap in the processor. */
INLINE void step_and_rise(const formula *by, vec *block, int depth) {
    const line_sum tops[2] = {add_along_row(block[0]), add_along_row(block[1])};
    const vec last_centre = rotate_up(block[0]);
    line_sum above = tops[0], at = tops[1];
    UNROLL for (int i = 0; i < depth; i++) {
        const line_sum below =
            i + 2 < depth ? add_along_row(block[i + 2]) : rotated(tops[i + 2 - depth], true);
        block[i] = apply_rule(by, above, at, below, i + 1 < depth ? block[i + 1] : last_centre, i);
        above = at;
        at = below;
    }
}

/* `by` is as for apply_rule(). */
INLINE window_change step_counting_window(const formula *by, const uint64_t *from, uint64_t *to,
                                          straddle at, int depth) {
    vec before[DEPTH], block[DEPTH], after[DEPTH];
    cut_window(from, at, depth, before);
    deal(before, block, depth, false);
    for (int generation = 0; generation < WINDOW_MARGIN; generation++) {
        step_and_rise(by, block, depth);
    }
    deal(block, after, depth, true);
    return keep_window((const uint64_t *)before + WINDOW_MARGIN, (const uint64_t *)after,
                       depth * LANES - 2 * WINDOW_MARGIN, to + WINDOW_MARGIN, at);
}

__attribute__((noinline)) static window_change step_any_window(const compiled_rule *compiled,
                                                               const uint64_t *from, uint64_t *to,
                                                               straddle at, int generations) {
    vec before[DEPTH], after[DEPTH];
    cut_window(from, at, DEPTH, before);
    memcpy(after, before, sizeof after);
    if (is_life(compiled)) {
        advance_by_life(after, DEPTH, generations);
    } else {
        advance_by_any(compiled, after, generations, false, false);
    }
    return keep_window((const uint64_t *)before + WINDOW_MARGIN,
                       (const uint64_t *)after + WINDOW_MARGIN, WINDOW_SIDE, to + WINDOW_MARGIN,
                       at);
}

INLINE bool window_fits(int height, int depth) {
    return depth % LANES == 0 && height + 2 * WINDOW_MARGIN <= depth * LANES;
}

INLINE window_change step_low_window(const formula *by, const uint64_t *from, uint64_t *to,
                                     straddle at, int height) {
    if (window_fits(height, DEPTH / 2)) {
        return step_counting_window(by, from, to, at, DEPTH / 2);
    }
    if (window_fits(height, DEPTH * 3 / 4)) {
        return step_counting_window(by, from, to, at, DEPTH * 3 / 4);
    }
    return step_counting_window(by, from, to, at, DEPTH);
}

__attribute__((noinline)) static window_change step_formula_window(const circuit *gates,
                                                                   const uint64_t *from,
                                                                   uint64_t *to, straddle at,
                                                                   int height) {
    vec choices[4];
    const formula by = open_formula(gates, choices);
    return step_low_window(&by, from, to, at, height);
}

/* A circuit runs on whole batches, so it has only this one lower height. */
__attribute__((noinline)) static window_change
step_half_window(const circuit *gates, const uint64_t *from, uint64_t *to, straddle at) {
    enum { HALF = DEPTH / 2 };
    vec before[DEPTH], after[DEPTH], blocks[2][PADDED], west[PADDED], east[PADDED];
    workspace work;
    open_workspace(gates, &work);
    cut_window(from, at, HALF, before);
    deal(before, blocks[0] + 1, HALF, false);
    for (int generation = 0; generation < WINDOW_MARGIN; generation++) {
        vec *now = blocks[generation % 2], *next = blocks[(generation + 1) % 2];
        now[0] = rotate_down(now[HALF]);
        now[HALF + 1] = rotate_up(now[1]);
        UNROLL for (int i = 0; i < HALF + 2; i++) {
            west[i] = now[i] << 1;
            east[i] = now[i] >> 1;
        }
        for (int first = 1; first <= HALF; first += CIRCUIT_BATCH) {
            fill_neighbourhood(gates, &work, (strip){{west + first, now + first, east + first}},
                               false);
            run_circuit(gates, &work, now + first, next + first, PADDED);
        }
    }
    deal(blocks[WINDOW_MARGIN % 2] + 1, after, HALF, true);
    return keep_window((const uint64_t *)before + WINDOW_MARGIN,
                       (const uint64_t *)after + WINDOW_MARGIN, HALF * LANES - 2 * WINDOW_MARGIN,
                       to + WINDOW_MARGIN, at);
}

static window_change step_window(const compiled_rule *compiled, const uint64_t *from, uint64_t *to,
                                 size_t pitch, int shift, int height, int generations) {
    const straddle at = straddle_at(pitch, shift);
    const circuit *gates = &compiled->phase[0];
    if (generations != WINDOW_MARGIN || compiled->alternates) {
        return step_any_window(compiled, from, to, at, generations);
    }
    if (gates->is_life) {
        return step_low_window(NULL, from, to, at, height);
    }
    if (gates->is_formula) {
        return step_formula_window(gates, from, to, at, height);
    }
    return DEPTH / 2 % CIRCUIT_BATCH == 0 && window_fits(height, DEPTH / 2)
               ? step_half_window(gates, from, to, at)
               : step_any_window(compiled, from, to, at, generations);
}
