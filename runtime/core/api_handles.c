/* Handles: how the host refers to objects, and what it can ask of one without running the game's code. */
#include "lol_host.h"

#include <time.h>

/* The address tells apart the worlds that exist together, and the time those that had one address in turn. */
uint32_t lol_fresh_token(const lol_world *world) {
#ifdef TIME_UTC
  struct timespec time_now = {0};
  (void)timespec_get(&time_now, TIME_UTC);
  uint64_t moment = (uint64_t)time_now.tv_sec << 32 | (uint64_t)time_now.tv_nsec;
#else
  uint64_t moment = (uint64_t)time(NULL) << 32 ^ (uint64_t)clock();
#endif
  uint64_t mixed = lol_hash_word(lol_hash_word(lol_hash_word(0, (uintptr_t)world), moment), world->last_stamp);
  return (uint32_t)mixed ? (uint32_t)mixed : 1;
}

lol_handle lol_handle_none(void) {
  return (lol_handle){0};
}

bool lol_handle_is_none(lol_handle handle) {
  return handle.reference == 0;
}

bool lol_handle_equals(lol_handle a, lol_handle b) {
  return a.reference == b.reference && a.world == b.world && a.serial == b.serial;
}

static lol_object *peek(const lol_world *world, lol_handle handle) {
  return world ? lol_handle_peek(world, handle) : NULL;
}

lol_object *lol_handle_open(lol_world *world, lol_handle handle) {
  lol_object *object = peek(world, handle);
  if (!object && !lol_handle_is_none(handle)) {
    lol_fail(world, LOL_ERROR_HANDLE, "%s",
             handle.world == world->host.identity
                 ? "the handle is stale: its object was destroyed, was freed because nothing kept it, or was made in "
                   "a copy, a trial or frames that were rolled back"
                 : "the handle is from another world, or from before this one was loaded");
  }
  return object;
}

lol_object *lol_handle_require(lol_world *world, lol_handle handle) {
  if (lol_handle_is_none(handle)) {
    lol_fail(world, LOL_ERROR_HANDLE, "the handle is none");
  }
  return lol_handle_open(world, handle);
}

static lol_object *find_live(const lol_world *world, uint64_t id) {
  size_t low = 0;
  size_t high = world->live.count;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (world->live.at[middle]->id < id) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low < world->live.count && world->live.at[low]->id == id ? world->live.at[low] : NULL;
}

/* Most objects are kept, or are held by one that is, which takes no search to see. */
static bool is_plainly_in_state(const lol_world *world, const lol_object *object) {
  while (object && !(object->flags & LOL_KEPT)) {
    object = lol_class_of(world, object)->traits & LOL_ITEM ? lol_as_item(object)->holder : NULL;
  }
  return object != NULL;
}

/* One search serves until the world next changes. Inside a trial or a callback it may change with no commit. */
static void find_state(lol_world *world) {
  lol_mark_state(world);
  for (size_t i = 0; i < world->live.count; i++) {
    lol_object *object = world->live.at[i];
    bool marked = object->flags & LOL_MARKED;
    object->flags &= (uint16_t) ~(LOL_MARKED | LOL_IN_STATE);
    object->flags |= marked ? LOL_IN_STATE : 0;
  }
  world->host.knows_state = world->open_scopes == 0;
}

lol_handle lol_world_find(lol_world *world, uint64_t id) {
  const lol_object *object = world ? lol_alive(find_live(world, id)) : NULL;
  if (object && !is_plainly_in_state(world, object)) {
    if (!world->host.knows_state || world->open_scopes > 0) {
      find_state(world);
    }
    object = object->flags & LOL_IN_STATE ? object : NULL;
  }
  return lol_handle_of(world, object);
}

bool lol_object_exists(const lol_world *world, lol_handle object) {
  return peek(world, object) != NULL;
}

bool lol_object_is(const lol_world *world, lol_handle object, const char *class_or_tag) {
  const lol_object *found = peek(world, object);
  if (!found || !class_or_tag) {
    return false;
  }
  for (const lol_class *above = lol_class_of(world, found); above; above = lol_parent_of(world->game, above)) {
    if (strcmp(above->name, class_or_tag) == 0) {
      return true;
    }
  }
  const lol_tag *tag = lol_tag_named(world->game, class_or_tag);
  return tag && lol_has_tag(found, tag);
}

const char *lol_object_class(const lol_world *world, lol_handle object) {
  const lol_object *found = peek(world, object);
  return found ? lol_class_of(world, found)->name : NULL;
}

uint64_t lol_object_id(const lol_world *world, lol_handle object) {
  const lol_object *found = peek(world, object);
  return found ? found->id : 0;
}

lol_handle lol_typed_cast(const lol_world *world, const lol_game *game, uint32_t class_id, lol_handle handle) {
  const lol_object *object = peek(world, handle);
  if (object && world->game != game) {
    const lol_header *header = world->game->header;
    class_id = header && header->game == game ? header->classes[class_id].id : LOL_NO_CLASS;
  }
  return object && lol_object_fits(world, object, class_id) ? handle : lol_handle_none();
}

/* Outside a trial nothing can fail after this, so the scope need not know of it. */
void lol_set_kept(lol_world *world, lol_object *object, bool kept) {
  if (!world->failed && lol_alive(object) && (world->host.trials.count == 0 || lol_touch(world, object))) {
    object->flags = (uint16_t)((object->flags & ~LOL_KEPT) | (kept ? LOL_KEPT : 0));
  }
}

static lol_status set_kept(lol_world *world, lol_handle handle, bool kept) {
  lol_host_call call;
  if (lol_host_call_begin(&call, world, LOL_CHANGES)) {
    lol_set_kept(world, lol_handle_require(world, handle), kept);
  }
  return lol_host_call_end(&call);
}

lol_status lol_object_keep(lol_world *world, lol_handle object) {
  return set_kept(world, object, true);
}

lol_status lol_object_release(lol_world *world, lol_handle object) {
  return set_kept(world, object, false);
}

lol_status lol_object_destroy(lol_world *world, lol_handle object) {
  lol_host_call call;
  lol_object *found = lol_host_call_begin(&call, world, LOL_CHANGES) ? lol_handle_open(world, object) : NULL;
  if (found) {
    lol_destroy_object(world, found);
  }
  return lol_host_call_end(&call);
}
