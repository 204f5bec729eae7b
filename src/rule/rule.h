/* A rule and its grid, as a plain value. */
#ifndef LIFELINE_RULE_RULE_H
#define LIFELINE_RULE_RULE_H

#include "base/context.h"
#include "rule/grid.h"

enum { NEIGHBOURHOODS = 512, RULE_TEXT_SIZE = 256 };

/* The bit that each cell has in the index of a 3x3 neighbourhood. */
enum {
    CELL_SE = 1 << 0,
    CELL_S = 1 << 1,
    CELL_SW = 1 << 2,
    CELL_E = 1 << 3,
    CELL_CENTRE = 1 << 4,
    CELL_W = 1 << 5,
    CELL_NE = 1 << 6,
    CELL_N = 1 << 7,
    CELL_NW = 1 << 8
};

typedef enum {
    RULE_TWO_STATE,
    RULE_GENERATIONS, /* state 1 is alive; a cell that dies counts up through the other states */
    RULE_HISTORY      /* odd states are alive; the others remember, and state 6 kills */
} rule_family;

typedef struct {
    rule_family family;
    int states;                   /* 2 to 256 */
    uint8_t next[NEIGHBOURHOODS]; /* whether the centre is alive next, as the rule is written */
    grid grid;
    char text[RULE_TEXT_SIZE]; /* canonical, with the grid, in a spelling that Golly reads */
} rule;

/* B3/S23 on the plane. */
rule rule_life(void);

/* Reads any spelling or name, with an optional grid suffix. Without a suffix the grid is
 * `default_grid`, or the plane if that is NULL. Fails with LIFE_ERROR_ARGUMENT. */
life_status rule_parse(life_context *context, const char *text, const grid *default_grid,
                       rule *out);

/* Reads a grid suffix without its colon, such as "T20,15". Fails with LIFE_ERROR_ARGUMENT. */
life_status grid_parse(life_context *context, const char *text, grid *out);

/* Replaces the grid, in the text too. */
void rule_set_grid(rule *target, const grid *surface);

/* How many bit planes hold a state: 1 to 8. */
int rule_planes(const rule *source);

/* Under B0 the background comes alive, so what is stored is each cell's difference from the
 * background. This gives the table that steps stored cells from an even or an odd generation. Its
 * entry 0 is always 0, and without B0 it is the rule as written. */
void rule_stored_table(const rule *source, bool odd_generation, uint8_t table[NEIGHBOURHOODS]);

/* Whether the background flashes, so that the two stored tables are used in turn. */
bool rule_alternates(const rule *source);

typedef struct {
    const char *name;
    const char *notation;
    const char *description;
    const char *aliases; /* other names, between commas */
} named_rule;

/* The well-known rules. */
const named_rule *named_rules(size_t *count);

#endif
