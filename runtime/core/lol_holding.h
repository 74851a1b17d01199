/* The links between holders and items, with no effects run. Each function that gives a bool gives false if it failed.
 */
#ifndef LOL_HOLDING_H
#define LOL_HOLDING_H

#include "lol_engine.h"

LOL_INLINE bool lol_is_item(const lol_world *world, const lol_object *object) {
  return lol_class_of(world, object)->traits & LOL_ITEM;
}

/* The unit that carries what this holder holds, or NULL. */
LOL_INLINE lol_object *lol_carrier(const lol_world *world, lol_object *holder) {
  return lol_is_item(world, holder) ? lol_as_item(holder)->owner : holder;
}

bool lol_check_any_placement(lol_world *world, const lol_object *holder, const lol_object *item);

LOL_INLINE bool lol_is_free(const lol_object *item) {
  return item && !(item->flags & (LOL_DEAD | LOL_DYING)) && !lol_as_item(item)->holder;
}

/* Whether the item is free to go into the holder. Only a container can make a loop or nest too deep. */
LOL_INLINE bool lol_check_placement(lol_world *world, const lol_object *holder, const lol_object *item) {
  bool plainly_free = lol_is_free(item) &&
                      (!lol_is_item(world, holder) || (!item->first && item != holder && !lol_as_item(holder)->holder));
  return plainly_free || lol_check_any_placement(world, holder, item);
}

/* ---- stacks.c ---- */

/* An item that is held already counts only those before it. */
struct lol_guards {
  bool (*check_slots)(lol_world *world, lol_object *holder, const lol_object *item);

  /* How many of its class the holder may have, or 0 for any number. It may set the item's owner. */
  uint32_t (*stack_limit)(lol_world *world, lol_object *holder, lol_object *item);

  /* If the item's stack is full, the one to renew or to destroy; else NULL. */
  lol_object *(*full_stack)(lol_world *world, lol_object *holder, const lol_object *item, uint32_t most);

  /* Spends the newcomer, which nothing holds, on renewing the one that stays. */
  void (*renew)(lol_world *world, lol_object *stays, lol_object *newcomer);

  /* Checks the `accepts` of the holder that the item has just gone into, and of those around it. */
  bool (*check_accepts)(lol_world *world, lol_object *item);
};

uint32_t lol_room_taken(const lol_class *class_of, uint32_t slot);

/* ---- item_index.c ---- */

enum { LOL_MOST_UNINDEXED = 4 * LOL_FREE_WALK }; /* items, for counting a stack */

/* NULL for a holder of few items, which is quicker to walk, and if it failed. */
const lol_item_index *lol_index_items(lol_world *world, lol_object *holder);

/* Goes with every link and unlink in a holder that is LOL_INDEXED. */
void lol_reindex(lol_world *world, lol_object *holder, lol_object *item, bool comes);

/* ---- channels.c ---- */

void lol_set_channels(lol_world *world, lol_object *unit, uint64_t channels);

/* Gives its owner the channels of an item that has just been attached. */
void lol_add_channels(lol_world *world, lol_object *item);

/* Works out a unit's channels afresh. It stops early on finding all of `at_most`. */
void lol_find_channels(lol_world *world, lol_object *unit, uint64_t at_most);

/* ---- sums.c ---- */

/* Brings a unit's caches in step with one item that counts as equipped. A share that fails here is left for the next
   read to meet. */
LOL_INLINE void lol_adjust_caches_of(lol_world *world, const lol_class *class_of, lol_object *unit,
                                     const lol_class *item_class, lol_object *item, bool comes) {
  uint64_t affected = unit->current & item_class->caches;
  uint64_t sums = world->failed ? 0 : affected & class_of->sums;
  unit->current ^= affected ^ sums;
  if (sums) {
    uint32_t depth = world->depth;
    size_t scratch = world->scratch.count;
    LOL_RUN(world, *(comes ? &class_of->add_shares : &class_of->take_shares), unit, item);
    if (LOL_UNLIKELY(world->failed)) {
      unit->current &= ~sums;
      world->depth = depth;
      world->scratch.count = scratch;
      world->failed = world->status == LOL_ERROR_MEMORY;
    }
  }
}

LOL_INLINE void lol_adjust_caches(lol_world *world, lol_object *unit, lol_object *item, bool comes) {
  lol_adjust_caches_of(world, lol_class_of(world, unit), unit, lol_class_of(world, item), item, comes);
}

void lol_note_nested_move(lol_world *world, lol_object *owner, lol_object *item, bool comes);

/* Goes just after an item is attached, and just before it is detached. */
LOL_INLINE void lol_note_move(lol_world *world, lol_object *item, bool comes) {
  lol_object *owner = lol_as_item(item)->owner;
  if (!owner || !owner->current) {
    return;
  }
  if (lol_as_item(item)->holder != owner || item->first) {
    lol_note_nested_move(world, owner, item, comes);
  } else {
    lol_adjust_caches(world, owner, item, comes);
  }
}

/* ---- holding.c ---- */

