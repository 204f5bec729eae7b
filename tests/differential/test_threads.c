/* Work large enough for threads to share, with up to many more of them than there are cores. */
#include <inttypes.h>
#include <stdio.h>

#include "base/pool.h"
#include "kernel/kernel.h"
#include "support/random_rule.h"
#include "support/runner.h"
#include "tree/store_layout.h"

static const size_t THREADS[] = {3, 24, 2, 7};

/* The least and most generations of each step. HashLife shares out only a long one. */
enum { STEPS = 3 };
static const int64_t STEP_LENGTHS[STEPS][2] = {{1, 9}, {1, 30}, {64, 90}};

static unsigned threaded_runs;

static life_pattern *large_soup(life_context *context, uint64_t *seed, const char *rule_text,
                                life_rect area) {
    const life_rule *rule = parsed_rule(context, rule_text);
    narrate("a %" PRId64 "x%" PRId64 " soup under %s", area.width, area.height, rule->text);
    life_pattern *soup = NULL;
    assert_ok(context, random_pattern(context, rule, area, rule_text, "0.4", &soup));
    life_pattern *states = random_soup(context, seed, rule_text, (life_rect){-99, -99, 200, 200});
    assert_ok(context, life_pattern_paste(soup, states, -99, -99));
    life_pattern_free(states);
    return soup;
}

/* The reference engine is too slow for the whole soup. But nothing outruns light, so it can work
 * out any patch from the cells around that. */
static void check_patch(uint64_t *seed, const life_pattern *before, const life_pattern *after,
                        life_rect soup, int64_t generations) {
    enum { SIDE = 32 };
    const int64_t margin = generations;
    life_rect patch = {0, 0, SIDE, SIDE};
    patch.x = soup.x + random_between(seed, margin, soup.width - SIDE - margin);
    patch.y = soup.y + random_between(seed, margin, soup.height - SIDE - margin);
    runner oracle = plain_runner("reference");
    life_pattern *around = copy_to_context(oracle.context, before);
    assert_ok(oracle.context,
              life_pattern_crop(around, (life_rect){patch.x - margin, patch.y - margin,
                                                    SIDE + 2 * margin, SIDE + 2 * margin}));
    assert_ok(around->context, pattern_set_grid(around, &(grid){0}));
    runner_load(&oracle, around);
    runner_advance(&oracle, big_from_i64(generations));
    life_pattern *result = runner_snapshot(&oracle);
    uint8_t expected[SIDE * SIDE];
    uint8_t found[SIDE * SIDE];
    assert_ok(oracle.context, life_pattern_cells(result, patch, expected));
    assert_ok(after->context, life_pattern_cells(after, patch, found));
    assert_memory_equal(found, expected, sizeof found);
    life_pattern_free(result);
    life_pattern_free(around);
    runner_close(&oracle);
}

/* Compares a threaded engine with another engine on one thread, and that with the reference. */
static void compare(uint64_t *seed, runner *subject, const char *other_engine, notation rule_text,
                    life_rect area) {
    runner witness = plain_runner(other_engine);
    witness.context->kernel = kernel_at(0);
    life_pattern *before = large_soup(witness.context, seed, rule_text.text, area);
    runner_load(&witness, before);
    runner_load(subject, before);
    for (int i = 0; i < STEPS; i++) {
        const int64_t generations = random_between(seed, STEP_LENGTHS[i][0], STEP_LENGTHS[i][1]);
        narrate("step %" PRId64, generations);
        runner_advance(&witness, big_from_i64(generations));
        if (i == 1) {
            runner_advance_fitfully(subject, seed, big_from_i64(generations));
        } else {
            runner_advance(subject, big_from_i64(generations));
        }
        life_pattern *after = runner_snapshot(&witness);
        assert_runner_is(subject, after);
        if (i < STEPS - 1) {
            check_patch(seed, before, after, area, generations);
        }
        life_pattern_free(before);
        before = after;
    }
    life_pattern_free(before);
    runner_close(&witness);
    threaded_runs += pool_size(subject->context) > 1;
    runner_close(subject);
}

static life_rect large_area(uint64_t *seed, int64_t least) {
    const int64_t width = random_between(seed, least, least * 3 / 2);
    const int64_t height = random_between(seed, least, least * 3 / 2);
    return (life_rect){-(width / 2), -(height / 2), width, height};
}

/* Engines give up their threads when memory is very short, so most trials have more. */
static runner threaded_runner(uint64_t *seed, const char *engine) {
    const uint64_t number = *seed;
    runner subject = random_runner(seed, engine, THREADS[number % 4]);
    if (number % 5 != 4) {
        subject.budget = number % 5 == 2 ? 3 << 20 : 256 << 20;
    }
    subject.context->store->collect_interval = number % 3 == 1 ? 100 : 0;
    return subject;
}

static void compare_on_board(uint64_t seed, const char *engine, const char *other_engine) {
    const int shape = (int)(seed % BOARD_SHAPES);
    runner subject = threaded_runner(&seed, engine);
    life_rect area = large_area(&seed, 600);
    if (shape == SPHERE_SHAPE) {
        area = (life_rect){area.x, area.x, area.width, area.width};
    }
    const notation board =
        board_of_shape(shape, area.width, area.height, random_between(&seed, -99, 99));
    compare(&seed, &subject, other_engine, join_notations(random_rule(&seed), board), area);
}

static void dense_trial(uint64_t seed) {
    compare_on_board(seed, "dense", "tiles");
}

static void tiles_trial(uint64_t seed) {
    compare_on_board(seed, "tiles", "dense");
}

static void compare_on_plane(uint64_t seed, const char *engine) {
    runner subject = threaded_runner(&seed, engine);
    const life_rect area = large_area(&seed, 450);
    compare(&seed, &subject, "tiles", random_rule(&seed), area);
}

static void hashlife_trial(uint64_t seed) {
    compare_on_plane(seed, "hashlife");
}

static void patches_trial(uint64_t seed) {
    static const char *const RULES[] = {"B3/S23", "B36/S23", "B3/S2-i34q", "B017/S01", "B2/S34H"};
    notation rule = {0};
    (void)snprintf(rule.text, sizeof rule.text, "%s", RULES[seed % 5]);
    runner subject = threaded_runner(&seed, "patches");
    compare(&seed, &subject, "tiles", rule, large_area(&seed, 1100));
}

static void auto_trial(uint64_t seed) {
    compare_on_plane(seed, "auto");
}

static void run_trials(uint64_t usual, void (*trial)(uint64_t)) {
    threaded_runs = 0;
    for_each_seed(usual, trial);
    print_message("%u of %" PRIu64 " runs started threads\n", threaded_runs, test_rounds(usual));
    assert_true(threaded_runs > 0);
}

static void threaded_patches(void **state) {
    run_trials(5, patches_trial);
}

static void threaded_dense(void **state) {
    run_trials(BOARD_SHAPES, dense_trial);
}

static void threaded_tiles(void **state) {
    run_trials(4, tiles_trial);
}

static void threaded_hashlife(void **state) {
    run_trials(6, hashlife_trial);
}

static void threaded_auto(void **state) {
    run_trials(2, auto_trial);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        test_with_story(threaded_dense), test_with_story(threaded_patches),
        test_with_story(threaded_tiles), test_with_story(threaded_hashlife),
        test_with_story(threaded_auto),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
