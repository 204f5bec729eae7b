/* SHA-256, which turns any text into bits that are the same on every machine. */
#ifndef LIFELINE_BASE_DIGEST_H
#define LIFELINE_BASE_DIGEST_H

#include <stdint.h>
#include <string.h>

#include <sha2.h>

typedef struct {
    uint8_t bytes[SHA256_DIGEST_LENGTH];
} digest;

static inline digest digest_of_text(const char *text) {
    SHA2_CTX state;
    digest out;
    SHA256Init(&state);
    SHA256Update(&state, (const uint8_t *)text, strlen(text));
    SHA256Final(out.bytes, &state);
    return out;
}

#endif
