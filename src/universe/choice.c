/* How `auto` picks its engine.
 *
 * Tiles go at a steady pace that is easy to measure. HashLife is slower while it
 * meets new things and without limit faster once it does not, and only trying can tell which. So it
 * is given an allowance of time that it may lose against the tiles' pace: a small share of the time
 * spent so far and of the time that tiles would still need. What it gains adds to its credit. If
 * the credit runs out the cells go back to tiles, until twice that allowance has been saved up.
 * HashLife keeps its memos in between, so each trial builds on the last.
 *
 * A large pattern whose leaves repeat will repeat its work too, so there HashLife goes first, with
 * time in hand to fill its memos. The tree is looked at again as the run goes on: the allowance is
 * larger while its leaves repeat, and smaller while they are dense and all different.
 *
 * On a finite grid the dense engine's pace never changes, and tiles are kept only while they beat
 * it. They get quicker as a board settles, so they are tried again at ever longer intervals.
 *
 * A caller that goes in many short runs is expected to ask for as many generations again. If it
 * counts the cells in between, that time is part of each engine's pace.
 *
 * On the plane, patches may stand in for tiles in all of this (steppers.c).
 *
 * A rule that tiles cannot run stays on the first engine that can. */
#include <math.h>

#include "base/memory.h"
#include "kernel/kernel.h"
#include "os/clock.h"
#include "universe/state.h"

static const double SHARE_OF_PAST = 0.04;
/* A pattern may well settle, so the present pace says little about the distant future. */
static const double SHARE_OF_FAR_FUTURE = 0.0002;
/* While a pattern is dying down, tiles get quicker by themselves and HashLife can wait. */
static const double SHARE_WHILE_SETTLING = 0.1;
/* What the allowance is multiplied by, for what the tree shows. */
static const double PROMISE_OF_REPEATS = 8, PROMISE_OF_CHAOS = 0.25;
/* The most generations' worth of time that HashLife has in hand when it goes first. */
static const double HEAD_START = 2048;
/* What tiles or the dense engine must gain on the other to be worth a move. */
static const double CLEAR_LEAD = 1.1;

/* What differs with the kind of kernel. Costs are in seconds, for what has not been measured yet.
 */
typedef struct {
    double leaf_step, leaf_move, dense_cell_step;
    double small_board; /* cells, up to which the dense engine is always worth it */
    /* HashLife goes first on a large pattern with so many leaves for each distinct one. */
    double repetition;
    double share_of_future;
} engine_costs;

static const engine_costs CIRCUIT_COSTS = {.leaf_step = 20e-9,
                                           .leaf_move = 300e-9,
                                           .dense_cell_step = 1 / 100e9,
                                           .small_board = 512 * 512,
                                           .repetition = 1.25,
                                           .share_of_future = 0.02};

/* Tiles look up only the cells near a change, so they win on any board that is mostly still. And
 * HashLife wins on most patterns that are not chaotic, but is slow to start. */
static const engine_costs LOOKUP_COSTS = {
    .leaf_step = 100e-9, .leaf_move = 2e-6, .dense_cell_step = 0.7e-9, .share_of_future = 0.25};

static const engine_costs *costs_of(const life_universe *universe) {
    return universe->setup.compiled->lookup != NULL ? &LOOKUP_COSTS : &CIRCUIT_COSTS;
}

static const grid *surface_of(const life_universe *universe) {
    return &universe->now->rule->grid;
}

static double board_cells(const life_universe *universe) {
    return (double)surface_of(universe)->width * (double)surface_of(universe)->height;
}

static bool dense_fits(const life_universe *universe) {
    const double bytes = board_cells(universe) * universe->now->rule->planes / 8;
    return can_run(&DENSE_ENGINE, universe->now->rule) &&
           bytes < (double)universe->context->owner->memory_limit / 2;
}

static bool on_hashlife(const life_universe *universe) {
    return universe->type == form_for(&HASHLIFE_ENGINE, universe->now->rule);
}

