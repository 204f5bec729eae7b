/* Random trials that say how to repeat them when they fail. */
#ifndef LIFELINE_TESTS_STORY_H
#define LIFELINE_TESTS_STORY_H

#include "support/check.h"

/* Runs `trial` once for each of test_rounds(usual) seeds, or for LIFE_TEST_SEED alone. */
void for_each_seed(uint64_t usual, void (*trial)(uint64_t seed));
/* Adds a line to the trial's story, which is printed with its seed if it fails. */
void narrate(const char *format, ...) PRINTF_LIKE(1, 2);
/* Call it when a trial has passed. */
void forget_story(void);

/* Like cmocka_unit_test(), for a test that narrates. */
int tell_failed_story(void **state);
#define test_with_story(test) cmocka_unit_test_teardown(test, tell_failed_story)

#endif
