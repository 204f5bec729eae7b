/* Faults while a universe is made, advanced, measured, and moved to another engine. */
#include "support/faults.h"
#include "support/runner.h"
#include "tree/store_layout.h"
#include "universe/state.h"

typedef struct {
    const char *engine, *rule;
    int64_t side, generations;
    size_t threads;
    unsigned collect_interval;
} job;

static const job JOBS[] = {
    {"reference", "B3/S23", 12, 5, 1, 0},
    {"dense", "B3/S23:T100,70", 100, 50, 1, 0},
    {"dense", "345/2/5:K70*,90", 100, 20, 1, 0},
    {"dense", "B017/S01:S40", 100, 21, 1, 0},
    {"dense", "B3/S23:T1100,900", 1100, 20, 3, 0},
    {"tiles", "B3/S23", 100, 200, 1, 0},
    {"tiles", "B2/S", 10, 150, 1, 0},
    {"tiles", "B017/S01", 60, 21, 1, 0},
    {"tiles", "LifeHistory:T100+3,100", 100, 40, 1, 0},
    {"tiles", "B2/S:C300,200", 190, 40, 1, 0},
    {"tiles", "B2/S:T0,50", 50, 100, 1, 0},
    {"tiles", "B2/S", 600, 20, 3, 0},
    {"patches", "B2/S", 10, 250, 1, 0},
    {"patches", "B017/S01", 60, 21, 1, 0},
    {"patches", "B3/S2-i34q", 1100, 3, 3, 0},
    {"hashlife", "B3/S23", 100, 333, 1, 0},
    {"hashlife", "B3/S23", 40, 37, 1, 1},
    {"hashlife", "/2/3", 30, 100, 1, 0},
    {"hashlife", "B017/S01", 60, 21, 1, 0},
    {"hashlife", "B3/S23", 500, 32, 3, 0},
    {"dense", "WireWorld:T70,40", 70, 9, 1, 0},
    {"tiles", "WireWorld:K60*,60", 60, 12, 1, 0},
    {"hashlife", "WireWorld", 40, 21, 1, 0},
    {"hashlife", "B3/S23:P300,300", 30, 200, 1, 0},
    {"hashlife", "B3/S23:T40,30", 40, 70, 1, 1},
    {"hashlife", "B3/S23:K700*,700", 450, 70, 1, 0},
    {"tiles", "B3/S23:T0,20", 5, 40000, 1, 0},
    {"ranges", "R5,C0,M1,S34..58,B34..45,NM", 40, 6, 1, 0},
    {"ranges", "R2,C4,S5-14,B6-13,NL:T50,40", 50, 6, 1, 0},
    {"ranges", "R3,C0,S4-9,B0,5-8,NN:P200,200", 200, 4, 3, 0},
    {"auto", "B3/S23", 16, 20000, 1, 0},
    {"auto", "B3/S23:T12,12", 12, 20000, 1, 0},
};

/* HashLife does these on two layers. */
static const job LAYERED_JOBS[] = {
    {"hashlife", "B3/S23", 40, 600, 1, 0},
    {"hashlife", "B3/S23", 200, 100, 3, 0},
};

typedef struct {
    const job *given;
    bool layered;
    life_pattern *start, *end;
} journey;

/* Tiles or ranges, which the differential tests hold to the reference, are quick enough. */
static life_pattern *run_plainly(const life_pattern *start, bigint generations) {
    runner witness = plain_runner(first_able_engine(start->rule)->name);
    runner_load(&witness, start);
    runner_advance(&witness, generations);
    life_pattern *own = runner_snapshot(&witness);
    life_pattern *result = copy_to_context(start->context, own);
    life_pattern_free(own);
    runner_close(&witness);
    return result;
}

static runner runner_in(life_context *context, const journey *way) {
    const job *given = way->given;
    context->store->forced_axis = way->layered;
    narrate("%s under %s, on %zu threads", given->engine, given->rule, given->threads);
    context->store->collect_interval = given->collect_interval;
    return (runner){.context = context, .engine = given->engine, .budget = context->memory_limit};
}

static void finish_journey(runner *subject, const journey *way) {
    runner_advance(subject,
                   big_subtract(way->end->generation, universe_generation(subject->universe)));
    assert_runner_is(subject, way->end);
    life_universe_free(subject->universe);
}

