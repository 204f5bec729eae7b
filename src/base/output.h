/* Output that replaces a file whole or not at all.
 *
 * Bytes go to a temporary file beside the target, which is synced and renamed over it on closing.
 * A symbolic link is followed, and an existing file keeps its permissions. Standard output ("-"),
 * devices and FIFOs cannot be replaced, so they are written directly. */
#ifndef LIFELINE_BASE_OUTPUT_H
#define LIFELINE_BASE_OUTPUT_H

#include "base/context.h"

typedef struct output output;

typedef enum { OUTPUT_PLAIN, OUTPUT_GZIP } output_encoding;

life_status output_open(life_context *context, const char *path, output_encoding encoding,
                        output **out);

/* Collects text in memory instead. A successful close sets `*text`, which is for free(). */
life_status output_open_text(life_context *context, char **text, output **out);

/* Writes are buffered, and can be cancelled. After one fails the rest do nothing and give the
 * same status, so it is enough to check some of them, or only output_close(). */
life_status output_write(output *file, const void *bytes, size_t length);
life_status output_text(output *file, const char *text);
life_status output_printf(output *file, const char *format, ...) PRINTF_LIKE(2, 3);

/* Puts the file in place if `so_far` is LIFE_OK and every write succeeded. Otherwise it leaves the
 * target as it was, and gives the first failure. Frees `file` either way; it may be NULL. */
life_status output_close(output *file, life_status so_far);

#endif
