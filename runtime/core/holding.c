/* Who holds what: attaching, detaching and destroying, and a constructor's starting items. */
#include "holding.h"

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

/* An item that is expiring cannot be renewed, so it makes way for a newcomer that would have renewed it. */
static bool makes_way(const lol_world *world, const lol_object *held, const lol_object *newcomer) {
  return (held->flags & LOL_DYING) && held->class_id == newcomer->class_id &&
         (lol_class_of(world, held)->traits & LOL_RENEWS);
}

bool lol_check_slot(lol_world *world, const lol_object *holder, const lol_object *item) {
  uint32_t slot = lol_class_of(world, item)->slot;
  if (slot == 0) {
    return true;
  }
  const lol_class *holder_class = lol_class_of(world, holder);
  uint32_t room = 0;
  for (uint32_t index = 0; index < holder_class->capacity_count; index++) {
    room = holder_class->capacities[index].slot == slot ? holder_class->capacities[index].count : room;
  }
  uint32_t taken = 0;
  for (const lol_object *held = holder->held < room ? NULL : lol_first_held(world, holder); held;
       held = lol_next_held(held)) {
    taken += lol_class_of(world, held)->slot == slot && !makes_way(world, held, item);
  }
  if (taken >= room) {
    lol_refuse(world, room ? LOL_REASON_SLOT_FULL : LOL_REASON_NO_SLOT, item, holder,
               room ? "cannot equip %s: %s's slot '%s' is full" : "cannot equip %s: %s has no slot '%s'",
               name_of(world, item), holder_class->name, world->game->slots[slot - 1]);
  }
  return taken < room;
}

lol_object *lol_full_stack(lol_world *world, const lol_object *holder, const lol_object *item) {
  uint32_t stacks = lol_class_of(world, item)->stacks;
  if (stacks == 0 || holder->held < stacks) {
    return NULL;
  }
  uint32_t count = 0;
  lol_object *oldest = NULL;
  for (lol_object *held = lol_first_held(world, holder); held; held = lol_next_held(held)) {
    if (held->class_id == item->class_id && !makes_way(world, held, item) && count++ == 0) {
      oldest = held;
    }
  }
  return count >= stacks ? oldest : NULL;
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
  if (links->owner == holder) {
    holder->current &= ~lol_class_of(world, item)->sums;
    holder->summed = holder->current;
  } else {
    lol_forget_sums(links->owner);
  }
  links->holder = NULL;
  links->previous = NULL;
  links->next = NULL;
  return true;
}

bool lol_detach(lol_world *world, lol_object *item) {
  if (!unlink_item(world, lol_as_item(item)->holder, item)) {
    return false;
  }
  if (item->first) {
    return lol_set_owner(world, item, NULL);
  }
  lol_as_item(item)->owner = NULL;
  return true;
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
  if (lol_is_item(world, object)) {
    if (lol_as_item(object)->equipped_at) {
      lol_deactivate(world, object);
    }
    lol_as_item(object)->owner = NULL;
  }
  if (!(object->flags & LOL_DEAD)) {
    object->flags |= LOL_DEAD;
    object->generation++;
  }
  return true;
}

/* A starting item can renew another only once that one's timer runs. Until then it waits in a queue that is linked as
   held items are, and nothing may equip it. */
static void await_renewal(lol_world *world, lol_object *holder, lol_object *item) {
  lol_object *first = holder->flags & LOL_AWAITS_RENEWALS ? holder->link : item;
  if (!lol_touch(world, item)) {
    return;
  }
  if (first != item) {
    lol_as_item(lol_as_item(first)->previous)->next = item;
  }
  lol_as_item(first)->previous = item;
  item->flags |= LOL_DYING;
  holder->flags |= LOL_AWAITS_RENEWALS;
  holder->link = first;
}

static void renew_starting(lol_world *world, lol_object *holder) {
  lol_object *item = holder->flags & LOL_AWAITS_RENEWALS ? holder->link : NULL;
  holder->flags &= ~(uint32_t)LOL_AWAITS_RENEWALS;
  while (item && !world->failed) {
    lol_object *next = lol_next_held(item);
    lol_as_item(item)->previous = NULL;
    lol_as_item(item)->next = NULL;
    item->flags &= ~(uint32_t)LOL_DYING;
    if (lol_alive(item)) {
      lol_equip(world, holder, item);
    }
    item = next;
  }
}

void lol_attach_starting(lol_world *world, lol_object *holder, lol_object *item) {
  if (!lol_check_placement(world, holder, item)) {
    return;
  }
  const lol_class *class_of = lol_class_of(world, item);
  if (class_of->traits & LOL_GUARDED) {
    lol_object *oldest = lol_full_stack(world, holder, item);
    if (oldest && (class_of->traits & LOL_RENEWS)) {
      await_renewal(world, holder, item);
      return;
    }
    if ((oldest && !(lol_detach(world, oldest) && lol_kill(world, oldest))) || !lol_check_slot(world, holder, item)) {
      return;
    }
  }
  if (!lol_attach(world, holder, item) || lol_is_item(world, holder)) {
    return;
  }
  for (lol_object *next = item; next && lol_touch(world, next); next = lol_next_active(world, item, next)) {
    lol_as_item(next)->equipped_at = ++world->equippings;
  }
}

void lol_attach_starting_list(lol_world *world, lol_object *holder, const lol_block *items) {
  for (uint32_t index = 0; index < lol_length(items) && !world->failed; index++) {
    lol_attach_starting(world, holder, lol_resolve(world, lol_cells(items)[index].ref));
  }
}

static void start_items(lol_world *world, lol_object *holder) {
  for (lol_object *item = holder->first; item && !world->failed; item = lol_next_held(item)) {
    lol_effect *requirements = lol_class_of(world, item)->requirements;
    if (requirements) {
      requirements(world, item, holder);
    }
  }
  for (lol_object *item = holder->first; item && !world->failed; item = lol_next_equipped(world, holder, item)) {
    const lol_class *class_of = lol_class_of(world, item);
    /* What a default has equipped meanwhile is running already. */
    if ((class_of->traits & LOL_TIMED) && !lol_timer_of(class_of, item)->position && lol_touch(world, item)) {
      lol_start_timer(world, class_of, item);
    }
  }
}

void lol_admit_starting(lol_world *world, lol_object *holder) {
  if (!lol_is_item(world, holder)) {
    start_items(world, holder);
  }
  renew_starting(world, holder);
}

const lol_block *lol_items_of(lol_world *world, const lol_object *holder) {
  lol_block *list = holder->first ? lol_list_new(world, 'o', holder->held) : NULL;
  for (const lol_object *item = list ? holder->first : NULL; item; item = lol_next_held(item)) {
    lol_list_push(list, (lol_cell){.ref = lol_ref_of(item)});
  }
  return list;
}

size_t lol_equipped_count(const lol_world *world, const lol_object *holder) {
  size_t count = 0;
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
