/* The function is one loop over some vectors. Each value has a local of its own, and the browser's
 * compiler finds them registers. Instructions are named as in the WebAssembly specification. */
#include "kernel/jit/wasm.h"

enum {
    LOOP = 0x03,
    END = 0x0B,
    BR_IF = 0x0D,
    LOCAL_GET = 0x20,
    LOCAL_SET = 0x21,
    LOCAL_TEE = 0x22,
    I32_LOAD = 0x28,
    NO_RESULT = 0x40,
    I32_CONST = 0x41,
    I32_NE = 0x47,
    I32_ADD = 0x6A,
    V128 = 0x7B,
    I32 = 0x7F,
    VECTOR_PREFIX = 0xFD
};

/* These follow VECTOR_PREFIX. */
enum { V128_LOAD = 0x00, V128_STORE = 0x0B };
static const uint8_t LOGIC[] = {
    [LOGIC_AND] = 0x4E, [LOGIC_NOT_AND] = 0x4F, [LOGIC_OR] = 0x50, [LOGIC_XOR] = 0x51};

/* The locals: the parameters, a pointer for each slot and each plane, and the values. */
enum {
    SLOTS,
    PLANES,
    SPARE,
    OFFSET,
    LAST_OFFSET,
    FIRST_SLOT,
    FIRST_PLANE = FIRST_SLOT + FIRST_RESULT,
    FIRST_VALUE = FIRST_PLANE + CIRCUIT_MAX_PLANES
};

enum { POINTER_BYTES = 4, VECTOR_BYTES = 8 * SIMD128_LANES, NUMBER_BYTES = 3 };

typedef struct {
    uint8_t *code;
    size_t size;
} assembler;

static void put_bytes(assembler *self, const void *bytes, size_t count) {
    for (size_t i = 0; i < count; i++, self->size++) {
        if (self->code != NULL) {
            self->code[self->size] = ((const uint8_t *)bytes)[i];
        }
    }
}

#define PUT(self, ...)                                                                             \
    put_bytes(self, (const uint8_t[]){__VA_ARGS__}, sizeof((const uint8_t[]){__VA_ARGS__}))

/* In LEB128, padded to a fixed length. */
static void put_number(assembler *self, size_t number) {
    PUT(self, (uint8_t)(number | 0x80), (uint8_t)(number >> 7 | 0x80), (uint8_t)(number >> 14));
}

static void put_local(assembler *self, uint8_t instruction, int local) {
    PUT(self, instruction);
    put_number(self, (size_t)local);
}

static void fetch_pointer(assembler *self, int table, int index, int local) {
    put_local(self, LOCAL_GET, table);
    PUT(self, I32_LOAD, 2);
    put_number(self, (size_t)index * POINTER_BYTES);
    put_local(self, LOCAL_SET, local);
}

static void put_address(assembler *self, int pointer) {
    put_local(self, LOCAL_GET, pointer);
    put_local(self, LOCAL_GET, OFFSET);
    PUT(self, I32_ADD);
}

static void fetch_pointers(assembler *self, const program *source) {
    bool fetched[FIRST_RESULT] = {false};
    for (const operation *each = source->operations; each < source->operations + source->count;
         each++) {
        for (int i = 0; i < 2; i++) {
            const int slot = each->inputs[i];
            if (slot < FIRST_RESULT && !fetched[slot]) {
                fetch_pointer(self, SLOTS, slot, FIRST_SLOT + slot);
                fetched[slot] = true;
            }
        }
        if (each->kind == OPERATION_OUTPUT) {
            fetch_pointer(self, PLANES, each->detail, FIRST_PLANE + each->detail);
        }
    }
}

/* A slot is loaded when it is first needed. */
static void put_value(assembler *self, int value, bool loaded[FIRST_RESULT]) {
    if (value >= FIRST_RESULT || loaded[value]) {
        put_local(self, LOCAL_GET, FIRST_VALUE + value);
        return;
    }
    put_address(self, FIRST_SLOT + value);
    PUT(self, VECTOR_PREFIX, V128_LOAD, 0, 0);
    put_local(self, LOCAL_TEE, FIRST_VALUE + value);
    loaded[value] = true;
}

static void put_operations(assembler *self, const program *source) {
    bool loaded[FIRST_RESULT] = {false};
    for (int i = 0; i < source->count; i++) {
        const operation next = source->operations[i];
        if (next.kind == OPERATION_OUTPUT) {
            put_address(self, FIRST_PLANE + next.detail);
            put_value(self, next.inputs[0], loaded);
            PUT(self, VECTOR_PREFIX, V128_STORE, 0, 0);
            continue;
        }
        /* v128.andnot inverts its second input, and the others do not mind the order. */
        put_value(self, next.inputs[1], loaded);
        put_value(self, next.inputs[0], loaded);
        PUT(self, VECTOR_PREFIX, LOGIC[next.kind]);
        put_local(self, LOCAL_SET, FIRST_VALUE + FIRST_RESULT + i);
    }
}

static void put_function(assembler *self, const program *source) {
    PUT(self, 2, FIRST_VALUE - FIRST_SLOT, I32);
    put_number(self, FIRST_RESULT + (size_t)source->count);
    PUT(self, V128);
    fetch_pointers(self, source);
    PUT(self, LOOP, NO_RESULT);
    put_operations(self, source);
    PUT(self, LOCAL_GET, OFFSET, I32_CONST, VECTOR_BYTES, I32_ADD, LOCAL_TEE, OFFSET);
    PUT(self, LOCAL_GET, LAST_OFFSET, I32_NE, BR_IF, 0, END, END);
}

size_t wasm_assemble(const program *source, uint8_t *code) {
    enum { TYPES = 1, IMPORTS = 2, FUNCTIONS = 3, EXPORTS = 7, BODIES = 10 };
    assembler body = {0}, self = {0};
    self.code = code;
    put_function(&body, source);
    PUT(&self, 0, 'a', 's', 'm', 1, 0, 0, 0);
    /* Each section is its kind, its size, its number of entries, and its one entry. */
    PUT(&self, TYPES, 9, 1, 0x60, 5, I32, I32, I32, I32, I32, 0);
    PUT(&self, IMPORTS, 8, 1, 1, 'e', 1, 'm', 2, 0, 0);
    PUT(&self, FUNCTIONS, 2, 1, 0);
    PUT(&self, EXPORTS, 5, 1, 1, 'f', 0, 0);
    PUT(&self, BODIES);
    put_number(&self, 1 + NUMBER_BYTES + body.size);
    PUT(&self, 1);
    put_number(&self, body.size);
    put_function(&self, source);
    return self.size;
}
