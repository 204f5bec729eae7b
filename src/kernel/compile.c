#include "kernel/compile.h"

#include "kernel/jit/native.h"
#include "kernel/lookup/lookup.h"
#include "rule/family/table.h"

typedef struct {
    rule_attachment attachment;
    compiled_rule compiled;
    region code;
    lookup table;
} compilation;

static void destroy(life_context *context, rule_attachment *attachment) {
    compilation *self = (compilation *)attachment;
    native_free(context, &self->compiled, &self->code);
    lookup_free(context, &self->table);
    memory_free(context, self);
}

static life_status translate(life_context *context, const life_rule *rule, compilation *out) {
    if (rule->states == 2 || table_rule_definition(rule) == NULL) {
        make_circuits(rule, &out->compiled);
        return native_attach(context, &out->compiled, &out->code);
    }
    out->compiled.planes = rule->planes;
    out->compiled.lookup = &out->table;
    return lookup_make(context, rule, &out->table);
}

static life_status compile(life_context *context, life_rule *rule) {
    compilation *made = memory_allocate(context, 1, sizeof *made);
    if (made == NULL) {
        return LIFE_ERROR_MEMORY;
    }
    made->attachment.destroy = destroy;
    const life_status status = translate(context, rule, made);
    rule_attachment *none = NULL;
    if (status != LIFE_OK ||
        !atomic_compare_exchange_strong(&rule->compiled, &none, &made->attachment)) {
        destroy(context, &made->attachment);
    }
    return status;
}

life_status rule_compile(life_context *context, const life_rule *rule, const compiled_rule **out) {
    life_rule *owner = (life_rule *)rule_unbounded(rule);
    if (owner->compiled == NULL) {
        TRY(compile(context, owner));
    }
    *out = &((const compilation *)atomic_load(&owner->compiled))->compiled;
    return LIFE_OK;
}
