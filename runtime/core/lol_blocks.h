/* Lists and texts.

   A new block belongs to the world's stack of temporaries, and lasts until that is swept to a mark from before it.
   Whatever stores a block for longer (a field, a list, a script's variable) retains it. A block read from a field is
   borrowed: hold it before running code that could write that field. */
#ifndef LOL_BLOCKS_H
#define LOL_BLOCKS_H

#include "lol_state.h"

#define LOL_CONSTANT_TEXT(literal)                                                                                     \
  { .data = (literal), .count = sizeof(literal) - 1, .shape = 't' }
#define LOL_CONSTANT_LIST(member_shape, cells)                                                                         \
  { .data = (cells), .count = sizeof(cells) / sizeof(lol_cell), .shape = (member_shape) }

LOL_INLINE uint32_t lol_length(const lol_block *block) {
  return block ? block->count : 0;
}

LOL_INLINE const lol_cell *lol_cells(const lol_block *list) {
  return list->data;
}

LOL_INLINE lol_cell *lol_own_cells(lol_block *block) {
  return ((lol_owning_block *)block)->cells;
}

/* Whether a byte of UTF-8 is not the first of its character. */
LOL_INLINE bool lol_continues_character(char byte) {
  return ((unsigned char)byte & 0xC0) == 0x80;
}

LOL_INLINE const char *lol_characters(const lol_block *text) {
  return text ? text->data : "";
}

/* 'n', 'o' or 'b', as in lol_class.shape. */
LOL_INLINE char lol_shape_of(const lol_type *type) {
  if (type && (type->kind == LOL_TEXT || type->kind == LOL_LIST || type->kind == LOL_MAP)) {
    return 'b';
  }
  return type && type->kind == LOL_OBJECT ? 'o' : 'n';
}

LOL_INLINE const lol_block *lol_block_retain(const lol_block *block) {
  if (block && block->references) {
    ((lol_block *)block)->references++;
  }
  return block;
}

void lol_block_release(lol_world *world, const lol_block *block);

/* Gives the freed blocks that are kept for reuse back to the allocator. */
void lol_free_spare_blocks(lol_world *world);

/* Makes a retained block a temporary. If that fails, the block is released. */
void lol_adopt(lol_world *world, const lol_block *block);

LOL_INLINE void lol_hold(lol_world *world, const lol_block *block) {
  lol_adopt(world, lol_block_retain(block));
}

void lol_sweep_above(lol_world *world, size_t mark);

/* Releases the temporaries made since world->temporaries.count was `mark`. */
LOL_INLINE void lol_sweep(lol_world *world, size_t mark) {
  if (world->temporaries.count > mark) {
    lol_sweep_above(world, mark);
  }
}

/* The same, but these blocks stay temporaries. */
void lol_sweep_keeping(lol_world *world, size_t mark, size_t count, const lol_cell *kept);

lol_block *lol_list_new_of_any_size(lol_world *world, char shape, size_t capacity);

/* An empty temporary list with room for `capacity` members, or NULL if it failed. */
LOL_INLINE lol_block *lol_list_new(lol_world *world, char shape, size_t capacity) {
  lol_block *list = world->free_blocks[0];
  if (LOL_UNLIKELY(capacity > LOL_SMALL_BLOCK || !list || world->temporaries.count == world->temporaries.capacity)) {
    return lol_list_new_of_any_size(world, shape, capacity);
  }
  world->free_blocks[0] = list->backing;
  *list = (lol_block){.data = lol_own_cells(list), .references = 1, .shape = shape, .capacity = LOL_SMALL_BLOCK};
  world->temporaries.at[world->temporaries.count++] = list;
  return list;
}

/* Room for a short list that nothing will retain or hold. */
typedef struct lol_local_list {
  lol_block header;
  lol_cell cells[LOL_SMALL_BLOCK];
} lol_local_list;

/* As lol_list_new, but in the room if it fits. Only the part of the header that reading needs is set. */
LOL_INLINE lol_block *lol_list_new_local(lol_world *world, char shape, size_t capacity, lol_local_list *room) {
  LOL_ASSUME(!world->failed);
  if (LOL_UNLIKELY(capacity > LOL_SMALL_BLOCK)) {
    return lol_list_new_of_any_size(world, shape, capacity);
  }
  lol_block *list = &room->header;
  list->data = room->cells;
  list->count = 0;
  list->references = 1;
  list->shape = shape;
  list->bucket = 0;
  return list;
}

