/* Each cell of the first phase starts as an object of its own, and every later cell belongs to the
 * object of its parents. Two things force objects together as we go round the period:
 *
 * - They have a child in common. This finds the islands, such as each block of a bi-block.
 * - One of them alone would bring to life a cell that stays dead. This keeps the two halves of an
 *   aircraft carrier together, and the four quarters of a pulsar.
 *
 * In the second case there may be a choice of partners. Joins without a choice go first, as they
 * often settle the others. */
#include "analysis/split.h"

#include "base/memory.h"

enum { AROUND = 9 };

typedef enum { JOIN_PARENTS, JOIN_FORCED, JOIN_CHOSEN } stage;

/* A phase, with the first-phase ancestor of each cell. */
typedef struct {
    shape cells;
    uint32_t *ancestors;
    size_t capacity;
} lineage;

/* The live cells around one place, by object. */
typedef struct {
    int count;
    uint32_t object[AROUND];
    unsigned cells[AROUND];
    unsigned all_cells;
} surroundings;

typedef struct {
    life_context *context;
    const split_rule *law;
    partition *objects;
    stage stage;
    bool joined;
    lineage now, next;
} splitter;

void split_rule_from(const rule *law, split_rule *out) {
    out->heeded = CELL_CENTRE;
    for (int odd = 0; odd < 2; odd++) {
        rule_stored_table(law, odd, out->next[odd]);
        for (unsigned cells = 0; cells < NEIGHBOURHOODS; cells++) {
            for (unsigned bit = 1; bit < NEIGHBOURHOODS; bit <<= 1) {
                out->heeded |= out->next[odd][cells] != out->next[odd][cells ^ bit] ? bit : 0;
            }
        }
    }
}

static life_status add_cell(life_context *context, lineage *phase, point cell, uint32_t ancestor) {
    TRY(memory_reserve(context, &phase->ancestors, &phase->capacity, phase->cells.count + 1,
                       sizeof *phase->ancestors));
    phase->ancestors[phase->cells.count] = ancestor;
    return shape_add(context, &phase->cells, cell);
}

/* The place for which `cell` is bit `bit` of the neighbourhood. */
static point place_beside(point cell, int bit) {
    return (point){cell.x + bit % 3 - 1, cell.y + bit / 3 - 1};
}

static void note_neighbour(surroundings *around, uint32_t object, unsigned cell) {
    int i = 0;
    while (i < around->count && around->object[i] != object) {
        i++;
    }
    around->count += i == around->count;
    around->object[i] = object;
    around->cells[i] |= cell;
    around->all_cells |= cell;
}

/* Visits the places next to a live cell in reading order, by merging nine shifted copies of the
 * list of cells. There is a cursor for each. Returns false after the last place. */
static bool next_place(splitter *work, size_t cursors[AROUND], point *place, surroundings *around) {
    const shape *cells = &work->now.cells;
    const point nowhere = {INT64_MAX, INT64_MAX};
    point offered[AROUND];
    *place = nowhere;
    for (int bit = 0; bit < AROUND; bit++) {
        const bool is_left = cursors[bit] < cells->count;
        offered[bit] = is_left ? place_beside(cells->cells[cursors[bit]], bit) : nowhere;
        *place = point_precedes(offered[bit], *place) ? offered[bit] : *place;
    }
    if (same_point(*place, nowhere)) {
        return false;
    }
    *around = (surroundings){0};
    for (int bit = 0; bit < AROUND; bit++) {
        if (same_point(offered[bit], *place)) {
            const uint32_t ancestor = work->now.ancestors[cursors[bit]++];
            if ((work->law->heeded >> bit & 1) != 0) {
                note_neighbour(around, partition_leader(work->objects, ancestor), 1U << bit);
            }
        }
    }
    return true;
}

static void join_all(splitter *work, const surroundings *around) {
    for (int i = 1; i < around->count; i++) {
        work->joined |= partition_join(work->objects, around->object[0], around->object[i]);
    }
}

/* Finds a partner for an object that would bring a dead place to life by itself. */
static void keep_dead(splitter *work, const uint8_t *next, const surroundings *around) {
    int needy = 0;
    while (needy < around->count && next[around->cells[needy]] == 0) {
        needy++;
    }
    if (needy == around->count || (around->count > 2 && work->stage != JOIN_CHOSEN)) {
        return;
    }
    work->stage = JOIN_FORCED;
    for (int i = 0; i < around->count; i++) {
        if (next[around->cells[needy] | around->cells[i]] == 0) {
            work->joined |= partition_join(work->objects, around->object[needy], around->object[i]);
            return;
        }
    }
    join_all(work, around);
}

static life_status follow_generation(splitter *work, const uint8_t *next) {
    size_t cursors[AROUND] = {0};
    point place;
    surroundings around;
    work->next.cells.count = 0;
    while (next_place(work, cursors, &place, &around)) {
        if (next[around.all_cells] != 0) {
            join_all(work, &around);
            TRY(add_cell(work->context, &work->next, place, around.object[0]));
        } else if (work->stage != JOIN_PARENTS) {
            keep_dead(work, next, &around);
        }
    }
    const lineage done = work->now;
    work->now = work->next;
    work->next = done;
    return check_cancel(work->context);
}

static life_status follow_period(splitter *work, const shape *cells, uint32_t period, stage kind) {
    work->stage = kind;
    work->joined = false;
    work->now.cells.count = 0;
    for (uint32_t i = 0; i < cells->count; i++) {
        TRY(add_cell(work->context, &work->now, cells->cells[i], i));
    }
    for (uint32_t generation = 0; generation < period; generation++) {
        TRY(follow_generation(work, work->law->next[generation % 2]));
    }
    for (uint32_t i = 0; i < work->now.cells.count; i++) {
        (void)partition_join(work->objects, i, work->now.ancestors[i]);
    }
    return LIFE_OK;
}

static bool is_whole(const partition *objects) {
    for (uint32_t i = 1; i < objects->count; i++) {
        if (partition_leads(objects, i)) {
            return false;
        }
    }
    return true;
}

static life_status join_until_stable(splitter *work, const shape *cells, uint32_t period) {
    TRY(partition_reset(work->context, work->objects, cells->count));
    TRY(follow_period(work, cells, period, JOIN_PARENTS));
    stage kind = JOIN_FORCED;
    while (!is_whole(work->objects)) {
        TRY(follow_period(work, cells, period, kind));
        if (!work->joined && kind == JOIN_CHOSEN) {
            break;
        }
        kind = work->joined ? JOIN_FORCED : JOIN_CHOSEN;
    }
    partition_chain(work->objects);
    return LIFE_OK;
}

life_status split_objects(life_context *context, const split_rule *law, const shape *cells,
                          uint32_t period, partition *objects) {
    splitter work = {.context = context, .law = law, .objects = objects};
    const life_status status = join_until_stable(&work, cells, period);
    shape_free(context, &work.now.cells);
    shape_free(context, &work.next.cells);
    memory_free(context, work.now.ancestors);
    memory_free(context, work.next.ancestors);
    return status;
}
