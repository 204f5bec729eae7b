/* Rectangles of cells and set operations, through the public calls, against a plain array. */
#include <stdlib.h>
#include <string.h>

#include "support/samples.h"

enum { SIDE = 150, PITCH = SIDE + 7, STATES = 200 };

/* The cells from (left, left) on. */
typedef struct {
    int64_t left;
    uint8_t cells[SIDE][SIDE];
} model;

#define EACH_PLACE(x, y, width, height)                                                            \
    for (int64_t y = 0; (y) < (height); (y)++)                                                     \
        for (int64_t x = 0; (x) < (width); (x)++)

static life_rect random_part(uint64_t *seed) {
    const int64_t x = random_between(seed, 0, SIDE);
    const int64_t y = random_between(seed, 0, SIDE);
    return (life_rect){x, y, random_between(seed, 0, SIDE - x), random_between(seed, 0, SIDE - y)};
}

static life_rect placed(const model *plain, life_rect part) {
    return (life_rect){plain->left + part.x, plain->left + part.y, part.width, part.height};
}

static void write_both(uint64_t *seed, life_pattern *pattern, model *plain) {
    const life_rect part = random_part(seed);
    const life_packing packing = random_word(seed) % 2 ? LIFE_BITS : LIFE_BYTES;
    uint8_t rows[SIDE][PITCH];
    EACH_PLACE(x, y, PITCH, SIDE) {
        rows[y][x] = (uint8_t)(random_word(seed) % 2 * (random_word(seed) % STATES));
    }
    EACH_PLACE(x, y, part.width, part.height) {
        plain->cells[part.y + y][part.x + x] =
            packing == LIFE_BITS ? rows[y][x / 8] >> x % 8 & 1 : rows[y][x];
    }
    assert_ok(life_pattern_context(pattern),
              life_pattern_write(pattern, placed(plain, part), packing, rows, PITCH));
}

static void fill_both(uint64_t *seed, life_pattern *pattern, model *plain) {
    const life_rect part = random_part(seed);
    const uint8_t state = (uint8_t)(random_word(seed) % 2 * (random_word(seed) % STATES));
    EACH_PLACE(x, y, part.width, part.height) {
        plain->cells[part.y + y][part.x + x] = state;
    }
    const box area = box_of_rect(placed(plain, part));
    assert_ok(
        life_pattern_context(pattern),
        life_pattern_fill(pattern,
                          (life_box){big_format(area.x).text, big_format(area.y).text,
                                     big_format(area.width).text, big_format(area.height).text},
                          state));
}

/* Its tree is aligned with neither the model nor any other pattern. */
static life_pattern *random_pair(life_context *context, uint64_t *seed, model *plain) {
    life_pattern *pattern = NULL;
    assert_ok(context, life_pattern_new(context, "23/3/200", &pattern));
    const int64_t offset = random_between(seed, -99, 99);
    assert_ok(context, life_pattern_set_cell(pattern, plain->left - offset, plain->left, 1));
    assert_ok(context, life_pattern_shift(pattern, offset, 0));
    plain->cells[0][0] = 1;
    for (int i = 0; i < 4; i++) {
        (random_word(seed) % 3 ? write_both : fill_both)(seed, pattern, plain);
    }
    return pattern;
}

static void assert_reads_as(uint64_t *seed, const life_pattern *pattern, const model *plain) {
    const life_rect part = random_part(seed);
    uint8_t bytes[SIDE][PITCH];
    uint8_t bits[SIDE][PITCH];
    memset(bytes, 0xEE, sizeof bytes);
    memset(bits, 0xEE, sizeof bits);
    life_context *context = life_pattern_context(pattern);
    assert_ok(context, life_pattern_read(pattern, placed(plain, part), LIFE_BYTES, bytes, PITCH));
    assert_ok(context, life_pattern_read(pattern, placed(plain, part), LIFE_BITS, bits, PITCH));
    EACH_PLACE(x, y, PITCH, part.height) {
        const uint8_t state = x < part.width ? plain->cells[part.y + y][part.x + x] : 0;
        const bool in_row = x / 8 < (part.width + 7) / 8;
        assert_int_equal(bytes[y][x], x < part.width ? state : 0xEE);
        assert_int_equal(bits[y][x / 8] >> x % 8 & 1, in_row ? state != 0 : 0xEE >> x % 8 & 1);
    }
}

