/* Finding engines, and moving a universe's cells in and out of them. */
#include <math.h>
#include <string.h>

#include "os/clock.h"
#include "universe/state.h"

/* The last runs every rule. */
static const engine_type *const ENGINES[] = {&TILES_ENGINE,    &PATCHES_ENGINE, &DENSE_ENGINE,
                                             &HASHLIFE_ENGINE, &RANGES_ENGINE,  &REFERENCE_ENGINE};

const engine_type *first_able_engine(const life_rule *rule) {
    const engine_type *const *type = ENGINES;
    while (!can_run(*type, rule)) {
        type++;
    }
    return *type;
}

life_status check_engine(life_context *context, const engine_type *type, const life_rule *rule) {
    const char *objection = engine_objection(form_for(type, rule), rule);
    return objection == NULL ? LIFE_OK
                             : fail(context, LIFE_ERROR_ARGUMENT, "the %s engine %s", type->name,
                                    translated(context, objection));
}

life_status find_engine(life_context *context, const char *name, const engine_type **out) {
    *out = NULL;
    if (name == NULL || strcmp(name, "auto") == 0) {
        return LIFE_OK;
    }
    for (size_t i = 0; i < sizeof ENGINES / sizeof(engine_type *); i++) {
        if (strcmp(name, ENGINES[i]->name) == 0) {
            *out = ENGINES[i];
            return LIFE_OK;
        }
    }
    return fail(
        context, LIFE_ERROR_ARGUMENT,
        "there is no engine '%.100s'; choose auto, dense, tiles, patches, hashlife, ranges or "
        "reference",
        name);
}

static life_status load_engine(void *argument) {
    life_universe *universe = argument;
    return universe->type->load(&universe->setup, universe->now->cells.tree, &universe->engine);
}

life_status start_engine(life_universe *universe) {
    if (universe->engine != NULL) {
        return LIFE_OK;
    }
    const double start = working_seconds();
    TRY(retry_after_collecting(universe->context, load_engine, universe));
    universe->now->cells.tree = TREE_EMPTY;
    if (universe->type == universe->chooser.stepper) {
        universe->chooser.moving_time = working_seconds() - start;
    }
    return LIFE_OK;
}

typedef struct {
    life_universe *universe;
    tree *out;
} store_job;

static life_status store_engine(void *argument) {
    const store_job *job = argument;
    return job->universe->type->store(job->universe->engine, job->out);
}

life_status universe_cells(life_universe *universe, tree *out) {
    if (universe->engine == NULL) {
        *out = universe->now->cells.tree;
        return LIFE_OK;
    }
    store_tidy(universe->context->store);
    return retry_after_collecting(universe->context, store_engine, &(store_job){universe, out});
}

void replace_cells(life_universe *universe, tree cells) {
    universe->now->cells.tree = cells;
    if (universe->engine != NULL) {
        universe->type->destroy(universe->engine);
        universe->engine = NULL;
    }
}

life_status measure_for_engines(life_context *context, tree cells, tree_size *out) {
    if (cells.level > EXPANDABLE_LEVEL) {
        *out = (tree_size){INFINITY, 1};
        return LIFE_OK;
    }
    return tree_measure_size(context->store, cells, out);
}
