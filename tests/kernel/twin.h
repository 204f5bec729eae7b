/* Compares a kernel with the families' plain steps. It needs only the C library, so that
 * it also runs cross-compiled. */
#ifndef LIFELINE_TESTS_KERNEL_TWIN_H
#define LIFELINE_TESTS_KERNEL_TWIN_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "kernel/kernel.h"
#include "packing_twin.h"
#include "rule/family/families.h"

enum { TWIN_SIDE = 3 * TILE_SIDE, TWIN_CIRCUIT_KINDS = 12, TWIN_RULE_KINDS = 14 };
enum { TWIN_NODES = 3, TWIN_TILE_WORDS = (CIRCUIT_MAX_PLANES + 1) * TILE_SIDE };

/* Cells beyond `width` and `height` are dead. */
typedef struct {
    int width, height;
    uint8_t cells[TWIN_SIDE][TWIN_SIDE];
} field;

typedef struct {
    const kernel *version;
    life_rule source; /* only what the compiler and the plain step read */
    compiled_rule compiled;
    uint64_t seed;
    /* For a rule that is looked up. */
    lookup table;
    uint32_t entries[MOST_INPUTS * TWIN_NODES * MOST_STATES];
    life_context budget;
} trial;

static inline int draw(trial *test, int limit) {
    test->seed = test->seed * 6364136223846793005U + 1442695040888963407U;
    return (int)((test->seed >> 33) % (uint64_t)limit);
}

static inline uint8_t walk_plainly(const life_rule *rule, const uint8_t *cell, ptrdiff_t pitch,
                                   step_parity at) {
    (void)at;
    const diagram *walk = rule->definition;
    uint8_t states[MOST_INPUTS];
    for (int i = 0; i < walk->inputs.count; i++) {
        states[i] = input_state(walk->inputs.place[i], cell, pitch);
    }
    return diagram_walk(walk, states);
}

/* A random diagram, in which each level's first node is where empty cells lead. */
static inline void choose_lookup(trial *test) {
    static const rule_family FAMILY = {.next_state = walk_plainly};
    const int states = 3 + draw(test, 254 >> draw(test, 7)), inputs = 3 + 2 * draw(test, 4);
    diagram *walk = &test->table.walk;
    *walk = (diagram){
        states,
        {inputs, {{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}}},
        test->entries,
        (uint32_t)((inputs - 1) * TWIN_NODES * states)};
    for (int i = 0; i < (int)walk->root + states; i++) {
        const int level = i / states / TWIN_NODES;
        const int pick = i % (TWIN_NODES * states) ? draw(test, level ? TWIN_NODES : states) : 0;
        test->entries[i] = (uint32_t)(level ? ((level - 1) * TWIN_NODES + pick) * states : pick);
    }
    test->source = (life_rule){.family = &FAMILY, .states = states, .definition = walk};
    test->compiled.planes = 32 - __builtin_clz((unsigned)states - 1);
    test->compiled.lookup = &test->table;
    test->table.rule = &test->source;
    if (strides_make(&test->budget, walk, &test->table.strides) != LIFE_OK) {
        abort();
    }
}

/* By `kind`: Life, then rules that count and rules that do not in each family, then a rule that
 * is nearly Life. */
static inline void choose_rule(trial *test, int kind) {
    static const rule_family *const FAMILIES[] = {&TWO_STATE_FAMILY, &GENERATIONS_FAMILY,
                                                  &HISTORY_FAMILY, &SUPER_FAMILY,
                                                  &INVESTIGATOR_FAMILY};
    const int states[] = {2, 3 + draw(test, 254 >> draw(test, 7)), 7, 26, 21};
    static const int NEIGHBOURS[] = {MOORE_CELLS, HEXAGONAL_CELLS, VON_NEUMANN_CELLS};
    life_rule *source = &test->source;
    *source = (life_rule){.family = FAMILIES[0], .states = 2};
    source->base.neighbours = NEIGHBOURS[draw(test, 3)];
    for (int cells = 0; cells < NEIGHBOURHOODS; cells++) {
        source->base.next[cells] =
            (count_cells(cells & MOORE_CELLS) | (cells & CELL_CENTRE) >> 4) == 3;
    }
    if (kind == TWIN_CIRCUIT_KINDS - 1) {
        source->base.next[draw(test, NEIGHBOURHOODS)] ^= 1;
    } else if (kind > 0) {
        const int by_count = draw(test, 1 << 18);
        for (unsigned cells = 0; cells < NEIGHBOURHOODS; cells++) {
            const int count = __builtin_popcount(cells) + (cells & CELL_CENTRE ? 8 : 0);
            source->base.next[cells] = (uint8_t)(kind % 2 ? by_count >> count & 1 : draw(test, 2));
        }
        source->family = FAMILIES[(kind - 1) / 2];
        source->states = states[(kind - 1) / 2];
    }
    if (source->family != &TWO_STATE_FAMILY) {
        source->base.next[0] = 0;
    }
    while (1 << source->planes < source->states) {
        source->planes++;
    }
    source->alternates = base_alternates(&source->base);
    make_circuits(source, &test->compiled);
}

