/* Objects: references to them, their creation and collection, and the scopes that undo changes to them. */
#ifndef LOL_OBJECTS_H
#define LOL_OBJECTS_H

#include "lol_state.h"

#include <string.h>

/* The reference that leads to the object as it is now. On most processors this is one load. */
LOL_INLINE lol_ref lol_current_ref(const lol_object *object) {
  return (lol_ref)object->generation << 32 | object->index;
}

/* A pointer stays good until the next collection or undo; only a lol_ref may be stored. NULL is `none`. */
LOL_INLINE lol_object *lol_resolve(const lol_world *world, lol_ref ref) {
  lol_object *object = world->objects.at[(uint32_t)ref];
  return LOL_UNLIKELY(lol_current_ref(object) != ref) ? NULL : object;
}

LOL_INLINE lol_object *lol_alive(lol_object *object) {
  return object && !(object->flags & LOL_DEAD) ? object : NULL;
}

LOL_INLINE lol_ref lol_ref_of(const lol_object *object) {
  return object && !(object->flags & LOL_DEAD) ? lol_current_ref(object) : 0;
}

/* The handle that an object has, or had if it has just been destroyed. */
LOL_INLINE lol_handle lol_last_handle(const lol_world *world, const lol_object *object) {
  if (!object) {
    return (lol_handle){0};
  }
  uint32_t generation = object->generation - (object->flags & LOL_DEAD ? 1 : 0);
  return (lol_handle){(lol_ref)generation << 32 | object->index, world->host.identity, object->serial};
}

LOL_INLINE const lol_class *lol_class_of(const lol_world *world, const lol_object *object) {
  return &world->classes[object->class_id];
}

LOL_INLINE bool lol_is(const lol_object *object, uint32_t first, uint32_t last) {
  return object && object->class_id - first <= last - first;
}

bool lol_has_tag(const lol_object *object, const lol_tag *tag);

LOL_INLINE lol_item *lol_as_item(const lol_object *object) {
  return (lol_item *)object;
}

LOL_INLINE lol_cell *lol_unit_fields(const lol_object *object) {
  return (lol_cell *)(object + 1);
}

LOL_INLINE lol_cell *lol_item_fields(const lol_object *object) {
  return (lol_cell *)(lol_as_item(object) + 1);
}

LOL_INLINE lol_cell *lol_fields(const lol_class *class_of, const lol_object *object) {
  return class_of->traits & LOL_ITEM ? lol_item_fields(object) : lol_unit_fields(object);
}

/* Only for a class with LOL_TIMED. */
LOL_INLINE lol_timer *lol_timer_of(const lol_class *class_of, const lol_object *item) {
  return (lol_timer *)(void *)((char *)item + class_of->size) - 1;
}

/* After the fields come the times at which the cooldowns end. A unit with any cooldown, timer or channel has two more
   cells before those: its channels, and its timer's place in the order of equipping. */
enum { LOL_CHANNELS_CELL, LOL_ORDER_CELL, LOL_UNIT_EXTRA_CELLS };

LOL_INLINE lol_cell *lol_extra_cells(const lol_class *class_of, const lol_object *object) {
  return lol_fields(class_of, object) + class_of->field_count;
}

LOL_INLINE lol_cell *lol_cooldowns(const lol_class *class_of, const lol_object *object) {
  return lol_extra_cells(class_of, object) + (class_of->traits & LOL_ITEM ? 0 : LOL_UNIT_EXTRA_CELLS);
}

LOL_INLINE uint32_t lol_cooldown_count(const lol_class *class_of) {
  return class_of->extras ? class_of->extras->cooldown_count : 0;
}

/* For an item, or a unit with LOL_TIMED. */
LOL_INLINE uint64_t *lol_order_of(const lol_class *class_of, const lol_object *object) {
  return class_of->traits & LOL_ITEM ? &lol_as_item(object)->equipped_at
                                     : &lol_extra_cells(class_of, object)[LOL_ORDER_CELL].ref;
}

