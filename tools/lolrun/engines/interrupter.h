/* Ends a run from another thread, by taking its world's steps away. The run then fails as it does at the limit. */
#ifndef TOOLS_LOLRUN_ENGINES_INTERRUPTER_H
#define TOOLS_LOLRUN_ENGINES_INTERRUPTER_H

#include "codegen/os/os.h"

#include <stdatomic.h>

/* Starts as {.lock = os_lock_create()}. */
struct interrupter {
  struct os_lock *lock;
  lol_world *world;
  atomic_bool has_begun; /* since it was given a world: nothing that the run does after this is to be believed */
};

/* The thread that runs the world calls this before the run, and with NULL after it. */
void interrupter_set_world(struct interrupter *interrupter, lol_world *world);

/* Another thread calls this. It returns once no run is going on. */
void interrupt_run(struct interrupter *interrupter);

#endif
