/* Copies one world over another, slot for slot, so that references and handles carry over as they are.

   All that can fail comes first, and leaves the state alone: the world stocks as many objects of each size as the
   source has, new blocks wait among the temporaries, and new roots above the old. */
#include "lol_host.h"

typedef struct copier {
  lol_world *world;
  const lol_world *source;
  size_t next_block;   /* the next of the copied blocks, in world->temporaries */
  size_t staged_roots; /* how many wait above world->host.roots.count */
} copier;

static bool is_shared(const lol_block *block) {
  return !block || block->references == 0;
}

/* Leaves exactly one new temporary, unless the block is empty or a constant. */
static const lol_block *copy_block(lol_world *world, const lol_block *block) {
  if (is_shared(block) || block->count == 0) {
    return is_shared(block) ? block : NULL;
  }
  if (block->shape == 't') {
    return lol_text_new(world, lol_characters(block), block->count);
  }
  lol_block *list = lol_list_new(world, block->shape, block->count);
  size_t mark = world->temporaries.count;
  for (uint32_t i = 0; i < block->count && !world->failed; i++) {
    lol_cell member = lol_cells(block)[i];
    lol_list_push(list, block->shape == 'b' ? (lol_cell){.block = copy_block(world, member.block)} : member);
    lol_sweep(world, mark);
  }
  return list;
}

/* The copy of the next block, retained. They are asked for in the order in which they were made. */
static const lol_block *take_block(copier *c, const lol_block *original) {
  if (is_shared(original) || original->count == 0) {
    return is_shared(original) ? original : NULL;
  }
  return lol_block_retain(c->world->temporaries.at[c->next_block++]);
}

/* ---- What can fail ---- */

static void stage_blocks(lol_world *world, const lol_object *original) {
  const lol_class *class_of = lol_class_of(world, original);
  for (uint32_t i = 0; i < class_of->field_count && !world->failed; i++) {
    if (class_of->shape[i] == 'b') {
      copy_block(world, lol_fields(class_of, original)[i].block);
    }
  }
}

static bool same_root(const lol_datum *a, const lol_datum *b) {
  return strcmp(a->name, b->name) == 0 && lol_same_type(a->type, b->type);
}

static bool same_roots(const lol_host *a, const lol_host *b) {
  bool same = a->roots.count == b->roots.count;
  for (size_t i = 0; same && i < a->roots.count; i++) {
    same = same_root(&a->roots.at[i]->datum, &b->roots.at[i]->datum);
  }
  return same;
}

static void stage_roots(copier *c) {
  lol_host *host = &c->world->host;
  const lol_host *originals = &c->source->host;
  bool renewed = !same_roots(host, originals) && LOL_RESERVE(c->world, host->roots, originals->roots.count);
  for (size_t i = 0; i < originals->roots.count && !c->world->failed; i++) {
    const lol_datum *original = &originals->roots.at[i]->datum;
    lol_root *root = renewed ? lol_root_new(c->world, original->name, original->type, (lol_cell){0}) : NULL;
    if (root) {
      host->roots.at[host->roots.count + c->staged_roots++] = root;
    }
    if (lol_shape_of(original->type) == 'b' && !c->world->failed) {
      copy_block(c->world, original->value.block);
    }
  }
}

static void stage(copier *c) {
  lol_world *world = c->world;
  const lol_world *source = c->source;
  for (uint32_t pool = 0; pool < world->game->pool_count; pool++) {
    while (world->stocked[pool] < source->stocked[pool] && !world->failed) {
      lol_stock(world, pool);
    }
  }
  if (!world->failed && source->queue.count > world->queue.count) {
    (void)LOL_RESERVE(world, world->queue, source->queue.count - world->queue.count);
  }
  for (size_t i = 0; i < source->live.count && !world->failed; i++) {
    const lol_object *original = source->live.at[i];
    if ((lol_class_of(world, original)->traits & LOL_HAS_BLOCKS) && !(original->flags & LOL_DEAD)) {
      stage_blocks(world, original);
    }
  }
  if (!world->failed) {
    stage_roots(c);
  }
}

static void unstage(copier *c) {
  for (size_t i = 0; i < c->staged_roots; i++) {
    lol_root_free(c->world, c->world->host.roots.at[c->world->host.roots.count + i]);
  }
}

/* ---- What cannot ---- */

/* Deals the world's objects out again, so that each slot that the source has gets one of the source's size. */
static void match_sizes(lol_world *world, const lol_world *source) {
  lol_object **undealt = world->free_objects;
  memset((void *)undealt, 0, world->game->pool_count * sizeof(lol_object *));
  for (size_t slot = world->slots.count; slot-- > 1;) {
    lol_object *object = world->slots.at[slot];
    object->link = undealt[object->pool];
    undealt[object->pool] = object;
  }
  uint32_t spare_pool = 0;
  for (size_t slot = 1; slot < world->slots.count; slot++) {
    while (slot >= source->slots.count && !undealt[spare_pool]) {
      spare_pool++;
    }
    uint32_t pool = slot < source->slots.count ? source->slots.at[slot]->pool : spare_pool;
    lol_object *object = undealt[pool];
    undealt[pool] = object->link;
    object->slot = (uint32_t)slot;
    world->slots.at[slot] = object;
  }
}