static inline void fill_field(trial *test, field *out, int width, int height) {
    *out = (field){.width = width, .height = height};
    const int density = 2 + draw(test, 7);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const int state =
                draw(test, 4) ? draw(test, 10) < density : draw(test, test->source.states);
            out->cells[y][x] = (uint8_t)state;
        }
    }
}

static inline uint8_t twin_cell(const life_rule *source, const field *old, int x, int y, bool odd) {
    uint8_t around[9];
    for (int i = 0; i < 9; i++) {
        const int u = x + i % 3 - 1, v = y + i / 3 - 1;
        const bool inside = u >= 0 && v >= 0 && u < old->width && v < old->height;
        around[i] = inside ? old->cells[v][u] : 0;
    }
    return source->family->next_state(source, around + 4, 3, (step_parity){.odd_generation = odd});
}

static inline void twin_step(const life_rule *source, field *cells, int generations, bool odd) {
    for (int generation = 0; generation < generations; generation++) {
        const field old = *cells;
        for (int y = 0; y < old.height; y++) {
            for (int x = 0; x < old.width; x++) {
                cells->cells[y][x] = twin_cell(source, &old, x, y, (generation + odd) % 2);
            }
        }
    }
}

/* One plane of `count` cells, from (x, y) rightwards. */
static inline uint64_t pack(const field *cells, int plane, int x, int y, int count) {
    uint64_t word = 0;
    for (int i = 0; i < count; i++) {
        word |= (uint64_t)(cells->cells[y][x + i] >> plane & 1) << i;
    }
    return word;
}

/* With `framed`, the pattern starts far enough inside for the whole block to come out right. */
static inline bool block_agrees(trial *test, bool framed) {
    const int generations = draw(test, 12), planes = test->compiled.planes;
    const bool odd = draw(test, 2);
    field cells;
    uint64_t rows[CIRCUIT_MAX_PLANES * BLOCK_SIDE];
    fill_field(test, &cells, BLOCK_SIDE, BLOCK_SIDE);
    for (int i = 0; framed && i < BLOCK_SIDE * (generations + 1); i++) {
        const int ring = i / BLOCK_SIDE, far = BLOCK_SIDE - 1 - ring, along = i % BLOCK_SIDE;
        cells.cells[ring][along] = cells.cells[far][along] = 0;
        cells.cells[along][ring] = cells.cells[along][far] = 0;
    }
    for (int i = 0; i < planes * BLOCK_SIDE; i++) {
        rows[i] = pack(&cells, i / BLOCK_SIDE, 0, i % BLOCK_SIDE, BLOCK_SIDE);
    }
    test->version->step_block(&test->compiled, rows, generations, odd);
    twin_step(&test->source, &cells, generations, odd);
    const int spoiled = framed ? 0 : generations;
    uint64_t wrong = 0;
    for (int p = 0; p < planes; p++) {
        for (int y = spoiled; y < BLOCK_SIDE - spoiled; y++) {
            wrong |= rows[p * BLOCK_SIDE + y] ^ pack(&cells, p, 0, y, BLOCK_SIDE);
        }
    }
    return wrong << spoiled >> spoiled >> spoiled == 0;
}

/* Empties all but a small patch, which begins from `first` to `last` cells across and down. */
static inline void keep_a_patch(trial *test, field *cells, int first, int last) {
    const int left = first + draw(test, last - first + 1);
    const int top = first + draw(test, last - first + 1);
    for (int y = 0; y < TWIN_SIDE; y++) {
        for (int x = 0; x < TWIN_SIDE; x++) {
            if (x < left || x >= left + 8 || y < top || y >= top + 8) {
                cells->cells[y][x] = 0;
            }
        }
    }
}

