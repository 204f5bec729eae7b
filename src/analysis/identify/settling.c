/* The pattern and its final objects are run side by side from some earlier generation, and the last
 * difference between them is noted. Every generation counts: a passing spaceship may disturb an
 * object for a moment and leave no trace. That is slow, so it looks a short way back at first, and
 * further while it finds no difference.
 *
 * Run backwards, objects pass through each other. Those that move alike never meet, so each
 * velocity gets a lane of the plane to itself, and the lanes are laid over each other to compare.
 */
#include "analysis/identify/settling.h"

#include "base/memory.h"

/* Each look runs the pattern again from its start, so the first grows with the length of the run.
 */
enum { FIRST_LOOK_BACK = 8, SHARE_LOOKED_AT = 64, LONG_LAP = 128 };

typedef struct {
    life_context *context;
    final_state end;
    stepper *pattern, *objects;
    velocity *lanes;
    size_t lane_count, lane_capacity;
    int64_t top, lane_height; /* lane 0 is in its true place, and the others lie below it */
    shape actual, expected, in_lanes;
    cluster *rewound;
} comparison;

static life_status find_lane(comparison *work, velocity motion, int64_t *out) {
    size_t lane = 0;
    while (lane < work->lane_count && !same_velocity(work->lanes[lane], motion)) {
        lane++;
    }
    if (lane == work->lane_count) {
        TRY(memory_reserve(work->context, &work->lanes, &work->lane_capacity, lane + 1,
                           sizeof motion));
        work->lanes[work->lane_count++] = motion;
    }
    *out = (int64_t)lane;
    return LIFE_OK;
}

/* Adds a cluster to its lane, as it would have been so many generations before the end. */
static life_status add_rewound(comparison *work, const cluster *each, int64_t generations) {
    const velocity motion = each->orbit.motion;
    const int64_t laps = divide_down(-generations, motion.period);
    const int64_t phase = -generations - laps * motion.period;
    shape *piece = &work->end.remains->piece;
    int64_t lane = 0;
    TRY(find_lane(work, motion, &lane));
    TRY(ash_extract(work->end.remains, work->end.cells, each->leader));
    if (phase > 0) {
        TRY(stepper_load(work->objects, piece));
        TRY(stepper_advance(work->objects, (uint64_t)phase, piece));
    }
    shape_move(piece,
               (point){laps * motion.step.x, laps * motion.step.y + lane * work->lane_height});
    return shape_append(work->context, &work->in_lanes, piece);
}

static life_status load_objects(comparison *work, uint64_t generation) {
    const ash *remains = work->end.remains;
    const int64_t back = (int64_t)(work->end.generation - generation);
    extent reach = {0};
    for (size_t i = 0; i < remains->count; i++) {
        reach = extent_union(reach, remains->clusters[i].orbit.reach);
    }
    reach = extent_grown(reach, back + INTERACTION_RANGE);
    work->top = reach.top;
    work->lane_height = reach.bottom - reach.top + 1;
    work->in_lanes.count = 0;
    for (size_t i = 0; i < remains->count; i++) {
        TRY(add_rewound(work, &remains->clusters[i], back));
    }
    shape_sort(&work->in_lanes);
    return stepper_load(work->objects, &work->in_lanes);
}

static life_status list_objects(comparison *work) {
    const shape *all = &work->in_lanes;
    TRY(stepper_list(work->objects, &work->in_lanes));
    work->expected.count = 0;
    for (size_t first = 0, end = 0; first < all->count; first = end) {
        const int64_t lane = (all->cells[first].y - work->top) / work->lane_height;
        const int64_t offset = lane * work->lane_height;
        while (end < all->count && all->cells[end].y - offset < work->top + work->lane_height) {
            all->cells[end++].y -= offset;
        }
        const shape part = {.cells = all->cells + first,
                            .count = end - first,
                            .states = all->states != NULL ? all->states + first : NULL};
        TRY(shape_merge(work->context, &work->expected, &part));
    }
    return LIFE_OK;
}

static life_status compare(comparison *work, int64_t *population, bool *same) {
    int64_t expected = 0;
    TRY(stepper_population(work->pattern, population));
    TRY(stepper_population(work->objects, &expected));
    *same = *population == expected;
    if (*same) {
        TRY(stepper_list(work->pattern, &work->actual));
        TRY(list_objects(work));
        *same = shape_changes(&work->actual, &work->expected) == 0;
    }
    return LIFE_OK;
}

