#ifndef LIFELINE_CLI_SIGNALS_H
#define LIFELINE_CLI_SIGNALS_H

#include "program_api.h"

/* Makes Ctrl-C, SIGTERM and a hang-up cancel `context`, and break off any blocked read or write. A
 * closed pipe ends the program quietly. Call it with NULL before the context is freed. */
void cancel_on_signals(life_context *context);

/* Whether the latest of those signals was Ctrl-C. */
bool cancelled_by_keyboard(void);

/* Clears the cancellation, so that work can be saved. A closed pipe no longer ends the program, and
 * for one second nor does another signal, as `timeout` and others send theirs twice. */
void allow_last_save(life_context *context);

#endif
