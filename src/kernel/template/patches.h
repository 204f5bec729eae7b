/* Stepping and counting the chosen patches of a chunk. A vector holds successive rows of one strip,
 * so the rows below are the same load from a little further on. */

typedef uint32_t strip_rows __attribute__((vector_size(sizeof(vec))));
typedef uint64_t row_pairs __attribute__((vector_size(sizeof(vec))));

/* Work goes by groups: a patch of several vectors, or a vector of several patches. */
enum {
    VECTOR_ROWS = 2 * LANES,
    PATCH_WORDS = PATCH_ROWS / 2,
    GROUP_VECTORS = LANES < PATCH_WORDS ? PATCH_WORDS / LANES : 1,
    GROUP_PATCHES = LANES > PATCH_WORDS ? LANES / PATCH_WORDS : 1,
    CHUNK_VECTORS = CHUNK_STRIPS * CHUNK_SIDE / VECTOR_ROWS
};

typedef struct {
    const uint32_t *now;
    uint32_t *next;
    /* For each strip, the one that it reaches into, less its own offset. */
    const uint32_t *const *others;
    uint64_t groups; /* the first patch of each that is to be stepped */
    bool backwards;
} chunk_step;

/* Loads are to spare, and arithmetic is not. */
#define FOUR(f, i) f(i), f((i) + 1), f((i) + 2), f((i) + 3)
#define SIXTEEN(f, i) FOUR(f, i), FOUR(f, (i) + 4), FOUR(f, (i) + 8), FOUR(f, (i) + 12)
#define EACH_PATCH(f) SIXTEEN(f, 0), SIXTEEN(f, 16), SIXTEEN(f, 32), SIXTEEN(f, 48)
#define BIT_OF(patch) ((uint64_t)1 << (patch))
#define FIRST_ROW_OF(patch)                                                                        \
    ((patch) / STRIP_PATCHES * STRIP_PITCH + (patch) % STRIP_PATCHES * PATCH_ROWS)
static const uint64_t PATCH_BITS[] = {EACH_PATCH(BIT_OF)};
static const uint16_t FIRST_ROWS[] = {EACH_PATCH(FIRST_ROW_OF)};

/* For each pair of a group's rows, the patches in which it changed. */
typedef struct {
    vec anywhere[GROUP_VECTORS], in_columns[GROUP_VECTORS];
} change_tally;

INLINE uint64_t groups_of(const patch_task *task) {
    const uint64_t patches = task->patches;
    return GROUP_PATCHES == 1 ? patches : (patches | patches >> 1) & 0x5555555555555555U;
}

INLINE chunk_step begin_step(const patch_task *task, bool backwards,
                             const uint32_t *others[CHUNK_STRIPS]) {
    const ptrdiff_t across = backwards ? -STRIP_PITCH : STRIP_PITCH;
    UNROLL for (int i = 0; i < CHUNK_STRIPS; i++) {
        others[i] = i == (backwards ? 0 : CHUNK_STRIPS - 1)
                        ? task->beside - (CHUNK_STRIPS - 1) * across
                        : task->now + across;
    }
    return (chunk_step){task->now, task->next, others, groups_of(task), backwards};
}

INLINE ptrdiff_t first_row_of(unsigned patch, int vector) {
    return FIRST_ROWS[patch] + (ptrdiff_t)vector * VECTOR_ROWS;
}

/* Three successive rows, of the patch's strip and of the one that it reaches into. */
typedef struct {
    vec own[3], other[3];
} surroundings;

INLINE surroundings load_surroundings(chunk_step step, unsigned patch, int vector) {
    const ptrdiff_t way = step.backwards ? -1 : 1, row = first_row_of(patch, vector);
    const uint32_t *other = step.others[patch / STRIP_PATCHES] + row;
    surroundings cells;
    UNROLL for (int i = 0; i < 3; i++) {
        cells.own[i] = load_words(step.now + row + way * i);
        cells.other[i] = load_words(other + way * i);
    }
    return cells;
}

