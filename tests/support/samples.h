/* Small pattern files, and what reading them must give. */
#ifndef LIFELINE_TESTS_SAMPLES_H
#define LIFELINE_TESTS_SAMPLES_H

#include "support/check.h"

#define GLIDER_CELLS "1,0 2,1 0,2 1,2 2,2"

typedef struct {
    const char *text;
    const char *cells;   /* in reading order, as "x,y", or "x,y=state" above state 1 */
    const char *rule;    /* NULL means B3/S23 */
    const char *warning; /* part of it; NULL means that there is none */
    life_open_options options;
} good_sample;

typedef struct {
    const char *text;
    uint64_t line, column;
    const char *message; /* part of it */
    life_status status;  /* 0 means LIFE_ERROR_INPUT */
    life_open_options options;
} bad_sample;

typedef struct {
    char text[MESSAGE_SIZE];
} short_text;

/* The cells as a good_sample lists them. */
short_text list_cells(const life_pattern *pattern);

/* Keeps the latest warning in `*latest`, which must last until this is called with NULL. */
void catch_warnings(life_context *context, short_text *latest);

life_pattern *parse_text(life_context *context, const char *text);

void assert_has_text(const char *text, const char *part);
/* Reads `length` bytes of the sample's text. */
void assert_reads(life_context *context, const good_sample *sample, size_t length);
void assert_refuses(life_context *context, const bad_sample *sample, size_t length);

#define FOR_EACH_OF(item, array)                                                                   \
    for (__typeof__(*(array)) *(item) = (array);                                                   \
         (item) < (array) + sizeof(array) / sizeof *(array); (item)++)

#define assert_reads_all(context, samples)                                                         \
    FOR_EACH_OF(each, samples) assert_reads(context, each, strlen(each->text))
#define assert_refuses_all(context, samples)                                                       \
    FOR_EACH_OF(each, samples) assert_refuses(context, each, strlen(each->text))

#endif