/* With `quiet`, it may settle early: there is only a patch, and a blinker in the middle. */
static inline bool quarters_agree(trial *test, bool quiet) {
    const int generations = draw(test, 2) ? 16 : draw(test, 17), planes = test->compiled.planes;
    const bool odd = draw(test, 2);
    field cells;
    uint32_t in[4][CIRCUIT_MAX_PLANES * QUARTER_SIDE], out[CIRCUIT_MAX_PLANES * QUARTER_SIDE];
    fill_field(test, &cells, BLOCK_SIDE, BLOCK_SIDE);
    if (quiet) {
        keep_a_patch(test, &cells, -4, BLOCK_SIDE - 4);
        memset(&cells.cells[QUARTER_SIDE][QUARTER_SIDE], 1, 3);
    }
    for (int q = 0; q < 4; q++) {
        for (int i = 0; i < planes * QUARTER_SIDE; i++) {
            in[q][i] = (uint32_t)pack(&cells, i / QUARTER_SIDE, q % 2 * QUARTER_SIDE,
                                      q / 2 * QUARTER_SIDE + i % QUARTER_SIDE, QUARTER_SIDE);
        }
    }
    const uint32_t *const quarters[4] = {in[0], in[1], in[2], in[3]};
    test->version->step_quarters(&test->compiled, quarters, out, generations, odd);
    twin_step(&test->source, &cells, generations, odd);
    uint64_t wrong = 0;
    for (int i = 0; i < planes * QUARTER_SIDE; i++) {
        wrong |= out[i] ^ pack(&cells, i / QUARTER_SIDE, 16, 16 + i % QUARTER_SIDE, QUARTER_SIDE);
    }
    return wrong == 0;
}

static inline bool small_quarters_agree(trial *test) {
    enum { SIDE = SMALL_QUARTER_SIDE, CELLS = SIDE * SIDE };
    const int generations = draw(test, SIDE / 2 + 1);
    field cells;
    uint8_t in[4][CELLS], out[CELLS];
    fill_field(test, &cells, 2 * SIDE, 2 * SIDE);
    for (int i = 0; i < 4 * CELLS; i++) {
        const int q = i / CELLS, at = i % CELLS;
        in[q][at] = cells.cells[q / 2 * SIDE + at / SIDE][q % 2 * SIDE + at % SIDE];
    }
    const uint8_t *const quarters[4] = {in[0], in[1], in[2], in[3]};
    test->version->step_small_quarters(&test->table, quarters, out, generations);
    twin_step(&test->source, &cells, generations, false);
    int wrong = 0;
    for (int at = 0; at < CELLS; at++) {
        wrong |= out[at] ^ cells.cells[SIDE / 2 + at / SIDE][SIDE / 2 + at % SIDE];
    }
    return wrong == 0;
}

static inline bool all_quarters_agree(trial *test) {
    if (test->compiled.lookup != NULL) {
        return small_quarters_agree(test);
    }
    if (!quarters_agree(test, false)) {
        return false;
    }
    for (int i = test->compiled.phase[0].is_life ? 12 : 1; i > 0; i--) {
        if (!quarters_agree(test, true)) {
            return false;
        }
    }
    return true;
}

static inline bool tile_agrees(trial *test) {
    const int generations = draw(test, 2) ? TILE_MARGIN : draw(test, TILE_MARGIN + 1);
    const int rows = test->compiled.planes * TILE_SIDE;
    const bool odd = draw(test, 2);
    field cells;
    uint64_t in[9][TWIN_TILE_WORDS] = {{0}}, out[TWIN_TILE_WORDS];
    const uint64_t *around[9];
    fill_field(test, &cells, TWIN_SIDE, TWIN_SIDE);
    if (draw(test, 2)) {
        /* So that the tile's changes differ from one part to another. */
        keep_a_patch(test, &cells, TILE_SIDE - 8, 2 * TILE_SIDE);
    }
    for (int t = 0; t < 9; t++) {
        around[t] = in[t];
        for (int i = 0; i < rows; i++) {
            const int x = t % 3 * TILE_SIDE, y = t / 3 * TILE_SIDE + i % TILE_SIDE;
            in[t][i] = pack(&cells, i / TILE_SIDE, x, y, TILE_SIDE) << TILE_MARGIN;
            in[t][rows + i % TILE_SIDE] |= in[t][i]; /* to a look-up, every cell is new */
        }
    }
    cells.width = cells.height = 2 * TILE_SIDE + TILE_MARGIN;
    twin_step(&test->source, &cells, generations, odd);
    tile_change expected = {0};
    uint64_t right[CIRCUIT_MAX_PLANES * TILE_SIDE];
    for (int i = 0; i < rows; i++) {
        const int y = i % TILE_SIDE;
        right[i] = pack(&cells, i / TILE_SIDE, TILE_SIDE, TILE_SIDE + y, TILE_SIDE) << TILE_MARGIN;
        const uint64_t changed = right[i] ^ in[4][i];
        expected.anywhere |= changed;
        expected.top |= y < TILE_MARGIN ? changed : 0;
        expected.bottom |= y >= TILE_SIDE - TILE_MARGIN ? changed : 0;
        expected.bands |= (uint64_t)(changed != 0) << (1 + y / TILE_MARGIN);
    }
    const unsigned awake = (unsigned)expected.bands | 1U << draw(test, BLOCK_BANDS);
    const tile_change change =
        test->version->step_tile(&test->compiled, around, awake, out, generations, odd);
    return memcmp(out, right, (size_t)rows * sizeof *out) == 0 &&
           memcmp(&change, &expected, sizeof change) == 0;
}

