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
  if (world->tracer) {
    lol_hold(world, block); /* the tracer is shown the old value beside the new */
  }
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

/* Puts a list that was made since `mark` in a map, which is then left with the only reference to it. */
static void replace_part(lol_world *world, const lol_block *map, size_t part, const lol_block *list, size_t mark,
                         bool logged) {
  if (!world->failed) {
    replace_member(world, map, part, (lol_cell){.block = list}, logged);
  }
  lol_sweep(world, mark);
}

const lol_block *lol_map_editable(lol_world *world, const lol_block *map, bool logged) {
  const lol_block *edited = lol_list_editable(world, map, logged);
  if (edited) {
    size_t mark = world->temporaries.count;
    replace_part(world, edited, LOL_MAP_VALUES, lol_list_editable(world, lol_map_values(edited), logged), mark, logged);
  }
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

const lol_block *lol_map_set(lol_world *world, const lol_type *type, const lol_block *map, lol_cell key, lol_cell value,
                             bool logged) {
  if (!map || (type->key->kind == LOL_CLASS && key.number == 0)) {
    const lol_block *keys = lol_list_of(world, lol_shape_of(type->key), 1, &key);
    return lol_map_of(world, type, keys, lol_list_of(world, lol_shape_of(type->element), 1, &value));
  }
  uint32_t position = 0;
  if (lol_map_find(world, type, map, key, &position)) {
    const lol_block *edited = lol_map_editable(world, map, logged);
    if (!world->failed) {
      replace_member(world, lol_map_values(edited), position, value, logged);
    }
    return edited;
  }
  const lol_block *edited = lol_list_editable(world, map, logged);
  if (edited) {
    make_room(world, edited, LOL_MAP_KEYS, position, logged);
    make_room(world, edited, LOL_MAP_VALUES, position, logged);
  }
  if (!world->failed && (!logged || LOL_RESERVE(world, world->edits, LOL_MAP_PARTS))) {
    insert(world, lol_map_keys(edited), position, key, logged);
    insert(world, lol_map_values(edited), position, value, logged);
  }
  return edited;
}
