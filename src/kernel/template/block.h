/* Stepping a 64x64 block, for tiles and for HashLife.
 *
 * The rows are dealt out so that vector i holds rows i, i + DEPTH, i + 2 * DEPTH and so on. The
 * rows above and below are then whole vectors, and only the first and the last need their lanes
 * rotated. With AVX-512 the block is eight registers, and never leaves them. */

/* Converts between rows in their natural order and dealt rows. `depth` is DEPTH, or a smaller
 * multiple of LANES for a block with fewer rows. */
INLINE void deal(const vec *from, vec *to, int depth, bool undo) {
    const int groups = depth / LANES;
    UNROLL for (int group = 0; group < groups; group++) {
        vec square[LANES];
        UNROLL for (int i = 0; i < LANES; i++) {
            square[i] = from[undo ? LANES * group + i : group + groups * i];
        }
        transpose(square);
        UNROLL for (int i = 0; i < LANES; i++) {
            to[undo ? group + groups * i : LANES * group + i] = square[i];
        }
    }
}

INLINE line_sum rotated(line_sum sum, bool up) {
    return up ? (line_sum){rotate_up(sum.ones), rotate_up(sum.twos), rotate_up(sum.uneven)}
              : (line_sum){rotate_down(sum.ones), rotate_down(sum.twos), rotate_down(sum.uneven)};
}

/* `next` may be `block` itself. */
INLINE void step_counting_block(const formula *by, const vec *block, vec *next, int depth) {
    const line_sum first = add_along_row(block[0]);
    const line_sum last = add_along_row(block[depth - 1]);
    line_sum above = rotated(last, false);
    line_sum at = first;
    vec centre = block[0];
    UNROLL for (int i = 0; i < depth; i++) {
        const vec cells_below = block[(i + 1) % depth];
        line_sum below = last;
        if (i + 2 < depth) {
            below = add_along_row(cells_below);
        } else if (i + 1 == depth) {
            below = rotated(first, true);
        }
        next[i] = apply_rule(by, above, at, below, centre, i);
        above = at;
        at = below;
        centre = cells_below;
    }
}

/* Whether a dealt block, `done` generations on, is as it was two generations before, wherever it is
 * not yet spoiled. If so, the same holds in every later generation. */
INLINE bool repeats(const vec *now, const vec *earlier, int done) {
    const uint64_t unspoiled = UINT64_MAX << 2 * done >> done;
    const vec unspoiled_rows = unspoiled >> load_words(LANE_NUMBERS) * DEPTH;
    vec changed = {0};
    UNROLL for (int i = 0; i < DEPTH; i++) {
        changed |= (now[i] ^ earlier[i]) & -(unspoiled_rows >> i & 1);
    }
    return (or_lanes(changed) & unspoiled) == 0;
}

/* For circuits, each plane has a spare vector at both ends, for the rows beyond them. */
enum { PADDED = DEPTH + 2 };

INLINE void pad(vec plane[PADDED]) {
    plane[0] = rotate_down(plane[DEPTH]);
    plane[DEPTH + 1] = rotate_up(plane[1]);
}

INLINE void step_circuit_block(const circuit *gates, vec *block, vec *next, workspace *work) {
    vec room[PADDED], west[PADDED], east[PADDED];
    for (int at = 0; at < gates->planes * PADDED; at += PADDED) {
        pad(block + at);
    }
    if (gates->clauses != NULL) {
        for (int first = 1; first <= DEPTH; first += CIRCUIT_BATCH) {
            run_clauses(gates, work, (strip){{NULL, block + first, NULL}}, next + first, PADDED);
        }
        return;
    }
    const vec *live = find_live(gates, block, PADDED, PADDED, room);
    if (!gates->counts) {
        UNROLL for (int i = 0; i < PADDED; i++) {
            west[i] = live[i] << 1;
            east[i] = live[i] >> 1;
        }
    }
    for (int first = 1; first <= DEPTH; first += CIRCUIT_BATCH) {
        fill_neighbourhood(gates, work, (strip){{west + first, live + first, east + first}}, false);
        if (gates->wall.set != 0) {
            fill_near_wall(gates, work, (strip){{NULL, block + first, NULL}}, PADDED, false);
        }
        run_circuit(gates, work, block + first, next + first, PADDED);
    }
}

