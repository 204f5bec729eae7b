/* What the public headers promise of every call. */
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "support/check.h"

static void a_context_that_was_never_made_has_an_error(void **state) {
    const life_context_options options = {.size = sizeof options, .memory = 1};
    life_context *context = *state;
    assert_int_equal(life_context_new(&options, &context), LIFE_ERROR_MEMORY);
    assert_null(context);
    assert_non_null(strstr(life_last_error(context)->message, "no context could be made"));
}

static void missing_text_is_refused(void **state) {
    life_context *context = *state;
    life_pattern *pattern = NULL;
    life_universe *universe = NULL;
    life_census *census = NULL;
    assert_int_equal(life_census_new(context, NULL, NULL, &census), LIFE_ERROR_ARGUMENT);
    assert_int_equal(life_pattern_open(context, NULL, NULL, &pattern), LIFE_ERROR_ARGUMENT);
    assert_ok(context, life_pattern_new(context, NULL, &pattern));
    assert_int_equal(life_pattern_save(pattern, NULL, NULL), LIFE_ERROR_ARGUMENT);
    assert_ok(context, life_universe_new(pattern, NULL, &universe));
    assert_int_equal(life_universe_advance(universe, NULL), LIFE_ERROR_ARGUMENT);
    life_pattern_free(pattern);
    life_universe_free(universe);
}

/* NULL for `rule_text` means that the options must be refused. */
static void assert_opens_as(life_context *context, const life_open_options *options,
                            const char *rule_text) {
    life_pattern *pattern = NULL;
    assert_int_equal(life_pattern_open(context, "glider", options, &pattern),
                     rule_text != NULL ? LIFE_OK : LIFE_ERROR_ARGUMENT);
    if (rule_text != NULL) {
        assert_string_equal(life_pattern_rule(pattern), rule_text);
    }
    life_pattern_free(pattern);
}

static void options_may_come_from_another_release(void **state) {
    struct {
        life_open_options known;
        uint64_t added_later;
    } options = {.known = {.rule = "HighLife", .grid = "T8,8"}};
    assert_opens_as(*state, &options.known, NULL);
    options.known.size = offsetof(life_open_options, grid);
    assert_opens_as(*state, &options.known, "B36/S23");
    options.known.size = sizeof options;
    assert_opens_as(*state, &options.known, "B36/S23:T8,8");
    options.added_later = 1;
    assert_opens_as(*state, &options.known, NULL);
}

typedef struct {
    life_context *context;
    const char *source, *generations;
    life_status status;
    char *text;
} errand;

/* Runs, turns, prints, reads back and prints again, which takes every kind of walk of a tree. */
static void *run_errand(void *argument) {
    errand *job = argument;
    life_pattern *start = NULL, *end = NULL, *again = NULL;
    life_universe *universe = NULL;
    char *text = NULL;
    const bool failed =
        life_pattern_open(job->context, job->source, NULL, &start) ||
        life_universe_new(start, NULL, &universe) ||
        life_universe_advance(universe, job->generations) ||
        life_universe_snapshot(universe, &end) || life_pattern_transform(end, LIFE_ROTATE_HALF) ||
        life_pattern_paste(end, start, 1, 1) || life_pattern_print(end, "mc", &text) ||
        life_pattern_parse(job->context, text, strlen(text), NULL, &again) ||
        life_pattern_crop(again, (life_rect){-999, -999, 1999, 1999}) ||
        life_pattern_print(again, "rle", &job->text);
    job->status = failed ? life_last_error(job->context)->status : LIFE_OK;
    free(text);
    life_pattern_free(start);
    life_pattern_free(end);
    life_pattern_free(again);
    life_universe_free(universe);
    return NULL;
}

static pthread_t start_errand(errand *job, size_t stack_size) {
    pthread_attr_t attributes;
    pthread_t thread;
    assert_int_equal(pthread_attr_init(&attributes), 0);
    assert_int_equal(pthread_attr_setstacksize(&attributes, stack_size), 0);
    assert_int_equal(pthread_create(&thread, &attributes, run_errand, job), 0);
    pthread_attr_destroy(&attributes);
    return thread;
}

static void separate_contexts_run_side_by_side(void **state) {
    enum { THREADS = 3 };
    errand alone = {.context = *state, .source = "acorn", .generations = "1e6"};
    errand jobs[THREADS];
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        jobs[i] = alone;
        jobs[i].context = new_context(2, 0);
        threads[i] = start_errand(&jobs[i], 8 << 20);
    }
    run_errand(&alone);
    assert_ok(alone.context, alone.status);
    for (int i = 0; i < THREADS; i++) {
        pthread_join(threads[i], NULL);
        assert_ok(jobs[i].context, jobs[i].status);
        assert_string_equal(jobs[i].text, alone.text);
        free(jobs[i].text);
        free_context(jobs[i].context);
    }
    free(alone.text);
}

static void the_deepest_pattern_fits_the_stated_stack(void **state) {
    const char *sanitizers = getenv("LIFELINE_SANITIZE");
    if (sanitizers != NULL && *sanitizers != '\0') {
        skip(); /* they make every frame larger */
    }
    errand job = {.context = *state, .source = "gosper-gun", .generations = "10^1200"};
    pthread_join(start_errand(&job, 2 << 20), NULL);
    assert_ok(job.context, job.status);
    free(job.text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        test_with_context(a_context_that_was_never_made_has_an_error),
        test_with_context(missing_text_is_refused),
        test_with_context(options_may_come_from_another_release),
        test_with_context(separate_contexts_run_side_by_side),
        test_with_context(the_deepest_pattern_fits_the_stated_stack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
