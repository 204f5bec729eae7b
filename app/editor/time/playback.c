/* Playing, stepping and rewinding are one thing: a universe runs towards a target generation. To go
 * back, it is made anew from the nearest earlier pattern that was kept. */
#include "editor/time/playback.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double SLICE_SECONDS = 0.01;
/* A run that takes longer than this shows the generations on its way. */
static const double SNAPSHOT_SECONDS = 0.1;
static const double HYPER_STEP_SECONDS = 0.125;

int playback_stride(const timeline *time) {
    if (time->speed == SPEED_HYPER) {
        return time->hyper_stride;
    }
    return time->speed > SPEED_EVERY_FRAME ? time->speed - SPEED_EVERY_FRAME : 0;
}

static double step_seconds(int speed) {
    if (speed == SPEED_HYPER) {
        return HYPER_STEP_SECONDS;
    }
    return ldexp(1, speed < SPEED_EVERY_FRAME ? -speed : -SPEED_EVERY_FRAME);
}

static bool is_rewinding(const timeline *time) {
    return big_compare(time->target, time->now.generation) < 0;
}

static void start_run(timeline *time, run_kind kind, bigint target) {
    time->target = target;
    if (is_rewinding(time)) {
        timeline_drop_run(time);
        keyframes_drop_from(&time->keyframes, big_add_i64(target, 1));
    }
    time->run = kind;
    time->next_snapshot_time = time->clock() + SNAPSHOT_SECONDS;
}

static life_status make_universe(timeline *time) {
    const life_pattern *start = history_origin_of(&time->past, time->target);
    const keyframe *kept = keyframes_latest(&time->keyframes);
    if (kept != NULL && big_compare(kept->values.generation, far_generation(start)) > 0) {
        start = kept->pattern;
    }
    return life_universe_new(start, time->engine, &time->universe);
}

static life_status record_universe(timeline *time, change_kind kind) {
    life_pattern *reached = NULL;
    TRY(life_universe_snapshot(time->universe, &reached));
    return timeline_record(time, reached, kind);
}

/* Makes the universe's generation the present, if it is further on. */
static life_status catch_up(timeline *time) {
    const bigint gap = big_subtract(far_universe_generation(time->universe), time->now.generation);
    if (time->run == RUN_JUMP && big_compare(gap, big_from_i64(1)) > 0) {
        time->change = PRESENT_REPLACED; /* trails would show deaths that were long ago */
    }
    return big_sign(gap) > 0 ? record_universe(time, CHANGE_ADVANCED) : LIFE_OK;
}

/* What a rewind passes is not shown, but shortens the next one. */
static life_status keep_keyframe(timeline *time) {
    life_pattern *reached = NULL;
    TRY(life_universe_snapshot(time->universe, &reached));
    measures values;
    const life_status status = far_measure(reached, &values);
    if (status == LIFE_OK) {
        keyframes_add(&time->keyframes, reached, &values);
    }
    life_pattern_free(reached);
    return status;
}

static life_status take_snapshot(timeline *time) {
    const double start = time->clock();
    TRY(is_rewinding(time) ? keep_keyframe(time) : catch_up(time));
    const double end = time->clock();
    /* Snapshots of a huge board are slow, and must not crowd out the run: least of all a jump,
     * where only the end is wanted. */
    const double work_per_snapshot = time->run == RUN_JUMP ? 24 : 4;
    time->next_snapshot_time = end + fmax(SNAPSHOT_SECONDS, work_per_snapshot * (end - start));
    return LIFE_OK;
}

