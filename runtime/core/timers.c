/* The clock, and the timers of items and units that will tick or expire. */
#include "collect.h"
#include "lol_simple_items.h"

enum { STEPS_AN_EVENT = 4, MANY_TIMERS = 512, MILLISECOND = LOL_ONE / 1000 };

static lol_timer *timer_of(const lol_world *world, const lol_object *item) {
  return lol_timer_of(lol_class_of(world, item), item);
}

/* A period of more than three decimal places was most likely rounded, so a tick that just misses the expiry was meant
   to come at it. */
static bool just_misses(const lol_timer *timer) {
  lol_number late = timer->ticks_at - timer->expires_at;
  return late <= MILLISECOND && 2 * late < timer->period && timer->period % MILLISECOND != 0;
}

LOL_INLINE bool ticks_next(const lol_timer *timer) {
  return timer->ticks && (!timer->expires || timer->ticks_at <= timer->expires_at || just_misses(timer));
}

void lol_unschedule(lol_world *world, lol_object *object) {
  if (lol_class_of(world, object)->traits & LOL_TIMED) {
    lol_dequeue(world, timer_of(world, object));
  }
}

void lol_stop_timer(lol_world *world, lol_timer *timer) {
  lol_dequeue(world, timer);
  *timer = (lol_timer){0};
}

LOL_INLINE void enqueue(lol_world *world, lol_object *item, lol_timer *timer) {
  bool ticks = ticks_next(timer);
  bool is_on_time = ticks && (!timer->expires || timer->ticks_at <= timer->expires_at);
  lol_enqueue(world, item, timer, is_on_time ? timer->ticks_at : timer->expires_at,
              lol_alarm_order(ticks, *lol_order_of(lol_class_of(world, item), item)));
}

void lol_schedule(lol_world *world, lol_object *item) {
  lol_timer *timer = timer_of(world, item);
  if (timer->expires || timer->ticks) {
    enqueue(world, item, timer);
  } else {
    lol_dequeue(world, timer);
  }
}

LOL_INLINE lol_number read_period(lol_world *world, const lol_class *class_of, lol_object *item) {
  lol_number period = class_of->fixed_every ? class_of->fixed_every : LOL_RUN(world, class_of->every, item);
  if (period <= 0) {
    lol_digits digits = lol_digits_of(period, -1);
    lol_fail(world, LOL_ERROR_RULE, "'every' of %s must be more than 0, not %s", class_of->name, digits.text);
  }
  return period;
}

void lol_start_timer(lol_world *world, const lol_class *class_of, lol_object *item) {
  lol_timer *timer = lol_timer_of(class_of, item);
  timer->expires = class_of->lasts.run != NULL;
  timer->ticks = class_of->every.run != NULL;
  if (class_of->lasts.run) {
    timer->expires_at = world->now; /* so that the formula reads `remaining` as 0 */
    timer->expires_at = lol_add(world, world->now, lol_max(world, lol_lasts(world, class_of, item), 0));
  }
  if (class_of->every.run && !world->failed) {
    timer->period = read_period(world, class_of, item);
    timer->ticks_at = lol_add(world, world->now, timer->period);
  }
  if (!world->failed) {
    enqueue(world, item, timer);
  }
}

static bool is_expiring(const lol_world *world, const lol_object *item) {
  return (lol_class_of(world, item)->traits & LOL_TIMED) && timer_of(world, item)->expires;
}

lol_number lol_remaining(const lol_world *world, const lol_object *item) {
  return is_expiring(world, item) ? timer_of(world, item)->expires_at - world->now : 0;
}

void lol_set_remaining(lol_world *world, lol_object *item, lol_number seconds) {
  if (!is_expiring(world, item)) {
    return;
  }
  lol_number expires_at = lol_add(world, world->now, lol_max(world, seconds, 0));
  if (!world->failed && lol_touch(world, item)) {
    timer_of(world, item)->expires_at = expires_at;
    lol_schedule(world, item);
  }
}

/* The next tick was planned with the period as it was. */
LOL_OUT_OF_LINE static void renew_period(lol_world *world, const lol_class *class_of, lol_object *item) {
  lol_timer *timer = lol_timer_of(class_of, item);
  lol_number period = read_period(world, class_of, item);
  if (!world->failed && lol_touch(world, item)) {
    timer->ticks_at = lol_add(world, timer->ticks_at - timer->period, period);
    timer->period = period;
    enqueue(world, item, timer);
  }
}

