/* Lifeline: Conway's Game of Life and its relatives.
 *
 * A context owns memory and threads. A pattern is a value: cells, rule, generation and comments.
 * A universe is a pattern in motion.
 *
 * Errors. A call that can fail returns a status, and life_last_error() then says why. A failed call
 * sets any handle it would have returned to NULL and leaves its arguments valid.
 *
 * Threads. Unless a function says that it is safe from any thread, one thread at a time may use a
 * context and the handles made from it, even through `const` pointers. Separate contexts share
 * nothing. The deepest patterns need 2 MB of the caller's stack. A context does not survive fork().
 *
 * Ownership. The caller frees each handle that a call returns through an `out` argument, and frees
 * the context last. Every free function accepts NULL. Arguments are copied, never kept. A `const`
 * pointer that a call returns is borrowed, for as long as its comment says. Handles and `out`
 * arguments must not be NULL, unless a comment allows it.
 *
 * Numbers that can outgrow 64 bits travel as decimal strings. x grows rightwards and y downwards,
 * and a bounded grid is centred on the origin.
 *
 * Growth. Enums may gain values, and structs fields at their end; only life_rect is fixed. So never
 * declare or copy a struct that the library hands out. An option struct begins with its own size:
 * zero it, set `size` to its sizeof, and set what you need. Zero always means the default, and NULL
 * means all defaults.
 */
#ifndef LIFELINE_LIFELINE_H
#define LIFELINE_LIFELINE_H

#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#define LIFE_API __attribute__((visibility("default")))
#else
#define LIFE_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct life_context life_context;
typedef struct life_pattern life_pattern;
typedef struct life_universe life_universe;

/* ---- Errors ---- */

typedef enum life_status {
    LIFE_OK = 0,
    LIFE_ERROR_INPUT = 1,    /* a malformed or unknown pattern, or one that does not suit the job */
    LIFE_ERROR_IO = 2,       /* a file could not be read or written */
    LIFE_ERROR_ARGUMENT = 3, /* a bad rule, count, option or engine was passed in */
    LIFE_ERROR_LIMIT = 4,    /* a documented limit was reached */
    LIFE_ERROR_MEMORY = 5,   /* the memory budget, or the machine's memory, ran out */
    LIFE_CANCELLED = 6
} life_status;

/* Strings are UTF-8 without control characters, and never NULL. */
typedef struct life_error {
    life_status status;
    const char *message;
    const char *file;    /* "" unless the fault lies in a file */
    uint64_t line;       /* from 1, or 0 if unknown */
    uint64_t column;     /* from 1, or 0 if unknown */
    const char *excerpt; /* the text around the fault, or "" */
    size_t caret;        /* characters of the excerpt that come before the fault */
} life_error;

/* Why the latest failed call failed. Borrowed until the next call on the context or on one of its
 * handles. Given the NULL of a failed life_context_new(), it says that no context could be made. */
LIFE_API const life_error *life_last_error(const life_context *context);

/* ---- Contexts ---- */

/* The library's version, as "1.2.3". Static; safe from any thread. */
LIFE_API const char *life_version(void);

typedef struct life_context_options {
    size_t size;
    size_t memory;  /* hard budget in bytes; default: half of what the process may use */
    size_t threads; /* default: the cores available to the process */
} life_context_options;

/* Fails only with LIFE_ERROR_MEMORY or LIFE_ERROR_ARGUMENT. Safe from any thread. Threads start
 * when there is work for them, and end in life_context_free(). */
LIFE_API life_status life_context_new(const life_context_options *options, life_context **out);
LIFE_API void life_context_free(life_context *context);

/* Makes the running call, and every long call after it, return LIFE_CANCELLED until
 * life_clear_cancel(). Both are safe from any thread and from a signal handler. */
LIFE_API void life_cancel(life_context *context);
LIFE_API void life_clear_cancel(life_context *context);

typedef struct life_progress {
    double fraction;        /* of the call's work, from 0 to 1 */
    const char *generation; /* reached so far, or "" where there is none */
    const char *engine;     /* the one at work, or "" */
    size_t memory;          /* bytes of the budget in use */
} life_progress;

/* Callbacks run on the calling thread, and their arguments are borrowed until they return. They
 * may call life_cancel() and nothing else on the context. Pass NULL to remove one. The context
 * keeps `user` until then, and never frees it. */
typedef void life_progress_callback(const life_progress *progress, void *user);
typedef void life_warning_callback(const char *message, void *user);

/* Long calls report about ten times a second. */
LIFE_API void life_on_progress(life_context *context, life_progress_callback *callback, void *user);
/* Warnings tell of what a file lacked, or of what a format cannot hold. */
LIFE_API void life_on_warning(life_context *context, life_warning_callback *callback, void *user);

/* ---- Making and saving patterns ---- */

/* An empty pattern. `rule` may be a name and may end in a grid: "HighLife", "B3/S23:T20,15".
 * NULL means B3/S23. */
LIFE_API life_status life_pattern_new(life_context *context, const char *rule, life_pattern **out);

typedef struct life_open_options {
    size_t size;
    const char *rule;    /* replaces the rule before placing; without a grid, the grid is kept */
    const char *grid;    /* replaces the grid: "P20,15", "T20,15"; "T" alone joins its edges */
    const char *seed;    /* for "random:WxH"; any text; default "" */
    const char *density; /* for "random:WxH", from "0" to "1"; default "0.5" */
} life_open_options;

