/* The short way to put on and to destroy a LOL_SIMPLE item, such as most buffs, where a plain unit holds it directly.
   It does just what equip.c would, without the steps that cannot apply. The pass simple-items turns it on. */
#include "holding.h"
#include "queue.h"

/* How many items of each stacking class the unit holds. The others all count at 0. */
LOL_INLINE uint8_t *stack_counts(const lol_class *unit_class, lol_object *unit) {
  return (uint8_t *)unit + unit_class->stack_counts;
}

LOL_OUT_OF_LINE static void count_stacks(lol_world *world, const lol_class *unit_class, lol_object *unit) {
  uint8_t *counts = memset(stack_counts(unit_class, unit), 0, unit_class->stack_kinds);
  for (const lol_object *item = unit->first; item; item = lol_next_held(item)) {
    counts[lol_class_of(world, item)->stack_number]++;
  }
  unit->current |= LOL_COUNTED;
}

LOL_INLINE void clamp(lol_world *world, const lol_class *unit_class, lol_object *unit) {
  if (!(unit->current & LOL_CLAMPED) && unit_class->clamp.run && lol_alive(unit) && !world->failed) {
    LOL_RUN(world, unit_class->clamp, unit);
  }
}

/* Leaves the unit's sums and counts to the caller. */
LOL_INLINE bool discard(lol_world *world, lol_object *unit, const lol_class *class_of, lol_object *item) {
  if (!lol_splice_out(world, unit, item)) {
    return false;
  }
  if (class_of->traits & LOL_TIMED) {
    lol_timer *timer = lol_timer_of(class_of, item);
    lol_dequeue(world, timer);
    *timer = (lol_timer){0};
  }
  lol_as_item(item)->owner = NULL;
  lol_as_item(item)->equipped_at = 0;
  item->flags |= LOL_DYING | LOL_DEAD;
  item->generation++;
  return true;
}

void lol_destroy_simply(lol_world *world, lol_object *unit, lol_object *item) {
  const lol_class *unit_class = lol_class_of(world, unit);
  const lol_class *class_of = lol_class_of(world, item);
  lol_adjust_caches(world, unit, item, false);
  if (discard(world, unit, class_of, item)) {
    stack_counts(unit_class, unit)[class_of->stack_number]--;
    clamp(world, unit_class, unit);
  }
}

LOL_INLINE lol_object *oldest_of_class(const lol_object *unit, uint32_t class_id) {
  lol_object *item = unit->first;
  while (item->class_id != class_id) {
    item = lol_next_held(item);
  }
  return item;
}

LOL_OUT_OF_LINE static void renew(lol_world *world, const lol_class *class_of, lol_object *stays,
                                  lol_object *newcomer) {
  if (!class_of->fixed_lasts || !lol_as_item(stays)->equipped_at) {
    world->game->guards->renew(world, stays, newcomer);
  } else if (lol_touch(world, newcomer)) {
    lol_set_remaining(world, stays, class_of->fixed_lasts);
    newcomer->flags |= LOL_DEAD;
    newcomer->generation++;
    world->changes.moves++;
  }
}

LOL_INLINE void put_on(lol_world *world, lol_object *unit, lol_object *item) {
  const lol_class *unit_class = lol_class_of(world, unit);
  const lol_class *class_of = lol_class_of(world, item);
  if (LOL_UNLIKELY(class_of->stacks && !(unit->current & LOL_COUNTED))) {
    count_stacks(world, unit_class, unit);
  }
  uint8_t *count = &stack_counts(unit_class, unit)[class_of->stack_number];
  bool is_swap = false; /* for one just like it, so that no sum, count or bound moves */
  if (class_of->stacks && *count >= class_of->stacks) {
    lol_object *oldest = oldest_of_class(unit, class_of->id);
    if (class_of->traits & LOL_RENEWS) {
      renew(world, class_of, oldest, item);
      return;
    }
    lol_spend(world, 1);
    is_swap =
        (class_of->traits & LOL_ALIKE) && (!unit_class->clamp.run || (unit->current & ~class_of->caches & LOL_CLAMPED));
    if (is_swap) {
      discard(world, unit, class_of, oldest);
    } else {
      lol_destroy_simply(world, unit, oldest);
    }
  }
  if (world->failed || !lol_splice_in(world, unit, item)) {
    return;
  }
  lol_as_item(item)->owner = unit;
  if (!is_swap) {
    ++*count;
    lol_adjust_caches(world, unit, item, true);
  }
  lol_as_item(item)->equipped_at = ++world->equippings;
  if (class_of->traits & LOL_TIMED) {
    lol_start_timer(world, class_of, item);
  }
  if (class_of->on_equip.run && !world->failed) {
    LOL_RUN(world, class_of->on_equip, item, unit);
  }
  clamp(world, unit_class, unit);
}

void lol_equip_simply(lol_world *world, lol_object *unit, lol_object *item) {
  lol_descend(world);
  if (!world->failed) {
    put_on(world, unit, item);
  }
  world->depth--;
}
