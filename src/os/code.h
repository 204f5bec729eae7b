/* Running code that the library has made. */
#ifndef LIFELINE_OS_CODE_H
#define LIFELINE_OS_CODE_H

#include <stddef.h>

typedef void any_function(void);

/* Makes the function that is `size` bytes long, and lies `offset` into some whole pages, ready to
 * call. The pages can then no longer be written, and must outlast it. Gives NULL where the system
 * forbids that.
 *
 * In WebAssembly the bytes are a module that imports the memory as e.m, and exports the function
 * as f. */
any_function *code_open(void *pages, size_t offset, size_t size);
/* Harmless on NULL. */
void code_close(any_function *function);

#endif