static void assert_counts_as(life_pattern *pattern, const model *plain) {
    uint64_t expected[STATES] = {0};
    uint64_t total = 0;
    EACH_PLACE(x, y, SIDE, SIDE) {
        expected[plain->cells[y][x]] += plain->cells[y][x] != 0;
        total += plain->cells[y][x] != 0;
    }
    life_context *context = life_pattern_context(pattern);
    const char *const *counts = NULL;
    uint64_t population = 0;
    assert_ok(context, life_pattern_population(pattern, &population));
    assert_int_equal(population, total);
    assert_ok(context, life_pattern_count_states(pattern, &counts));
    for (int state = 0; state < STATES; state++) {
        assert_int_equal(strtoull(counts[state], NULL, 10), expected[state]);
    }
}

static void rectangles_and_set_operations_agree_with_an_array(void **state) {
    static const int64_t CORNERS[] = {-75, 1000003, INT64_MAX - 400, INT64_MIN + 400};
    life_context *context = *state;
    for (uint64_t round = 0; round < test_rounds(96); round++) {
        uint64_t seed = round;
        model a = {.left = CORNERS[round / 4 % 4]};
        model b = a;
        life_pattern *first = random_pair(context, &seed, &a);
        life_pattern *second = random_pair(context, &seed, &b);
        assert_reads_as(&seed, first, &a);
        assert_ok(context, life_pattern_combine(first, second, (life_combination)(round % 4)));
        EACH_PLACE(x, y, SIDE, SIDE) {
            const uint8_t p = a.cells[y][x], q = b.cells[y][x];
            const int outcomes[] = {q ? q : p, q ? p : 0, q ? 0 : p, p && q ? 0 : p | q};
            a.cells[y][x] = (uint8_t)outcomes[round % 4];
        }
        assert_reads_as(&seed, first, &a);
        assert_counts_as(first, &a);
        life_pattern_free(first);
        life_pattern_free(second);
    }
}

static void a_vast_box_is_counted_exactly(void **state) {
    life_context *context = *state;
    life_pattern *pattern = parse_text(context, "x = 1, y = 1, rule = LifeHistory\nC!");
    const char *const *counts = NULL;
    uint64_t population = 0;
    life_rect bounds;
    const life_box vast = {"5", "-7", "100000000000000000000", "30000000000"};
    assert_ok(context, life_pattern_fill(pattern, vast, 6));
    assert_ok(context, life_pattern_fill(pattern, (life_box){"6", "0", "2", "2"}, 0));
    assert_ok(context, life_pattern_count_states(pattern, &counts));
    assert_string_equal(counts[3], "1");
    assert_string_equal(counts[6], "2999999999999999999999999999996");
    assert_int_equal(life_pattern_population(pattern, &population), LIFE_ERROR_LIMIT);
    assert_int_equal(life_pattern_bounds(pattern, &bounds), LIFE_ERROR_LIMIT);
    assert_ok(context, life_pattern_shift_far(pattern, "-100000000000000000000", "7"));
    assert_ok(context, life_pattern_crop_far(pattern, (life_box){"0", "-1", "99", "3"}));
    assert_ok(context, life_pattern_bounds(pattern, &bounds));
    assert_memory_equal(&bounds, (&(life_rect){0, 0, 5, 2}), sizeof bounds);
    life_pattern_free(pattern);
}

static void bad_rectangles_change_nothing(void **state) {
    life_context *context = *state;
    life_pattern *pattern = parse_text(context, "x = 2, y = 1, rule = B3/S23:T4,4\n2o!");
    const uint8_t cells[] = {1, 2};
    const life_rect pair = {0, 0, 2, 1};
    assert_int_equal(life_pattern_write(pattern, pair, LIFE_BYTES, cells, 0), LIFE_ERROR_ARGUMENT);
    assert_has_text(life_last_error(context)->message, "state 2");
    assert_int_equal(life_pattern_write(pattern, pair, LIFE_BYTES, cells, 1), LIFE_ERROR_ARGUMENT);
    assert_int_equal(life_pattern_write(pattern, (life_rect){2, 0, 1, 1}, LIFE_BYTES, cells, 0),
                     LIFE_ERROR_INPUT);
    assert_int_equal(life_pattern_fill(pattern, (life_box){"0", "0", "3", "1"}, 1),
                     LIFE_ERROR_INPUT);
    assert_int_equal(life_pattern_fill(pattern, (life_box){"0", "x", "1", "1"}, 1),
                     LIFE_ERROR_ARGUMENT);
    assert_int_equal(life_pattern_fill(pattern, (life_box){"0", "0", "-1", "1"}, 1),
                     LIFE_ERROR_ARGUMENT);
    assert_string_equal(list_cells(pattern).text, "-1,0 0,0");
    life_pattern_free(pattern);
}

