/* The triggers of one call. A unit caches those of its own and of its items as the terms of a lol_sum. */
#ifndef LOL_TRIGGERS_H
#define LOL_TRIGGERS_H

#include "lol_sums.h"

/* A trigger's code tells it from the others on its side of the action. These are its lowest bits. */
enum { LOL_TRIGGER_HAS_OF = 1, LOL_TRIGGER_ON_UNIT = 2, LOL_TRIGGER_IS_AFTER = 4, LOL_TRIGGER_CODE_STEP = 8 };

/* One trigger of one item or unit. The lower its rank, the higher its priority. */
typedef struct lol_turn {
  lol_object *source;
  uint32_t code, rank;
} lol_turn;

/* The triggers that there were when the call began, in the order in which they run. */
typedef struct lol_triggers {
  lol_turn *at; /* `few`, or a temporary */
  size_t count, capacity;
  uint64_t equippings;
  lol_turn few[LOL_MOST_TERMS];
} lol_triggers;

LOL_INLINE void lol_triggers_clear(const lol_world *world, lol_triggers *triggers) {
  triggers->at = triggers->few;
  triggers->count = 0;
  triggers->capacity = LOL_MOST_TERMS;
  triggers->equippings = world->equippings;
}

/* It goes after all those of its own priority or a higher one. */
void lol_triggers_add(lol_world *world, lol_triggers *triggers, lol_object *source, int64_t code, int64_t rank);

/* Puts them in a unit's cache, and the way back from there. */
void lol_triggers_cache(const lol_world *world, const lol_triggers *triggers, lol_object *unit, lol_sum *sum,
                        unsigned index);

LOL_INLINE void lol_triggers_recall(lol_triggers *triggers, const lol_sum *sum) {
  triggers->count = sum->term_count;
  for (uint32_t index = 0; index < sum->term_count; index++) {
    triggers->few[index] = (lol_turn){sum->items[index], sum->terms[index].formula, sum->terms[index].count};
  }
}

LOL_INLINE int64_t lol_trigger_count(const lol_triggers *triggers) {
  return (int64_t)triggers->count;
}

LOL_INLINE int64_t lol_trigger_code(const lol_triggers *triggers, int64_t index) {
  return triggers->at[index].code;
}

LOL_INLINE lol_object *lol_trigger_source(const lol_triggers *triggers, int64_t index) {
  return triggers->at[index].source;
}

/* An item drops out once it is unequipped, and a unit once it is destroyed, but for an `after` of its own action. */
LOL_INLINE bool lol_trigger_stands(const lol_triggers *triggers, int64_t index, const lol_object *actor) {
  lol_turn turn = triggers->at[index];
  if (LOL_UNLIKELY(turn.code & LOL_TRIGGER_ON_UNIT)) {
    return lol_alive(turn.source) || ((turn.code & LOL_TRIGGER_IS_AFTER) && turn.source == actor);
  }
  return lol_equipped_since(turn.source, triggers->equippings);
}

/* Starts a trigger around the action with this number. It gives false if the trigger has dropped out or is running
   already, which for one with `of` means around the same actor. */
LOL_INLINE bool lol_trigger_start(lol_world *world, const lol_triggers *triggers, int64_t index, int64_t action,
                                  const lol_object *actor, lol_running *frame) {
  lol_turn turn = triggers->at[index];
  uint64_t trigger = (uint64_t)action << 32 | turn.code;
  lol_spend(world, 1);
  if (!lol_trigger_stands(triggers, index, actor)) {
    return false;
  }
  for (const lol_running *other = world->running; other; other = other->outer) {
    if (other->source == turn.source && other->trigger == trigger &&
        (other->actor == actor || !(turn.code & LOL_TRIGGER_HAS_OF))) {
      return false;
    }
  }
  *frame = (lol_running){turn.source, actor, trigger, world->running};
  world->running = frame;
  return true;
}

LOL_INLINE void lol_trigger_end(lol_world *world, const lol_running *frame) {
  world->running = frame->outer;
}

void lol_trace_skip(lol_world *world, const char *name, lol_site site, const lol_object *self, const char *reason,
                    lol_number seconds);

/* The seconds until a trigger can run again: 0 or less if it is ready. */
LOL_INLINE lol_number lol_cooldown_left(const lol_world *world, const lol_object *source, int64_t position) {
  return lol_cooldowns(lol_class_of(world, source), source)[position].number - world->now;
}

LOL_INLINE void lol_start_cooldown(lol_world *world, lol_object *source, int64_t position, lol_number seconds) {
  lol_number ends = lol_add(world, world->now, lol_max(world, seconds, 0));
  if (!world->failed && lol_touch(world, source)) {
    lol_cooldowns(lol_class_of(world, source), source)[position].number = ends;
  }
}

#endif
