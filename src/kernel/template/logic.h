/* Life as arithmetic on whole vectors of cells, one bit each.
 *
 * Three cells in a line add up to a two-bit sum, and each such sum serves the three neighbourhoods
 * that contain that line. Adding three sums gives the neighbourhood's live total, centre included.
 * A cell is alive next if the total is 3, or if it is 4 and the cell is alive. With three-input
 * logic this is nine instructions for each vector.
 *
 * With two-input logic it is sixteen. Three bits add up to 1 or 2 exactly when they are uneven,
 * that is, when the middle one differs from one of the others; and each such difference serves two
 * sums, as the window slides along. The last steps of both networks were found by search. */

INLINE vec load_words(const void *words) {
    vec v;
    memcpy(&v, words, sizeof v);
    return v;
}

INLINE void store_words(void *words, vec v) {
    memcpy(words, &v, sizeof v);
}

/* The sum is ones + 2 * twos. */
typedef struct {
    vec ones, twos, uneven;
} line_sum;

#ifdef TERNARY

INLINE line_sum add_three(vec a, vec b, vec c) {
    return (line_sum){TERNARY(0x96, a, b, c), TERNARY(0xE8, a, b, c), TERNARY(0x7E, a, b, c)};
}

INLINE line_sum add_along_row(vec row) {
    return add_three(row << 1, row >> 1, row);
}

INLINE vec life_rule(line_sum before, line_sum at, line_sum after, vec centre) {
    const line_sum low = add_three(before.ones, at.ones, after.ones);
    const line_sum high = add_three(before.twos, at.twos, after.twos);
    const vec exactly_one = TERNARY(0x16, low.twos, low.ones, high.twos);
    const vec three_or_four = TERNARY(0x29, high.ones, high.twos, exactly_one);
    return TERNARY(0xA8, low.ones, centre, three_or_four);
}

#else

INLINE line_sum from_differences(vec first_two, vec last_two, vec last) {
    const vec ones = first_two ^ last;
    const vec uneven = first_two | last_two;
    return (line_sum){ones, ones ^ uneven, uneven};
}

INLINE line_sum add_three(vec a, vec b, vec c) {
    return from_differences(a ^ b, b ^ c, c);
}

/* The last column's sum is right only if that cell is dead. */
INLINE line_sum add_along_row(vec row) {
    const vec west = row + row;
    const vec differences = row ^ west;
    return from_differences(differences >> 1, differences, west);
}

INLINE vec life_rule(line_sum before, line_sum at, line_sum after, vec centre) {
    const line_sum low = add_three(before.ones, at.ones, after.ones);
    const vec partial = low.uneven ^ at.twos ^ after.twos;
    const vec in_range = (low.uneven | after.uneven) ^ (partial & at.twos);
    return in_range & ~(partial ^ before.twos) & (low.ones | centre);
}

#endif
