/* What keeps a holder of very many items from being walked again and again: an index of its items, and a memory of who
   won each `unique`. Neither is part of the game's state. */
#include "lol_holding.h"
#include "lol_sums.h"

/* ---- The index. A world keeps one each for the last few such holders; LOL_INDEXED says that it is up to date. ---- */

static lol_item_index *index_of(lol_world *world, const lol_object *holder) {
  for (lol_item_index *index = world->indexes; index < world->indexes + LOL_INDEX_COUNT; index++) {
    if (index->holder == holder) {
      return index;
    }
  }
  return NULL;
}

static void tally(const lol_world *world, lol_item_index *index, const lol_object *item, uint32_t sign) {
  const lol_class *holder_class = lol_class_of(world, index->holder);
  index->tallies.at[item->class_id] += sign;
  for (uint32_t slot = 0; slot < holder_class->capacity_count; slot++) {
    index->tallies.at[world->game->class_count + slot] +=
        sign * lol_room_taken(lol_class_of(world, item), holder_class->capacities[slot].slot);
  }
}

const lol_item_index *lol_index_items(lol_world *world, lol_object *holder) {
  lol_item_index *index = index_of(world, holder);
  if (index && (holder->current & LOL_INDEXED)) {
    return index;
  }
  if (holder->held <= LOL_FREE_WALK || !lol_may_cache(world)) {
    return NULL;
  }
  index = index ? index : &world->indexes[world->indexes_made++ % LOL_INDEX_COUNT];
  size_t tallies = (size_t)world->game->class_count + lol_class_of(world, holder)->capacity_count;
  index->holder = NULL;
  index->first = index->items.count = 0;
  if (!LOL_RESERVE(world, index->items, 2 * (size_t)holder->held) || !LOL_RESERVE(world, index->tallies, tallies)) {
    return NULL;
  }
  index->holder = holder;
  memset(index->tallies.at, 0, tallies * sizeof(*index->tallies.at));
  for (lol_object *item = lol_first_held(world, holder); item; item = lol_next_held(item)) {
    index->items.at[index->items.count++] = item;
    tally(world, index, item, 1);
  }
  holder->current |= LOL_INDEXED;
  return index;
}

void lol_reindex(lol_world *world, lol_object *holder, lol_object *item, bool comes) {
  lol_item_index *index = index_of(world, holder);
  if (index && comes && index->items.count < index->items.capacity) {
    index->items.at[index->items.count++] = item;
  } else if (index && !comes && index->items.at[index->first] == item) {
    index->first++;
  } else if (index && !comes) {
    size_t position = --index->items.count;
    for (lol_object *moved = index->items.at[position]; moved != item;) {
      lol_object *before = index->items.at[--position];
      index->items.at[position] = moved;
      moved = before;
    }
    world->steps_left -= (int64_t)(index->items.count - position) / LOL_FREE_WALK;
  } else {
    holder->current &= ~LOL_INDEXED;
    return;
  }
  tally(world, index, item, comes ? 1 : UINT32_MAX);
}

lol_object *lol_item_at(lol_world *world, lol_object *holder, lol_number number) {
  uint64_t position = (uint64_t)number / LOL_ONE;
  if (position >= holder->held || position * LOL_ONE != (uint64_t)number) {
    lol_fail_position(world, holder->held, number);
    return NULL;
  }
  const lol_item_index *index = position > 0 ? lol_index_items(world, holder) : NULL;
  if (index) {
    return index->items.at[index->first + position];
  }
  lol_object *item = holder->first;
  for (; position > 0; position--) {
    item = lol_next_held(item);
  }
  return item;
}

/* ---- Winners. They hold until the game next changes. A fresh stamp sends every change to the log, where it shows.
 * ---- */

static bool nothing_has_changed(const lol_world *world) {
  return world->winners.stamp == world->stamp && world->winners.logged == world->log.count &&
         world->winners.now == world->now && world->winners.next_id == world->next_id && !world->bounding;
}

const lol_winner *lol_find_winner(const lol_world *world, const lol_object *owner, int64_t contest) {
  for (uint32_t index = 0; index < world->winners.count && index < LOL_WINNER_COUNT; index++) {
    const lol_winner *known = &world->winners.at[index];
    if (known->owner == owner && known->contest == contest) {
      return nothing_has_changed(world) ? known : NULL;
    }
  }
  return NULL;
}

void lol_note_winner(lol_world *world, const lol_object *owner, int64_t contest, lol_object *item) {
  if (!lol_may_cache(world) || world->open_scopes == 0 || world->bounding) {
    return;
  }
  if (!nothing_has_changed(world)) {
    world->winners.stamp = world->stamp = ++world->last_stamp;
    world->winners.logged = world->log.count;
    world->winners.now = world->now;
    world->winners.next_id = world->next_id;
    world->winners.count = 0;
  }
  world->winners.at[world->winners.count++ % LOL_WINNER_COUNT] = (lol_winner){owner, item, contest};
}
