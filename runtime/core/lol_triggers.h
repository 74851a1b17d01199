/* The triggers of one call. A unit caches which of its items have a trigger as the terms of a lol_sum. */
#ifndef LOL_TRIGGERS_H
#define LOL_TRIGGERS_H

#include "lol_sums.h"

/* The items that had a trigger when the call began, in the order in which they run it. */
typedef struct lol_triggers {
  lol_object **at; /* `few`, or a temporary */
  size_t count;
  uint64_t equippings;
  lol_object *few[LOL_MOST_TERMS];
} lol_triggers;

LOL_INLINE void lol_triggers_clear(const lol_world *world, lol_triggers *triggers) {
  triggers->at = triggers->few;
  triggers->count = 0;
  triggers->equippings = world->equippings;
}

/* To list them afresh: make room for all that a unit has equipped, and add each item that has the trigger. */
void lol_triggers_make_room(lol_world *world, lol_triggers *triggers, const lol_object *unit);
void lol_triggers_add(const lol_world *world, lol_triggers *triggers, lol_object *item);

/* The same for a unit's cache, and the way back from there. */
void lol_triggers_cache(const lol_world *world, lol_sum *sum, lol_object *item);

LOL_INLINE void lol_triggers_recall(lol_triggers *triggers, const lol_sum *sum) {
  triggers->count = sum->term_count;
  memcpy((void *)triggers->few, (const void *)sum->items, sizeof(sum->items));
}

LOL_INLINE int64_t lol_trigger_count(const lol_triggers *triggers) {
  return (int64_t)triggers->count;
}

/* Starts the trigger with this number on one of the items, and gives that item. It gives NULL if the item has been
   unequipped, or that trigger is running on it already. */
LOL_INLINE lol_object *lol_trigger_start(lol_world *world, const lol_triggers *triggers, int64_t index, int64_t trigger,
                                         lol_running *frame) {
  lol_object *item = triggers->at[index];
  lol_spend(world, 1);
  if (!lol_equipped_since(item, triggers->equippings)) {
    return NULL;
  }
  for (const lol_running *other = world->running; other; other = other->outer) {
    if (other->item == item && other->trigger == trigger) {
      return NULL;
    }
  }
  *frame = (lol_running){item, trigger, world->running};
  world->running = frame;
  return item;
}

LOL_INLINE void lol_trigger_end(lol_world *world, const lol_running *frame) {
  world->running = frame->outer;
}

#endif
