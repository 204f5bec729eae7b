#include "engine/tiles/tile_set.h"

#include <string.h>

/* Each tile is followed by its two sets of rows. */
enum { HEADER_BYTES = (sizeof(tile) + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE };

enum { FIRST_SWEEP = 256 };

static size_t rows_bytes(const compiled_rule *compiled) {
    return (size_t)tile_planes(compiled) * TILE_SIDE * sizeof(uint64_t);
}

static size_t slab_share(const compiled_rule *compiled) {
    return HEADER_BYTES + 2 * rows_bytes(compiled);
}

size_t field_tile_bytes(const compiled_rule *compiled) {
    enum { LISTS_AND_MAP = 128 };
    return slab_share(compiled) + LISTS_AND_MAP;
}

static life_status reserve_lists(field *cells) {
    tile_list *const lists[] = {&cells->tiles, &cells->awake, &cells->stepped};
    for (size_t i = 0; i < sizeof lists / sizeof(tile_list *); i++) {
        TRY(memory_reserve(cells->context, &lists[i]->items, &lists[i]->capacity,
                           cells->tiles.count + 2, sizeof(tile *)));
    }
    return LIFE_OK;
}

static tile *blank_tile(field *cells) {
    tile *blank =
        reserve_lists(cells) == LIFE_OK ? slabs_take(cells->context, &cells->memory) : NULL;
    if (blank == NULL) {
        return NULL;
    }
    char *rows = (char *)blank + HEADER_BYTES;
    const size_t size = rows_bytes(cells->compiled);
    *blank = (tile){.cells = memset(rows, 0, size), .spare = (uint64_t *)(rows + size)};
    return blank;
}

static map_key place_key(int64_t column, int64_t row) {
    return (map_key){(uint64_t)column, (uint64_t)row};
}

tile *find_tile(const field *cells, int64_t column, int64_t row) {
    uint64_t index = 0;
    return map_get(&cells->places, place_key(column, row), &index) ? cells->tiles.items[index]
                                                                   : cells->nothing;
}

void field_read(const field *cells, int64_t x, int64_t y, int plane, uint64_t *rows, int count) {
    memset(rows, 0, (size_t)count * sizeof *rows);
    for (meeting at = {0}; next_meeting(x, y, count, &at);) {
        const uint64_t *from = find_tile(cells, at.column, at.row)->cells + plane * TILE_SIDE;
        for (int i = at.first; i < at.end; i++) {
            rows[i] |= shifted(from[i + at.offset], -at.shift);
        }
    }
}

static life_status list_tile(field *cells, tile *place) {
    TRY(map_put(cells->context, &cells->places, place_key(place->column, place->row),
                cells->tiles.count));
    cells->tiles.items[cells->tiles.count++] = place;
    cells->tiles_at_edge += place->at_edge;
    return LIFE_OK;
}

tile *add_tile(field *cells, int64_t column, int64_t row) {
    tile *added = blank_tile(cells);
    if (added == NULL) {
        return NULL;
    }
    added->column = column;
    added->row = row;
    const life_rect block = area_on_grid(cells, added, TILE_MARGIN);
    added->at_edge =
        !grid_contains(&cells->surface, block.x, block.y) ||
        !grid_contains(&cells->surface, block.x + BLOCK_SIDE - 1, block.y + BLOCK_SIDE - 1);
    if (list_tile(cells, added) != LIFE_OK) {
        slabs_give_back(&cells->memory, added);
        return NULL;
    }
    for (int i = 0; i < TILES_AROUND; i++) {
        tile *other =
            i == TILE_SELF ? added : find_tile(cells, column + i % 3 - 1, row + i / 3 - 1);
        added->around[i] = other;
        other->around[TILES_AROUND - 1 - i] = added;
    }
    return added;
}

/* The tile is then no longer the middle of those around it. */
static void unlink_tile(field *cells, tile *place) {
    for (int side = 0; side < TILES_AROUND; side++) {
        place->around[side]->around[TILES_AROUND - 1 - side] = cells->nothing;
    }
}

/* The map keeps its room, so putting back fewer tiles cannot fail. */
void sweep_tiles(field *cells, tile_test *has_empty_block) {
    const size_t count = cells->tiles.count;
    if (count < cells->sweep_at) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        tile *place = cells->tiles.items[i];
        if (!place->awake && has_empty_block(cells, place)) {
            unlink_tile(cells, place);
        }
    }
    map_clear(&cells->places);
    cells->tiles.count = cells->tiles_at_edge = 0;
    for (size_t i = 0; i < count; i++) {
        tile *place = cells->tiles.items[i];
        if (place->around[TILE_SELF] == place) {
            (void)list_tile(cells, place);
        } else {
            slabs_give_back(&cells->memory, place);
        }
    }
    cells->stepped.count = 0;
    cells->sweep_at = cells->tiles.count + cells->tiles.count / 2 + FIRST_SWEEP;
    cells->sweeps++;
    cells->edits++;
}

void field_clear(field *cells) {
    while (cells->tiles.count > 0) {
        slabs_give_back(&cells->memory, cells->tiles.items[--cells->tiles.count]);
    }
    map_clear(&cells->places);
    cells->tiles_at_edge = 0;
    cells->awake.count = 0;
    cells->stepped.count = 0;
    cells->sweep_at = FIRST_SWEEP;
    cells->pace = 0;
    cells->sweeps++;
    cells->edits++;
}

life_status field_new(life_context *context, const compiled_rule *compiled, field **out) {
    field *cells = memory_allocate(context, 1, sizeof *cells);
    *out = NULL;
    if (cells == NULL) {
        return LIFE_ERROR_MEMORY;
    }
    *cells = (field){.context = context,
                     .compiled = compiled,
                     .memory.item_bytes = slab_share(compiled),
                     .sweep_at = FIRST_SWEEP};
    cells->nothing = blank_tile(cells);
    if (cells->nothing == NULL) {
        field_free(cells);
        return LIFE_ERROR_MEMORY;
    }
    *out = cells;
    return LIFE_OK;
}

void field_free(field *cells) {
    if (cells == NULL) {
        return;
    }
    life_context *context = cells->context;
    slabs_free(context, &cells->memory);
    map_free(context, &cells->places);
    memory_free(context, cells->tiles.items);
    memory_free(context, cells->awake.items);
    memory_free(context, cells->stepped.items);
    memory_free(context, cells);
}
