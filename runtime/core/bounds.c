/* The rarer ways in which a drifting field is read or settled. See lol_bounds.h. */
#include "lol_bounds.h"

#include "lol_holding.h"

void lol_forgive_bounds(lol_world *world, const lol_bounding *bounding) {
  if (world->status != LOL_ERROR_RULE) {
    return;
  }
  lol_sweep(world, bounding->temporaries);
  world->scratch.count = bounding->scratch;
  world->depth = bounding->depth;
  world->status = bounding->status;
  world->failed = false;
}

/* Undoing drops the caches of the unit that was clamped, and outdates every unit's memories. A watcher has cached
   nothing meanwhile, so they all still hold; and if they went, the game would spend steps on finding them again. */
typedef struct kept_caches {
  lol_changes changes;
  lol_object *object, *carrier;
  uint64_t of_object, of_carrier;
} kept_caches;

static kept_caches keep_caches(const lol_world *world, lol_object *object) {
  lol_object *owner = lol_carrier(world, object);
  lol_object *carrier = owner ? owner : object;
  return (kept_caches){world->changes, object, carrier, object->current, carrier->current};
}

static void restore_caches(lol_world *world, const kept_caches *kept) {
  world->changes = kept->changes;
  kept->object->current = kept->of_object;
  kept->carrier->current = kept->of_carrier;
}

lol_number lol_read_chained(lol_world *world, lol_object *object, size_t field) {
  const lol_cell *cell = &lol_fields(lol_class_of(world, object), object)[field];
  lol_bounding bounding;
  if (!lol_bounding_begin(world, &bounding, object)) {
    return cell->number;
  }
  void (*tracer)(void *, lol_world *, const lol_trace *) = world->tracer;
  lol_scope scope;
  kept_caches kept = keep_caches(world, object);
  world->tracer = NULL;
  lol_trial_open(world, &scope);
  lol_clamp_fields(world, object);
  lol_number bounded = cell->number;
  bool failed = world->failed;
  lol_scope_undo(world, &scope);
  if (world->watchers > 0) {
    restore_caches(world, &kept);
  }
  world->failed = failed;
  world->tracer = tracer;
  return lol_bounding_end(world, &bounding, bounded, cell->number);
}

/* The owner, unless it is in the middle of a change that will clamp it at the end. */
static lol_object *owner_to_clamp(const lol_object *item) {
  lol_object *owner = lol_as_item(item)->owner;
  return owner && lol_as_item(item)->holder && !(owner->flags & LOL_SETTLING) ? owner : NULL;
}

void lol_before_item_write(lol_world *world, const lol_object *item) {
  lol_settle(world, owner_to_clamp(item));
}

void lol_after_item_write(lol_world *world, const lol_object *item) {
  lol_clamp_fields(world, owner_to_clamp(item));
}

void lol_settle_fields(lol_world *world, lol_object *object) {
  lol_settle(world, object);
}
