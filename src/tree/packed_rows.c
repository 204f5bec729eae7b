#include "tree/packed_rows.h"

#include <string.h>

#include "base/memory.h"

/* A frame of video fits, and the second-level cache holds it. */
enum { MOST_BYTES = 512 << 10, SHARE_OF_FREE_MEMORY = 16 };

life_status packed_rows_open(life_context *context, life_rect area, packed_rows *out) {
    const size_t pitch = (size_t)((area.width + 63) / 64), row_bytes = pitch * sizeof(uint64_t);
    *out = (packed_rows){.part = {area.x, area.y, area.width, 0}, .pitch = pitch};
    if (area.width == 0 || area.height == 0) {
        return LIFE_OK;
    }
    size_t rows = MOST_BYTES / row_bytes > LEAF_SIDE ? MOST_BYTES / row_bytes : LEAF_SIDE;
    const size_t affordable = memory_available(context) / SHARE_OF_FREE_MEMORY / row_bytes + 1;
    rows = rows < affordable ? rows : affordable;
    out->most_rows = (int64_t)rows < area.height ? (int64_t)rows : area.height;
    out->words = memory_resize(context, NULL, (size_t)out->most_rows, row_bytes);
    out->rows_left = area.height;
    return out->words != NULL ? LIFE_OK : LIFE_ERROR_MEMORY;
}

bool packed_rows_next(packed_rows *rows) {
    life_rect *part = &rows->part;
    part->y += part->height;
    part->height = rows->rows_left;
    if (part->height > rows->most_rows) {
        const int64_t excess = (int64_t)((uint64_t)(part->y + rows->most_rows) % LEAF_SIDE);
        part->height = rows->most_rows - (excess < rows->most_rows ? excess : 0);
    }
    rows->rows_left -= part->height;
    return part->height > 0;
}

void packed_rows_close(life_context *context, packed_rows *rows) {
    memory_free(context, rows->words);
}

packed_area clear_packed_area(life_rect area, uint64_t *rows, size_t pitch) {
    for (int64_t row = 0; row < area.height; row++) {
        memset(rows + (size_t)row * pitch, 0, (size_t)(area.width + 63) / 64 * sizeof *rows);
    }
    return (packed_area){area, rows, pitch};
}

void pack_rows(const packed_area *to, life_rect from, const uint64_t *rows) {
    const int64_t left = from.x - to->area.x, top = from.y - to->area.y;
    if (left <= -64 || left >= to->area.width) {
        return;
    }
    const int64_t start = left > 0 ? left : 0, room = to->area.width - start;
    const uint64_t mask = room < 64 ? ((uint64_t)1 << room) - 1 : UINT64_MAX;
    for (int64_t row = top < 0 ? -top : 0; row < from.height && top + row < to->area.height;
         row++) {
        const uint64_t bits = rows[row] >> (start - left) & mask;
        uint64_t *word = to->rows + (size_t)(top + row) * to->pitch + start / 64;
        word[0] |= bits << start % 64;
        if (bits >> 1 >> (63 - start % 64) != 0) {
            word[1] |= bits >> (64 - start % 64);
        }
    }
}

life_rect bounds_of_rows(const uint64_t *rows, int count) {
    uint64_t columns = 0;
    for (int row = 0; row < count; row++) {
        columns |= rows[row];
    }
    if (columns == 0) {
        return (life_rect){0};
    }
    int top = 0;
    while (rows[top] == 0) {
        top++;
    }
    while (rows[count - 1] == 0) {
        count--;
    }
    const int left = __builtin_ctzll(columns);
    return (life_rect){left, top, 64 - __builtin_clzll(columns) - left, count - top};
}