LOL_INLINE void tick(lol_world *world, lol_object *item, bool with_effect) {
  const lol_class *class_of = lol_class_of(world, item);
  lol_timer *timer = lol_timer_of(class_of, item);
  timer->ticks_at = lol_add(world, timer->ticks_at, timer->period);
  enqueue(world, item, timer);
  uint64_t started = *lol_order_of(class_of, item);
  if (class_of->on_tick.run && with_effect && !world->failed &&
      (!(class_of->traits & LOL_SWITCHED) || lol_is_on(world, item))) {
    LOL_RUN(world, class_of->on_tick, item, lol_carrier(world, item));
  }
  if (LOL_UNLIKELY(class_of->traits & LOL_LIVE) && with_effect && !world->failed && timer->ticks &&
      *lol_order_of(class_of, item) == started) {
    renew_period(world, class_of, item);
  }
}

LOL_INLINE void expire(lol_world *world, lol_object *item, bool with_effect) {
  const lol_class *class_of = lol_class_of(world, item);
  if (LOL_FAVOURS_SPEED && !class_of->on_expire.run && lol_goes_off_simply(world, class_of, item)) {
    lol_descend(world);
    if (!world->failed) {
      lol_destroy_simply(world, lol_as_item(item)->holder, item);
    }
    world->depth--;
    return;
  }
  lol_stop_timer(world, lol_timer_of(class_of, item));
  item->flags |= LOL_DYING;
  if (class_of->on_expire.run && with_effect) {
    LOL_RUN(world, class_of->on_expire, item, lol_carrier(world, item));
  }
  if (!world->failed) {
    lol_destroy_object(world, item);
  }
}

/* In a large world each timer is a chain of misses of the cache: its alarm, its item, and that one's owner. So each is
   asked for one turn before the next needs it. */
LOL_INLINE void look_ahead(const lol_world *world, const lol_alarm *alarm) {
  const lol_alarm *first = alarm->next ? &world->alarms.at[alarm->next - 1] : NULL;
  const lol_alarm *second = first && first->next ? &world->alarms.at[first->next - 1] : NULL;
  if (second && second->next) {
    LOL_PREFETCH(&world->alarms.at[second->next - 1]);
    lol_prefetch_object(second->item);
    lol_prefetch_object(lol_carrier(world, first->item));
  }
}

LOL_INLINE void run_timer(lol_world *world, bool with_effect) {
  const lol_alarm *alarm = lol_next_alarm(world);
  if (world->alarms.count > MANY_TIMERS) {
    look_ahead(world, alarm);
  }
  lol_object *item = alarm->item;
  const lol_object *owner = lol_carrier(world, item);
  bool ticks = alarm->order >> 63 == 0;
  world->now = alarm->due;
  lol_spend(world, STEPS_AN_EVENT);
  if (world->failed || !lol_touch(world, item)) {
    return;
  }
  if (ticks) {
    tick(world, item, with_effect);
  } else {
    expire(world, item, with_effect);
  }
  if (LOL_UNLIKELY(world->failed)) {
    lol_blame_object(world, ticks ? "tick" : "expiry", item, owner);
  }
}

void lol_run_timer(lol_world *world, bool with_effect) {
  run_timer(world, with_effect);
}

void lol_advance(lol_world *world, lol_number seconds) {
  if (seconds < 0) {
    lol_digits digits = lol_digits_of(seconds, -1);
    lol_fail(world, LOL_ERROR_RULE, "cannot wait a negative time, %s", digits.text);
  } else if (world->waiting) {
    lol_fail(world, LOL_ERROR_RULE, "cannot wait inside another wait: a timer's effect must not let time pass");
  }
  lol_number end = lol_add(world, world->now, seconds);
  lol_nursery nursery = lol_nursery_from(world, world->next_id);
  world->waiting = true;
  while (!world->failed && lol_timer_is_due(world, end)) {
    run_timer(world, true);
    lol_tend_nursery(world, &nursery);
  }
  world->now = end;
  world->waiting = false;
}
