/* Classes as values, maps, and writes to a member of a list or a map.

   The cell of a class is its id plus 1, so that `none` is 0.

   A map is a block with two members: the list of its keys, in order, and the list of their values. The empty map is
   NULL. So equal maps have equal blocks, and whatever counts, compares, hashes, copies or marks blocks needs to know
   nothing of maps. A function that has to compare keys takes the type of the map. Every new map is a temporary. */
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

/* ---- Maps ---- */

enum { LOL_MAP_KEYS, LOL_MAP_VALUES, LOL_MAP_PARTS };

LOL_INLINE const lol_block *lol_map_keys(const lol_block *map) {
  return map ? lol_cells(map)[LOL_MAP_KEYS].block : NULL;
}

LOL_INLINE const lol_block *lol_map_values(const lol_block *map) {
  return map ? lol_cells(map)[LOL_MAP_VALUES].block : NULL;
}

LOL_INLINE uint32_t lol_map_length(const lol_block *map) {
  return lol_length(lol_map_keys(map));
}

/* Negative, zero or positive, as strcmp gives. A class that is `none` comes before all others. */
int lol_compare_keys(const lol_world *world, lol_kind kind, lol_cell a, lol_cell b);

/* Whether the map has the key. Either way `position` is where the key belongs. */
bool lol_map_find(const lol_world *world, const lol_type *type, const lol_block *map, lol_cell key, uint32_t *position);

/* The map of these keys, which are in order, and these values. */
const lol_block *lol_map_pair(lol_world *world, const lol_block *keys, const lol_block *values);

/* The same for keys in any order. It fails with `refusal` if a key is repeated or is `none`. */
const lol_block *lol_map_sort(lol_world *world, const lol_type *type, const lol_block *keys, const lol_block *values,
                              lol_status refusal);

/* Fails with `before`, the key as a script would write it, and `after`. */
LOL_COLD void lol_fail_key(lol_world *world, lol_status status, const lol_type *type, lol_cell key, const char *before,
                           const char *after);

#endif
