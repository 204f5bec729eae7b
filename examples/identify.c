/* Analysis: says what a pattern is, or what it leaves behind. Usage: identify PATTERN */
#include <inttypes.h>
#include <lifeline/analysis.h>
#include <stdio.h>

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: identify PATTERN\n", stderr);
        return 2;
    }
    life_context *context = NULL;
    life_pattern *pattern = NULL;
    life_identity *identity = NULL;
    const int failed = life_context_new(NULL, &context) ||
                       life_pattern_open(context, argv[1], NULL, &pattern) ||
                       life_identify(pattern, NULL, &identity);
    if (failed) {
        fprintf(stderr, "%s\n", life_last_error(context)->message);
    } else {
        printf("%s\n", identity->verdict);
        for (size_t i = 0; i < identity->object_count; i++) {
            const life_object *object = identity->objects[i];
            printf("%4" PRIu64 " %s\n", object->count,
                   object->name ? object->name : object->apgcode);
        }
    }
    life_identity_free(identity);
    life_pattern_free(pattern);
    life_context_free(context);
    return failed;
}
