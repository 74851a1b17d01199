/* Runs other programs, with no shell between. */
#ifndef TOOLS_LOLRUN_SPEC_PROCESS_H
#define TOOLS_LOLRUN_SPEC_PROCESS_H

#include <stdbool.h>
#include <sys/types.h>

/* Starts words[0], looked for in PATH; `words` ends with NULL. It has no input. What it prints goes to the file `log`,
   or to standard error if that is NULL. False with errno set if it cannot start. */
bool process_start(const char *const *words, const char *log, pid_t *process);

/* Waits for its exit status, which is -1 if a signal ended it. */
int process_wait(pid_t process);

#endif
