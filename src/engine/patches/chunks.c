#include "engine/patches/chunks.h"

#include <string.h>

enum { FIRST_SWEEP = 32 };

static chunk *blank_chunk(chunk_set *set) {
    chunk *blank = slabs_take(set->context, &set->memory);
    return blank != NULL ? memset(blank, 0, sizeof *blank) : NULL;
}

life_status chunks_open(life_context *context, chunk_set *out) {
    *out = (chunk_set){
        .context = context, .memory.item_bytes = sizeof(chunk), .sweep_at = FIRST_SWEEP};
    out->nothing = blank_chunk(out);
    return out->nothing != NULL ? LIFE_OK : LIFE_ERROR_MEMORY;
}

void chunks_free(chunk_set *set) {
    slabs_free(set->context, &set->memory);
    map_free(set->context, &set->places);
    memory_free(set->context, set->all.items);
    memory_free(set->context, set->awake.items);
}

static map_key place_key(int64_t column, int64_t row) {
    return (map_key){(uint64_t)column, (uint64_t)row};
}

chunk *find_chunk(const chunk_set *set, int64_t column, int64_t row) {
    uint64_t index = 0;
    return map_get(&set->places, place_key(column, row), &index) ? set->all.items[index]
                                                                 : set->nothing;
}

static life_status list_chunk(chunk_set *set, chunk *place) {
    const size_t count = set->all.count;
    TRY(memory_reserve(set->context, &set->all.items, &set->all.capacity, count + 1,
                       sizeof(chunk *)));
    TRY(memory_reserve(set->context, &set->awake.items, &set->awake.capacity, count + 1,
                       sizeof(chunk *)));
    TRY(map_put(set->context, &set->places, place_key(place->column, place->row), count));
    set->all.items[set->all.count++] = place;
    return LIFE_OK;
}

chunk *ensure_chunk(chunk_set *set, int64_t column, int64_t row) {
    chunk *place = find_chunk(set, column, row);
    if (place != set->nothing) {
        return place;
    }
    place = blank_chunk(set);
    if (place == NULL) {
        return NULL;
    }
    place->column = column;
    place->row = row;
    if (list_chunk(set, place) != LIFE_OK) {
        slabs_give_back(&set->memory, place);
        return NULL;
    }
    for (int i = 0; i < CHUNKS_AROUND; i++) {
        chunk *other = find_chunk(set, column + i % 3 - 1, row + i / 3 - 1);
        place->around[i] = other;
        other->around[CHUNKS_AROUND - 1 - i] = place;
    }
    return place;
}

/* The map and the lists keep their room, so putting back fewer chunks cannot fail. */
void sweep_chunks(chunk_set *set) {
    const size_t count = set->all.count;
    if (count < set->sweep_at) {
        return;
    }
    map_clear(&set->places);
    set->all.count = 0;
    for (size_t i = 0; i < count; i++) {
        chunk *place = set->all.items[i];
        if (place->awake || memcmp(place->rows, set->nothing->rows, sizeof place->rows) != 0) {
            (void)list_chunk(set, place);
            continue;
        }
        for (int side = 0; side < CHUNKS_AROUND; side++) {
            place->around[side]->around[CHUNKS_AROUND - 1 - side] = set->nothing;
        }
        slabs_give_back(&set->memory, place);
    }
    set->sweep_at = set->all.count + set->all.count / 4 + FIRST_SWEEP;
}
