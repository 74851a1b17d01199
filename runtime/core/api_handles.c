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

uint32_t lol_identity(lol_world *world) {
  if (!world->host.identity) {
    world->host.identity = lol_fresh_token(world);
  }
  return world->host.identity;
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

lol_handle lol_handle_of(lol_world *world, const lol_object *object) {
  lol_ref reference = lol_ref_of(object);
  return reference ? (lol_handle){reference, lol_identity(world), (uint32_t)object->id} : lol_handle_none();
}

/* NULL for `none`, and for a handle that is no good. */
static lol_object *peek(const lol_world *world, lol_handle handle) {
  uint32_t slot = (uint32_t)handle.reference;
  if (!world || handle.world != world->host.identity || slot == 0 || slot >= world->slots.count) {
    return NULL;
  }
  lol_object *object = lol_alive(lol_resolve(world, handle.reference));
  return object && (uint32_t)object->id == handle.serial ? object : NULL;
}

lol_object *lol_handle_open(lol_world *world, lol_handle handle) {
  lol_object *object = peek(world, handle);
  if (!object && !lol_handle_is_none(handle)) {
    lol_fail(world, LOL_ERROR_HANDLE, "%s",
             handle.world == world->host.identity
                 ? "the handle is stale: its object was destroyed, or was freed because nothing kept it"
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

static const lol_object *find_live(const lol_world *world, uint64_t id) {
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

lol_handle lol_world_find(lol_world *world, uint64_t id) {
  return lol_handle_of(world, world ? find_live(world, id) : NULL);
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
  return object && world->game == game && lol_object_fits(world, object, class_id) ? handle : lol_handle_none();
}

/* Nothing can fail after the flag changes, so the scope need not know of it. */
static lol_status set_kept(lol_world *world, lol_handle handle, uint32_t kept) {
  lol_visit visit;
  lol_object *object = lol_visit_begin(&visit, world, LOL_CHANGES) ? lol_handle_require(world, handle) : NULL;
  if (object) {
    object->flags = (object->flags & ~(uint32_t)LOL_KEPT) | kept;
  }
  return lol_visit_end(&visit);
}

lol_status lol_object_keep(lol_world *world, lol_handle object) {
  return set_kept(world, object, LOL_KEPT);
}

lol_status lol_object_release(lol_world *world, lol_handle object) {
  return set_kept(world, object, 0);
}

lol_status lol_object_destroy(lol_world *world, lol_handle object) {
  lol_visit visit;
  lol_object *found = lol_visit_begin(&visit, world, LOL_CHANGES) ? lol_handle_open(world, object) : NULL;
  if (found) {
    lol_destroy_object(world, found);
  }
  return lol_visit_end(&visit);
}
