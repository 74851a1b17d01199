/* The texts of --help, made from the table of commands. */
#ifndef TOOLS_LOLRUN_HELP_H
#define TOOLS_LOLRUN_HELP_H

#include "tools/lolrun/command.h"

/* `commands` ends with NULL. */
void print_overview(FILE *stream, const struct command *const *commands);
void print_command_help(const struct command *command);

#endif
