/* Writes to a member of a list or a map.

   To the game such a write makes a changed copy. But where the variable or field that is written has the only reference
   to its block, nothing could see the old value, so the block is changed in place. A loop of writes then copies once.

   The undo log also refers to what a field held as the scope began. A script opens a scope for each statement, and a
   host for each call, so to copy for the log's sake would still be to copy at every write. Such a block is changed in
   place too, and world->edits notes each change. A scope that makes very many falls back on one copy. */
#include "lol_maps.h"

enum {
  MOVES_A_STEP = 64,     /* moving members along takes far less time than other work on them */
  MOST_EDITS = 60 * 1000 /* with those of one more write, they must fit in lol_scope.edits */
};

static lol_cell *cells_of(const lol_block *list) {
  return (lol_cell *)lol_cells(list);
}

static void release_member(lol_world *world, const lol_block *list, lol_cell member) {
  lol_block_release(world, list->shape == 'b' ? member.block : NULL);
}

/* Whether an insertion into a list of `count` members moves those before it, or else those after it. */
static bool moves_front(size_t count, size_t position) {
  return position < count / 2;
}

/* ---- The log ---- */

static void take_back_insertion(lol_block *list, size_t position) {
  lol_cell *cells = cells_of(list);
  if (moves_front(--list->count, position)) {
    memmove(cells + 1, cells, position * sizeof(lol_cell));
    cells[0] = (lol_cell){0};
    list->data = cells + 1;
  } else {
    memmove(cells + position, cells + position + 1, (list->count - position) * sizeof(lol_cell));
    cells[list->count] = (lol_cell){0};
  }
}

static void end_edits(lol_world *world, size_t first, bool undo) {
  while (world->edits.count > first) {
    lol_edit edit = world->edits.at[--world->edits.count];
    lol_cell dropped = edit.old;
    if (undo) {
      dropped = cells_of(edit.list)[edit.position];
      cells_of(edit.list)[edit.position] = edit.old;
    }
    if (undo && edit.inserted) {
      take_back_insertion(edit.list, edit.position);
    }
    release_member(world, edit.list, dropped);
    edit.list->logged--;
    lol_block_release(world, edit.list);
  }
}

/* The log takes over the reference to `old`. It must have room. */
static void note_edit(lol_world *world, const lol_block *list, size_t position, lol_cell old, bool inserted) {
  lol_block *edited = (lol_block *)lol_block_retain(list);
  edited->logged++;
  world->edits.at[world->edits.count++] = (lol_edit){edited, old, (uint32_t)position, inserted};
  world->end_edits = end_edits;
  world->log_has_blocks = true;
}

bool lol_logs_edits(lol_world *world, const lol_block *block) {
  return lol_is_editable(block, true) && block->logged > 0 && world->edits.count < MOST_EDITS;
}

/* ---- Replacing a member ---- */

const lol_block *lol_frame_new(lol_world *world, size_t count) {
  lol_block *frame = lol_list_new(world, 'b', count);
  while (frame && frame->count < count) {
    lol_list_push_plain(frame, (lol_cell){0});
  }
  return frame;
}

const lol_block *lol_unshared(lol_world *world, const lol_block *block) {
  if (!block || block->shape == 't') {
    return block;
  }
  lol_spend(world, 1);
  if (block->shape != 'b') {
    return lol_list_of(world, block->shape, block->count, lol_cells(block));
  }
  lol_block *copy = lol_list_new(world, 'b', block->count);
  for (uint32_t index = 0; !world->failed && index < block->count; index++) {
    lol_list_push(copy, (lol_cell){.block = lol_unshared(world, lol_cells(block)[index].block)});
  }
  return copy;
}

const lol_block *lol_list_editable(lol_world *world, const lol_block *list, bool logged) {
  if (!list || lol_is_editable(list, logged)) {
    return list;
  }
  return lol_list_of(world, list->shape, list->count, lol_cells(list));
}

/* The list must be editable. */
static void replace_member(lol_world *world, const lol_block *list, size_t position, lol_cell member, bool logged) {
  lol_cell old = cells_of(list)[position];
  if ((list->shape == 'b' && old.block == member.block) || (logged && !LOL_RESERVE(world, world->edits, 1))) {
    return;
  }
  lol_block_retain(list->shape == 'b' ? member.block : NULL);
  cells_of(list)[position] = member;
  if (logged) {
    note_edit(world, list, position, old, false);
  } else {
    release_member(world, list, old);
  }
}

