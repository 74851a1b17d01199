/* Maps and classes as values, through lol.h, the typed header and saves. */
#include "api_support.h"
#include "forge.h"
#include "forge_patched.h"

#include <stdlib.h>

static forge_smith ada;

static void open_forge(void) {
  world = lol_world_create(&forge_game, NULL);
  OK(forge_smith_create(world, &ada));
  OK(lol_root_set(world, "ada", lol_value_object(ada.handle)));
}

TestSuite(api_maps, .init = open_forge, .fini = close_world, .timeout = 60);

static lol_map_entry entry_at(lol_map map, size_t index) {
  lol_map_entry entry;
  OK(lol_map_at(world, map, index, &entry));
  return entry;
}

static lol_value value_at(lol_map map, lol_value key) {
  lol_value value;
  OK(lol_map_get(world, map, key, &value));
  return value;
}

Test(api_maps, a_map_goes_in_in_any_order_and_comes_out_in_order) {
  const lol_map_entry entries[] = {{lol_value_class("club"), lol_value_int(1)},
                                   {lol_value_class("axe"), lol_value_int(2)}};
  cr_assert_eq(value_at(lol_map_from_entries(entries, 2), lol_value_class("axe")).as.number, 2 * LOL_ONE);
  OK(forge_smith_set_stock(world, ada, lol_map_from_entries(entries, 2)));
  lol_map before;
  lol_map after;
  OK(forge_smith_stock(world, ada, &before));
  OK(forge_smith_store(world, ada, "bow", 5 * LOL_ONE, &after));
  OK(forge_smith_store(world, ada, FORGE_STARTER, LOL_ONE, NULL));
  cr_assert(before.count == 2 && after.count == 3);
  cr_assert_str_eq(entry_at(after, 1).key.as.class_name, "bow");
  cr_assert_eq(entry_at(after, 0).value.as.number, 2 * LOL_ONE);
  cr_assert_eq(value_at(value_of(ada.handle, "stock").as.map, lol_value_class("axe")).as.number, 3 * LOL_ONE);
  cr_assert_eq(value_at(before, lol_value_class("bow")).kind, 0);
  FAILS(lol_map_at(world, before, 2, NULL), LOL_ERROR_USAGE, "past the end of a map of 2");
  FAILS(lol_map_get(world, before, lol_value_int(1), NULL), LOL_ERROR_USAGE, "wants a class, not a number");
}

Test(api_maps, a_constant_is_an_initializer) {
  const struct {
    const char *kind;
    lol_number odds;
  } odds[] = FORGE_ODDS;
  cr_assert(sizeof odds / sizeof odds[0] == 2 && strcmp(odds[1].kind, "bow") == 0 && odds[1].odds == LOL_ONE / 2);
}

Test(api_maps, what_does_not_fit_is_refused) {
  const lol_map_entry twice[] = {{lol_value_class("axe"), lol_value_int(1)},
                                 {lol_value_class("axe"), lol_value_int(2)}};
  const lol_map_entry nameless = {lol_value_class(NULL), lol_value_int(1)};
  const lol_map_entry half = {lol_value_class("axe"), lol_value_number(LOL_ONE / 2)};
  const lol_map_entry by_bool = {lol_value_bool(true), lol_value_int(1)};
  FAILS(forge_smith_set_stock(world, ada, lol_map_from_entries(twice, 2)), LOL_ERROR_USAGE, "the key axe twice");
  FAILS(forge_smith_set_stock(world, ada, lol_map_from_entries(&nameless, 1)), LOL_ERROR_USAGE, "none cannot be a key");
  FAILS(forge_smith_set_stock(world, ada, lol_map_from_entries(&half, 1)), LOL_ERROR_RULE, "whole");
  FAILS(lol_object_set(world, ada.handle, "stock", value_of(ada.handle, "ores")), LOL_ERROR_USAGE, "wants a class");
  FAILS(forge_smith_set_favourite(world, ada, "gear"), LOL_ERROR_USAGE, "abstract");
  FAILS(forge_smith_set_favourite(world, ada, "smith"), LOL_ERROR_USAGE, "wants class of gear, not smith");
  FAILS(forge_smith_set_favourite(world, ada, "mace"), LOL_ERROR_USAGE, "no class 'mace'");
  FAILS(lol_root_set(world, "odd", lol_value_map(lol_map_from_entries(&by_bool, 1))), LOL_ERROR_USAGE,
        "cannot be a key");
}

Test(api_maps, reflection_goes_into_a_map) {
  lol_member_info helpers;
  lol_type_info key;
  lol_type_info value;
  cr_assert(lol_game_member(&forge_game, "smith", 3, &helpers) && helpers.type.kind == LOL_MAP);
  cr_assert(lol_game_map_type(&forge_game, helpers.type, &key, &value));
  cr_assert(key.kind == LOL_TEXT && value.kind == LOL_OBJECT && value.list_depth == 1);
  cr_assert_str_eq(value.name, "smith");
  cr_assert_not(lol_game_map_type(&forge_game, value, NULL, NULL));
}

Test(api_maps, a_map_outlasts_the_root_that_it_was_read_from) {
  const lol_map_entry inner = {lol_value_class("bow"), lol_value_text("yew")};
  const lol_map_entry outer[] = {{lol_value_int(2), lol_value_map((lol_map){0})},
                                 {lol_value_int(1), lol_value_map(lol_map_from_entries(&inner, 1))}};
  lol_value root;
  OK(lol_root_set(world, "woods", lol_value_map(lol_map_from_entries(outer, 2))));
  struct save save = take_save();
  OK(lol_world_load(world, save.bytes, save.size, LOL_LOAD_STRICT));
  OK(lol_root_get(world, "woods", &root));
  OK(lol_root_set(world, "woods", (lol_value){0}));
  cr_assert_str_eq(value_at(entry_at(root.as.map, 0).value.as.map, lol_value_class("bow")).as.text, "yew");
}

