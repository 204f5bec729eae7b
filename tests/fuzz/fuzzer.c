/* libFuzzer's entry. The environment's LIFE_FUZZ_TARGET names the target. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "targets.h"

static const fuzz_target *chosen_target(void) {
    const char *name = getenv("LIFE_FUZZ_TARGET");
    size_t count = 0;
    const fuzz_target *targets = fuzz_targets(&count);
    for (size_t i = 0; name != NULL && i < count; i++) {
        if (strcmp(targets[i].name, name) == 0) {
            return &targets[i];
        }
    }
    (void)fputs("set LIFE_FUZZ_TARGET to the name of a folder in tests/fuzz/seeds\n", stderr);
    _Exit(2);
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    fuzz_once(chosen_target(), bytes, length);
    return 0;
}
