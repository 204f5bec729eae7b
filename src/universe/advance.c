/* Running a universe: a series of time slices, with time between them to report and to reconsider.
 */
#include <math.h>

#include "common/count.h"
#include "os/clock.h"
#include "universe/state.h"

static const double LONGEST_SLICE = 0.05;

static life_status run_engine(life_universe *universe, time_slice *slice, double deadline,
                              double *seconds) {
    enum { FEW_GENERATIONS = 64 };
    const double now = clock_seconds();
    slice->deadline = fmin(deadline, now + LONGEST_SLICE);
    if (!is_judged(universe)) {
        return universe->type->advance(universe->engine, slice);
    }
    slice->deadline = fmin(slice->deadline, now + choice_slice_length(universe));
    stopwatch *const time = big_clamp(slice->wanted, 0, FEW_GENERATIONS) < FEW_GENERATIONS
                                ? stopwatch_for(&universe->chooser)
                                : working_seconds;
    const double start = time == clock_seconds ? now : time();
    const life_status status = universe->type->advance(universe->engine, slice);
    *seconds = time() - start;
    return status;
}

static life_status take_slice(life_universe *universe, const bigint *target, double deadline) {
    bigint *generation = &universe->now->generation;
    time_slice slice = {.wanted = big_subtract(*target, *generation)};
    const double wanted = big_to_double(slice.wanted);
    TRY(plan_for_cycle(universe, &slice.wanted));
    if (big_sign(slice.wanted) == 0) {
        return LIFE_OK;
    }
    TRY(start_engine(universe));
    slice.odd = big_bit(generation, 0);
    double seconds = 0;
    const life_status status = run_engine(universe, &slice, deadline, &seconds);
    *generation = big_add(*generation, slice.done);
    if (status != LIFE_OK) {
        restart_search(universe);
        return status;
    }
    TRY(look_for_cycle(universe, (uint64_t)big_clamp(slice.done, 0, INT64_MAX)));
    const double left = isinf(wanted) ? wanted : wanted - big_to_double(slice.done);
    const life_status review = review_choice(universe, &slice, seconds, left);
    return review == LIFE_ERROR_MEMORY ? LIFE_OK : review;
}

/* The remedies for running out of memory, each tried once at any one generation. */
typedef enum { REMEDY_COLLECT, REMEDY_OTHER_ENGINE, REMEDY_NONE } remedy;

static life_status apply_remedy(life_universe *universe, remedy next) {
    if (next == REMEDY_COLLECT) {
        store_collect(universe->context->store);
        return LIFE_OK;
    }
    if (next == REMEDY_OTHER_ENGINE && choose_smaller_engine(universe)) {
        return LIFE_OK;
    }
    return last_failure(universe->context);
}

static void tell_progress(life_universe *universe, const bigint *start, const bigint *target) {
    const bigint total = big_subtract(*target, *start);
    const bigint done = big_subtract(universe->now->generation, *start);
    const int excess = big_bit_length(total) > 64 ? big_bit_length(total) - 64 : 0;
    const double fraction = big_to_double(big_shift_right(done, excess)) /
                            big_to_double(big_shift_right(total, excess));
    report_progress(universe->context, fraction, big_format(universe->now->generation).text,
                    universe->type->name);
}

life_status universe_run_until(life_universe *universe, bigint target, double seconds) {
    life_context *context = universe->context;
    if (target.invalid || big_bit_length(target) > COUNT_MAX_BITS) {
        return fail(context, LIFE_ERROR_LIMIT,
                    "that is too far: the limit on generations is 2^%d, about 10^1204",
                    COUNT_MAX_BITS);
    }
    const bigint *generation = &universe->now->generation;
    const bigint start = *generation;
    const double deadline = isinf(seconds) ? seconds : clock_seconds() + seconds;
    bigint stuck_at = start;
    remedy next = REMEDY_COLLECT;
    while (big_compare(*generation, target) < 0) {
        life_status status = take_slice(universe, &target, deadline);
        if (status == LIFE_ERROR_MEMORY) {
            next = big_compare(stuck_at, *generation) == 0 ? next : REMEDY_COLLECT;
            stuck_at = *generation;
            status = apply_remedy(universe, next++);
        }
        TRY(status);
        if (progress_is_due(context)) {
            tell_progress(universe, &start, &target);
        }
        if (deadline < INFINITY && clock_seconds() >= deadline) {
            break;
        }
    }
    if (big_compare(*generation, target) == 0) {
        universe->chooser.finished_generations += big_to_double(big_subtract(target, start));
    }
    return LIFE_OK;
}

life_status universe_advance(life_universe *universe, bigint generations) {
    return universe_run_until(universe, big_add(universe->now->generation, generations), INFINITY);
}

life_status life_universe_step(life_universe *universe, uint64_t generations) {
    return universe_advance(universe, big_from_u64(generations));
}

life_status life_universe_advance(life_universe *universe, const char *generations) {
    bigint count;
    TRY(count_parse(universe->context, generations, &count));
    return universe_advance(universe, count);
}

life_status life_universe_run(life_universe *universe, const char *target, double seconds) {
    bigint generation;
    TRY(count_parse(universe->context, target, &generation));
    return universe_run_until(universe, generation, seconds);
}
