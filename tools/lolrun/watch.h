/* --watch: runs a command again whenever a file that it read is saved. */
#ifndef TOOLS_LOLRUN_WATCH_H
#define TOOLS_LOLRUN_WATCH_H

#include "tools/lolrun/command.h"

/* Runs the command in a process of its own each time. It returns only if it cannot go on. */
enum exit_status watch(struct invocation *invocation);

#endif
