/* What formulas do with a class that is a value. */
#include "lol_maps.h"

bool lol_class_has_tag(lol_number value, const lol_tag *tag) {
  return value != 0 && lol_has_tag(&(lol_object){.class_id = (uint32_t)value - 1}, tag);
}

lol_object *lol_class_make(lol_world *world, lol_number value, const lol_cell *fields, const char *given,
                           const lol_block *items) {
  const lol_class *class_of = lol_class_in(world, value);
  if (!class_of) {
    lol_fail(world, LOL_ERROR_RULE, "cannot use 'make' of none: there is no class here");
    return NULL;
  }
  /* A subclass may have more fields, and those take their defaults. */
  lol_block *room = lol_list_new(world, 'n', class_of->field_count / sizeof(lol_cell) + 1);
  if (!room) {
    return NULL;
  }
  char *letters = memset(lol_own_cells(room), LOL_DEFAULTED, class_of->field_count);
  letters[class_of->field_count] = '\0';
  for (size_t index = 0; given[index]; index++) {
    letters[index] = given[index];
  }
  return lol_construct(world, class_of, fields, letters, items);
}

void lol_fail_reading(lol_world *world, lol_number value, const char *name, const lol_block *reason) {
  if (value == 0) {
    lol_fail(world, LOL_ERROR_RULE, "cannot use '%s' of none: there is no class here", name);
  } else {
    lol_fail(world, LOL_ERROR_RULE, "the class %s has no value for '%s': %s", lol_class_in(world, value)->name, name,
             lol_characters(reason));
  }
}
