/* Copies one world over another, index for index, so that references and handles carry over as they are.

   All that can fail comes first, and leaves the state alone: the world stocks as many objects of each size as the
   source has, new blocks wait among the temporaries, and new roots above the old. */
#include "lol_host.h"
#include "lol_queue.h"

/* A checkpoint is seldom in the cache, so the copy asks for objects this many places before it gets to them. */
enum { LOOKAHEAD = 16 };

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

/* New objects follow the source's order, so that match_sizes is seldom needed. */
static void stock_up(lol_world *world, const lol_world *source) {
  for (size_t i = world->object_pools.count; i < source->object_pools.count && !world->failed; i++) {
    uint32_t pool = source->object_pools.at[i];
    if (world->stocked[pool] < source->stocked[pool]) {
      lol_stock(world, pool);
    }
  }
  for (uint32_t pool = 0; pool < world->game->pool_count; pool++) {
    while (world->stocked[pool] < source->stocked[pool] && !world->failed) {
      lol_stock(world, pool);
    }
  }
}

static void stage(copier *c) {
  lol_world *world = c->world;
  const lol_world *source = c->source;
  stock_up(world, source);
  if (!world->failed) {
    lol_reserve_queue(world, source);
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

/* Deals the world's objects out again, so that each index that the source has gets one of the source's size. */
static void match_sizes(lol_world *world, const lol_world *source) {
  lol_object **undealt = world->free_objects;
  memset((void *)undealt, 0, world->game->pool_count * sizeof(lol_object *));
  for (size_t index = world->objects.count; index-- > 1;) {
    lol_object *object = world->objects.at[index];
    object->link = undealt[object->pool];
    undealt[object->pool] = object;
  }
  uint32_t spare_pool = 0;
  for (size_t index = 1; index < world->objects.count; index++) {
    while (index >= source->objects.count && !undealt[spare_pool]) {
      spare_pool++;
    }
    uint32_t pool = index < source->objects.count ? source->objects.at[index]->pool : spare_pool;
    lol_object *object = undealt[pool];
    undealt[pool] = object->link;
    object->index = (uint32_t)index;
    world->objects.at[index] = object;
    world->object_pools.at[index - 1] = object->pool;
  }
}

LOL_INLINE lol_object *twin(const lol_world *world, const lol_object *original) {
  return original ? world->objects.at[original->index] : NULL;
}

/* Its blocks are still the source's after this. */
LOL_INLINE void place_object(lol_world *world, lol_object *object, const lol_object *original) {
  const lol_class *class_of = lol_class_of(world, original);
  memcpy(object, original, class_of->size);
  object->stamp = 0;
  object->first = twin(world, original->first);
  lol_forget_caches(object);
  if (class_of->traits & LOL_ITEM) {
    lol_item *item = lol_as_item(object);
    item->holder = twin(world, lol_as_item(original)->holder);
    item->owner = twin(world, lol_as_item(original)->owner);
    item->previous = twin(world, lol_as_item(original)->previous);
    item->next = twin(world, lol_as_item(original)->next);
  }
}

/* An index with nothing alive in the source is freed, with a generation that none of the source's references has. */
static void place_objects(lol_world *world, const lol_world *source) {
  size_t shared = source->object_pools.count;
  if (shared > 0 && memcmp(world->object_pools.at, source->object_pools.at, shared * sizeof(uint16_t)) != 0) {
    match_sizes(world, source);
  }
  memset((void *)world->free_objects, 0, world->game->pool_count * sizeof(lol_object *));
  for (size_t index = world->objects.count; index-- > 1;) {
    if (index > LOOKAHEAD && index <= shared) {
      lol_prefetch_object(world->objects.at[index - LOOKAHEAD]);
      lol_prefetch_object(source->objects.at[index - LOOKAHEAD]);
    }
    lol_object *object = world->objects.at[index];
    const lol_object *original = index <= shared ? source->objects.at[index] : NULL;
    if (!(object->flags & LOL_FREE) && (lol_class_of(world, object)->traits & LOL_HAS_BLOCKS)) {
      lol_release_fields(world, object);
    }
    if (original && !(original->flags & LOL_DEAD)) {
      place_object(world, object, original);
    } else {
      object->generation = (original ? original : object)->generation - 1;
      lol_recycle(world, object);
    }
  }
}

static void place_blocks(copier *c, lol_object *object) {
  const lol_class *class_of = lol_class_of(c->world, object);
  lol_cell *fields = lol_fields(class_of, object);
  for (uint32_t i = 0; i < class_of->field_count; i++) {
    if (class_of->shape[i] == 'b') {
      fields[i].block = take_block(c, fields[i].block);
    }
  }
}

static void list_live_objects(copier *c) {
  lol_world *world = c->world;
  size_t count = 0;
  for (size_t i = 0; i < c->source->live.count; i++) {
    const lol_object *original = c->source->live.at[i];
    world->live.at[count] = world->objects.at[original->index];
    if ((lol_class_of(world, original)->traits & LOL_HAS_BLOCKS) && !(original->flags & LOL_DEAD)) {
      place_blocks(c, world->live.at[count]);
    }
    count += !(original->flags & LOL_DEAD);
  }
  world->live.count = count;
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
  place_objects(world, source);
  list_live_objects(c);
  place_roots(c);
  lol_copy_queue(world, source);
  world->now = source->now;
  world->random = source->random;
  world->next_id = source->next_id;
  world->equippings = source->equippings;
  memcpy(world->broadcasters, source->broadcasters, sizeof world->broadcasters);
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
      lol_fail(world, LOL_ERROR_USAGE, "cannot copy a world of another game, or of another build of %s",
               source->game->name);
    } else if (source->open_scopes > source->host.trials.count) {
      lol_fail(world, LOL_ERROR_USAGE, "cannot copy a world from inside its own callback");
    } else {
      lol_copy_state(world, source);
    }
  }
  return lol_host_call_end(&call);
}