LOL_INLINE uint64_t lol_channels_of(const lol_world *world, const lol_object *unit) {
  return unit->flags & LOL_BROADCASTING
             ? lol_unit_fields(unit)[lol_class_of(world, unit)->field_count + LOL_CHANNELS_CELL].ref
             : 0;
}

/* The bit of LOL_BROADCASTING that a unit on this channel has, so that most others can be told from it at a glance. */
LOL_INLINE uint16_t lol_channel_flag(size_t channel) {
  enum { LOWEST = LOL_BROADCASTING & -LOL_BROADCASTING };
  return (uint16_t)(LOWEST << channel % LOL_CHANNEL_FLAGS);
}

/* Tells the world that a unit's channels have changed. */
void lol_count_channels(lol_world *world, uint64_t before, uint64_t after);

/* Allocates one more object for a pool, at a new index, and puts it on the pool's free list. False if it failed. */
bool lol_stock(lol_world *world, uint32_t pool);

/* Asks for an object's first three lines of the cache, which is all of most items. A pointer may not be made to point
   past a small object, or from NULL, but asking for such an address does no harm. */
LOL_INLINE void lol_prefetch_object(const lol_object *object) {
  enum { LINE = 64 };
  /* NOLINTBEGIN(performance-no-int-to-ptr) */
  LOL_PREFETCH(object);
  LOL_PREFETCH((const void *)((uintptr_t)object + LINE));
  LOL_PREFETCH((const void *)((uintptr_t)object + LINE + LINE));
  /* NOLINTEND(performance-no-int-to-ptr) */
}

/* A new object with every field zero, or NULL if it failed. */
LOL_INLINE lol_object *lol_new(lol_world *world, const lol_class *class_of) {
  if (LOL_UNLIKELY(!world->free_objects[class_of->pool]) && !lol_stock(world, class_of->pool)) {
    world->failed = true;
    return NULL;
  }
  lol_object *object = world->free_objects[class_of->pool];
  world->free_objects[class_of->pool] = object->link;
  lol_prefetch_object(object->link);
  object->class_id = class_of->id;
  object->serial = ++world->last_serial;
  object->flags = 0;
  object->held = 0;
  object->current = 0;
  object->first = NULL;
  object->stamp = world->stamp;
  object->id = world->next_id++;
  bool had_failed = world->failed;
  memset(object + 1, 0, class_of->size - sizeof(lol_object));
  LOL_ASSUME(world->failed == had_failed); /* so that the caller need not look again */
  world->live.at[world->live.count++] = object;
  return object;
}

/* Room for a unit that lives in a local variable, and that the world never learns of. */
enum { LOL_LOCAL_FIELDS = 8 };
typedef struct lol_local {
  lol_object object;
  lol_cell fields[LOL_LOCAL_FIELDS];
} lol_local;

/* For a class of unit with few fields, no lists or texts, and nothing else: its objects could be local. */
LOL_INLINE lol_object *lol_new_plain(lol_world *world, const lol_class *class_of) {
  return lol_new(world, class_of);
}

LOL_INLINE lol_object *lol_new_local(lol_world *world, const lol_class *class_of, lol_local *room) {
  world->next_id++;
  room->object.class_id = class_of->id;
  room->object.flags = 0;
  memset(room->fields, 0, class_of->field_count * sizeof(lol_cell));
  return &room->object;
}

/* Releases the blocks in the fields of an object, or of its image in the log. */
void lol_release_fields(lol_world *world, const lol_object *object);

/* Frees an object whose fields are released. An index that has run through its generations is never used again. */
LOL_INLINE void lol_recycle(lol_world *world, lol_object *object) {
  if (LOL_UNLIKELY(object->flags & LOL_BROADCASTING)) {
    lol_count_channels(world, lol_channels_of(world, object), 0);
  }
  object->flags = LOL_DEAD | LOL_FREE;
  if (++object->generation < UINT32_MAX - 2) {
    object->link = world->free_objects[object->pool];
    world->free_objects[object->pool] = object;
  }
}

