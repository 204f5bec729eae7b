/* Runs a compiled circuit on a batch of vectors.
 *
 * A gate's table must be a constant in the instruction, so a switch picks among all the tables.
 * Its cost is spread over the batch, which stays in registers from one gate to the next. A circuit
 * that has machine code runs that instead. */

typedef struct {
    const vec *source[SLOT_COUNT]; /* a slot's own storage, or cells that are read where they lie */
    /* Native code uses all from SLOT_FIRST_FREE on as its spare room. */
    vec slot[SLOT_FIRST_FREE + NATIVE_SPARE_VECTORS / CIRCUIT_BATCH][CIRCUIT_BATCH];
} workspace;

_Static_assert(SLOT_FIRST_FREE + NATIVE_SPARE_VECTORS / CIRCUIT_BATCH >= SLOT_COUNT,
               "holds the slots");

/* Three parallel lines of cells, each readable one vector beyond both ends of the batch. They are
 * rows from north to south, or else columns from west to east. */
typedef struct {
    const vec *line[3];
} strip;

/* The vectors of one such line. */
enum { SPAN = CIRCUIT_BATCH + 2 };

INLINE void open_workspace(const circuit *gates, workspace *work) {
    for (int i = 0; i < gates->slot_count; i++) {
        work->source[i] = work->slot[i];
    }
}

INLINE void copy_batch(vec *to, const vec *from) {
    UNROLL for (int i = 0; i < CIRCUIT_BATCH; i++) {
        to[i] = from[i];
    }
}

#ifdef TERNARY
#define GATE_OUTPUT(table, formula) TERNARY(table, a, b, c)
#else
#define GATE_OUTPUT(table, formula) ((void)a, (void)b, (void)c, formula)
#endif

#define GATE_CASE(table, formula)                                                                  \
    case (table) / 2:                                                                              \
        UNROLL for (int i = 0; i < CIRCUIT_BATCH; i++) {                                           \
            const vec a = held[i], b = second[i], c = third[i];                                    \
            held[i] = GATE_OUTPUT(table, formula);                                                 \
        }                                                                                          \
        break;

/* Writes the last gate's output to `last`. */
/* NOLINTNEXTLINE(readability-function-*): one case for each table */
__attribute__((noinline)) static void run_gates(const circuit *gates, workspace *work, vec *last) {
    vec held[CIRCUIT_BATCH] = {0};
    const gate *const end = gates->gates + gates->gate_count;
    for (const gate *next = gates->gates; next < end; next++) {
        const vec *second = work->source[next->b];
        const vec *third = work->source[next->c];
        const uint8_t out = next->out;
        if (next->a != SLOT_NONE) {
            copy_batch(held, work->source[next->a]);
        }
        switch (next->table / 2) {
            EACH_GATE(GATE_CASE)
        default:
            __builtin_unreachable();
        }
        if (out != SLOT_NONE) {
            copy_batch(work->slot[out], held);
        }
    }
    copy_batch(last, held);
}

/* Columns are summed from the middle one alone, as the others are only its shifts. */
INLINE line_sum add_across(strip cells, bool rows, int i) {
    return rows ? add_three(cells.line[0][i], cells.line[1][i], cells.line[2][i])
                : add_along_row(cells.line[1][i]);
}

INLINE void fill_lives(const circuit *gates, workspace *work, strip live, bool rows) {
    vec choices[4];
    const formula by = open_formula(gates, choices);
    line_sum before = add_across(live, rows, -1);
    line_sum at = add_across(live, rows, 0);
    UNROLL for (int i = 0; i < CIRCUIT_BATCH; i++) {
        const line_sum after = add_across(live, rows, i + 1);
        work->slot[SLOT_LIVES][i] = apply_rule(&by, before, at, after, live.line[1][i], 0);
        before = at;
        at = after;
    }
}

