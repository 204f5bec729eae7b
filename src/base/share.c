#include "base/share.h"

#include "base/pool.h"

enum {
    /* Threads take items in runs of this many. */
    ITEMS_PER_RUN = 8,
    ITEMS_PER_THREAD = 32,
    RUNS_BETWEEN_POLLS = 512
};

/* A thread's own part of the list. The list keeps much the same order from one step to the next, so
 * most items stay in one processor's cache. */
typedef struct {
    _Alignas(64) atomic_size_t next;
    size_t end;
} stretch;

typedef struct {
    life_context *context;
    list_work *work;
    const void *user;
    int threads;
    bool may_cancel;
    atomic_bool cancelled;
    stretch *stretches;
} sharing;

/* Takes the worker's own stretch, and then what is left of the others. */
static void work_on_stretches(void *argument, int worker) {
    sharing *job = argument;
    unsigned runs = 0;
    for (int turn = 0; turn < job->threads; turn++) {
        stretch *part = &job->stretches[(worker + turn) % job->threads];
        for (size_t first = 0;
             (first = atomic_fetch_add(&part->next, ITEMS_PER_RUN)) < part->end;) {
            if (++runs % RUNS_BETWEEN_POLLS == 0 && job->may_cancel && is_cancelled(job->context)) {
                atomic_store(&job->cancelled, true);
                return;
            }
            job->work(job->user, first,
                      part->end - first < ITEMS_PER_RUN ? part->end : first + ITEMS_PER_RUN);
        }
    }
}

bool share_list(life_context *context, size_t count, bool may_cancel, list_work *work,
                const void *user) {
    const size_t useful = count / ITEMS_PER_THREAD;
    const size_t threads = useful < (size_t)context->threads ? useful : (size_t)context->threads;
    if (threads <= 1 && count < ITEMS_PER_RUN * RUNS_BETWEEN_POLLS) {
        work(user, 0, count);
        return true;
    }
    stretch stretches[MAX_THREADS];
    for (size_t i = 0; i < threads; i++) {
        atomic_init(&stretches[i].next, count * i / threads);
        stretches[i].end = count * (i + 1) / threads;
    }
    sharing job = {.context = context,
                   .work = work,
                   .user = user,
                   .threads = (int)threads,
                   .may_cancel = may_cancel,
                   .stretches = stretches};
    pool_run(context, job.threads, work_on_stretches, &job);
    return !atomic_load(&job.cancelled);
}
