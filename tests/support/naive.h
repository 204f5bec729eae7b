/* A rectangle of cells at one byte each: the obviously right twin of a tree or a pattern. */
#ifndef LIFELINE_TESTS_NAIVE_H
#define LIFELINE_TESTS_NAIVE_H

#include "support/check.h"

typedef struct {
    life_rect area;
    uint8_t *states; /* row by row */
} naive_board;

/* Runs the statement that follows for each cell (x, y) of a rectangle, in reading order. */
#define FOR_EACH_CELL(x, y, rectangle)                                                             \
    for (int64_t y = (rectangle).y; (y) < (rectangle).y + (rectangle).height; (y)++)               \
        for (int64_t x = (rectangle).x; (x) < (rectangle).x + (rectangle).width; (x)++)

bool rect_contains(life_rect area, int64_t x, int64_t y);
box rect_to_box(life_rect area);
/* Begins within `reach` of the origin. Its edges often lie at or beside those of a leaf. */
life_rect random_rect(uint64_t *seed, int64_t reach, int64_t longest_side);

naive_board naive_new(life_rect area);
/* Cells in states below `states`. The seed also picks the texture: dense, sparse or repeating. */
naive_board naive_random(uint64_t *seed, life_rect area, int states);
void naive_free(naive_board *board);

/* Cells outside the area are 0, and cannot be set. */
uint8_t naive_get(const naive_board *board, int64_t x, int64_t y);
void naive_set(naive_board *board, int64_t x, int64_t y, uint8_t state);
uint64_t naive_population(const naive_board *board);
/* All zero when empty. */
life_rect naive_bounds(const naive_board *board);

/* These replace the board by a changed one. Turning is about the origin, as in tree_orient(). */
void naive_orient(naive_board *board, orientation turn);
void naive_clip(naive_board *board, life_rect area, clip_mode mode);
void naive_overlay(naive_board *board, const naive_board *over);

tree naive_to_tree(life_context *context, const naive_board *board);
life_pattern *naive_to_pattern(life_context *context, const naive_board *board,
                               const char *rule_text);
/* Random cells in the part of `area` that lies on the rule's grid. */
life_pattern *random_soup(life_context *context, uint64_t *seed, const char *rule_text,
                          life_rect area);

/* Each fails the test, naming a cell that differs, unless the cells are exactly the board's. */
void assert_tree_is(life_context *context, tree cells, const naive_board *board);
void assert_pattern_is(const life_pattern *pattern, const naive_board *board);

#endif
