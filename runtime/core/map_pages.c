/* Cutting a large map into pages, and going through them. lol_maps.h has the layout. */
#include "lol_maps.h"
#include "lol_number.h"

enum { USUAL_PAGE = 128 };

bool lol_starts_page(char shape, lol_cell key) {
  uint64_t bits = shape == 'b' ? 0 : (uint64_t)key.number;
  for (uint32_t index = 0; shape == 'b' && index < lol_length(key.block); index++) {
    bits = lol_mix(bits) + (unsigned char)lol_characters(key.block)[index];
  }
  return lol_mix(bits) % USUAL_PAGE == 1;
}

static const lol_block *pair(lol_world *world, const lol_block *keys, const lol_block *values) {
  const lol_cell parts[LOL_MAP_PARTS] = {[LOL_MAP_KEYS] = {.block = keys}, [LOL_MAP_VALUES] = {.block = values}};
  return world->failed || lol_length(keys) == 0 ? NULL : lol_list_of(world, 'b', LOL_MAP_PARTS, parts);
}

const lol_block *lol_page_of(lol_world *world, const lol_block *keys, const lol_block *values, uint32_t first,
                             uint32_t end) {
  const lol_block *its_keys = lol_list_of(world, keys->shape, end - first, lol_cells(keys) + first);
  return pair(world, its_keys, lol_list_of(world, values->shape, end - first, lol_cells(values) + first));
}

static const lol_block *cut_into_pages(lol_world *world, const lol_block *keys, const lol_block *values) {
  size_t count = 1;
  for (uint32_t index = 0; index < keys->count; index++) {
    count += lol_starts_page(keys->shape, lol_cells(keys)[index]);
  }
  lol_block *starts = lol_list_new(world, keys->shape, count);
  lol_block *pages = lol_list_new(world, 'b', count);
  uint32_t first = 0;
  for (uint32_t end = 0; end <= keys->count && !world->failed; end++) {
    if (end == keys->count || lol_starts_page(keys->shape, lol_cells(keys)[end])) {
      lol_list_push(starts, pages->count ? lol_cells(keys)[first] : (lol_cell){0});
      lol_list_push(pages, (lol_cell){.block = lol_page_of(world, keys, values, first, end)});
      first = end;
    }
  }
  const lol_cell parts[LOL_PAGED_PARTS] = {
      [LOL_MAP_STARTS] = {.block = starts},
      [LOL_MAP_PAGES] = {.block = pages},
      [LOL_MAP_SIZE] = {.block = lol_list_of(world, 'n', 1, &(lol_cell){.number = keys->count})}};
  return world->failed ? NULL : lol_list_of(world, 'b', LOL_PAGED_PARTS, parts);
}

const lol_block *lol_map_pair(lol_world *world, const lol_block *keys, const lol_block *values) {
  if (world->failed || lol_length(keys) <= LOL_MOST_UNPAGED) {
    return pair(world, keys, values);
  }
  return cut_into_pages(world, keys, values);
}

const lol_block *lol_join_pages(lol_world *world, const lol_block *map, size_t part) {
  char shape = lol_map_part(lol_page(map, lol_page_count(map) - 1), part)->shape; /* only the first can be empty */
  lol_block *joined = lol_list_new(world, shape, lol_map_length(map));
  for (uint32_t page = 0; joined && page < lol_page_count(map); page++) {
    const lol_block *list = lol_map_part(lol_page(map, page), part);
    for (uint32_t index = 0; index < lol_length(list); index++) {
      lol_list_push(joined, lol_cells(list)[index]);
    }
  }
  return joined;
}

lol_key_and_value lol_map_entry_at(const lol_block *map, lol_map_cursor *cursor, uint32_t position) {
  while (position < cursor->start) {
    cursor->start -= lol_map_length(lol_page(map, --cursor->page));
  }
  while (position - cursor->start >= lol_map_length(lol_page(map, cursor->page))) {
    cursor->start += lol_map_length(lol_page(map, cursor->page++));
  }
  const lol_block *page = lol_page(map, cursor->page);
  return (lol_key_and_value){lol_cells(lol_map_part(page, LOL_MAP_KEYS))[position - cursor->start],
                             lol_cells(lol_map_part(page, LOL_MAP_VALUES))[position - cursor->start]};
}
