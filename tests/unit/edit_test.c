/* Writes to maps and lists against a plain array: in place where they may be, and never where another could see it. */
#include "lol_maps.h"
#include "lol_number.h"

#include <criterion/criterion.h>

enum { KEYS = 300, WRITES = 3000, MANY = 100000, PRIME = 7919 };

static const lol_type texts_by_number = {.kind = LOL_MAP, .key = &lol_number_type, .element = &lol_text_type};
static const lol_type numbers_by_number = {.kind = LOL_MAP, .key = &lol_number_type, .element = &lol_number_type};

static lol_world *world;

static void open_world(void) {
  static const lol_game no_game = {.format = LOL_TABLE_FORMAT, .name = "nothing"};
  world = lol_world_create(&no_game, NULL);
  lol_refill_steps(world);
}

static void close_world(void) {
  lol_sweep(world, 0);
  cr_expect_eq(world->block_memory, 0);
  lol_world_destroy(world);
}

TestSuite(edit, .init = open_world, .fini = close_world, .timeout = 60);

/* What a field does: it keeps the block, and the temporaries go. */
static void store(const lol_block **variable, const lol_block *block) {
  lol_block_retain(block);
  lol_block_release(world, *variable);
  *variable = block;
  lol_sweep(world, 0);
}

static void expect_letters(const lol_block *map, const char *letters) {
  uint32_t position = 0;
  const lol_block *keys = lol_map_keys(world, map);
  const lol_block *values = lol_map_values(world, map);
  for (lol_number key = 0; key < KEYS; key++) {
    if (letters[key] && (position >= lol_length(keys) || lol_cells(keys)[position].number != key ||
                         lol_characters(lol_cells(values)[position++].block)[0] != letters[key])) {
      cr_assert_fail("the map is wrong at the key %d", (int)key);
    }
  }
  cr_assert(position == lol_map_length(map) && position == lol_length(values));
}

Test(edit, a_map_follows_its_writes_and_its_old_values_stay) {
  const lol_block *map = NULL;
  const lol_block *old = NULL;
  char letters[KEYS] = {0};
  char old_letters[KEYS] = {0};
  for (int write = 0; write < WRITES; write++) {
    lol_cell key = {.number = (lol_number)lol_random_below(world, KEYS)};
    letters[key.number] = (char)('a' + write % 26);
    lol_cell text = {.block = lol_text_new(world, &letters[key.number], 1)};
    store(&map, lol_map_set(world, &texts_by_number, map, key, text, false));
    if (lol_random_below(world, 10) == 0) {
      key.number = (lol_number)lol_random_below(world, KEYS);
      letters[key.number] = 0;
      store(&map, lol_map_without(world, &texts_by_number, map, lol_list_of(world, 'n', 1, &key)));
    }
    if (lol_random_below(world, 20) == 0) {
      expect_letters(map, letters);
      expect_letters(old, old_letters);
      /* Sharing the two lists alone must protect them too. */
      store(&old, write % 2 ? map : lol_map_pair(world, lol_map_keys(world, map), lol_map_values(world, map)));
      memcpy(old_letters, letters, KEYS);
    }
  }
  cr_assert_not(world->failed);
  store(&map, NULL);
  store(&old, NULL);
}

Test(edit, keys_that_come_in_any_order_cost_a_few_steps_each_and_give_one_map) {
  const lol_number strides[] = {1, MANY - 1, PRIME};
  const lol_block *expected = NULL;
  const lol_block *range = lol_list_range(world, 0, (MANY - 1) * LOL_ONE);
  store(&expected, lol_map_pair(world, range, range));
  for (size_t order = 0; order < sizeof strides / sizeof *strides; order++) {
    const lol_block *map = NULL;
    int64_t before = world->steps_left;
    for (lol_number write = 0; write < MANY; write++) {
      lol_cell key = {.number = write * strides[order] % MANY * LOL_ONE};
      store(&map, lol_map_set(world, &numbers_by_number, map, key, key, false));
    }
    cr_assert_lt(before - world->steps_left, 12 * MANY);
    cr_assert(lol_map_length(map) == MANY && lol_blocks_equal(world, map, expected));
    lol_map_cursor cursor = {0};
    cr_assert_eq(lol_map_entry_at(map, &cursor, MANY - 1).key.number, (MANY - 1) * LOL_ONE);
    cr_assert_eq(lol_map_entry_at(map, &cursor, 77).value.number, 77 * LOL_ONE);
    store(&map, NULL);
  }
  store(&expected, NULL);
}

Test(edit, a_list_is_not_changed_under_a_part_of_it) {
  const lol_block *list = NULL;
  const lol_block *tail = NULL;
  store(&list, lol_list_range(world, LOL_ONE, 100 * LOL_ONE));
  cr_assert_eq(lol_list_set(world, list, 0, (lol_cell){0}, false), list);
  store(&tail, lol_list_drop(world, list, LOL_ONE));
  store(&tail, lol_list_set(world, tail, 0, (lol_cell){-1}, false));
  cr_assert(lol_cells(list)[1].number == 2 * LOL_ONE && lol_cells(tail)[0].number == -1);
  store(&tail, lol_list_drop(world, list, LOL_ONE));
  store(&list, lol_list_set(world, list, LOL_ONE, (lol_cell){-2}, false));
  cr_assert(lol_cells(list)[1].number == -2 && lol_cells(tail)[0].number == 2 * LOL_ONE);
  store(&list, NULL);
  store(&tail, NULL);
}
