/* What the parts of the console share. */
#ifndef LIFELINE_CONSOLE_STATE_H
#define LIFELINE_CONSOLE_STATE_H

#include "console/board.h"
#include "console/console.h"
#include "console/line.h"

enum { UNDO_DEPTH = 256 };

typedef struct {
    life_context *context;
    const console_setup *setup;
    life_pattern *board;
    life_pattern *history[UNDO_DEPTH]; /* earlier boards, oldest first */
    size_t history_length;
    int64_t focus_x, focus_y; /* the cell that a window smaller than the board keeps in view */
    bool finished;
} console;

/* Does what the line says. A line that fails leaves the board as it was. */
life_status obey_line(console *session, input_line *line);

void print_greeting(const console *session);
/* Plain rows through a pipe. On a terminal, as much as fits, with rulers and a status line. */
life_status print_board(const console *session);

#endif
