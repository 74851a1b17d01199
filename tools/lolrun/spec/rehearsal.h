/* Finds out whether one run of a script is worth the wait for the optimiser. */
#ifndef TOOLS_LOLRUN_SPEC_REHEARSAL_H
#define TOOLS_LOLRUN_SPEC_REHEARSAL_H

#include "tools/lolrun/games.h"

/* Runs the script unoptimised and in silence, for a few milliseconds at most. True if it ended by then, well or not. */
bool script_is_brief(const struct invocation *invocation, const struct loaded_game *game, const struct source *source);

#endif
