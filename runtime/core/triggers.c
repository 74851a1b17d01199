/* Lists the triggers of a call, from the highest priority to the lowest and then in the order in which they come. */
#include "lol_triggers.h"

void lol_triggers_add(lol_world *world, lol_triggers *triggers, lol_object *source, int64_t code, int64_t rank) {
  if (LOL_UNLIKELY(triggers->count == triggers->capacity)) {
    lol_turn *room = lol_double_room(world, triggers->at, triggers->count, sizeof(lol_turn));
    if (!room) {
      return;
    }
    triggers->at = room;
    triggers->capacity *= 2;
  }
  size_t index = triggers->count++;
  for (; index > 0 && triggers->at[index - 1].rank > rank; index--) {
    triggers->at[index] = triggers->at[index - 1];
  }
  triggers->at[index] = (lol_turn){source, (uint32_t)code, (uint32_t)rank};
  world->steps_left -= (int64_t)((triggers->count - index) / LOL_FREE_WALK);
}

void lol_triggers_cache(const lol_world *world, const lol_triggers *triggers, lol_object *unit, lol_sum *sum,
                        unsigned index) {
  if (triggers->count > LOL_MOST_TERMS || !lol_may_cache(world)) {
    return;
  }
  sum->term_count = (uint32_t)triggers->count;
  for (size_t term = 0; term < triggers->count; term++) {
    sum->items[term] = triggers->at[term].source;
    sum->terms[term] = (struct lol_term){triggers->at[term].code, triggers->at[term].rank};
  }
  lol_sum_complete(unit, index);
}
