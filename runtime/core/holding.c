/* Who holds what: attaching, detaching and destroying. */
#include "lol_holding.h"

static const char *name_of(const lol_world *world, const lol_object *object) {
  return lol_class_of(world, object)->name;
}

static uint32_t height_of(const lol_object *item) {
  uint32_t height = 0;
  for (const lol_object *inside = item->first; inside; inside = lol_next_held(inside)) {
    uint32_t below = 1 + height_of(inside);
    height = below > height ? below : height;
  }
  return height;
}

bool lol_check_any_placement(lol_world *world, const lol_object *holder, const lol_object *item) {
  if (!item || (item->flags & LOL_DEAD)) {
    lol_refuse(world, LOL_REASON_NO_OBJECT, NULL, holder,
               "cannot equip none: there is no item here, or it was destroyed");
    return false;
  }
  uint32_t nesting = item->first ? height_of(item) : 0;
  const lol_object *outer = holder;
  for (; outer && outer != item && lol_is_item(world, outer); outer = lol_as_item(outer)->holder) {
    nesting++;
  }
  lol_spend(world, nesting / LOL_MEMBERS_A_STEP);
  if (outer == item) {
    lol_refuse(world, LOL_REASON_INSIDE_ITSELF, item, holder, "cannot put %s inside itself", name_of(world, item));
  } else if (lol_as_item(item)->holder) {
    lol_refuse(world, LOL_REASON_ALREADY_HELD, item, holder, "cannot equip %s: it is already held by %s",
               name_of(world, item), name_of(world, lol_as_item(item)->holder));
  } else if (item->flags & LOL_DYING) {
    lol_refuse(world, LOL_REASON_NO_OBJECT, item, holder, "cannot equip %s: it is being destroyed",
               name_of(world, item));
  } else if (nesting > LOL_MAX_NESTING) {
    lol_fail(world, LOL_ERROR_LIMIT, "containers cannot nest more than %d deep", LOL_MAX_NESTING);
  }
  return !world->failed;
}

bool lol_set_owner(lol_world *world, lol_object *item, lol_object *owner) {
  if (lol_as_item(item)->owner == owner) {
    return true;
  }
  if (!lol_touch(world, item)) {
    return false;
  }
  lol_as_item(item)->owner = owner;
  for (lol_object *inside = item->first; inside; inside = lol_next_held(inside)) {
    if (!lol_set_owner(world, inside, owner)) {
      return false;
    }
  }
  return true;
}

/* Leaves the item's owner to the caller. */
LOL_INLINE bool unlink_item(lol_world *world, lol_object *holder, lol_object *item) {
  if (!lol_splice_out(world, holder, item)) {
    return false;
  }
  lol_note_splice(world, holder, item, false);
  return true;
}

bool lol_detach(lol_world *world, lol_object *item) {
  lol_object *owner = lol_as_item(item)->owner;
  lol_note_move(world, item, false);
  if (!unlink_item(world, lol_as_item(item)->holder, item)) {
    return false;
  }
  if (LOL_UNLIKELY(lol_class_of(world, item)->traits & LOL_BROADCASTS) && owner && (owner->flags & LOL_BROADCASTING)) {
    world->changes.upheavals++;
    lol_find_channels(world, owner, lol_channels_of(world, owner));
  }
  if (item->first) {
    return lol_set_owner(world, item, NULL);
  }
  lol_as_item(item)->owner = NULL;
  return true;
}

static void silence(lol_world *world, lol_object *unit) {
  const lol_class *class_of = lol_class_of(world, unit);
  if (class_of->traits & LOL_TIMED) {
    lol_stop_timer(world, lol_timer_of(class_of, unit));
  }
  lol_set_channels(world, unit, 0);
}

bool lol_kill(lol_world *world, lol_object *object) {
  while (object->first) {
    lol_object *inside = object->first;
    if (!unlink_item(world, object, inside) || !lol_kill(world, inside)) {
      return false;
    }
  }
  if (!lol_touch(world, object)) {
    return false;
  }
  lol_forget_caches(object);
  if (lol_is_item(world, object)) {
    if (lol_as_item(object)->equipped_at) {
      lol_deactivate(world, object);
    }
    lol_as_item(object)->owner = NULL;
  } else if (LOL_UNLIKELY(lol_class_of(world, object)->traits & (LOL_TIMED | LOL_BROADCASTS))) {
    silence(world, object);
  }
  if (!(object->flags & LOL_DEAD)) {
    object->flags |= LOL_DEAD;
    object->generation++;
    world->changes.moves++;
    world->changes.upheavals += !lol_is_item(world, object);
  }
  return true;
}

bool lol_is_on(lol_world *world, lol_object *item) {
  const lol_class *class_of = lol_class_of(world, item);
  lol_object *holder = class_of->traits & LOL_SWITCHED ? lol_as_item(item)->holder : NULL;
  if (!holder) {
    return true;
  }
  if (holder != lol_as_item(item)->owner) {
    lol_spend(world, 1);
    if (world->failed || !lol_is_on(world, holder)) {
      return false;
    }
  }
  const lol_class_extras *extras = class_of->extras;
  return !world->failed && (!extras || !extras->is_on.run || LOL_RUN(world, extras->is_on, item) != 0) &&
         !world->failed;
}

const lol_block *lol_items_of(lol_world *world, const lol_object *holder) {
  lol_block *list = holder->first ? lol_list_new(world, 'o', holder->held) : NULL;
  for (const lol_object *item = list ? holder->first : NULL; item; item = lol_next_held(item)) {
    lol_list_push(list, (lol_cell){.ref = lol_ref_of(item)});
  }
  return list;
}

uint32_t lol_equipped_count(const lol_world *world, const lol_object *holder) {
  uint32_t count = 0;
  for (const lol_object *item = holder->first; item; item = lol_next_equipped(world, holder, item)) {
    count++;
  }
  return count;
}

const lol_block *lol_equipped_of(lol_world *world, const lol_object *holder) {
  size_t count = lol_equipped_count(world, holder);
  lol_block *list = count ? lol_list_new(world, 'o', count) : NULL;
  for (const lol_object *item = list ? holder->first : NULL; item; item = lol_next_equipped(world, holder, item)) {
    lol_list_push(list, (lol_cell){.ref = lol_ref_of(item)});
  }
  return list;
}
