#include "picture/scene/subject.h"

#include <math.h>

/* A patch of 16x16 cells is crowded if it holds more than two gliders' worth. */
enum { PATCH_ZOOM = 4, PATCH_SIDE = 1 << PATCH_ZOOM, UNCROWDED_CELLS = 10 };
/* In patches: how far past the subject to look, and the largest subject that is searched whole. */
enum { REACH = 16, MOST_PATCHES = 256 };

static void stretch(bigint *start, bigint *length, bigint cells_start, bigint cells, double shift) {
    bigint first = big_add_i64(cells_start, -(int64_t)ceil(shift));
    bigint end = big_add_i64(big_add(cells_start, cells), -(int64_t)floor(shift));
    if (big_sign(*length) > 0) {
        const bigint old_end = big_add(*start, *length);
        first = big_compare(*start, first) < 0 ? *start : first;
        end = big_compare(old_end, end) > 0 ? old_end : end;
    }
    *start = first;
    *length = big_subtract(end, first);
}

void cover(box *subject, const box *cells, camera_shift shift) {
    if (big_sign(cells->width) > 0) {
        stretch(&subject->x, &subject->width, cells->x, cells->width, shift.x);
        stretch(&subject->y, &subject->height, cells->y, cells->height, shift.y);
    }
}

static life_status cover_crowded_patches(const life_pattern *pattern, const window *patches,
                                         box *subject) {
    float *shares = memory_allocate(
        pattern->context, (size_t)patches->width * (size_t)patches->height, sizeof *shares);
    if (shares == NULL) {
        return last_failure(pattern->context);
    }
    const life_status status = pattern_draw_density(pattern, patches, shares);
    for (int i = 0; status == LIFE_OK && i < patches->width * patches->height; i++) {
        if (shares[i] * PATCH_SIDE * PATCH_SIDE > UNCROWDED_CELLS) {
            const box patch = {big_add_i64(patches->x, i % patches->width * PATCH_SIDE),
                               big_add_i64(patches->y, i / patches->width * PATCH_SIDE),
                               big_from_i64(PATCH_SIDE), big_from_i64(PATCH_SIDE)};
            cover(subject, &patch, (camera_shift){0});
        }
    }
    memory_free(pattern->context, shares);
    return status;
}

/* The first cell of the patch that lies REACH patches before `cell`. */
static bigint first_patch(bigint cell, bigint origin) {
    const bigint patch = big_shift_right(big_subtract(cell, origin), PATCH_ZOOM);
    return big_add(origin, big_shift_left(big_add_i64(patch, -REACH), PATCH_ZOOM));
}

life_status cover_crowds(box *subject, const life_pattern *pattern) {
    const int64_t columns = big_clamp(big_shift_right(subject->width, PATCH_ZOOM), 0, MOST_PATCHES);
    const int64_t rows = big_clamp(big_shift_right(subject->height, PATCH_ZOOM), 0, MOST_PATCHES);
    const window patches = {first_patch(subject->x, pattern->origin_x),
                            first_patch(subject->y, pattern->origin_y), PATCH_ZOOM,
                            (int)columns + 2 * REACH, (int)rows + 2 * REACH};
    return cover_crowded_patches(pattern, &patches, subject);
}
