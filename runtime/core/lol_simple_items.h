/* The short way to put on and to destroy a LOL_SIMPLE item, such as most buffs, where a plain unit holds it directly.
   It does just what equip.c would, without the steps that cannot apply. The pass simple-items turns it on.

   It is inline so that generated code can have a copy for one class, in which the tests of that class are gone. */
#ifndef LOL_SIMPLE_ITEMS_H
#define LOL_SIMPLE_ITEMS_H

#include "lol_holding.h"
#include "lol_queue.h"

/* Whether these two may take the short way. */
LOL_INLINE bool lol_goes_simply(const lol_world *world, const lol_object *holder, const lol_class *class_of) {
  return (class_of->traits & LOL_SIMPLE) && lol_class_of(world, holder)->stack_counts &&
         holder->held <= LOL_MOST_UNINDEXED && !(holder->current & LOL_INDEXED) &&
         !(holder->flags & (LOL_DEAD | LOL_AWAITS_RENEWALS));
}

/* An item that is expiring cannot be renewed, which the short way does not know. */
LOL_INLINE bool lol_goes_on_simply(const lol_world *world, const lol_object *holder, const lol_class *class_of) {
  return lol_goes_simply(world, holder, class_of) && !(world->waiting && (class_of->traits & LOL_SPARES_EXPIRING));
}

/* For any object that is alive. */
LOL_INLINE bool lol_goes_off_simply(const lol_world *world, const lol_class *class_of, const lol_object *object) {
  return (class_of->traits & LOL_SIMPLE) && !class_of->on_unequip.run && lol_as_item(object)->holder &&
         lol_goes_simply(world, lol_as_item(object)->holder, class_of);
}

void lol_count_stacks(lol_world *world, const lol_class *unit_class, lol_object *unit);
void lol_renew_simply(lol_world *world, const lol_class *class_of, lol_object *stays, lol_object *newcomer);
void lol_destroy_simply(lol_world *world, lol_object *unit, lol_object *item);
void lol_equip_simply(lol_world *world, lol_object *unit, lol_object *item);

/* How many items of each stacking class the unit holds. The others all count at 0. */
LOL_INLINE uint8_t *lol_stack_counts(const lol_class *unit_class, lol_object *unit) {
  return (uint8_t *)unit + unit_class->stack_counts;
}

/* Leaves the unit's sums and counts to the caller. */
LOL_INLINE bool lol_discard(lol_world *world, lol_object *unit, const lol_class *class_of, lol_object *item) {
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

LOL_INLINE lol_object *lol_oldest_of_class(const lol_object *unit, uint32_t class_id) {
  lol_object *item = unit->first;
  while (item->class_id != class_id) {
    item = lol_next_held(item);
  }
  return item;
}

/* The usual timer has constant times, and any first tick comes before its expiry. */
LOL_INLINE void lol_start_timer_simply(lol_world *world, const lol_class *class_of, lol_object *item) {
  lol_number lasts = class_of->fixed_lasts;
  lol_number period = class_of->fixed_every;
  bool ticks = class_of->every.run != NULL;
  if (LOL_UNLIKELY(lasts <= 0 || lasts > INT64_MAX - world->now || (ticks && (period <= 0 || period > lasts)))) {
    lol_start_timer(world, class_of, item);
    return;
  }
  lol_timer *timer = lol_timer_of(class_of, item);
  timer->expires = true;
  timer->expires_at = world->now + lasts;
  if (ticks) {
    timer->ticks = true;
    timer->period = period;
    timer->ticks_at = world->now + period;
  }
  lol_enqueue(world, item, timer, ticks ? timer->ticks_at : timer->expires_at,
              lol_alarm_order(ticks, lol_as_item(item)->equipped_at));
}

LOL_INLINE void lol_put_on_simply(lol_world *world, lol_object *unit, const lol_class *class_of, lol_object *item) {
  const lol_class *unit_class = lol_class_of(world, unit);
  if (LOL_UNLIKELY(class_of->stacks && !(unit->current & LOL_COUNTED))) {
    lol_count_stacks(world, unit_class, unit);
  }
  uint8_t *count = &lol_stack_counts(unit_class, unit)[class_of->stack_number];
  bool is_swap = false; /* for one just like it, so that no sum, count or bound moves */
  if (class_of->stacks && *count >= class_of->stacks) {
    lol_object *oldest = lol_oldest_of_class(unit, class_of->id);
    if (class_of->traits & LOL_RENEWS) {
      lol_renew_simply(world, class_of, oldest, item);
      return;
    }
    lol_spend(world, 1);
    is_swap =
        (class_of->traits & LOL_ALIKE) && (!unit_class->clamp.run || (unit->current & ~class_of->caches & LOL_CLAMPED));
    if (is_swap) {
      lol_discard(world, unit, class_of, oldest);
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
    lol_adjust_caches_of(world, unit_class, unit, class_of, item, true);
  }
  lol_as_item(item)->equipped_at = ++world->equippings;
  if (class_of->traits & LOL_TIMED) {
    lol_start_timer_simply(world, class_of, item);
  }
  if (class_of->on_equip.run && !world->failed) {
    LOL_RUN(world, class_of->on_equip, item, unit);
  }
  lol_clamp_if_moved(world, unit_class, unit);
}

/* Its effect may equip more, so this counts towards the depth limit. */
LOL_INLINE void lol_equip_simply_as(lol_world *world, lol_object *unit, const lol_class *class_of, lol_object *item) {
  lol_descend(world);
  if (!world->failed) {
    lol_put_on_simply(world, unit, class_of, item);
  }
  world->depth--;
}

/* lol_equip, for an item that is of this very class unless it is NULL. */
LOL_INLINE void lol_equip_as(lol_world *world, lol_object *holder, const lol_class *class_of, lol_object *item) {
  LOL_ASSUME(!world->failed);
  if (!LOL_FAVOURS_SPEED || LOL_UNLIKELY(!lol_is_free(item) || !lol_goes_on_simply(world, holder, class_of))) {
    lol_equip(world, holder, item);
  } else {
    lol_equip_simply_as(world, holder, class_of, item);
  }
}

#endif
