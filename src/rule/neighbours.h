/* Sets and arrangements of a cell's neighbours, as masks of CELL_ bits. */
#ifndef LIFELINE_RULE_NEIGHBOURS_H
#define LIFELINE_RULE_NEIGHBOURS_H

#include "rule/rule.h"

enum {
    VON_NEUMANN_CELLS = CELL_N | CELL_E | CELL_S | CELL_W,
    HEXAGONAL_CELLS = VON_NEUMANN_CELLS | CELL_NW | CELL_SE,
    MOORE_CELLS = HEXAGONAL_CELLS | CELL_NE | CELL_SW,
    SYMMETRIES = 8
};

static inline int count_cells(int cells) {
    return __builtin_popcount((unsigned)cells);
}

/* The cells of `mask` that `bits` picks, its lowest bit standing for the lowest cell. */
int pick_cells(int mask, int bits);

/* Hensel's notation gives a letter to each way of arranging `count` live neighbours, up to rotation
 * and reflection. These are the letters, in alphabetical order. 0 and 8 have none. */
const char *hensel_letters(int count);

/* The arrangement that `letter`, one of hensel_letters(count), stands for, in every orientation. */
void hensel_arrangements(int count, char letter, int out[SYMMETRIES]);

#endif
