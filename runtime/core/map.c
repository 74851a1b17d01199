/* What formulas do with maps: making, reading, joining and dropping keys. */
#include "lol_maps.h"
#include "lol_number.h"

const lol_block *lol_map_of(lol_world *world, const lol_type *type, const lol_block *keys, const lol_block *values) {
  return lol_map_sort(world, type, keys, values, LOL_ERROR_RULE);
}

bool lol_map_has(lol_world *world, const lol_type *type, const lol_block *map, lol_cell key) {
  uint32_t position = 0;
  return lol_map_find(world, type, map, key, &position);
}

lol_cell lol_map_value_or(lol_world *world, const lol_type *type, const lol_block *map, lol_cell key,
                          lol_cell fallback) {
  uint32_t position = 0;
  return lol_map_find(world, type, map, key, &position) ? lol_cells(lol_map_values(map))[position] : fallback;
}

lol_cell lol_map_value(lol_world *world, const lol_type *type, const lol_block *map, lol_cell key) {
  uint32_t position = 0;
  if (!lol_map_find(world, type, map, key, &position)) {
    lol_fail_key(world, LOL_ERROR_RULE, type, key, "the map has no key ", "");
    return (lol_cell){0};
  }
  return lol_cells(lol_map_values(map))[position];
}

/* A map that is being built in the order of its keys. */
typedef struct builder {
  lol_block *keys, *values;
} builder;

/* False if it failed. `model` is a map of the same type that is not empty. */
static bool start(lol_world *world, builder *built, const lol_block *model, size_t capacity) {
  built->keys = lol_list_new(world, lol_map_keys(model)->shape, capacity);
  built->values = lol_list_new(world, lol_map_values(model)->shape, capacity);
  return built->keys && built->values;
}

static void add_entry(const builder *built, const lol_block *map, uint32_t position) {
  lol_list_push(built->keys, lol_cells(lol_map_keys(map))[position]);
  lol_list_push(built->values, lol_cells(lol_map_values(map))[position]);
}

static const lol_block *finish(lol_world *world, const builder *built) {
  return lol_map_pair(world, lol_list_trim(world, built->keys), lol_list_trim(world, built->values));
}

const lol_block *lol_map_join(lol_world *world, const lol_type *type, const lol_block *left, const lol_block *right) {
  uint32_t left_count = lol_map_length(left);
  uint32_t right_count = lol_map_length(right);
  if (left_count == 0 || right_count == 0) {
    const lol_block *other = left_count ? left : right;
    lol_hold(world, other);
    return other;
  }
  builder built;
  if (!start(world, &built, left, (size_t)left_count + right_count)) {
    return NULL;
  }
  uint32_t from_left = 0;
  for (uint32_t from_right = 0; from_right < right_count; from_right++) {
    lol_cell key = lol_cells(lol_map_keys(right))[from_right];
    for (; from_left < left_count; from_left++) {
      int order = lol_compare_keys(world, type->key->kind, lol_cells(lol_map_keys(left))[from_left], key);
      if (order > 0) {
        break;
      }
      if (order < 0) {
        add_entry(&built, left, from_left);
      }
    }
    add_entry(&built, right, from_right);
  }
  for (; from_left < left_count; from_left++) {
    add_entry(&built, left, from_left);
  }
  return finish(world, &built);
}

const lol_block *lol_map_without(lol_world *world, const lol_type *type, const lol_block *map, const lol_block *keys) {
  const lol_block *kept = lol_list_without(world, lol_map_keys(map), keys);
  builder built;
  if (world->failed || lol_length(kept) == 0 || !start(world, &built, map, kept->count)) {
    return NULL;
  }
  for (uint32_t position = 0; built.keys->count < kept->count; position++) {
    lol_cell key = lol_cells(lol_map_keys(map))[position];
    if (lol_compare_keys(world, type->key->kind, key, lol_cells(kept)[built.keys->count]) == 0) {
      add_entry(&built, map, position);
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
    check_whole_members(world, type->key, lol_map_keys(value.block), name);
    check_whole_members(world, type->element, lol_map_values(value.block), name);
  }
}
