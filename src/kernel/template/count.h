/* Counting cells. Bits can be counted only a word at a time, but added a vector at a time. So
 * vectors are first added up bit by bit, and only the carries out of that sum are counted. */

static uint64_t count_bits(const uint64_t *words, size_t count) {
    uint64_t total = 0;
    for (size_t i = 0; i < count; i++) {
        total += (uint64_t)__builtin_popcountll(words[i]);
    }
    return total;
}

INLINE uint64_t count_vector(vec bits) {
    uint64_t total = 0, words[LANES];
    store_words(words, bits);
    UNROLL for (int lane = 0; lane < LANES; lane++) {
        total += (uint64_t)__builtin_popcountll(words[lane]);
    }
    return total;
}

/* Adds two vectors to one bit of a sum, and gives the carry. */
INLINE vec add_pair(vec *sum, vec first, vec second) {
    const line_sum added = add_three(first, second, *sum);
    *sum = added.ones;
    return added.twos;
}

/* Adds one vector to one bit of a sum, and gives the carry. */
INLINE vec add_one(vec *sum, vec term) {
    const vec carry = *sum & term;
    *sum ^= term;
    return carry;
}

enum { COUNT_GROUP = 4 };

/* No place carries out of the eights twice in four groups, so those carries share a vector. */
typedef struct {
    vec ones, twos, fours, eights, sixteens;
    unsigned groups;
    uint64_t counted;
} bit_tally;

INLINE void tally_group(bit_tally *sum, const vec cells[COUNT_GROUP]) {
    const vec two = add_pair(&sum->ones, cells[0], cells[1]);
    const vec four = add_pair(&sum->twos, two, add_pair(&sum->ones, cells[2], cells[3]));
    sum->sixteens |= add_one(&sum->eights, add_one(&sum->fours, four));
    if (++sum->groups % 4 == 0) {
        sum->counted += 16 * count_vector(sum->sixteens);
        sum->sixteens = (vec){0};
    }
}

INLINE vec load_cells(const uint64_t *row, row_part part, size_t at) {
    vec cells = load_words(row + part.first + at);
    for (int p = 1; p < part.planes; p++) {
        cells |= load_words(row + part.first + at + (size_t)p * part.pitch);
    }
    return cells & load_words(part.mask + at);
}

INLINE void tally_row(bit_tally *sum, const uint64_t *row, row_part part) {
    vec cells[COUNT_GROUP];
    size_t at = 0;
    for (; at + COUNT_GROUP * LANES <= part.words; at += COUNT_GROUP * LANES) {
        UNROLL for (size_t i = 0; i < COUNT_GROUP; i++) {
            cells[i] = load_cells(row, part, at + i * LANES);
        }
        tally_group(sum, cells);
    }
    if (at < part.words) {
        UNROLL for (size_t i = 0; i < COUNT_GROUP; i++, at += LANES) {
            cells[i] = at < part.words ? load_cells(row, part, at) : (vec){0};
        }
        tally_group(sum, cells);
    }
}

INLINE uint64_t count_in_rows(const uint64_t *const *rows, size_t count, row_part part) {
    bit_tally sum = {0};
    for (size_t r = 0; r < count; r++) {
        tally_row(&sum, rows[r], part);
    }
    return sum.counted + 16 * count_vector(sum.sixteens) + 8 * count_vector(sum.eights) +
           4 * count_vector(sum.fours) + 2 * count_vector(sum.twos) + count_vector(sum.ones);
}

static uint64_t count_occupied(const uint64_t *const *rows, size_t count, const row_part *part) {
    row_part one_plane = *part;
    one_plane.planes = 1;
    return part->planes == 1 ? count_in_rows(rows, count, one_plane)
                             : count_in_rows(rows, count, *part);
}
