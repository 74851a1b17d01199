/* What a constructor does besides its fields: its starting items, and a unit's own timer and channels. */
#include "lol_holding.h"

void lol_begin_construction(lol_world *world, lol_object *object) {
  const lol_class *class_of = lol_class_of(world, object);
  if (class_of->traits & LOL_SETTLES) {
    object->flags |= LOL_SETTLING;
  }
  if ((class_of->traits & (LOL_ITEM | LOL_TIMED)) == LOL_TIMED) {
    *lol_order_of(class_of, object) = ++world->equippings;
  }
  if ((class_of->traits & (LOL_ITEM | LOL_BROADCASTS)) == LOL_BROADCASTS) {
    lol_find_channels(world, object, UINT64_MAX);
  }
}

void lol_end_construction(lol_world *world, lol_object *object) {
  if ((object->flags & LOL_SETTLING) && !world->failed && lol_touch(world, object)) {
    lol_clamp_fields(world, object);
    object->flags &= (uint16_t)~LOL_SETTLING;
    world->changes.moves++;
  }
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

/* Its `most` may read the owner's fields, so its stack is left alone until those have their defaults. */
static bool stacks_late(const lol_class *class_of) {
  return class_of->extras && class_of->extras->most.run;
}

void lol_attach_starting(lol_world *world, lol_object *holder, lol_object *item) {
  if (!lol_check_placement(world, holder, item)) {
    return;
  }
  const lol_class *class_of = lol_class_of(world, item);
  if ((class_of->traits & LOL_GUARDED) && !stacks_late(class_of)) {
    lol_object *oldest = world->game->guards->full_stack(world, holder, item, class_of->stacks);
    if (oldest && (class_of->traits & LOL_ABSORBS)) {
      await_renewal(world, holder, item);
      return;
    }
    if ((oldest && !(lol_detach(world, oldest) && lol_kill(world, oldest))) ||
        !world->game->guards->check_slots(world, holder, item)) {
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

static void stack_late(lol_world *world, lol_object *holder, lol_object *item) {
  uint32_t most = world->game->guards->stack_limit(world, holder, item);
  for (lol_object *oldest = NULL;
       !world->failed && (oldest = world->game->guards->full_stack(world, holder, item, most));) {
    lol_object *leaving = lol_class_of(world, item)->traits & LOL_ABSORBS ? item : oldest;
    if (!lol_detach(world, leaving)) {
      return;
    }
    if (leaving == item) {
      for (lol_object *next = item; next && !world->failed; next = lol_next_active(world, item, next)) {
        lol_deactivate(world, next);
      }
      await_renewal(world, holder, item);
      return;
    }
    lol_kill(world, oldest);
  }
  if (!world->failed) {
    world->game->guards->check_slots(world, holder, item);
  }
}

static void check_starting(lol_world *world, lol_object *holder) {
  bool has_lost_some = false;
  uint32_t traits = 0;
  for (lol_object *item = holder->first, *next = NULL; item && !world->failed; item = next) {
    const lol_class *class_of = lol_class_of(world, item);
    uint32_t held = holder->held;
    next = lol_next_held(item);
    traits |= class_of->traits;
    if (class_of->requirements.run && !lol_is_item(world, holder)) {
      LOL_RUN(world, class_of->requirements, item, holder);
    }
    if (LOL_UNLIKELY(stacks_late(class_of)) && !world->failed) {
      stack_late(world, holder, item);
      has_lost_some |= holder->held < held;
    }
  }
  if (has_lost_some) {
    lol_clamp_fields(world, holder);
  }
  for (lol_object *item = traits & LOL_VETTED ? holder->first : NULL; item && !world->failed;
       item = lol_next_held(item)) {
    world->game->guards->check_accepts(world, item);
  }
}

/* What a default has equipped meanwhile is running already. */
static void start_timer(lol_world *world, lol_object *object) {
  const lol_class *class_of = lol_class_of(world, object);
  if ((class_of->traits & LOL_TIMED) && !world->failed && lol_alive(object) && !lol_timer_of(class_of, object)->alarm &&
      lol_touch(world, object)) {
    lol_start_timer(world, class_of, object);
  }
}

void lol_admit_starting(lol_world *world, lol_object *holder) {
  check_starting(world, holder);
  if (!lol_is_item(world, holder)) {
    start_timer(world, holder);
    for (lol_object *item = holder->first; item; item = lol_next_equipped(world, holder, item)) {
      start_timer(world, item);
    }
  }
  renew_starting(world, holder);
}
