/* Circuits as machine code.
 *
 * The kernels can interpret any circuit, but then each gate costs a jump and a trip through memory.
 * For AVX2, AVX-512 and WebAssembly the gates are instead written out as instructions, with the
 * wires in registers. Where that cannot be done, or the system forbids running new code, the
 * interpreter stays in use. No page is ever both writable and executable. */
#ifndef LIFELINE_KERNEL_JIT_NATIVE_H
#define LIFELINE_KERNEL_JIT_NATIVE_H

#include "base/memory.h"
#include "kernel/circuit/circuit.h"

/* Gives the rule's circuits code that suits the context's kernel. `pages` starts empty, and must
 * outlast the rule; call native_free() even after a failure. */
life_status native_attach(life_context *context, compiled_rule *compiled, region *pages);
void native_free(life_context *context, const compiled_rule *compiled, region *pages);

#endif
