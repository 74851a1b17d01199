/* Creating and freeing a world, and the memory that it takes from its host. */
#include "lol_host.h"

#include <stdlib.h>

/* An endless loop meets this in some seconds, and no benchmark comes near it. */
#define DEFAULT_MAX_STEPS UINT64_C(500000000)
#define DEFAULT_MAX_MEMORY ((size_t)1 << 30)

enum { DEFAULT_MAX_DEPTH = 1000, FIRST_CAPACITY = 16, MEBIBYTE = 1024 * 1024 };

static void *standard_allocate(void *context, size_t size) {
  (void)context;
  return malloc(size);
}

static void standard_deallocate(void *context, void *memory, size_t size) {
  (void)context;
  (void)size;
  free(memory);
}

lol_options lol_default_options(void) {
  return (lol_options){
      .max_steps = DEFAULT_MAX_STEPS, .max_depth = DEFAULT_MAX_DEPTH, .max_memory = DEFAULT_MAX_MEMORY};
}

void *lol_allocate(lol_world *world, size_t size) {
  size_t limit = world->options.max_memory;
  if (size > limit || world->memory > limit - size) {
    bool large = limit >= MEBIBYTE;
    lol_refuse(world, LOL_REASON_MEMORY, NULL, NULL, "the world needs more than its memory limit of %lu %s",
               (unsigned long)(large ? limit / MEBIBYTE : limit), large ? "MiB" : "bytes");
    return NULL;
  }
  void *memory = world->options.allocate(world->options.context, size);
  if (!memory) {
    lol_fail(world, LOL_ERROR_MEMORY, "out of memory");
    return NULL;
  }
  world->memory += size;
  return memory;
}

void *lol_allocate_for_good(lol_world *world, size_t size) {
  lol_segment *segment = lol_allocate(world, sizeof(lol_segment) + size);
  if (!segment) {
    return NULL;
  }
  segment->next = world->lasting;
  segment->size = sizeof(lol_segment) + size;
  world->lasting = segment;
  return segment->cells;
}

static void free_segments(lol_world *world, lol_segment *segment) {
  for (lol_segment *next = NULL; segment; segment = next) {
    next = segment->next;
    world->options.deallocate(world->options.context, segment, segment->size);
  }
}

void lol_deallocate(lol_world *world, void *memory, size_t size) {
  if (memory) {
    world->memory -= size;
    world->options.deallocate(world->options.context, memory, size);
  }
}

void *lol_enlarge(lol_world *world, void *at, size_t *capacity, size_t wanted, size_t member_size) {
  size_t larger = *capacity ? 2 * *capacity : FIRST_CAPACITY;
  larger = larger < wanted ? wanted : larger;
  void *moved = lol_allocate(world, larger > SIZE_MAX / member_size ? SIZE_MAX : larger * member_size);
  if (!moved) {
    return at;
  }
  if (at) {
    memcpy(moved, at, *capacity * member_size);
  }
  lol_deallocate(world, at, *capacity * member_size);
  *capacity = larger;
  return moved;
}

/* The free lists and the counts are one allocation, with a pool to spare since an allocator need not give 0 bytes. */
static size_t pools_size(const lol_game *game) {
  return (game->pool_count + 1) * (sizeof(lol_object *) + sizeof(uint32_t));
}

lol_world *lol_world_create(const lol_game *game, const lol_options *options) {
  lol_options chosen = options ? *options : lol_default_options();
  if (!game || game->format != LOL_TABLE_FORMAT || !chosen.allocate != !chosen.deallocate) {
    return NULL;
  }
  if (!chosen.allocate) {
    chosen.allocate = standard_allocate;
    chosen.deallocate = standard_deallocate;
  }
  lol_world *world = chosen.allocate(chosen.context, sizeof(lol_world));
  if (!world) {
    return NULL;
  }
  memset(world, 0, sizeof(lol_world));
  world->game = game;
  world->classes = game->classes;
  world->options = chosen;
  world->memory = sizeof(lol_world);
  world->next_id = 1;
  world->host.identity = lol_fresh_token(world);
  world->last_serial = world->host.identity;
  world->nobody = (lol_object){.generation = 1, .flags = LOL_DEAD};
  lol_seed(world, chosen.seed);
  lol_refill_steps(world);
  lol_plan_collection(world);
  world->free_objects = lol_allocate(world, pools_size(game));
  if (!world->free_objects || !LOL_RESERVE(world, world->objects, 1)) {
    lol_world_destroy(world);
    return NULL;
  }
  memset((void *)world->free_objects, 0, pools_size(game));
  world->stocked = (uint32_t *)(void *)(world->free_objects + game->pool_count + 1);
  world->objects.at[world->objects.count++] = &world->nobody;
  return world;
}

#define FREE_STACK(world, stack) lol_deallocate(world, (void *)(stack).at, (stack).capacity * sizeof(*(stack).at))

void lol_world_destroy(lol_world *world) {
  if (!world) {
    return;
  }
  lol_discard_log(world);
  lol_sweep(world, 0);
  lol_host_free(world);
  for (size_t index = 0; index < world->live.count; index++) {
    lol_release_fields(world, world->live.at[index]);
  }
  for (size_t index = 1; index < world->objects.count; index++) {
    lol_object *object = world->objects.at[index];
    lol_deallocate(world, object, world->game->pool_sizes[object->pool]);
  }
  lol_free_spare_blocks(world);
  free_segments(world, world->frames.first);
  free_segments(world, world->lasting);
  lol_deallocate(world, (void *)world->free_objects, pools_size(world->game));
  FREE_STACK(world, world->objects);
  FREE_STACK(world, world->object_pools);
  FREE_STACK(world, world->live);
  for (size_t index = 0; index < LOL_INDEX_COUNT; index++) {
    FREE_STACK(world, world->indexes[index].items);
    FREE_STACK(world, world->indexes[index].tallies);
  }
  FREE_STACK(world, world->alarms);
  FREE_STACK(world, world->chains);
  FREE_STACK(world, world->temporaries);

  FREE_STACK(world, world->log);
  FREE_STACK(world, world->edits);
  FREE_STACK(world, world->scratch);
  world->options.deallocate(world->options.context, world, sizeof(lol_world));
}