static bool has_room_for_hashlife(const life_universe *universe) {
    const grid *surface = surface_of(universe);
    return (surface->width == 0 || surface->width > NARROWEST_FOR_HASHLIFE) &&
           (surface->height == 0 || surface->height > NARROWEST_FOR_HASHLIFE);
}

static bool is_small_board(const life_universe *universe) {
    return board_cells(universe) <= costs_of(universe)->small_board;
}

typedef struct {
    life_universe *universe;
    tree_size size;
} size_job;

static life_status measure_size(void *argument) {
    size_job *job = argument;
    tree cells;
    TRY(universe_cells(job->universe, &cells));
    return measure_for_engines(job->universe->context, cells, &job->size);
}

static life_status size_of(life_universe *universe, tree_size *out) {
    size_job job = {.universe = universe};
    TRY(retry_after_collecting(universe->context, measure_size, &job));
    *out = job.size;
    return LIFE_OK;
}

static bool tiles_fit(const life_universe *universe, tree_size size) {
    enum { BYTES_PER_LEAF = 1024 };
    return size.occupied_leaves * BYTES_PER_LEAF * universe->now->rule->planes <
           (double)universe->context->owner->memory_limit / 2;
}

void choose_first_engine(life_universe *universe, tree_size size) {
    choice *chooser = &universe->chooser;
    universe->type = first_able_engine(universe->now->rule);
    chooser->enabled = universe->type == &TILES_ENGINE;
    if (!chooser->enabled) {
        return;
    }
    chooser->stepper = &TILES_ENGINE;
    chooser->promise = 1;
    const engine_costs *costs = costs_of(universe);
    chooser->stepping_pace = (size.occupied_leaves + 1) * costs->leaf_step;
    chooser->dense_pace = board_cells(universe) * costs->dense_cell_step;
    chooser->moving_time = size.occupied_leaves * costs->leaf_move;
    if (dense_fits(universe) &&
        (is_small_board(universe) || chooser->stepping_pace > chooser->dense_pace)) {
        universe->type = &DENSE_ENGINE;
        chooser->stepping_pace = INFINITY;
    } else if (has_room_for_hashlife(universe) &&
               (size.occupied_leaves > costs->repetition * size.distinct_leaves + 1000 ||
                !tiles_fit(universe, size))) {
        universe->type = form_for(&HASHLIFE_ENGINE, universe->now->rule);
        chooser->credit = chooser->allowance = 2 * chooser->moving_time;
        chooser->leaves = size.occupied_leaves;
        chooser->is_owed_head_start = true;
    } else {
        choose_first_stepper(universe, size);
    }
}

/* A small board is left alone, unless it is in for a long run whose cycle is still unknown. */
bool is_judged(const life_universe *universe) {
    return universe->chooser.enabled &&
           (universe->type != &DENSE_ENGINE || !is_small_board(universe) || wants_period(universe));
}

double choice_slice_length(const life_universe *universe) {
    const choice *chooser = &universe->chooser;
    const double usual = chooser->elapsed / 32;
    return SHORTEST_SLICE + (on_hashlife(universe) && chooser->credit < usual ? usual / 4 : usual);
}

static void note_pace(choice *chooser, double pace, double seconds) {
    /* The first step after loading wakes every tile, so a slow time slice counts for less. */
    chooser->stepping_pace =
        pace < chooser->stepping_pace ? pace : (pace + chooser->stepping_pace) / 2;
    chooser->stepping_time += seconds;
}

static void note_promise(choice *chooser, tree_size size) {
    enum { FEWEST_LEAVES = 32, DENSE_LEAF = 128 };
    chooser->promise = 1;
    if (size.occupied_leaves > 2 * size.distinct_leaves + FEWEST_LEAVES) {
        chooser->promise = PROMISE_OF_REPEATS;
    } else if (size.occupied_leaves < 1.1 * size.distinct_leaves &&
               chooser->sampled_population > DENSE_LEAF * (size.occupied_leaves + FEWEST_LEAVES)) {
        chooser->promise = PROMISE_OF_CHAOS;
    }
}