/* The cells that are one or two columns on. */
INLINE vec columns_on(chunk_step step, vec own, vec other, int count) {
    const strip_rows first = (strip_rows)own, second = (strip_rows)other;
    return (vec)(step.backwards ? first << count | second >> (STRIP_WIDTH - count)
                                : first >> count | second << (STRIP_WIDTH - count));
}

INLINE line_sum sum_on(chunk_step step, line_sum own, line_sum other, int count) {
    return (line_sum){columns_on(step, own.ones, other.ones, count),
                      columns_on(step, own.twos, other.twos, count),
                      columns_on(step, own.uneven, other.uneven, count)};
}

INLINE vec where_any(vec bits) {
    return ~(vec)((row_pairs)bits == 0);
}

INLINE void keep_rows(chunk_step step, unsigned patch, int vector, vec cells, change_tally *tally) {
    const uint64_t columns = step.backwards ? 0x0000000300000003U : 0xC0000000C0000000U;
    uint32_t *rows = step.next + first_row_of(patch, vector);
    const vec changed = cells ^ load_words(rows);
    const vec bit = (vec){0} + PATCH_BITS[patch];
    store_words(rows, cells);
    tally->anywhere[vector] |= bit & where_any(changed);
    tally->in_columns[vector] |= bit & where_any(changed & columns);
}

INLINE patch_changes add_up_changes(chunk_step step, const change_tally *tally) {
    enum { WORDS = GROUP_VECTORS * LANES };
    uint64_t anywhere[WORDS], in_columns[WORDS];
    memcpy(anywhere, tally->anywhere, sizeof anywhere);
    memcpy(in_columns, tally->in_columns, sizeof in_columns);
    patch_changes changes = {0};
    UNROLL for (int word = 0; word < WORDS; word++) {
        const int patch = word / PATCH_WORDS;
        changes.anywhere |= anywhere[word] << patch;
        changes.in_columns |= in_columns[word] << patch;
        if (word % PATCH_WORDS == (step.backwards ? 0 : PATCH_WORDS - 1)) {
            changes.in_rows |= anywhere[word] << patch;
            changes.in_corner |= in_columns[word] << patch;
        }
    }
    return changes;
}

/* `by` is as for apply_rule(). */
INLINE patch_changes step_counting_patches(const formula *by, chunk_step step) {
    change_tally tally = {0};
    for (uint64_t groups = step.groups; groups != 0; groups &= groups - 1) {
        const unsigned patch = (unsigned)__builtin_ctzll(groups);
        UNROLL for (int vector = 0; vector < GROUP_VECTORS; vector++) {
            const surroundings cells = load_surroundings(step, patch, vector);
            const line_sum own = add_three(cells.own[0], cells.own[1], cells.own[2]);
            const line_sum other = add_three(cells.other[0], cells.other[1], cells.other[2]);
            const vec centre = columns_on(step, cells.own[1], cells.other[1], 1);
            const vec next = apply_rule(by, sum_on(step, own, other, 2),
                                        sum_on(step, own, other, 1), own, centre, 0);
            keep_rows(step, patch, vector, next, &tally);
        }
    }
    return add_up_changes(step, &tally);
}

/* ---- Circuits ---- */

/* The neighbourhoods of the chosen patches, end to end, with a line for each slot. The lines are
 * staggered, so that they do not compete for places in the cache. */
typedef struct {
    vec line[9][CHUNK_VECTORS + CIRCUIT_BATCH];
} neighbourhoods;

/* Fills vectors from `count` on, and gives the new count. */
INLINE int gather_neighbourhoods(chunk_step step, neighbourhoods *out, int count) {
    for (uint64_t groups = step.groups; groups != 0; groups &= groups - 1) {
        UNROLL for (int vector = 0; vector < GROUP_VECTORS; vector++, count++) {
            const surroundings cells =
                load_surroundings(step, (unsigned)__builtin_ctzll(groups), vector);
            UNROLL for (int cell = 0; cell < 9; cell++) {
                const vec own = cells.own[cell / 3], other = cells.other[cell / 3];
                out->line[step.backwards ? cell : 8 - cell][count] =
                    cell % 3 == 0 ? own : columns_on(step, own, other, cell % 3);
            }
        }
    }
    return count;
}

