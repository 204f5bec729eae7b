/* Editing patterns. Each edit works on a draft of the cells, which replaces the pattern's own only
 * when all has gone well. */
#include "pattern/placed.h"

/* What an edit was asked to do. Each kind reads only the fields that it needs. */
typedef struct edit edit;
typedef life_status edit_step(store *nodes, const edit *change, placed_tree *draft);

struct edit {
    life_pattern *pattern;
    edit_step *step;
    const bigint *x, *y;
    uint8_t state;
    const box *area;
    clip_mode keep;
    const life_pattern *piece;
    orientation turn;
    const rule *law;
};

static life_status attempt(void *argument) {
    const edit *change = argument;
    life_pattern *pattern = change->pattern;
    placed_tree draft = placed_cells(pattern);
    TRY(change->step(pattern->context->store, change, &draft));
    pattern->cells.tree = draft.cells;
    pattern->origin_x = draft.x;
    pattern->origin_y = draft.y;
    return LIFE_OK;
}

static life_status apply(life_pattern *pattern, edit_step *step, edit change) {
    change.pattern = pattern;
    change.step = step;
    store_tidy(pattern->context->store);
    return retry_after_collecting(pattern->context, attempt, &change);
}

static life_status check_place(store *nodes, const edit *change, const placed_tree *draft) {
    TRY(placed_check_range(nodes, draft));
    return placed_check_grid(nodes, draft, &change->pattern->rule.grid);
}

static life_status check_state(life_context *context, const rule *law, int state,
                               life_status blame) {
    if (state >= law->states) {
        return fail(context, blame, "the rule %s has no state %d: its states are 0 to %d",
                    law->text, state, law->states - 1);
    }
    return LIFE_OK;
}

/* Fails unless `law` has every state that occurs in `pattern`. */
static life_status check_states(const life_pattern *pattern, const rule *law) {
    if (law->states >= pattern->rule.states) {
        return LIFE_OK;
    }
    bool occurs[MAX_STATES];
    TRY(tree_states(pattern->context->store, pattern->cells.tree, occurs));
    int highest = MAX_STATES - 1;
    while (highest > 0 && !occurs[highest]) {
        highest--;
    }
    return check_state(pattern->context, law, highest, LIFE_ERROR_INPUT);
}

/* ---- The origin ---- */

static life_status move_origin(store *nodes, const edit *change, placed_tree *draft) {
    return placed_move_origin(nodes, draft, change->x, change->y);
}

life_status pattern_move_origin(life_pattern *pattern, bigint x, bigint y) {
    return apply(pattern, move_origin, (edit){.x = &x, .y = &y});
}

/* ---- Cells ---- */

static life_status set_cell(store *nodes, const edit *change, placed_tree *draft) {
    const bigint x = big_subtract(*change->x, draft->x);
    const bigint y = big_subtract(*change->y, draft->y);
    return tree_set_cell(nodes, draft->cells, &x, &y, change->state, &draft->cells);
}

life_status pattern_set_cell(life_pattern *pattern, bigint x, bigint y, uint8_t state) {
    TRY(check_state(pattern->context, &pattern->rule, state, LIFE_ERROR_ARGUMENT));
    TRY(check_coordinate(pattern->context, &x));
    TRY(check_coordinate(pattern->context, &y));
    TRY(check_on_grid(pattern->context, &pattern->rule.grid, &x, &y));
    return apply(pattern, set_cell, (edit){.x = &x, .y = &y, .state = state});
}

life_status life_pattern_set_cell(life_pattern *pattern, int64_t x, int64_t y, uint8_t state) {
    return pattern_set_cell(pattern, big_from_i64(x), big_from_i64(y), state);
}

static life_status shift(store *nodes, const edit *change, placed_tree *draft) {
    if (draft->cells.root == NODE_EMPTY) {
        return LIFE_OK;
    }
    draft->x = big_add(draft->x, *change->x);
    draft->y = big_add(draft->y, *change->y);
    if (draft->x.invalid || draft->y.invalid) {
        return check_coordinate(store_context(nodes), draft->x.invalid ? &draft->x : &draft->y);
    }
    return check_place(nodes, change, draft);
}

life_status pattern_shift(life_pattern *pattern, bigint dx, bigint dy) {
    return apply(pattern, shift, (edit){.x = &dx, .y = &dy});
}

life_status life_pattern_shift(life_pattern *pattern, int64_t dx, int64_t dy) {
    return pattern_shift(pattern, big_from_i64(dx), big_from_i64(dy));
}

static life_status clip(store *nodes, const edit *change, placed_tree *draft) {
    box area = *change->area;
    if (area.width.negative || area.height.negative) {
        return fail(store_context(nodes), LIFE_ERROR_ARGUMENT,
                    "a rectangle cannot have a negative width or height");
    }
    area.x = big_subtract(area.x, draft->x);
    area.y = big_subtract(area.y, draft->y);
    return tree_clip(nodes, draft->cells, &area, change->keep, &draft->cells);
}

life_status pattern_crop(life_pattern *pattern, const box *area) {
    return apply(pattern, clip, (edit){.area = area, .keep = KEEP_INSIDE});
}

life_status pattern_erase(life_pattern *pattern, const box *area) {
    return apply(pattern, clip, (edit){.area = area, .keep = KEEP_OUTSIDE});
}

life_status life_pattern_crop(life_pattern *pattern, life_rect area) {
    return pattern_crop(pattern, &(box){big_from_i64(area.x), big_from_i64(area.y),
                                        big_from_i64(area.width), big_from_i64(area.height)});
}

