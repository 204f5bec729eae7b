/* A growing array of distinct items with a hash index: the store has one for nodes and one for
 * leaves.
 *
 * Items lie in the order they were made, which keeps related ones close in the cache. An index slot
 * is 32 bits: the item's number, with hash bits in the places the number does not need, so a probe
 * rarely touches an item that is not the one sought. Threads may look up and add at once, without
 * locks; only resizing needs them all to stop. */
#ifndef LIFELINE_PATTERN_SHELF_H
#define LIFELINE_PATTERN_SHELF_H

#include <string.h>

#include "base/memory.h"

enum { SHELF_MAX_ITEMS = (1 << 30) - 1024, SLOTS_PER_ITEM = 2, ALLOTMENT_ITEMS = 64 };

typedef struct {
    size_t item_size;
    size_t key_size; /* an item begins with its key, which is never all zeros */
    uint64_t (*hash)(const void *key);
    bool (*same)(const void *key, const void *other);
} shelf_kind;

typedef struct {
    const shelf_kind *kind;
    region items;
    region index;
    uint32_t capacity;
    uint32_t number_mask; /* the bits of a slot that hold the item's number */
    /* After a resize or a collection, items from here up await shelf_reindex(). 0 if none do. */
    uint32_t unindexed;
    char own_cache_line[64];
    _Atomic uint32_t count; /* item 0 is unused */
    char rest_of_cache_line[60];
} shelf;

/* Item numbers set aside for one of several threads, so that they seldom touch `count`. */
typedef struct {
    uint32_t next, end;
} allotment;

/* What one item of capacity costs. */
static inline size_t shelf_item_cost(const shelf *items) {
    return items->kind->item_size + SLOTS_PER_ITEM * sizeof(uint32_t);
}

static inline uint32_t shelf_count(const shelf *items) {
    return atomic_load_explicit(&items->count, memory_order_relaxed);
}

/* `capacity` must be at least the count. The index is left to be rebuilt. */
life_status shelf_resize(life_context *context, shelf *items, size_t capacity);
void shelf_free(life_context *context, shelf *items);

/* Lets the index's memory be used for something else, until shelf_reindex(). */
void shelf_drop_index(shelf *items);
/* Indexes up to `limit` waiting items. Returns whether all are now indexed. */
bool shelf_reindex(shelf *items, uint32_t limit);

bool shelf_allot(shelf *items, allotment *room);
/* Blanks what a thread did not use. */
void shelf_return(shelf *items, allotment *room);

/* What look-ups need of a shelf. A local copy can stay in registers. */
typedef struct {
    shelf *whole;
    char *items;
    _Atomic uint32_t *slots;
    uint32_t slot_count, number_mask;
} shelf_view;

static inline shelf_view shelf_look(shelf *items) {
    return (shelf_view){items, items->items.start, items->index.start,
                        items->capacity * SLOTS_PER_ITEM, items->number_mask};
}

/* A search of the index. It goes in three stages, each of which asks for the memory that the next
 * will need, so a caller with many keys can take them all through one stage at a time. */
typedef struct {
    uint32_t position, tag;
} probe;

static inline probe shelf_aim(shelf_view view, uint64_t hash) {
    const probe search = {(uint32_t)((hash >> 32) * view.slot_count >> 32),
                          (uint32_t)hash & ~view.number_mask};
    __builtin_prefetch((const void *)&view.slots[search.position]);
    return search;
}

static inline void shelf_move_on(shelf_view view, probe *search) {
    search->position = search->position + 1 == view.slot_count ? 0 : search->position + 1;
}

/* Moves to a slot that is free, and gives 0, or that has the right tag, and gives its number. */
static inline uint32_t shelf_scan(shelf_view view, probe *search) {
    for (;; shelf_move_on(view, search)) {
        const uint32_t entry =
            atomic_load_explicit(&view.slots[search->position], memory_order_acquire);
        const uint32_t number = (entry ^ search->tag) & -(uint32_t)(entry != 0);
        if (number <= view.number_mask) {
            return number;
        }
    }
}

static inline void shelf_approach(shelf_view view, shelf_kind kind, probe *search) {
    const char *item = view.items + shelf_scan(view, search) * kind.item_size;
    __builtin_prefetch(item);
    __builtin_prefetch(item + kind.item_size - 1);
}

/* The number for a new item, not yet taken, or 0 if the shelf is full. */
static inline uint32_t shelf_spare_number(shelf *items, allotment *room) {
    if (room == NULL) {
        return shelf_count(items) < items->capacity ? shelf_count(items) : 0;
    }
    return room->next < room->end || shelf_allot(items, room) ? room->next : 0;
}

/* Puts `entry` in an empty slot and takes its number, unless another thread gets there first. */
static inline bool shelf_publish(shelf *items, allotment *room, _Atomic uint32_t *slot,
                                 uint32_t entry) {
    if (room == NULL) {
        atomic_store_explicit(slot, entry, memory_order_relaxed);
        atomic_store_explicit(&items->count, shelf_count(items) + 1, memory_order_relaxed);
        return true;
    }
    uint32_t empty = 0;
    const bool won = atomic_compare_exchange_strong(slot, &empty, entry);
    room->next += won;
    return won;
}

/* The number of the item with this key, added if it is new, or 0 if the shelf is full. `room` is
 * NULL when no other thread is at work. `kind` is the shelf's own, passed as a constant so that
 * the copies and comparisons are inlined. */
__attribute__((always_inline)) static inline uint32_t
shelf_intern(shelf_view view, shelf_kind kind, allotment *room, const void *key, probe search) {
    for (;;) {
        uint32_t number = shelf_scan(view, &search);
        if (number != 0) {
            if (kind.same(view.items + number * kind.item_size, key)) {
                return number;
            }
            shelf_move_on(view, &search);
            continue;
        }
        number = shelf_spare_number(view.whole, room);
        if (number == 0) {
            return 0;
        }
        char *item = view.items + number * kind.item_size;
        memcpy(item, key, kind.key_size);
        memset(item + kind.key_size, 0, kind.item_size - kind.key_size);
        if (shelf_publish(view.whole, room, &view.slots[search.position], search.tag | number)) {
            return number;
        }
    }
}

#endif
