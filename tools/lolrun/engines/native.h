/* Turns a game into machine code in this process, through the C compiler and the cache. */
#ifndef TOOLS_LOLRUN_ENGINES_NATIVE_H
#define TOOLS_LOLRUN_ENGINES_NATIVE_H

#include "codegen/lower/lower.h"
#include "codegen/pipeline.h"
#include "tools/lolrun/engines/cache.h"

/* One game on its way. It refers to nothing else once it is open, so any one thread may work on it. A game that it
   gives stays until the program ends. */
struct native_build {
  struct arena arena;
  struct diagnostics diagnostics; /* why a step gave false or NULL */
  struct cache cache;
  const char *game;     /* the prefix of its C names */
  const char *compiler; /* CC, or NULL */
  struct buffer code, recipe;
  struct os_process *process; /* the compiler, while it runs */
};

/* Generates the C. */
void native_open(struct native_build *build, const struct checked_spec *spec, struct lowering_options options);

/* Stops the compiler if it runs, and removes its files. */
void native_close(struct native_build *build);

/* The game, if the cache has it. */
const lol_game *native_find(struct native_build *build);

/* The first starts the compiler; only one that `may_be_stopped` can be closed early. The second waits for it. */
bool native_start(struct native_build *build, bool may_be_stopped);
const lol_game *native_finish(struct native_build *build);

#endif