/* Adds a member to a new list that has room for it. This one is not for a list of blocks. */
LOL_INLINE void lol_list_push_plain(lol_block *list, lol_cell member) {
  lol_cell *end = lol_own_cells(list) + list->count++;
  *end = member;
}

LOL_INLINE void lol_list_push(lol_block *list, lol_cell member) {
  if (list->shape == 'b') {
    lol_block_retain(member.block);
  }
  lol_list_push_plain(list, member);
}

const lol_block *lol_list_of(lol_world *world, char shape, size_t count, const lol_cell *members);

/* A list that uses less than this share of the cells that it keeps alive is copied. */
enum { LOL_LEAST_SHARE = 4 };

/* A new list as it is, or a copy if it has far more room than members. */
LOL_INLINE const lol_block *lol_list_trim(lol_world *world, const lol_block *list) {
  if (!LOL_UNLIKELY(list->bucket != 0) || list->count >= list->capacity / LOL_LEAST_SHARE) {
    return list;
  }
  return lol_list_of(world, list->shape, list->count, lol_cells(list));
}

const lol_block *lol_list_range(lol_world *world, lol_number low, lol_number high);
const lol_block *lol_list_join(lol_world *world, const lol_block *left, const lol_block *right);
const lol_block *lol_list_without(lol_world *world, const lol_block *left, const lol_block *right);
const lol_block *lol_list_take(lol_world *world, const lol_block *list, lol_number count);
const lol_block *lol_list_drop(lol_world *world, const lol_block *list, lol_number count);

/* The members in ascending order of their keys, which is a list of as many numbers. Stable. */
const lol_block *lol_list_sort(lol_world *world, const lol_block *list, const lol_block *keys);

bool lol_list_contains(lol_world *world, const lol_block *list, lol_cell member);

LOL_COLD void lol_fail_position(lol_world *world, size_t length, lol_number index);

LOL_INLINE lol_cell lol_list_at(lol_world *world, const lol_block *list, lol_number index) {
  uint64_t position = (uint64_t)index / LOL_ONE;
  if (LOL_UNLIKELY(position >= lol_length(list) || position * LOL_ONE != (uint64_t)index)) {
    lol_fail_position(world, lol_length(list), index);
    world->failed = true;
    return (lol_cell){0};
  }
  return lol_cells(list)[position];
}

LOL_INLINE lol_cell lol_list_at_whole(lol_world *world, const lol_block *list, int64_t position) {
  if (LOL_UNLIKELY((uint64_t)position >= lol_length(list))) {
    lol_fail_position(world, lol_length(list), position * LOL_ONE);
    world->failed = true;
    return (lol_cell){0};
  }
  return lol_cells(list)[position];
}

lol_cell lol_list_pick(lol_world *world, const lol_block *list);

/* Whether work on one of these may be skipped because it is the other. Never so for a constant: the engines differ in
   which equal constants are one block, and they must count the same steps. */
LOL_INLINE bool lol_is_same_block(const lol_block *a, const lol_block *b) {
  return a == b && a && a->references > 0;
}

/* Compares two texts, or two lists member by member. A reference to what is destroyed equals none. */
bool lol_blocks_equal(lol_world *world, const lol_block *a, const lol_block *b);
bool lol_cells_equal(lol_world *world, char shape, lol_cell a, lol_cell b);

/* Fails unless each number in the list, at any depth, has no fraction. */
void lol_check_whole_list(lol_world *world, const lol_block *list, const char *name);

/* A temporary text with a copy of these bytes. */
const lol_block *lol_text_new(lol_world *world, const char *bytes, size_t length);

/* A text is built on top of world->scratch: note its count, write, then finish with that count. */
void lol_write(lol_world *world, const char *bytes, size_t length);

/* Writes a value as `print` shows it, padded to `width` characters. `places` is negative unless they are fixed. */
void lol_write_value(lol_world *world, const lol_type *type, lol_cell value, int width, int places);

/* The same with texts in quotes, for messages. */
void lol_write_quoted(lol_world *world, const lol_type *type, lol_cell value);

const lol_block *lol_text_finish(lol_world *world, size_t start);

/* Gives what was written since `start` to options.on_print, as one line. */
void lol_print_finish(lol_world *world, size_t start);

extern const lol_type lol_number_type, lol_whole_type, lol_bool_type, lol_text_type;

#endif
