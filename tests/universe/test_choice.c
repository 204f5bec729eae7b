/* The choices of `auto`. The time slices are made up, so that nothing depends on the clock. */
#include "support/running.h"
#include "universe/state.h"

static void check_first_choice(life_context *context, const char *source, const char *rule_text,
                               const char *engine) {
    life_universe *universe = start_universe(context, source, rule_text, NULL);
    assert_string_equal(universe->type->name, engine);
    life_universe_free(universe);
}

static void the_first_choice_suits_the_grid_and_the_cells(void **state) {
    check_first_choice(*state, "glider", NULL, "tiles");
    check_first_choice(*state, "glider", "B3/S23:T20,20", "dense");
    check_first_choice(*state, "glider", "B3/S23:T100000,100000", "tiles");
    check_first_choice(*state, "glider", "B3/S23:T20,0", "tiles");
    check_first_choice(*state, "random:1000x1000", "B3/S23:T1000,1000", "dense");
    check_first_choice(*state, "random:400x400", NULL, "patches");
    check_first_choice(*state, "random:400x400", "/2/3", "tiles");
}

static const char *after_slice(life_universe *universe, int64_t generations, double seconds,
                               double generations_left) {
    const time_slice slice = {.done = big_from_i64(generations)};
    assert_ok(universe->context, start_engine(universe));
    universe->chooser.moving_time = 0;
    assert_ok(universe->context, review_choice(universe, &slice, seconds, generations_left));
    return universe->type->name;
}

static void hashlife_is_tried_dropped_and_tried_again(void **state) {
    life_universe *universe = start_universe(*state, "acorn", NULL, NULL);
    assert_string_equal(after_slice(universe, 1000, 100, 1e6), "hashlife");
    assert_string_equal(after_slice(universe, 1000000, 1, 1e3), "hashlife");
    assert_string_equal(after_slice(universe, 0, 100, 1e3), "hashlife");
    assert_string_equal(after_slice(universe, 0, 1000, 1e3), "tiles");
    assert_string_equal(after_slice(universe, 10, 1, 1e3), "tiles");
    assert_string_equal(after_slice(universe, 1000000, 100000, 1e7), "hashlife");
    assert_population(universe, "7");
    life_universe_free(universe);
}

static void a_run_that_is_nearly_over_stays_on_tiles(void **state) {
    life_universe *universe = start_universe(*state, "acorn", NULL, NULL);
    assert_string_equal(after_slice(universe, 1000000, 1, 10), "tiles");
    life_universe_free(universe);
}

static void many_short_runs_count_as_a_long_one(void **state) {
    life_universe *universe = start_universe(*state, "acorn", NULL, NULL);
    assert_ok(*state, life_universe_step(universe, 3));
    assert_ok(*state, life_universe_step(universe, 4));
    assert_true(universe->chooser.finished_generations == 7);
    life_universe_free(universe);

    universe = start_universe(*state, "acorn", NULL, NULL);
    universe->chooser.finished_generations = 1e6;
    assert_string_equal(after_slice(universe, 1000, 100, 0), "hashlife");
    life_universe_free(universe);
}

static void counting_is_part_of_the_pace(void **state) {
    life_universe *universe = start_universe(*state, "acorn", "B3/S23:T4000,4000", NULL);
    universe->chooser.counting_time = 1;
    assert_string_equal(after_slice(universe, 10, 1e-6, 1e6), "dense");
    life_universe_free(universe);
}

static double promise_of(life_context *context, const char *source, uint64_t generations) {
    life_universe *universe = start_universe(context, source, NULL, "tiles");
    assert_ok(context, life_universe_step(universe, generations));
    universe->chooser = (choice){.enabled = true, .stepper = &TILES_ENGINE};
    assert_string_equal(after_slice(universe, 1000, 100, 1e6), "hashlife");
    const double promise = universe->chooser.promise;
    life_universe_free(universe);
    return promise;
}

static void repetition_raises_the_hopes_for_hashlife(void **state) {
    assert_true(promise_of(*state, "gosper-gun", 100000) > 1);
    assert_true(promise_of(*state, "acorn", 0) == 1);
    assert_true(promise_of(*state, "random:1000x1000", 0) < 1);
}

