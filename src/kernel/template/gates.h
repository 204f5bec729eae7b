/* Runs a compiled circuit on a batch of vectors.
 *
 * A gate's table must be a constant in the instruction, so a switch picks among all the tables.
 * Its cost is spread over the batch, which stays in registers from one gate to the next. */

typedef struct {
    vec slot[SLOT_COUNT][CIRCUIT_BATCH];
} workspace;

/* Three parallel lines of cells, each readable one vector beyond both ends of the batch. */
typedef struct {
    const vec *line[3];
} strip;

#define GATE_CASE(table)                                                                           \
    case (table) / 2:                                                                              \
        UNROLL for (int i = 0; i < CIRCUIT_BATCH; i++) {                                           \
            held[i] = TERNARY(table, held[i], b[i], c[i]);                                         \
        }                                                                                          \
        break;
#define GATE_CASES_4(t) GATE_CASE(t) GATE_CASE((t) + 2) GATE_CASE((t) + 4) GATE_CASE((t) + 6)
#define GATE_CASES_16(t)                                                                           \
    GATE_CASES_4(t) GATE_CASES_4((t) + 8) GATE_CASES_4((t) + 16) GATE_CASES_4((t) + 24)
#define GATE_CASES_64(t)                                                                           \
    GATE_CASES_16(t) GATE_CASES_16((t) + 32) GATE_CASES_16((t) + 64) GATE_CASES_16((t) + 96)

INLINE void copy_batch(vec *to, const vec *from) {
    UNROLL for (int i = 0; i < CIRCUIT_BATCH; i++) {
        to[i] = from[i];
    }
}

/* Writes the last gate's output to `last`. */
/* NOLINTNEXTLINE(readability-function-*): one case for each table */
__attribute__((noinline)) static void run_gates(const circuit *gates, workspace *work, vec *last) {
    vec held[CIRCUIT_BATCH] = {0};
    const gate *const end = gates->gates + gates->gate_count;
    for (const gate *next = gates->gates; next < end; next++) {
        const vec *b = work->slot[next->b];
        const vec *c = work->slot[next->c];
        const uint8_t out = next->out;
        if (next->a != SLOT_NONE) {
            copy_batch(held, work->slot[next->a]);
        }
        switch (next->table / 2) {
            GATE_CASES_64(0)
            GATE_CASES_64(128)
        default:
            __builtin_unreachable();
        }
        if (out != SLOT_NONE) {
            copy_batch(work->slot[out], held);
        }
    }
    copy_batch(last, held);
}

INLINE line_sum add_across(strip cells, int i) {
    return add_three(cells.line[0][i], cells.line[1][i], cells.line[2][i]);
}

INLINE void fill_totals(workspace *work, strip live) {
    line_sum before = add_across(live, -1);
    line_sum at = add_across(live, 0);
    UNROLL for (int i = 0; i < CIRCUIT_BATCH; i++) {
        const line_sum after = add_across(live, i + 1);
        const live_total total = add_lines_at(i, before, at, after);
        work->slot[SLOT_CENTRE][i] = live.line[1][i];
        work->slot[SLOT_TOTAL][i] = total.ones;
        work->slot[SLOT_TOTAL + 1][i] = total.carry;
        work->slot[SLOT_TOTAL + 2][i] = total.twos;
        work->slot[SLOT_TOTAL + 3][i] = total.fours;
        before = at;
        at = after;
    }
}

/* The lines are rows from north to south, or else columns from west to east. */
INLINE void fill_neighbourhood(const circuit *gates, workspace *work, strip live, bool rows) {
    if (gates->counts) {
        fill_totals(work, live);
        return;
    }
    UNROLL for (int across = 0; across < 3; across++) {
        UNROLL for (int along = 0; along < 3; along++) {
            const int reading_order = rows ? 3 * across + along : 3 * along + across;
            copy_batch(work->slot[SLOT_NEIGHBOURS + 8 - reading_order],
                       live.line[across] + along - 1);
        }
    }
}

INLINE void fill_near_wall(workspace *work, strip walls) {
    for (int i = 0; i < CIRCUIT_BATCH; i++) {
        vec any = {0};
        UNROLL for (int across = 0; across < 3; across++) {
            any |= walls.line[across][i - 1] | walls.line[across][i] | walls.line[across][i + 1];
        }
        work->slot[SLOT_NEAR_WALL][i] = any;
    }
}

/* Picks out the cells that neighbours see as alive. Planes are `stride` vectors apart. */
INLINE void find_live(const circuit *gates, const vec *cells, size_t stride, int count, vec *live) {
    const int dying_planes = gates->family == RULE_GENERATIONS ? gates->planes : 1;
    UNROLL for (int i = 0; i < count; i++) {
        live[i] = cells[i];
    }
    for (int p = 1; p < dying_planes; p++) {
        cells += stride;
        UNROLL for (int i = 0; i < count; i++) {
            live[i] &= ~cells[i];
        }
    }
}

/* Picks out History's state 6. */
INLINE void find_walls(const vec *cells, size_t stride, int count, vec *walls) {
    for (int i = 0; i < count; i++) {
        walls[i] = (cells + stride)[i] & (cells + 2 * stride)[i];
    }
}

/* Runs the circuit of a rule with several planes, once the neighbourhood is filled in. */
INLINE void run_on_planes(const circuit *gates, workspace *work, const vec *cells, vec *out,
                          size_t stride) {
    vec unused[CIRCUIT_BATCH];
    for (int p = 0; p < gates->planes; p++) {
        copy_batch(work->slot[SLOT_STATE + p], cells + (size_t)p * stride);
    }
    run_gates(gates, work, unused);
    for (int p = 0; p < gates->planes; p++) {
        copy_batch(out + (size_t)p * stride, work->slot[gates->outputs[p]]);
    }
}