static life_status note_trend(life_universe *universe) {
    enum { PAYBACK = 8 };
    choice *chooser = &universe->chooser;
    if (chooser->stepping_time < 1.5 * chooser->sampled_at) {
        return LIFE_OK;
    }
    const double population = (double)universe->type->count(universe->engine, false).population;
    chooser->settling = chooser->sampled_at == 0 ||
                        population < 0.98 * chooser->sampled_population ||
                        chooser->stepping_pace < 0.85 * chooser->sampled_pace;
    chooser->sampled_at = chooser->stepping_time;
    chooser->sampled_pace = chooser->stepping_pace;
    chooser->sampled_population = population;
    if (!chooser->settling && chooser->stepping_time > PAYBACK * round_trip(chooser)) {
        tree_size size;
        TRY(size_of(universe, &size));
        note_promise(chooser, size);
    }
    return LIFE_OK;
}

/* Between edges, a very long run is more likely to be cut short by finding its cycle. */
static double far_prospect(const life_universe *universe, double generations_left) {
    return grid_has_edges(surface_of(universe))
               ? 0
               : SHARE_OF_FAR_FUTURE * universe->chooser.stepping_pace * generations_left;
}

static double affordable_allowance(const life_universe *universe, double generations_left) {
    const choice *chooser = &universe->chooser;
    const double future = chooser->stepping_pace * generations_left;
    const double near_future = fmin(future, 16 * chooser->stepping_time);
    const double savings = SHARE_OF_PAST * chooser->stepping_time +
                           costs_of(universe)->share_of_future * near_future +
                           far_prospect(universe, generations_left);
    return fmin(savings * (chooser->settling ? SHARE_WHILE_SETTLING : chooser->promise) -
                    chooser->losses,
                future / 8);
}

static life_status review_dense(life_universe *universe) {
    enum { PAYBACK = 10 };
    choice *chooser = &universe->chooser;
    const bool is_beaten = CLEAR_LEAD * chooser->stepping_pace < chooser->dense_pace;
    const bool is_due =
        chooser->elapsed > 1.5 * chooser->arrived_at + PAYBACK * round_trip(chooser);
    if (!is_beaten && !is_due) {
        return LIFE_OK;
    }
    chooser->stepping_pace = fmin(chooser->stepping_pace, chooser->dense_pace);
    return change_engine(universe, &TILES_ENGINE);
}

static life_status review_tiles(life_universe *universe, double generations_left) {
    choice *chooser = &universe->chooser;
    if (dense_fits(universe) && chooser->stepping_pace > CLEAR_LEAD * chooser->dense_pace) {
        const bool change = chooser->elapsed - chooser->arrived_at > round_trip(chooser) / 2;
        return change ? change_engine(universe, &DENSE_ENGINE) : LIFE_OK;
    }
    if (!has_room_for_hashlife(universe)) {
        return LIFE_OK;
    }
    TRY(note_trend(universe));
    const double allowance = affordable_allowance(universe, generations_left);
    if (allowance < 4 * chooser->moving_time + SHORTEST_SLICE ||
        allowance < 2 * chooser->allowance) {
        return LIFE_OK;
    }
    const double start = working_seconds();
    TRY(change_engine(universe, &HASHLIFE_ENGINE));
    chooser->moving_time = working_seconds() - start;
    chooser->allowance = allowance;
    chooser->credit = allowance - 2 * chooser->moving_time;
    tree_size size;
    TRY(size_of(universe, &size));
    chooser->leaves = size.occupied_leaves;
    note_promise(chooser, size);
    return LIFE_OK;
}

