/* Patches over distances that cross many chunks, and steps that are cut short. */
#include "support/random_rule.h"
#include "support/runner.h"
#include "support/samples.h"

static void follow_tiles(uint64_t *seed, const life_pattern *start, int64_t longest, int steps) {
    runner subject = random_runner(seed, "patches", 1), witness = plain_runner("tiles");
    runner_load(&subject, start);
    runner_load(&witness, start);
    for (int i = 0; i < steps; i++) {
        const bigint generations = big_from_i64(random_between(seed, 1, longest));
        runner_advance(&witness, generations);
        runner_advance_fitfully(&subject, seed, generations);
        life_pattern *expected = runner_snapshot(&witness);
        assert_runner_is(&subject, expected);
        life_pattern_free(expected);
    }
    runner_close(&subject);
    runner_close(&witness);
}

/* Under B1 and B2 changes spread at the speed of light, which is what revisions must allow for. */
static void soup_trial(uint64_t seed) {
    static const struct {
        const char *rule;
        int64_t longest;
    } CASES[] = {{"B3/S23", 900}, {"B1/S1", 50}, {"B2a/S", 150},     {"B3/S2-i34q", 900},
                 {"B1c/S", 50},   {"B2/S", 70},  {"B0124/S0145", 60}};
    const uint64_t kind = seed % (sizeof CASES / sizeof *CASES);
    runner maker = plain_runner("reference");
    const life_rect area = {random_between(&seed, -70, 40), random_between(&seed, -70, 40), 30, 30};
    life_pattern *soup = random_soup(maker.context, &seed, CASES[kind].rule, area);
    follow_tiles(&seed, soup, CASES[kind].longest, 8);
    life_pattern_free(soup);
    runner_close(&maker);
}

static void soups_spread_across_chunks(void **state) {
    (void)state;
    for_each_seed(28, soup_trial);
}

static void light_from_every_distance_reaches_the_next_chunk(void **state) {
    (void)state;
    runner maker = plain_runner("reference");
    uint64_t seed = 1;
    for (int64_t at = -34; at < 34; at++) {
        life_pattern *dot = parse_text(maker.context, "x = 1, y = 1, rule = B1/S\no!");
        assert_ok(maker.context, pattern_shift(dot, big_from_i64(at), big_from_i64(at)));
        assert_ok(maker.context, pattern_move_origin(dot, big_from_i64(0), big_from_i64(0)));
        follow_tiles(&seed, dot, 40, 3);
        life_pattern_free(dot);
    }
    runner_close(&maker);
}

static void a_cancelled_step_of_many_chunks_is_taken_up_again(void **state) {
    (void)state;
    runner maker = plain_runner("reference");
    life_pattern *row = parse_text(maker.context, "b2o$2o$bo!");
    for (int64_t distance = 128; distance < 128 << 12; distance *= 2) {
        life_pattern *copy = copy_to_context(maker.context, row);
        assert_ok(maker.context, pattern_paste(row, copy, big_from_i64(distance), big_from_i64(0)));
        life_pattern_free(copy);
    }
    uint64_t seed = 3;
    follow_tiles(&seed, row, 5, 8);
    life_pattern_free(row);
    runner_close(&maker);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(soups_spread_across_chunks),
        cmocka_unit_test(a_cancelled_step_of_many_chunks_is_taken_up_again),
        cmocka_unit_test(light_from_every_distance_reaches_the_next_chunk)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
