/* Finds the items that have a trigger, from the highest priority to the lowest and then in the order of `equipped`. */
#include "lol_triggers.h"

static bool outranks(const lol_world *world, const lol_object *item, const lol_object *other) {
  return lol_class_of(world, item)->priority > lol_class_of(world, other)->priority;
}

void lol_cache_triggers(lol_world *world, lol_object *unit, lol_sum *sum, unsigned index, lol_item_test *has_trigger) {
  for (lol_object *item = lol_sum_resume(unit, sum, index); item; item = lol_next_equipped(world, unit, item)) {
    if (!has_trigger(world, item)) {
      continue;
    }
    lol_sum_add_term(sum, 0, item);
    size_t place = sum->term_count > LOL_MOST_TERMS ? 0 : sum->term_count - 1;
    for (; place > 0 && outranks(world, item, sum->terms[place - 1].item); place--) {
      sum->terms[place].item = sum->terms[place - 1].item;
      sum->terms[place - 1].item = item;
    }
  }
  lol_sum_complete(unit, index);
}

void lol_list_triggers(lol_world *world, lol_triggers *triggers, const lol_object *unit, lol_item_test *has_trigger) {
  lol_watcher *listed = lol_watchers_new(world, lol_equipped_count(world, unit));
  size_t count = 0;
  for (lol_object *item = listed ? unit->first : NULL; item; item = lol_next_equipped(world, unit, item)) {
    if (!has_trigger(world, item)) {
      continue;
    }
    size_t place = count++;
    for (; place > 0 && outranks(world, item, listed[place - 1].item); place--) {
      listed[place] = listed[place - 1];
    }
    listed[place] = lol_watcher_of(item);
  }
  triggers->at = listed;
  triggers->count = count;
}
