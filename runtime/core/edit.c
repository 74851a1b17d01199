/* Writes to a member of a list or a map.

   To the game such a write makes a changed copy. But where the variable or field that is written has the only reference
   to its block, nothing could see the old value, so the block is changed in place. A loop of writes then copies once.
   The log of a scope has a reference to what each field held before, so an undo never meets a changed block. */
#include "lol_maps.h"

/* Moving members along takes far less time than other work on them. */
enum { MOVES_A_STEP = 64 };

const lol_block *lol_list_editable(lol_world *world, const lol_block *list) {
  if (!list || lol_is_editable(list)) {
    return list;
  }
  return lol_list_of(world, list->shape, list->count, lol_cells(list));
}

/* The list must be editable. */
static void replace_member(lol_world *world, const lol_block *list, size_t position, lol_cell member) {
  lol_cell *cell = (lol_cell *)lol_cells(list) + position;
  if (list->shape == 'b') {
    lol_block_retain(member.block);
    lol_block_release(world, cell->block);
  }
  *cell = member;
}

const lol_block *lol_list_set_any(lol_world *world, const lol_block *list, lol_number index, lol_cell member) {
  lol_list_at(world, list, index);
  const lol_block *edited = world->failed ? NULL : lol_list_editable(world, list);
  if (edited) {
    replace_member(world, edited, (size_t)(index / LOL_ONE), member);
  }
  return edited;
}

/* Puts a list that was made since `mark` in a map, which is then left with the only reference to it. */
static void replace_part(lol_world *world, const lol_block *map, size_t part, const lol_block *list, size_t mark) {
  if (!world->failed) {
    replace_member(world, map, part, (lol_cell){.block = list});
  }
  lol_sweep(world, mark);
}

const lol_block *lol_map_editable(lol_world *world, const lol_block *map) {
  const lol_block *edited = lol_list_editable(world, map);
  if (edited) {
    size_t mark = world->temporaries.count;
    replace_part(world, edited, LOL_MAP_VALUES, lol_list_editable(world, lol_map_values(edited)), mark);
  }
  return edited;
}

/* ---- Adding a key ----
   The lists of a map that grows are views of the middle of longer ones, so the members on the shorter side of a new one
   can move out of its way. Keys that come in ascending or descending order move none. */

static bool moves_front(const lol_block *list, size_t position) {
  return position < list->count / 2;
}

static bool has_room(const lol_block *list, size_t position) {
  if (!list->backing || !lol_is_editable(list)) {
    return false;
  }
  size_t first = (size_t)(lol_cells(list) - lol_cells(list->backing));
  return moves_front(list, position) ? first > 0 : first + list->count < list->backing->count;
}

static const lol_block *with_room(lol_world *world, const lol_block *list, size_t position) {
  size_t count = list->count;
  size_t capacity = 2 * count + 2 < LOL_MAX_LENGTH ? 2 * count + 2 : LOL_MAX_LENGTH;
  lol_block *backing = lol_list_new(world, list->shape, capacity > count ? capacity : count + 1);
  lol_block *view = backing ? lol_list_new(world, list->shape, 0) : NULL;
  if (!view) {
    return NULL;
  }
  capacity = backing->capacity;
  size_t first = (capacity - count + moves_front(list, position)) / 2;
  for (size_t index = 0; index < capacity; index++) {
    lol_list_push(backing, index >= first && index < first + count ? lol_cells(list)[index - first] : (lol_cell){0});
  }
  view->data = lol_cells(backing) + first;
  view->count = list->count;
  view->backing = (lol_block *)lol_block_retain(backing);
  return view;
}

static void make_room(lol_world *world, const lol_block *map, size_t part, size_t position) {
  const lol_block *list = lol_cells(map)[part].block;
  if (!has_room(list, position)) {
    size_t mark = world->temporaries.count;
    replace_part(world, map, part, with_room(world, list, position), mark);
  }
}

static void insert(lol_world *world, const lol_block *list, size_t position, lol_cell member) {
  lol_block *view = (lol_block *)list;
  lol_cell *cells = (lol_cell *)lol_cells(list);
  lol_cell overwritten = {0};
  size_t moved = 0;
  if (moves_front(list, position)) {
    view->data = --cells;
    overwritten = cells[0];
    moved = position;
    memmove(cells, cells + 1, moved * sizeof(lol_cell));
  } else {
    overwritten = cells[list->count];
    moved = list->count - position;
    memmove(cells + position + 1, cells + position, moved * sizeof(lol_cell));
  }
  view->count++;
  cells[position] = overwritten;
  replace_member(world, list, position, member);
  world->steps_left -= (int64_t)(moved / MOVES_A_STEP);
}

const lol_block *lol_map_set(lol_world *world, const lol_type *type, const lol_block *map, lol_cell key,
                             lol_cell value) {
  if (!map || (type->key->kind == LOL_CLASS && key.number == 0)) {
    return lol_map_of(world, type, lol_list_of(world, lol_shape_of(type->key), 1, &key),
                      lol_list_of(world, lol_shape_of(type->element), 1, &value));
  }
  uint32_t position = 0;
  bool is_new = !lol_map_find(world, type, map, key, &position);
  const lol_block *edited = is_new ? lol_list_editable(world, map) : lol_map_editable(world, map);
  if (edited && is_new) {
    make_room(world, edited, LOL_MAP_KEYS, position);
    make_room(world, edited, LOL_MAP_VALUES, position);
  }
  if (!edited || world->failed) {
    return NULL;
  }
  if (is_new) {
    insert(world, lol_map_keys(edited), position, key);
    insert(world, lol_map_values(edited), position, value);
  } else {
    replace_member(world, lol_map_values(edited), position, value);
  }
  return edited;
}