const lol_block *lol_list_set_any(lol_world *world, const lol_block *list, lol_number index, lol_cell member,
                                  bool logged) {
  lol_list_at(world, list, index);
  const lol_block *edited = world->failed ? NULL : lol_list_editable(world, list, logged);
  if (edited) {
    replace_member(world, edited, (size_t)(index / LOL_ONE), member, logged);
  }
  return edited;
}

/* Puts a block that was made since `mark` in an editable list, which is then left with the only reference to it. */
static void replace_part(lol_world *world, const lol_block *list, size_t part, const lol_block *block, size_t mark,
                         bool logged) {
  if (!world->failed) {
    replace_member(world, list, part, (lol_cell){.block = block}, logged);
  }
  lol_sweep(world, mark);
}

/* Makes a block in an editable list editable too. Gives it, or NULL if it is empty or anything has failed. */
static const lol_block *open_part(lol_world *world, const lol_block *list, size_t part, bool logged) {
  if (!list || world->failed) {
    return NULL;
  }
  const lol_block *block = lol_cells(list)[part].block;
  if (block && !lol_is_editable(block, logged)) {
    size_t mark = world->temporaries.count;
    replace_part(world, list, part, lol_list_editable(world, block, logged), mark, logged);
  }
  return world->failed ? NULL : lol_cells(list)[part].block;
}

static const lol_block *open_page(lol_world *world, const lol_block *map, uint32_t page, bool logged) {
  return open_part(world, open_part(world, map, LOL_MAP_PAGES, logged), page, logged);
}

const lol_block *lol_map_editable(lol_world *world, const lol_type *type, const lol_block *map, lol_cell key,
                                  bool logged) {
  const lol_block *edited = lol_list_editable(world, map, logged);
  const lol_block *page =
      lol_is_paged(edited) ? open_page(world, edited, lol_find_page(world, type, edited, key), logged) : edited;
  open_part(world, page, LOL_MAP_VALUES, logged);
  return edited;
}

/* ---- Adding a key ----
   The lists of a map that grows are views of the middle of longer ones, so the members on the shorter side of a new one
   can move out of its way. Keys that come in ascending or descending order move none. */

static bool has_room(const lol_block *list, size_t position, bool logged) {
  if (!list->backing || !lol_is_editable(list, logged)) {
    return false;
  }
  size_t first = (size_t)(lol_cells(list) - lol_cells(list->backing));
  return moves_front(list->count, position) ? first > 0 : first + list->count < list->backing->count;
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
  size_t first = (capacity - count + moves_front(count, position)) / 2;
  for (size_t index = 0; index < capacity; index++) {
    lol_list_push(backing, index >= first && index < first + count ? lol_cells(list)[index - first] : (lol_cell){0});
  }
  view->data = lol_cells(backing) + first;
  view->count = list->count;
  view->backing = (lol_block *)lol_block_retain(backing);
  return view;
}

static void make_room(lol_world *world, const lol_block *map, size_t part, size_t position, bool logged) {
  const lol_block *list = lol_cells(map)[part].block;
  if (!has_room(list, position, logged)) {
    size_t mark = world->temporaries.count;
    replace_part(world, map, part, with_room(world, list, position), mark, logged);
  }
}

/* The list, and the log if it is used, must have room. */
static void insert(lol_world *world, const lol_block *list, size_t position, lol_cell member, bool logged) {
  lol_block *view = (lol_block *)list;
  lol_cell *cells = cells_of(list);
  bool in_front = moves_front(list->count, position);
  size_t moved = in_front ? position : list->count - position;
  lol_block_retain(list->shape == 'b' ? member.block : NULL);
  if (in_front) {
    view->data = --cells;
    release_member(world, list, cells[0]);
    memmove(cells, cells + 1, moved * sizeof(lol_cell));
  } else {
    release_member(world, list, cells[list->count]);
    memmove(cells + position + 1, cells + position, moved * sizeof(lol_cell));
  }
  view->count++;
  cells[position] = member;
  if (logged) {
    note_edit(world, list, position, (lol_cell){0}, true);
  }
  world->steps_left -= (int64_t)(moved / MOVES_A_STEP);
}

