#include "kernel/jit/native.h"
#include "kernel/jit/x86.h"
#include "kernel/twin.h"
#include "support/check.h"

static bool has_machine_code(const kernel *version) {
    return strncmp(version->name, "avx", 3) == 0 || strcmp(version->name, "simd128") == 0;
}

/* The random rules have circuits of about a hundred gates, so values are spilt. */
static void machine_code_agrees_with_the_twin(void **state) {
    life_context *context = *state;
    for (int rank = 0; kernel_at(rank) != NULL; rank++) {
        context->kernel = kernel_at(rank);
        const int rules = (has_machine_code(context->kernel) ? 6 : 1) * TWIN_CIRCUIT_KINDS;
        for (int n = 0; n < rules; n++) {
            trial test = {.version = context->kernel, .seed = 1000 + (uint64_t)n};
            region pages = {0};
            choose_rule(&test, n % TWIN_CIRCUIT_KINDS);
            assert_ok(context, native_attach(context, &test.compiled, &pages));
            assert_int_equal(test.compiled.phase[0].native != NULL,
                             has_machine_code(test.version) &&
                                 test.compiled.phase[0].gate_count > 0);
            assert_true(trial_agrees(&test));
            native_free(context, &test.compiled, &pages);
        }
    }
}

static void every_table_is_broken_into_operations_that_give_it(void **state) {
    (void)state;
    static program steps;
    for (int table = 0; table < 256; table += 2) {
        const circuit gates = {
            .output_count = 1, .gate_count = 1, .gates = {{(uint8_t)table, 0, 1, 2, SLOT_NONE}}};
        program_from_circuit(&gates, false, &steps);
        assert_in_range(steps.count, 1, MOST_OPERATIONS_PER_GATE + 1);
        int values[MAX_VALUES] = {0xF0, 0xCC, 0xAA};
        for (int i = 0; i < steps.count; i++) {
            const int a = values[steps.operations[i].inputs[0]];
            const int b = values[steps.operations[i].inputs[1]];
            const int results[] = {[LOGIC_AND] = a & b,
                                   [LOGIC_OR] = a | b,
                                   [LOGIC_XOR] = a ^ b,
                                   [LOGIC_NOT_AND] = ~a & b,
                                   [OPERATION_OUTPUT] = a};
            values[FIRST_RESULT + i] = results[steps.operations[i].kind];
        }
        assert_int_equal(values[FIRST_RESULT + steps.count - 1], table);
    }
}

/* So that a processor without AVX-512 checks the encoding too. The bytes are GNU as's. */
static void avx512_is_encoded_as_an_assembler_would(void **state) {
    (void)state;
    static const program STEPS = {
        3,
        {{OPERATION_TERNARY, 0x96, {0, 1, 2}},
         {OPERATION_TERNARY, 0xE8, {FIRST_RESULT, 0, 1}},
         {OPERATION_OUTPUT, 0, {FIRST_RESULT + 1, FIRST_RESULT + 1, FIRST_RESULT + 1}}}};
    static const char EXPECTED[] =
        "\xF3\x0F\x1E\xFA"             /* endbr64 */
        "\x48\x8B\x87\x00\x00\x00\x00" /* mov rax, [rdi+0x0] */
        "\x62\xF1\x7C\x48\x10\x04\x08" /* vmovups zmm0, [rax+rcx] */
        "\x48\x8B\x87\x08\x00\x00\x00" /* mov rax, [rdi+0x8] */
        "\x62\xF1\x7C\x48\x10\x0C\x08" /* vmovups zmm1, [rax+rcx] */
        "\x48\x8B\x87\x10\x00\x00\x00" /* mov rax, [rdi+0x10] */
        "\x62\xF1\x7C\x48\x10\x14\x08" /* vmovups zmm2, [rax+rcx] */
        "\x62\xF1\x7C\x48\x10\xD8"     /* vmovups zmm3, zmm0 */
        "\x62\xF3\x75\x48\x25\xDA\x96" /* vpternlogd zmm3, zmm1, zmm2, 0x96 */
        "\x62\xF3\x7D\x48\x25\xD9\xE8" /* vpternlogd zmm3, zmm0, zmm1, 0xe8 */
        "\x48\x8B\x86\x00\x00\x00\x00" /* mov rax, [rsi+0x0] */
        "\x62\xF1\x7C\x48\x11\x1C\x08" /* vmovups [rax+rcx], zmm3 */
        "\x83\xC1\x40"                 /* add ecx, 0x40 */
        "\x44\x39\xC1"                 /* cmp ecx, r8d */
        "\x0F\x85\xA8\xFF\xFF\xFF"     /* jne 0x4 */
        "\xC3";                        /* ret */
    uint8_t code[sizeof EXPECTED - 1];
    assert_int_equal(x86_assemble(&STEPS, AVX512_LANES, NULL), sizeof code);
    (void)x86_assemble(&STEPS, AVX512_LANES, code);
    assert_memory_equal(code, EXPECTED, sizeof code);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        test_with_context(machine_code_agrees_with_the_twin),
        cmocka_unit_test(every_table_is_broken_into_operations_that_give_it),
        cmocka_unit_test(avx512_is_encoded_as_an_assembler_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
