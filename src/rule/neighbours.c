#include "rule/neighbours.h"

#include <string.h>

/* Here the neighbours form a ring of eight bits, so that a quarter turn is a rotation by two. */
enum { N = 1, NE = 2, E = 4, SE = 8, S = 16, SW = 32, W = 64, NW = 128, RING = 8 };

static const int RING_CELLS[RING] = {CELL_N, CELL_NE, CELL_E, CELL_SE,
                                     CELL_S, CELL_SW, CELL_W, CELL_NW};

/* For 5, 6 and 7 neighbours, the rows of 3, 2 and 1 give the dead ones. */
static const struct {
    const char *letters;
    uint8_t rings[13];
} ARRANGEMENTS[] = {
    {"", {0}},
    {"ce", {NE, N}},
    {"aceikn", {N | NE, NE | SE, N | E, N | S, N | SE, NE | SW}},
    {"aceijknqry",
     {N | NE | E, NE | SE | SW, N | E | S, NE | E | SE, N | E | SE, N | E | SW, N | NE | SE,
      N | NE | SW, N | NE | S, N | SE | SW}},
    {"aceijknqrtwyz",
     {N | NE | E | SE, NE | SE | SW | NW, N | E | S | W, N | NE | SE | S, N | E | S | SW,
      N | E | SE | SW, NE | E | SE | SW, N | NE | E | SW, N | NE | E | S, N | SE | S | SW,
      NE | E | S | SW, N | NE | SE | SW, N | NE | S | SW}},
};

int pick_cells(int mask, int bits) {
    int cells = 0;
    for (; mask != 0; mask &= mask - 1, bits >>= 1) {
        cells |= bits & 1 ? mask & -mask : 0;
    }
    return cells;
}

static int arrangement_row(int count) {
    return count <= RING / 2 ? count : RING - count;
}

const char *hensel_letters(int count) {
    return ARRANGEMENTS[arrangement_row(count)].letters;
}

void hensel_arrangements(int count, char letter, int out[SYMMETRIES]) {
    const char *letters = hensel_letters(count);
    const int listed =
        ARRANGEMENTS[arrangement_row(count)].rings[strchr(letters, letter) - letters];
    const int ring = count <= RING / 2 ? listed : ~listed;
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        const int turn = symmetry & ~1;
        const bool mirrored = symmetry & 1;
        out[symmetry] = 0;
        for (int place = 0; place < RING; place++) {
            if (ring >> place & 1) {
                out[symmetry] |= RING_CELLS[(turn + (mirrored ? RING - place : place)) % RING];
            }
        }
    }
}