static void loading(life_context *context, const void *details) {
    const journey *way = details;
    runner subject = runner_in(context, way);
    life_pattern *start = copy_to_context(context, way->start);
    arm_fault(context);
    if (!disarm_fault(context, life_universe_new(start, subject.engine, &subject.universe))) {
        assert_null(subject.universe);
        runner_load(&subject, start);
    }
    life_pattern_free(start);
    assert_runner_is(&subject, way->start);
    life_universe_free(subject.universe);
}

static void advancing(life_context *context, const void *details) {
    const journey *way = details;
    runner subject = runner_in(context, way);
    runner_load(&subject, way->start);
    arm_fault(context);
    if (disarm_fault(context, universe_advance(subject.universe, way->end->generation))) {
        assert_big_equal(universe_generation(subject.universe), way->end->generation);
    } else {
        life_pattern *so_far = run_plainly(way->start, universe_generation(subject.universe));
        assert_runner_is(&subject, so_far);
        life_pattern_free(so_far);
    }
    finish_journey(&subject, way);
}

/* Looks at a running universe, and then moves its cells to another engine. */
static life_status look_and_move(life_universe *universe) {
    const life_summary *summary = NULL;
    life_pattern *snapshot = NULL;
    TRY(life_universe_summary(universe, &summary));
    TRY(life_universe_snapshot(universe, &snapshot));
    life_pattern_free(snapshot);
    const grid *surface = &universe->now->rule->grid;
    const engine_type *other = first_able_engine(universe->now->rule);
    if (universe->type == &TILES_ENGINE && !grid_has_edges(surface)) {
        other = &HASHLIFE_ENGINE;
    } else if (universe->type == &TILES_ENGINE && grid_is_finite(surface)) {
        other = &DENSE_ENGINE;
    }
    TRY(change_engine(universe, other));
    return start_engine(universe);
}

static void handing_over(life_context *context, const void *details) {
    const journey *way = details;
    runner subject = runner_in(context, way);
    runner_load(&subject, way->start);
    runner_advance(&subject, big_from_i64(3));
    arm_fault(context);
    (void)disarm_fault(context, look_and_move(subject.universe));
    assert_big_equal(universe_generation(subject.universe), big_from_i64(3));
    finish_journey(&subject, way);
}

static void fail_jobs(life_context *context, fault_scene *scene, const job *jobs, size_t count) {
    for (const job *given = jobs; given < jobs + count; given++) {
        const life_rule *rule = parsed_rule(context, given->rule);
        const grid *surface = &rule->grid;
        const int64_t width =
            surface->width > 0 && surface->width < given->side ? surface->width : given->side;
        const int64_t height =
            surface->height > 0 && surface->height < given->side ? surface->height : given->side;
        const life_rect area = {-(width / 2), -(height / 2), width, height};
        journey way = {.given = given, .layered = jobs == LAYERED_JOBS};
        assert_ok(context, random_pattern(context, rule, area, "faults", "0.4", &way.start));
        way.end = run_plainly(way.start, big_from_i64(given->generations));
        const unsigned shortages = fail_each(FAULT_ALLOCATION, given->threads, scene, &way);
        const unsigned stops = fail_each(FAULT_CANCEL, given->threads, scene, &way);
        assert_true(scene == advancing ? stops > 0 : shortages > 0);
        life_pattern_free(way.start);
        life_pattern_free(way.end);
    }
}

static void fail_every_job(life_context *context, fault_scene *scene) {
    fail_jobs(context, scene, JOBS, sizeof JOBS / sizeof *JOBS);
    fail_jobs(context, scene, LAYERED_JOBS, sizeof LAYERED_JOBS / sizeof *LAYERED_JOBS);
}

static void a_failed_load_leaves_the_pattern(void **state) {
    fail_every_job(*state, loading);
}

static void a_failed_advance_stops_at_a_true_generation_and_can_go_on(void **state) {
    fail_every_job(*state, advancing);
}

static void a_failed_change_of_engine_leaves_the_universe(void **state) {
    fail_every_job(*state, handing_over);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        test_with_faults(a_failed_load_leaves_the_pattern),
        test_with_faults(a_failed_advance_stops_at_a_true_generation_and_can_go_on),
        test_with_faults(a_failed_change_of_engine_leaves_the_universe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
