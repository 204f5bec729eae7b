#include "os/code.h"

#include <stdint.h>
#include <string.h>

#ifdef __wasm__
#include <emscripten.h>

/* A pointer to a function is its index in the table. */
/* clang-format off */
EM_JS(uintptr_t, add_module, (const char *start, size_t size), {
    try {
        const bytes = new Uint8Array(wasmMemory.buffer, start >>> 0, size);
        const {f} = new WebAssembly.Instance(new WebAssembly.Module(bytes), {e: {m: wasmMemory}}).exports;
        const index = (Module.freeIndices || []).pop() || wasmTable.grow(1);
        wasmTable.set(index, f);
        return index;
    } catch (refusal) {
        return 0;
    }
})

EM_JS(void, remove_module, (uintptr_t index), {
    wasmTable.set(index, null);
    (Module.freeIndices = Module.freeIndices || []).push(index);
})
/* clang-format on */

any_function *code_open(void *pages, size_t offset, size_t size) {
    return (any_function *)add_module((char *)pages + offset, size);
}

void code_close(any_function *function) {
    if (function != NULL) {
        remove_module((uintptr_t)function);
    }
}

#else
#include <sys/mman.h>

any_function *code_open(void *pages, size_t offset, size_t size) {
    const char *entry = (char *)pages + offset;
    any_function *function = NULL;
    if (mprotect(pages, offset + size, PROT_READ | PROT_EXEC) == 0) {
        memcpy(&function, &entry, sizeof entry);
    }
    return function;
}

void code_close(any_function *function) {
    (void)function;
}

#endif
