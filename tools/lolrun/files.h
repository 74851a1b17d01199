/* The files that a command reads and writes: --watch follows the first kind, and the second must not replace them. */
#ifndef TOOLS_LOLRUN_FILES_H
#define TOOLS_LOLRUN_FILES_H

#include "codegen/base/reader.h"
#include "tools/lolrun/command.h"

/* Sets and ends invocation->inputs. */
void inputs_open(struct invocation *invocation);
void inputs_close(struct invocation *invocation);

/* Says that the command depends on this file or folder, which need not exist. Any thread may call it. */
void note_input(const struct invocation *invocation, const char *path);

/* Reads from the disk, and notes each file that it reads. */
const struct file_reader *input_reader(const struct invocation *invocation);

/* Checks the files of the FLAG_OUTPUT flags against each other and the inputs so far. False after an error. Call it
   before the work, and again before writing, since a script may load a table at any time. */
bool check_outputs(struct invocation *invocation);

/* The same for a file that no flag names. `what` names it in a message. */
bool check_output(struct invocation *invocation, const char *what, const char *path);

#endif
