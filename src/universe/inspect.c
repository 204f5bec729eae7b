/* Looking at a universe's present cells, and editing them. */
#include "pattern/cells.h"
#include "universe/state.h"

bigint universe_generation(const life_universe *universe) {
    return universe->now->generation;
}

life_status life_universe_snapshot(life_universe *universe, life_pattern **out) {
    TRY(life_pattern_copy(universe->now, out));
    tree cells;
    const life_status status = universe_cells(universe, &cells);
    if (status != LIFE_OK) {
        life_pattern_free(*out);
        *out = NULL;
        return status;
    }
    (*out)->cells.tree = cells;
    return LIFE_OK;
}

static bool engine_counts(const life_universe *universe) {
    return universe->engine != NULL && universe->type->count != NULL;
}

typedef struct {
    life_universe *universe;
    bigint *population;
} population_job;

static life_status count_tree(void *argument) {
    const population_job *job = argument;
    tree cells;
    TRY(universe_cells(job->universe, &cells));
    return tree_population(job->universe->context->store, cells, job->population);
}

static life_status find_population(life_universe *universe, bigint *out) {
    if (engine_counts(universe)) {
        *out = big_from_u64(universe->type->count(universe->engine, false).population);
        return LIFE_OK;
    }
    return retry_after_collecting(universe->context, count_tree, &(population_job){universe, out});
}

life_status universe_population(life_universe *universe, bigint *out) {
    if (universe->engine == NULL || !is_judged(universe)) {
        return find_population(universe, out);
    }
    stopwatch *const time = stopwatch_for(&universe->chooser);
    const double start = time();
    const life_status status = find_population(universe, out);
    universe->chooser.counting_time += time() - start;
    return status;
}

static life_status measure_tree(life_universe *universe, measures *out) {
    life_pattern *copy = NULL;
    TRY(life_universe_snapshot(universe, &copy));
    const life_status status = pattern_measure(copy, out);
    life_pattern_free(copy);
    return status;
}

life_status universe_measure(life_universe *universe, measures *out) {
    if (!engine_counts(universe)) {
        return measure_tree(universe, out);
    }
    const life_pattern *now = universe->now;
    const cell_count found = universe->type->count(universe->engine, true);
    *out = (measures){.generation = now->generation, .population = big_from_u64(found.population)};
    if (found.population > 0) {
        out->bounds = (box){big_add_i64(now->origin_x, found.bounds.x),
                            big_add_i64(now->origin_y, found.bounds.y),
                            big_from_i64(found.bounds.width), big_from_i64(found.bounds.height)};
    }
    return LIFE_OK;
}

life_status life_universe_summary(life_universe *universe, const life_summary **summary) {
    *summary = NULL;
    measures values;
    TRY(universe_measure(universe, &values));
    return summarise(universe->context, &values, &universe->summary, summary);
}

const char *life_universe_generation(const life_universe *universe) {
    return life_pattern_generation(universe->now);
}

life_status life_universe_population(life_universe *universe, uint64_t *out) {
    bigint population;
    TRY(universe_population(universe, &population));
    return narrow_population(universe->context, &population, out);
}

life_status life_universe_bounds(life_universe *universe, life_rect *out) {
    measures values;
    TRY(universe_measure(universe, &values));
    return narrow_bounds(universe->context, &values.bounds, out);
}

typedef struct {
    life_universe *universe;
    cell_rows rows; /* in the engine's coordinates */
} rows_job;

static life_status read_engine(void *argument) {
    const rows_job *job = argument;
    life_universe *universe = job->universe;
    return read_rows(universe->context, &job->rows, universe->now->rule->planes,
                     universe->type->read, universe->engine);
}

life_status life_universe_read(life_universe *universe, life_rect area, life_packing packing,
                               void *cells, size_t pitch) {
    cell_rows rows = {area, packing, cells, pitch};
    TRY(check_rows(universe->context, &rows));
    rows_job job = {.universe = universe};
    if (universe->engine != NULL && universe->type->read != NULL &&
        rows_in_tree(universe->now, &rows, &job.rows)) {
        return retry_after_collecting(universe->context, read_engine, &job);
    }
    life_pattern *present = NULL;
    TRY(life_universe_snapshot(universe, &present));
    const life_status status = life_pattern_read(present, area, packing, cells, pitch);
    life_pattern_free(present);
    return status;
}

static life_status write_engine(void *argument) {
    const rows_job *job = argument;
    life_universe *universe = job->universe;
    TRY(write_rows(universe->context, &job->rows, universe->now->rule, universe->type->write,
                   universe->engine));
    universe->search.period = 0;
    restart_search(universe);
    return LIFE_OK;
}

static bool lies_on_grid(const life_universe *universe, life_rect area) {
    const grid *surface = &universe->now->rule->grid;
    const int64_t u = area.x - universe->setup.left, v = area.y - universe->setup.top;
    return grid_contains(surface, u, v) &&
           grid_contains(surface, u + area.width - 1, v + area.height - 1);
}

life_status life_universe_write(life_universe *universe, life_rect area, life_packing packing,
                                const void *cells, size_t pitch) {
    cell_rows rows = {area, packing, (uint8_t *)cells, pitch};
    TRY(check_rows(universe->context, &rows));
    rows_job job = {.universe = universe};
    if (universe->engine != NULL && universe->type->write != NULL &&
        rows_in_tree(universe->now, &rows, &job.rows) && lies_on_grid(universe, job.rows.area)) {
        return retry_after_collecting(universe->context, write_engine, &job);
    }
    life_pattern *present = NULL;
    TRY(life_universe_snapshot(universe, &present));
    life_status status = life_pattern_write(present, area, packing, cells, pitch);
    status = status == LIFE_OK ? life_universe_reset(universe, present) : status;
    life_pattern_free(present);
    return status;
}
