/* Shorthand for tests that set patterns running. */
#ifndef LIFELINE_TESTS_RUNNING_H
#define LIFELINE_TESTS_RUNNING_H

#include "support/check.h"

/* Opens any source, with a fixed seed. `rule_text` may be NULL. */
life_universe *start_universe(life_context *context, const char *source, const char *rule_text,
                              const char *engine);

void assert_population(life_universe *universe, const char *expected);
/* The same generation and cells. Both must come from one context. */
void assert_same_universes(life_universe *a, life_universe *b);

#endif
