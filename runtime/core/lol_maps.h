/* Classes as values, maps, and writes to a member of a list or a map.

   The cell of a class is its id plus 1, so that `none` is 0.

   A map is a block with two members: the list of its keys, in order, and the list of their values. The empty map is
   NULL.

   A new key moves its neighbours aside, so a map of more than LOL_MOST_UNPAGED keys is cut into pages, each a map of
   the first sort. Its block has three members: the key that starts each page, the pages, and a list of one number, its
   size. Whether a key starts a page depends on that key alone. The first page has the keys below all that do; it may be
   empty, and has 0 for its starting key.

   So equal maps have equal blocks, however they came about, and whatever counts, compares, hashes, copies or marks
   blocks needs to know nothing of maps. A function that has to compare keys takes the type of the map. Every new map is
   a temporary. */
#ifndef LOL_MAPS_H
#define LOL_MAPS_H

#include "lol_blocks.h"
#include "lol_objects.h"

/* ---- Classes ---- */

LOL_INLINE lol_number lol_class_value(uint32_t class_id) {
  return (lol_number)class_id + 1;
}

/* NULL for `none`. */
LOL_INLINE const lol_class *lol_class_in(const lol_world *world, lol_number value) {
  return value ? &world->classes[value - 1] : NULL;
}

/* x.class */
LOL_INLINE lol_number lol_class_value_of(const lol_object *object) {
  return lol_class_value(object->class_id);
}

/* Whether it is one of the classes with the ids from `first` to `last`. */
LOL_INLINE bool lol_class_is(lol_number value, uint32_t first, uint32_t last) {
  return (uint64_t)value - 1 - first <= last - first;
}

bool lol_class_has_tag(lol_number value, const lol_tag *tag);

/* k.make(...), as lol_construct. `fields` and the string `given` cover the fields of any parent of the class. */
lol_object *lol_class_make(lol_world *world, lol_number value, const lol_cell *fields, const char *given,
                           const lol_block *items);

LOL_COLD void lol_fail_reading(lol_world *world, lol_number value, const char *name, const lol_block *reason);

/* k.name, from two constant lists with a member for each class from the id `first` on: its value, and why it has none.
   `reasons` is empty if all have one. */
LOL_INLINE lol_cell lol_class_read(lol_world *world, lol_number value, uint32_t first, const lol_block *values,
                                   const lol_block *reasons, const char *name) {
  const lol_block *reason = value && reasons ? lol_cells(reasons)[value - 1 - first].block : NULL;
  if (LOL_UNLIKELY(!value || reason)) {
    lol_fail_reading(world, value, name, reason);
    world->failed = true;
    return (lol_cell){0};
  }
  return lol_cells(values)[value - 1 - first];
}

/* ---- Maps ---- */

enum { LOL_MAP_KEYS, LOL_MAP_VALUES, LOL_MAP_PARTS };
enum { LOL_MAP_STARTS, LOL_MAP_PAGES, LOL_MAP_SIZE, LOL_PAGED_PARTS };
enum { LOL_MOST_UNPAGED = 4096 };

typedef struct lol_key_and_value {
  lol_cell key, value;
} lol_key_and_value;

LOL_INLINE const lol_block *lol_map_part(const lol_block *map, size_t part) {
  return map ? lol_cells(map)[part].block : NULL;
}

LOL_INLINE bool lol_is_paged(const lol_block *map) {
  return LOL_UNLIKELY(lol_length(map) == LOL_PAGED_PARTS);
}

LOL_INLINE uint32_t lol_map_length(const lol_block *map) {
  if (lol_is_paged(map)) {
    return (uint32_t)lol_cells(lol_map_part(map, LOL_MAP_SIZE))[0].number;
  }
  return lol_length(lol_map_part(map, LOL_MAP_KEYS));
}

/* A map that is not cut into pages is its own only page. */
LOL_INLINE uint32_t lol_page_count(const lol_block *map) {
  return lol_is_paged(map) ? lol_map_part(map, LOL_MAP_PAGES)->count : 1;
}

LOL_INLINE const lol_block *lol_page(const lol_block *map, uint32_t page) {
  return lol_is_paged(map) ? lol_cells(lol_map_part(map, LOL_MAP_PAGES))[page].block : map;
}

/* The entry at a position, which must exist. The cursor starts zeroed, and makes the next one quick if it is near. */
lol_key_and_value lol_map_entry_at(const lol_block *map, lol_map_cursor *cursor, uint32_t position);

/* The keys or the values of all the pages, as a new list. */
const lol_block *lol_join_pages(lol_world *world, const lol_block *map, size_t part);

/* map.keys and map.values. Each is borrowed from the map, or else is a temporary. */
LOL_INLINE const lol_block *lol_map_keys(lol_world *world, const lol_block *map) {
  return lol_is_paged(map) ? lol_join_pages(world, map, LOL_MAP_KEYS) : lol_map_part(map, LOL_MAP_KEYS);
}

LOL_INLINE const lol_block *lol_map_values(lol_world *world, const lol_block *map) {
  return lol_is_paged(map) ? lol_join_pages(world, map, LOL_MAP_VALUES) : lol_map_part(map, LOL_MAP_VALUES);
}

