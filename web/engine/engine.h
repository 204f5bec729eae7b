/* The page's side of the editor. The worker calls the functions that are marked as exported, with
 * strings, and gets JSON whose types are in ../src/protocol.ts. Files are in Emscripten's memory.
 *
 *     engine.c     performs actions, and lets time pass
 *     gestures.c   the page's own actions on the view and the pointer
 *     files.c      the page's own actions that open and save
 *     frame.c      all that the page shows of the editor
 *     queries.c    lists that the page asks for: actions, choices, patterns, states */
#ifndef LIFELINE_WEB_ENGINE_H
#define LIFELINE_WEB_ENGINE_H

#include "editor/actions/actions.h"
#include "editor/lesson.h"
#include "editor/view/lens.h"

/* Where a pattern waits on its way to or from another worker. */
#define PASSED_FILE "/passed.mc"

/* What the view was last fitted to. A new screen is fitted alike, until the view is moved. */
typedef struct {
    bool holds;
    box area;
    bool has_margins;
    double largest_cell;
} framing;

typedef struct {
    editor *ed;
    lens lens;
    framing framing;
    lesson lesson;
    uint64_t opened_revision; /* that of the pattern before any edit */
    double serial;            /* counts the actions performed */
    bool has_news;            /* for the page, though the scene may be as it was */
    uint16_t *inks;
} page_state;

/* A worker has one. */
extern page_state page;

/* These come before the editor's own actions of the same names. */
extern const action_group GESTURE_ACTIONS, FILE_ACTIONS;

/* Shows the whole pattern, or its whole board. */
void fit_pattern(void);
void fit_area(const box *area, bool has_margins, double largest_cell);
/* Call this after any action that replaces the pattern. */
void note_opening(void);

#define EXPORTED __attribute__((used))

/* Gives false if there is no memory for it. */
EXPORTED bool engine_start(double memory, double seed, const char *language);
/* `name` is that of an action. Each text that these return lasts until the next call. */
EXPORTED const char *engine_perform(const char *name, const char *text);
EXPORTED const char *engine_query(const char *name, const char *text);
EXPORTED const char *engine_frame(void);
EXPORTED bool engine_has_frame(void);
EXPORTED bool engine_is_jumping(void);
EXPORTED double engine_idle_seconds(void);
EXPORTED void engine_work(void);

#endif
