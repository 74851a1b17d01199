/* The parts of lol_simple_items.h that are not inline. */
#include "lol_simple_items.h"

void lol_count_stacks(lol_world *world, const lol_class *unit_class, lol_object *unit) {
  uint8_t *counts = memset(lol_stack_counts(unit_class, unit), 0, unit_class->stack_kinds);
  for (const lol_object *item = unit->first; item; item = lol_next_held(item)) {
    counts[lol_class_of(world, item)->stack_number]++;
  }
  unit->current |= LOL_COUNTED;
}

void lol_renew_simply(lol_world *world, const lol_class *class_of, lol_object *stays, lol_object *newcomer) {
  if (!class_of->fixed_lasts || !lol_as_item(stays)->equipped_at) {
    world->game->guards->renew(world, stays, newcomer);
  } else if (lol_touch(world, newcomer)) {
    lol_set_remaining(world, stays, class_of->fixed_lasts);
    newcomer->flags |= LOL_DEAD;
    newcomer->generation++;
    world->changes.moves++;
  }
}

void lol_destroy_simply(lol_world *world, lol_object *unit, lol_object *item) {
  const lol_class *unit_class = lol_class_of(world, unit);
  const lol_class *class_of = lol_class_of(world, item);
  lol_adjust_caches_of(world, unit_class, unit, class_of, item, false);
  if (lol_discard(world, unit, class_of, item)) {
    lol_stack_counts(unit_class, unit)[class_of->stack_number]--;
    lol_clamp_if_moved(world, unit_class, unit);
  }
}

void lol_equip_simply(lol_world *world, lol_object *unit, lol_object *item) {
  lol_equip_simply_as(world, unit, lol_class_of(world, item), item);
}
