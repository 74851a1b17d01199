/* The triggers of one call. A unit caches which of its items have a trigger as the terms of a lol_sum. */
#ifndef LOL_TRIGGERS_H
#define LOL_TRIGGERS_H

#include "lol_sums.h"

typedef bool lol_item_test(lol_world *world, const lol_object *item);

/* The items that had a trigger when the call began, in the order in which they run it. */
typedef struct lol_triggers {
  lol_object *const *at; /* `few`, or a temporary */
  size_t count;
  uint64_t equippings;
  lol_object *few[LOL_MOST_TERMS];
} lol_triggers;

void lol_cache_triggers(lol_world *world, lol_object *unit, lol_sum *sum, unsigned index, lol_item_test *has_trigger);
void lol_list_triggers(lol_world *world, lol_triggers *triggers, const lol_object *unit, lol_item_test *has_trigger);

/* The same from the unit's cache, where it can. */
LOL_INLINE void lol_recall_triggers(lol_world *world, lol_triggers *triggers, lol_object *unit,
                                    lol_item_test *has_trigger, uint32_t fields, unsigned index) {
  triggers->at = triggers->few;
  triggers->count = 0;
  triggers->equippings = world->equippings;
  if (!unit->first) {
    return;
  }
  lol_sum *sum = lol_sum_of(unit, fields, index);
  if (LOL_CACHES_SUMS && LOL_UNLIKELY(!(unit->current >> index & 1U))) {
    lol_cache_triggers(world, unit, sum, index, has_trigger);
  }
  if (!LOL_CACHES_SUMS || LOL_UNLIKELY(sum->term_count > LOL_MOST_TERMS)) {
    lol_list_triggers(world, triggers, unit, has_trigger);
    return;
  }
  triggers->count = sum->term_count;
  memcpy((void *)triggers->few, (const void *)sum->items, sizeof(sum->items));
}

/* Starts `trigger` on one of the items, unless it has been unequipped or that trigger is running on it already.
   Triggers are told apart by the address of their name. End it with world->running = frame->outer. */
LOL_INLINE bool lol_trigger_starts(lol_world *world, const lol_triggers *triggers, size_t index, const char *trigger,
                                   lol_running *frame) {
  const lol_object *item = triggers->at[index];
  if (!lol_equipped_since(item, triggers->equippings)) {
    return false;
  }
  for (const lol_running *other = world->running; other; other = other->outer) {
    if (other->item == item && other->trigger == trigger) {
      return false;
    }
  }
  *frame = (lol_running){item, trigger, world->running};
  world->running = frame;
  return true;
}

#endif
