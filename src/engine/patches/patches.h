/* What a chooser of engines may ask of PATCHES_ENGINE. */
#ifndef LIFELINE_ENGINE_PATCHES_PATCHES_H
#define LIFELINE_ENGINE_PATCHES_PATCHES_H

#include "engine/engine.h"

/* The least memory that it would need for these cells. */
life_status patches_measure(store *nodes, tree cells, double *bytes);

/* How much of the ground near any activity is active too, from 0 to 1. */
double patches_crowding(const void *engine);

#endif
