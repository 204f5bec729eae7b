#include "engine/tiles/escaped_ships.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum {
    /* Each newcomer is checked against all the others. */
    MAX_TRAVELLERS = 4096,
    SHORTEST_HORIZON = 8
};

static const uint64_t LONGEST_HORIZON = (uint64_t)1 << 32;
static const int64_t FARTHEST = (int64_t)1 << (EXPANDABLE_LEVEL - 2);

void escaped_ships_free(escaped_ships *ships) {
    if (ships->items != NULL) {
        memory_free(ships->cells->context, ships->items);
    }
}

void move_escaped_ships(escaped_ships *ships, uint64_t exchanges) {
    ships->lag += ships->count > 0 ? exchanges : 0;
    ships->horizon -= exchanges;
}

static void catch_up(escaped_ships *ships) {
    for (size_t i = 0; i < ships->count; i++) {
        ships->items[i].bounds.x += ships->items[i].dx * (int64_t)ships->lag;
        ships->items[i].bounds.y += ships->items[i].dy * (int64_t)ships->lag;
    }
    ships->lag = 0;
}

/* ---- On and off the field ---- */

static void lift(field *cells, const escaped_ship *ship) {
    const life_rect at = ship->bounds;
    uint64_t present[SHIP_SIDE];
    field_read(cells, at.x, at.y, 0, present, (int)at.height);
    for (int row = 0; row < at.height; row++) {
        present[row] &= ship->rows[row];
    }
    (void)field_flip(cells, at.x, at.y, 0, present, (int)at.height);
}

static life_status put_back(escaped_ships *ships, size_t index) {
    const escaped_ship *ship = &ships->items[index];
    const life_rect at = ship->bounds;
    const life_status status = field_flip(ships->cells, at.x, at.y, 0, ship->rows, (int)at.height);
    if (status != LIFE_OK) {
        lift(ships->cells, ship);
        return status;
    }
    for (int ahead = 0; ahead < TILE_MARGIN; ahead++) {
        ships->populations[ahead] -= ship->populations[ahead];
    }
    ships->items[index] = ships->items[--ships->count];
    return LIFE_OK;
}

/* ---- Recognising them ---- */

/* Copies out a block's cells, if there are some and they are no larger than an escaped ship. */
static bool cut_out(const uint64_t block[BLOCK_SIDE], escaped_ship *out) {
    *out = (escaped_ship){.bounds = bounds_of_rows(block, BLOCK_SIDE)};
    const life_rect at = out->bounds;
    if (at.width == 0 || at.width > SHIP_SIDE || at.height > SHIP_SIDE) {
        return false;
    }
    for (int row = 0; row < at.height; row++) {
        out->rows[row] = block[at.y + row] >> at.x;
    }
    return true;
}

/* Widens `*area` until nothing else is within the clearance, and reads it into a block at that
 * distance from the top left. Fails if it grows too large. */
static bool isolate(const field *cells, life_rect *area, uint64_t block[BLOCK_SIDE]) {
    while (area->width <= SHIP_SIDE && area->height <= SHIP_SIDE) {
        const int64_t left = area->x - CLEARANCE;
        const int64_t top = area->y - CLEARANCE;
        const int height = (int)area->height + 2 * CLEARANCE;
        const uint64_t columns = UINT64_MAX >> (SHIP_SIDE - area->width);
        field_read(cells, left, top, 0, block, height);
        for (int row = 0; row < BLOCK_SIDE; row++) {
            block[row] = row < height ? block[row] & columns : 0;
        }
        const life_rect found = bounds_of_rows(block, height);
        if (found.width == area->width && found.height == area->height) {
            return true;
        }
        *area = (life_rect){left + found.x, top + found.y, found.width, found.height};
    }
    return false;
}

