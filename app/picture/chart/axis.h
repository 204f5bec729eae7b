/* The range of a chart's axis, and its ticks at round numbers. */
#ifndef LIFELINE_PICTURE_CHART_AXIS_H
#define LIFELINE_PICTURE_CHART_AXIS_H

#include "picture/chart/series.h"

enum { MAX_TICKS = 16, TICK_TEXT_SIZE = 16 };

typedef struct {
    double share;                  /* of the way along the axis */
    char text[TICK_TEXT_SIZE];     /* "2,500", "1.5M", "2e15" or "10" */
    char exponent[TICK_TEXT_SIZE]; /* the power of a "10", or "" */
} tick;

/* From 0 to `end`. On a logarithmic axis, these are powers of ten. */
typedef struct {
    double end;
    int tick_count;
    tick ticks[MAX_TICKS];
} axis;

/* The ticks cut an axis into at most about `parts`. */
axis time_axis(const series *line, int parts);
axis population_axis(const series *line, int parts);

/* From 0 at the start of the axis to 1 at its end. */
double axis_share(const axis *scale, double value);

#endif
