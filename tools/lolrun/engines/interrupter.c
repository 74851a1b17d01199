/* Ends a run from another thread. This is a race by design: a flag to test would cost every loop of every game. */
#include "tools/lolrun/engines/interrupter.h"

enum { RETRY_MILLISECONDS = 2 };

void interrupter_set_world(struct interrupter *interrupter, lol_world *world) {
  os_lock(interrupter->lock);
  interrupter->world = world;
  if (world) {
    interrupter->has_begun = false;
  }
  os_unlock(interrupter->lock);
}

/* The run may store its own count over this one, so it is done until it works. */
void interrupt_run(struct interrupter *interrupter) {
  os_lock(interrupter->lock);
  do {
    if (interrupter->world) {
      interrupter->has_begun = true;
      atomic_store((atomic_int_least64_t *)&interrupter->world->steps_left, -1);
    }
    os_unlock(interrupter->lock);
    os_sleep(RETRY_MILLISECONDS);
    os_lock(interrupter->lock);
  } while (interrupter->world && interrupter->has_begun);
  os_unlock(interrupter->lock);
}