/* Adds to the first two lists of an editable map: a key and its value, or a page and the key that starts it. */
static void insert_entry(lol_world *world, const lol_block *map, size_t position, lol_key_and_value entry,
                         bool logged) {
  make_room(world, map, LOL_MAP_KEYS, position, logged);
  make_room(world, map, LOL_MAP_VALUES, position, logged);
  if (!world->failed && (!logged || LOL_RESERVE(world, world->edits, LOL_MAP_PARTS))) {
    insert(world, lol_map_part(map, LOL_MAP_KEYS), position, entry.key, logged);
    insert(world, lol_map_part(map, LOL_MAP_VALUES), position, entry.value, logged);
  }
}

/* Writes to an editable page that is not empty. Gives whether the key is new; `position` is where it is. */
static bool set_in_page(lol_world *world, const lol_type *type, const lol_block *page, lol_key_and_value entry,
                        uint32_t *position, bool logged) {
  if (!lol_find_in_page(world, type, page, entry.key, position)) {
    insert_entry(world, page, *position, entry, logged);
    return !world->failed;
  }
  const lol_block *values = open_part(world, page, LOL_MAP_VALUES, logged);
  if (values) {
    replace_member(world, values, *position, entry.value, logged);
  }
  return false;
}

static const lol_block *map_of_one(lol_world *world, const lol_type *type, lol_key_and_value entry) {
  const lol_block *keys = lol_list_of(world, lol_shape_of(type->key), 1, &entry.key);
  return lol_map_of(world, type, keys, lol_list_of(world, lol_shape_of(type->element), 1, &entry.value));
}

/* The entries of a page from `position` on become a page of their own. */
static void split_page(lol_world *world, const lol_block *map, uint32_t page, uint32_t position, bool logged) {
  size_t mark = world->temporaries.count;
  const lol_block *keys = lol_map_part(lol_page(map, page), LOL_MAP_KEYS);
  const lol_block *values = lol_map_part(lol_page(map, page), LOL_MAP_VALUES);
  const lol_block *lower = lol_page_of(world, keys, values, 0, position);
  const lol_block *upper = lol_page_of(world, keys, values, position, keys->count);
  if (!world->failed) {
    insert_entry(world, map, page + 1, (lol_key_and_value){lol_cells(keys)[position], {.block = upper}}, logged);
  }
  replace_part(world, lol_map_part(map, LOL_MAP_PAGES), page, lower, mark, logged);
}

static void set_in_pages(lol_world *world, const lol_type *type, const lol_block *map, lol_key_and_value entry,
                         bool logged) {
  uint32_t page = lol_find_page(world, type, map, entry.key);
  const lol_block *opened = open_page(world, map, page, logged);
  uint32_t position = 0;
  if (world->failed || (opened && !set_in_page(world, type, opened, entry, &position, logged))) {
    return;
  }
  if (!opened) {
    size_t mark = world->temporaries.count;
    replace_part(world, lol_map_part(map, LOL_MAP_PAGES), page, map_of_one(world, type, entry), mark, logged);
  }
  uint32_t length = lol_map_length(map) + 1;
  if (length > LOL_MAX_LENGTH) {
    lol_raise(world, LOL_FAULT_LENGTH);
  }
  const lol_block *size = open_part(world, map, LOL_MAP_SIZE, logged);
  if (size) {
    replace_member(world, size, 0, (lol_cell){.number = length}, logged);
  }
  if (!world->failed && lol_starts_page(lol_shape_of(type->key), entry.key)) {
    split_page(world, map, page, position, logged);
  }
}

const lol_block *lol_map_set(lol_world *world, const lol_type *type, const lol_block *map, lol_cell key, lol_cell value,
                             bool logged) {
  lol_key_and_value entry = {key, value};
  if (!map || (type->key->kind == LOL_CLASS && key.number == 0)) {
    return map_of_one(world, type, entry);
  }
  const lol_block *edited = lol_list_editable(world, map, logged);
  uint32_t position = 0;
  if (lol_is_paged(edited)) {
    set_in_pages(world, type, edited, entry, logged);
  } else if (edited && set_in_page(world, type, edited, entry, &position, logged) &&
             lol_map_length(edited) > LOL_MOST_UNPAGED) {
    return lol_map_pair(world, lol_map_part(edited, LOL_MAP_KEYS), lol_map_part(edited, LOL_MAP_VALUES));
  }
  return edited;
}
