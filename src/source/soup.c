#include "source/soup.h"

#include "base/digest.h"

void soup_cells(const char *id, leaf_bits *out) {
    const digest hash = digest_of_text(id);
    *out = (leaf_bits){0};
    /* Two bytes make a row, with the highest bit leftmost. */
    for (unsigned cell = 0; cell < SOUP_SIDE * SOUP_SIDE; cell++) {
        const uint32_t alive = (uint32_t)hash.bytes[cell / 8] >> (7 - cell % 8) & 1;
        out->row[cell / SOUP_SIDE] |= alive << cell % SOUP_SIDE;
    }
}
