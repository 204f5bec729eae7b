/* The work of `life run`: advancing, printing rows, keeping a checkpoint and giving the result. */
#ifndef LIFELINE_RUN_RUN_H
#define LIFELINE_RUN_RUN_H

#include "cli/command.h"

typedef struct {
    bigint generations;
    bigint every; /* generations from one row to the next, or 0 for no rows */
    bool json;
    const char *output, *format; /* either may be NULL */
    const char *checkpoint;      /* or NULL */
    double checkpoint_seconds;
} run_plan;

/* Opens the call's pattern and runs it. */
life_status run_pattern(invocation *call, const run_plan *plan);

#endif
