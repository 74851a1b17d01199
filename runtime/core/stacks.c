/* Whether an item fits into a holder: its slots, its stack, and what the holder accepts. */
#include "lol_holding.h"

enum { MOST_STACKS = 1000000000 };

/* An item that is expiring cannot be renewed, so it makes way for a newcomer of its class. */
static bool makes_way(const lol_world *world, const lol_object *held, const lol_object *newcomer) {
  return (held->flags & LOL_DYING) && held->class_id == newcomer->class_id &&
         (lol_class_of(world, held)->traits & LOL_SPARES_EXPIRING);
}

uint32_t lol_room_taken(const lol_class *class_of, uint32_t slot) {
  uint32_t taken = class_of->slot == slot;
  for (uint32_t index = 0; LOL_UNLIKELY(class_of->extras) && index < class_of->extras->more_slot_count; index++) {
    taken += class_of->extras->more_slots[index] == slot;
  }
  return taken;
}

static bool check_slot(lol_world *world, lol_object *holder, const lol_object *item, uint32_t slot) {
  const lol_class *holder_class = lol_class_of(world, holder);
  uint32_t position = 0;
  while (position < holder_class->capacity_count && holder_class->capacities[position].slot != slot) {
    position++;
  }
  world->steps_left -= position / LOL_FREE_WALK;
  uint32_t room = position < holder_class->capacity_count ? holder_class->capacities[position].count : 0;
  uint64_t taken = lol_room_taken(lol_class_of(world, item), slot);
  bool has_plenty = !world->game->has_wide_items && holder->held < room;
  const lol_item_index *index =
      room && !has_plenty && holder->held > LOL_FREE_WALK ? lol_index_items(world, holder) : NULL;
  if (index) {
    has_plenty =
        index->tallies.at[world->game->class_count + position] + (lol_as_item(item)->holder ? 0 : taken) <= room;
  }
  for (const lol_object *held = has_plenty ? NULL : lol_first_held(world, holder); held && held != item;
       held = lol_next_held(held)) {
    taken += makes_way(world, held, item) ? 0 : lol_room_taken(lol_class_of(world, held), slot);
  }
  if (taken > room) {
    lol_refuse(world, room ? LOL_REASON_SLOT_FULL : LOL_REASON_NO_SLOT, item, holder,
               room ? "cannot equip %s: %s's slot '%s' is full" : "cannot equip %s: %s has no slot '%s'",
               lol_class_of(world, item)->name, holder_class->name, world->game->slots[slot - 1]);
  }
  return taken <= room;
}

static bool check_slots(lol_world *world, lol_object *holder, const lol_object *item) {
  const lol_class *class_of = lol_class_of(world, item);
  bool fits = class_of->slot == 0 || check_slot(world, holder, item, class_of->slot);
  for (uint32_t index = 0; fits && class_of->extras && index < class_of->extras->more_slot_count; index++) {
    fits = check_slot(world, holder, item, class_of->extras->more_slots[index]);
  }
  return fits;
}

static uint32_t stack_limit(lol_world *world, lol_object *holder, lol_object *item) {
  const lol_class *class_of = lol_class_of(world, item);
  if (!class_of->extras || !class_of->extras->most.run) {
    return class_of->stacks;
  }
  if (!lol_set_owner(world, item, lol_carrier(world, holder)) || world->failed) {
    return 0;
  }
  lol_number most = LOL_RUN(world, class_of->extras->most, item);
  if (most < LOL_ONE || most % LOL_ONE != 0) {
    lol_digits digits = lol_digits_of(most, -1);
    lol_fail(world, LOL_ERROR_RULE, "'most' of %s must be a whole number that is at least 1, not %s", class_of->name,
             digits.text);
  }
  return most / LOL_ONE < MOST_STACKS ? (uint32_t)(most / LOL_ONE) : MOST_STACKS;
}

static bool stack_together(lol_world *world, const lol_class *class_of, const lol_object *a, const lol_object *b) {
  uint32_t per = class_of->extras ? class_of->extras->stacks_per : 0;
  return !per ||
         lol_cells_equal(world, class_of->shape[per - 1], lol_item_fields(a)[per - 1], lol_item_fields(b)[per - 1]);
}