/* With `may_settle`, only the unspoiled cells come out right, even if the edge is dead. */
__attribute__((noinline)) static void advance_by_any(const compiled_rule *compiled, vec *rows,
                                                     int generations, bool odd, bool may_settle) {
    vec blocks[3][CIRCUIT_MAX_PLANES * PADDED], choices[4];
    vec *now = blocks[0], *next = blocks[1], *previous = blocks[2];
    workspace work;
    for (ptrdiff_t p = 0; p < compiled->planes; p++) {
        deal(rows + p * DEPTH, now + p * PADDED + 1, DEPTH, false);
    }
    bool settled = false;
    for (int done = 1; done <= generations && !settled; done++) {
        const circuit *gates = &compiled->phase[(done + odd + 1) % 2];
        if (gates->is_formula) {
            const formula by = open_formula(gates, choices);
            step_counting_block(&by, now + 1, next + 1, DEPTH);
        } else {
            if (done == 1 || compiled->alternates) {
                open_workspace(gates, &work);
            }
            step_circuit_block(gates, now, next, &work);
        }
        settled = may_settle && done >= 2 && done < generations && (generations - done) % 2 == 0;
        for (int at = 1; settled && at < compiled->planes * PADDED; at += PADDED) {
            settled = repeats(next + at, previous + at, done);
        }
        vec *const unused = previous;
        previous = now;
        now = next;
        next = unused;
    }
    for (ptrdiff_t p = 0; p < compiled->planes; p++) {
        deal(now + p * PADDED + 1, rows + p * DEPTH, DEPTH, true);
    }
}

INLINE void advance_by_life(vec *rows, int depth, int generations) {
    vec block[DEPTH];
    deal(rows, block, depth, false);
    for (int generation = 0; generation < generations; generation++) {
        step_counting_block(NULL, block, block, depth);
    }
    deal(block, rows, depth, true);
}

INLINE bool is_life(const compiled_rule *compiled) {
    return compiled->phase[0].is_life && !compiled->alternates;
}

INLINE void step_life_block(uint64_t *words, int generations) {
    vec rows[DEPTH];
    UNROLL for (ptrdiff_t i = 0; i < DEPTH; i++) {
        rows[i] = load_words(words + i * LANES);
    }
    advance_by_life(rows, DEPTH, generations);
    UNROLL for (ptrdiff_t i = 0; i < DEPTH; i++) {
        store_words(words + i * LANES, rows[i]);
    }
}

static void step_block(const compiled_rule *compiled, uint64_t *words, int generations, bool odd) {
    if (is_life(compiled)) {
        step_life_block(words, generations);
        return;
    }
    vec rows[CIRCUIT_MAX_PLANES * DEPTH];
    const size_t size = (size_t)compiled->planes * DEPTH * sizeof *rows;
    memcpy(rows, words, size);
    if (compiled->lookup != NULL) {
        advance_block_by_lookup(compiled, rows, generations);
    } else {
        advance_by_any(compiled, rows, generations, odd, false);
    }
    memcpy(words, rows, size);
}

INLINE void gather_tiles(const uint64_t *const around[9], int plane, vec rows[DEPTH]) {
    UNROLL for (int i = 0; i < DEPTH; i++) {
        const int from_above = i * LANES + TILE_SIDE - TILE_MARGIN;
        const int west = from_above / TILE_SIDE * 3;
        const int row = plane * TILE_SIDE + from_above % TILE_SIDE;
        rows[i] = load_words(around[west] + row) >> TILE_SIDE | load_words(around[west + 1] + row) |
                  load_words(around[west + 2] + row) << TILE_SIDE;
    }
}

typedef struct {
    vec top, anywhere, bottom, bands;
} vector_change;

INLINE void keep_tile(const vec rows[DEPTH], const uint64_t *before, uint64_t *out,
                      vector_change *change) {
    vec in_band = {0};
    UNROLL for (int i = 0; i < TILE_SIDE / LANES; i++) {
        const int row = i * LANES;
        const vec cells = rows[MARGIN_VECTORS + i] & TILE_COLUMNS;
        const vec changed = cells ^ load_words(before + row);
        store_words(out + row, cells);
        change->anywhere |= changed;
        in_band |= changed;
        if ((row + LANES) % TILE_MARGIN == 0) {
            change->bands |= -in_band >> 63 << (1 + row / TILE_MARGIN);
            in_band = (vec){0};
        }
        if (row < TILE_MARGIN) {
            change->top |= changed;
        } else if (row >= TILE_SIDE - TILE_MARGIN) {
            change->bottom |= changed;
        }
    }
}

