#include <string.h>

#include "base/map.h"
#include "support/check.h"

static void the_budget_is_hard(void **state) {
    life_context *context = new_context(1, 1 << 20);
    const size_t available = memory_available(context);
    char *block = memory_allocate(context, available / 2, 1);
    assert_non_null(block);
    block[0] = 'x';
    assert_null(memory_allocate(context, available / 2, 1));
    assert_null(memory_allocate(context, SIZE_MAX / 8 + 2, 8));
    assert_null(memory_resize(context, block, available, 1));
    assert_int_equal(region_resize(context, &(region){0}, available), LIFE_ERROR_MEMORY);
    assert_string_equal(life_last_error(context)->message,
                        "the memory budget of 1 MB is not enough");
    assert_int_equal(block[0], 'x');
    memory_free(context, block);
    assert_int_equal(memory_available(context), available);
    free_context(context);
}

/* The sizes lie on both sides of a huge page, where regions move by different means. */
static void a_region_keeps_its_contents_and_gains_zeros(void **state) {
    static const size_t SIZES[] = {1, 5000, 3 << 20, 70000, 2 << 20, (5 << 20) + 1, 11 << 20};
    enum { STRIDE = 997 };
    region pages = {0};
    for (size_t i = 0; i < sizeof SIZES / sizeof *SIZES; i++) {
        const size_t old_size = pages.size;
        assert_ok(*state, region_resize(*state, &pages, SIZES[i]));
        assert_true(pages.size >= SIZES[i]);
        uint8_t *bytes = pages.start;
        for (size_t at = 0; at < pages.size; at += STRIDE) {
            assert_int_equal(bytes[at], at < old_size ? at % 251 + 1 : 0);
            bytes[at] = (uint8_t)(at % 251 + 1);
        }
    }
    region_clear(&pages);
    for (size_t at = 0; at < pages.size; at += STRIDE) {
        assert_int_equal(((uint8_t *)pages.start)[at], 0);
    }
    region_free(*state, &pages);
}

static void a_map_matches_an_array(void **state) {
    enum { SIDE = 50 };
    uint64_t successors[SIDE][SIDE] = {{0}};
    map table = {0};
    uint64_t seed = 1;
    for (uint64_t value = 0; value < 6000; value++) {
        const uint64_t x = random_word(&seed) % SIDE;
        const uint64_t y = random_word(&seed) % SIDE;
        const map_key key = {x << 58, y};
        uint64_t found = UINT64_MAX;
        assert_int_equal(map_get(&table, key, &found), successors[x][y] != 0);
        assert_int_equal(found + 1, successors[x][y]);
        assert_ok(*state, map_put(*state, &table, key, value));
        successors[x][y] = value + 1;
        if (value == 3000) {
            map_clear(&table);
            memset(successors, 0, sizeof successors);
        }
    }
    map_free(*state, &table);
}

static void sizes_are_written_for_people(void **state) {
    assert_string_equal(format_size(512).text, "512 bytes");
    assert_string_equal(format_size(1023).text, "1023 bytes");
    assert_string_equal(format_size(1.5 * (1 << 30)).text, "1.5 GB");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_budget_is_hard),
        test_with_context(a_region_keeps_its_contents_and_gains_zeros),
        test_with_context(a_map_matches_an_array),
        cmocka_unit_test(sizes_are_written_for_people),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
