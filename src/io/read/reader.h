/* What the readers of all formats share: the lines, and the pattern as far as it is known.
 *
 * A reader notes labels and the rule, calls reader_begin_cells(), adds cells and returns. Its cells
 * count from an origin of its choice, so they stay small however far out the pattern lies. */
#ifndef LIFELINE_IO_READ_READER_H
#define LIFELINE_IO_READ_READER_H

#include "io/read/rule_line.h"
#include "io/read/script.h"
#include "io/rules/find.h"
#include "io/text/place.h"
#include "pattern/pattern.h"
#include "tree/builder.h"

/* The most text that may lead up to a pattern, follow it, or be kept as one label. */
enum { MAX_SURROUNDING_TEXT = 16 << 20 };

typedef struct {
    char *text;
    size_t length, capacity;
} label_text;

typedef struct {
    int64_t left, top, right, bottom; /* all included */
} cell_window;

/* A rule that a line of its own gives. It counts if the format's own field for one is missing. */
typedef struct {
    rule_statement rank;
    char text[LONGEST_RULE + 1];
    text_place place;
    text_place rival;                  /* another rule of the same rank; line 0 if there is none */
    size_t comment_start, comment_end; /* where the comments hold its line, if they do */
} stated_rule;

typedef struct {
    life_context *context;
    lines text;
    const life_open_options *options;

    life_rule *rule; /* the file's, as the options change it */
    int states;      /* that cells may have; more than the rule's when History is to be dropped */
    life_rule *written;  /* the file's own; without one, the same as `rule` */
    bool has_rule_field; /* such as the one in RLE's header */
    stated_rule stated;
    rule_search search; /* for names that are not built in */
    embedded_rules embedded;
    bigint generation;
    label_text labels[LABEL_COUNT];
    script_scanner script;
    bool ignores_scripts; /* LifeViewer does not read this format */

    /* Line numbers, each 0 until it is known. */
    uint64_t clue_line;        /* by which the format was recognised */
    uint64_t first_cells_line; /* only below it can another pattern start */
    uint64_t checked_line;     /* the comments above it are known to be this pattern's */
    uint64_t next_pattern;     /* where another starts */
    uint64_t unread_line;      /* the first whose text is not kept */
    bool clue_is_header;
    bool (*is_header)(span line); /* of any format */
    bool is_picture;              /* so a '!' comment need not start another pattern */

    bigint origin_x, origin_y;
    cell_window on_grid; /* counted from the origin */
    builder *building;   /* NULL until the cells begin, and once they are finished */
    tree cells;
} reader;

/* Records that the text of the current line is not kept. */
static inline void reader_note_unread(reader *file) {
    file->unread_line = file->unread_line != 0 ? file->unread_line : file->text.number;
}

/* ---- The rule, in reader_rule.c ---- */

/* The rule that `options` make of `written`. Bad options are LIFE_ERROR_ARGUMENT. */
life_status rule_with_options(life_context *context, rule_search search, const life_rule *written,
                              const life_open_options *options, life_rule **out);

/* Starts with the rule of a file that gives none. */
life_status reader_assume_life(reader *file);
/* For the format's own field. `place` is blamed if the rule is unknown. Without a suffix, the grid
 * is `surface`. */
life_status reader_set_rule_from(reader *file, span text, const grid *surface,
                                 const text_place *place);
/* The same for a rule on the current line. */
life_status reader_set_rule(reader *file, span text);
/* For a rule that the reader has made itself. */
life_status reader_use_rule(reader *file, const life_rule *written);
/* Brings `rule` up to date with what has been stated so far, and with the options. */
life_status reader_settle_rule(reader *file);

/* Whether the file, as far as it has been read, or the options give a rule. */
static inline bool reader_has_rule(const reader *file) {
    return file->has_rule_field || file->stated.rank != STATES_NO_RULE ||
           file->options->rule != NULL;
}

/* Cells that only remember are then about to go, so the grid is checked when they have gone. */
static inline bool reader_drops_history(const reader *file) {
    return file->states > file->rule->states;
}

/* ---- Numbers ---- */

life_status reader_set_generation(reader *file, span text);

/* The value of what take_integer() found on the current line, within the limit on coordinates. */
life_status reader_big_integer(const reader *file, span digits, bigint *out);

/* ---- Cells ---- */

life_status reader_begin_cells(reader *file);
/* Fixes the origin before any cell is added, so that one off the grid is blamed on its line. */
void reader_set_origin(reader *file, bigint x, bigint y);

/* Explains why a run was not added. */
life_status reader_refuse_run(reader *file, const char *at, int64_t x, int64_t y, int64_t length,
                              int state);
life_status reader_check_state(const reader *file, const char *at, int64_t state);
/* Puts the error just recorded at `at`, if it is the file's fault. */
life_status reader_blame(const reader *file, const char *at, life_status status);

static inline bool reader_allows_run(const reader *file, int64_t x, int64_t y, int64_t length) {
    const cell_window *window = &file->on_grid;
    return x >= window->left && x + length - 1 <= window->right && y >= window->top &&
           y <= window->bottom;
}

/* Adds a run of a non-zero state, which is written at `at` in the current line. */
static inline life_status reader_add_run(reader *file, const char *at, int64_t x, int64_t y,
                                         int64_t length, int state) {
    if (!reader_allows_run(file, x, y, length) || state >= file->states) {
        return reader_refuse_run(file, at, x, y, length, state);
    }
    const life_status status =
        builder_add_run(file->building, x, y, (uint64_t)length, (uint8_t)state);
    return status == LIFE_OK ? LIFE_OK : reader_blame(file, at, status);
}

/* For a format with no end mark, in which a file cut above its cells is still well formed. */
void reader_warn_if_no_cells(const reader *file);

/* Makes `cells`. Only a reader that wants to look at them need call it. */
life_status reader_finish_cells(reader *file);
/* Finishes a picture of this size that has no position, and centres it on a bounded grid. */
life_status reader_centre(reader *file, int64_t width, int64_t height);

#endif
