/* Open addressing with linear probing. */
#include "base/map.h"

#include <string.h>

#include "base/memory.h"

enum { FIRST_CAPACITY = 32 };

typedef struct map_slot {
    map_key key;
    uint64_t successor; /* the value plus one, so that a zeroed slot is free */
} map_slot;

static size_t hash(map_key key) {
    uint64_t mixed = key.first * 0x9E3779B97F4A7C15U;
    mixed = ((mixed ^ mixed >> 32) + key.second) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ mixed >> 32) * 0x94D049BB133111EBU;
    return (size_t)(mixed ^ mixed >> 32);
}

/* The slot that holds `key`, or else the free one where it belongs. */
static map_slot *find_slot(const map *table, map_key key) {
    for (size_t i = hash(key);; i++) {
        map_slot *slot = &table->slots[i & (table->capacity - 1)];
        if (slot->successor == 0 ||
            (slot->key.first == key.first && slot->key.second == key.second)) {
            return slot;
        }
    }
}

bool map_get(const map *table, map_key key, uint64_t *value) {
    const uint64_t successor = table->count > 0 ? find_slot(table, key)->successor : 0;
    if (successor != 0 && value != NULL) {
        *value = successor - 1;
    }
    return successor != 0;
}

static life_status grow(life_context *context, map *table) {
    map larger = {.capacity = table->capacity > 0 ? 2 * table->capacity : FIRST_CAPACITY,
                  .count = table->count};
    larger.slots = memory_allocate(context, larger.capacity, sizeof *larger.slots);
    if (larger.slots == NULL) {
        return LIFE_ERROR_MEMORY;
    }
    for (size_t i = 0; i < table->capacity; i++) {
        if (table->slots[i].successor != 0) {
            *find_slot(&larger, table->slots[i].key) = table->slots[i];
        }
    }
    memory_free(context, table->slots);
    *table = larger;
    return LIFE_OK;
}

life_status map_put(life_context *context, map *table, map_key key, uint64_t value) {
    if (table->count >= table->capacity / 4 * 3) {
        TRY(grow(context, table));
    }
    map_slot *slot = find_slot(table, key);
    table->count += slot->successor == 0;
    *slot = (map_slot){key, value + 1};
    return LIFE_OK;
}

void map_clear(map *table) {
    if (table->count > 0) {
        memset(table->slots, 0, table->capacity * sizeof *table->slots);
        table->count = 0;
    }
}

void map_free(life_context *context, map *table) {
    memory_free(context, table->slots);
    *table = (map){0};
}