static bool find_ship(const field *cells, life_rect area, bool odd, escaped_ship *out) {
    uint64_t block[BLOCK_SIDE];
    if (!isolate(cells, &area, block) || !cut_out(block, out)) {
        return false;
    }
    cells->context->kernel->step_block(cells->compiled, block, TILE_MARGIN, odd);
    escaped_ship later;
    if (!cut_out(block, &later) || memcmp(later.rows, out->rows, sizeof later.rows) != 0) {
        return false;
    }
    out->dx = (int)(later.bounds.x - out->bounds.x);
    out->dy = (int)(later.bounds.y - out->bounds.y);
    out->bounds = area;
    return out->dx != 0 || out->dy != 0;
}

/* Puts a ship in a block, with room to move for an exchange. */
static void put_in_block(const escaped_ship *ship, uint64_t block[BLOCK_SIDE]) {
    memset(block, 0, BLOCK_SIDE * sizeof *block);
    for (int row = 0; row < SHIP_SIDE; row++) {
        block[CLEARANCE + row] = ship->rows[row] << CLEARANCE;
    }
}

static void count_phases(const field *cells, escaped_ship *ship, bool odd) {
    const kernel *bits = cells->context->kernel;
    uint64_t block[BLOCK_SIDE];
    put_in_block(ship, block);
    for (int ahead = 0; ahead < TILE_MARGIN; ahead++) {
        ship->populations[ahead] = (uint16_t)bits->count_bits(block, BLOCK_SIDE);
        bits->step_block(cells->compiled, block, 1, odd != (ahead % 2 == 1));
    }
}

/* ---- Keeping them apart ---- */

enum { SIDES = 4 };

/* How far `ship` lies beyond one side of `other`, over and above the clearance. */
static int64_t lead_over(life_rect ship, life_rect other, int side) {
    const int64_t gaps[SIDES] = {ship.x - other.x - other.width, other.x - ship.x - ship.width,
                                 ship.y - other.y - other.height, other.y - ship.y - ship.height};
    return gaps[side] - CLEARANCE;
}

static int speed_towards(const escaped_ship *ship, int side) {
    const int speeds[SIDES] = {ship->dx, -ship->dx, ship->dy, -ship->dy};
    return speeds[side];
}

static bool never_meet(const escaped_ship *a, const escaped_ship *b) {
    bool apart = false;
    for (int side = 0; side < SIDES; side++) {
        apart |= lead_over(a->bounds, b->bounds, side) >= 0 &&
                 speed_towards(a, side) >= speed_towards(b, side);
    }
    return apart;
}

/* For how many exchanges nothing from within `rest` can reach the ship. */
static uint64_t time_alone(const escaped_ship *ship, life_rect rest) {
    if (llabs(ship->bounds.x) > FARTHEST || llabs(ship->bounds.y) > FARTHEST) {
        return 0;
    }
    int64_t longest = rest.width == 0 ? (int64_t)LONGEST_HORIZON : 0;
    for (int side = 0; side < SIDES; side++) {
        const int speed = speed_towards(ship, side);
        const int64_t time =
            lead_over(ship->bounds, rest, side) / (speed < TILE_MARGIN ? TILE_MARGIN - speed : 1);
        longest = speed > 0 && time > longest ? time : longest;
    }
    return (uint64_t)longest;
}

/* ---- Reviews ---- */

typedef struct {
    escaped_ships *ships;
    bool odd;
    uint64_t least_time; /* that makes a ship worth taking, given what a review costs */
    life_rect rest;      /* holds all that stays on the field */
} review;

static bool is_suspect(const tile *place, life_rect bounds) {
    return place->awake && bounds.width <= SHIP_SIDE && bounds.height <= SHIP_SIDE;
}

static bool might_escape(const review *state, life_rect bounds) {
    bool beyond = state->rest.width == 0;
    for (int side = 0; side < SIDES; side++) {
        beyond |= lead_over(bounds, state->rest, side) > 0;
    }
    return beyond;
}

