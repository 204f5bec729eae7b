#ifndef LIFELINE_BASE_HASH_H
#define LIFELINE_BASE_HASH_H

#include <stdint.h>

/* Spreads a word's bits, one to one. Keeps 0 as 0. */
static inline uint64_t mix_hash(uint64_t hash) {
    hash = (hash ^ hash >> 32) * 0xD6E8FEB86659FD93U;
    return hash ^ hash >> 32;
}

#endif
