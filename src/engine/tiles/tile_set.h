/* Making, finding and removing a field's tiles. */
#ifndef LIFELINE_ENGINE_TILES_TILE_SET_H
#define LIFELINE_ENGINE_TILES_TILE_SET_H

#include "engine/tiles/field.h"

/* The tile, or the field's `nothing`. */
tile *find_tile(const field *cells, int64_t column, int64_t row);

/* Adds an empty, sleeping tile where there is none, or gives NULL. Every list of the field then has
 * room for all its tiles and one more. */
tile *add_tile(field *cells, int64_t column, int64_t row);

/* Removes the tiles that are empty and asleep, if there may be enough of them to be worth it. */
void sweep_tiles(field *cells);

#endif
