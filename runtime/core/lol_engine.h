/* All that generated code and the tools use of the runtime. It changes with LOL_TABLE_FORMAT: hosts use lol.h. */
#ifndef LOL_ENGINE_H
#define LOL_ENGINE_H

#include "lol_blocks.h"
#include "lol_items.h"
#include "lol_number.h"
#include "lol_objects.h"

/* Between these two, whatever runs is for a watcher's sake alone. It must change nothing. It draws on an allowance of
   steps of its own, and if it fails the game goes on. */
typedef struct lol_watch {
  int64_t steps_left;
  size_t scratch;
  uint32_t depth;
} lol_watch;

void lol_watch_begin(lol_world *world, lol_watch *watch);
void lol_watch_end(lol_world *world, const lol_watch *watch);

/* lol_watch_end for an `emit`. If one of its values failed, the event is dropped. */
void lol_event_end(lol_world *world, const lol_watch *watch, const char *name);

void lol_trace_enter(lol_world *world, const char *name, lol_site site, const lol_object *self, const lol_object *actor,
                     size_t count, const lol_datum *arguments);
void lol_trace_leave(lol_world *world, const char *name);
void lol_trace_write(lol_world *world, lol_site site);

/* Goes just before a write to a member of `whole`, a list or a map in that field. `values` has each index, and then
   the new member. */
void lol_trace_edit(lol_world *world, const lol_object *self, const lol_type *type, const lol_block *whole,
                    size_t count, const lol_datum *values);

/* Goes just before the field at this offset takes the value. */
void lol_trace_change(lol_world *world, const lol_object *self, const char *name, const lol_type *type, int64_t offset,
                      lol_cell value);

LOL_INLINE bool lol_tracing(const lol_world *world) {
  return world->tracer != NULL;
}

/* Whether an `emit` would reach anyone. Its values are not worked out otherwise. */
LOL_INLINE bool lol_listening(const lol_world *world) {
  return (world->options.on_event || world->host.events.limit > 0) && world->trials == 0 &&
         world->watch_steps_left >= 0;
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

LOL_INLINE bool lol_is_bound(const lol_world *world, uint32_t rule_id) {
  return world->host.bindings && world->host.bindings[rule_id - world->game->first_rule].ask;
}

/* Runs the function that is bound to a rule. A text or list that it gives is a temporary. */
lol_cell lol_ask_host(lol_world *world, uint32_t rule_id, const lol_cell *arguments);

#endif
