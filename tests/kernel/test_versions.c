#include "support/check.h"
#include "twin.h"

static void every_version_agrees_with_the_twin(void **state) {
    (void)state;
    for (int rank = 0; kernel_at(rank) != NULL; rank++) {
        assert_true(kernel_agrees(kernel_at(rank), 8 * TWIN_RULE_KINDS));
    }
}

static void versions_are_chosen_by_name(void **state) {
    (void)state;
    assert_string_equal(kernel_choose("portable")->name, "portable");
    assert_ptr_equal(kernel_choose(NULL), kernel_at(0));
    assert_ptr_equal(kernel_choose("abacus"), kernel_at(0));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_version_agrees_with_the_twin),
                                       cmocka_unit_test(versions_are_chosen_by_name)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
