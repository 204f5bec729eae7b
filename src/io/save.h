/* Choosing the format that a pattern is saved in. */
#ifndef LIFELINE_IO_SAVE_H
#define LIFELINE_IO_SAVE_H

#include "base/context.h"

/* The format that life_pattern_save() would use, such as "rle". Fails as it would if `format` is
 * unknown, so that a long run can find out before it starts. `path` and `format` may be NULL. */
life_status save_format(life_context *context, const char *path, const char *format,
                        const char **out);

#endif