static bool take(const review *state, life_rect near) {
    escaped_ships *ships = state->ships;
    escaped_ship ship;
    if (ships->count == MAX_TRAVELLERS || !might_escape(state, near) ||
        !find_ship(ships->cells, near, state->odd, &ship) ||
        time_alone(&ship, state->rest) < 2 * state->least_time) {
        return false;
    }
    for (size_t i = 0; i < ships->count; i++) {
        if (!never_meet(&ship, &ships->items[i])) {
            return false;
        }
    }
    if (memory_reserve(ships->cells->context, &ships->items, &ships->capacity, ships->count + 1,
                       sizeof ship) != LIFE_OK) {
        return false;
    }
    lift(ships->cells, &ship);
    count_phases(ships->cells, &ship, state->odd);
    for (int ahead = 0; ahead < TILE_MARGIN; ahead++) {
        ships->populations[ahead] += ship.populations[ahead];
    }
    ships->items[ships->count++] = ship;
    return true;
}

static void take_newcomers(review *state) {
    const field *cells = state->ships->cells;
    for (size_t i = 0; i < cells->tiles.count; i++) {
        const life_rect bounds = tile_bounds(cells, cells->tiles.items[i]);
        if (!is_suspect(cells->tiles.items[i], bounds)) {
            widen_bounds(&state->rest, bounds);
        }
    }
    /* Lifting a ship can wake more tiles, which only lengthens this list. */
    for (size_t i = 0; i < cells->awake.count; i++) {
        const life_rect bounds = tile_bounds(cells, cells->awake.items[i]);
        if (bounds.width > 0 && is_suspect(cells->awake.items[i], bounds) && !take(state, bounds)) {
            widen_bounds(&state->rest, bounds);
        }
    }
}

/* Each one that goes back widens the rest, so the others must then be looked at again. */
static life_status put_back_threatened(review *state, uint64_t *horizon) {
    escaped_ships *ships = state->ships;
    for (size_t before = SIZE_MAX; ships->count < before;) {
        before = ships->count;
        *horizon = ships->count > 0 ? LONGEST_HORIZON : UINT64_MAX;
        for (size_t i = ships->count; i-- > 0;) {
            const uint64_t time = time_alone(&ships->items[i], state->rest);
            if (time < state->least_time) {
                widen_bounds(&state->rest, ships->items[i].bounds);
                TRY(put_back(ships, i));
            }
            *horizon = time < *horizon ? time : *horizon;
        }
    }
    return LIFE_OK;
}

life_status review_escaped_ships(escaped_ships *ships, bool odd, bool repeats) {
    const field *cells = ships->cells;
    review state = {.ships = ships, .odd = odd, .least_time = SHORTEST_HORIZON};
    if (cells->awake.count > 0) {
        state.least_time += cells->tiles.count / cells->awake.count / 4;
    }
    const uint64_t edits = cells->edits;
    catch_up(ships);
    take_newcomers(&state);
    uint64_t horizon = 0;
    TRY(put_back_threatened(&state, &horizon));
    const uint64_t usual = 8 * state.least_time + ships->count / (cells->awake.count + 1);
    ships->horizon = horizon < usual || (repeats && edits == cells->edits) ? horizon : usual;
    return LIFE_OK;
}

/* ---- Looking at them ---- */

life_rect show_escaped_ship(escaped_ships *ships, size_t index, int ahead, bool odd,
                            uint64_t rows[BLOCK_SIDE]) {
    if (ships->lag > 0) {
        catch_up(ships);
    }
    const escaped_ship *ship = &ships->items[index];
    if (ahead == 0) {
        memcpy(rows, ship->rows, sizeof ship->rows);
        return ship->bounds;
    }
    put_in_block(ship, rows);
    ships->cells->context->kernel->step_block(ships->cells->compiled, rows, ahead, odd);
    const life_rect at = bounds_of_rows(rows, BLOCK_SIDE);
    for (int row = 0; row < at.height; row++) {
        rows[row] = rows[at.y + row] >> at.x;
    }
    return (life_rect){ship->bounds.x - CLEARANCE + at.x, ship->bounds.y - CLEARANCE + at.y,
                       at.width, at.height};
}
