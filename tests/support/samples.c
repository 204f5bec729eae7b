#include "support/samples.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    box bounds;
    short_text list;
} cell_list;

static life_status list_run(void *user, int64_t x, int64_t y, int64_t length, uint8_t state) {
    cell_list *cells = user;
    for (int64_t i = 0; i < length; i++) {
        char suffix[8] = "";
        if (state > 1) {
            (void)snprintf(suffix, sizeof suffix, "=%d", state);
        }
        const size_t used = strlen(cells->list.text);
        (void)snprintf(cells->list.text + used, sizeof cells->list.text - used, "%s%.40s,%.40s%s",
                       used > 0 ? " " : "", big_format(big_add_i64(cells->bounds.x, x + i)).text,
                       big_format(big_add_i64(cells->bounds.y, y)).text, suffix);
    }
    return LIFE_OK;
}

short_text list_cells(const life_pattern *pattern) {
    cell_list cells = {0};
    assert_ok(pattern->context, pattern_bounds(pattern, &cells.bounds));
    assert_ok(pattern->context, pattern_each_run(pattern, &cells.bounds, list_run, &cells));
    return cells.list;
}

static void keep_warning(const char *message, void *user) {
    short_text *latest = user;
    (void)snprintf(latest->text, sizeof latest->text, "%s", message);
}

void catch_warnings(life_context *context, short_text *latest) {
    life_on_warning(context, latest != NULL ? keep_warning : NULL, latest);
}

life_pattern *parse_text(life_context *context, const char *text) {
    life_pattern *pattern = NULL;
    assert_ok(context, life_pattern_parse(context, text, strlen(text), NULL, &pattern));
    return pattern;
}

void assert_has_text(const char *text, const char *part) {
    if (strstr(text, part) == NULL) {
        fail_msg("'%s' is not in '%s'", part, text);
    }
}

void assert_reads(life_context *context, const good_sample *sample, size_t length) {
    life_open_options options = sample->options;
    options.size = sizeof options;
    short_text warning = {""};
    life_pattern *pattern = NULL;
    catch_warnings(context, &warning);
    const life_status status =
        life_pattern_parse(context, sample->text, length, &options, &pattern);
    catch_warnings(context, NULL);
    if (status != LIFE_OK) {
        fail_msg("%.300s\nwas refused: %s", sample->text, life_last_error(context)->message);
    }
    const short_text cells = list_cells(pattern);
    const char *rule_text = life_pattern_rule(pattern);
    if (strcmp(cells.text, sample->cells) != 0 ||
        strcmp(rule_text, sample->rule != NULL ? sample->rule : "B3/S23") != 0 ||
        (sample->warning != NULL ? !strstr(warning.text, sample->warning) : warning.text[0] != 0)) {
        fail_msg("%.300s\ngave '%s' in %s; warning: '%s'", sample->text, cells.text, rule_text,
                 warning.text);
    }
    life_pattern_free(pattern);
}

void assert_refuses(life_context *context, const bad_sample *sample, size_t length) {
    life_open_options options = sample->options;
    options.size = sizeof options;
    life_pattern *pattern = NULL;
    const life_status status =
        life_pattern_parse(context, sample->text, length, &options, &pattern);
    if (status == LIFE_OK) {
        fail_msg("%.300s\nwas read as '%s'", sample->text, list_cells(pattern).text);
    }
    assert_null(pattern);
    const life_error *error = life_last_error(context);
    if (status != (sample->status != LIFE_OK ? sample->status : LIFE_ERROR_INPUT) ||
        error->line != sample->line || error->column != sample->column ||
        strstr(error->message, sample->message) == NULL) {
        fail_msg("%.300s\ngave status %d at %d:%d: %s", sample->text, (int)status, (int)error->line,
                 (int)error->column, error->message);
    }
}
