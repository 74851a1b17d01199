/* Lists the triggers of a call, from the highest priority to the lowest and then in the order in which they come. */
#include "lol_triggers.h"

static bool make_room(lol_world *world, lol_triggers *triggers, const lol_turn *turns, uint32_t count) {
  lol_turn *room = lol_double_room(world, turns, count, sizeof(lol_turn));
  if (room) {
    triggers->at = room;
    triggers->count = count;
    triggers->capacity = 2 * count;
  }
  return room != NULL;
}

void lol_triggers_add(lol_world *world, lol_triggers *triggers, lol_object *source, int64_t code, int64_t rank) {
  if (triggers->count < triggers->capacity || make_room(world, triggers, triggers->at, triggers->count)) {
    triggers->at[triggers->count++] = (lol_turn){source, (uint32_t)code, (uint32_t)rank};
  }
}

/* Each pass moves those of the next rank to the front of the rest. A game has few ranks, however many triggers. */
static void sort_many(lol_world *world, lol_triggers *triggers) {
  uint32_t count = triggers->count;
  if (!make_room(world, triggers, triggers->at, count)) {
    return;
  }
  lol_turn *unsorted = memcpy(triggers->at + count, triggers->at, count * sizeof(lol_turn));
  for (uint32_t sorted = 0, rank = 0; sorted < count;) {
    uint32_t next_rank = UINT32_MAX;
    for (uint32_t index = 0; index < count; index++) {
      if (unsorted[index].rank == rank) {
        triggers->at[sorted++] = unsorted[index];
      } else if (unsorted[index].rank > rank && unsorted[index].rank < next_rank) {
        next_rank = unsorted[index].rank;
      }
    }
    rank = next_rank;
    world->steps_left -= count / LOL_FREE_WALK;
  }
}

void lol_triggers_sort(lol_world *world, lol_triggers *triggers) {
  if (triggers->count > LOL_FREE_WALK) {
    sort_many(world, triggers);
    return;
  }
  for (uint32_t next = 1; next < triggers->count; next++) {
    lol_turn turn = triggers->at[next];
    uint32_t index = next;
    for (; index > 0 && triggers->at[index - 1].rank > turn.rank; index--) {
      triggers->at[index] = triggers->at[index - 1];
    }
    triggers->at[index] = turn;
  }
}

void lol_triggers_cache(lol_world *world, lol_triggers *cache, const lol_triggers *triggers) {
  if (!cache->at) {
    lol_triggers_clear(cache);
  }
  if (triggers->count > cache->capacity) {
    lol_turn *room = lol_allocate_for_good(world, 2 * sizeof(lol_turn) * triggers->count);
    if (!room) {
      return;
    }
    cache->at = room;
    cache->capacity = 2 * triggers->count;
  }
  cache->count = triggers->count;
  for (uint32_t index = 0; index < triggers->count; index++) {
    cache->at[index] = triggers->at[index];
  }
}

void lol_triggers_recall(lol_world *world, lol_triggers *triggers, const lol_triggers *cache) {
  lol_triggers_clear(triggers);
  if (cache->count > LOL_FEW_TURNS) {
    make_room(world, triggers, cache->at, cache->count);
    return;
  }
  triggers->count = cache->count;
  memcpy(triggers->few, cache->at, sizeof(triggers->few));
}
