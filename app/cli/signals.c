#include "cli/signals.h"

#include <poll.h>
#include <signal.h>
#include <unistd.h>

static life_context *_Atomic target;
static atomic_int latest_signal;
static _Atomic double deaf_until;

static void cancel_target(int number) {
    atomic_store(&latest_signal, number);
    life_context *context = atomic_load(&target);
    if (context != NULL && clock_seconds() >= atomic_load(&deaf_until)) {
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

bool cancelled_by_signal(void) {
    return atomic_load(&latest_signal) != 0;
}

bool cancelled_by_keyboard(void) {
    return atomic_load(&latest_signal) == SIGINT;
}

bool woke_in_background(void) {
    enum { MOMENT_MS = 50 };
    (void)poll(NULL, 0, MOMENT_MS);
    const pid_t foreground = tcgetpgrp(STDOUT_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

void allow_last_save(life_context *context) {
    (void)signal(SIGPIPE, SIG_IGN);
    atomic_store(&deaf_until, clock_seconds() + 1);
    life_clear_cancel(context);
}
