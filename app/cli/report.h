/* Errors, warnings and notes, which all go to standard error. */
#ifndef LIFELINE_CLI_REPORT_H
#define LIFELINE_CLI_REPORT_H

#include <stdio.h>

#include "cli/command.h"

/* Prints "life: FILE:LINE:COLUMN: cause", then the excerpt with a caret, as far as they are known.
 */
void print_error_to(FILE *stream, const life_error *error);

/* Print "life: TEXT" and "life: warning: TEXT". Control characters never get through. */
void print_note(const char *format, ...) PRINTF_LIKE(1, 2);
void print_warning(const char *format, ...) PRINTF_LIKE(1, 2);

/* Gives `status` back, marked so that the frame adds no message to what was already said. */
life_status fail_silently(life_context *context, life_status status);

/* Prints the context's last error, and what to try next. */
void print_failure(const invocation *call);

/* Flushes the output, reports a failure of that or of the command, and gives the exit status. */
int conclude(const invocation *call, life_status status);

#endif
