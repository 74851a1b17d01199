/* Reads lolrun's command line, and answers --help and --version. */
#ifndef TOOLS_LOLRUN_COMMAND_LINE_H
#define TOOLS_LOLRUN_COMMAND_LINE_H

#include "tools/lolrun/command.h"

enum request {
  REQUEST_RUN,      /* invocation->command is to be run */
  REQUEST_ANSWERED, /* the help or the version was printed */
  REQUEST_INVALID   /* an error was reported */
};

/* `words` are those after the program's name. */
enum request read_command_line(struct invocation *invocation, size_t count, char *const *words);

#endif
