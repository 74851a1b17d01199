/* --spec: turns a spec into a game in this process, through the C compiler and the cache. */
#ifndef TOOLS_LOLRUN_SPEC_COMPILE_H
#define TOOLS_LOLRUN_SPEC_COMPILE_H

#include "tools/lolrun/games.h"

/* False after an error. The game stays until the program ends.
   PURPOSE_PLAY_ONCE needs the `script`. */
bool compile_spec(struct invocation *invocation, const struct checked_spec *spec, enum purpose purpose,
                  const struct source *script, struct loaded_game *game);

#endif
