/* HashLife gets on however little time it is given, as on a slow machine or in the player. */
#include "support/running.h"

static void a_deep_tree_advances_in_slices_of_no_time(void **state) {
    life_context *context = *state;
    life_universe *universe = start_universe(context, "glider", NULL, "hashlife");
    assert_ok(context, life_universe_advance(universe, "10^100"));
    const bigint target = big_add_i64(universe_generation(universe), 1);
    for (int slice = 0; slice < 2000; slice++) {
        assert_ok(context, universe_run_until(universe, target, 0));
    }
    assert_big_equal(universe_generation(universe), target);
    assert_population(universe, "5");
    life_universe_free(universe);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        test_with_context(a_deep_tree_advances_in_slices_of_no_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
