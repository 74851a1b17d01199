/* Brings loaded objects in line with the game as it is now: owners, what counts as equipped, timers and new fields. */
#include "lol_holding.h"
#include "snapshot.h"

/* Fails on a container that is inside itself, as on one too deep. */
static void find_owner(lol_world *world, lol_object *item) {
  lol_object *above = lol_as_item(item)->holder;
  for (int nesting = 1; above && lol_is_item(world, above); nesting++) {
    if (nesting > LOL_MAX_NESTING) {
      lol_fail_damaged(world, "containers are nested too deep");
      return;
    }
    above = lol_as_item(above)->holder;
  }
  lol_as_item(item)->owner = above;
}

/* Whether it is an item that counts as equipped, or a unit with a timer. */
static bool has_order(const lol_world *world, lol_object *object) {
  if (!lol_alive(object)) {
    return false;
  }
  if (!lol_is_item(world, object)) {
    return lol_class_of(world, object)->traits & LOL_TIMED;
  }
  const lol_object *above = lol_as_item(object)->holder;
  while (above && lol_is_item(world, above) && (lol_class_of(world, above)->traits & LOL_ACTIVE)) {
    above = lol_as_item(above)->holder;
  }
  return above && !lol_is_item(world, above);
}

/* Puts back those parts of a timer that the class still has. */
static void resume_timer(lol_world *world, lol_object *item, lol_timer saved) {
  const lol_class *class_of = lol_class_of(world, item);
  if (!(class_of->traits & LOL_TIMED)) {
    return;
  }
  lol_timer *timer = lol_timer_of(class_of, item);
  if (saved.expires && class_of->lasts.run) {
    timer->expires = true;
    timer->expires_at = saved.expires_at;
  }
  if (saved.ticks && class_of->every.run) {
    timer->ticks = true;
    timer->ticks_at = saved.ticks_at;
    timer->period = saved.period;
  }
  lol_schedule(world, item);
}

/* The formulas of a load share one allowance of steps, so that many slow defaults cannot hang it. Each object adds a
   little, so that a large world still loads. */
static void grant_steps(lol_world *world) {
  enum { STEPS_AN_OBJECT = 1000 };
  int64_t left = world->steps_left;
  lol_refill_steps(world);
  if (left < world->steps_left - STEPS_AN_OBJECT) {
    world->steps_left = left + STEPS_AN_OBJECT;
  }
}

/* Starts what the item lacks because the game changed: a place among the equipped, an expiry or a tick. */
static void start_what_is_new(lol_world *world, lol_object *item) {
  const lol_class *class_of = lol_class_of(world, item);
  lol_timer running = class_of->traits & LOL_TIMED ? *lol_timer_of(class_of, item) : (lol_timer){0};
  uint64_t equipped_at = *lol_order_of(class_of, item);
  if (equipped_at && (running.expires || !class_of->lasts.run) && (running.ticks || !class_of->every.run)) {
    return;
  }
  grant_steps(world);
  if (lol_activate(world, item) && equipped_at) {
    *lol_order_of(class_of, item) = equipped_at;
    resume_timer(world, item, running);
  }
}

static void fill(lol_world *world, const lol_saved_object *saved, bool changed) {
  lol_object *object = saved->object;
  const lol_class *class_of = lol_class_of(world, object);
  if (class_of->fill.run && (changed || strchr(saved->given, LOL_DEFAULTED))) {
    grant_steps(world);
    LOL_RUN(world, class_of->fill, object, saved->given);
    lol_forget_caches(lol_carrier(world, object));
  }
}

/* Items go first, so that a unit's bounds and defaults see all that its items give. */
static void fill_all(lol_world *world, const lol_saved_object *objects, size_t count, bool changed) {
  for (int pass = 0; pass < 2; pass++) {
    for (size_t i = 0; i < count && !world->failed; i++) {
      if (lol_alive(objects[i].object) && lol_is_item(world, objects[i].object) == (pass == 0)) {
        fill(world, &objects[i], changed);
      }
    }
  }
}

void lol_restore_objects(lol_world *world, const lol_saved_object *objects, size_t count, bool changed) {
  for (size_t i = 0; i < count && !world->failed; i++) {
    if (objects[i].object && lol_is_item(world, objects[i].object)) {
      find_owner(world, objects[i].object);
    }
  }
  for (size_t i = 0; i < count && !world->failed; i++) {
    if (objects[i].object && (objects[i].object->flags & LOL_DYING)) {
      lol_kill(world, objects[i].object);
    }
  }
  for (size_t i = 0; i < count && !world->failed; i++) {
    if (objects[i].equipped_at && has_order(world, objects[i].object)) {
      *lol_order_of(lol_class_of(world, objects[i].object), objects[i].object) = objects[i].equipped_at;
      resume_timer(world, objects[i].object, objects[i].timer);
    }
  }
  for (size_t i = 0; i < count && !world->failed; i++) {
    lol_object *object = lol_alive(objects[i].object);
    if (object && (lol_class_of(world, object)->traits & (LOL_ITEM | LOL_BROADCASTS)) == LOL_BROADCASTS) {
      lol_find_channels(world, object, UINT64_MAX);
    }
  }
  fill_all(world, objects, count, changed);
  for (size_t i = 0; i < count && !world->failed; i++) {
    if (objects[i].object && has_order(world, objects[i].object)) {
      start_what_is_new(world, objects[i].object);
    }
  }
}
