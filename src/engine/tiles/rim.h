/* A grid's edges, on a field that has none. While a cell is near one, the field takes a generation
 * at a time: the cells on the rim are copied to the places just outside that stand for them, the
 * field steps, and all that lies outside is wiped. */
#ifndef LIFELINE_ENGINE_TILES_RIM_H
#define LIFELINE_ENGINE_TILES_RIM_H

#include "engine/engine.h"
#include "engine/tiles/field.h"

/* Start one with `home` and `cells` set and the rest zero. */
typedef struct {
    const habitat *home;
    field *cells;
    tile_list tiles; /* those that come near an edge */
    size_t examined; /* of the field's tiles */
    uint64_t sweeps;
} rim;

void rim_free(rim *edges);

/* Whether an edge could matter within TILE_MARGIN generations. */
life_status rim_is_near(rim *edges, bool *near);

/* Advances by one generation, or fails and changes no cell. Call rim_is_near() first. */
life_status rim_step(rim *edges, bool odd);

#endif
