/* Counts of objects by apgcode. */
#ifndef LIFELINE_ANALYSIS_TALLY_H
#define LIFELINE_ANALYSIS_TALLY_H

#include <lifeline/analysis.h>

#include "analysis/dictionary.h"

enum { MAX_SAMPLES = 5 };

/* The code of whatever could not be classified. */
#define PATHOLOGICAL_CODE "PATHOLOGICAL"

typedef struct {
    uint64_t count;
    size_t sample_count;
    uint64_t samples[MAX_SAMPLES]; /* the lowest numbers of soups that hold the object, in order */
    life_object listed;            /* filled in by tally_list() */
} tally_row;

/* A zeroed tally is empty. */
typedef struct {
    dictionary rows;
    const life_object **list;
    size_t list_capacity;
} tally;

void tally_free(life_context *context, tally *counts);

uint64_t tally_count(const tally *counts, const char *apgcode);
uint64_t tally_total(const tally *counts);
/* The row for a code, which starts with a count of 0. NULL if memory ran out. */
tally_row *tally_row_for(life_context *context, tally *counts, const char *apgcode);
void tally_add_sample(tally_row *row, uint64_t soup);
/* Adds one object. `soup` points to the number of the soup that held it, or is NULL. */
life_status tally_add(life_context *context, tally *counts, const char *apgcode,
                      const uint64_t *soup);
/* A failure changes no count. */
life_status tally_merge(life_context *context, tally *counts, const tally *other);
/* False, leaving the counts meaningless, if `other` has more of anything. */
bool tally_subtract(tally *counts, const tally *other);

/* The rows with their names, commonest first. Borrowed until the tally changes. */
life_status tally_list(life_context *context, tally *counts, const char *rule_text,
                       const life_object *const **objects, size_t *count);

#endif