static void a_board_that_fills_up_goes_to_dense(void **state) {
    life_universe *universe = start_universe(*state, "acorn", "B3/S23:T4000,4000", NULL);
    assert_string_equal(after_slice(universe, 1000000, 1, 10), "tiles");
    assert_string_equal(after_slice(universe, 10, 1, 1e6), "dense");
    life_universe_free(universe);
}

static void a_board_that_settles_leaves_dense(void **state) {
    life_universe *universe = start_universe(*state, "random:600x600", "B3/S23:T600,600", NULL);
    assert_string_equal(after_slice(universe, 100, 0.001, 1e6), "dense");
    assert_string_equal(after_slice(universe, 100000, 1, 1e6), "tiles");
    assert_string_equal(after_slice(universe, 100, 0.1, 1e6), "dense");
    assert_string_equal(after_slice(universe, 10000, 0.1, 1e6), "dense");
    assert_string_equal(after_slice(universe, 100000, 1, 1e6), "tiles");
    assert_string_equal(after_slice(universe, 100000, 0.01, 10), "tiles");
    life_universe_free(universe);
}

static void hashlife_is_tried_on_a_wide_board_only(void **state) {
    life_universe *wide = start_universe(*state, "acorn", "B3/S23:P0,100000", NULL);
    life_universe *narrow = start_universe(*state, "acorn", "B3/S23:P0,100", NULL);
    assert_string_equal(after_slice(wide, 1000, 100, 1e6), "hashlife");
    assert_string_equal(after_slice(narrow, 1000, 100, 1e6), "tiles");
    life_universe_free(wide);
    life_universe_free(narrow);
}

/* Runs for a second at this pace, with no trial of HashLife and no sign of settling. */
static const char *after_a_second(life_universe *universe, double pace) {
    universe->chooser.losses = universe->chooser.sampled_at = 1e9;
    return after_slice(universe, (int64_t)(1 / pace), 1, 1e6);
}

static void tiles_and_patches_are_tried_in_turn(void **state) {
    life_universe *universe = start_universe(*state, "acorn", NULL, NULL);
    assert_string_equal(after_a_second(universe, 1e-3), "patches");
    assert_string_equal(after_a_second(universe, 2e-3), "tiles");
    assert_string_equal(after_a_second(universe, 1e-3), "tiles");
    assert_string_equal(after_a_second(universe, 1e-3), "patches");
    assert_string_equal(after_a_second(universe, 5e-4), "patches");
    assert_string_equal(after_a_second(universe, 2e-3), "patches");
    assert_population(universe, "7");
    life_universe_free(universe);
}

static void a_failed_change_leaves_patches_as_the_stepper(void **state) {
    life_context *context = *state;
    life_universe *universe = start_universe(context, "random:400x400", NULL, NULL);
    assert_ok(context, start_engine(universe));
    context->faults.kind = FAULT_ALLOCATION;
    context->faults.lasting = true;
    atomic_store(&context->faults.countdown, 0);
    assert_false(choose_smaller_engine(universe));
    context->faults.kind = FAULT_NONE;
    assert_string_equal(universe->type->name, "patches");
    assert_string_equal(universe->chooser.stepper->name, "patches");
    life_universe_free(universe);
}

static void a_named_engine_is_kept(void **state) {
    life_universe *universe = start_universe(*state, "acorn", NULL, "tiles");
    assert_string_equal(after_slice(universe, 1000, 100, 1e18), "tiles");
    life_universe_free(universe);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        test_with_context(the_first_choice_suits_the_grid_and_the_cells),
        test_with_context(hashlife_is_tried_dropped_and_tried_again),
        test_with_context(a_run_that_is_nearly_over_stays_on_tiles),
        test_with_context(many_short_runs_count_as_a_long_one),
        test_with_context(counting_is_part_of_the_pace),
        test_with_context(repetition_raises_the_hopes_for_hashlife),
        test_with_context(a_board_that_fills_up_goes_to_dense),
        test_with_context(a_board_that_settles_leaves_dense),
        test_with_context(hashlife_is_tried_on_a_wide_board_only),
        test_with_context(tiles_and_patches_are_tried_in_turn),
        test_with_context(a_failed_change_leaves_patches_as_the_stepper),
        test_with_context(a_named_engine_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
