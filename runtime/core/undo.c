/* Undo. The log holds an image of each object as it was before its first change in a scope, followed by a
   trailer: its size and, if it has lists or texts, where the last image before it that has any ends. */
#include "lol_engine.h"

/* Logging and undoing cost steps. Neither can fail for that, so the next lol_spend meets the limit. */
enum { BYTES_A_STEP = 256, STEPS_AN_UNDO = 1 };

enum { SIZE_BITS = 24 }; /* of a trailer */

/* With 1, an image retains its blocks. With -1 it still has them, but they no longer count as the log's. */
static void count_logged(lol_world *world, const lol_object *image, int change) {
  const lol_class *class_of = lol_class_of(world, image);
  for (uint32_t index = 0; (class_of->traits & LOL_HAS_BLOCKS) && index < class_of->field_count; index++) {
    lol_block *block = class_of->shape[index] == 'b' ? (lol_block *)lol_fields(class_of, image)[index].block : NULL;
    if (block && block->references) {
      block->logged = (uint16_t)(block->logged + change);
      block->references += change > 0;
    }
  }
}

/* Most objects are a few cells beyond their header, for which a call of memcpy costs more than the copying. */
enum { PIECE = sizeof(lol_object), LARGEST_SMALL = 3 * PIECE };

LOL_INLINE void copy_small(unsigned char *image, const unsigned char *object, size_t size) {
  memcpy(image, object, PIECE);
  if (size > LARGEST_SMALL - PIECE) {
    memcpy(image + PIECE, object + PIECE, PIECE);
  }
  memcpy(image + size - PIECE, object + size - PIECE, PIECE);
}

static uint64_t trailer_before(const lol_world *world, size_t end) {
  uint64_t trailer = 0;
  memcpy(&trailer, world->log.at + end - sizeof(trailer), sizeof(trailer));
  return trailer;
}

/* Gives where the object is to be copied to. */
LOL_INLINE unsigned char *add_image(lol_world *world, size_t size, uint64_t trailer) {
  unsigned char *image = world->log.at + world->log.count;
  world->log.count += size + sizeof(trailer);
  memcpy(image + size, &trailer, sizeof(trailer));
  return image;
}

LOL_OUT_OF_LINE static bool log_any_object(lol_world *world, lol_object *object) {
  const lol_class *class_of = lol_class_of(world, object);
  if (!LOL_RESERVE(world, world->log, class_of->size + sizeof(uint64_t))) {
    return false;
  }
  world->steps_left -= class_of->size / BYTES_A_STEP;
  uint64_t trailer = class_of->size | (uint64_t)world->last_with_blocks << SIZE_BITS;
  memcpy(add_image(world, class_of->size, trailer), object, class_of->size);
  object->stamp = world->stamp;
  if (class_of->traits & LOL_HAS_BLOCKS) {
    world->last_with_blocks = world->log.count;
    world->log_has_blocks = true;
    count_logged(world, object, 1);
  }
  return true;
}

bool lol_log_object(lol_world *world, lol_object *object) {
  const lol_class *class_of = lol_class_of(world, object);
  size_t size = class_of->size;
  if (LOL_UNLIKELY(size > LARGEST_SMALL || (class_of->traits & LOL_HAS_BLOCKS) ||
                   world->log.capacity - world->log.count < LARGEST_SMALL + sizeof(uint64_t))) {
    return log_any_object(world, object);
  }
  copy_small(add_image(world, size, size), (const unsigned char *)object, size);
  object->stamp = world->stamp;
  return true;
}

const lol_object *lol_previous_image(const lol_world *world, size_t *end) {
  *end -= (size_t)(trailer_before(world, *end) % (UINT64_C(1) << SIZE_BITS)) + sizeof(uint64_t);
  return (const lol_object *)(const void *)(world->log.at + *end);
}

