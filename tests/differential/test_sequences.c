/* Random sequences of steps, edits, changes of rule and engine, and saving and reloading. Several
 * differently set up runners follow each sequence, and must always equal the reference engine. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "support/random_rule.h"
#include "support/runner.h"
#include "tree/store_layout.h"
#include "universe/state.h"

enum { RUNNERS = 6, ACTIONS = 12, LONGEST_SIDE = 200, CELLS_PER_STEP = 400000 };

static const char *const ENGINES[RUNNERS] = {"auto",    "dense",    "tiles",
                                             "patches", "hashlife", "hashlife"};

typedef struct {
    uint64_t seed;
    runner oracle;
    runner runners[RUNNERS];
} trial;

static struct { uint64_t sequences, actions, comparisons, generations, shortages; } totals;

static void compare_all(trial *self) {
    life_pattern *expected = runner_snapshot(&self->oracle);
    for (int i = 0; i < RUNNERS; i++) {
        assert_runner_is(&self->runners[i], expected);
        totals.comparisons++;
    }
    life_pattern_free(expected);
}

/* Takes over the pattern. */
static void load_all(trial *self, life_pattern *pattern) {
    runner_load(&self->oracle, pattern);
    for (int i = 0; i < RUNNERS; i++) {
        runner_load(&self->runners[i], pattern);
    }
    life_pattern_free(pattern);
}

/* Halves a step until the reference engine can take it quickly. */
static int64_t affordable(trial *self, int64_t generations) {
    measures now;
    assert_ok(self->oracle.context, universe_measure(self->oracle.universe, &now));
    const grid surface = self->oracle.universe->now->rule->grid;
    for (; generations > 1; generations /= 2) {
        const int64_t width = big_clamp(now.bounds.width, 0, INT32_MAX) + generations / 2;
        const int64_t height = big_clamp(now.bounds.height, 0, INT32_MAX) + generations / 2;
        if ((surface.width > 0 ? surface.width : width) *
                (surface.height > 0 ? surface.height : height) * generations <=
            CELLS_PER_STEP) {
            break;
        }
    }
    return generations;
}

static void step(trial *self) {
    const int64_t power = INT64_C(1) << random_between(&self->seed, 0, 9);
    const bool round_number = random_word(&self->seed) % 3 == 0;
    const int64_t generations =
        affordable(self, round_number ? power : random_between(&self->seed, 1, power));
    narrate("step %" PRId64, generations);
    totals.generations += (uint64_t)generations;
    runner_advance(&self->oracle, big_from_i64(generations));
    for (int i = 0; i < RUNNERS; i++) {
        if (random_word(&self->seed) % 3 == 0) {
            runner_advance_fitfully(&self->runners[i], &self->seed, big_from_i64(generations));
        } else {
            runner_advance(&self->runners[i], big_from_i64(generations));
        }
    }
}

/* Small enough to stay in one tile, or large enough to meet every edge of a board. */
static life_rect soup_area(uint64_t *seed, const grid *surface) {
    life_rect area = random_rect(seed, 20, random_word(seed) % 2 == 0 ? 12 : 70);
    const uint64_t spread = random_word(seed) % 3;
    if (surface->width > 0) {
        area.x = spread == 0 ? area.x % surface->width - area.width / 2 : -(surface->width / 2);
        area.width = spread == 2 ? surface->width : area.width;
    }
    if (surface->height > 0) {
        area.y = spread == 0 ? area.y % surface->height - area.height / 2 : -(surface->height / 2);
        area.height = spread == 2 ? surface->height : area.height;
    }
    return area;
}

static life_status edit_at_random(uint64_t *seed, life_pattern *pattern) {
    box bounds;
    TRY(pattern_bounds(pattern, &bounds));
    const life_rect near = random_rect(seed, 10, 40);
    const box area = {big_add_i64(bounds.x, near.x), big_add_i64(bounds.y, near.y),
                      big_from_i64(near.width), big_from_i64(near.height)};
    switch (random_word(seed) % 7) {
    case 0:
        return pattern_set_cell(pattern, area.x, area.y, (uint8_t)(pattern->rule->states - 1));
    case 1:
        return pattern_erase(pattern, &area);
    case 2:
        return life_pattern_transform(pattern, (life_transform)(random_word(seed) % 5));
    case 3:
        return pattern_shift(pattern, random_big(seed, (int)near.width * 3), big_from_i64(near.y));
    case 4:
        return pattern_move_origin(pattern, big_add(area.x, random_big(seed, (int)near.width * 2)),
                                   area.y);
    default: {
        const life_rect fresh = {-near.width / 2, -near.height / 2, near.width, near.height};
        life_pattern *piece = random_soup(pattern->context, seed, pattern->rule->text, fresh);
        const life_status status = pattern_paste(pattern, piece, area.x, area.y);
        life_pattern_free(piece);
        return status;
    }
    }
}