static life_status review_hashlife(life_universe *universe, const time_slice *slice, double seconds,
                                   double generations_left) {
    choice *chooser = &universe->chooser;
    if (chooser->is_owed_head_start) {
        const double in_hand = chooser->stepping_pace * fmin(generations_left / 2, HEAD_START);
        chooser->credit += in_hand;
        chooser->allowance += in_hand;
        chooser->is_owed_head_start = false;
    }
    const double gain = chooser->stepping_pace * big_to_double(slice->done) - seconds;
    const double prospect = far_prospect(universe, generations_left);
    chooser->credit = fmin(chooser->credit + gain, chooser->allowance + chooser->elapsed);
    const bool is_idle =
        universe->type == &GRID_HASHLIFE_ENGINE && is_crowded_at_edges(universe->engine);
    if (!is_idle && !(chooser->credit + chooser->stepping_pace * slice->under_way + prospect < 0)) {
        return LIFE_OK;
    }
    tree_size size;
    TRY(size_of(universe, &size));
    if (!is_idle && chooser->leaves > 0 && size.occupied_leaves > 2 * chooser->leaves) {
        /* Tiles were measured on a much smaller pattern. */
        chooser->stepping_pace *= size.occupied_leaves / chooser->leaves;
        chooser->leaves = size.occupied_leaves;
        chooser->credit = chooser->allowance;
        return LIFE_OK;
    }
    const double moving_time = size.occupied_leaves * costs_of(universe)->leaf_move;
    if (!tiles_fit(universe, size) || moving_time > chooser->elapsed) {
        chooser->credit = chooser->elapsed;
        return LIFE_OK;
    }
    chooser->losses += chooser->allowance;
    TRY(change_engine(universe, chooser->stepper));
    if (chooser->stepping_time == 0) {
        choose_first_stepper(universe, size);
    }
    return LIFE_OK;
}

life_status review_choice(life_universe *universe, const time_slice *slice, double seconds,
                          double generations_left) {
    choice *chooser = &universe->chooser;
    if (!is_judged(universe)) {
        return LIFE_OK;
    }
    seconds += chooser->counting_time;
    chooser->counting_time = 0;
    chooser->latest_time = seconds;
    chooser->elapsed += seconds;
    generations_left += chooser->finished_generations;
    if (on_hashlife(universe)) {
        return review_hashlife(universe, slice, seconds, generations_left);
    }
    /* Tiles do the work of several generations in one, so short slices are judged together. */
    const double time = chooser->unjudged_time += seconds;
    const double generations = chooser->unjudged_generations += big_to_double(slice->done);
    if (time < SHORTEST_SLICE / 2 || generations < TILE_MARGIN) {
        return LIFE_OK;
    }
    chooser->unjudged_time = chooser->unjudged_generations = 0;
    if (universe->type == &DENSE_ENGINE) {
        chooser->dense_pace = time / generations;
        return review_dense(universe);
    }
    note_pace(chooser, time / generations, time);
    if (chooser->trial.time_left <= 0) {
        TRY(review_tiles(universe, generations_left));
    }
    return universe->type == chooser->stepper
               ? review_steppers(universe, generations, time, generations_left)
               : LIFE_OK;
}

bool choose_smaller_engine(life_universe *universe) {
    choice *chooser = &universe->chooser;
    const engine_type *other = &TILES_ENGINE;
    if (universe->type == chooser->stepper) {
        other = dense_fits(universe) ? &DENSE_ENGINE : &HASHLIFE_ENGINE;
    }
    tree_size size;
    if (!chooser->enabled || (other == &TILES_ENGINE && (size_of(universe, &size) != LIFE_OK ||
                                                         !isfinite(size.occupied_leaves)))) {
        return false;
    }
    if (change_engine(universe, other) != LIFE_OK) {
        return false;
    }
    chooser->stepper = &TILES_ENGINE;
    chooser->trial.time_left = 0;
    chooser->credit = chooser->elapsed;
    chooser->allowance = chooser->elapsed;
    return true;
}
