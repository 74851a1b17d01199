/* Comparing stored values, and the list operations that rest on it: `in` and `-`. */
#include "lol_engine.h"
#include "lol_member_set.h"

/* Up to this many members, looking at each is quicker than a hash table. */
enum { SHORT_LIST = 12 };

LOL_INLINE bool same(lol_world *world, char shape, lol_cell a, lol_cell b) {
  if (shape == 'b') {
    return lol_blocks_equal(world, a.block, b.block);
  }
  return shape == 'o' ? a.ref == b.ref || lol_resolve(world, a.ref) == lol_resolve(world, b.ref) : a.number == b.number;
}

bool lol_cells_equal(lol_world *world, char shape, lol_cell a, lol_cell b) {
  return same(world, shape, a, b);
}

LOL_OUT_OF_LINE static bool same_contents(lol_world *world, const lol_block *a, const lol_block *b) {
  if (a->shape == 't') {
    return memcmp(a->data, b->data, a->count) == 0;
  }
  for (uint32_t index = 0; index < a->count; index++) {
    if (world->failed || !same(world, a->shape, lol_cells(a)[index], lol_cells(b)[index])) {
      return false;
    }
  }
  return true;
}

bool lol_blocks_equal(lol_world *world, const lol_block *a, const lol_block *b) {
  uint32_t count = lol_length(a);
  if (count != lol_length(b)) {
    return false;
  }
  if (count == 0 || lol_is_same_block(a, b)) {
    return true;
  }
  lol_spend(world, 1 + count / LOL_MEMBERS_A_STEP);
  if (a->shape != 'n') {
    return same_contents(world, a, b);
  }
  uint32_t index = 0;
  while (index < count && lol_cells(a)[index].number == lol_cells(b)[index].number) {
    index++;
  }
  return index == count;
}

bool lol_list_contains(lol_world *world, const lol_block *list, lol_cell member) {
  uint32_t index = 0;
  while (index < lol_length(list) && !same(world, list->shape, lol_cells(list)[index], member)) {
    index++;
  }
  lol_spend(world, index && list->shape == 'b' ? index / 2 : index / LOL_MEMBERS_A_STEP);
  return index < lol_length(list);
}

static uint64_t hash_of(lol_world *world, char shape, lol_cell value) {
  if (shape != 'b') {
    return lol_mix(shape == 'o' ? lol_ref_of(lol_resolve(world, value.ref)) : (uint64_t)value.number);
  }
  const lol_block *block = value.block;
  uint64_t hash = 0;
  lol_spend(world, 1 + lol_length(block) / LOL_MEMBERS_A_STEP);
  for (uint32_t index = 0; index < lol_length(block) && !world->failed; index++) {
    uint64_t part = block->shape == 't' ? (unsigned char)lol_characters(block)[index]
                                        : hash_of(world, block->shape, lol_cells(block)[index]);
    hash = lol_mix(hash + part + 1);
  }
  return hash;
}

uint32_t *lol_set_entry(lol_world *world, const lol_member_set *set, lol_cell member) {
  char shape = set->list->shape;
  for (size_t index = (size_t)hash_of(world, shape, member);; index++) {
    uint32_t *entry = &set->entries[index & set->mask];
    if (*entry == 0 || world->failed || same(world, shape, lol_cells(set->list)[*entry - 1], member)) {
      return entry;
    }
  }
}

lol_member_set lol_set_new(lol_world *world, const lol_block *list) {
  size_t size = 1;
  while (size < 2 * (size_t)list->count) {
    size *= 2;
  }
  lol_block *room = lol_list_new(world, 'n', size * sizeof(uint32_t) / sizeof(lol_cell));
  if (!room) {
    return (lol_member_set){0};
  }
  return (lol_member_set){list, memset(lol_own_cells(room), 0, size * sizeof(uint32_t)), size - 1};
}

static lol_member_set set_of(lol_world *world, const lol_block *list) {
  lol_member_set set = lol_set_new(world, list);
  for (uint32_t index = 0; set.entries && index < list->count; index++) {
    *lol_set_entry(world, &set, lol_cells(list)[index]) = index + 1;
  }
  return set;
}

const lol_block *lol_list_without(lol_world *world, const lol_block *left, const lol_block *right) {
  lol_block *rest = lol_length(left) ? lol_list_new(world, left->shape, left->count) : NULL;
  if (!rest) {
    return NULL;
  }
  lol_member_set set = lol_length(right) > SHORT_LIST ? set_of(world, right) : (lol_member_set){0};
  lol_spend(world, set.entries ? (int64_t)left->count + right->count : 0);
  for (uint32_t index = 0; index < left->count && !world->failed; index++) {
    lol_cell member = lol_cells(left)[index];
    if (set.entries ? *lol_set_entry(world, &set, member) == 0 : !lol_list_contains(world, right, member)) {
      lol_list_push(rest, member);
    }
  }
  return lol_list_trim(world, rest);
}