/* Life has a version for each height of change. */
static inline bool tiles_agree(trial *test) {
    for (int i = test->compiled.phase[0].is_life ? 12 : 1; i > 0; i--) {
        if (!tile_agrees(test)) {
            return false;
        }
    }
    return true;
}

enum { TWIN_PITCH = BLOCK_SIDE + 3 };

static inline void pack_columns(const field *cells, uint64_t words[2][TWIN_PITCH]) {
    for (int i = 0; i < 2 * TWIN_PITCH; i++) {
        words[i % 2][i / 2] = pack(cells, 0, i % 2 * 64, i / 2, 64);
    }
}

/* The window's top `height` rows must be written. The rest of it may be, and nothing else. */
static inline bool window_agrees(trial *test) {
    const int generations = draw(test, 4) ? WINDOW_MARGIN : draw(test, WINDOW_MARGIN + 1);
    const int shift = draw(test, 4) ? draw(test, 64) : 0, height = 1 + draw(test, WINDOW_SIDE);
    field start, cells, target;
    uint64_t from[2][TWIN_PITCH], to[2][TWIN_PITCH], wanted[2][TWIN_PITCH];
    fill_field(test, &start, 128, TWIN_PITCH);
    fill_field(test, &target, 128, TWIN_PITCH);
    if (draw(test, 2)) {
        keep_a_patch(test, &start, shift / 2, BLOCK_SIDE - 8);
    }
    pack_columns(&start, from);
    pack_columns(&target, to);
    const window_change change = test->version->step_window(&test->compiled, *from, *to, TWIN_PITCH,
                                                            shift, height, generations);
    cells = start;
    twin_step(&test->source, &cells, generations, false);
    window_change expected = {0};
    const int left = shift + WINDOW_MARGIN;
    for (int y = WINDOW_MARGIN; y < WINDOW_MARGIN + WINDOW_SIDE; y++) {
        const bool is_untouched =
            to[0][y] == pack(&target, 0, 0, y, 64) && to[1][y] == pack(&target, 0, 64, y, 64);
        if (y < WINDOW_MARGIN + height || !is_untouched) {
            const uint64_t changed =
                pack(&cells, 0, left, y, WINDOW_SIDE) ^ pack(&start, 0, left, y, WINDOW_SIDE);
            expected.columns |= changed << WINDOW_MARGIN;
            expected.rows |= (uint64_t)(changed != 0) << y;
            memcpy(&target.cells[y][left], &cells.cells[y][left], WINDOW_SIDE);
        }
    }
    pack_columns(&target, wanted);
    return memcmp(to, wanted, sizeof to) == 0 && memcmp(&change, &expected, sizeof change) == 0;
}

static inline bool windows_agree(trial *test) {
    for (int i = test->compiled.phase[0].is_life ? 12 : 1; i > 0; i--) {
        if (!window_agrees(test)) {
            return false;
        }
    }
    return true;
}

/* A chunk, its copied rows and the strip beside it. Backwards, those lie before the chunk. */
enum { TWIN_CHUNK_ROWS = (CHUNK_STRIPS + 2) * STRIP_PITCH };

static inline bool patch_counts_agree(const trial *test, const uint32_t *rows, uint64_t patches) {
    uint16_t counts[64], expected[64];
    int gain = 0;
    for (int patch = 0; patch < 64; patch++) {
        const int top = patch / STRIP_PATCHES * STRIP_PITCH + patch % STRIP_PATCHES * PATCH_ROWS;
        int alive = 0;
        for (int cell = 0; cell < PATCH_ROWS * STRIP_WIDTH; cell++) {
            alive += (int)(rows[top + cell / STRIP_WIDTH] >> cell % STRIP_WIDTH & 1);
        }
        counts[patch] = (uint16_t)(3 * patch);
        expected[patch] = patches >> patch & 1 ? (uint16_t)alive : counts[patch];
        gain += expected[patch] - counts[patch];
    }
    return test->version->count_patches(rows, patches, counts) == gain &&
           memcmp(counts, expected, sizeof counts) == 0;
}

