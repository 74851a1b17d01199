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

/* Whether the item is free to go into the holder. */
bool lol_check_placement(lol_world *world, const lol_object *holder, const lol_object *item);
bool lol_check_slot(lol_world *world, const lol_object *holder, const lol_object *item);

/* The oldest held item of this one's class, if its stack is full; else NULL. */
lol_object *lol_full_stack(const lol_world *world, const lol_object *holder, const lol_object *item);

/* Sets the owner of the item and of all inside it. */
bool lol_set_owner(lol_world *world, lol_object *item, lol_object *owner);

/* Puts the item last in the holder, and leaves its owner to the caller. */
LOL_INLINE bool lol_link(lol_world *world, lol_object *holder, lol_object *item) {
  lol_object *first = holder->first;
  lol_object *last = first ? lol_as_item(first)->previous : item;
  if (!lol_touch(world, holder) || !lol_touch(world, item) ||
      (first && (!lol_touch(world, first) || !lol_touch(world, last)))) {
    return false;
  }
  if (first) {
    lol_as_item(last)->next = item;
    lol_as_item(first)->previous = item;
  } else {
    holder->first = item;
  }
  lol_as_item(item)->holder = holder;
  lol_as_item(item)->previous = last;
  holder->held++;
  holder->current = 0;
  return true;
}

bool lol_attach(lol_world *world, lol_object *holder, lol_object *item);
bool lol_detach(lol_world *world, lol_object *item);

/* Destroys an object that nothing holds, with all inside it. */
bool lol_kill(lol_world *world, lol_object *object);

/* An item starts or stops counting as equipped, and its timer runs or stops. */
bool lol_activate(lol_world *world, lol_object *item);
bool lol_deactivate(lol_world *world, lol_object *item);

/* The item after `item` in `root` and its active contents, in the order of `equipped`. */
LOL_INLINE lol_object *lol_next_active(const lol_world *world, const lol_object *root, const lol_object *item) {
  if (item == root) {
    return lol_class_of(world, root)->traits & LOL_ACTIVE ? root->first : NULL;
  }
  return lol_next_equipped(world, root, item);
}

#endif
