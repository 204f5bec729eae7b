/* A chart is laid out once, and drawn through a painter: as SVG elements, or as pixels. */
#ifndef LIFELINE_PICTURE_CHART_PAINTER_H
#define LIFELINE_PICTURE_CHART_PAINTER_H

#include "picture/chart/axis.h"
#include "picture/chart/chart.h"

typedef enum { ANCHOR_START, ANCHOR_MIDDLE, ANCHOR_END } text_anchor;

typedef struct {
    double size; /* the font's em, in pixels */
    rgb colour;
    text_anchor anchor;
} text_style;

/* A chart's points, and the rectangle of pixels that its axes span. */
typedef struct {
    const series *line;
    axis x, y;
    double left, right, top, bottom;
} curve;

point curve_point(const curve *path, size_t index);

typedef struct {
    void *target;
    void (*rule)(void *target, point from, point to, double width, rgb colour);
    /* The curve, over a faint wash of its colour that reaches down to the axis. */
    void (*curve)(void *target, const curve *path, double width, rgb colour);
    /* `at` is on the baseline. */
    void (*text)(void *target, point at, const text_style *face, const char *text);
} painter;

#define WASH_OPACITY 0.14

void paint_chart(const chart *plot, const painter *brush);

#endif
