/* A growing array of distinct items with a hash index: the store has one for nodes and one for
 * leaves.
 *
 * Items lie in the order they were made, which keeps related ones close in the cache. An index slot
 * is 32 bits: the item's number, with hash bits in the places the number does not need, so a probe
 * rarely touches an item that is not the one sought. A search begins at the front of a bucket, and
 * looks at all its slots at once. Threads may look up and add together, without locks; only
 * resizing needs them all to stop. */
#ifndef LIFELINE_TREE_INTERN_TABLE_H
#define LIFELINE_TREE_INTERN_TABLE_H

#include <string.h>
#ifdef __SSE2__
#include <emmintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

#include "base/memory.h"

enum { INTERN_MAX_ITEMS = (1 << 30) - 1024, BUCKET_SLOTS = 8, INDEX_BYTES_PER_ITEM = 6 };

typedef struct {
    size_t item_size;
    size_t key_size; /* an item begins with its key, which is never all zeros */
    uint32_t (*hash)(const void *key);
    bool (*same)(const void *key, const void *other);
} intern_kind;

typedef struct {
    const intern_kind *kind;
    region items;
    region index;
    uint32_t capacity, buckets;
    uint32_t number_mask; /* the bits of a slot that hold the item's number */
    /* After a resize or a collection, items from here up await intern_reindex(). 0 if none do. */
    uint32_t unindexed;
    char own_cache_line[64];
    _Atomic uint32_t count; /* item 0 is unused */
    char rest_of_cache_line[60];
} intern_table;

/* Item numbers set aside for one of several threads, so that they seldom touch `count`. */
typedef struct {
    uint32_t next, end;
} reservation;

/* What one item of capacity costs. */
static inline size_t intern_item_cost(const intern_table *items) {
    return items->kind->item_size + INDEX_BYTES_PER_ITEM;
}

static inline uint32_t intern_count(const intern_table *items) {
    return atomic_load_explicit(&items->count, memory_order_relaxed);
}

/* `capacity` must be at least the count. The index is left to be rebuilt. */
life_status intern_resize(life_context *context, intern_table *items, size_t capacity);
void intern_free(life_context *context, intern_table *items);

/* Lets the index's memory be used for something else, until intern_reindex(). */
void intern_drop_index(intern_table *items);
/* Indexes some of the waiting items, in a few milliseconds. Returns whether all are now indexed. */
bool intern_reindex(life_context *context, intern_table *items);

bool intern_reserve(intern_table *items, reservation *room);
/* Blanks what a thread did not use. */
void intern_return(intern_table *items, reservation *room);

/* What look-ups need of a table. A local copy can stay in registers. */
typedef struct {
    intern_table *whole;
    char *items;
    _Atomic uint32_t *slots;
    uint32_t buckets, number_mask;
} intern_view;

static inline intern_view intern_view_of(intern_table *items) {
    return (intern_view){items, items->items.start, items->index.start, items->buckets,
                         items->number_mask};
}

/* A search of the index. It goes in three stages, each of which asks for the memory that the next
 * will need, so a caller with many keys can take them all through one stage at a time. */
typedef struct {
    uint32_t position, tag;
} probe;

static inline probe intern_start_probe(intern_view view, uint32_t hash) {
    const uint64_t scaled = (uint64_t)hash * view.buckets;
    const probe search = {(uint32_t)(scaled >> 32) * BUCKET_SLOTS,
                          (uint32_t)scaled & ~view.number_mask};
    __builtin_prefetch((const void *)&view.slots[search.position]);
    return search;
}

/* WebAssembly cannot prefetch. There a tight loop of these, whose loads nothing waits for, makes
 * the cache misses of a stage overlap instead. Elsewhere they do nothing. */
static inline void intern_touch(const volatile void *address) {
#ifdef __wasm__
    (void)*(const volatile char *)address;
#else
    (void)address;
#endif
}

static inline void intern_move_on(intern_view view, probe *search, uint32_t slots) {
    search->position += slots;
    search->position = search->position == view.buckets * BUCKET_SLOTS ? 0 : search->position;
}

/* A bit for each slot of a bucket that is free or has the tag. It is only a hint, as another thread
 * may be filling a slot. */
