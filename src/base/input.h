/* Bytes from a file, from standard input or from memory. gzip is recognised and unpacked. */
#ifndef LIFELINE_BASE_INPUT_H
#define LIFELINE_BASE_INPUT_H

#include "base/context.h"

typedef struct input input;

/* "-" is standard input. */
life_status input_open(life_context *context, const char *path, input **out);
/* `bytes` and `name` are borrowed until input_close(). */
life_status input_open_memory(life_context *context, const void *bytes, size_t length,
                              const char *name, input **out);
void input_close(input *file);

/* What errors call it: its path, or "<stdin>". */
const char *input_name(const input *file);

/* Reads `size` bytes, or fewer at the end. Reports progress, and can be cancelled. */
life_status input_read(input *file, void *bytes, size_t size, size_t *length);

#endif