/* An edit or a rule that would put cells off the grid is refused, so a few are tried. */
static void change(trial *self, life_status (*attempt)(uint64_t *, life_pattern *)) {
    life_pattern *pattern = runner_snapshot(&self->oracle);
    life_status status = LIFE_ERROR_INPUT;
    for (int tries = 0; tries < 5 && status == LIFE_ERROR_INPUT; tries++) {
        status = attempt(&self->seed, pattern);
    }
    assert_ok(pattern->context, status == LIFE_ERROR_INPUT ? LIFE_OK : status);
    narrate("%s; the rule is %s", attempt == edit_at_random ? "edit" : "change rule",
            pattern->rule->text);
    load_all(self, pattern);
}

static life_status change_rule_at_random(uint64_t *seed, life_pattern *pattern) {
    notation rule = random_rule(seed);
    if (random_word(seed) % 3 == 0) {
        rule = join_notations(rule, random_grid(seed, LONGEST_SIDE));
    }
    return life_pattern_set_rule(pattern, rule.text);
}

/* As `auto` does it, but between any two engines that suit. */
static void change_engines(trial *self) {
    for (int i = 0; i < RUNNERS; i++) {
        runner *each = &self->runners[i];
        const char *name = ENGINES[random_between(&self->seed, 1, RUNNERS - 1)];
        const engine_type *type = NULL;
        tree cells;
        assert_ok(each->context, universe_cells(each->universe, &cells));
        if (cells.level <= EXPANDABLE_LEVEL && find_engine(each->context, name, &type) == LIFE_OK &&
            (type == NULL ||
             check_engine(each->context, type, each->universe->now->rule) == LIFE_OK)) {
            narrate("%s changes to %s", each->engine, name);
            assert_ok(each->context, change_engine(each->universe, type));
        }
    }
}

static void save_and_reload(trial *self) {
    for (int i = 0; i < RUNNERS; i++) {
        runner *each = &self->runners[i];
        const char *format = random_word(&self->seed) % 2 == 0 ? "rle" : "mc";
        narrate("%s reloads as %s", each->engine, format);
        life_pattern *pattern = runner_snapshot(each);
        char *text = NULL;
        assert_ok(each->context, life_pattern_print(pattern, format, &text));
        life_pattern_free(pattern);
        assert_ok(each->context,
                  life_pattern_parse(each->context, text, strlen(text), NULL, &pattern));
        free(text);
        runner_load(each, pattern);
        life_pattern_free(pattern);
    }
}

/* HashLife's results live in the store, where another rule's run must not pass for this one's. */
static void run_a_neighbour(trial *self) {
    const notation rule = random_rule(&self->seed);
    narrate("run %s beside it", rule.text);
    for (int i = 0; i < RUNNERS; i++) {
        life_context *context = self->runners[i].context;
        life_pattern *pattern = runner_snapshot(&self->runners[i]);
        life_universe *neighbour = NULL;
        if (!grid_has_edges(&pattern->rule->grid) &&
            life_pattern_set_rule(pattern, rule.text) == LIFE_OK) {
            assert_ok(context, life_universe_new(pattern, "hashlife", &neighbour));
            assert_ok(context, life_universe_step(neighbour, 31));
        }
        life_universe_free(neighbour);
        life_pattern_free(pattern);
    }
}

static void act(trial *self) {
    switch (random_word(&self->seed) % 16) {
    case 0:
    case 1:
        change(self, edit_at_random);
        break;
    case 2:
        change(self, change_rule_at_random);
        break;
    case 3:
        change_engines(self);
        break;
    case 4:
        save_and_reload(self);
        break;
    case 5:
        run_a_neighbour(self);
        break;
    default:
        step(self);
    }
    totals.actions++;
}

static void follow_a_sequence(uint64_t seed) {
    trial self = {.seed = seed, .oracle = plain_runner("reference")};
    for (int i = 0; i < RUNNERS; i++) {
        const size_t threads = (size_t)random_between(&self.seed, 1, 5);
        self.runners[i] = random_runner(&self.seed, ENGINES[i], threads);
    }
    self.runners[RUNNERS - 1].context->store->collect_interval = 1;

    const notation rule = random_rule(&self.seed);
    const notation full = join_notations(rule, random_grid(&self.seed, LONGEST_SIDE));
    const life_rule *parsed = parsed_rule(self.oracle.context, full.text);
    narrate("start under %s", parsed->text);
    const life_rect area = soup_area(&self.seed, &parsed->grid);
    load_all(&self, random_soup(self.oracle.context, &self.seed, full.text, area));
    for (int i = 0; i < ACTIONS; i++) {
        act(&self);
        /* Looking can hide a fault, by making an engine bring its cells up to date. */
        if (i == ACTIONS - 1 || random_word(&self.seed) % 4 != 0) {
            compare_all(&self);
        }
    }
    for (int i = 0; i < RUNNERS; i++) {
        totals.shortages += self.runners[i].shortages;
        runner_close(&self.runners[i]);
    }
    runner_close(&self.oracle);
    totals.sequences++;
}

static void every_runner_equals_the_reference(void **state) {
    for_each_seed(50, follow_a_sequence);
    print_message("%" PRIu64 " sequences, %" PRIu64 " actions, %" PRIu64 " generations, %" PRIu64
                  " comparisons, %" PRIu64 " recoveries from a full budget\n",
                  totals.sequences, totals.actions, totals.generations, totals.comparisons,
                  totals.shortages);
}

int main(void) {
    const struct CMUnitTest tests[] = {test_with_story(every_runner_equals_the_reference)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