/* Moves the cells so that the top-left corner of their bounding box is at (x, y). */
static life_status put_corner(store *nodes, placed_tree *draft, const bigint *x, const bigint *y) {
    box bounds;
    TRY(tree_bounds(nodes, draft->cells, &bounds));
    draft->x = big_subtract(*x, bounds.x);
    draft->y = big_subtract(*y, bounds.y);
    return LIFE_OK;
}

static life_status paste(store *nodes, const edit *change, placed_tree *draft) {
    TRY(check_states(change->piece, &change->pattern->rule));
    placed_tree piece = placed_cells(change->piece);
    TRY(put_corner(nodes, &piece, change->x, change->y));
    TRY(check_place(nodes, change, &piece));
    TRY(placed_move_origin(nodes, &piece, &draft->x, &draft->y));
    return tree_overlay(nodes, draft->cells, piece.cells, &draft->cells);
}

life_status pattern_paste(life_pattern *pattern, const life_pattern *piece, bigint x, bigint y) {
    if (piece->context != pattern->context) {
        return fail(pattern->context, LIFE_ERROR_ARGUMENT,
                    "cannot paste a pattern from another context");
    }
    TRY(check_coordinate(pattern->context, &x));
    TRY(check_coordinate(pattern->context, &y));
    return apply(pattern, paste, (edit){.piece = piece, .x = &x, .y = &y});
}

life_status life_pattern_paste(life_pattern *pattern, const life_pattern *piece, int64_t x,
                               int64_t y) {
    return pattern_paste(pattern, piece, big_from_i64(x), big_from_i64(y));
}

/* ---- Turning ---- */

static life_status orient(store *nodes, const edit *change, placed_tree *draft) {
    box before;
    TRY(placed_bounds(nodes, draft, &before));
    TRY(tree_orient(nodes, draft->cells, change->turn, &draft->cells));
    TRY(put_corner(nodes, draft, &before.x, &before.y));
    return check_place(nodes, change, draft);
}

static unsigned turn_neighbourhood(unsigned index, orientation turn) {
    unsigned turned = 0;
    for (int bit = 0; bit < 9; bit++) {
        const int x = turn.swap_axes ? bit / 3 : bit % 3;
        const int y = turn.swap_axes ? bit % 3 : bit / 3;
        turned |= (index >> bit & 1U)
                  << (3 * (turn.mirror_y ? 2 - y : y) + (turn.mirror_x ? 2 - x : x));
    }
    return turned;
}

static bool is_symmetric(const rule *law, orientation turn) {
    for (unsigned index = 0; index < NEIGHBOURHOODS; index++) {
        if (law->next[index] != law->next[turn_neighbourhood(index, turn)]) {
            return false;
        }
    }
    return true;
}

life_status life_pattern_transform(life_pattern *pattern, life_transform transform) {
    static const orientation TURNS[] = {
        [LIFE_ROTATE_CLOCKWISE] = {.swap_axes = true, .mirror_x = true},
        [LIFE_ROTATE_HALF] = {.mirror_x = true, .mirror_y = true},
        [LIFE_ROTATE_ANTICLOCKWISE] = {.swap_axes = true, .mirror_y = true},
        [LIFE_FLIP_LEFT_RIGHT] = {.mirror_x = true},
        [LIFE_FLIP_TOP_BOTTOM] = {.mirror_y = true}};
    if ((unsigned)transform >= sizeof TURNS / sizeof *TURNS) {
        return fail(pattern->context, LIFE_ERROR_ARGUMENT, "there is no transform %d",
                    (int)transform);
    }
    TRY(apply(pattern, orient, (edit){.turn = TURNS[transform]}));
    if (!is_symmetric(&pattern->rule, TURNS[transform])) {
        give_warning(pattern->context,
                     "the rule %s is not symmetric under this %s, so the pattern may now behave "
                     "differently",
                     pattern->rule.text, transform >= LIFE_FLIP_LEFT_RIGHT ? "flip" : "rotation");
    }
    return LIFE_OK;
}

/* ---- The rule ---- */

static life_status forget_history(store *nodes, const grid *surface, placed_tree *draft) {
    enum { BOUNDARY_STATE = 6 };
    bool occurs[MAX_STATES];
    TRY(tree_states(nodes, draft->cells, occurs));
    TRY(tree_keep_parity(nodes, draft->cells, &draft->cells));
    TRY(placed_check_grid(nodes, draft, surface));
    if (occurs[BOUNDARY_STATE]) {
        give_warning(store_context(nodes),
                     "cells in state 6 kill their neighbours, and a two-state rule drops them, so "
                     "the pattern may now behave differently");
    }
    return LIFE_OK;
}

static life_status suit_rule(store *nodes, const edit *change, placed_tree *draft) {
    if (change->pattern->rule.family == RULE_HISTORY && change->law->states == 2) {
        return forget_history(nodes, &change->law->grid, draft);
    }
    TRY(check_states(change->pattern, change->law));
    return placed_check_grid(nodes, draft, &change->law->grid);
}

life_status pattern_change_rule(life_pattern *pattern, const rule *law) {
    TRY(apply(pattern, suit_rule, (edit){.law = law}));
    pattern->rule = *law;
    return LIFE_OK;
}

life_status life_pattern_set_rule(life_pattern *pattern, const char *rule_text) {
    rule law = rule_life();
    TRY(rule_parse(pattern->context, rule_text != NULL ? rule_text : "B3/S23", &pattern->rule.grid,
                   &law));
    return pattern_change_rule(pattern, &law);
}