/* Stores what the object's drifting fields read as. It may be NULL. */
LOL_INLINE void lol_settle(lol_world *world, lol_object *object) {
  if (lol_alive(object) && (lol_class_of(world, object)->traits & LOL_DRIFTS) && !world->failed) {
    LOL_RUN(world, lol_class_of(world, object)->extras->settle, object);
  }
}

/* Clamps the fields of an object of this class, unless no bound has moved since they last were. */
LOL_INLINE void lol_clamp_if_moved(lol_world *world, const lol_class *class_of, lol_object *object) {
  if (!(object->current & LOL_CLAMPED) && class_of->clamp.run && lol_alive(object) && !world->failed) {
    LOL_RUN(world, class_of->clamp, object);
  }
}

/* Sets the owner of the item and of all inside it. */
bool lol_set_owner(lol_world *world, lol_object *item, lol_object *owner);

/* These two change only the list of what the holder holds. A newcomer goes last. */
LOL_INLINE bool lol_splice_in(lol_world *world, lol_object *holder, lol_object *item) {
  lol_object *first = holder->first;
  if (!lol_touch(world, holder) || !lol_touch(world, item) ||
      (first && (!lol_touch(world, first) || !lol_touch(world, lol_as_item(first)->previous)))) {
    return false;
  }
  lol_append_held(world, holder, item);
  return true;
}

LOL_INLINE bool lol_splice_out(lol_world *world, lol_object *holder, lol_object *item) {
  lol_item *links = lol_as_item(item);
  lol_object *after = links->next ? links->next : holder->first;
  if (!lol_touch(world, holder) || !lol_touch(world, item) || !lol_touch(world, links->previous) ||
      !lol_touch(world, after)) {
    return false;
  }
  lol_as_item(after)->previous = links->previous;
  if (holder->first == item) {
    holder->first = links->next;
  } else {
    lol_as_item(links->previous)->next = links->next;
  }
  holder->held--;
  world->changes.moves++;
  links->holder = NULL;
  links->previous = NULL;
  links->next = NULL;
  return true;
}

LOL_INLINE void lol_note_splice(lol_world *world, lol_object *holder, lol_object *item, bool comes) {
  holder->current &= ~LOL_COUNTED;
  if (LOL_UNLIKELY(holder->current & LOL_INDEXED)) {
    lol_reindex(world, holder, item, comes);
  }
}

/* Puts the item last in the holder, and leaves its owner to the caller. */
LOL_INLINE bool lol_link(lol_world *world, lol_object *holder, lol_object *item) {
  if (!lol_splice_in(world, holder, item)) {
    return false;
  }
  lol_note_splice(world, holder, item, true);
  return true;
}

LOL_INLINE bool lol_attach(lol_world *world, lol_object *holder, lol_object *item) {
  lol_object *owner = lol_carrier(world, holder);
  if (!lol_link(world, holder, item)) {
    return false;
  }
  if (!item->first) {
    lol_as_item(item)->owner = owner;
  } else if (!lol_set_owner(world, item, owner)) {
    return false;
  }
  lol_note_move(world, item, true);
  if (LOL_UNLIKELY(lol_class_of(world, item)->traits & LOL_BROADCASTS)) {
    lol_add_channels(world, item);
    return !world->failed;
  }
  return true;
}

bool lol_detach(lol_world *world, lol_object *item);

/* Destroys an object that nothing holds, with all inside it. */
bool lol_kill(lol_world *world, lol_object *object);

LOL_INLINE lol_number lol_lasts(lol_world *world, const lol_class *class_of, lol_object *item) {
  return class_of->fixed_lasts ? class_of->fixed_lasts : LOL_RUN(world, class_of->lasts, item);
}

void lol_start_timer(lol_world *world, const lol_class *class_of, lol_object *item);
void lol_stop_timer(lol_world *world, lol_timer *timer);

/* An item starts counting as equipped, and its timer runs. A load may start the timer of a unit so too. */
LOL_INLINE bool lol_activate(lol_world *world, lol_object *item) {
  if (!lol_touch(world, item)) {
    return false;
  }
  const lol_class *class_of = lol_class_of(world, item);
  *lol_order_of(class_of, item) = ++world->equippings;
  if (class_of->traits & LOL_TIMED) {
    lol_start_timer(world, class_of, item);
  }
  return !world->failed;
}

LOL_INLINE bool lol_deactivate(lol_world *world, lol_object *item) {
  if (!lol_touch(world, item)) {
    return false;
  }
  const lol_class *class_of = lol_class_of(world, item);
  if (class_of->traits & LOL_TIMED) {
    lol_stop_timer(world, lol_timer_of(class_of, item));
  }
  lol_as_item(item)->equipped_at = 0;
  return true;
}

/* The item after `item` in `root` and its active contents, in the order of `equipped`. */
LOL_INLINE lol_object *lol_next_active(const lol_world *world, const lol_object *root, const lol_object *item) {
  if (item == root) {
    return lol_class_of(world, root)->traits & LOL_ACTIVE ? root->first : NULL;
  }
  return lol_next_equipped(world, root, item);
}

#endif
