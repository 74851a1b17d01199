/* Saves of quest.yaml, loaded under quest_patched.yaml. */
#include "api_support.h"

TestSuite(snapshot_patch, .init = open_world, .fini = close_world, .timeout = 60);

static struct save save;

/* Saves the world, and puts an empty one of the patched game in its place. */
static void patch(void) {
  static lol_game patched;
  patched = quest_patched_game;
  patched.name = "quest";
  save = take_save();
  close_world();
  world = lol_world_create(&patched, NULL);
}

static lol_status load(lol_load_mode mode) {
  return lol_world_load(world, save.bytes, save.size, mode);
}

static void patch_and_drop(const char *complaint) {
  patch();
  FAILS(load(LOL_LOAD_STRICT), LOL_ERROR_SNAPSHOT, complaint);
  cr_assert(lol_handle_is_none(lol_world_find(world, 1)));
  OK(load(LOL_LOAD_DROP));
}

static size_t item_count(uint64_t holder) {
  lol_list items;
  OK(lol_holder_items(world, lol_world_find(world, holder), &items));
  return items.count;
}

Test(snapshot_patch, values_follow_their_names_and_new_fields_take_their_defaults) {
  build_camp();
  patch();
  OK(load(LOL_LOAD_STRICT));
  lol_handle ada = root_object("player");
  cr_assert_eq(number_of(ada, "level"), 3);
  cr_assert_eq(number_of(ada, "mana"), 30);
  cr_assert_str_eq(value_of(ada, "nickname").as.text, "Little Ada");
  cr_assert_eq(number_of(ada, "attack"), 5 + 2 * 3);
  lol_enum_value people = value_of(value_of(ada, "friend").as.object, "people").as.enum_value;
  cr_assert(strcmp(people.name, "human") == 0 && people.position == 2);
}

Test(snapshot_patch, what_counts_as_equipped_follows_the_new_containers) {
  build_camp();
  patch();
  OK(load(LOL_LOAD_STRICT));
  lol_handle ada = root_object("player");
  cr_assert_eq(number_of(ada, "life"), 60 + 15, "the bag is now active");
  OK(lol_world_wait(world, 29 * LOL_ONE));
  cr_assert_eq(number_of(ada, "health"), 48, "the belt is now inert, so its poison has stopped");
  cr_assert_eq(number_of(ada, "life"), 75);
  OK(lol_world_wait(world, LOL_ONE));
  cr_assert_eq(number_of(ada, "life"), 60, "the amulet's new time ran from the load");
}

Test(snapshot_patch, a_timer_keeps_the_parts_that_its_class_still_has) {
  new_in(new_hero("Ada").handle, "poison");
  OK(lol_world_wait(world, LOL_ONE / 2));
  patch();
  OK(load(LOL_LOAD_STRICT));
  OK(lol_world_wait(world, 19 * LOL_ONE / 2));
  cr_assert_eq(number_of(lol_world_find(world, 1), "health"), 50 - 10 * 2);
}

Test(snapshot_patch, fields_are_clamped_to_new_bounds_once_the_items_have_their_new_fields) {
  quest_hero ada = new_hero("Ada");
  new_in(ada.handle, "amulet");
  OK(quest_hero_set_health(world, ada, 120 * LOL_ONE));
  patch();
  OK(load(LOL_LOAD_STRICT));
  cr_assert_eq(number_of(lol_world_find(world, 1), "health"), 60 + 15);
}

Test(snapshot_patch, a_removed_class_goes_with_what_it_holds) {
  quest_hero ada = new_hero("Ada");
  lol_handle relic = new_in(ada.handle, "relic");
  lol_handle trophies[] = {relic, new_in(new_in(relic, "bag"), "amulet"), new_in(ada.handle, "sword")};
  OK(quest_hero_set_trophies(world, ada, lol_list_from_handles(trophies, 3)));
  patch_and_drop("there is no class 'relic'");
  cr_assert_eq(item_count(1), 1);
  lol_list left = value_of(lol_world_find(world, 1), "trophies").as.list;
  cr_assert(lol_handle_is_none(member_of(left, 0).as.object) && lol_handle_is_none(member_of(left, 1).as.object));
  cr_assert_str_eq(lol_object_class(world, member_of(left, 2).as.object), "sword");
}

Test(snapshot_patch, a_removed_field_is_forgotten) {
  new_in(new_hero("Ada").handle, "letter");
  patch_and_drop("letter has no field 'ink'");
  cr_assert_eq(item_count(1), 1);
}

Test(snapshot_patch, a_field_of_another_type_takes_its_default) {
  new_in(lol_handle_none(), "map");
  patch_and_drop("map.scale has another type");
  cr_assert_str_eq(value_of(lol_world_find(world, 1), "scale").as.text, "large");
}

Test(snapshot_patch, a_fraction_in_what_is_now_whole_gives_way_in_that_object_alone) {
  OK(lol_object_set(world, new_in(lol_handle_none(), "sword"), "edge", lol_value_number(LOL_ONE / 2)));
  OK(lol_object_set(world, new_in(lol_handle_none(), "sword"), "edge", lol_value_int(9)));
  patch_and_drop("sword.edge must be whole");
  cr_assert_eq(number_of(lol_world_find(world, 1), "edge"), 3);
  cr_assert_eq(number_of(lol_world_find(world, 2), "edge"), 9);
}

Test(snapshot_patch, a_removed_enum_value_gives_way_to_the_default) {
  quest_hero ada = new_hero("Ada");
  OK(quest_hero_set_people(world, ada, QUEST_RACE_DWARF));
  OK(lol_root_set(world, "people", value_of(ada.handle, "people")));
  patch_and_drop("race has no value 'dwarf', which hero.people holds");
  cr_assert_str_eq(value_of(lol_world_find(world, 1), "people").as.enum_value.name, "orc");
  cr_assert_null(lol_root_name(world, 0));
}

Test(snapshot_patch, a_class_that_moved_loses_what_no_longer_fits) {
  quest_hero ada = new_hero("Ada");
  quest_knight kay;
  OK(quest_knight_create(world, "Kay", &kay));
  OK(quest_hero_set_friend(world, ada, quest_knight_as_hero(kay)));
  new_in(kay.handle, "amulet");
  new_in(kay.handle, "sword");
  patch_and_drop("knight has no field");
  cr_assert(lol_handle_is_none(value_of(lol_world_find(world, 1), "friend").as.object));
  cr_assert_eq(item_count(2), 1);
}

Test(snapshot_patch, a_new_field_needs_a_default_in_either_mode) {
  new_in(lol_handle_none(), "statue");
  patch();
  FAILS(load(LOL_LOAD_STRICT), LOL_ERROR_SNAPSHOT, "statue.sculptor: give that field a default");
  FAILS(load(LOL_LOAD_DROP), LOL_ERROR_SNAPSHOT, "statue.sculptor: give that field a default");
}
