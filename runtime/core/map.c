/* What formulas do with maps: making, reading, joining and dropping keys. */
#include "lol_maps.h"
#include "lol_number.h"

const lol_block *lol_map_of(lol_world *world, const lol_type *type, const lol_block *keys, const lol_block *values) {
  return lol_map_sort(world, type, keys, values, LOL_ERROR_RULE);
}

bool lol_map_has(lol_world *world, const lol_type *type, const lol_block *map, lol_cell key) {
  return lol_map_find(world, type, map, key) != NULL;
}

lol_cell lol_map_value_or(lol_world *world, const lol_type *type, const lol_block *map, lol_cell key,
                          lol_cell fallback) {
  const lol_cell *value = lol_map_find(world, type, map, key);
  return value ? *value : fallback;
}

lol_cell lol_map_value(lol_world *world, const lol_type *type, const lol_block *map, lol_cell key) {
  const lol_cell *value = lol_map_find(world, type, map, key);
  if (!value) {
    lol_fail_key(world, LOL_ERROR_RULE, type, key, "the map has no key ", "");
    return (lol_cell){0};
  }
  return *value;
}

/* The entries of a map, as two lists. */
typedef struct columns {
  const lol_block *keys, *values;
} columns;

static columns columns_of(lol_world *world, const lol_block *map) {
  const lol_block *keys = lol_map_keys(world, map);
  return (columns){keys, lol_map_values(world, map)};
}

/* A map that is being built in the order of its keys. */
typedef struct builder {
  lol_block *keys, *values;
} builder;

/* False if it failed. `model` is of a map of the same type that is not empty. */
static bool start(lol_world *world, builder *built, columns model, size_t capacity) {
  if (world->failed || !model.keys || !model.values) {
    return false;
  }
  built->keys = lol_list_new(world, model.keys->shape, capacity);
  built->values = lol_list_new(world, model.values->shape, capacity);
  return built->keys && built->values;
}

static void add_entry(const builder *built, columns from, uint32_t position) {
  lol_list_push(built->keys, lol_cells(from.keys)[position]);
  lol_list_push(built->values, lol_cells(from.values)[position]);
}

static const lol_block *finish(lol_world *world, const builder *built) {
  const lol_block *keys = lol_list_trim(world, built->keys);
  return lol_map_pair(world, keys, lol_list_trim(world, built->values));
}

static const lol_block *merge(lol_world *world, lol_kind kind, columns left, columns right) {
  builder built;
  if (!start(world, &built, left, (size_t)lol_length(left.keys) + lol_length(right.keys))) {
    return NULL;
  }
  uint32_t from_left = 0;
  for (uint32_t from_right = 0; from_right < right.keys->count; from_right++) {
    for (; from_left < left.keys->count; from_left++) {
      int order = lol_compare_keys(world, kind, lol_cells(left.keys)[from_left], lol_cells(right.keys)[from_right]);
      if (order > 0) {
        break;
      }
      if (order < 0) {
        add_entry(&built, left, from_left);
      }
    }
    add_entry(&built, right, from_right);
  }
  for (; from_left < left.keys->count; from_left++) {
    add_entry(&built, left, from_left);
  }
  return finish(world, &built);
}

/* A few entries go into a large map as writes to a copy, which shares the pages that they leave alone. */
static const lol_block *with_entries(lol_world *world, const lol_type *type, const lol_block *map, columns added) {
  const lol_block *copy = lol_list_of(world, 'b', map->count, lol_cells(map));
  for (uint32_t index = 0; index < added.keys->count && !world->failed; index++) {
    copy = lol_map_set(world, type, copy, lol_cells(added.keys)[index], lol_cells(added.values)[index], false);
  }
  return copy;
}

const lol_block *lol_map_join(lol_world *world, const lol_type *type, const lol_block *left, const lol_block *right) {
  if (!left || !right) {
    const lol_block *other = left ? left : right;
    lol_hold(world, other);
    return other;
  }
  columns added = columns_of(world, right);
  if (lol_is_paged(left) && lol_map_length(right) <= lol_page_count(left) && !world->failed) {
    return with_entries(world, type, left, added);
  }
  return merge(world, type->key->kind, columns_of(world, left), added);
}

const lol_block *lol_map_without(lol_world *world, const lol_type *type, const lol_block *map, const lol_block *keys) {
  columns all = columns_of(world, map);
  const lol_block *kept = lol_list_without(world, all.keys, keys);
  builder built;
  if (lol_length(kept) == 0 || !start(world, &built, all, kept->count)) {
    return NULL;
  }
  for (uint32_t position = 0; built.keys->count < kept->count; position++) {
    lol_cell key = lol_cells(all.keys)[position];
    if (lol_compare_keys(world, type->key->kind, key, lol_cells(kept)[built.keys->count]) == 0) {
      add_entry(&built, all, position);
    }
  }
  return finish(world, &built);
}

static void check_whole_members(lol_world *world, const lol_type *type, const lol_block *list, const char *name) {
  if (!type->whole && !type->element) {
    return;
  }
  lol_spend(world, 1 + lol_length(list) / LOL_MEMBERS_A_STEP);
  for (uint32_t index = 0; index < lol_length(list) && !world->failed; index++) {
    lol_check_whole_value(world, type, lol_cells(list)[index], name);
  }
}

void lol_check_whole_value(lol_world *world, const lol_type *type, lol_cell value, const char *name) {
  if (type->whole) {
    lol_check_whole(world, value.number, name);
  } else if (type->kind == LOL_LIST) {
    check_whole_members(world, type->element, value.block, name);
  } else if (type->kind == LOL_MAP) {
    for (uint32_t page = 0; page < lol_page_count(value.block); page++) {
      check_whole_members(world, type->key, lol_map_part(lol_page(value.block, page), LOL_MAP_KEYS), name);
      check_whole_members(world, type->element, lol_map_part(lol_page(value.block, page), LOL_MAP_VALUES), name);
    }
  }
}