/* `source` is a file, "-" for standard input, a built-in name, an apgcode, "random:WxH" or
 * "soup:ID". An existing file wins. Files are recognised by content, and may be gzipped. */
LIFE_API life_status life_pattern_open(life_context *context, const char *source,
                                       const life_open_options *options, life_pattern **out);

/* Reads the contents of a pattern file from memory. Never touches the file system. */
LIFE_API life_status life_pattern_parse(life_context *context, const void *bytes, size_t length,
                                        const life_open_options *options, life_pattern **out);

/* An independent copy. Cheap at any size, as cells are shared until one side changes. */
LIFE_API life_status life_pattern_copy(const life_pattern *pattern, life_pattern **out);
LIFE_API void life_pattern_free(life_pattern *pattern);

/* Writes a temporary file and renames it to `path`; "-" is standard output and ".gz" compresses.
 * `format` is "rle", "cells", "life105", "life106", "mc" or "apgcode". NULL picks one by the
 * extension, else "rle". */
LIFE_API life_status life_pattern_save(const life_pattern *pattern, const char *path,
                                       const char *format);

/* The text that life_pattern_save() would write. The caller passes it to free(). */
LIFE_API life_status life_pattern_print(const life_pattern *pattern, const char *format,
                                        char **out);

/* ---- Inspecting patterns ---- */

/* Exact decimal numbers. The four of the bounding box are NULL when nothing lives. */
typedef struct life_summary {
    const char *generation;
    const char *population; /* cells in any state but 0 */
    const char *x, *y, *width, *height;
} life_summary;

/* The summary is borrowed until the pattern is next changed, summarised or freed. */
LIFE_API life_status life_pattern_summary(life_pattern *pattern, const life_summary **summary);

/* The canonical rule, with its grid. Borrowed until the rule changes or the pattern is freed. */
LIFE_API const char *life_pattern_rule(const life_pattern *pattern);

typedef enum life_label {
    LIFE_LABEL_NAME = 0,
    LIFE_LABEL_AUTHOR = 1,
    LIFE_LABEL_COMMENTS = 2 /* lines, joined by '\n' */
} life_label;

/* UTF-8, and "" if absent. It comes from the file, so it may hold control characters. Borrowed
 * until that label changes or the pattern is freed. */
LIFE_API const char *life_pattern_label(const life_pattern *pattern, life_label label);

/* A cell's state: 0 is dead and 1 alive. Rules with more states count on from there. */
LIFE_API uint8_t life_pattern_cell(const life_pattern *pattern, int64_t x, int64_t y);

typedef struct life_rect {
    int64_t x, y, width, height;
} life_rect;

/* Fills the caller's `states` with the width * height cells of `area`, row by row. */
LIFE_API life_status life_pattern_cells(const life_pattern *pattern, life_rect area,
                                        uint8_t *states);

/* ---- Editing patterns ----
 * An edit that fails changes nothing. One that would put a cell outside a bounded grid, or in a
 * state that the rule lacks, fails. */

LIFE_API life_status life_pattern_set_cell(life_pattern *pattern, int64_t x, int64_t y,
                                           uint8_t state);
/* Without a grid suffix the grid is kept; ":T0,0" removes it. Cells stay where they are. */
LIFE_API life_status life_pattern_set_rule(life_pattern *pattern, const char *rule);
/* NULL or "" removes the label. */
LIFE_API life_status life_pattern_set_label(life_pattern *pattern, life_label label,
                                            const char *text);

typedef enum life_transform {
    LIFE_ROTATE_CLOCKWISE = 0,
    LIFE_ROTATE_HALF = 1,
    LIFE_ROTATE_ANTICLOCKWISE = 2,
    LIFE_FLIP_LEFT_RIGHT = 3,
    LIFE_FLIP_TOP_BOTTOM = 4
} life_transform;

/* The top-left corner of the bounding box stays where it is. */
LIFE_API life_status life_pattern_transform(life_pattern *pattern, life_transform transform);
LIFE_API life_status life_pattern_shift(life_pattern *pattern, int64_t dx, int64_t dy);
/* Keeps only the cells inside `area`. */
LIFE_API life_status life_pattern_crop(life_pattern *pattern, life_rect area);
/* Lays the non-zero cells of `piece` over `pattern`, with the top-left corner of their bounding
 * box at (x, y). Both must come from one context. */
LIFE_API life_status life_pattern_paste(life_pattern *pattern, const life_pattern *piece, int64_t x,
                                        int64_t y);

/* ---- Running ---- */

/* Sets a copy of `pattern` in motion, so the pattern may then be changed or freed. `engine` is
 * "auto" (or NULL), "dense", "tiles", "hashlife" or "reference". The cells never depend on it. */
LIFE_API life_status life_universe_new(const life_pattern *pattern, const char *engine,
                                       life_universe **out);
LIFE_API void life_universe_free(life_universe *universe);

/* After a failure or a cancellation the universe is at a valid generation, which its summary
 * gives, and it can go on from there. */
LIFE_API life_status life_universe_step(life_universe *universe, uint64_t generations);
/* The same for an exact count of any size: "1000", "1,000", "1e6", "10^100", "2^40". */
LIFE_API life_status life_universe_advance(life_universe *universe, const char *generations);

/* The summary is borrowed until the universe is next advanced, summarised or freed. */
LIFE_API life_status life_universe_summary(life_universe *universe, const life_summary **summary);
/* The present generation as a new pattern, with the rule and labels that it started with. */
LIFE_API life_status life_universe_snapshot(life_universe *universe, life_pattern **out);

#ifdef __cplusplus
}
#endif

#endif
