/* Runs each target on its seeds, which include all that fuzzing has found. Needs no libFuzzer.
 * Usage: replay SEEDS_FOLDER */
#include <glob.h>
#include <stdio.h>

#include "targets.h"

static bool replay_file(const fuzz_target *target, const char *path) {
    static uint8_t bytes[1 << 16];
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return false;
    }
    const size_t length = fread(bytes, 1, sizeof bytes, file);
    (void)fclose(file);
    (void)fprintf(stderr, "%s\n", path);
    fuzz_once(target, bytes, length);
    return length < sizeof bytes;
}

static bool replay_target(const fuzz_target *target, const char *folder) {
    char wildcard[4096];
    (void)snprintf(wildcard, sizeof wildcard, "%s/%s/*", folder, target->name);
    glob_t found = {0};
    bool passed = glob(wildcard, 0, NULL, &found) == 0;
    for (size_t i = 0; passed && i < found.gl_pathc; i++) {
        passed = replay_file(target, found.gl_pathv[i]);
    }
    globfree(&found);
    return passed;
}

int main(int argument_count, char **arguments) {
    size_t count = 0;
    const fuzz_target *targets = fuzz_targets(&count);
    for (size_t i = 0; i < count; i++) {
        if (argument_count != 2 || !replay_target(&targets[i], arguments[1])) {
            (void)fprintf(stderr, "cannot read the seeds of %s\n", targets[i].name);
            return 1;
        }
    }
    return 0;
}
