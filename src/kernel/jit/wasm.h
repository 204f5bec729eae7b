/* Assembles a program for WebAssembly with SIMD128. */
#ifndef LIFELINE_KERNEL_JIT_WASM_H
#define LIFELINE_KERNEL_JIT_WASM_H

#include <stddef.h>

#include "kernel/jit/program.h"

enum { SIMD128_LANES = 2 };

/* Writes a module for module_load() to `code`, unless that is NULL, and gives its size. Its
 * function is a native_circuit. The program must not be ternary. */
size_t wasm_assemble(const program *source, uint8_t *code);

#endif
