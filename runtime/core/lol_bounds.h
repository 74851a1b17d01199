/* Fields that drift: their bounds depend on another object or on the clock, so they can move with nothing to clamp the
   field. A read gives what clamping would store, and stores nothing. Whatever would clamp the field first settles it,
   which stores what a read gives, so that the change cannot bring the old value back. */
#ifndef LOL_BOUNDS_H
#define LOL_BOUNDS_H

#include "lol_engine.h"

/* What a read goes back to if the bounds fail. */
typedef struct lol_bounding {
  size_t temporaries, scratch;
  uint32_t depth;
  lol_status status;
} lol_bounding;

/* Whether this read clamps. If so, no other does until lol_bounding_end. */
LOL_INLINE bool lol_bounding_begin(lol_world *world, lol_bounding *bounding, const lol_object *object) {
  if (world->bounding || (object->flags & (LOL_SETTLING | LOL_DEAD))) {
    return false;
  }
  *bounding = (lol_bounding){world->temporaries.count, world->scratch.count, world->depth, world->status};
  world->bounding = true;
  world->steps_left--;
  return true;
}

/* Takes back a failure of the game's rules. One of a limit or of memory stands. */
LOL_COLD void lol_forgive_bounds(lol_world *world, const lol_bounding *bounding);

LOL_INLINE lol_number lol_bounding_end(lol_world *world, const lol_bounding *bounding, lol_number bounded,
                                       lol_number stored) {
  world->bounding = false;
  if (LOL_UNLIKELY(world->failed)) {
    lol_forgive_bounds(world, bounding);
    return stored;
  }
  return bounded;
}

/* Reads a field whose bounds read another that drifts, by clamping the whole object and undoing that. */
lol_number lol_read_chained(lol_world *world, lol_object *object, size_t field);

/* Any field as a formula reads it. */
LOL_INLINE lol_cell lol_read_field(lol_world *world, lol_object *object, const lol_member *field) {
  const lol_class *class_of = lol_class_of(world, object);
  if (LOL_UNLIKELY(class_of->traits & LOL_DRIFTS) && field->own.run) {
    return (lol_cell){.number = LOL_RUN(world, field->own, object)};
  }
  return lol_fields(class_of, object)[field->index];
}

LOL_INLINE lol_number lol_read_drifting(lol_world *world, size_t field, lol_object *object) {
  return lol_read_field(world, object, &world->game->members[field]).number;
}

void lol_settle_fields(lol_world *world, lol_object *object);

/* These go around a write to a field of an item that can move its owner's bounds. */
void lol_before_item_write(lol_world *world, const lol_object *item);
void lol_after_item_write(lol_world *world, const lol_object *item);

#endif
