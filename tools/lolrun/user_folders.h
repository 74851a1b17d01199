/* Where lolrun keeps a user's own files, by the XDG Base Directory rules. */
#ifndef TOOLS_LOLRUN_USER_FOLDERS_H
#define TOOLS_LOLRUN_USER_FOLDERS_H

#include "codegen/base/memory.h"

/* The value of an environment variable; NULL if it is unset or empty. */
const char *environment_text(const char *name);

/* The folder `lol` in the one that `variable` names, or else in `fallback` under HOME. NULL if there is neither. */
const char *user_folder(struct arena *arena, const char *variable, const char *fallback);

#endif
