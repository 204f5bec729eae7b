#include "io/format/run_decoder.h"

enum { END_OF_ROW = -1 };

/* Ends the item at `at`, whose tag is a state or END_OF_ROW. */
static inline life_status end_item(reader *file, run_decoder *runs, const char *at, int state) {
    const int64_t count = runs->counting ? runs->count : 1;
    runs->count = 0;
    runs->counting = false;
    if (count == 0) {
        return fail_at(&file->text, at, LIFE_ERROR_INPUT, "a run cannot have a count of 0");
    }
    if (state > 0) {
        TRY(reader_add_run(file, at, runs->x, runs->y, count, state));
    }
    runs->x = state == END_OF_ROW ? 0 : runs->x + count;
    runs->y += state == END_OF_ROW ? count : 0;
    if ((runs->x | runs->y) >= INTEGER_CEILING) {
        return fail_at(&file->text, at, LIFE_ERROR_LIMIT,
                       "the count is too large: the limit is 2^60 cells across");
    }
    return LIFE_OK;
}

static bool is_state_letter(char tag) {
    return tag >= 'A' && tag < 'A' + STATE_LETTERS;
}

static life_status end_lettered_item(reader *file, run_decoder *runs, const char *at) {
    int state = *at - 'A' + 1;
    if (runs->prefix != 0) {
        state += STATE_LETTERS * (runs->prefix - runs->first_prefix + 1);
        runs->prefix = 0;
    } else if (runs->upper_case && !runs->saw_state_letter && (*at == 'B' || *at == 'O')) {
        runs->saw_upper_case = true;
        return end_item(file, runs, at, *at == 'O');
    }
    if (runs->saw_upper_case) {
        return fail_at(&file->text, at, LIFE_ERROR_INPUT,
                       "these cells have more states than the rule %s, which has two",
                       file->rule->text);
    }
    runs->saw_state_letter = true;
    return end_item(file, runs, at, runs->colours_only ? 1 : state);
}

static life_status decode_tag(reader *file, run_decoder *runs, const char *at) {
    const char tag = *at;
    if (is_blank(tag)) {
        return LIFE_OK;
    }
    if (is_state_letter(tag)) {
        return end_lettered_item(file, runs, at);
    }
    if (tag >= runs->first_prefix && tag < runs->first_prefix + STATE_PREFIXES) {
        runs->prefix = tag;
        return LIFE_OK;
    }
    if (tag == '!') {
        runs->closed = true;
        return LIFE_OK;
    }
    if (tag == '$') {
        return end_item(file, runs, at, END_OF_ROW);
    }
    if (tag == 'b' || tag == '.' || tag == 'o') {
        return end_item(file, runs, at, tag == 'o');
    }
    return fail_unexpected(&file->text, at,
                           file->states == 2 && runs->first_prefix == 'p'
                               ? "cells are counts with 'b', 'o' and '$'"
                               : N_("cells are counts with '.', 'A' to 'X' and '$'"));
}

/* In RLE a prefix with no letter after it is a live cell: files of syntheses mark cells with 'x'.
 */
static life_status end_bare_prefix(reader *file, run_decoder *runs, const char *at) {
    if (runs->first_prefix != 'p') {
        return fail_at(&file->text, at, LIFE_ERROR_INPUT,
                       "'%c' needs a capital after it: MCell's dead cell is '.'", runs->prefix);
    }
    runs->prefix = 0;
    return end_item(file, runs, at, 1);
}

static life_status decode_character(reader *file, run_decoder *runs, const char *at) {
    if (runs->prefix != 0 && !is_state_letter(*at) && !is_blank(*at)) {
        TRY(end_bare_prefix(file, runs, at));
    }
    if (!is_digit(*at)) {
        return decode_tag(file, runs, at);
    }
    runs->count = append_digit(runs->count, *at);
    runs->counting = true;
    return LIFE_OK;
}

/* The fast path, for the items that make up nearly all of a two-state file: 'b' or 'o' with a
 * modest count. In a soup they come in no order that a processor could predict, so they are
 * gathered with masks in place of branches. It stops before anything else. */