/* The images with blocks that end after `start` stop holding them for the log; their objects may now have them. */
static void forget_blocks(lol_world *world, size_t start, bool releasing) {
  while (world->last_with_blocks > start) {
    size_t end = world->last_with_blocks;
    world->last_with_blocks = (size_t)(trailer_before(world, end) >> SIZE_BITS);
    const lol_object *image = lol_previous_image(world, &end);
    count_logged(world, image, -1);
    if (releasing) {
      lol_release_fields(world, image);
    }
  }
}

void lol_release_log(lol_world *world) {
  world->log_has_blocks = false;
  forget_blocks(world, 0, true);
  world->log.count = 0;
  if (world->edits.count > 0) {
    world->end_edits(world, 0, false);
  }
}

/* Gives whether the object has a timer, which is left out of the queue. */
static bool restore(lol_world *world, const lol_object *image) {
  lol_object *object = world->objects.at[image->index];
  const lol_class *class_of = lol_class_of(world, object);
  uint16_t shown = object->flags & LOL_SHOWN;
  if (class_of->traits & LOL_HAS_BLOCKS) {
    lol_release_fields(world, object);
  }
  if (LOL_UNLIKELY((object->flags | image->flags) & LOL_BROADCASTING)) {
    lol_count_channels(world, lol_channels_of(world, object), lol_channels_of(world, image));
  }
  memcpy(object, image, class_of->size);
  object->flags |= shown;
  lol_forget_caches(object);
  lol_forget_caches(class_of->traits & LOL_ITEM ? lol_as_item(object)->owner : NULL);
  if (class_of->traits & LOL_TIMED) {
    lol_timer_of(class_of, object)->alarm = 0;
  }
  return class_of->traits & LOL_TIMED;
}

static void free_newborn(lol_world *world, uint64_t first_id) {
  lol_object *const *live = world->live.at;
  size_t count = world->live.count;
  for (; count > 0 && live[count - 1]->id >= first_id; count--) {
    lol_object *object = live[count - 1];
    const lol_class *class_of = lol_class_of(world, object);
    if (LOL_UNLIKELY(class_of->traits & (LOL_TIMED | LOL_HAS_BLOCKS))) {
      if ((class_of->traits & LOL_TIMED) && lol_timer_of(class_of, object)->alarm) {
        lol_unschedule(world, object);
      }
      if (class_of->traits & LOL_HAS_BLOCKS) {
        lol_release_fields(world, object);
      }
    }
    lol_recycle(world, object);
  }
  world->steps_left -= STEPS_AN_UNDO + (int64_t)(world->live.count - count);
  world->live.count = count;
}

/* The queue loses every changed item before it regains any, so it stays in order and never has to grow. */
static void undo_objects(lol_world *world, const lol_scope *scope) {
  for (size_t end = world->log.count; world->chains.count > 0 && end > scope->log;) {
    lol_unschedule(world, world->objects.at[lol_previous_image(world, &end)->index]);
  }
  forget_blocks(world, scope->log, false);
  bool timers = false;
  for (size_t end = world->log.count; end > scope->log;) {
    timers |= restore(world, lol_previous_image(world, &end));
  }
  free_newborn(world, scope->next_id);
  for (size_t end = world->log.count; timers && end > scope->log;) {
    lol_object *object = world->objects.at[lol_previous_image(world, &end)->index];
    if (lol_alive(object) && (lol_class_of(world, object)->traits & LOL_TIMED)) {
      lol_schedule(world, object);
    }
  }
  world->log.count = scope->log;
}

void lol_scope_undo(lol_world *world, const lol_scope *scope) {
  if (LOL_UNLIKELY(world->edits.count > scope->edits)) {
    world->end_edits(world, scope->edits, true);
  }
  undo_objects(world, scope);
  world->changes.upheavals++;
  world->stamp = scope->stamp;
  world->random = scope->random;
  world->next_id = scope->next_id;
  world->equippings = scope->equippings;
  world->now = scope->now;

  world->scratch.count = scope->scratch;
  world->running = scope->running;
  world->depth = scope->depth;
  world->trials = scope->trials;
  world->open_scopes = scope->open_scopes;
  world->waiting = scope->waiting;
  world->failed = false;
}
