/* Applies the `multiply` layer to a stat, where no cached sum does. */
#include "lol_engine.h"

lol_number lol_multiply_ascending(lol_world *world, lol_number value, const lol_block *factors) {
  const lol_block *sorted = lol_list_sort(world, factors, factors);
  for (uint32_t index = 0; index < lol_length(sorted) && !world->failed; index++) {
    value = lol_multiply(world, value, lol_cells(sorted)[index].number);
  }
  return value;
}