/* Negative, zero or positive, as strcmp gives. A class that is `none` comes before all others. */
int lol_compare_keys(const lol_world *world, lol_kind kind, lol_cell a, lol_cell b);

/* The page where a key belongs, in a map that has pages. */
uint32_t lol_find_page(const lol_world *world, const lol_type *type, const lol_block *map, lol_cell key);

/* Whether a page has the key. Either way `position` is where the key belongs. */
bool lol_find_in_page(const lol_world *world, const lol_type *type, const lol_block *page, lol_cell key,
                      uint32_t *position);

/* The key's value, or NULL if the map lacks it. */
const lol_cell *lol_map_find(const lol_world *world, const lol_type *type, const lol_block *map, lol_cell key);

/* True of about one key in 128, alike on every machine. `shape` is that of a list of such keys. */
bool lol_starts_page(char shape, lol_cell key);

/* A page with copies of the entries from `first` up to `end` in these two lists. */
const lol_block *lol_page_of(lol_world *world, const lol_block *keys, const lol_block *values, uint32_t first,
                             uint32_t end);

/* The map of these keys, which are in order, and these values. */
const lol_block *lol_map_pair(lol_world *world, const lol_block *keys, const lol_block *values);

/* The same for keys in any order. It fails with `refusal` if a key is repeated or is `none`. */
const lol_block *lol_map_sort(lol_world *world, const lol_type *type, const lol_block *keys, const lol_block *values,
                              lol_status refusal);

/* Fails with `before`, the key as a script would write it, and `after`. */
LOL_COLD void lol_fail_key(lol_world *world, lol_status status, const lol_type *type, lol_cell key, const char *before,
                           const char *after);

/* {key: value, ...}, from a list of each in any order. */
const lol_block *lol_map_of(lol_world *world, const lol_type *type, const lol_block *keys, const lol_block *values);

/* `key in map`, map[key] and map.get(key, fallback). A block that they give is borrowed. */
bool lol_map_has(lol_world *world, const lol_type *type, const lol_block *map, lol_cell key);
lol_cell lol_map_value(lol_world *world, const lol_type *type, const lol_block *map, lol_cell key);
lol_cell lol_map_value_or(lol_world *world, const lol_type *type, const lol_block *map, lol_cell key,
                          lol_cell fallback);

/* left + right, and map - keys. */
const lol_block *lol_map_join(lol_world *world, const lol_type *type, const lol_block *left, const lol_block *right);
const lol_block *lol_map_without(lol_world *world, const lol_type *type, const lol_block *map, const lol_block *keys);

/* Fails unless each number that the type says is whole, at any depth, has no fraction. */
void lol_check_whole_value(lol_world *world, const lol_type *type, lol_cell value, const char *name);

/* ---- Writing to a member ----
   Each function gives its list or map changed in place if that has one reference, and otherwise a changed copy. So the
   caller must have a reference of its own to the block, and so must all else that will read the block again.

   For grid[x][y] = v, make `grid` editable, read its row x, set y in that, and set x in `grid` to the result. */

LOL_INLINE bool lol_is_editable(const lol_block *block, bool logged) {
  return block && block->references == 1 + (logged ? block->logged : 0U) &&
         (!block->backing || block->backing->references == 1);
}

/* Gives `logged` for a write to a field that holds this block, once its object is touched. With it, the references of
   the undo log do not count, and each change goes in that log. */
bool lol_logs_edits(lol_world *world, const lol_block *block);

const lol_block *lol_list_editable(lol_world *world, const lol_block *list, bool logged);

/* Makes the value of this key editable too. */
const lol_block *lol_map_editable(lol_world *world, const lol_type *type, const lol_block *map, lol_cell key,
                                  bool logged);

const lol_block *lol_list_set_any(lol_world *world, const lol_block *list, lol_number index, lol_cell member,
                                  bool logged);

LOL_INLINE const lol_block *lol_list_set(lol_world *world, const lol_block *list, lol_number index, lol_cell member,
                                         bool logged) {
  uint64_t position = (uint64_t)index / LOL_ONE;
  if (LOL_UNLIKELY(logged || !lol_is_editable(list, false) || list->shape == 'b' || position >= list->count ||
                   position * LOL_ONE != (uint64_t)index)) {
    return lol_list_set_any(world, list, index, member, logged);
  }
  ((lol_cell *)lol_cells(list))[position] = member;
  return list;
}

const lol_block *lol_map_set(lol_world *world, const lol_type *type, const lol_block *map, lol_cell key, lol_cell value,
                             bool logged);

/* A copy of a list or a map that shares with it nothing that could be written to. */
const lol_block *lol_unshared(lol_world *world, const lol_block *block);

/* A temporary in which a function keeps a reference for each of its variables that is a block. All start empty. */
const lol_block *lol_frame_new(lol_world *world, size_t count);

LOL_INLINE void lol_frame_store(lol_world *world, const lol_block *frame, size_t index, const lol_block *block) {
  lol_cell *cell = (lol_cell *)lol_cells(frame) + index;
  const lol_block *old = cell->block;
  if (old != block) {
    cell->block = lol_block_retain(block);
    lol_block_release(world, old);
  }
}

#endif
