#include "base/suggest.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>
#include <strings.h>

enum { LONGEST = 48, SHORTEST_PREFIX = 3 };

static bool same_letter(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

/* The fewest letters to insert, delete, replace or swap with their neighbour. */
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length) {
    unsigned char cost[LONGEST + 1][LONGEST + 1];
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            size_t best = i + j;
            if (i > 0 && j > 0) {
                best = least(cost[i - 1][j], cost[i][j - 1]) + 1;
                best =
                    least(best, cost[i - 1][j - 1] + (same_letter(a[i - 1], b[j - 1]) ? 0U : 1U));
            }
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1])) {
                best = least(best, cost[i - 2][j - 2] + 1U);
            }
            cost[i][j] = (unsigned char)best;
        }
    }
    return cost[a_length][b_length];
}

void suggest(suggestion *best, const char *name) {
    const size_t word_length = strlen(best->word);
    const size_t name_length = strlen(name);
    if (word_length > LONGEST || name_length > LONGEST) {
        return;
    }
    const size_t distance = edit_distance(best->word, word_length, name, name_length);
    const size_t shorter = least(word_length, name_length);
    const bool close =
        distance <= (word_length + 1) / 3 ||
        (shorter >= SHORTEST_PREFIX && strncasecmp(best->word, name, SHORTEST_PREFIX) == 0);
    if (close && (best->name == NULL || distance < best->distance)) {
        best->name = name;
        best->distance = distance;
    }
}
