/* A universe in a context of its own, for comparing one way of running with another. */
#ifndef LIFELINE_TESTS_RUNNER_H
#define LIFELINE_TESTS_RUNNER_H

#include "support/naive.h"
#include "support/story.h"

typedef struct {
    life_context *context;
    life_universe *universe;
    const char *engine;
    /* Applies while the universe is made or advanced, and doubles when it is not enough. */
    size_t budget;
    unsigned shortages; /* how often that has happened */
} runner;

/* One thread, the portable kernel, and room to spare. */
runner plain_runner(const char *engine);
/* The seed picks the instruction set, and sometimes a tight budget. */
runner random_runner(uint64_t *seed, const char *engine, size_t threads);
/* Fails the test if memory has leaked. */
void runner_close(runner *self);

/* Starts afresh from a pattern, which may belong to another context. If the engine does not run on
 * its grid, "auto" stands in. */
void runner_load(runner *self, const life_pattern *pattern);
life_pattern *runner_snapshot(runner *self);
void runner_advance(runner *self, bigint generations);
/* The same, but cut short at random by deadlines and cancellations, and resumed each time. */
void runner_advance_fitfully(runner *self, uint64_t *seed, bigint generations);

/* Fails the test, saying how the runner is set up, unless it has exactly the pattern's cells and
 * generation, and reports its population and bounds. */
void assert_runner_is(runner *self, const life_pattern *expected);
/* The patterns may belong to different contexts. Gives NULL if they agree, or else what differs. */
const char *pattern_difference(const life_pattern *found, const life_pattern *expected);
life_pattern *copy_to_context(life_context *context, const life_pattern *pattern);

#endif