/* Frees each slot that holds nothing alive in the source, with a generation that none of its references has. Gives
   false at a slot whose size is not the source's. */
static bool free_slots(lol_world *world, const lol_world *source) {
  memset((void *)world->free_objects, 0, world->game->pool_count * sizeof(lol_object *));
  for (size_t slot = world->slots.count; slot-- > 1;) {
    lol_object *object = world->slots.at[slot];
    const lol_object *original = slot < source->slots.count ? source->slots.at[slot] : object;
    if (original->pool != object->pool) {
      return false;
    }
    if (original == object || (original->flags & LOL_DEAD)) {
      object->generation = original->generation - 1;
      lol_recycle(world, object);
    }
  }
  return true;
}

static void clear_slots(lol_world *world, const lol_world *source) {
  for (size_t i = 0; i < world->live.count; i++) {
    if (lol_class_of(world, world->live.at[i])->traits & LOL_HAS_BLOCKS) {
      lol_release_fields(world, world->live.at[i]);
    }
  }
  world->live.count = 0;
  if (!free_slots(world, source)) {
    match_sizes(world, source);
    free_slots(world, source);
  }
}

static lol_object *twin(const lol_world *world, const lol_object *original) {
  return original ? world->slots.at[original->slot] : NULL;
}

static void place_object(copier *c, const lol_object *original) {
  lol_world *world = c->world;
  const lol_class *class_of = lol_class_of(world, original);
  lol_object *object = memcpy(twin(world, original), original, class_of->size);
  object->stamp = 0;
  object->first = twin(world, object->first);
  lol_forget_sums(object);
  if (class_of->traits & LOL_ITEM) {
    lol_item *item = lol_as_item(object);
    item->holder = twin(world, item->holder);
    item->owner = twin(world, item->owner);
    item->previous = twin(world, item->previous);
    item->next = twin(world, item->next);
  }
  lol_cell *fields = lol_fields(class_of, object);
  for (uint32_t i = 0; (class_of->traits & LOL_HAS_BLOCKS) && i < class_of->field_count; i++) {
    if (class_of->shape[i] == 'b') {
      fields[i].block = take_block(c, fields[i].block);
    }
  }
  world->live.at[world->live.count++] = object;
}

static void place_roots(copier *c) {
  lol_host *host = &c->world->host;
  const lol_host *originals = &c->source->host;
  if (c->staged_roots > 0 || originals->roots.count == 0) {
    size_t first = host->roots.count;
    lol_roots_clear(c->world);
    for (; host->roots.count < c->staged_roots; host->roots.count++) {
      host->roots.at[host->roots.count] = host->roots.at[first + host->roots.count];
    }
  }
  for (size_t i = 0; i < host->roots.count; i++) {
    lol_datum *root = &host->roots.at[i]->datum;
    lol_cell value = originals->roots.at[i]->datum.value;
    if (lol_shape_of(root->type) == 'b') {
      lol_block_release(c->world, root->value.block);
      value.block = take_block(c, value.block);
    }
    root->value = value;
  }
}

static void place(copier *c) {
  lol_world *world = c->world;
  const lol_world *source = c->source;
  lol_recall_loans(world);
  lol_drop_events(world);
  lol_clear_refusal(world);
  clear_slots(world, source);
  for (size_t i = 0; i < source->live.count; i++) {
    if (lol_alive(source->live.at[i])) {
      place_object(c, source->live.at[i]);
    }
  }
  place_roots(c);
  world->queue.count = source->queue.count;
  for (size_t i = 0; i < source->queue.count; i++) {
    lol_alarm alarm = source->queue.at[i];
    lol_object *item = twin(world, alarm.item);
    alarm.timer = (lol_timer *)(void *)((char *)item + ((char *)alarm.timer - (char *)alarm.item));
    alarm.item = item;
    world->queue.at[i] = alarm;
  }
  world->now = source->now;
  world->random = source->random;
  world->next_id = source->next_id;
  world->equippings = source->equippings;
  world->host.identity = source->host.identity;

  /* Planning afresh would put off the collection for ever in a world that is copied over each frame. */
  world->collect_at_objects = source->collect_at_objects;
  world->collect_at_memory = source->collect_at_memory;
}

void lol_copy_state(lol_world *world, const lol_world *source) {
  copier c = {.world = world, .source = source, .next_block = world->temporaries.count};
  lol_lift_step_limit(world);
  stage(&c);
  if (world->failed) {
    unstage(&c);
  } else {
    place(&c);
  }
}

lol_status lol_world_copy(lol_world *world, const lol_world *source) {
  lol_host_call call;
  if (lol_host_call_begin(&call, world, LOL_CHANGES_FOR_GOOD) && lol_expect_pointer(world, source, "the source") &&
      source != world) {
    if (source->game != world->game) {
      lol_fail(world, LOL_ERROR_USAGE, "cannot copy a world of another game, %s", source->game->name);
    } else if (source->open_scopes > source->host.trials.count) {
      lol_fail(world, LOL_ERROR_USAGE, "cannot copy a world from inside its own callback");
    } else {
      lol_copy_state(world, source);
    }
  }
  return lol_host_call_end(&call);
}
