#include "tree/intern_table.h"

#include "base/pool.h"

enum {
    /* Items hashed ahead of their insertion, so that their cache misses overlap. */
    REINDEX_BATCH = 32,
    /* Items that a thread takes at a time, and that it does before a chance to cancel. */
    REINDEX_RUN = 1 << 12,
    REINDEX_SLICE = 1 << 18,
    REINDEX_PER_THREAD = 1 << 14,
    LARGE_INDEX_BYTES = 64 << 20
};

enum { BUCKET_BYTES = BUCKET_SLOTS * sizeof(uint32_t), LEAST_ALLOTMENT = 32, MOST_ALLOTMENT = 512 };

life_status intern_resize(life_context *context, intern_table *items, size_t capacity) {
    const size_t item_size = items->kind->item_size;
    if (capacity > SIZE_MAX / 4 / item_size) {
        return fail(context, LIFE_ERROR_MEMORY, "the pattern does not fit the address space");
    }
    const size_t buckets = capacity * INDEX_BYTES_PER_ITEM / BUCKET_BYTES;
    TRY(region_resize(context, &items->items, capacity * item_size));
    if (region_resize(context, &items->index, buckets * BUCKET_BYTES) != LIFE_OK) {
        (void)region_resize(context, &items->items, items->capacity * item_size);
        return LIFE_ERROR_MEMORY;
    }
    items->capacity = (uint32_t)capacity;
    items->buckets = (uint32_t)buckets;
    items->number_mask = UINT32_MAX >> __builtin_clz(items->capacity - 1);
    intern_drop_index(items);
    return LIFE_OK;
}

void intern_free(life_context *context, intern_table *items) {
    region_free(context, &items->items);
    region_free(context, &items->index);
}

void intern_drop_index(intern_table *items) {
    items->unindexed = 1;
}

typedef struct {
    intern_table *items;
    int threads;
    uint32_t end;
    _Atomic uint32_t next;
} index_job;

static void index_batch(const index_job *job, uint32_t first, uint32_t count) {
    static const uint64_t BLANK[32];
    const intern_kind kind = *job->items->kind;
    const intern_view view = intern_view_of(job->items);
    const char *item = view.items + first * kind.item_size;
    probe searches[REINDEX_BATCH];
    for (uint32_t i = 0; i < count; i++) {
        searches[i] = intern_start_probe(view, kind.hash(item + i * kind.item_size));
    }
    for (uint32_t i = 0; i < count; i++) {
        intern_touch(&view.slots[searches[i].position]);
    }
    const uint32_t blank_position = intern_start_probe(view, kind.hash(BLANK)).position;
    for (uint32_t i = 0; i < count; i++) {
        probe search = searches[i];
        if (search.position == blank_position && kind.same(item + i * kind.item_size, BLANK)) {
            continue;
        }
        intern_scan(view, &search);
        while (intern_peek(view, search) != 0 ||
               !intern_fill_slot(view, search, first + i, job->threads > 1)) {
            intern_move_on(view, &search, 1);
        }
    }
}

static void index_runs(void *argument, int worker) {
    index_job *job = argument;
    (void)worker;
    for (uint32_t first = 0; (first = atomic_fetch_add(&job->next, REINDEX_RUN)) < job->end;) {
        const uint32_t end = job->end - first < REINDEX_RUN ? job->end : first + REINDEX_RUN;
        for (; first < end; first += REINDEX_BATCH) {
            index_batch(job, first, end - first < REINDEX_BATCH ? end - first : REINDEX_BATCH);
        }
    }
}

/* At first nearly every item touches a page of a large index that the system has yet to clear. */
static uint32_t slice_size(const intern_table *items, int threads) {
    const uint32_t usual = (uint32_t)threads * REINDEX_SLICE;
    return items->index.size > LARGE_INDEX_BYTES && items->unindexed < REINDEX_PER_THREAD
               ? REINDEX_BATCH
               : usual;
}

bool intern_reindex(life_context *context, intern_table *items) {
    if (items->unindexed == 0) {
        return true;
    }
    if (items->unindexed == 1) {
        region_clear(&items->index);
    }
    const uint32_t count = intern_count(items);
    const uint32_t waiting = count - items->unindexed;
    const uint32_t most = slice_size(items, context->threads);
    const uint32_t slice = waiting < most ? waiting : most;
    const int useful = (int)(slice / REINDEX_PER_THREAD) + 1;
    index_job job = {.items = items,
                     .threads = useful < context->threads ? useful : context->threads,
                     .next = items->unindexed};
    job.end = items->unindexed + slice;
    pool_run(context, job.threads, index_runs, &job);
    items->unindexed = job.end < count ? job.end : 0;
    return items->unindexed == 0;
}

/* What a thread does not use is wasted, so a small table gives out little. */
bool intern_reserve(intern_table *items, reservation *room) {
    const uint32_t share = items->capacity / 1024 + LEAST_ALLOTMENT;
    const uint32_t size = share < MOST_ALLOTMENT ? share : MOST_ALLOTMENT;
    uint32_t first = intern_count(items);
    uint32_t end = 0;
    do {
        end = items->capacity - first > size ? first + size : items->capacity;
    } while (first < end && !atomic_compare_exchange_weak(&items->count, &first, end));
    *room = (reservation){first, end};
    return first < end;
}

void intern_return(intern_table *items, reservation *room) {
    const size_t item_size = items->kind->item_size;
    memset((char *)items->items.start + room->next * item_size, 0,
           (room->end - room->next) * item_size);
    *room = (reservation){0};
}
