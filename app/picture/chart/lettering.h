/* Letters made of pen strokes, so that a PNG can be labelled on a machine with no fonts. They cover
 * ASCII; any other character is drawn as '?'. */
#ifndef LIFELINE_PICTURE_CHART_LETTERING_H
#define LIFELINE_PICTURE_CHART_LETTERING_H

#include "picture/chart/series.h"

/* The width of the pen, as a share of the size. */
#define LETTERING_WEIGHT 0.09

typedef void segment_visitor(void *user, point from, point to);

double lettering_width(const char *text, double size);

/* `start` is the left end of the baseline. */
void trace_lettering(const char *text, point start, double size, segment_visitor *visit,
                     void *user);

#endif
