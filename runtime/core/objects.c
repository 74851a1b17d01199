/* Making objects. */
#include "lol_engine.h"

bool lol_has_tag(const lol_object *object, const lol_tag *tag) {
  uint32_t low = 0;
  uint32_t high = object ? tag->count : 0;
  while (low < high) {
    uint32_t middle = low + (high - low) / 2;
    if (object->class_id < tag->ranges[middle].first) {
      high = middle;
    } else if (object->class_id > tag->ranges[middle].last) {
      low = middle + 1;
    } else {
      return true;
    }
  }
  return false;
}

bool lol_stock(lol_world *world, uint32_t pool) {
  if (world->objects.count >= UINT32_MAX) {
    lol_fail(world, LOL_ERROR_LIMIT, "the world has too many objects");
    return false;
  }
  if (!LOL_RESERVE(world, world->objects, 1) || !LOL_RESERVE(world, world->object_pools, 1) ||
      !LOL_RESERVE(world, world->live, world->objects.capacity - world->live.count)) {
    return false;
  }
  lol_object *object = lol_allocate(world, world->game->pool_sizes[pool]);
  if (!object) {
    return false;
  }
  memset(object, 0, world->game->pool_sizes[pool]);
  *object = (lol_object){.index = (uint32_t)world->objects.count,
                         .generation = 1,
                         .flags = LOL_DEAD | LOL_FREE,
                         .pool = (uint16_t)pool,
                         .link = world->free_objects[pool]};
  world->objects.at[world->objects.count++] = object;
  world->free_objects[pool] = object;
  world->object_pools.at[world->object_pools.count++] = object->pool;
  world->stocked[pool]++;
  return true;
}

void lol_release_fields(lol_world *world, const lol_object *object) {
  const lol_class *class_of = lol_class_of(world, object);
  for (uint32_t index = 0; (class_of->traits & LOL_HAS_BLOCKS) && index < class_of->field_count; index++) {
    if (class_of->shape[index] == 'b') {
      lol_block_release(world, lol_fields(class_of, object)[index].block);
    }
  }
}

lol_object *lol_construct(lol_world *world, const lol_class *class_of, const lol_cell *fields, const char *given,
                          const lol_block *items) {
  lol_object *object = lol_new(world, class_of);
  if (!object) {
    return NULL;
  }
  for (uint32_t index = 0; index < class_of->field_count; index++) {
    if (given[index] != LOL_DEFAULTED) {
      lol_fields(class_of, object)[index] = fields[index];
      lol_block_retain(class_of->shape[index] == 'b' ? fields[index].block : NULL);
    }
  }
  bool is_timed_unit = (class_of->traits & (LOL_ITEM | LOL_TIMED)) == LOL_TIMED;
  lol_begin_construction(world, object);
  lol_attach_starting_list(world, object, items);
  if (!world->failed && class_of->fill.run) {
    LOL_RUN(world, class_of->fill, object, given);
  }
  if (!world->failed && (items || is_timed_unit)) {
    lol_admit_starting(world, object);
  }
  if (!world->failed && class_of->on_create.run) {
    LOL_RUN(world, class_of->on_create, object);
  }
  lol_end_construction(world, object);
  return world->failed ? NULL : object;
}
