/* A run's checkpoint: an ordinary pattern file, whose first comment is a stamp.
 *
 *     Lifeline checkpoint 1 job=9c0f3a5e11d2b7a4 state=52e8c1d07f6b9a33 seed=407112
 *
 * `job` stands for the rule, the starting cells and generation, and the generation to reach.
 * `state` stands for what the file holds, so that one which was cut short or edited is refused.
 * `seed` is there if the program chose one. Nothing that cannot change the result is in the stamp,
 * so a run may resume with another engine, thread count or budget, or on another machine. */
#ifndef LIFELINE_RUN_CHECKPOINT_H
#define LIFELINE_RUN_CHECKPOINT_H

#include "cli/command.h"

typedef struct {
    char text[17];
} short_hash;

/* Set the first two fields, and zero the rest. */
typedef struct {
    life_context *context;
    const char *path;

    const char *format;
    const char *seed;    /* where the call keeps a seed that the program chose */
    life_pattern *found; /* what the file held, until that is adopted */
    short_hash job;
    bool exists;
    bigint generation; /* that of the file, if it exists */
} checkpoint;

/* Reads the file, if there is one, and gives its seed to `call`. Do this before opening the run's
 * pattern. */
life_status checkpoint_read(checkpoint *file, invocation *call);

/* Takes the job to be that of running `*pattern` to the generation `target`. If the file holds part
 * of that job, it replaces `*pattern`; if it holds another, this fails. */
life_status checkpoint_adopt(checkpoint *file, bigint target, life_pattern **pattern);

/* Replaces the file, whole or not at all, unless it already holds this generation. */
life_status checkpoint_save(checkpoint *file, life_universe *universe);

void checkpoint_free(checkpoint *file);

#endif
