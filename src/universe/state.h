/* The inside of a universe, for the files of this folder. */
#ifndef LIFELINE_UNIVERSE_STATE_H
#define LIFELINE_UNIVERSE_STATE_H

#include "base/memory.h"
#include "engine/engine.h"
#include "os/clock.h"
#include "universe/grid_hashlife.h"
#include "universe/universe.h"

/* The latest trial of tiles against patches. */
typedef struct {
    double began_at; /* in stepping time */
    double pace_to_beat;
    double credit;    /* what it may still lose */
    double time_left; /* it is over unless this is above 0 */
} stepper_trial;

/* What `auto` has measured. Times are in seconds. */
typedef struct {
    bool enabled;
    const engine_type *stepper; /* tiles or patches */
    stepper_trial trial;
    double elapsed;
    double arrived_at; /* on the present engine */
    double unjudged_time, unjudged_generations;
    double counting_time;             /* since the latest time slice */
    double latest_time;               /* of that slice, and the counting before it */
    double finished_generations;      /* in runs that have reached their targets */
    double stepping_pace, dense_pace; /* for each generation */
    double stepping_time;
    double sampled_at, sampled_pace, sampled_population; /* at an earlier time on those */
    bool settling;
    double promise;     /* of HashLife, going by the tree; 1 if that says nothing */
    double moving_time; /* of a move between the stepper and the tree */
    double credit;      /* what HashLife may still lose before it has to give way */
    double allowance;   /* the credit that it last started with */
    double losses;
    double leaves; /* occupied, when HashLife took over */
    bool is_owed_head_start;
} choice;

enum { MAX_SAMPLES = 256 };

/* The search for a bounded board's cycle. */
typedef struct {
    uint64_t period; /* 0 until it is proved */
    uint64_t seen;   /* generations that the universe has been asked for */
    uint64_t wait;   /* generations until the next look */
    uint64_t age;    /* generations since the first sample */
    int stride, sample_count;
    uint64_t samples[MAX_SAMPLES];
    uint32_t populations[MAX_SAMPLES]; /* their low bits */
    uint64_t candidate;                /* a period that is being tried, or 0 */
    held_tree kept_cells;
    life_rect kept_bounds;
    uint64_t stages;   /* of HashLife, since the search began */
    cell_offset drift; /* in each period */
} cycle_search;

struct life_universe {
    life_context *context;
    /* The rule, labels, origin and present generation. It holds the cells only while there is no
     * engine, which is made when it is first needed. */
    life_pattern *now;
    engine_setup setup;
    const engine_type *asked_for; /* NULL for "auto" */
    const engine_type *type;
    void *engine;
    choice chooser;
    cycle_search search;
    summary_text *summary;
};

static const double SHORTEST_SLICE = 200e-6;

/* The cost of going to another engine, finding its pace, and coming back. */
static inline double round_trip(const choice *chooser) {
    enum { GENERATIONS = 64 };
    return 4 * chooser->moving_time + GENERATIONS * chooser->dense_pace + SHORTEST_SLICE;
}

/* The thread's own clock leaves out other programs' time, but takes a system call. So work that is
 * likely to be brief is timed by the wall clock. */
typedef double stopwatch(void);
static inline stopwatch *stopwatch_for(const choice *chooser) {
    return chooser->latest_time < SHORTEST_SLICE / 4 ? clock_seconds : working_seconds;
}

/* ---- engines.c ---- */

static inline bool can_run(const engine_type *type, const life_rule *rule) {
    return engine_objection(type, rule) == NULL;
}

/* HashLife takes another form where there are edges. */
static inline const engine_type *form_for(const engine_type *type, const life_rule *rule) {
    return type == &HASHLIFE_ENGINE && grid_has_edges(&rule->grid) ? &GRID_HASHLIFE_ENGINE : type;
}

/* Tiles if they can run the rule, and otherwise the best engine that can. */
const engine_type *first_able_engine(const life_rule *rule);
/* Finds a named engine. Gives NULL for "auto". */
life_status find_engine(life_context *context, const char *name, const engine_type **out);
/* Fails with LIFE_ERROR_ARGUMENT, saying why, if the engine cannot run the rule. */
life_status check_engine(life_context *context, const engine_type *type, const life_rule *rule);
life_status measure_for_engines(life_context *context, tree cells, tree_size *out);
life_status start_engine(life_universe *universe);
/* The present cells, as a plain tree. */
life_status universe_cells(life_universe *universe, tree *out);

/* Drops the engine, and leaves these cells for the next. */
void replace_cells(life_universe *universe, tree cells);

/* ---- steppers.c ---- */

/* Puts the cells back in the pattern, and plans to start `type` next. */
life_status change_engine(life_universe *universe, const engine_type *type);
/* Given a plan to start tiles on cells of this size, changes it to patches if they suit better. */
void choose_first_stepper(life_universe *universe, tree_size size);
/* Takes note of some time on tiles or patches, and may change to the other. */
life_status review_steppers(life_universe *universe, double generations, double seconds,
                            double generations_left);

/* ---- choice.c ---- */

/* `size` is that of the cells. */
void choose_first_engine(life_universe *universe, tree_size size);
/* Whether the present engine is timed, and may have to give way. */
bool is_judged(const life_universe *universe);
/* How long such an engine may run before it is judged. */
double choice_slice_length(const life_universe *universe);
/* Takes note of a time slice, and changes engine if another promises to be quicker. */
life_status review_choice(life_universe *universe, const time_slice *slice, double seconds,
                          double generations_left);
/* Changes to an engine that might fit where the present one does not. False if there is none. */
bool choose_smaller_engine(life_universe *universe);

/* ---- cycle.c ---- */

/* Whether the run is long, and its period not known. */
bool wants_period(const life_universe *universe);
/* Skips any whole cycles in `*wanted`, or shortens it to the next look at the board. */
life_status plan_for_cycle(life_universe *universe, bigint *wanted);
life_status look_for_cycle(life_universe *universe, uint64_t generations_done);
/* Forgets what depends on the engine. */
void restart_search(life_universe *universe);

#endif