/* A whole constructor call. `fields` has a cell for each field, read where `given` says so; `items` may be NULL. */
lol_object *lol_construct(lol_world *world, const lol_class *class_of, const lol_cell *fields, const char *given,
                          const lol_block *items);

/* Fails because a constructor's argument is outside its field's bounds. */
LOL_COLD void lol_fail_bounds(lol_world *world, const char *field, lol_number value, lol_number clamped);

bool lol_log_object(lol_world *world, lol_object *object);

/* The image in the log that ends at *end, which moves to its start. */
const lol_object *lol_previous_image(const lol_world *world, size_t *end);

/* Releases the blocks in the log's images. */
void lol_release_log(lol_world *world);

LOL_INLINE void lol_discard_log(lol_world *world) {
  if (world->log_has_blocks) {
    lol_release_log(world);
  }
  world->log.count = 0;
}

/* Goes before every change to an object, so that the scope can undo it. False if it failed. */
LOL_INLINE bool lol_touch(lol_world *world, lol_object *object) {
  if (LOL_UNLIKELY(object->stamp != world->stamp) && !lol_log_object(world, object)) {
    world->failed = true;
    return false;
  }
  return true;
}

/* What an undo goes back to. All changes are made inside a scope. Ending one ends those opened since, too. */
typedef struct lol_scope {
  uint64_t stamp, random, next_id, equippings;
  lol_number now;
  size_t log, scratch;
  const lol_running *running;
  uint32_t depth, trials, open_scopes;
  uint16_t edits;
  bool waiting;
} lol_scope;

LOL_INLINE void lol_scope_open(lol_world *world, lol_scope *scope) {
  *scope = (lol_scope){.stamp = world->stamp,
                       .random = world->random,
                       .next_id = world->next_id,
                       .equippings = world->equippings,
                       .now = world->now,
                       .log = world->log.count,

                       .scratch = world->scratch.count,
                       .running = world->running,
                       .depth = world->depth,
                       .trials = world->trials,
                       .open_scopes = world->open_scopes};
  scope->edits = (uint16_t)world->edits.count;
  scope->waiting = world->waiting;
  world->stamp = ++world->last_stamp;
  world->open_scopes++;
}

/* Keeps the changes, though a scope around this one can still undo them. */
LOL_INLINE void lol_scope_commit(lol_world *world, const lol_scope *scope) {
  if (scope->open_scopes == 0) {
    lol_discard_log(world);
  }
  world->host.knows_state = false;
  world->stamp = scope->stamp;
  world->open_scopes = scope->open_scopes;
}

/* Puts the world back and clears `failed`; the status, message and chain stay until the next failure.
   It cannot fail, and it sweeps no temporaries. */
void lol_scope_undo(lol_world *world, const lol_scope *scope);

LOL_INLINE void lol_trial_open(lol_world *world, lol_scope *scope) {
  lol_scope_open(world, scope);
  world->trials++;
}

/* Ends a trial that did not fail: the random stream goes on. A failed one is left to the scope around it. */
LOL_INLINE void lol_trial_close(lol_world *world, const lol_scope *scope) {
  uint64_t random = world->random;
  lol_scope_undo(world, scope);
  world->random = random;
}

/* Whether so much was made since the last collection that another is worth its time. */
LOL_INLINE bool lol_collection_due(const lol_world *world) {
  return world->live.count >= world->collect_at_objects || world->block_memory >= world->collect_at_memory;
}

/* Sets when the next collection is due, from what the world holds now. */
void lol_plan_collection(lol_world *world);

/* Frees the objects that nothing reaches. The roots are kept objects, running timers, temporaries, what open scopes
   could bring back, and whatever `mark_roots` (which may be NULL) gives to lol_mark. It cannot fail. No generated
   code may be running, and no pointer to an object that is not a root stays good. */
void lol_collect_garbage(lol_world *world, void (*mark_roots)(void *context, lol_world *world), void *context);
void lol_mark(lol_world *world, char shape, lol_cell value);

#endif