INLINE void fill_neighbourhood(const circuit *gates, workspace *work, strip live, bool rows) {
    if (gates->counts) {
        fill_lives(gates, work, live, rows);
        return;
    }
    UNROLL for (int across = 0; across < 3; across++) {
        UNROLL for (int along = 0; along < 3; along++) {
            const int reading_order = rows ? 3 * across + along : 3 * along + across;
            work->source[SLOT_NEIGHBOURS + 8 - reading_order] = live.line[across] + along - 1;
        }
    }
}

/* Given columns, fills in those to the west and east of the middle one. */
INLINE void shift_columns(vec lines[3][SPAN], bool rows) {
    if (!rows) {
        UNROLL for (int i = 0; i < SPAN; i++) {
            lines[0][i] = lines[1][i] << 1;
            lines[2][i] = lines[1][i] >> 1;
        }
    }
}

/* The cells of the batch that have a marked neighbour. Every set of neighbours is the same with
 * rows and columns exchanged. */
INLINE void find_near(int neighbours, vec marked[3][SPAN], vec *out) {
    UNROLL for (int i = 0; i < CIRCUIT_BATCH; i++) {
        out[i] = marked[1][i] | marked[1][i + 2] | marked[0][i + 1] | marked[2][i + 1];
        if (neighbours & CELL_NW) {
            out[i] |= marked[0][i] | marked[2][i + 2];
        }
        if (neighbours & CELL_NE) {
            out[i] |= marked[0][i + 2] | marked[2][i];
        }
    }
}

/* Planes are `stride` vectors apart. */
INLINE void find_walls(const circuit *gates, const vec *cells, size_t stride, vec out[SPAN]) {
    UNROLL for (int i = 0; i < SPAN; i++) {
        out[i] = ~(vec){0};
    }
    for (unsigned planes = gates->wall.set; planes != 0; planes &= planes - 1) {
        const vec *plane = cells + (size_t)__builtin_ctz(planes) * stride - 1;
        UNROLL for (int i = 0; i < SPAN; i++) {
            out[i] &= plane[i];
        }
    }
}

INLINE void fill_near_wall(const circuit *gates, workspace *work, strip cells, size_t stride,
                           bool rows) {
    vec walls[3][SPAN];
    UNROLL for (int line = 0; line < 3; line++) {
        if (rows || line == 1) {
            find_walls(gates, cells.line[line], stride, walls[line]);
        }
    }
    shift_columns(walls, rows);
    find_near(gates->neighbours, walls, work->slot[SLOT_NEAR_WALL]);
}

/* The cells that neighbours see as alive, which are put in `room` unless they are simply the first
 * plane. Planes are `stride` vectors apart. */
INLINE const vec *find_live(const circuit *gates, const vec *cells, size_t stride, int count,
                            vec *room) {
    const vec *live = cells;
    for (int p = 1; p < gates->planes && gates->alive.clear != 0; p++) {
        cells += stride;
        UNROLL for (int i = 0; i < count; i++) {
            room[i] = live[i] & ~cells[i];
        }
        live = room;
    }
    return live;
}

/* Runs the circuit once the neighbourhood is filled in. `out` must not overlap `cells`. */
INLINE void run_circuit(const circuit *gates, workspace *work, const vec *cells, vec *out,
                        size_t stride) {
    vec *planes[CIRCUIT_MAX_PLANES];
    for (int p = 0; p < gates->output_count; p++) {
        work->source[SLOT_STATE + p] = cells + (size_t)p * stride;
        planes[p] = out + (size_t)p * stride;
    }
    if (gates->native_lanes == LANES) {
        gates->native(work->source, planes, work->slot[SLOT_FIRST_FREE], 0, sizeof *work->slot);
        return;
    }
    if (gates->output_count == 1) {
        run_gates(gates, work, out);
        return;
    }
    vec unused[CIRCUIT_BATCH];
    run_gates(gates, work, unused);
    for (int p = 0; p < gates->output_count; p++) {
        copy_batch(planes[p], work->source[gates->outputs[p]]);
    }
}
