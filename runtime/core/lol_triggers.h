/* The triggers of one call. A unit caches those of its own and of its items. */
#ifndef LOL_TRIGGERS_H
#define LOL_TRIGGERS_H

#include "lol_sums.h"

/* One trigger of one item or unit. Its code tells it from the others on its side of the action. The lower its rank, the
   higher its priority. */
typedef struct lol_turn {
  lol_object *source;
  uint32_t code, rank;
} lol_turn;

enum { LOL_FEW_TURNS = 8, LOL_TURNS_CELLS = 2 + 2 * LOL_FEW_TURNS };

/* Triggers in the order in which they run. */
typedef struct lol_triggers {
  lol_turn *at; /* `few`; or else a temporary, or in a cache memory that stays with the object's index */
  uint32_t count, capacity;
  lol_turn few[LOL_FEW_TURNS];
} lol_triggers;

_Static_assert(sizeof(lol_triggers) <= LOL_TURNS_CELLS * sizeof(lol_cell), "they fit their cells on every platform");

LOL_INLINE void lol_triggers_clear(lol_triggers *triggers) {
  triggers->at = triggers->few;
  triggers->count = 0;
  triggers->capacity = LOL_FEW_TURNS;
}

/* Adds one at the end. lol_triggers_sort then puts them in order of priority, and keeps the order within each. */
void lol_triggers_add(lol_world *world, lol_triggers *triggers, lol_object *source, int64_t code, int64_t rank);
void lol_triggers_sort(lol_world *world, lol_triggers *triggers);

/* Puts them in a unit's cache, and the way back from there. */
void lol_triggers_cache(lol_world *world, lol_triggers *cache, const lol_triggers *triggers);
void lol_triggers_recall(lol_world *world, lol_triggers *triggers, const lol_triggers *cache);

/* A copy of the turns in a cache, which a trigger may outdate. They are not to be added to. */
LOL_INLINE const lol_turn *lol_copy_turns(lol_world *world, lol_triggers *room, const lol_triggers *cache) {
  if (LOL_UNLIKELY(cache->count > LOL_FEW_TURNS / 2)) {
    lol_triggers_recall(world, room, cache);
    return room->at;
  }
  memcpy(room->few, cache->at, sizeof(room->few) / 2);
  LOL_ASSUME(!world->failed);
  return room->few;
}

LOL_INLINE uint32_t lol_trigger_count(const lol_triggers *triggers) {
  return triggers->count;
}

LOL_INLINE const lol_turn *lol_turns_of(const lol_triggers *triggers) {
  return triggers->at;
}

LOL_INLINE uint32_t lol_turn_code(const lol_turn *turns, int64_t index) {
  return turns[index].code;
}

LOL_INLINE lol_object *lol_turn_source(const lol_turn *turns, int64_t index) {
  return turns[index].source;
}

LOL_INLINE int64_t lol_equippings(const lol_world *world) {
  return (int64_t)world->equippings;
}

/* `trigger` tells it from all others of the game. `actor` is NULL unless it has `of`. */
LOL_INLINE bool lol_is_running(const lol_world *world, const lol_object *source, uint64_t trigger,
                               const lol_object *actor) {
  for (const lol_running *other = world->running; other; other = other->outer) {
    if (other->source == source && other->trigger == trigger && other->actor == actor) {
      return true;
    }
  }
  return false;
}

LOL_INLINE void lol_trigger_start(lol_world *world, lol_running *frame, const lol_object *source, uint64_t trigger,
                                  const lol_object *actor) {
  *frame = (lol_running){source, actor, trigger, world->running};
  world->running = frame;
}

LOL_INLINE void lol_trigger_end(lol_world *world, const lol_running *frame) {
  world->running = frame->outer;
}

void lol_trace_skip(lol_world *world, const char *name, lol_site site, const lol_object *self, const char *reason,
                    lol_number seconds);

/* Where the end of a cooldown lies in an object, for a trigger whose classes differ in that. */
LOL_INLINE int64_t lol_cooldown_offset(const lol_world *world, const lol_object *source, int64_t position) {
  return (const char *)&lol_cooldowns(lol_class_of(world, source), source)[position] - (const char *)source;
}

/* The seconds until a trigger can run again: 0 or less if it is ready. */
LOL_INLINE lol_number lol_cooldown_left(const lol_world *world, const lol_object *source, int64_t offset) {
  return lol_load_number(source, offset) - world->now;
}

LOL_INLINE void lol_start_cooldown(lol_world *world, lol_object *source, int64_t offset, lol_number seconds) {
  lol_number ends = lol_add(world, world->now, lol_max(world, seconds, 0));
  if (!world->failed && lol_touch(world, source)) {
    lol_store_number(source, offset, ends);
  }
}

#endif