static inline unsigned intern_candidates(_Atomic uint32_t *bucket, uint32_t tag,
                                         uint32_t tag_mask) {
#if defined(__SSE2__) && !defined(LIFE_THREAD_SANITIZER)
    __m128i found[2];
    for (int half = 0; half < 2; half++) {
        const __m128i slots = ((const volatile __m128i *)bucket)[half];
        const __m128i tags = _mm_and_si128(slots, _mm_set1_epi32((int)tag_mask));
        found[half] = _mm_or_si128(_mm_cmpeq_epi32(tags, _mm_set1_epi32((int)tag)),
                                   _mm_cmpeq_epi32(slots, _mm_setzero_si128()));
    }
    return (unsigned)_mm_movemask_epi8(
        _mm_packs_epi16(_mm_packs_epi32(found[0], found[1]), _mm_setzero_si128()));
#elif defined(__wasm_simd128__)
    v128_t found[2];
    for (int half = 0; half < 2; half++) {
        const v128_t slots = ((const v128_t *)bucket)[half];
        const v128_t tags = wasm_v128_and(slots, wasm_u32x4_splat(tag_mask));
        found[half] = wasm_v128_or(wasm_i32x4_eq(tags, wasm_u32x4_splat(tag)),
                                   wasm_i32x4_eq(slots, wasm_u32x4_splat(0)));
    }
    return (unsigned)wasm_i16x8_bitmask(wasm_i16x8_narrow_i32x4(found[0], found[1]));
#else
    unsigned found = 0;
    for (int i = 0; i < BUCKET_SLOTS; i++) {
        const uint32_t entry = atomic_load_explicit(&bucket[i], memory_order_relaxed);
        found |= (unsigned)((entry == 0) | ((entry & tag_mask) == tag)) << i;
    }
    return found;
#endif
}

/* The number of the item in the search's slot, or 0 if that is free. */
static inline uint32_t intern_peek(intern_view view, probe search) {
    return atomic_load_explicit(&view.slots[search.position], memory_order_acquire) &
           view.number_mask;
}

/* Moves from the front of a bucket to the first slot that is free or has the right tag. */
static inline void intern_scan(intern_view view, probe *search) {
    unsigned found = 0;
    while ((found = intern_candidates(&view.slots[search->position], search->tag,
                                      ~view.number_mask)) == 0) {
        intern_move_on(view, search, BUCKET_SLOTS);
    }
    search->position += (uint32_t)__builtin_ctz(found);
}

/* Gives the item's address. */
static inline const char *intern_prefetch_item(intern_view view, intern_kind kind, probe *search) {
    intern_scan(view, search);
    const char *item = view.items + intern_peek(view, *search) * kind.item_size;
    __builtin_prefetch(item);
    __builtin_prefetch(item + kind.item_size - 1);
    return item;
}

/* The number for a new item, not yet taken, or 0 if the table is full. */
static inline uint32_t intern_spare_number(intern_table *items, reservation *room) {
    if (room == NULL) {
        return intern_count(items) < items->capacity ? intern_count(items) : 0;
    }
    return room->next < room->end || intern_reserve(items, room) ? room->next : 0;
}

/* Puts an item's number in a free slot, unless the table is shared and another thread is first. */
static inline bool intern_fill_slot(intern_view view, probe search, uint32_t number, bool shared) {
    _Atomic uint32_t *slot = &view.slots[search.position];
    uint32_t empty = 0;
    if (shared) {
        return atomic_compare_exchange_strong(slot, &empty, search.tag | number);
    }
    atomic_store_explicit(slot, search.tag | number, memory_order_relaxed);
    return true;
}

static inline void intern_take_number(intern_table *items, reservation *room, uint32_t number) {
    if (room == NULL) {
        atomic_store_explicit(&items->count, number + 1, memory_order_relaxed);
    } else {
        room->next = number + 1;
    }
}

/* The number of the item with this key, added if it is new, or 0 if the table is full. `room` is
 * NULL when no other thread is at work. `kind` is the table's own, passed as a constant so that
 * the copies and comparisons are inlined. */
__attribute__((always_inline)) static inline uint32_t
intern_key(intern_view view, intern_kind kind, reservation *room, const void *key, probe search) {
    for (;;) {
        uint32_t number = intern_peek(view, search);
        if (number != 0) {
            if (kind.same(view.items + number * kind.item_size, key)) {
                return number;
            }
            intern_move_on(view, &search, 1);
            continue;
        }
        number = intern_spare_number(view.whole, room);
        if (number == 0) {
            return 0;
        }
        char *item = view.items + number * kind.item_size;
        memcpy(item, key, kind.key_size);
        memset(item + kind.key_size, 0, kind.item_size - kind.key_size);
        if (intern_fill_slot(view, search, number, room != NULL)) {
            intern_take_number(view.whole, room, number);
            return number;
        }
    }
}

/* All three stages, for a single key. */
__attribute__((always_inline)) static inline uint32_t
intern_find(intern_view view, intern_kind kind, reservation *room, const void *key) {
    probe search = intern_start_probe(view, kind.hash(key));
    intern_scan(view, &search);
    return intern_key(view, kind, room, key, search);
}

#endif
