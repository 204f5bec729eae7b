/* Which of tiles and patches steps the plane for `auto`.
 *
 * Patches follow scattered activity more closely. Tiles are quicker where all that moves is escaped
 * ships, or oscillators of period 4 or 8. So the other is tried at ever longer intervals, and
 * sooner where little is left but ships. A trial ends when it has lost a set time against the pace
 * before it, or has lasted long enough. */
#include <math.h>

#include "engine/patches/patches.h"
#include "universe/state.h"

/* The time between trials, in round trips to the other engine. */
static const double SOON = 8, USUALLY = 32, SELDOM = 128;
/* A value of patches_crowding(). */
static const double MOSTLY_SHIPS = 0.18;

life_status change_engine(life_universe *universe, const engine_type *type) {
    tree cells;
    TRY(universe_cells(universe, &cells));
    replace_cells(universe, cells);
    universe->type = form_for(type, universe->now->rule);
    universe->chooser.arrived_at = universe->chooser.elapsed;
    universe->chooser.unjudged_time = universe->chooser.unjudged_generations = 0;
    restart_search(universe);
    return LIFE_OK;
}

/* Plans to start patches on the pattern's cells, unless those are so thinly spread that their
 * chunks would waste memory. */
static void prefer_patches(life_universe *universe, tree_size size) {
    enum { BYTES_PER_LEAF = 2048, LITTLE_MEMORY = 1 << 20 };
    const tree cells = universe->now->cells.tree;
    double bytes = 0;
    if (cells.level <= EXPANDABLE_LEVEL &&
        patches_measure(universe->context->store, cells, &bytes) == LIFE_OK &&
        bytes < BYTES_PER_LEAF * size.occupied_leaves + LITTLE_MEMORY &&
        bytes < (double)universe->context->owner->memory_limit / 4) {
        universe->type = universe->chooser.stepper = &PATCHES_ENGINE;
    }
}

void choose_first_stepper(life_universe *universe, tree_size size) {
    enum { FEWEST_LEAVES = 64 };
    if (size.occupied_leaves >= FEWEST_LEAVES && can_run(&PATCHES_ENGINE, universe->now->rule)) {
        prefer_patches(universe, size);
    }
}

static double patience(const life_universe *universe) {
    const bool on_patches = universe->type == &PATCHES_ENGINE;
    /* Rules that do not count tend to have sparks, which look like ships but do not suit tiles. */
    if (on_patches && universe->setup.compiled->phase[0].counts &&
        patches_crowding(universe->engine) < MOSTLY_SHIPS) {
        return SOON;
    }
    /* While a pattern dies down, whichever comes later would seem the quicker. */
    if (universe->chooser.settling) {
        return INFINITY;
    }
    return on_patches ? SELDOM : USUALLY;
}

static life_status swap_steppers(life_universe *universe) {
    const bool leaves_tiles = universe->type == &TILES_ENGINE;
    TRY(change_engine(universe, &TILES_ENGINE));
    universe->chooser.stepper = &TILES_ENGINE;
    if (leaves_tiles) {
        tree_size size;
        TRY(measure_for_engines(universe->context, universe->now->cells.tree, &size));
        prefer_patches(universe, size);
    }
    return LIFE_OK;
}

static life_status review_trial(life_universe *universe, double generations, double seconds) {
    stepper_trial *trial = &universe->chooser.trial;
    trial->credit += trial->pace_to_beat * generations - seconds;
    trial->time_left -= seconds;
    if (trial->credit >= 0) {
        return LIFE_OK;
    }
    trial->time_left = 0;
    universe->chooser.stepping_pace = trial->pace_to_beat;
    return swap_steppers(universe);
}

life_status review_steppers(life_universe *universe, double generations, double seconds,
                            double generations_left) {
    enum { SPACING = 3, LENGTH = 2 };
    choice *chooser = &universe->chooser;
    if (chooser->trial.time_left > 0) {
        return review_trial(universe, generations, seconds);
    }
    const double trip = round_trip(chooser);
    const double future = chooser->stepping_pace * generations_left;
    const double waited = chooser->stepping_time - SPACING * chooser->trial.began_at;
    if (waited < SOON * trip || future < SOON * trip ||
        !can_run(&PATCHES_ENGINE, universe->now->rule) || waited < patience(universe) * trip) {
        return LIFE_OK;
    }
    /* Tiles take a while to lift the ships, which a long run can well afford. */
    const double credit = trip / 2 + fmin(future / 128, chooser->stepping_time / 4);
    chooser->trial = (stepper_trial){.began_at = chooser->stepping_time,
                                     .pace_to_beat = chooser->stepping_pace,
                                     .credit = credit,
                                     .time_left = LENGTH * credit};
    return swap_steppers(universe);
}
