/* Stands in for the compiler's header, so that the AVX-512 kernel runs on any x86-64 processor. */
#ifndef LIFELINE_TESTS_KERNEL_EMULATED_IMMINTRIN_H
#define LIFELINE_TESTS_KERNEL_EMULATED_IMMINTRIN_H

#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>

/* Older releases of SIMDe lack these, which follow Intel's description of each instruction. */
typedef union {
    __m512i vector;
    uint64_t lane[8];
} emulated_lanes;

static inline __m512i emulated_alignr(__m512i high, __m512i low, int count) {
    const emulated_lanes halves[2] = {{low}, {high}};
    emulated_lanes out;
    for (int i = 0; i < 8; i++) {
        out.lane[i] = halves[(i + count) / 8].lane[(i + count) % 8];
    }
    return out.vector;
}

static inline uint64_t emulated_reduce_or(__m512i vector) {
    const emulated_lanes in = {vector};
    uint64_t any = 0;
    for (int i = 0; i < 8; i++) {
        any |= in.lane[i];
    }
    return any;
}

static inline __m512i emulated_widen(__m256i vector) {
    const union {
        __m256i vector;
        uint32_t lane[8];
    } in = {vector};
    emulated_lanes out;
    for (int i = 0; i < 8; i++) {
        out.lane[i] = in.lane[i];
    }
    return out.vector;
}

#ifndef _mm512_alignr_epi64
#define _mm512_alignr_epi64 emulated_alignr
#endif
#ifndef _mm512_reduce_or_epi64
#define _mm512_reduce_or_epi64 emulated_reduce_or
#endif
#ifndef _mm512_cvtepu32_epi64
#define _mm512_cvtepu32_epi64 emulated_widen
#endif
#ifndef _mm512_shuffle_i64x2
#define _mm512_shuffle_i64x2 _mm512_shuffle_i32x4
#endif

#endif
