/* Measures values as they would be written out, so that a save, a hash or a JSON document has a bound. */
#include "lol_unfolded.h"

#include "lol_host.h"

enum { MEBIBYTE = 1024 * 1024, LEAST_LIMIT = LOL_MAX_LENGTH * sizeof(lol_cell) };

uint64_t lol_unfolding_limit(const lol_world *world) {
  return world->options.max_memory > LEAST_LIMIT ? world->options.max_memory : LEAST_LIMIT;
}

bool lol_unfolds_within(char shape, lol_cell value, uint64_t *room) {
  const lol_block *block = shape == 'b' ? value.block : NULL;
  if (!block) {
    return true;
  }
  uint64_t size = (uint64_t)block->count * (block->shape == 't' ? 1 : sizeof(lol_cell));
  if (size > *room) {
    return false;
  }
  *room -= size;
  for (uint32_t index = 0; block->shape == 'b' && index < block->count; index++) {
    if (!lol_unfolds_within('b', lol_cells(block)[index], room)) {
      return false;
    }
  }
  return true;
}

static bool fields_unfold_within(const lol_class *class_of, const lol_object *object, uint64_t *room) {
  for (uint32_t index = 0; (class_of->traits & LOL_HAS_BLOCKS) && index < class_of->field_count; index++) {
    if (!lol_unfolds_within(class_of->shape[index], lol_fields(class_of, object)[index], room)) {
      return false;
    }
  }
  return true;
}

bool lol_check_unfolded_state(lol_world *world) {
  uint64_t room = lol_unfolding_limit(world);
  bool fits = true;
  for (size_t index = 0; fits && index < world->live.count; index++) {
    const lol_object *object = world->live.at[index];
    fits = !(object->flags & LOL_MARKED) || fields_unfold_within(lol_class_of(world, object), object, &room);
  }
  for (size_t index = 0; fits && index < world->host.roots.count; index++) {
    const lol_datum *root = &world->host.roots.at[index]->datum;
    fits = lol_unfolds_within(lol_shape_of(root->type), root->value, &room);
  }
  if (!fits) {
    lol_fail(world, LOL_ERROR_LIMIT,
             "the world would pass the limit of %lu MB, with each shared list written out every time that it occurs",
             (unsigned long)(lol_unfolding_limit(world) / MEBIBYTE));
  }
  return fits;
}