__attribute__((noinline)) static void
run_on_neighbourhoods(const circuit *gates, neighbourhoods *cells, int count, vec *out) {
    workspace work;
    if (gates->native_lanes == LANES) {
        UNROLL for (int slot = 0; slot < 9; slot++) {
            work.source[SLOT_NEIGHBOURS + slot] = cells->line[slot];
        }
        gates->native(work.source, &out, work.slot[SLOT_FIRST_FREE], 0,
                      (size_t)count * sizeof(vec));
        return;
    }
    open_workspace(gates, &work);
    for (int slot = 0; slot < 9; slot++) {
        memset(cells->line[slot] + count, 0, CIRCUIT_BATCH * sizeof(vec));
    }
    for (int first = 0; first < count; first += CIRCUIT_BATCH) {
        UNROLL for (int slot = 0; slot < 9; slot++) {
            work.source[SLOT_NEIGHBOURS + slot] = cells->line[slot] + first;
        }
        run_gates(gates, &work, out + first);
    }
}

/* Gives the end of the results that it took. */
INLINE const vec *keep_results(chunk_step step, const vec *result, patch_changes *out) {
    change_tally tally = {0};
    for (uint64_t groups = step.groups; groups != 0; groups &= groups - 1) {
        UNROLL for (int vector = 0; vector < GROUP_VECTORS; vector++) {
            keep_rows(step, (unsigned)__builtin_ctzll(groups), vector, *result++, &tally);
        }
    }
    *out = add_up_changes(step, &tally);
    return result;
}

INLINE bool has_room_for(const patch_task *task, int filled) {
    return filled + GROUP_VECTORS * __builtin_popcountll(groups_of(task)) <= CHUNK_VECTORS;
}

INLINE void step_circuit_tasks(const circuit *gates, patch_task *task, const patch_task *end,
                               bool backwards) {
    const uint32_t *others[CHUNK_STRIPS];
    neighbourhoods cells;
    vec results[CHUNK_VECTORS];
    while (task < end) {
        const patch_task *later = task;
        int filled = 0;
        for (; later < end && has_room_for(later, filled); later++) {
            filled = gather_neighbourhoods(begin_step(later, backwards, others), &cells, filled);
        }
        run_on_neighbourhoods(gates, &cells, filled, results);
        for (const vec *result = results; task < later; task++) {
            result = keep_results(begin_step(task, backwards, others), result, &task->changed);
        }
    }
}

INLINE void step_tasks(const circuit *gates, patch_task *task, const patch_task *end,
                       bool backwards) {
    const uint32_t *others[CHUNK_STRIPS];
    if (gates->is_life) {
        for (; task < end; task++) {
            task->changed = step_counting_patches(NULL, begin_step(task, backwards, others));
        }
    } else if (gates->is_formula) {
        vec choices[4];
        const formula by = open_formula(gates, choices);
        for (; task < end; task++) {
            task->changed = step_counting_patches(&by, begin_step(task, backwards, others));
        }
    } else {
        step_circuit_tasks(gates, task, end, backwards);
    }
}

static void step_patches(const circuit *gates, patch_task *tasks, size_t count, bool backwards) {
    if (backwards) {
        step_tasks(gates, tasks, tasks + count, true);
    } else {
        step_tasks(gates, tasks, tasks + count, false);
    }
}

static int count_patches(const uint32_t *rows, uint64_t patches, uint16_t *populations) {
    int gain = 0;
    for (; patches != 0; patches &= patches - 1) {
        const int patch = __builtin_ctzll(patches);
        int population = 0;
        UNROLL for (int row = 0; row < PATCH_ROWS; row += 2) {
            uint64_t pair;
            memcpy(&pair, rows + FIRST_ROWS[patch] + row, sizeof pair);
            population += __builtin_popcountll(pair);
        }
        gain += population - populations[patch];
        populations[patch] = (uint16_t)population;
    }
    return gain;
}
