/* The public calls on a world as a whole, and on its events. */
#include "lol_host.h"

const lol_game *lol_world_game(const lol_world *world) {
  return world ? world->game : NULL;
}

lol_number lol_world_now(const lol_world *world) {
  return world ? world->now : 0;
}

size_t lol_world_memory(const lol_world *world) {
  return world ? world->memory + world->frames.memory + world->host.events.rows.capacity * sizeof(lol_event_row) : 0;
}

lol_status lol_world_wait(lol_world *world, lol_number seconds) {
  lol_host_call call;
  if (!world) {
    return LOL_ERROR_USAGE;
  }
  lol_host_call_open(&call, world);
  if (LOL_UNLIKELY(call.nested)) {
    lol_host_call_demand_change(&call);
  } else {
    lol_advance(world, seconds);
  }
  return lol_host_call_close(&call);
}

lol_status lol_world_reseed(lol_world *world, uint64_t seed) {
  lol_host_call call;
  if (lol_host_call_begin(&call, world, LOL_CHANGES)) {
    lol_seed(world, seed);
  }
  return lol_host_call_end(&call);
}

static const lol_block *list_objects(lol_world *world, const char *class_or_tag) {
  const lol_class *class_of = lol_class_named(world->game, class_or_tag);
  const lol_tag *tag = lol_tag_named(world->game, class_or_tag);
  if (class_or_tag && !class_of && !tag) {
    lol_fail(world, LOL_ERROR_USAGE, "%s has no class or tag '%s'", world->game->name, class_or_tag);
    return NULL;
  }
  lol_block *list = lol_list_new(world, 'o', lol_mark_state(world));
  for (size_t i = 0; list && i < world->live.count; i++) {
    const lol_object *object = world->live.at[i];
    bool wanted = tag ? lol_has_tag(object, tag) : !class_of || lol_is(object, class_of->id, class_of->last);
    if (wanted && (object->flags & LOL_MARKED)) {
      lol_list_push(list, (lol_cell){.ref = lol_ref_of(object)});
    }
  }
  lol_unmark_state(world);
  return list;
}

lol_status lol_world_objects(lol_world *world, const char *class_or_tag, lol_list *objects) {
  lol_host_call call;
  const lol_block *list = lol_host_call_begin(&call, world, LOL_CHANGES) ? list_objects(world, class_or_tag) : NULL;
  if (objects) {
    *objects = lol_export_objects(world, list);
  }
  return lol_host_call_end(&call);
}
