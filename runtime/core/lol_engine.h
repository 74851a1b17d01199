/* All that generated code and the tools use of the runtime. It changes with LOL_TABLE_FORMAT: hosts use lol.h. */
#ifndef LOL_ENGINE_H
#define LOL_ENGINE_H

#include "lol_blocks.h"
#include "lol_items.h"
#include "lol_number.h"
#include "lol_objects.h"

/* Whether an `emit` would reach anyone. Its values are not worked out otherwise. */
LOL_INLINE bool lol_listening(const lol_world *world) {
  return world->options.on_event && world->trials == 0;
}

LOL_INLINE void lol_emit(lol_world *world, const char *name, size_t count, const lol_datum *values) {
  lol_spend(world, LOL_OUTPUT_STEPS);
  if (world->failed) {
    return;
  }
  world->options.on_event(world->options.context, world, &(lol_event){name, count, values});
}

#endif
