/* All that generated code and the tools use of the runtime. It changes with LOL_TABLE_FORMAT: hosts use lol.h. */
#ifndef LOL_ENGINE_H
#define LOL_ENGINE_H

#include "lol_blocks.h"
#include "lol_items.h"
#include "lol_number.h"
#include "lol_objects.h"

/* Whether an `emit` would reach anyone. Its values are not worked out otherwise. */
LOL_INLINE bool lol_listening(const lol_world *world) {
  return (world->options.on_event || world->host.events.limit > 0) && world->trials == 0;
}

/* Gives an event to the queue and to the listener. It cannot fail. */
void lol_send_event(lol_world *world, const char *name, size_t count, const lol_datum *values);

LOL_INLINE void lol_emit(lol_world *world, const char *name, size_t count, const lol_datum *values) {
  lol_spend(world, LOL_OUTPUT_STEPS);
  if (world->failed) {
    return;
  }
  lol_send_event(world, name, count, values);
}

#endif
