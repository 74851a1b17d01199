/* What the tests of the C interface and of saves share. */
#include "api_support.h"

lol_world *world;

void open_world(void) {
  world = lol_world_create(&quest_game, NULL);
  cr_assert(world);
}

void close_world(void) {
  lol_world_destroy(world);
  world = NULL;
}

quest_hero new_hero(const char *name) {
  quest_hero hero;
  OK(quest_hero_create(world, name, &hero));
  return hero;
}

lol_handle new_in(lol_handle holder, const char *class_name) {
  lol_handle object;
  OK(lol_object_create(world, class_name, NULL, 0, &object));
  if (!lol_handle_is_none(holder)) {
    OK(lol_holder_equip(world, holder, object));
    OK(lol_object_release(world, object));
  }
  return object;
}

lol_value value_of(lol_handle object, const char *member) {
  lol_value value;
  OK(lol_object_get(world, object, member, &value));
  return value;
}

lol_value member_of(lol_list list, size_t index) {
  lol_value value;
  OK(lol_list_get(world, list, index, &value));
  return value;
}

double number_of(lol_handle object, const char *member) {
  lol_value value = value_of(object, member);
  cr_assert_eq(value.kind, LOL_NUMBER);
  return lol_number_to_double(value.as.number);
}

lol_handle root_object(const char *name) {
  lol_value value;
  OK(lol_root_get(world, name, &value));
  cr_assert_eq(value.kind, LOL_OBJECT);
  return value.as.object;
}

uint64_t hash_of(lol_world *hashed) {
  uint64_t hash = 0;
  cr_assert_eq(lol_world_hash(hashed, &hash), LOL_OK);
  return hash;
}

void make_garbage(void) {
  for (int i = 0; i < 3000; i++) {
    OK(lol_object_release(world, new_in(lol_handle_none(), "statue")));
  }
}

void build_camp(void) {
  quest_hero ada = new_hero("Ada");
  quest_hero bea = new_hero("Béa");
  lol_number row[] = {INT64_MIN, -1, INT64_MAX};
  lol_value grid[] = {lol_value_list(lol_list_from_numbers(row, 3)), lol_value_list((lol_list){0})};
  OK(quest_hero_set_grid(world, ada, lol_list_from_values(grid, 2)));
  OK(quest_hero_set_people(world, ada, QUEST_RACE_ELF));
  OK(quest_hero_set_level(world, ada, 3 * LOL_ONE));
  OK(quest_hero_set_brave(world, ada, true));
  OK(quest_hero_set_friend(world, ada, bea));
  OK(quest_hero_set_friend(world, bea, ada));
  OK(quest_hero_write(world, ada, "Day one"));
  OK(quest_hero_write(world, ada, ""));
  lol_handle trophies[] = {new_in(ada.handle, "sword"), lol_handle_none()};
  OK(quest_hero_set_trophies(world, ada, lol_list_from_handles(trophies, 2)));
  new_in(new_in(ada.handle, "belt"), "poison");
  new_in(new_in(ada.handle, "bag"), "amulet");
  OK(lol_object_release(world, bea.handle));
  OK(lol_root_set(world, "player", lol_value_object(ada.handle)));
  OK(lol_root_set(world, "chapter", lol_value_text("The camp")));
  OK(lol_world_wait(world, 3 * LOL_ONE / 2));
}

void expect_camp(void) {
  lol_handle ada = root_object("player");
  cr_assert_eq(lol_world_now(world), 3 * LOL_ONE / 2);
  cr_assert_eq(lol_object_id(world, ada), 1);
  cr_assert_str_eq(value_of(ada, "title").as.text, "Ada the elf");
  cr_assert_eq(number_of(ada, "health"), 48);
  cr_assert_eq(number_of(ada, "level"), 3);
  cr_assert_eq(number_of(ada, "attack"), 8, "the sword counts, and the amulet in the bag does not");
  cr_assert(value_of(ada, "brave").as.boolean);

  lol_handle bea = value_of(ada, "friend").as.object;
  cr_assert_str_eq(value_of(bea, "name").as.text, "Béa");
  cr_assert(lol_handle_equals(value_of(bea, "friend").as.object, ada));

  lol_list diary = value_of(ada, "diary").as.list;
  cr_assert_eq(diary.count, 2);
  cr_assert_str_eq(member_of(diary, 0).as.text, "Day one");
  cr_assert_str_eq(member_of(diary, 1).as.text, "");
  lol_list grid = value_of(ada, "grid").as.list;
  cr_assert_eq(member_of(member_of(grid, 0).as.list, 0).as.number, INT64_MIN);
  cr_assert_eq(member_of(member_of(grid, 0).as.list, 1).as.number, -1);
  cr_assert_eq(member_of(member_of(grid, 0).as.list, 2).as.number, INT64_MAX);
  cr_assert_eq(member_of(grid, 1).as.list.count, 0);

  lol_list equipped;
  OK(lol_holder_equipped(world, ada, &equipped));
  const char *classes[] = {"sword", "belt", "poison", "bag"};
  cr_assert_eq(equipped.count, 4);
  for (size_t i = 0; i < equipped.count; i++) {
    cr_assert_str_eq(lol_object_class(world, member_of(equipped, i).as.object), classes[i]);
  }
  lol_list trophies = value_of(ada, "trophies").as.list;
  cr_assert(lol_handle_equals(member_of(trophies, 0).as.object, member_of(equipped, 0).as.object));
  cr_assert(lol_handle_is_none(member_of(trophies, 1).as.object));
  lol_number remaining = 0;
  OK(lol_item_remaining(world, member_of(equipped, 2).as.object, &remaining));
  cr_assert_eq(remaining, 7 * LOL_ONE / 2);

  lol_value chapter;
  OK(lol_root_get(world, "chapter", &chapter));
  cr_assert_str_eq(chapter.as.text, "The camp");
}

struct save take_save(void) {
  struct save save;
  OK(lol_world_save(world, save.bytes, sizeof save.bytes, &save.size));
  return save;
}

void seal(struct save *save) {
  size_t checked = save->size - LOL_SAVE_WORD_SIZE;
  uint32_t checksum = lol_checksum(0, save->bytes, checked);
  for (size_t i = 0; i < LOL_SAVE_WORD_SIZE; i++) {
    save->bytes[checked + i] = (unsigned char)(checksum >> (8 * i));
  }
}
