#include <pthread.h>
#include <time.h>

#include "base/pool.h"
#include "support/check.h"

enum { MOST_WORKERS = 12 };

/* Plain fields, so that ThreadSanitizer checks that the pool orders their uses. */
typedef struct {
    int calls[MOST_WORKERS];
    pthread_t threads[MOST_WORKERS];
    int slow_worker;
} tally;

static void pause_past_the_spin(void) {
    nanosleep(&(struct timespec){.tv_nsec = 2000000}, NULL);
}

static void count_call(void *argument, int worker) {
    tally *seen = argument;
    if (worker == seen->slow_worker) {
        pause_past_the_spin();
    }
    seen->calls[worker]++;
    seen->threads[worker] = pthread_self();
}

static void each_worker_runs_once(void **state) {
    uint64_t seed = 1;
    for (size_t threads = 1; threads <= 9; threads += 4) {
        life_context *context = new_context(threads, 0);
        for (uint64_t round = 0; round < test_rounds(60); round++) {
            const int workers = (int)random_between(&seed, 1, MOST_WORKERS);
            tally seen = {.slow_worker = (int)random_between(&seed, 0, 20)};
            pool_run(context, workers, count_call, &seen);
            assert_true(pthread_equal(seen.threads[0], pthread_self()));
            for (int worker = 0; worker < MOST_WORKERS; worker++) {
                assert_int_equal(seen.calls[worker], worker < workers);
            }
            for (int worker = 1; worker < workers && worker < (int)threads; worker++) {
                assert_false(pthread_equal(seen.threads[worker], seen.threads[worker - 1]));
            }
        }
        free_context(context);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_worker_runs_once)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