static inline bool patches_agree(trial *test, bool backwards) {
    const bool odd = draw(test, 2);
    const int start = backwards ? 2 : 0; /* of the chunk, in the field */
    field cells;
    uint32_t rows[TWIN_CHUNK_ROWS] = {0}, beside[TWIN_CHUNK_ROWS] = {0};
    uint32_t out[TWIN_CHUNK_ROWS] = {0}, right[TWIN_CHUNK_ROWS] = {0};
    fill_field(test, &cells, CHUNK_SIDE + 2, CHUNK_SIDE + 2);
    for (int y = 0; y < CHUNK_SIDE + 2; y++) {
        const int row = PATCH_ROWS + y - start;
        for (int i = 0; i < CHUNK_STRIPS; i++) {
            rows[i * STRIP_PITCH + row] = (uint32_t)pack(&cells, 0, start + 32 * i, y, 32);
        }
        beside[(backwards ? CHUNK_STRIPS - 1 : 0) * STRIP_PITCH + row] =
            (uint32_t)(backwards ? pack(&cells, 0, 0, y, 2) << 30 : pack(&cells, 0, 128, y, 2));
    }
    twin_step(&test->source, &cells, 1, odd);
    patch_task task = {.now = rows + PATCH_ROWS, .beside = beside + PATCH_ROWS, .next = out};
    patch_changes expected = {0};
    for (int patch = 0; patch < 64; patch++) {
        const int strip = patch / STRIP_PATCHES, top = patch % STRIP_PATCHES * PATCH_ROWS;
        uint32_t *wanted = right + strip * STRIP_PITCH + top;
        for (int y = 0; y < PATCH_ROWS; y++) {
            wanted[y] = (uint32_t)pack(&cells, 0, 1 + 32 * strip, 1 + top + y, 32);
        }
        memcpy(out + (wanted - right), wanted, PATCH_ROWS * sizeof *wanted);
        /* A chosen patch starts with one cell wrong, or with none. */
        const uint64_t chosen = (uint64_t)(patch == 0 || draw(test, 2)) << patch;
        const uint64_t wrong = draw(test, 4) ? chosen : 0;
        const int x = (30 + draw(test, 6)) % 32, y = draw(test, PATCH_ROWS);
        const bool in_columns = backwards ? x < 2 : x >= 30, in_rows = backwards ? y < 2 : y >= 6;
        out[wanted - right + y] ^= (uint32_t)(wrong != 0) << x;
        task.patches |= chosen;
        expected.anywhere |= wrong;
        expected.in_columns |= in_columns ? wrong : 0;
        expected.in_rows |= in_rows ? wrong : 0;
        expected.in_corner |= in_columns && in_rows ? wrong : 0;
    }
    test->version->step_patches(&test->compiled.phase[odd], &task, 1, backwards);
    return memcmp(out, right, sizeof out) == 0 &&
           memcmp(&task.changed, &expected, sizeof expected) == 0 &&
           patch_counts_agree(test, right, task.patches);
}

/* Tries `rules` random rules, of every kind in turn, and prints the first disagreement. */
static inline bool trial_agrees(trial *test) {
    const char *wrong = NULL;
    if (!block_agrees(test, false) || !block_agrees(test, true)) {
        wrong = "step_block";
    } else if (!all_quarters_agree(test)) {
        wrong = "step_quarters";
    } else if (!tiles_agree(test)) {
        wrong = "step_tile";
    } else if (test->compiled.planes == 1 && !windows_agree(test)) {
        wrong = "step_window";
    } else if (test->compiled.planes == 1 &&
               !(patches_agree(test, false) && patches_agree(test, true))) {
        wrong = "step_patches";
    }
    if (wrong != NULL) {
        printf("%s: %s is wrong\n", test->version->name, wrong);
    }
    return wrong == NULL;
}

static inline bool kernel_agrees(const kernel *version, int rules) {
    if (!packing_agrees(version)) {
        printf("%s: packing is wrong\n", version->name);
        return false;
    }
    for (int n = 0; n < rules; n++) {
        trial test = {.version = version, .seed = (uint64_t)n};
        test.budget.owner = &test.budget;
        test.budget.memory_limit = SIZE_MAX / 2;
        if (n % TWIN_RULE_KINDS < TWIN_CIRCUIT_KINDS) {
            choose_rule(&test, n % TWIN_RULE_KINDS);
        } else {
            choose_lookup(&test);
        }
        const bool agrees = trial_agrees(&test);
        strides_free(&test.budget, &test.table.strides);
        if (!agrees) {
            printf("in trial %d\n", n);
            return false;
        }
    }
    return true;
}

#endif