/* The usual stack, of all that are of one class. The walk has no branch that depends on their classes. */
static lol_object *oldest_of_full_stack(lol_world *world, const lol_object *holder, const lol_object *item,
                                        uint32_t most) {
  uint32_t class_id = item->class_id;
  uint32_t spared = lol_class_of(world, item)->traits & LOL_SPARES_EXPIRING ? LOL_DYING : 0;
  uint32_t count = 0;
  lol_object *oldest = NULL;
  for (lol_object *held = lol_first_held(world, holder); held && held != item; held = lol_next_held(held)) {
    oldest = count ? oldest : held;
    count += (held->class_id == class_id) & !(held->flags & spared);
  }
  return count >= most && !world->failed ? oldest : NULL;
}

static lol_object *full_stack(lol_world *world, lol_object *holder, const lol_object *item, uint32_t most) {
  if (most == 0 || holder->held < most) {
    return NULL;
  }
  const lol_item_index *index = LOL_UNLIKELY(holder->held > LOL_MOST_UNINDEXED) ? lol_index_items(world, holder) : NULL;
  if (index && index->tallies.at[item->class_id] < most) {
    return NULL;
  }
  const lol_class *class_of = lol_class_of(world, item);
  if (!(class_of->traits & (LOL_SOONEST | LOL_LONG_STACKS))) {
    return oldest_of_full_stack(world, holder, item, most);
  }
  uint32_t count = 0;
  lol_object *chosen = NULL;
  for (lol_object *held = lol_first_held(world, holder); held && held != item; held = lol_next_held(held)) {
    if (held->class_id != item->class_id || makes_way(world, held, item) ||
        !stack_together(world, class_of, held, item)) {
      continue;
    }
    if (count++ == 0 ||
        ((class_of->traits & LOL_SOONEST) && lol_remaining(world, held) < lol_remaining(world, chosen))) {
      chosen = held;
    }
  }
  return count >= most && !world->failed ? chosen : NULL;
}

/* The newcomer has a time left while the effect runs, though its timer is in no queue, and nothing may equip it. */
static void run_on_renew(lol_world *world, lol_object *stays, lol_object *newcomer, lol_number seconds) {
  const lol_class *class_of = lol_class_of(world, newcomer);
  newcomer->flags |= LOL_DYING;
  if (class_of->lasts.run) {
    *lol_timer_of(class_of, newcomer) =
        (lol_timer){.expires = true, .expires_at = lol_add(world, world->now, lol_max(world, seconds, 0))};
  }
  if (!world->failed) {
    LOL_RUN(world, class_of->extras->on_renew, stays, newcomer);
  }
  if (class_of->lasts.run && !world->failed && lol_touch(world, newcomer)) {
    lol_stop_timer(world, lol_timer_of(class_of, newcomer));
  }
}

static void renew(lol_world *world, lol_object *stays, lol_object *newcomer) {
  const lol_class *class_of = lol_class_of(world, newcomer);
  bool has_effect = class_of->extras && class_of->extras->on_renew.run;
  if ((has_effect || lol_as_item(stays)->equipped_at) && lol_touch(world, newcomer) &&
      lol_set_owner(world, newcomer, lol_as_item(stays)->owner) && !world->failed) {
    lol_number seconds = class_of->lasts.run ? lol_lasts(world, class_of, newcomer) : 0;
    if ((class_of->traits & LOL_RENEWS) && !world->failed) {
      lol_set_remaining(world, stays, seconds);
    }
    if (has_effect && !world->failed) {
      run_on_renew(world, stays, newcomer, seconds);
    }
  }
  if (!world->failed) {
    lol_kill(world, newcomer);
  }
}

static bool check_accepts(lol_world *world, lol_object *item) {
  for (lol_object *holder = lol_as_item(item)->holder; holder && !world->failed;
       holder = lol_is_item(world, holder) ? lol_as_item(holder)->holder : NULL) {
    const lol_class_extras *extras = lol_class_of(world, holder)->extras;
    if (extras && extras->accepts.run) {
      LOL_RUN(world, extras->accepts, holder, item);
    }
  }
  return !world->failed;
}

void lol_fail_acceptance(lol_world *world, const lol_object *holder, const lol_object *item, const char *message) {
  if (!world->failed) {
    lol_fail_requirement(world, item, message);
    world->refusal.holder = lol_last_handle(world, holder);
  }
}

const lol_guards lol_all_guards = {check_slots, stack_limit, full_stack, renew, check_accepts};
