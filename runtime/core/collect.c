/* Freeing the objects that nothing reaches, by marking and sweeping. It allocates nothing. */
#include "collect.h"

#include "lol_engine.h"
#include "lol_roots.h"

static void reach(lol_world *world, lol_object *object) {
  if (object && !(object->flags & LOL_MARKED)) {
    object->flags |= LOL_MARKED;
    object->link = world->unscanned;
    world->unscanned = object;
  }
}

void lol_mark(lol_world *world, char shape, lol_cell value) {
  if (shape == 'o') {
    reach(world, lol_resolve(world, value.ref));
  }
  lol_block *list = shape == 'b' ? (lol_block *)value.block : NULL;
  if (!list || list->references == 0 || list->mark == world->collections) {
    return;
  }
  list->mark = world->collections;
  for (uint32_t index = 0; (list->shape == 'o' || list->shape == 'b') && index < list->count; index++) {
    lol_mark(world, list->shape, lol_cells(list)[index]);
  }
}

/* For an object, or its image in the log. */
static void scan(lol_world *world, const lol_object *object) {
  const lol_class *class_of = lol_class_of(world, object);
  reach(world, object->first);
  if (class_of->traits & LOL_ITEM) {
    reach(world, lol_as_item(object)->holder);
    reach(world, lol_as_item(object)->next);
  }
  for (uint32_t index = 0; index < class_of->field_count; index++) {
    lol_mark(world, class_of->shape[index], lol_fields(class_of, object)[index]);
  }
}

static void mark_own_roots(lol_world *world) {
  for (size_t index = 0; index < world->live.count; index++) {
    if ((world->live.at[index]->flags & (LOL_KEPT | LOL_DEAD)) == LOL_KEPT) {
      reach(world, world->live.at[index]);
    }
  }
  for (size_t index = 0; index < world->alarms.count; index++) {
    reach(world, world->alarms.at[index].item);
  }
  for (size_t index = 0; index < world->temporaries.count; index++) {
    lol_mark(world, 'b', (lol_cell){.block = world->temporaries.at[index]});
  }
  for (size_t index = 0; index < world->edits.count; index++) {
    lol_mark(world, world->edits.at[index].list->shape, world->edits.at[index].old);
  }
  for (size_t end = world->log.count; end > 0;) {
    const lol_object *image = lol_previous_image(world, &end);
    reach(world, world->objects.at[image->index]);
    scan(world, image);
  }
}

static size_t scan_all(lol_world *world) {
  size_t count = 0;
  for (; world->unscanned; count++) {
    lol_object *object = world->unscanned;
    world->unscanned = object->link;
    scan(world, object);
  }
  return count;
}

/* Gives how many objects live on only because the host was shown them. */
static size_t mark_shown(lol_world *world, bool forgetting) {
  for (size_t index = 0; index < world->live.count; index++) {
    lol_object *object = world->live.at[index];
    if (object->flags & LOL_SHOWN) {
      reach(world, lol_alive(object));
      object->flags &= (uint16_t) ~(forgetting ? LOL_SHOWN : 0);
    }
  }
  return scan_all(world);
}

static void free_unmarked(lol_world *world) {
  size_t kept = 0;
  for (size_t index = 0; index < world->live.count; index++) {
    lol_object *object = world->live.at[index];
    if (object->flags & LOL_MARKED) {
      object->flags &= ~(uint32_t)LOL_MARKED;
      world->live.at[kept++] = object;
    } else {
      if (lol_class_of(world, object)->traits & LOL_HAS_BLOCKS) {
        lol_release_fields(world, object);
      }
      lol_recycle(world, object);
    }
  }
  world->live.count = kept;
}

void lol_plan_collection(lol_world *world) {
  lol_nursery whole = lol_nursery_from(world, 0);
  world->collect_at_objects = whole.collect_at_objects;
  world->collect_at_memory = whole.collect_at_memory;
}

void lol_start_marking(lol_world *world) {
  world->collections = world->collections == UINT32_MAX ? 1 : world->collections + 1;
}

/* Marks all that the world's own roots and the objects marked so far reach, and frees the rest. Gives what mark_shown
   does. */
static size_t finish_collection(lol_world *world, bool between_calls) {
  mark_own_roots(world);
  lol_host_mark(world);
  scan_all(world);
  size_t shown = mark_shown(world, between_calls);
  free_unmarked(world);
  return shown;
}

void lol_collect_garbage(lol_world *world, void (*mark_roots)(void *context, lol_world *world), void *context) {
  lol_start_marking(world);
  if (mark_roots) {
    mark_roots(context, world);
  }
  size_t shown = finish_collection(world, true);
  lol_plan_collection(world);
  if (shown > 0) {
    /* They go next time. Were they to put that time off, each round would be longer than the last. */
    size_t needed = world->live.count - shown;
    world->collect_at_objects = world->live.count + needed + LOL_SPARE_OBJECTS;
    world->collect_at_memory = world->block_memory + world->block_memory / world->live.count * needed + LOL_SPARE_BYTES;
  }
}

/* The older objects are not queued through `link`, which one that is in its constructor still uses. The plan of the
   whole collection stays as it was, since the older garbage is all still there. */
void lol_collect_nursery(lol_world *world, lol_nursery *nursery) {
  if (world->failed) {
    return;
  }
  lol_start_marking(world);
  size_t older = 0;
  for (; older < world->live.count && world->live.at[older]->id < nursery->first_id; older++) {
    world->live.at[older]->flags |= LOL_MARKED;
  }
  for (size_t index = 0; index < older; index++) {
    scan(world, world->live.at[index]);
  }
  finish_collection(world, false);
  *nursery = lol_nursery_from(world, nursery->first_id);
}
