/* The help, the manual page and the completions: all are made from the tables of commands and
 * options, and printed on standard output. */
#ifndef LIFELINE_CLI_HELP_H
#define LIFELINE_CLI_HELP_H

#include "cli/command.h"

/* What is said of the program as a whole. */
extern const command PROGRAM;

/* One line, such as "life run PATTERN --gens N [OPTION...]". */
void print_usage(const command *topic);

/* The help of one command, or of the program if that is NULL. */
void print_help(const command *topic);

#endif
