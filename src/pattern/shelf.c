#include "pattern/shelf.h"

/* Items hashed ahead of their insertion, so that their cache misses overlap. */
enum { REINDEX_BATCH = 32 };

enum { BUCKET_BYTES = BUCKET_SLOTS * sizeof(uint32_t) };

life_status shelf_resize(life_context *context, shelf *items, size_t capacity) {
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
    shelf_drop_index(items);
    return LIFE_OK;
}

void shelf_free(life_context *context, shelf *items) {
    region_free(context, &items->items);
    region_free(context, &items->index);
}

void shelf_drop_index(shelf *items) {
    items->unindexed = 1;
}

static void index_batch(shelf *items, uint32_t first, uint32_t count) {
    static const uint64_t BLANK[32];
    const shelf_kind kind = *items->kind;
    const shelf_view view = shelf_look(items);
    const char *item = view.items + first * kind.item_size;
    probe searches[REINDEX_BATCH];
    for (uint32_t i = 0; i < count; i++) {
        searches[i] = shelf_aim(view, kind.hash(item + i * kind.item_size));
    }
    const uint32_t blank_position = shelf_aim(view, kind.hash(BLANK)).position;
    for (uint32_t i = 0; i < count; i++) {
        probe search = searches[i];
        if (search.position == blank_position && kind.same(item + i * kind.item_size, BLANK)) {
            continue;
        }
        for (shelf_scan(view, &search); shelf_peek(view, search) != 0;) {
            shelf_move_on(view, &search, 1);
        }
        atomic_store_explicit(&view.slots[search.position], search.tag | (first + i),
                              memory_order_relaxed);
    }
}

bool shelf_reindex(shelf *items, uint32_t limit) {
    if (items->unindexed == 0) {
        return true;
    }
    if (items->unindexed == 1) {
        region_clear(&items->index);
    }
    const uint32_t count = shelf_count(items);
    const uint32_t end = count - items->unindexed > limit ? items->unindexed + limit : count;
    for (uint32_t first = items->unindexed; first < end; first += REINDEX_BATCH) {
        index_batch(items, first, end - first < REINDEX_BATCH ? end - first : REINDEX_BATCH);
    }
    items->unindexed = end < count ? end : 0;
    return items->unindexed == 0;
}

bool shelf_allot(shelf *items, allotment *room) {
    uint32_t first = shelf_count(items);
    uint32_t end = 0;
    do {
        end = items->capacity - first > ALLOTMENT_ITEMS ? first + ALLOTMENT_ITEMS : items->capacity;
    } while (first < end && !atomic_compare_exchange_weak(&items->count, &first, end));
    *room = (allotment){first, end};
    return first < end;
}

void shelf_return(shelf *items, allotment *room) {
    const size_t item_size = items->kind->item_size;
    memset((char *)items->items.start + room->next * item_size, 0,
           (room->end - room->next) * item_size);
    *room = (allotment){0};
}
