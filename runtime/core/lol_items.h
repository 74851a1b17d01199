/* Holding, equipping and destroying items, their timers, and their layers. */
#ifndef LOL_ITEMS_H
#define LOL_ITEMS_H

#include "lol_objects.h"

/* `holder` is never NULL; an item may be, which is an error. */
void lol_equip(lol_world *world, lol_object *holder, lol_object *item);
void lol_unequip(lol_world *world, lol_object *holder, lol_object *item);
void lol_replace(lol_world *world, lol_object *holder, lol_object *old_item, lol_object *new_item);
void lol_destroy_object(lol_world *world, lol_object *object);

/* Brings the fields whose bounds can move back inside them. */
void lol_clamp_fields(lol_world *world, lol_object *object);

/* These go first and last in the constructor of a class with LOL_SETTLES, or of a unit with LOL_BROADCASTS
   or LOL_TIMED. */
void lol_begin_construction(lol_world *world, lol_object *object);
void lol_end_construction(lol_world *world, lol_object *object);

/* Whether an equipped item's `while` holds, and those of the containers that it is in. */
bool lol_is_on(lol_world *world, lol_object *item);

/* The two halves of a constructor's `items`, which go before and after its defaults. The second also starts a unit's
   own timer. */
void lol_attach_starting(lol_world *world, lol_object *holder, lol_object *item);
void lol_attach_starting_list(lol_world *world, lol_object *holder, const lol_block *items);
void lol_admit_starting(lol_world *world, lol_object *holder);

/* Makes an item the last that a holder holds. Both have been touched, and so have the holder's first and last items. */
LOL_INLINE void lol_append_held(lol_world *world, lol_object *holder, lol_object *item) {
  lol_object *first = holder->first;
  lol_object *last = first ? lol_as_item(first)->previous : item;
  if (first) {
    lol_as_item(last)->next = item;
    lol_as_item(first)->previous = item;
  } else {
    holder->first = item;
  }
  lol_as_item(item)->holder = holder;
  lol_as_item(item)->previous = last;
  holder->held++;
  world->changes.moves++;
}

/* Does the work of both halves, where all the starting items are new, and none has a guard, a timer or contents. */
LOL_INLINE void lol_attach_new(lol_world *world, lol_object *holder, lol_object *item, bool is_on_unit) {
  lol_append_held(world, holder, item);
  if (is_on_unit) {
    lol_as_item(item)->owner = holder;
    lol_as_item(item)->equipped_at = ++world->equippings;
  }
}

/* Fails because the `requires` with this message does not hold. */
LOL_COLD void lol_fail_requirement(lol_world *world, const lol_object *item, const char *message);

/* The same for a holder's `accepts`. */
LOL_COLD void lol_fail_acceptance(lol_world *world, const lol_object *holder, const lol_object *item,
                                  const char *message);

/* Starts a walk over a holder's items. A long one costs steps; it cannot fail, so the next lol_spend meets the limit.
 */
LOL_INLINE lol_object *lol_first_held(lol_world *world, const lol_object *holder) {
  if (LOL_UNLIKELY(holder->held > LOL_FREE_WALK)) {
    world->steps_left -= holder->held / LOL_MEMBERS_A_STEP;
  }
  return holder->first;
}

/* Walk on through `items` with lol_next_held, and through `equipped` with lol_next_equipped. */
LOL_INLINE lol_object *lol_next_held(const lol_object *item) {
  return lol_as_item(item)->next;
}

LOL_INLINE lol_object *lol_next_equipped(const lol_world *world, const lol_object *holder, const lol_object *item) {
  if (LOL_UNLIKELY(item->first) && (lol_class_of(world, item)->traits & LOL_ACTIVE)) {
    ((lol_world *)world)->steps_left -= item->held / LOL_MEMBERS_A_STEP; /* a walk has paid only for its own level */
    return item->first;
  }
  while (!lol_as_item(item)->next && lol_as_item(item)->holder != holder) {
    item = lol_as_item(item)->holder;
  }
  return lol_as_item(item)->next;
}

uint32_t lol_equipped_count(const lol_world *world, const lol_object *holder);

lol_object *lol_item_at(lol_world *world, lol_object *holder, lol_number number); /* holder.items[number] */

/* Whether the unit that owns this item holds many, or the container that it is in does. */
LOL_INLINE bool lol_carries_many(const lol_object *owner, const lol_object *item) {
  const lol_object *holder = lol_as_item(item)->holder;
  return LOL_UNLIKELY(owner->held > LOL_FREE_WALK || (holder && holder->held > LOL_FREE_WALK));
}

/* `contest` tells one `unique` in the game's code from the others. */
const lol_winner *lol_find_winner(const lol_world *world, const lol_object *owner, int64_t contest);
void lol_note_winner(lol_world *world, const lol_object *owner, int64_t contest, lol_object *item);

LOL_INLINE const lol_winner *lol_known_winner(const lol_world *world, const lol_object *owner, int64_t contest) {
  return LOL_UNLIKELY(world->winners.stamp == world->stamp) ? lol_find_winner(world, owner, contest) : NULL;
}

LOL_INLINE bool lol_is_known(const lol_winner *winner) {
  return winner != NULL;
}

LOL_INLINE lol_object *lol_winning_item(const lol_winner *winner) {
  return winner->item;
}

/* Temporary lists. */
const lol_block *lol_items_of(lol_world *world, const lol_object *holder);
const lol_block *lol_equipped_of(lol_world *world, const lol_object *holder);

/* Drops all that an object (or NULL) has cached. */
LOL_INLINE void lol_forget_caches(lol_object *unit) {
  if (unit) {
    unit->current = 0;
  }
}

/* `value` times each of the factors, one at a time in ascending order. */
lol_number lol_multiply_ascending(lol_world *world, lol_number value, const lol_block *factors);

void lol_advance(lol_world *world, lol_number seconds); /* `wait` */
lol_number lol_remaining(const lol_world *world, const lol_object *item);
void lol_set_remaining(lol_world *world, lol_object *item, lol_number seconds);

/* Only while some timer is running. */
LOL_INLINE const lol_alarm *lol_next_alarm(const lol_world *world) {
  return &world->alarms.at[world->chains.at[0] - 1];
}

LOL_INLINE bool lol_timer_is_due(const lol_world *world, lol_number time) {
  return world->chains.count > 0 && lol_next_alarm(world)->due <= time;
}

/* Moves the clock to the next tick or expiry and runs it, with or without its `on_tick` or `on_expire`. */
void lol_run_timer(lol_world *world, bool with_effect);

/* Puts a timed item in the world's queue or takes it out, as its lol_timer now says. It can fail only on the way in. */
void lol_schedule(lol_world *world, lol_object *item);

/* Takes any object out of the queue, if it is there. */
void lol_unschedule(lol_world *world, lol_object *object);

/* Whether an item that counted as equipped when world->equippings was `then` has done so ever since. */
LOL_INLINE bool lol_equipped_since(const lol_object *item, uint64_t then) {
  return lol_as_item(item)->equipped_at - 1 < then;
}

/* Room for so many pointers in a temporary, or NULL if it failed. */
lol_object **lol_pointers_new(lol_world *world, size_t count);

LOL_INLINE size_t lol_cells_for(size_t count, size_t member_size) {
  return count * ((member_size + sizeof(lol_cell) - 1) / sizeof(lol_cell));
}

/* A temporary with the `count` members at `at` and room for as many again, or NULL if it failed. */
void *lol_double_room(lol_world *world, const void *at, size_t count, size_t member_size);

#endif
