/* The clock, and the queue of items that will tick or expire. */
#include "holding.h"

enum { STEPS_AN_EVENT = 4 };

static lol_timer *timer_of(const lol_world *world, const lol_object *item) {
  return lol_timer_of(lol_class_of(world, item), item);
}

static bool ticks_next(const lol_timer *timer) {
  return timer->ticks && (!timer->expires || timer->ticks_at <= timer->expires_at);
}

static lol_number due_at(const lol_timer *timer) {
  return ticks_next(timer) ? timer->ticks_at : timer->expires_at;
}

static bool comes_before(const lol_world *world, const lol_object *a, const lol_object *b) {
  const lol_timer *first = timer_of(world, a);
  const lol_timer *second = timer_of(world, b);
  if (due_at(first) != due_at(second)) {
    return due_at(first) < due_at(second);
  }
  if (ticks_next(first) != ticks_next(second)) {
    return ticks_next(first);
  }
  return lol_as_item(a)->equipped_at < lol_as_item(b)->equipped_at;
}

static void put_at(lol_world *world, size_t index, lol_object *item) {
  world->queue.at[index] = item;
  timer_of(world, item)->position = (uint32_t)index + 1;
}

/* Moves the hole at `index` up or down to where the item belongs, and puts it there. */
static void settle(lol_world *world, size_t index, lol_object *item) {
  lol_object **queue = world->queue.at;
  for (; index > 0 && comes_before(world, item, queue[(index - 1) / 2]); index = (index - 1) / 2) {
    put_at(world, index, queue[(index - 1) / 2]);
  }
  for (size_t child = 2 * index + 1; child < world->queue.count; child = 2 * index + 1) {
    child += child + 1 < world->queue.count && comes_before(world, queue[child + 1], queue[child]);
    if (!comes_before(world, queue[child], item)) {
      break;
    }
    put_at(world, index, queue[child]);
    index = child;
  }
  put_at(world, index, item);
}

void lol_unschedule(lol_world *world, lol_object *object) {
  lol_timer *timer = lol_class_of(world, object)->traits & LOL_TIMED ? timer_of(world, object) : NULL;
  if (!timer || timer->position == 0) {
    return;
  }
  lol_object *last = world->queue.at[--world->queue.count];
  if (last != object) {
    settle(world, timer->position - 1, last);
  }
  timer->position = 0;
}

void lol_schedule(lol_world *world, lol_object *item) {
  const lol_timer *timer = timer_of(world, item);
  if (!timer->expires && !timer->ticks) {
    lol_unschedule(world, item);
  } else if (timer->position) {
    settle(world, timer->position - 1, item);
  } else if (LOL_RESERVE(world, world->queue, 1)) {
    settle(world, world->queue.count++, item);
  }
}

static void start_timer(lol_world *world, const lol_class *class_of, lol_object *item) {
  lol_timer timer = {.expires = class_of->lasts != NULL, .ticks = class_of->every != NULL};
  if (class_of->lasts) {
    timer.expires_at = lol_add(world, world->now, lol_max(world, class_of->lasts(world, item), 0));
  }
  if (class_of->every && !world->failed) {
    timer.period = class_of->every(world, item);
    timer.ticks_at = lol_add(world, world->now, timer.period);
    if (timer.period <= 0) {
      lol_digits digits = lol_digits_of(timer.period, -1);
      lol_fail(world, LOL_ERROR_RULE, "'every' of %s must be more than 0, not %s", class_of->name, digits.text);
    }
  }
  if (!world->failed) {
    lol_unschedule(world, item);
    *lol_timer_of(class_of, item) = timer;
    lol_schedule(world, item);
  }
}

bool lol_activate(lol_world *world, lol_object *item) {
  if (!lol_touch(world, item)) {
    return false;
  }
  const lol_class *class_of = lol_class_of(world, item);
  lol_as_item(item)->equipped_at = ++world->equippings;
  if (class_of->traits & LOL_TIMED) {
    start_timer(world, class_of, item);
  }
  return !world->failed;
}

bool lol_deactivate(lol_world *world, lol_object *item) {
  if (!lol_touch(world, item)) {
    return false;
  }
  if (lol_class_of(world, item)->traits & LOL_TIMED) {
    lol_unschedule(world, item);
    *timer_of(world, item) = (lol_timer){0};
  }
  lol_as_item(item)->equipped_at = 0;
  return true;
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

static void tick(lol_world *world, lol_object *item) {
  const lol_class *class_of = lol_class_of(world, item);
  lol_timer *timer = lol_timer_of(class_of, item);
  timer->ticks_at = lol_add(world, timer->ticks_at, timer->period);
  lol_schedule(world, item);
  if (class_of->on_tick && !world->failed) {
    class_of->on_tick(world, item, lol_as_item(item)->owner);
  }
}

static void expire(lol_world *world, lol_object *item) {
  const lol_class *class_of = lol_class_of(world, item);
  lol_unschedule(world, item);
  *lol_timer_of(class_of, item) = (lol_timer){0};
  item->flags |= LOL_DYING;
  if (class_of->on_expire) {
    class_of->on_expire(world, item, lol_as_item(item)->owner);
  }
  if (!world->failed) {
    lol_destroy_object(world, item);
  }
}

void lol_advance(lol_world *world, lol_number seconds) {
  if (seconds < 0) {
    lol_digits digits = lol_digits_of(seconds, -1);
    lol_fail(world, LOL_ERROR_RULE, "cannot wait a negative time, %s", digits.text);
  } else if (world->waiting) {
    lol_fail(world, LOL_ERROR_RULE, "cannot wait inside another wait: a timer's effect must not let time pass");
  }
  lol_number end = lol_add(world, world->now, seconds);
  world->waiting = true;
  while (!world->failed && world->queue.count > 0 && due_at(timer_of(world, world->queue.at[0])) <= end) {
    lol_object *item = world->queue.at[0];
    world->now = due_at(timer_of(world, item));
    lol_spend(world, STEPS_AN_EVENT);
    if (!world->failed && lol_touch(world, item)) {
      (ticks_next(timer_of(world, item)) ? tick : expire)(world, item);
    }
  }
  world->now = end;
  world->waiting = false;
}
