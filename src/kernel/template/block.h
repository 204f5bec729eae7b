/* Stepping a 64x64 block, for tiles and for HashLife.
 *
 * The rows are dealt out so that vector i holds rows i, i + DEPTH, i + 2 * DEPTH and so on. The
 * rows above and below are then whole vectors, and only the first and the last need their lanes
 * rotated. With AVX-512 the block is eight registers, and never leaves them. */

enum { DEPTH = BLOCK_SIDE / LANES, MARGIN_VECTORS = TILE_MARGIN / LANES };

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

INLINE void step_counting_block(const formula *by, vec *block, int depth) {
    const line_sum first = add_along_row(block[0]);
    const line_sum last = add_along_row(block[depth - 1]);
    line_sum above = rotated(last, false);
    line_sum at = first;
    UNROLL for (int i = 0; i < depth; i++) {
        line_sum below = last;
        if (i + 2 < depth) {
            below = add_along_row(block[i + 1]);
        } else if (i + 1 == depth) {
            below = rotated(first, true);
        }
        block[i] = apply_rule(by, above, at, below, block[i]);
        above = at;
        at = below;
    }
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
    const vec *live = find_live(gates, block, PADDED, PADDED, room);
    if (!gates->counts) {
        UNROLL for (int i = 0; i < PADDED; i++) {
            west[i] = live[i] << 1;
            east[i] = live[i] >> 1;
        }
    }
    for (int first = 1; first <= DEPTH; first += CIRCUIT_BATCH) {
        fill_neighbourhood(gates, work, (strip){{west + first, live + first, east + first}}, false);
        if (gates->family == RULE_HISTORY) {
            fill_near_wall(work, (strip){{NULL, block + first, NULL}}, PADDED, false);
        }
        run_circuit(gates, work, block + first, next + first, PADDED);
    }
}

static void advance_by_circuit(const compiled_rule *law, vec *rows, int generations, bool odd) {
    vec blocks[2][CIRCUIT_MAX_PLANES * PADDED];
    workspace work;
    for (ptrdiff_t p = 0; p < law->planes; p++) {
        deal(rows + p * DEPTH, blocks[0] + p * PADDED + 1, DEPTH, false);
    }
    for (int done = 0; done < generations; done++) {
        const circuit *gates = &law->phase[(done + odd) % 2];
        if (done == 0 || law->alternates) {
            open_workspace(gates, &work);
        }
        step_circuit_block(gates, blocks[done % 2], blocks[1 - done % 2], &work);
    }
    for (ptrdiff_t p = 0; p < law->planes; p++) {
        deal(blocks[generations % 2] + p * PADDED + 1, rows + p * DEPTH, DEPTH, true);
    }
}

static void advance_by_formula(const compiled_rule *law, vec rows[DEPTH], int generations,
                               bool odd) {
    vec block[DEPTH], choices[4];
    deal(rows, block, DEPTH, false);
    for (int done = 0; done < generations; done++) {
        const formula by = open_formula(&law->phase[(done + odd) % 2], choices);
        step_counting_block(&by, block, DEPTH);
    }
    deal(block, rows, DEPTH, true);
}

__attribute__((noinline)) static void advance_by_any(const compiled_rule *law, vec *rows,
                                                     int generations, bool odd) {
    if (law->phase[0].gate_count == 0) {
        advance_by_formula(law, rows, generations, odd);
    } else {
        advance_by_circuit(law, rows, generations, odd);
    }
}

INLINE void advance_by_life(vec *rows, int depth, int generations) {
    vec block[DEPTH];
    deal(rows, block, depth, false);
    for (int generation = 0; generation < generations; generation++) {
        step_counting_block(NULL, block, depth);
    }
    deal(block, rows, depth, true);
}

INLINE bool is_life(const compiled_rule *law) {
    return law->phase[0].is_life && !law->alternates;
}

static void step_block(const compiled_rule *law, uint64_t *words, int generations, bool odd) {
    vec rows[CIRCUIT_MAX_PLANES * DEPTH];
    const size_t size = (size_t)law->planes * DEPTH * sizeof *rows;
    memcpy(rows, words, size);
    if (is_life(law)) {
        advance_by_life(rows, DEPTH, generations);
    } else {
        advance_by_any(law, rows, generations, odd);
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
    vec top, anywhere, bottom;
} vector_change;

INLINE void keep_tile(const vec rows[DEPTH], const uint64_t *before, uint64_t *out,
                      vector_change *change) {
    UNROLL for (int i = 0; i < TILE_SIDE / LANES; i++) {
        const int row = i * LANES;
        const vec cells = rows[MARGIN_VECTORS + i] & TILE_COLUMNS;
        const vec changed = cells ^ load_words(before + row);
        store_words(out + row, cells);
        change->anywhere |= changed;
        if (row < TILE_MARGIN) {
            change->top |= changed;
        } else if (row >= TILE_SIDE - TILE_MARGIN) {
            change->bottom |= changed;
        }
    }
}

static tile_change step_tile(const compiled_rule *law, const uint64_t *const around[9],
                             uint64_t *out, int generations, bool odd) {
    vector_change change = {0};
    if (is_life(law)) {
        vec rows[DEPTH];
        gather_tiles(around, 0, rows);
        advance_by_life(rows, DEPTH, generations);
        keep_tile(rows, around[4], out, &change);
    } else {
        vec rows[CIRCUIT_MAX_PLANES][DEPTH];
        for (int p = 0; p < law->planes; p++) {
            gather_tiles(around, p, rows[p]);
        }
        advance_by_any(law, (vec *)rows, generations, odd);
        for (int p = 0; p < law->planes; p++) {
            const size_t first = (size_t)p * TILE_SIDE;
            keep_tile(rows[p], around[4] + first, out + first, &change);
        }
    }
    return (tile_change){or_lanes(change.top), or_lanes(change.anywhere), or_lanes(change.bottom)};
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

static void step_quarters(const compiled_rule *law, const uint32_t *const quarters[4],
                          uint32_t *out, int generations, bool odd) {
    if (is_life(law)) {
        vec rows[DEPTH];
        gather_quarters(quarters, 0, rows);
        advance_by_life(rows, DEPTH, generations);
        keep_middle(rows, out);
        return;
    }
    vec rows[CIRCUIT_MAX_PLANES][DEPTH];
    for (int p = 0; p < law->planes; p++) {
        gather_quarters(quarters, p, rows[p]);
    }
    advance_by_any(law, (vec *)rows, generations, odd);
    for (int p = 0; p < law->planes; p++) {
        keep_middle(rows[p], out + (size_t)p * QUARTER_SIDE);
    }
}