/* Steps `bands` bands from `first` on, or fewer above if they would pass the end. The outer two
 * serve as margins, and are left as they were. */
INLINE void advance_bands(vec rows[DEPTH], int first, int bands, int generations) {
    const int depth = bands * MARGIN_VECTORS;
    vec *const start =
        rows + (first + bands < BLOCK_BANDS ? first : BLOCK_BANDS - bands) * MARGIN_VECTORS;
    vec part[DEPTH];
    UNROLL for (int i = 0; i < depth; i++) {
        part[i] = start[i];
    }
    advance_by_life(part, depth, generations);
    UNROLL for (int i = MARGIN_VECTORS; i < depth - MARGIN_VECTORS; i++) {
        start[i] = part[i];
    }
}

INLINE bool bands_suffice(int needed, int bands) {
    return bands * MARGIN_VECTORS % LANES == 0 && needed <= bands;
}

/* The bands of a tile that may come out changed. */
INLINE unsigned changing_bands(unsigned awake) {
    return (awake << 1 | awake | awake >> 1) & TILE_BANDS;
}

/* Runs Life on as few rows as the dealing allows. */
INLINE void advance_awake_rows(vec rows[DEPTH], unsigned awake, int generations) {
    const unsigned changing = changing_bands(awake);
    const int first = __builtin_ctz(changing) - 1;
    const int needed = 33 - __builtin_clz(changing) - first;
    if (bands_suffice(needed, BLOCK_BANDS / 2)) {
        advance_bands(rows, first, BLOCK_BANDS / 2, generations);
    } else if (bands_suffice(needed, BLOCK_BANDS * 3 / 4)) {
        advance_bands(rows, first, BLOCK_BANDS * 3 / 4, generations);
    } else {
        advance_by_life(rows, DEPTH, generations);
    }
}

/* Leaves the tile's plane of latest changes in `out`. */
__attribute__((noinline)) static void advance_tile_by_lookup(const compiled_rule *compiled,
                                                             const uint64_t *const around[9],
                                                             vec *rows, uint64_t *out,
                                                             int generations) {
    byte_block block;
    gather_tiles(around, compiled->planes, block.changed.vectors);
    advance_by_lookup(compiled, &block, rows, generations, TILE_MARGIN);
    UNROLL for (int i = 0; i < TILE_SIDE / LANES; i++) {
        store_words(out + i * LANES, block.changed.vectors[MARGIN_VECTORS + i] & TILE_COLUMNS);
    }
}

static tile_change step_tile(const compiled_rule *compiled, const uint64_t *const around[9],
                             unsigned awake, uint64_t *out, int generations, bool odd) {
    vector_change change = {0};
    if (is_life(compiled)) {
        vec rows[DEPTH];
        gather_tiles(around, 0, rows);
        advance_awake_rows(rows, awake, generations);
        keep_tile(rows, around[4], out, &change);
    } else {
        vec rows[CIRCUIT_MAX_PLANES][DEPTH];
        for (int p = 0; p < compiled->planes; p++) {
            gather_tiles(around, p, rows[p]);
        }
        if (compiled->lookup != NULL) {
            advance_tile_by_lookup(compiled, around, (vec *)rows,
                                   out + (size_t)compiled->planes * TILE_SIDE, generations);
        } else if (has_native_rows(compiled)) {
            const unsigned changing = changing_bands(awake);
            advance_active_rows(compiled, rows[0], __builtin_ctz(changing) * TILE_MARGIN,
                                (32 - __builtin_clz(changing)) * TILE_MARGIN, generations, odd);
        } else {
            advance_by_any(compiled, (vec *)rows, generations, odd, true);
        }
        for (int p = 0; p < compiled->planes; p++) {
            const size_t first = (size_t)p * TILE_SIDE;
            keep_tile(rows[p], around[4] + first, out + first, &change);
        }
    }
    return (tile_change){or_lanes(change.top), or_lanes(change.anywhere), or_lanes(change.bottom),
                         or_lanes(change.bands)};
}

