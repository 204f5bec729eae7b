/* Making, copying and freeing patterns, and their labels. */
#include "pattern/pattern.h"

#include "base/memory.h"

life_status retry_after_collecting(life_context *context, store_work *work, void *job) {
    const life_status status = work(job);
    if (status != LIFE_ERROR_MEMORY) {
        return status;
    }
    store_collect(context->store);
    return work(job);
}

life_status pattern_from_tree(life_context *context, const rule *law, tree cells,
                              life_pattern **out) {
    life_pattern *pattern = memory_allocate(context, 1, sizeof *pattern);
    *out = pattern;
    if (pattern == NULL) {
        return LIFE_ERROR_MEMORY;
    }
    pattern->context = context;
    pattern->rule = *law;
    store_hold(context->store, &pattern->cells, cells);
    return LIFE_OK;
}

life_status life_pattern_new(life_context *context, const char *rule_text, life_pattern **out) {
    *out = NULL;
    rule law = rule_life();
    if (rule_text != NULL) {
        TRY(rule_parse(context, rule_text, NULL, &law));
    }
    return pattern_from_tree(context, &law, TREE_EMPTY, out);
}

typedef struct {
    const life_pattern *original;
    life_pattern **out;
} copy_job;

static life_status copy_pattern(void *argument) {
    const copy_job *job = argument;
    const life_pattern *original = job->original;
    life_pattern *copy = NULL;
    TRY(pattern_from_tree(original->context, &original->rule, original->cells.tree, &copy));
    copy->origin_x = original->origin_x;
    copy->origin_y = original->origin_y;
    copy->generation = original->generation;
    for (int label = 0; label < LABEL_COUNT; label++) {
        if (life_pattern_set_label(copy, (life_label)label, original->labels[label]) != LIFE_OK) {
            life_pattern_free(copy);
            return LIFE_ERROR_MEMORY;
        }
    }
    *job->out = copy;
    return LIFE_OK;
}

life_status life_pattern_copy(const life_pattern *pattern, life_pattern **out) {
    *out = NULL;
    return retry_after_collecting(pattern->context, copy_pattern, &(copy_job){pattern, out});
}

void life_pattern_free(life_pattern *pattern) {
    if (pattern == NULL) {
        return;
    }
    life_context *context = pattern->context;
    store_release(context->store, &pattern->cells);
    for (int label = 0; label < LABEL_COUNT; label++) {
        memory_free(context, pattern->labels[label]);
    }
    memory_free(context, pattern->summary);
    memory_free(context, pattern);
}

const char *life_pattern_rule(const life_pattern *pattern) {
    return pattern->rule.text;
}

static bool is_label(life_label label) {
    return (unsigned)label < LABEL_COUNT;
}

const char *life_pattern_label(const life_pattern *pattern, life_label label) {
    return is_label(label) && pattern->labels[label] != NULL ? pattern->labels[label] : "";
}

life_status life_pattern_set_label(life_pattern *pattern, life_label label, const char *text) {
    if (!is_label(label)) {
        return fail(pattern->context, LIFE_ERROR_ARGUMENT, "there is no label %d", (int)label);
    }
    char *copy = NULL;
    if (text != NULL && *text != '\0') {
        copy = memory_copy_text(pattern->context, text);
        if (copy == NULL) {
            return LIFE_ERROR_MEMORY;
        }
    }
    memory_free(pattern->context, pattern->labels[label]);
    pattern->labels[label] = copy;
    return LIFE_OK;
}
