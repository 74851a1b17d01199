/* Equipping, unequipping and destroying, with the guards, effects and clamping that go with them. */
#include "lol_simple_items.h"

LOL_INLINE void clamp(lol_world *world, lol_object *object) {
  if (object) {
    lol_clamp_if_moved(world, lol_class_of(world, object), object);
  }
}

void lol_clamp_fields(lol_world *world, lol_object *object) {
  if (object) {
    object->current &= ~LOL_CLAMPED;
  }
  clamp(world, object);
}

LOL_INLINE void clamp_holder_and_owner(lol_world *world, lol_object *holder, lol_object *owner) {
  if (holder != owner) {
    clamp(world, holder);
  }
  clamp(world, owner);
}

/* Whether what this holder holds counts as equipped. */
static bool passes_on(const lol_world *world, const lol_object *holder) {
  uint32_t traits = lol_class_of(world, holder)->traits;
  return !(traits & LOL_ITEM) || ((traits & LOL_ACTIVE) && lol_as_item(holder)->equipped_at);
}

LOL_INLINE void run_effect(lol_world *world, lol_object *item, lol_object *owner, bool equipped) {
  const lol_class *class_of = lol_class_of(world, item);
  const lol_effect *effect = equipped ? &class_of->on_equip : &class_of->on_unequip;
  if (effect->run) {
    LOL_RUN(world, *effect, item, owner);
  }
}

/* An item and its active contents start or stop counting as equipped, and then each runs its effect. The contents are
   listed first, because an effect may move them; one that has changed sides again by its turn is passed over. */
static void switch_with_contents(lol_world *world, lol_object *item, lol_object *owner, bool equipped) {
  size_t mark = world->temporaries.count;
  size_t count = 0;
  lol_object **listed = lol_pointers_new(world, 1 + lol_equipped_count(world, item));
  for (lol_object *next = item; next && !world->failed; next = lol_next_active(world, item, next)) {
    if (equipped ? lol_activate(world, next) : lol_deactivate(world, next)) {
      listed[count++] = next;
    }
  }
  lol_spend(world, (int64_t)count);
  uint64_t then = world->equippings;
  for (size_t index = 0; index < count && !world->failed; index++) {
    lol_object *next = listed[index];
    if (equipped ? lol_equipped_since(next, then) : lol_alive(next) && !lol_as_item(next)->equipped_at) {
      run_effect(world, next, owner, equipped);
    }
  }
  lol_sweep(world, mark);
}

LOL_INLINE void switch_on_or_off(lol_world *world, lol_object *item, lol_object *owner, bool equipped) {
  if (item->first && (lol_class_of(world, item)->traits & LOL_ACTIVE)) {
    switch_with_contents(world, item, owner, equipped);
  } else if (equipped ? lol_activate(world, item) : lol_deactivate(world, item)) {
    run_effect(world, item, owner, equipped);
  }
}

LOL_INLINE void take_off(lol_world *world, lol_object *item, bool clamping) {
  lol_object *holder = lol_as_item(item)->holder;
  lol_object *owner = lol_as_item(item)->owner;
  bool counted = lol_as_item(item)->equipped_at != 0;
  if (lol_detach(world, item) && counted) {
    switch_on_or_off(world, item, owner, false);
  }
  if (clamping) {
    clamp_holder_and_owner(world, holder, owner);
  }
}

static void destroy(lol_world *world, lol_object *object, bool clamping) {
  if (lol_is_item(world, object) && lol_as_item(object)->holder && lol_touch(world, object)) {
    object->flags |= LOL_DYING;
    take_off(world, object, clamping);
  }
  if (!world->failed) {
    lol_kill(world, object);
  }
}

/* Applies `requires`, `stacks` and `slot`. Gives false if that failed, or if the item was spent on renewing another. */
static bool pass_guards(lol_world *world, lol_object *holder, lol_object *item, bool clamping) {
  const lol_class *class_of = lol_class_of(world, item);
  lol_object *owner = lol_carrier(world, holder);
  if (class_of->requirements.run && owner == holder && lol_set_owner(world, item, owner) && !world->failed) {
    LOL_RUN(world, class_of->requirements, item, owner);
  }
  uint32_t most =
      LOL_UNLIKELY(class_of->extras) ? world->game->guards->stack_limit(world, holder, item) : class_of->stacks;
  for (lol_object *oldest = NULL;
       most && !world->failed && (oldest = world->game->guards->full_stack(world, holder, item, most));) {
    if (class_of->traits & LOL_ABSORBS) {
      world->game->guards->renew(world, oldest, item);
      if (class_of->extras && clamping) {
        clamp_holder_and_owner(world, holder, owner);
      }
      return false;
    }
    /* An effect may fill the stack again, or do anything with the newcomer; and `most` may have fallen. */
    bool may_go_on = class_of->on_unequip.run || oldest->first || !class_of->stacks;
    lol_spend(world, 1);
    if (lol_set_owner(world, item, NULL) && !world->failed) {
      destroy(world, oldest, clamping);
    }
    if (!may_go_on || !lol_check_placement(world, holder, item)) {
      break;
    }
  }
  return !world->failed &&
         (!class_of->slot || !lol_alive(holder) || world->game->guards->check_slots(world, holder, item));
}

