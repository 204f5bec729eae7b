/* Sources that are not files. */
#include <math.h>
#include <string.h>

#include "support/samples.h"

static life_pattern *open_source(life_context *context, const char *source,
                                 life_open_options options) {
    options.size = sizeof options;
    life_pattern *pattern = NULL;
    assert_ok(context, life_pattern_open(context, source, &options, &pattern));
    return pattern;
}

static void assert_opens_as(life_context *context, const char *source, life_open_options options,
                            const char *cells) {
    life_pattern *pattern = open_source(context, source, options);
    assert_string_equal(list_cells(pattern).text, cells);
    life_pattern_free(pattern);
}

static void names_and_codes_are_centred_on_a_board(void **state) {
    assert_opens_as(*state, "Glider", (life_open_options){0}, GLIDER_CELLS);
    assert_opens_as(*state, "blinker", (life_open_options){.grid = "T9,9"}, "-1,0 0,0 1,0");
    assert_opens_as(*state, "xp2_7", (life_open_options){.grid = "T9,9"}, "0,-1 0,0 0,1");
    assert_opens_as(*state, "random:2x1", (life_open_options){.grid = "T2,1", .density = "1"},
                    "-1,0 0,0");
}

/* SHA-256 of "abc" begins BA 78 16 BF. */
static void a_soup_is_its_hash(void **state) {
    life_pattern *soup = open_source(*state, "soup:abc", (life_open_options){0});
    for (int cell = 0; cell < 32; cell++) {
        assert_int_equal(life_pattern_cell(soup, cell % 16, cell / 16),
                         0xBA7816BF >> (31 - cell) & 1);
    }
    life_pattern_free(soup);
}

static double population(const life_pattern *pattern) {
    measures size;
    assert_ok(pattern->context, pattern_measure(pattern, &size));
    return big_to_double(size.population);
}

/* If this fails, every seed that users have written down has changed its meaning. */
static void a_seed_always_gives_the_same_cells(void **state) {
    assert_opens_as(*state, "random:5x3", (life_open_options){.seed = "1"},
                    "0,0 2,0 3,0 4,0 0,1 2,1 0,2 3,2");
    assert_opens_as(*state, "random:70x40", (life_open_options){.seed = "soup", .density = "0.003"},
                    "40,13 33,14 57,21 18,22 41,31 24,39");
}

static void a_fill_has_its_size_and_density(void **state) {
    static const struct {
        const char *text;
        double value;
    } DENSITIES[] = {{"0", 0}, {".05", 0.05}, {"0.375", 0.375}, {"0.9", 0.9}, {"1.0", 1}};
    const double cells = 1001 * 333;
    for (size_t i = 0; i < sizeof DENSITIES / sizeof *DENSITIES; i++) {
        const double share = DENSITIES[i].value;
        life_pattern *fill = open_source(*state, "random:1,001x333",
                                         (life_open_options){.density = DENSITIES[i].text});
        assert_true(fabs(population(fill) - cells * share) <=
                    4 * sqrt(cells * share * (1 - share)));
        const double whole = population(fill);
        assert_ok(*state, life_pattern_crop(fill, (life_rect){0, 0, 1001, 333}));
        assert_true(population(fill) == whole);
        life_pattern_free(fill);
    }
}

static void a_fill_costs_little_more_than_a_bit_a_cell(void **state) {
    (void)state;
    life_context *context = new_context(1, (size_t)8192 * 8192 / 8 * 3 / 2);
    life_pattern_free(open_source(context, "random:8192x8192", (life_open_options){0}));
    free_context(context);
}

static void bad_sources_are_explained(void **state) {
    static const bad_sample SAMPLES[] = {
        {"glidr", .message = "did you mean 'glider'"},
        {"glider.rle", .message = "did you mean 'glider'"},
        {"no/such.rle", .message = "No such file", LIFE_ERROR_IO},
        {".", .message = "directory", LIFE_ERROR_IO},
        {"gosper-gun", .message = "outside the grid", .options = {.grid = "T9,9"}},
        {"soup:a1", .message = "outside the grid", .options = {.grid = "T9,9"}},
        {"soup:", .message = "needs an ID", LIFE_ERROR_ARGUMENT},
        {"random:64", .message = "random:64x48", LIFE_ERROR_ARGUMENT},
        {"random:0x5", .message = "from 1 up", LIFE_ERROR_ARGUMENT},
        {"random:10x5", .message = "does not fit", .options = {.grid = "T9,9"}},
        {"random:1e9x1e9", .message = "needs about", LIFE_ERROR_MEMORY},
        {"random:1e30x1", .message = "never fit", LIFE_ERROR_LIMIT},
        {"random:5x5", .message = "from 0 to 1", LIFE_ERROR_ARGUMENT, {.density = "1.01"}},
        {"random:5x5", .message = "from 0 to 1", LIFE_ERROR_ARGUMENT, {.density = "50"}},
        {"random:5x5", .message = "from 0 to 1", LIFE_ERROR_ARGUMENT, {.density = "."}},
    };
    FOR_EACH_OF(sample, SAMPLES) {
        life_open_options options = sample->options;
        options.size = sizeof options;
        life_pattern *pattern = NULL;
        assert_int_equal(life_pattern_open(*state, sample->text, &options, &pattern),
                         sample->status != LIFE_OK ? sample->status : LIFE_ERROR_INPUT);
        assert_null(pattern);
        assert_has_text(life_last_error(*state)->message, sample->message);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        test_with_context(names_and_codes_are_centred_on_a_board),
        test_with_context(a_soup_is_its_hash),
        test_with_context(a_seed_always_gives_the_same_cells),
        test_with_context(a_fill_has_its_size_and_density),
        cmocka_unit_test(a_fill_costs_little_more_than_a_bit_a_cell),
        test_with_context(bad_sources_are_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