static life_status run_slice(timeline *time, bool *changed) {
    if (time->universe == NULL) {
        TRY(make_universe(time));
    }
    TRY(far_run(time->universe, time->target, SLICE_SECONDS));
    if (big_compare(far_universe_generation(time->universe), time->target) < 0) {
        const bool is_due = time->clock() >= time->next_snapshot_time;
        *changed |= is_due;
        return is_due ? take_snapshot(time) : LIFE_OK;
    }
    TRY(is_rewinding(time) ? record_universe(time, CHANGE_REWOUND) : catch_up(time));
    time->hyper_stride += time->run == RUN_STEP && time->speed == SPEED_HYPER;
    time->playing &= time->trend.kind != TREND_DIED;
    time->run = RUN_NONE;
    *changed = true;
    return LIFE_OK;
}

static void end_run(timeline *time) {
    if (time->run != RUN_NONE && time->universe != NULL &&
        (is_rewinding(time) || catch_up(time) != LIFE_OK)) {
        timeline_drop_run(time);
    }
    time->run = RUN_NONE;
}

void playback_stop(timeline *time) {
    end_run(time);
    time->playing = false;
}

void playback_play(timeline *time) {
    end_run(time);
    time->playing = true;
    time->next_step_time = 0;
    time->hyper_stride = 0;
}

void playback_jump(timeline *time, bigint target) {
    if (time->run != RUN_JUMP) { /* a new target does not make a long wait a short one */
        time->jump_start_time = time->clock();
    }
    playback_stop(time);
    if (big_compare(target, time->now.generation) != 0) {
        start_run(time, RUN_JUMP, target);
    }
}

void playback_set_speed(timeline *time, int speed) {
    if (speed != time->speed && time->run != RUN_JUMP) {
        end_run(time);
        time->hyper_stride = playback_stride(time);
        time->next_step_time = 0;
    }
    time->speed = speed;
}

life_status playback_read_speed(life_context *context, const char *text, int *speed) {
    char *rest = NULL;
    const double rate = strtod(text, &rest);
    if (strcmp(text, "hyper") == 0) {
        *speed = SPEED_HYPER;
    } else if (rate > 0 && isfinite(rate) && *rest == '\0') {
        *speed = (int)lround(fmax(0, fmin(log2(rate), SPEED_FASTEST_STEADY)));
    } else {
        return fail(context, LIFE_ERROR_ARGUMENT,
                    "'%.40s' is not a speed: give generations a second, or hyper", text);
    }
    return LIFE_OK;
}

double playback_idle_seconds(const timeline *time) {
    if (time->run != RUN_NONE || time->trend.trial != NULL) {
        return 0;
    }
    return time->playing ? fmax(0, time->next_step_time - time->clock()) : INFINITY;
}

static void start_step_if_due(timeline *time) {
    const double now = time->clock();
    if (time->run != RUN_NONE || !time->playing || now < time->next_step_time) {
        return;
    }
    /* A step that is a little late keeps to the schedule; a long delay starts a new one. */
    const double interval = step_seconds(time->speed);
    const bool on_time = now - time->next_step_time < interval;
    time->next_step_time = (on_time ? time->next_step_time : now) + interval;
    start_run(time, RUN_STEP,
              big_add(time->now.generation, big_power_of_two(playback_stride(time))));
}

life_status playback_work(timeline *time, bool *changed) {
    start_step_if_due(time);
    const life_status status = time->run != RUN_NONE ? run_slice(time, changed) : LIFE_OK;
    if (status != LIFE_OK) {
        return status == LIFE_ERROR_MEMORY && timeline_make_room(time) ? LIFE_OK : status;
    }
    if (time->trend.trial != NULL) {
        trend_work(&time->trend, time->clock);
        *changed |= time->trend.trial == NULL;
    }
    return LIFE_OK;
}

phrase playback_describe(const timeline *time) {
    if (time->run != RUN_JUMP) {
        return trend_describe(&time->trend);
    }
    const phrase target = say_number(time->target, 12);
    if (!is_rewinding(time) || time->universe == NULL) {
        return say("Going to generation %s", target.text);
    }
    return say("Rewinding to %s: at %s", target.text,
               say_number(far_universe_generation(time->universe), 12).text);
}
