/* Life as arithmetic on whole vectors of cells, one bit each.
 *
 * Three cells in a line add up to a two-bit sum, and each such sum serves the three neighbourhoods
 * that contain that line. Adding three sums gives the neighbourhood's live total, centre included.
 * A cell is alive next if the total is 3, or if it is 4 and the cell is alive. With three-input
 * logic this is nine instructions for each vector. Three of them look at just two of the sums, and
 * so serve a pair of successive vectors, which leaves seven and a half.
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

/* The live total, but for a multiple of 8. */
typedef struct {
    vec odd, odd_half, half_is_1_or_2;
} live_total;

#ifdef TERNARY

INLINE line_sum add_three(vec a, vec b, vec c) {
    return (line_sum){TERNARY(0x96, a, b, c), TERNARY(0xE8, a, b, c), TERNARY(0x7E, a, b, c)};
}

INLINE line_sum add_along_row(vec row) {
    return add_three(row << 1, row >> 1, row);
}

/* `a` and `b` are the sums that a pair has in common; the compiler works on them only once. */
INLINE vec conway_rule(line_sum before, line_sum at, line_sum after, vec centre, bool second) {
    const line_sum a = second ? before : at, b = second ? at : after;
    const line_sum outer = second ? after : before;
    const vec shared = TERNARY(0xB2, a.twos, b.ones, b.twos);
    const vec shared_low = TERNARY(0xE8, a.ones, b.ones, shared);
    const vec shared_high = TERNARY(0x96, a.twos, b.twos, shared);
    const vec odd = TERNARY(0x96, outer.ones, a.ones, b.ones);
    const vec carry = TERNARY(0xE8, shared, shared_low, outer.ones);
    const vec in_range = TERNARY(0x16, outer.twos, shared_high, carry);
    return TERNARY(0xC8, odd, in_range, centre);
}

INLINE live_total add_lines(line_sum before, line_sum at, line_sum after) {
    const line_sum low = add_three(before.ones, at.ones, after.ones);
    const line_sum high = add_three(before.twos, at.twos, after.twos);
    return (live_total){low.ones, low.twos ^ high.ones,
                        TERNARY(0x56, low.twos, high.ones, high.twos)};
}

INLINE vec add_if(vec sum, vec condition, vec term) {
    return TERNARY(0x6C, term, sum, condition);
}

INLINE vec add_unless(vec sum, vec condition, vec term) {
    return TERNARY(0x9C, term, sum, condition);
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

INLINE vec conway_rule(line_sum before, line_sum at, line_sum after, vec centre, bool second) {
    (void)second;
    const line_sum low = add_three(before.ones, at.ones, after.ones);
    const vec partial = low.uneven ^ at.twos ^ after.twos;
    const vec in_range = (low.uneven | after.uneven) ^ (partial & at.twos);
    return in_range & ~(partial ^ before.twos) & (low.ones | centre);
}

INLINE live_total add_lines(line_sum before, line_sum at, line_sum after) {
    const vec first_two = before.ones ^ at.ones, last_two = at.ones ^ after.ones;
    const vec partial = after.uneven ^ (last_two & ~first_two);
    const vec odd_half = (before.twos ^ at.twos) ^ partial;
    return (live_total){first_two ^ after.ones, odd_half,
                        (before.twos & odd_half) ^ (partial | (at.twos ^ after.twos))};
}

INLINE vec add_if(vec sum, vec condition, vec term) {
    return sum ^ (condition & term);
}

INLINE vec add_unless(vec sum, vec condition, vec term) {
    return sum ^ (~condition & term);
}

#endif

/* The formula of circuit.h, ready to run. Each coefficient is one of four functions of the centre.
 * Those are written to memory, and each coefficient points at its own: so the load units pick the
 * rule, and one loop serves all rules without a branch. */
typedef struct {
    vec *choices;
    const vec *coefficient[COEFFICIENTS];
} formula;

INLINE formula open_formula(const circuit *gates, vec choices[4]) {
    formula opened = {.choices = choices};
    choices[0] = (vec){0};
    choices[3] = ~choices[0];
    UNROLL for (int i = 0; i < COEFFICIENTS; i++) {
        opened.coefficient[i] = choices + gates->coefficients[i];
    }
    return opened;
}

/* Whether the centres live, by the formula or, if that is NULL, in Life. `place` counts the vectors
 * that the sums have slid along; it pairs them up, and does not change the result. */
INLINE vec apply_rule(const formula *by, line_sum before, line_sum at, line_sum after, vec centre,
                      int place) {
    if (by == NULL) {
        return conway_rule(before, at, after, centre, place % 2 == 1);
    }
    by->choices[1] = ~centre;
    by->choices[2] = centre;
    const live_total total = add_lines(before, at, after);
    vec terms[4];
    UNROLL for (ptrdiff_t i = 0; i < 4; i++) {
        terms[i] = add_if(*by->coefficient[2 * i], total.odd, *by->coefficient[2 * i + 1]);
    }
    /* This term counts only if T is 0 or 4, and then any line tells which. */
    terms[3] = add_if(terms[3], at.twos, *by->coefficient[8]);
    return add_unless(add_if(terms[0], total.odd_half, terms[1]), total.half_is_1_or_2,
                      add_unless(terms[2], total.odd_half, terms[3]));
}
