/* Which generations a film shows, and where its camera stands for each. */
#ifndef LIFELINE_PICTURE_SCENE_SCRIPT_H
#define LIFELINE_PICTURE_SCENE_SCRIPT_H

#include "picture/scene/cycle.h"
#include "picture/scene/scene.h"

enum { MAX_FRAMES = 10000 };

/* What the user asked for. Zero leaves a number to be chosen. */
typedef struct {
    const char *engine;
    bool has_length;
    bigint length; /* generations from the first frame to the last */
    int64_t frames;
    bigint step; /* generations from one frame to the next */
    int64_t fps;
} pacing;

typedef struct {
    int frames;
    bigint step;
    bigint length; /* as in `pacing`; the last step may be a short one */
    int fps;
    bool loops;  /* the first frame follows on from the last */
    cycle cycle; /* the camera keeps pace with this */
} script;

/* Refuses a film of too many frames. */
life_status write_script(const life_pattern *start, const look *wanted, const pacing *pace,
                         script *out);

/* Generations from the first frame to this one. */
bigint script_time(const script *film, int frame);
camera_shift script_camera(const script *film, bigint time);

#endif
