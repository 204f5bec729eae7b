#include "analysis/sieve.h"

#include <inttypes.h>
#include <stdio.h>

#include "analysis/apgcode.h"
#include "analysis/census.h"
#include "analysis/destiny.h"
#include "base/memory.h"
#include "source/soup.h"

/* Well above what the longest-lived soups known in B3/S23 need. */
static const effort SOUP_EFFORT = {
    .generations = 1 << 17, .work = 1 << 22, .population = 1 << 16, .first_interval = LEAP};

/* Ash with a longer period in all is timed as if it had this one. */
enum { MAX_TIMED_PERIOD = 1 << 17 };

struct sieve {
    life_context *context;
    destiny story;
    shape start;
    trend populations;
    tally objects;
};

life_status sieve_new(life_context *context, const rule *law, sieve **out) {
    sieve *work = *out = memory_allocate(context, 1, sizeof *work);
    if (work == NULL) {
        return LIFE_ERROR_MEMORY;
    }
    work->context = context;
    const life_status status = destiny_open(&work->story, context, law);
    if (status != LIFE_OK) {
        sieve_free(work);
        *out = NULL;
    }
    return status;
}

void sieve_free(sieve *work) {
    if (work != NULL) {
        destiny_close(&work->story);
        shape_free(work->context, &work->start);
        trend_free(work->context, &work->populations);
        tally_free(work->context, &work->objects);
        memory_free(work->context, work);
    }
}

static void make_soup(const char *seed, uint64_t number, leaf_bits *out) {
    char id[MAX_SEED_LENGTH + sizeof "18446744073709551615"];
    (void)snprintf(id, sizeof id, "%s%" PRIu64, seed, number);
    soup_cells(id, out);
}

static life_status list_soup(sieve *work, const leaf_bits *soup) {
    work->start.count = 0;
    for (int y = 0; y < SOUP_SIDE; y++) {
        for (uint32_t row = soup->row[y]; row != 0; row &= row - 1) {
            TRY(shape_add(work->context, &work->start, (point){__builtin_ctz(row), y}));
        }
    }
    return LIFE_OK;
}

/* The code comes from the engine alone if there is one, as other ash would disturb it. */
static life_status count_growth(sieve *work, uint64_t number) {
    const destiny *story = &work->story;
    const bool has_engine = story->kind == DESTINY_EMITS;
    const uint64_t period =
        has_engine ? (uint64_t)story->engine.motion.period : story->growth.period;
    char code[GROWTH_CODE_SIZE];
    TRY(stepper_load(story->runner, has_engine ? &story->engine.cells : &story->cells));
    TRY(trend_record(&work->populations, story->runner, 2 * period));
    growth_code(work->populations.samples, period, code);
    return tally_add(work->context, &work->objects, code, &number);
}

/* Follows `work->start`, and says whether `story.remains` then describes its ash. */
static life_status follow(sieve *work, bool *settled) {
    destiny *story = &work->story;
    zoo_tidy(story->known);
    TRY(destiny_follow(story, &work->start, &SOUP_EFFORT));
    *settled = story->kind == DESTINY_SETTLES;
    if (story->kind == DESTINY_RETURNS) {
        const uint32_t span = (uint32_t)story->generation + SHORT_PERIOD;
        TRY(ash_read(&story->remains, &story->cells, span, settled));
    }
    return LIFE_OK;
}

life_status sieve_soup(sieve *work, const char *seed, uint64_t number, soup_outcome *out) {
    destiny *story = &work->story;
    leaf_bits soup;
    bool settled = false;
    make_soup(seed, number, &soup);
    TRY(list_soup(work, &soup));
    TRY(follow(work, &settled));
    if (settled) {
        *out = (soup_outcome){SOUP_SETTLES, story->generation};
        return ash_count(&story->remains, &story->cells, &number, &work->objects);
    }
    if (story->growth.period != 0) {
        *out = (soup_outcome){.fate = SOUP_GROWS_LINEARLY};
        return count_growth(work, number);
    }
    *out = (soup_outcome){.fate = SOUP_GIVEN_UP};
    return tally_add(work->context, &work->objects, PATHOLOGICAL_CODE, &number);
}

life_status sieve_empty(sieve *work, tally *out) {
    *out = work->objects;
    work->objects = (tally){0};
    return LIFE_OK;
}

life_status sieve_lifespan(sieve *work, const char *seed, life_lifespan *soup) {
    destiny *story = &work->story;
    leaf_bits cells;
    bool settled = false;
    make_soup(seed, soup->soup, &cells);
    TRY(list_soup(work, &cells));
    TRY(follow(work, &settled));
    const int64_t period = big_clamp(ash_period(&story->remains), 1, MAX_TIMED_PERIOD);
    settling moment;
    TRY(settling_find(story->runner, &work->start, story->generation, (uint64_t)period, &moment));
    soup->generations = moment.generation;
    return LIFE_OK;
}
