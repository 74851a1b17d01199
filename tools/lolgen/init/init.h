/* `lolgen init`: a small game to start from. */
#ifndef TOOLS_LOLGEN_INIT_INIT_H
#define TOOLS_LOLGEN_INIT_INIT_H

#include "codegen/base/diagnostics.h"

/* The last part of `folder` is the game's name. The folder appears whole or not at all, and only where there is none
   or an empty one. Adds what to try next to `advice`. */
bool init_game(struct arena *arena, struct diagnostics *diagnostics, const char *folder, struct buffer *advice);

#endif