static void equal_patterns_have_one_rule_and_one_hash(void **state) {
    life_context *context = *state;
    life_pattern *here = parse_text(context, "#CXRLE Pos=3,0 Gen=9\nx = 2, y = 1\n2o!");
    life_pattern *moved = parse_text(context, "2o!");
    bool equal = true;
    uint64_t hashes[2];
    assert_ok(context, life_pattern_equal(here, moved, &equal));
    assert_false(equal);
    assert_ok(context, life_pattern_shift(moved, 3, 0));
    assert_ok(context, life_pattern_equal(here, moved, &equal));
    assert_ok(context, life_pattern_hash(here, &hashes[0]));
    assert_ok(context, life_pattern_hash(moved, &hashes[1]));
    assert_true(equal && hashes[0] == hashes[1]);
    assert_ok(context, life_pattern_set_rule(moved, ":T20,20"));
    assert_string_equal(life_pattern_rule(moved), "B3/S23:T20,20");
    assert_ok(context, life_pattern_equal(here, moved, &equal));
    assert_false(equal);
    life_pattern_free(here);
    life_pattern_free(moved);
}

static void a_random_fill_replaces_just_its_area(void **state) {
    life_context *context = *state;
    life_pattern *pattern = parse_text(context, "5o!");
    assert_ok(context, life_pattern_fill_random(pattern, (life_rect){1, 0, 3, 1}, "s", "0"));
    assert_ok(context, life_pattern_fill_random(pattern, (life_rect){2, 1, 1, 2}, "s", "1"));
    assert_string_equal(list_cells(pattern).text, "0,0 4,0 2,1 2,2");
    life_pattern_free(pattern);
}

static void a_close_window_magnifies_cells(void **state) {
    life_context *context = *state;
    life_pattern *pattern = parse_text(context, "x = 2, y = 2, rule = /2/3\nA$.B!");
    uint8_t pixels[3][5];
    assert_ok(context, life_pattern_draw(pattern, (life_window){"0", "0", -1, 5, 3}, pixels[0]));
    assert_memory_equal(pixels, ((uint8_t[]){1, 1, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 2, 2, 0}), 15);
    life_pattern_free(pattern);
}

static void a_running_universe_is_edited_and_reused(void **state) {
    static const char *const ENGINES[] = {"auto", "tiles", "patches", "hashlife", "reference"};
    life_context *context = *state;
    life_pattern *blinker = parse_text(context, "3o!");
    life_pattern *seeds = parse_text(context, "#CXRLE Gen=7\nx = 2, y = 1, rule = B2/S\n2o!");
    FOR_EACH_OF(engine, ENGINES) {
        life_universe *universe = NULL;
        uint8_t bits[3];
        life_rect bounds;
        uint64_t population = 0;
        assert_ok(context, life_universe_new(blinker, *engine, &universe));
        assert_ok(context, life_universe_step(universe, 1));
        assert_ok(context,
                  life_universe_write(universe, (life_rect){5, 0, 2, 2}, LIFE_BITS, "\3\1", 0));
        assert_ok(context, life_universe_run(universe, "3", 1e9));
        assert_string_equal(life_universe_generation(universe), "3");
        assert_ok(context,
                  life_universe_read(universe, (life_rect){0, -1, 8, 3}, LIFE_BITS, bits, 0));
        assert_memory_equal(bits, "\x02\x62\x62", 3);
        assert_ok(context, life_universe_reset(universe, seeds));
        assert_ok(context, life_universe_step(universe, 1));
        assert_ok(context, life_universe_bounds(universe, &bounds));
        assert_ok(context, life_universe_population(universe, &population));
        assert_memory_equal(&bounds, (&(life_rect){0, -1, 2, 3}), sizeof bounds);
        assert_int_equal(population, 4);
        assert_string_equal(life_universe_generation(universe), "8");
        life_universe_free(universe);
    }
    life_pattern_free(blinker);
    life_pattern_free(seeds);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        test_with_context(rectangles_and_set_operations_agree_with_an_array),
        test_with_context(a_vast_box_is_counted_exactly),
        test_with_context(bad_rectangles_change_nothing),
        test_with_context(equal_patterns_have_one_rule_and_one_hash),
        test_with_context(a_random_fill_replaces_just_its_area),
        test_with_context(a_close_window_magnifies_cells),
        test_with_context(a_running_universe_is_edited_and_reused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
