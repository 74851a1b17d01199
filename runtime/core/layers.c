/* The plain walks that apply items' layers to a stat, where no cached sum does. */
#include "lol_engine.h"

lol_number lol_layer_sum(lol_world *world, const lol_object *unit, lol_formula *layer) {
  lol_number sum = 0;
  for (lol_object *item = layer ? lol_first_held(world, unit) : NULL; item && !world->failed;
       item = lol_next_equipped(world, unit, item)) {
    sum = lol_add(world, sum, layer(world, item));
  }
  return sum;
}

lol_number lol_apply_factors(lol_world *world, const lol_object *unit, lol_formula *layer, lol_number value) {
  size_t mark = world->temporaries.count;
  lol_block *factors = lol_list_new(world, 'n', lol_equipped_count(world, unit));
  for (lol_object *item = unit->first; item && !world->failed; item = lol_next_equipped(world, unit, item)) {
    lol_number factor = layer(world, item);
    if (factor != LOL_ONE) {
      lol_list_push(factors, (lol_cell){.number = factor});
    }
  }
  const lol_block *sorted = world->failed ? NULL : lol_list_sort(world, factors, factors);
  for (uint32_t index = 0; index < lol_length(sorted) && !world->failed; index++) {
    value = lol_multiply(world, value, lol_cells(sorted)[index].number);
  }
  lol_sweep(world, mark);
  return value;
}
