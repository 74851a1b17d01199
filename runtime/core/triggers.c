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

void lol_cache_triggers(lol_world *world, lol_object *unit, lol_sum *sum, unsigned index, lol_item_test *has_trigger) {
  for (lol_object *item = lol_sum_resume(world, unit, sum, index); item; item = lol_next_equipped(world, unit, item)) {
    if ((lol_class_of(world, item)->sums >> index & 1U) && has_trigger(world, item) &&
        sum->term_count++ < LOL_MOST_TERMS) {
      insert(world, sum->items, sum->term_count - 1, item);
    }
  }
  lol_sum_complete(unit, index);
}

void lol_list_triggers(lol_world *world, lol_triggers *triggers, const lol_object *unit, lol_item_test *has_trigger) {
  lol_object **listed = lol_pointers_new(world, lol_equipped_count(world, unit));
  triggers->at = listed;
  triggers->count = 0;
  triggers->equippings = world->equippings;
  for (lol_object *item = listed ? unit->first : NULL; item; item = lol_next_equipped(world, unit, item)) {
    if (has_trigger(world, item)) {
      insert(world, listed, triggers->count++, item);
    }
  }
}