static life_status decode_plain_items(reader *file, run_decoder *runs, span *text) {
    enum { BATCH = 128, MODEST = 1 << 20 };
    struct {
        const char *at;
        int64_t x, length;
    } live[BATCH];
    const char *end = span_length(*text) < BATCH ? text->end : text->at + BATCH;
    size_t found = 0;
    int64_t count = 0;
    int64_t x = runs->x;
    const char *at = text->at;
    for (; at < end; at++) {
        const int64_t digit_mask = -(int64_t)((unsigned char)(*at - '0') < 10);
        const int64_t longer_count = (count * 10 + (*at - '0')) & digit_mask;
        const int64_t is_alive = *at == 'o';
        /* Zero, which wraps round, for a leading 0 or any other character. */
        const int64_t sense = longer_count | is_alive | (*at == 'b');
        if ((uint64_t)sense - 1 >= MODEST) {
            break;
        }
        live[found].at = at;
        live[found].x = x;
        live[found].length = count + (count == 0);
        x += live[found].length & ~digit_mask;
        found += (size_t)is_alive;
        count = longer_count;
    }
    for (size_t i = 0; i < found; i++) {
        TRY(reader_add_run(file, live[i].at, live[i].x, runs->y, live[i].length, 1));
    }
    text->at = at;
    runs->x = x;
    runs->count = count;
    runs->counting = count != 0;
    return LIFE_OK;
}

/* A character of a short run. It ends the run that was counted before it, or counts the next. */
typedef struct {
    uint32_t ends, is_alive;    /* masks */
    uint32_t count, count_bits; /* of the next run; 0 if this is no such character */
} short_item;

#define COUNT(n) ['0' + (n)] = {0, 0, (n), (1 << (n)) - 1}
static const short_item SHORT_ITEMS[256] = {['b'] = {UINT32_MAX, 0, 1, 1},
                                            ['o'] = {UINT32_MAX, UINT32_MAX, 1, 1},
                                            COUNT(1),
                                            COUNT(2),
                                            COUNT(3),
                                            COUNT(4),
                                            COUNT(5),
                                            COUNT(6),
                                            COUNT(7),
                                            COUNT(8),
                                            COUNT(9)};

/* Quicker still for a soup, whose runs are nearly all under ten cells: gathers a word of them.
 * Says whether it filled one. Anything amiss is left for the other paths to blame. */
static life_status decode_short_runs(reader *file, run_decoder *runs, span *text, bool *filled) {
    enum { FULL = 64 - 9 };
    const char *at = text->at;
    uint64_t cells = 0;
    unsigned width = 0;
    short_item last = SHORT_ITEMS['b'];
    for (; at < text->end && width <= FULL; at++) {
        const short_item item = SHORT_ITEMS[(unsigned char)*at];
        /* A second digit makes a long run. */
        if (((last.ends | item.ends) & item.count) == 0) {
            break;
        }
        cells |= (uint64_t)(last.count_bits & item.is_alive) << width;
        width += last.count & item.ends;
        last = item;
    }
    *filled = false;
    if (width == 0 || !reader_allows_run(file, runs->x, runs->y, width) ||
        runs->x >= INTEGER_CEILING / 2) {
        return LIFE_OK;
    }
    const life_status status = builder_add_word(file->building, runs->x, runs->y, cells);
    if (status != LIFE_OK) {
        return reader_blame(file, text->at, status);
    }
    *filled = width > FULL;
    runs->x += width;
    text->at = at - (last.ends == 0);
    return LIFE_OK;
}

life_status decode_runs(reader *file, run_decoder *runs, span *text) {
    const bool is_plain = file->states == 2 && runs->first_prefix == 'p';
    while (!span_is_empty(*text) && !runs->closed) {
        if (is_plain && !runs->counting && runs->prefix == 0) {
            for (bool filled = true; filled;) {
                TRY(decode_short_runs(file, runs, text, &filled));
            }
            TRY(decode_plain_items(file, runs, text));
        }
        if (!span_is_empty(*text)) {
            TRY(decode_character(file, runs, text->at++));
        }
    }
    if (runs->counting && !runs->closed && !span_is_empty(file->text.line)) {
        runs->unfinished = lines_place(&file->text, text->end);
    }
    return LIFE_OK;
}

life_status finish_runs(reader *file, run_decoder *runs) {
    if (runs->prefix != 0 && file->states == 2) {
        return end_bare_prefix(file, runs, file->text.whole.end);
    }
    if (runs->counting || runs->prefix != 0) {
        record_error(file->context, LIFE_ERROR_INPUT,
                     "the file is cut short: it ends in the middle of a run");
        lines_blame_place(&file->text, runs->counting ? &runs->unfinished
                                                      : &(text_place){.line = file->text.number});
        return LIFE_ERROR_INPUT;
    }
    return LIFE_OK;
}
