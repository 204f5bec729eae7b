#include "cli/signals.h"

#include <signal.h>

static life_context *_Atomic target;

static void cancel_target(int number) {
    (void)number;
    life_context *context = atomic_load(&target);
    if (context != NULL) {
        life_cancel(context);
    }
}

void cancel_on_signals(life_context *context) {
    atomic_store(&target, context);
    const struct sigaction cancel = {.sa_handler = cancel_target};
    (void)sigaction(SIGINT, &cancel, NULL);
    (void)sigaction(SIGTERM, &cancel, NULL);
    struct sigaction hang_up;
    if (sigaction(SIGHUP, NULL, &hang_up) == 0 && hang_up.sa_handler != SIG_IGN) { /* nohup */
        (void)sigaction(SIGHUP, &cancel, NULL);
    }
    (void)signal(SIGPIPE, SIG_DFL);
    /* A file that outgrows `ulimit -f` is then an ordinary failed write, and is tidied away. */
    (void)signal(SIGXFSZ, SIG_IGN);
}