static void gather_tile_block(const compiled_rule *compiled, const uint64_t *const around[9],
                              uint64_t *words) {
    for (int p = 0; p < tile_planes(compiled); p++) {
        vec rows[DEPTH];
        gather_tiles(around, p, rows);
        memcpy(words + (size_t)p * BLOCK_SIDE, rows, sizeof rows);
    }
}

__attribute__((noinline)) static void
step_marked_block(const compiled_rule *compiled, uint64_t *words, int generations, int margin) {
    vec rows[CIRCUIT_MAX_PLANES * DEPTH];
    byte_block block;
    const size_t count = (size_t)compiled->planes * BLOCK_SIDE;
    memcpy(rows, words, count * sizeof *words);
    memcpy(block.changed.rows, words + count, sizeof block.changed);
    advance_by_lookup(compiled, &block, rows, generations, margin);
    memcpy(words, rows, count * sizeof *words);
    memcpy(words + count, block.changed.rows, sizeof block.changed);
}

static void step_tile_block(const compiled_rule *compiled, uint64_t *words, int generations,
                            bool odd, int margin) {
    if (compiled->lookup != NULL) {
        step_marked_block(compiled, words, generations, margin);
    } else {
        step_block(compiled, words, generations, odd);
    }
}

INLINE void gather_quarters(const uint32_t *const quarters[4], int plane, vec rows[DEPTH]) {
    UNROLL for (int i = 0; i < DEPTH; i++) {
        const int west = i * LANES / QUARTER_SIDE * 2;
        const int row = plane * QUARTER_SIDE + i * LANES % QUARTER_SIDE;
        rows[i] = widen(quarters[west] + row) | widen(quarters[west + 1] + row) << QUARTER_SIDE;
    }
}

INLINE void keep_middle(const vec rows[DEPTH], uint32_t *out) {
    UNROLL for (int row = 0; row < QUARTER_SIDE; row += LANES) {
        narrow(out + row, rows[DEPTH / 4 + row / LANES] >> QUARTER_SIDE / 2);
    }
}

/* HashLife's blocks are often busy only near the edge, so the middle is found to repeat early. If
 * it is not, the second half of the leap can do without the rows that the first has spoiled. */
INLINE void leap_by_life(vec rows[DEPTH]) {
    enum {
        HALF = QUARTER_SIDE / 4,
        LATE_DEPTH = DEPTH * 3 / 4 % LANES == 0 ? DEPTH * 3 / 4 : DEPTH
    };
    vec block[DEPTH], earlier[DEPTH];
    deal(rows, block, DEPTH, false);
    bool settled = false;
    memcpy(earlier, block, sizeof block);
    for (int done = 1; done <= HALF && !settled; done++) {
        step_counting_block(NULL, block, block, DEPTH);
        if (done == HALF - 2) {
            memcpy(earlier, block, sizeof block);
        }
        settled = (done == 2 && repeats(block, earlier, 2)) ||
                  (done == HALF && repeats(block, earlier, HALF));
    }
    deal(block, rows, DEPTH, true);
    if (!settled) {
        advance_by_life(rows + (DEPTH - LATE_DEPTH) / 2, LATE_DEPTH, HALF);
    }
}

static void step_quarters(const compiled_rule *compiled, const uint32_t *const quarters[4],
                          uint32_t *out, int generations, bool odd) {
    if (is_life(compiled)) {
        vec rows[DEPTH];
        gather_quarters(quarters, 0, rows);
        if (generations == QUARTER_SIDE / 2) {
            leap_by_life(rows);
        } else {
            advance_by_life(rows, DEPTH, generations);
        }
        keep_middle(rows, out);
        return;
    }
    vec rows[CIRCUIT_MAX_PLANES][DEPTH];
    for (int p = 0; p < compiled->planes; p++) {
        gather_quarters(quarters, p, rows[p]);
    }
    if (has_native_rows(compiled)) {
        advance_active_rows(compiled, rows[0], BLOCK_SIDE / 4, BLOCK_SIDE * 3 / 4, generations,
                            odd);
    } else {
        advance_by_any(compiled, (vec *)rows, generations, odd, true);
    }
    for (int p = 0; p < compiled->planes; p++) {
        keep_middle(rows[p], out + (size_t)p * QUARTER_SIDE);
    }
}
