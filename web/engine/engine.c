#include "engine.h"

#include <string.h>

#include "json.h"
#include "support/clock.h"

/* The largest cell is 2^6 pixels across. */
enum { CLOSEST_ZOOM = -6, CURSOR_STEP = 8, FARTHEST_POWER_OF_TEN = 400 };

page_state page;

static uint64_t present_revision(void) {
    return history_revision(&page.ed->time.past);
}

void note_opening(void) {
    page.opened_revision = present_revision();
    page.lesson = (lesson){0};
    page.ed->explaining = false;
    fit_pattern();
}

bool engine_start(double memory, double seed, const char *language) {
    (void)choose_language(language);
    const life_context_options limits = {sizeof limits, (size_t)memory, 1};
    const editor_options options = {.clock = seconds_now,
                                    .seed = (uint64_t)seed,
                                    .view = {.closest = CLOSEST_ZOOM},
                                    .cursor_step = {CURSOR_STEP, CURSOR_STEP}};
    life_context *context = NULL;
    life_pattern *empty = NULL;
    if (life_context_new(&limits, &context) != LIFE_OK ||
        life_pattern_new(context, NULL, &empty) != LIFE_OK ||
        editor_new(empty, "", &options, &page.ed) != LIFE_OK) {
        return false;
    }
    translate_library(context);
    lens_resize(&page.lens, &page.ed->view, (screen){.width = 1, .height = 1, .pixel_size = 1});
    note_opening();
    return true;
}

static const action *find_action(const char *name) {
    static const action_group *const OWN[] = {&GESTURE_ACTIONS, &FILE_ACTIONS};
    for (size_t i = 0; i < sizeof OWN / sizeof(action_group *); i++) {
        for (int row = 0; row < OWN[i]->count; row++) {
            if (strcmp(OWN[i]->actions[row].name, name) == 0) {
                return &OWN[i]->actions[row];
            }
        }
    }
    return action_named(name);
}

static bool moves_cursor(const action *row) {
    for (int i = 0; i < MOVING_ACTIONS.count; i++) {
        if (row == &MOVING_ACTIONS.actions[i]) {
            return true;
        }
    }
    return false;
}

static void follow_camera(void) {
    page.framing.holds &= !lens_follow_camera(&page.lens, &page.ed->view);
}

/* The engines recurse once for each bit of a jump, on a stack that a browser keeps small. */
static bool heads_too_far(const editor *ed) {
    static bigint farthest;
    if (big_sign(farthest) == 0) {
        farthest = big_power(big_from_i64(10), FARTHEST_POWER_OF_TEN);
    }
    const timeline *time = &ed->time;
    return (time->run != RUN_NONE && big_compare(time->target, farthest) > 0) ||
           (time->playing && big_compare(time->now.generation, farthest) >= 0);
}

static life_status refuse_distance(editor *ed, action_input input) {
    (void)input;
    editor_stop(ed);
    return fail(ed->context, LIFE_ERROR_LIMIT,
                "a browser can go as far as generation 10^%d; the life command goes further",
                FARTHEST_POWER_OF_TEN);
}

static life_status keep_within_reach(editor *ed) {
    return heads_too_far(ed) ? editor_run(ed, refuse_distance, (action_input){0}) : LIFE_OK;
}

/* The editor frames a pattern by doublings and without margins, so the lens does it again. */
static life_status perform(const action *wanted, const char *text) {
    editor *ed = page.ed;
    const phrase grid = say("%s", editor_rule(ed)->grid);
    const uint64_t opening = page.opened_revision;
    const bool was_drawn = !ed->changed;
    life_status status = editor_perform(ed, wanted, text);
    status = status == LIFE_OK ? keep_within_reach(ed) : status;
    follow_camera();
    if (ed->time.past.entries[0].revision > page.opened_revision) {
        note_opening();
    } else if (opening == page.opened_revision && strcmp(grid.text, editor_rule(ed)->grid) != 0) {
        fit_pattern();
    } else if (moves_cursor(wanted)) {
        lens_reveal(&page.lens, &ed->view, ed->cursor);
    } else if (strcmp(wanted->name, "hover") == 0 && ed->tool != TOOL_PASTE) {
        ed->changed = !was_drawn; /* the page draws the cursor, so the scene can stay */
    }
    page.has_news = true;
    return status;
}

static void put_request(const editor *ed) {
    const char *name = ed->request == REQUEST_SHOW_TEXT ? "show-text" : NULL;
    json_text("request", ed->request == REQUEST_COPY_TEXT ? "copy-text" : name);
    json_text("text", ed->request_text != NULL ? ed->request_text : "");
}

const char *engine_perform(const char *name, const char *text) {
    editor *ed = page.ed;
    const action *wanted = find_action(name);
    if (wanted == NULL) {
        return "null";
    }
    const bool succeeded = perform(wanted, text) == LIFE_OK;
    const life_error *error = life_last_error(ed->context);
    json_start();
    json_open_object(NULL);
    json_number("serial", ++page.serial);
    json_flag("ok", succeeded);
    json_text("message", ed->message.text);
    json_text("excerpt", succeeded ? "" : error->excerpt);
    json_number("caret", succeeded ? 0 : (double)error->caret);
    json_text("name", ed->name.text);
    json_number("revision", (double)present_revision());
    json_flag("edited", present_revision() != page.opened_revision);
    json_flag("drawing", ed->drag == DRAG_DRAW);
    put_request(ed);
    json_close_object();
    editor_clear_message(ed);
    return json_finish();
}

bool engine_has_frame(void) {
    return page.ed->changed || page.has_news;
}

double engine_idle_seconds(void) {
    return editor_idle_seconds(page.ed);
}

bool engine_is_jumping(void) {
    return editor_is_jumping(page.ed);
}

void engine_work(void) {
    editor_work(page.ed);
    (void)keep_within_reach(page.ed);
    follow_camera();
}
