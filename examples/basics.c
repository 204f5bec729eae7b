/* Load, edit, step, inspect and save: one more cell turns a blinker into traffic lights. */
#include <lifeline/lifeline.h>
#include <stdio.h>

int main(void) {
    life_context *context = NULL;
    life_pattern *start = NULL, *end = NULL;
    life_universe *universe = NULL;
    const life_summary *summary = NULL;
    /* LIFE_OK is zero, so the chain stops at the first call that fails. */
    const int failed =
        life_context_new(NULL, &context) || life_pattern_parse(context, "3o!", 3, NULL, &start) ||
        life_pattern_set_cell(start, 1, 1, 1) || life_universe_new(start, NULL, &universe) ||
        life_universe_advance(universe, "10^100") || life_universe_snapshot(universe, &end) ||
        life_pattern_summary(end, &summary) || life_pattern_save(end, "lights.rle", NULL);
    if (failed) {
        fprintf(stderr, "%s\n", life_last_error(context)->message);
    } else {
        printf("%s cells in %sx%s\n", summary->population, summary->width, summary->height);
    }
    life_universe_free(universe);
    life_pattern_free(start);
    life_pattern_free(end);
    life_context_free(context);
    return failed;
}