LOL_INLINE void put_on(lol_world *world, lol_object *holder, lol_object *item, bool clamping) {
  if (!lol_check_placement(world, holder, item)) {
    return;
  }
  if ((lol_class_of(world, item)->traits & LOL_GUARDED) && lol_alive(holder) &&
      !pass_guards(world, holder, item, clamping)) {
    return;
  }
  if (!lol_alive(holder)) {
    lol_kill(world, item); /* it shares the fate of all that a destroyed holder held */
    return;
  }
  lol_object *owner = lol_carrier(world, holder);
  bool is_vetted = lol_class_of(world, item)->traits & LOL_VETTED;
  if (lol_attach(world, holder, item) && (!is_vetted || world->game->guards->check_accepts(world, item)) &&
      passes_on(world, holder)) {
    switch_on_or_off(world, item, owner, true);
  }
  if (clamping) {
    clamp_holder_and_owner(world, holder, owner);
  }
}

static bool check_held(lol_world *world, const lol_object *holder, lol_object *item) {
  if (!lol_alive(item)) {
    lol_refuse(world, LOL_REASON_NO_OBJECT, NULL, holder,
               "cannot unequip none: there is no item here, or it was destroyed");
  } else if (lol_as_item(item)->holder != holder) {
    lol_refuse(world, LOL_REASON_NOT_HELD, item, holder, "cannot unequip %s: this %s does not hold it",
               lol_class_of(world, item)->name, lol_class_of(world, holder)->name);
  }
  return !world->failed;
}

static lol_object *start_settling(lol_world *world, lol_object *holder, lol_object *owner) {
  if (holder != owner) {
    lol_settle(world, holder);
  }
  if (!lol_alive(owner) || !(lol_class_of(world, owner)->traits & LOL_SETTLES) || (owner->flags & LOL_SETTLING)) {
    return NULL;
  }
  lol_settle(world, owner);
  if (world->failed || !lol_touch(world, owner)) {
    return NULL;
  }
  owner->flags |= LOL_SETTLING;
  world->changes.moves++;
  return owner;
}

/* Goes before a change to what the holder holds. It stores what the fields that drift read as, and then the unit's
   fields read as stored. Give the result to end_change. */
LOL_INLINE lol_object *begin_change(lol_world *world, lol_object *holder) {
  if (LOL_UNLIKELY(lol_class_of(world, holder)->traits & (LOL_SETTLES | LOL_ITEM))) {
    return start_settling(world, holder, lol_carrier(world, holder));
  }
  return NULL;
}

LOL_INLINE void end_change(lol_world *world, lol_object *settling) {
  if (LOL_UNLIKELY(settling) && !world->failed && lol_touch(world, settling)) {
    settling->flags &= (uint16_t)~LOL_SETTLING;
    world->changes.moves++;
  }
  world->depth--;
}

/* Effects may call back into any of these, so each counts towards the depth limit. */

LOL_OUT_OF_LINE static void equip_any(lol_world *world, lol_object *holder, lol_object *item) {
  lol_descend(world);
  lol_object *settling = begin_change(world, holder);
  if (!world->failed) {
    put_on(world, holder, item, true);
  }
  end_change(world, settling);
}

void lol_equip(lol_world *world, lol_object *holder, lol_object *item) {
  if (lol_is_free(item) && lol_goes_on_simply(world, holder, lol_class_of(world, item))) {
    lol_equip_simply(world, holder, item);
  } else {
    equip_any(world, holder, item);
  }
}

void lol_unequip(lol_world *world, lol_object *holder, lol_object *item) {
  lol_descend(world);
  lol_object *settling = begin_change(world, holder);
  if (check_held(world, holder, item)) {
    take_off(world, item, true);
  }
  end_change(world, settling);
}

void lol_replace(lol_world *world, lol_object *holder, lol_object *old_item, lol_object *new_item) {
  lol_descend(world);
  lol_object *settling = begin_change(world, holder);
  if (check_held(world, holder, old_item)) {
    take_off(world, old_item, false);
  }
  if (!world->failed) {
    put_on(world, holder, new_item, false);
  }
  clamp_holder_and_owner(world, holder, lol_carrier(world, holder));
  end_change(world, settling);
}

void lol_destroy_object(lol_world *world, lol_object *object) {
  lol_descend(world);
  lol_object *holder = lol_alive(object) && lol_is_item(world, object) ? lol_as_item(object)->holder : NULL;
  if (holder && !world->failed && lol_goes_off_simply(world, lol_class_of(world, object), object)) {
    lol_destroy_simply(world, holder, object);
    world->depth--;
    return;
  }
  lol_object *settling = holder ? begin_change(world, holder) : NULL;
  if (!world->failed && lol_alive(object)) {
    destroy(world, object, true);
  }
  end_change(world, settling);
}

lol_object **lol_pointers_new(lol_world *world, size_t count) {
  lol_block *room = lol_list_new(world, 'n', count);
  return room ? (lol_object **)(void *)lol_own_cells(room) : NULL;
}

void *lol_double_room(lol_world *world, const void *at, size_t count, size_t member_size) {
  lol_block *room = world->failed ? NULL : lol_list_new(world, 'n', lol_cells_for(2 * count, member_size));
  return room ? memcpy(lol_own_cells(room), at, count * member_size) : NULL;
}
