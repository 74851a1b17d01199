/* The order of a map's keys: finding one, and sorting them. The public interface and saves need no more of maps. */
#include "lol_maps.h"

static const char *key_name(const lol_world *world, lol_kind kind, lol_cell key) {
  if (kind == LOL_TEXT) {
    return lol_characters(key.block);
  }
  return key.number ? lol_class_in(world, key.number)->name : "";
}

/* A long comparison costs steps. It cannot fail, so the next lol_spend meets the limit. */
static int compare_names(const lol_world *world, const char *a, const char *b) {
  enum { BYTES_A_STEP = 256 };
  for (;; a += BYTES_A_STEP, b += BYTES_A_STEP) {
    int order = strncmp(a, b, BYTES_A_STEP);
    if (order != 0 || memchr(a, '\0', BYTES_A_STEP)) {
      return order;
    }
    ((lol_world *)world)->steps_left--;
  }
}

int lol_compare_keys(const lol_world *world, lol_kind kind, lol_cell a, lol_cell b) {
  if (kind == LOL_TEXT || (kind == LOL_CLASS && a.number != b.number)) {
    return compare_names(world, key_name(world, kind, a), key_name(world, kind, b));
  }
  return (a.number > b.number) - (a.number < b.number);
}

/* The position of the first key from `low` on that is above this one, or the count. */
static uint32_t first_above(const lol_world *world, lol_kind kind, const lol_block *keys, uint32_t low, lol_cell key) {
  uint32_t high = lol_length(keys);
  while (low < high) {
    uint32_t middle = low + (high - low) / 2;
    if (lol_compare_keys(world, kind, key, lol_cells(keys)[middle]) < 0) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  return low;
}

uint32_t lol_find_page(const lol_world *world, const lol_type *type, const lol_block *map, lol_cell key) {
  return first_above(world, type->key->kind, lol_map_part(map, LOL_MAP_STARTS), 1, key) - 1;
}

bool lol_find_in_page(const lol_world *world, const lol_type *type, const lol_block *page, lol_cell key,
                      uint32_t *position) {
  const lol_block *keys = lol_map_part(page, LOL_MAP_KEYS);
  uint32_t above = keys ? first_above(world, type->key->kind, keys, 0, key) : 0;
  bool found = above > 0 && lol_compare_keys(world, type->key->kind, key, lol_cells(keys)[above - 1]) == 0;
  *position = above - found;
  return found;
}

const lol_cell *lol_map_find(const lol_world *world, const lol_type *type, const lol_block *map, lol_cell key) {
  const lol_block *page = lol_is_paged(map) ? lol_page(map, lol_find_page(world, type, map, key)) : map;
  uint32_t position = 0;
  return lol_find_in_page(world, type, page, key, &position) ? lol_cells(lol_map_part(page, LOL_MAP_VALUES)) + position
                                                             : NULL;
}

void lol_fail_key(lol_world *world, lol_status status, const lol_type *type, lol_cell key, const char *before,
                  const char *after) {
  size_t start = world->scratch.count;
  lol_write_quoted(world, type->key, key);
  lol_fail(world, status, "%s%s%s", before, lol_characters(lol_text_finish(world, start)), after);
}

/* Keys and values that are being sorted together, as a heap. */
typedef struct entries {
  lol_world *world;
  lol_kind kind;
  lol_cell *keys, *values;
} entries;

static bool precedes(const entries *all, size_t a, size_t b) {
  return all->world->steps_left >= 0 && lol_compare_keys(all->world, all->kind, all->keys[a], all->keys[b]) < 0;
}

static void swap(const entries *all, size_t a, size_t b) {
  lol_cell key = all->keys[a];
  lol_cell value = all->values[a];
  all->keys[a] = all->keys[b];
  all->values[a] = all->values[b];
  all->keys[b] = key;
  all->values[b] = value;
}

static void sift_down(const entries *all, size_t parent, size_t count) {
  for (size_t child = 2 * parent + 1; child < count; child = 2 * parent + 1) {
    if (child + 1 < count && precedes(all, child, child + 1)) {
      child++;
    }
    if (!precedes(all, parent, child)) {
      return;
    }
    swap(all, parent, child);
    parent = child;
  }
}

static void heap_sort(const entries *all, size_t count) {
  for (size_t parent = count / 2; parent-- > 0;) {
    sift_down(all, parent, count);
  }
  while (count > 1) {
    swap(all, 0, --count);
    sift_down(all, 0, count);
  }
}

/* The position of the first key that is not greater than the one before it, or the count. */
static uint32_t first_out_of_order(const lol_world *world, lol_kind kind, const lol_block *keys) {
  uint32_t index = 1;
  while (index < keys->count && lol_compare_keys(world, kind, lol_cells(keys)[index - 1], lol_cells(keys)[index]) < 0) {
    index++;
  }
  return index;
}

const lol_block *lol_map_sort(lol_world *world, const lol_type *type, const lol_block *keys, const lol_block *values,
                              lol_status refusal) {
  uint32_t count = lol_length(keys);
  if (count == 0 || world->failed) {
    return NULL;
  }
  lol_kind kind = type->key->kind;
  if (first_out_of_order(world, kind, keys) < count) {
    keys = lol_list_of(world, keys->shape, count, lol_cells(keys));
    values = lol_list_of(world, values->shape, count, lol_cells(values));
    lol_spend(world, count);
    if (world->failed) {
      return NULL;
    }
    heap_sort(&(entries){world, kind, lol_own_cells((lol_block *)keys), lol_own_cells((lol_block *)values)}, count);
    lol_spend(world, 0); /* the sort gives up when the steps run out */
    uint32_t repeat = world->failed ? count : first_out_of_order(world, kind, keys);
    if (repeat < count) {
      lol_fail_key(world, refusal, type, lol_cells(keys)[repeat], "the map has the key ", " twice");
    }
  }
  if (kind == LOL_CLASS && lol_cells(keys)[0].number == 0) {
    lol_fail(world, refusal, "none cannot be a key of a map");
  }
  return lol_map_pair(world, keys, values);
}
