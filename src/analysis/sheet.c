#include "analysis/sheet.h"

#include <string.h>

static uint64_t columns_of(extent area) {
    return (UINT64_C(2) << (area.right - area.left)) - 1;
}

stamp sheet_read_stamp(const sheet *cells, extent area, point *corner) {
    uint64_t columns = 0;
    int64_t top = INT64_MAX, bottom = 0;
    for (int64_t y = area.bottom; y >= area.top; y--) {
        const uint64_t row = sheet_row(cells, area.left, y) & columns_of(area);
        bottom = columns == 0 ? y : bottom;
        top = row != 0 ? y : top;
        columns |= row;
    }
    if (columns == 0) {
        return 0;
    }
    const int blank = __builtin_ctzll(columns);
    if (columns >> blank >> STAMP_SIDE != 0 || bottom - top >= STAMP_SIDE) {
        return 0;
    }
    stamp picture = 0;
    for (int64_t y = bottom; y >= top; y--) {
        picture = picture << STAMP_SIDE | (sheet_row(cells, area.left, y) & columns) >> blank;
    }
    *corner = (point){area.left + blank, top};
    return picture;
}

void sheet_flip_stamp(sheet *cells, stamp picture, point corner) {
    for (int64_t y = corner.y; picture != 0; y++, picture >>= STAMP_SIDE) {
        sheet_flip_row(cells, corner.x, y, (uint8_t)picture);
    }
}

life_status stamp_list(life_context *context, stamp picture, point corner, shape *out) {
    for (; picture != 0; picture &= picture - 1) {
        const int bit = __builtin_ctzll(picture);
        TRY(shape_add(context, out,
                      point_plus(corner, (point){bit % STAMP_SIDE, bit / STAMP_SIDE})));
    }
    return LIFE_OK;
}

bool sheet_is_clear(const sheet *cells, extent area) {
    const uint64_t *strip = cells->strips[(uint64_t)area.left / 64];
    const unsigned shift = (uint64_t)area.left % 64;
    uint64_t left = 0, right = 0;
    for (int64_t y = area.top; y <= area.bottom; y++) {
        left |= strip[y];
        right |= strip[y + SHEET_PITCH];
    }
    return ((left >> shift | right << 1 << (63 - shift)) & columns_of(area)) == 0;
}

void sheet_clear(sheet *cells, extent area) {
    for (int64_t strip = area.left / 64; strip <= area.right / 64; strip++) {
        memset(&cells->strips[strip][area.top], 0,
               (size_t)(area.bottom - area.top + 1) * sizeof(uint64_t));
    }
}

life_status sheet_list(life_context *context, const sheet *cells, extent area, shape *out) {
    for (int64_t y = area.top; y <= area.bottom; y++) {
        for (int64_t x = area.left; x <= area.right; x += 64) {
            for (uint64_t row = sheet_row(cells, x, y); row != 0; row &= row - 1) {
                TRY(shape_add(context, out, (point){x + __builtin_ctzll(row), y}));
            }
        }
    }
    return LIFE_OK;
}