/* Finds the first generation from which the two agree, of those from `from` to `by`. */
static life_status compare_span(comparison *work, const shape *start, uint64_t from, uint64_t by,
                                settling *out) {
    bool agreed = false;
    TRY(load_objects(work, from));
    TRY(stepper_load(work->pattern, start));
    TRY(stepper_run(work->pattern, from));
    for (uint64_t generation = from; generation <= by; generation++) {
        int64_t population = 0;
        bool agrees = false;
        TRY(compare(work, &population, &agrees));
        *out = agreed && agrees ? *out : (settling){generation, population};
        agreed = agrees;
        TRY(stepper_run(work->pattern, 1));
        TRY(stepper_run(work->objects, 1));
    }
    return LIFE_OK;
}

/* A short cut: `start` is its objects already, and their paths never come near each other. */
static life_status starts_settled(comparison *work, const shape *start, bool *settled) {
    const ash *remains = work->end.remains;
    const int64_t back = -(int64_t)work->end.generation;
    TRY(load_objects(work, 0));
    TRY(list_objects(work));
    *settled = shape_changes(start, &work->expected) == 0;
    if (!*settled || back == 0) {
        return LIFE_OK;
    }
    work->rewound = memory_allocate(work->context, remains->count + 1, sizeof *work->rewound);
    if (work->rewound == NULL) {
        return LIFE_ERROR_MEMORY;
    }
    for (size_t i = 0; i < remains->count; i++) {
        orbit own = remains->clusters[i].orbit;
        const point by = {back * own.motion.step.x / own.motion.period,
                          back * own.motion.step.y / own.motion.period};
        /* The margin covers the rounding. */
        own.reach = extent_grown(extent_moved(own.reach, by), is_moving(own.motion));
        work->rewound[i].orbit = own;
    }
    const ash earlier = {
        .cache = remains->cache, .clusters = work->rewound, .count = remains->count};
    return ash_check_paths(&earlier, settled);
}

/* If the objects all move alike, the pattern has settled as soon as it is the end's cells once.
 * That needs a look only once in a period, and spares running a large machine again and again. */
static life_status find_earlier_lap(comparison *work, const shape *start, uint64_t *by) {
    int64_t period = 0;
    point moved;
    if (!ash_is_rigid(work->end.remains) || !big_to_i64(ash_period(work->end.remains), &period) ||
        period < LONG_LAP) {
        return LIFE_OK;
    }
    TRY(stepper_load(work->pattern, start));
    for (uint64_t age = 0, next = work->end.generation % (uint64_t)period; next < *by;
         next += (uint64_t)period) {
        TRY(stepper_advance(work->pattern, next - age, &work->actual));
        age = next;
        *by = shape_recurs(&work->actual, work->end.cells, &moved) ? age : *by;
    }
    return LIFE_OK;
}

static life_status look_back(comparison *work, const shape *start, uint64_t by, settling *out) {
    bool settled = false;
    TRY(starts_settled(work, start, &settled));
    if (settled) {
        *out = (settling){0, (int64_t)start->count};
        return LIFE_OK;
    }
    TRY(find_earlier_lap(work, start, &by));
    for (uint64_t span = FIRST_LOOK_BACK + by / SHARE_LOOKED_AT;; span *= 4) {
        /* Most objects are in the same phase a leap earlier, and a background flashes alike. */
        const uint64_t from = by > span ? (by - span) / LEAP * LEAP : 0;
        TRY(compare_span(work, start, from, by, out));
        if (out->generation > from || from == 0) {
            return LIFE_OK;
        }
        by = from;
    }
}

life_status settling_find(stepper *runner, const shape *start, final_state end, uint64_t by,
                          settling *out) {
    comparison work = {.context = stepper_context(runner),
                       .end = end,
                       .pattern = runner,
                       .objects = end.remains->cache->runner};
    const life_status status = look_back(&work, start, by, out);
    memory_free(work.context, work.lanes);
    memory_free(work.context, work.rewound);
    shape_free(work.context, &work.actual);
    shape_free(work.context, &work.expected);
    shape_free(work.context, &work.in_lanes);
    return status;
}