Test(api_maps, a_save_and_a_copy_have_the_same_hash_and_a_failed_call_leaves_it) {
  OK(forge_smith_store(world, ada, "bow", LOL_ONE, NULL));
  OK(forge_smith_store(world, ada, "axe", 2 * LOL_ONE, NULL));
  uint64_t hash = hash_of(world);
  FAILS(forge_smith_store(world, ada, "club", 100 * LOL_ONE, NULL), LOL_ERROR_RULE, "too many");
  cr_assert_eq(hash_of(world), hash);
  struct save save = take_save();
  cr_assert_eq(save.bytes[LOL_SAVE_MAGIC_SIZE], 2);
  lol_world *other = lol_world_create(&forge_game, NULL);
  OK(lol_world_copy(other, world));
  OK(forge_smith_store(world, ada, "axe", LOL_ONE, NULL));
  cr_assert(hash_of(other) == hash && hash_of(world) != hash);
  OK(lol_world_load(world, save.bytes, save.size, LOL_LOAD_STRICT));
  cr_assert_eq(hash_of(world), hash);
  lol_world_destroy(other);
}

Test(api_maps, a_world_with_no_map_or_class_in_it_is_saved_in_the_first_format) {
  OK(lol_object_destroy(world, ada.handle));
  cr_assert_eq(take_save().bytes[LOL_SAVE_MAGIC_SIZE], 1);
  OK(lol_root_set(world, "kind", lol_value_class("axe")));
  cr_assert_eq(take_save().bytes[LOL_SAVE_MAGIC_SIZE], 2);
}

Test(api_maps, a_patch_sorts_the_keys_again_and_a_removed_class_is_as_a_removed_enum_value) {
  static lol_game patched;
  patched = forge_patched_game;
  patched.name = "forge";
  OK(forge_smith_store(world, ada, "axe", 4 * LOL_ONE, NULL));
  OK(forge_smith_set_favourite(world, ada, "club"));
  struct save save = take_save();
  close_world();
  world = lol_world_create(&patched, NULL);
  FAILS(lol_world_load(world, save.bytes, save.size, LOL_LOAD_STRICT), LOL_ERROR_SNAPSHOT, "'club'");
  OK(lol_world_load(world, save.bytes, save.size, LOL_LOAD_DROP));
  lol_handle loaded = root_object("ada");
  cr_assert_str_eq(value_of(loaded, "favourite").as.class_name, "arrow");
  cr_assert_str_eq(entry_at(value_of(loaded, "stock").as.map, 0).key.as.class_name, "axe");
  lol_map_entry first = entry_at(value_of(loaded, "ores").as.map, 0);
  cr_assert(strcmp(first.key.as.enum_value.name, "gold") == 0 && first.value.as.number == 3 * LOL_ONE);
}

Test(api_maps, any_byte_of_a_save_may_be_wrong) {
  OK(forge_smith_store(world, ada, "bow", LOL_ONE, NULL));
  OK(lol_root_set(world, "stock", value_of(ada.handle, "stock")));
  const struct save sound = take_save();
  size_t refusals = 0;
  for (size_t index = LOL_SAVE_MAGIC_SIZE; index + LOL_SAVE_WORD_SIZE < sound.size; index++) {
    for (int byte = 0; byte <= LOL_SAVED_CLASS_VALUE; byte++) {
      struct save save = sound;
      save.bytes[index] = (unsigned char)byte;
      seal(&save);
      refusals += lol_world_load(world, save.bytes, save.size, LOL_LOAD_DROP) != LOL_OK;
      take_save();
    }
  }
  cr_assert_gt(refusals, sound.size);
}

static void *allocate_until(void *left, size_t size) {
  return --*(int *)left == 0 ? NULL : malloc(size);
}

static void deallocate(void *left, void *memory, size_t size) {
  (void)left;
  (void)size;
  free(memory);
}

Test(api_maps, a_write_that_runs_out_of_memory_changes_nothing) {
  OK(forge_smith_store(world, ada, "bow", LOL_ONE, NULL));
  lol_status status = LOL_ERROR_MEMORY;
  for (int allocation = 1; status != LOL_OK; allocation++) {
    int left = -1;
    lol_options options = lol_default_options();
    options.allocate = allocate_until;
    options.deallocate = deallocate;
    options.context = &left;
    lol_world *poor = lol_world_create(&forge_game, &options);
    OK(lol_world_copy(poor, world));
    left = allocation;
    status = forge_smith_store(poor, ada, "axe", 2 * LOL_ONE, NULL);
    left = -1;
    cr_assert(status == LOL_OK ? allocation > 1 : status == LOL_ERROR_MEMORY && hash_of(poor) == hash_of(world));
    lol_world_destroy(poor);
  }
}

/* A copy of the row costs 250 steps, so the game could not pay for one at each write. */
Test(api_maps, a_list_that_waits_in_an_event_does_not_make_a_write_cost_more) {
  OK(lol_world_set_option(world, LOL_OPTION_MAX_STEPS, 5000));
  OK(lol_world_set_option(world, LOL_OPTION_MAX_EVENTS, 100));
  lol_number zeros = 0;
  OK(forge_count_off(world, &zeros));
  cr_assert_eq(zeros, 100 * LOL_ONE);
  cr_assert(lol_world_poll(world));
  lol_list second = member_of(lol_event_get(world, lol_world_poll(world), "rows").as.list, 0).as.list;
  cr_assert_eq(member_of(second, 0).as.number, 0);
  cr_assert_eq(member_of(second, 1).as.number, 2 * LOL_ONE);
}
