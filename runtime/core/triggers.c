/* Finds the items that have a trigger, from the highest priority to the lowest and then in the order of `equipped`. */
#include "lol_triggers.h"

/* Puts the item after the `count` that are in order, and then moves it up past those of a lower priority. */
static void insert(const lol_world *world, lol_object **items, size_t count, lol_object *item) {
  lol_number priority = lol_class_of(world, item)->priority;
  for (; count > 0 && lol_class_of(world, items[count - 1])->priority < priority; count--) {
    items[count] = items[count - 1];
  }
  items[count] = item;
}

void lol_triggers_cache(const lol_world *world, lol_sum *sum, lol_object *item) {
  if (sum->term_count++ < LOL_MOST_TERMS) {
    insert(world, sum->items, sum->term_count - 1, item);
  }
}

void lol_triggers_make_room(lol_world *world, lol_triggers *triggers, const lol_object *unit) {
  triggers->at = lol_pointers_new(world, lol_equipped_count(world, unit));
}

void lol_triggers_add(const lol_world *world, lol_triggers *triggers, lol_object *item) {
  insert(world, triggers->at, triggers->count++, item);
}
