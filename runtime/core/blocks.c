/* The memory of lists and texts: counted references, the stack of temporaries, and spare blocks by size. */
#include "lol_blocks.h"

enum { OVERSIZED = LOL_BLOCK_BUCKET_COUNT };

static size_t size_with(size_t cells) {
  return sizeof(lol_owning_block) + cells * sizeof(lol_cell);
}

static lol_block *take_block(lol_world *world, size_t cells) {
  uint8_t bucket = 0;
  while (bucket < OVERSIZED && (size_t)LOL_SMALL_BLOCK << bucket < cells) {
    bucket++;
  }
  lol_block *block = NULL;
  if (bucket < OVERSIZED) {
    cells = (size_t)LOL_SMALL_BLOCK << bucket;
    block = world->free_blocks[bucket];
  }
  if (block) {
    world->free_blocks[bucket] = block->backing;
  } else {
    block = lol_allocate(world, size_with(cells));
  }
  if (block) {
    *block = (lol_block){.data = lol_own_cells(block), .references = 1, .bucket = bucket, .capacity = (uint32_t)cells};
    world->block_memory += bucket ? size_with(cells) : 0;
  }
  return block;
}

lol_block *lol_list_new_of_any_size(lol_world *world, char shape, size_t capacity) {
  if (capacity > LOL_MAX_LENGTH) {
    lol_raise(world, LOL_FAULT_LENGTH);
    return NULL;
  }
  /* A small list is free here as it is in lol_list_new, or steps would depend on which blocks happen to be spare. */
  lol_spend(world, capacity > LOL_SMALL_BLOCK ? (int64_t)(capacity / LOL_MEMBERS_A_STEP) : 0);
  lol_block *list = !world->failed && LOL_RESERVE(world, world->temporaries, 1) ? take_block(world, capacity) : NULL;
  if (list) {
    list->shape = shape;
    world->temporaries.at[world->temporaries.count++] = list;
  }
  return list;
}

void lol_block_release(lol_world *world, const lol_block *block) {
  lol_block *counted = (lol_block *)block;
  if (!counted || counted->references == 0 || --counted->references > 0) {
    return;
  }
  lol_block_release(world, counted->backing);
  uint32_t owned_blocks = counted->shape == 'b' && !counted->backing ? counted->count + counted->lent : 0;
  for (uint32_t index = 0; index < owned_blocks; index++) {
    lol_block_release(world, lol_own_cells(counted)[index].block);
  }
  world->block_memory -= counted->bucket ? size_with(counted->capacity) : 0;
  if (counted->bucket == OVERSIZED) {
    lol_deallocate(world, counted, size_with(counted->capacity));
  } else {
    counted->backing = world->free_blocks[counted->bucket];
    world->free_blocks[counted->bucket] = counted;
  }
}

void lol_free_spare_blocks(lol_world *world) {
  for (int bucket = 0; bucket < LOL_BLOCK_BUCKET_COUNT; bucket++) {
    while (world->free_blocks[bucket]) {
      lol_block *block = world->free_blocks[bucket];
      world->free_blocks[bucket] = block->backing;
      lol_deallocate(world, block, size_with(block->capacity));
    }
  }
}

void lol_adopt(lol_world *world, const lol_block *block) {
  if (!block || block->references == 0) {
    return;
  }
  if (LOL_RESERVE(world, world->temporaries, 1)) {
    world->temporaries.at[world->temporaries.count++] = block;
  } else {
    lol_block_release(world, block);
  }
}

void lol_sweep_above(lol_world *world, size_t mark) {
  for (size_t index = world->temporaries.count; index-- > mark;) {
    lol_block *block = (lol_block *)world->temporaries.at[index];
    if (block->references == 1 && block->bucket == 0 && block->shape != 'b' && !block->backing) {
      block->backing = world->free_blocks[0];
      world->free_blocks[0] = block;
    } else {
      lol_block_release(world, block);
    }
  }
  world->temporaries.count = mark;
}

void lol_sweep_keeping(lol_world *world, size_t mark, size_t count, const lol_cell *kept) {
  /* With no room to put them back it waits for the next time, so that it cannot fail. */
  if (world->temporaries.count <= mark || world->temporaries.capacity - mark < count) {
    return;
  }
  for (size_t index = 0; index < count; index++) {
    lol_block_retain(kept[index].block);
  }
  lol_sweep_above(world, mark);
  for (size_t index = 0; index < count; index++) {
    lol_adopt(world, kept[index].block);
  }
}
