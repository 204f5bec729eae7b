/* "Did you mean ...?" */
#ifndef LIFELINE_BASE_SUGGEST_H
#define LIFELINE_BASE_SUGGEST_H

#include <stddef.h>

/* Set `word` and zero the rest, then offer each known name to suggest(). */
typedef struct {
    const char *word;
    const char *name; /* the closest so far, or NULL if none is close */
    size_t distance;
} suggestion;

void suggest(suggestion *best, const char *name);

#endif
