/* The plain walks that apply items' layers to a stat. */
#include "lol_engine.h"

/* So many factors are sorted on the C stack; more go into a list. */
enum { FEW_FACTORS = 8 };

lol_number lol_layer_sum(lol_world *world, const lol_object *unit, lol_formula *layer) {
  lol_number sum = 0;
  for (lol_object *item = layer ? unit->first : NULL; item && !world->failed;
       item = lol_next_equipped(world, unit, item)) {
    sum = lol_add(world, sum, layer(world, item));
  }
  return sum;
}

static lol_number multiply_by_each(lol_world *world, lol_number value, const lol_cell *factors, size_t count) {
  for (size_t index = 0; index < count && !world->failed; index++) {
    value = lol_multiply(world, value, factors[index].number);
  }
  return value;
}

static lol_number apply_many(lol_world *world, const lol_object *unit, lol_formula *layer, lol_number value) {
  size_t mark = world->temporaries.count;
  const lol_block *items = lol_equipped_of(world, unit);
  lol_block *factors = lol_list_new(world, 'n', lol_length(items));
  for (uint32_t index = 0; index < lol_length(items) && !world->failed; index++) {
    lol_list_push(factors, (lol_cell){.number = layer(world, lol_resolve(world, lol_cells(items)[index].ref))});
  }
  const lol_block *sorted = world->failed ? NULL : lol_list_sort(world, factors, factors);
  value = sorted ? multiply_by_each(world, value, lol_cells(sorted), sorted->count) : 0;
  lol_sweep(world, mark);
  return value;
}

lol_number lol_apply_factors(lol_world *world, const lol_object *unit, lol_formula *layer, lol_number value) {
  lol_cell factors[FEW_FACTORS];
  size_t count = 0;
  for (lol_object *item = unit->first; item && !world->failed; item = lol_next_equipped(world, unit, item)) {
    lol_number factor = layer(world, item);
    if (factor == LOL_ONE) {
      continue;
    }
    if (count == FEW_FACTORS) {
      return apply_many(world, unit, layer, value);
    }
    size_t index = count++;
    for (; index > 0 && factors[index - 1].number > factor; index--) {
      factors[index] = factors[index - 1];
    }
    factors[index].number = factor;
  }
  return multiply_by_each(world, value, factors, count);
}
