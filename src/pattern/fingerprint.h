#ifndef LIFELINE_PATTERN_FINGERPRINT_H
#define LIFELINE_PATTERN_FINGERPRINT_H

#include "pattern/pattern.h"

/* A 61-bit hash of the cells, their states and their places, and of nothing else. Checkpoints store
 * it, so it is the same on every machine and in every release. Costs the distinct nodes. */
life_status pattern_fingerprint(const life_pattern *pattern, uint64_t *out);

#endif
