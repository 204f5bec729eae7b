#include "kernel/jit/native.h"

#include "kernel/jit/wasm.h"
#include "kernel/jit/x86.h"
#include "kernel/kernel.h"
#include "os/code.h"

/* Some sanitizers read the bytes just before a function. */
enum { LEAD_BYTES = 64, PHASES = 2 };

static bool can_assemble(const kernel *version) {
#if defined(__x86_64__) && defined(__LP64__)
    return version->lanes == AVX2_LANES || version->lanes == AVX512_LANES;
#elif defined(__wasm32__)
    return version->lanes == SIMD128_LANES;
#else
    (void)version;
    return false;
#endif
}

static size_t assemble(const program *source, int lanes, uint8_t *code) {
    return lanes == SIMD128_LANES ? wasm_assemble(source, code) : x86_assemble(source, lanes, code);
}

static life_status assemble_phases(life_context *context, compiled_rule *compiled,
                                   program programs[PHASES], region *pages) {
    const int lanes = context->kernel->lanes;
    const int distinct = compiled->alternates ? PHASES : 1;
    size_t starts[PHASES + 1] = {LEAD_BYTES};
    for (int i = 0; i < distinct; i++) {
        program_from_circuit(&compiled->phase[i], lanes == AVX512_LANES, &programs[i]);
        starts[i + 1] = starts[i] + assemble(&programs[i], lanes, NULL);
    }
    TRY(region_resize(context, pages, starts[distinct]));
    uint8_t *const code = pages->start;
    for (int i = 0; i < distinct; i++) {
        (void)assemble(&programs[i], lanes, code + starts[i]);
    }
    any_function *functions[PHASES] = {NULL};
    for (int i = 0; i < distinct; i++) {
        functions[i] = code_open(code, starts[i], starts[i + 1] - starts[i]);
    }
    if (functions[0] == NULL || functions[distinct - 1] == NULL) {
        code_close(functions[0]);
        code_close(functions[1]);
        return LIFE_OK;
    }
    for (int i = 0; i < PHASES; i++) {
        compiled->phase[i].native = (native_circuit *)functions[i % distinct];
        compiled->phase[i].native_lanes = lanes;
    }
    return LIFE_OK;
}

life_status native_attach(life_context *context, compiled_rule *compiled, region *pages) {
    if (!can_assemble(context->kernel) || compiled->phase[0].gate_count == 0 ||
        compiled->phase[1].gate_count == 0) {
        return LIFE_OK;
    }
    program *programs = memory_allocate(context, PHASES, sizeof *programs);
    if (programs == NULL) {
        return LIFE_ERROR_MEMORY;
    }
    const life_status status = assemble_phases(context, compiled, programs, pages);
    memory_free(context, programs);
    return status;
}

void native_free(life_context *context, const compiled_rule *compiled, region *pages) {
    for (int i = 0; i < (compiled->alternates ? PHASES : 1); i++) {
        code_close((any_function *)compiled->phase[i].native);
    }
    region_free(context, pages);
}
