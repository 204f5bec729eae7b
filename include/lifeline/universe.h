/* Lifeline: universes, which are patterns in motion. lifeline.h gives the conventions. */
#ifndef LIFELINE_UNIVERSE_H
#define LIFELINE_UNIVERSE_H

#include <lifeline/pattern.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct life_universe life_universe;

/* Sets a copy of `pattern` in motion, so the pattern may then be changed or freed. `engine` is
 * "auto" (or NULL), "dense", "tiles", "patches", "hashlife", "ranges" or "reference". The cells
 * never depend on it. */
LIFE_API life_status life_universe_new(const life_pattern *pattern, const char *engine,
                                       life_universe **out);
LIFE_API void life_universe_free(life_universe *universe);

/* Starts again from a copy of `pattern`, which must come from the same context. The engine that was
 * asked for stays. A failure changes nothing. */
LIFE_API life_status life_universe_reset(life_universe *universe, const life_pattern *pattern);

/* After a failure or a cancellation the universe is at a valid generation, which its summary
 * gives, and it can go on from there. */
LIFE_API life_status life_universe_step(life_universe *universe, uint64_t generations);
/* The same for an exact count of any size: "1000", "1,000", "1e6", "10^100", "2^40". */
LIFE_API life_status life_universe_advance(life_universe *universe, const char *generations);
/* Heads for the generation `target`, a count, but returns LIFE_OK after about `seconds` wherever it
 * has got to. That may be nowhere yet; the next call carries the work on. */
LIFE_API life_status life_universe_run(life_universe *universe, const char *target, double seconds);

/* The summary is borrowed until the universe is next advanced, summarised or freed. */
LIFE_API life_status life_universe_summary(life_universe *universe, const life_summary **summary);
/* The present generation as a new pattern, with the rule and labels that it started with. */
LIFE_API life_status life_universe_snapshot(life_universe *universe, life_pattern **out);

/* As the calls for patterns, on the present generation. */
LIFE_API life_status life_universe_population(life_universe *universe, uint64_t *out);
LIFE_API life_status life_universe_bounds(life_universe *universe, life_rect *out);
LIFE_API const char *life_universe_generation(const life_universe *universe);
LIFE_API life_status life_universe_read(life_universe *universe, life_rect area,
                                        life_packing packing, void *cells, size_t pitch);
LIFE_API life_status life_universe_write(life_universe *universe, life_rect area,
                                         life_packing packing, const void *cells, size_t pitch);

#ifdef __cplusplus
}
#endif

#endif
