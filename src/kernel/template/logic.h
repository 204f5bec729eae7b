/* Life as arithmetic on whole vectors of cells, one bit each.
 *
 * Three cells in a line add up to a two-bit sum, and each such sum serves the three neighbourhoods
 * that contain that line. Adding three sums gives the neighbourhood's live total, centre included.
 * A cell is alive next if the total is 3, or if it is 4 and the cell is alive. With three-input
 * logic this is nine instructions for each vector. */

INLINE vec load_words(const void *words) {
    vec v;
    memcpy(&v, words, sizeof v);
    return v;
}

INLINE void store_words(void *words, vec v) {
    memcpy(words, &v, sizeof v);
}

#ifdef NATIVE_TERNARY
#define TERNARY NATIVE_TERNARY
#else
#define TERNARY spelled_out_ternary

/* With a constant table, each of these folds to the few operators it needs. */
INLINE vec binary(int table, vec b, vec c) {
    const vec choices[8] = {(vec){0}, ~b & c, b & ~c, b ^ c, b & c, c, b, b | c};
    return table & 1 ? ~choices[(~table & 15) >> 1] : choices[table >> 1];
}

INLINE vec spelled_out_ternary(int table, vec a, vec b, vec c) {
    const int when_clear = table & 15;
    const int when_set = table >> 4;
    if (when_set == 0) {
        return ~a & binary(when_clear, b, c);
    }
    return binary(when_clear, b, c) ^ (a & binary(when_clear ^ when_set, b, c));
}
#endif

typedef struct {
    vec ones, twos;
} line_sum;

/* The total is ones + 2 * (carry + twos) + 4 * fours. */
typedef struct {
    vec ones, carry, twos, fours;
} live_total;

/* Without three-input logic, work on `a` and `b` alone is shared with a call that has the same
 * two. */
INLINE line_sum add_three(vec a, vec b, vec c) {
#ifdef NATIVE_TERNARY
    return (line_sum){TERNARY(0x96, a, b, c), TERNARY(0xE8, a, b, c)};
#else
    return (line_sum){(a ^ b) ^ c, (a & b) | ((a ^ b) & c)};
#endif
}

INLINE live_total add_lines(line_sum a, line_sum b, line_sum c) {
    const line_sum ones = add_three(a.ones, b.ones, c.ones);
    const line_sum twos = add_three(a.twos, b.twos, c.twos);
    return (live_total){ones.ones, ones.twos, twos.ones, twos.twos};
}

/* The total around the ith of a series of lines. Neighbours 0 and 1, 2 and 3 and so on put the two
 * lines that they have in common first. */
INLINE live_total add_lines_at(int i, line_sum before, line_sum at, line_sum after) {
#ifdef NATIVE_TERNARY
    (void)i;
    return add_lines(before, at, after);
#else
    return i % 2 == 0 ? add_lines(at, after, before) : add_lines(before, at, after);
#endif
}

INLINE vec life_rule(live_total total, vec centre) {
#ifdef NATIVE_TERNARY
    const vec exactly_one = TERNARY(0x16, total.carry, total.ones, total.fours);
    const vec three_or_four = TERNARY(0x29, total.twos, total.fours, exactly_one);
    return TERNARY(0xA8, total.ones, centre, three_or_four);
#else
    const vec two_to_five = (total.carry | total.twos) ^ total.fours;
    const vec two_or_five = total.carry ^ total.twos ^ total.ones;
    return two_to_five & ~two_or_five & (total.ones | centre);
#endif
}
