#include "cli/progress.h"

#include <math.h>
#include <stdarg.h>
#include <string.h>
#include <unistd.h>

#include "cli/print.h"

enum { LINE_SIZE = 256, EXACT_DIGITS = 15 };

/* Work that ends sooner than this shows nothing. */
static const double QUIET_SECONDS = 0.4;
/* The rate forgets its past over about this long, as engines change pace a great deal. */
static const double RATE_MEMORY_SECONDS = 5;

/* There is one standard error, so there is one line. */
static bool line_is_drawn;

static struct {
    double start_time, last_time;
    bigint start, target; /* equal unless a run is being followed */
    bigint last_generation;
    double recent_generations, recent_seconds;
} meter;

brief_text brief_number(double value) {
    static const char *const UNITS[] = {"", "k", "M", "G", "T"};
    size_t unit = 0;
    double scaled = value;
    for (; scaled >= 999.5 && unit < sizeof UNITS / sizeof *UNITS; unit++) {
        scaled /= 1000;
    }
    brief_text out;
    if (unit < sizeof UNITS / sizeof *UNITS) {
        (void)snprintf(out.text, sizeof out.text, "%.3g%s", scaled, UNITS[unit]);
    } else {
        (void)snprintf(out.text, sizeof out.text, "%.1e", value);
    }
    return out;
}

brief_text brief_duration(double seconds) {
    enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR, AGES = 1000 * DAY };
    brief_text out = {"years"};
    const int whole = seconds < AGES ? (int)ceil(seconds) : AGES;
    if (whole < MINUTE) {
        (void)snprintf(out.text, sizeof out.text, "%ds", whole);
    } else if (whole < HOUR) {
        (void)snprintf(out.text, sizeof out.text, "%dm %02ds", whole / MINUTE, whole % MINUTE);
    } else if (whole < 2 * DAY) {
        (void)snprintf(out.text, sizeof out.text, "%dh %02dm", whole / HOUR, whole / MINUTE % 60);
    } else if (whole < AGES) {
        (void)snprintf(out.text, sizeof out.text, "%d days", whole / DAY);
    }
    return out;
}

/* A job in the background must not scribble over the shell's prompt. */
static bool may_draw(void) {
    const pid_t foreground = tcgetpgrp(STDERR_FILENO);
    return is_terminal(stderr) && (foreground < 0 || foreground == getpgrp());
}

void progress_show(const char *format, ...) {
    if (!may_draw()) {
        return;
    }
    char text[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    /* A line that wrapped could not be erased. */
    const size_t columns = (size_t)size_of_terminal(stderr).columns;
    copy_printable(text, columns < sizeof text ? columns : sizeof text, text);
    (void)fprintf(stderr, "\r%s\033[K", text);
    line_is_drawn = true;
}

void progress_clear(void) {
    if (line_is_drawn) {
        (void)fputs("\r\033[K", stderr);
        line_is_drawn = false;
    }
}

/* Generations a second, of late. */
static double measure_rate(bigint generation, double now) {
    const double kept = exp((meter.last_time - now) / RATE_MEMORY_SECONDS);
    const double gained = big_to_double(big_subtract(generation, meter.last_generation));
    meter.recent_generations = meter.recent_generations * kept + fmax(gained, 0);
    meter.recent_seconds = meter.recent_seconds * kept + (now - meter.last_time);
    meter.last_generation = generation;
    meter.last_time = now;
    return meter.recent_generations / meter.recent_seconds;
}

static void append_generation(char line[LINE_SIZE], const char *digits) {
    const size_t length = strlen(digits);
    if (length <= EXACT_DIGITS) {
        append_text(line, LINE_SIZE, "generation %s  ", grouped_decimal(digits).text);
    } else {
        append_text(line, LINE_SIZE, "generation %c.%.3se%zu  ", digits[0], digits + 1, length - 1);
    }
}

static void draw_report(const life_progress *report, void *user) {
    (void)user;
    const double now = clock_seconds();
    if (now - meter.start_time < QUIET_SECONDS) {
        return;
    }
    char line[LINE_SIZE] = "";
    double fraction = report->fraction;
    double seconds_left = (now - meter.start_time) * (1 - fraction) / fraction;
    if (*report->generation != '\0') {
        const bigint generation = big_from_decimal(report->generation, strlen(report->generation));
        const double rate = measure_rate(generation, now);
        append_generation(line, report->generation);
        if (rate > 0 && isfinite(rate)) {
            append_text(line, LINE_SIZE, "%s gen/s  ", brief_number(rate).text);
        }
        if (big_compare(meter.start, meter.target) != 0) {
            const double left = big_to_double(big_subtract(meter.target, generation));
            fraction = 1 - left / big_to_double(big_subtract(meter.target, meter.start));
            seconds_left = left / rate;
        }
    }
    if (isfinite(seconds_left) && isfinite(fraction)) {
        append_text(line, LINE_SIZE, "%.0f%%  %s left  ", floor(100 * fraction),
                    brief_duration(seconds_left).text);
    }
    progress_show("%s%s  %s", line, format_size((double)report->memory).text, report->engine);
}

void progress_start_run(life_context *context, bigint start, bigint target) {
    if (!is_terminal(stderr)) {
        return;
    }
    meter.start_time = meter.last_time = clock_seconds();
    meter.start = meter.last_generation = start;
    meter.target = target;
    meter.recent_generations = meter.recent_seconds = 0;
    life_on_progress(context, draw_report, NULL);
}

void progress_start(life_context *context) {
    progress_start_run(context, (bigint){0}, (bigint){0});
}

void progress_stop(life_context *context) {
    life_on_progress(context, NULL, NULL);
    progress_clear();
}
