/* Saves, copies and hashes under one spec, and saves that are damaged. */
#include "api_support.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

TestSuite(snapshot, .init = open_world, .fini = close_world, .timeout = 120);

static lol_status load(const struct save *save) {
  return lol_world_load(world, save->bytes, save->size, LOL_LOAD_STRICT);
}

/* Uses the timers, the random stream and the ids. */
static uint64_t hash_after_playing_on(void) {
  quest_hero ada = {root_object("player")};
  OK(quest_duel(world, ada, new_hero("Cy"), NULL));
  OK(quest_hero_roll(world, ada, NULL));
  new_in(ada.handle, "poison");
  OK(lol_world_wait(world, 4 * LOL_ONE));
  return hash_of(world);
}

Test(snapshot, a_loaded_world_goes_on_as_the_saved_one_does) {
  build_camp();
  lol_handle old = root_object("player");
  uint64_t saved_hash = hash_of(world);
  struct save save = take_save();
  uint64_t later_hash = hash_after_playing_on();
  cr_assert_neq(later_hash, saved_hash);

  OK(load(&save));
  FAILS(lol_object_get(world, old, "name", NULL), LOL_ERROR_HANDLE, "before this one was loaded");
  expect_camp();
  cr_assert_eq(hash_of(world), saved_hash);
  struct save again = take_save();
  cr_assert(again.size == save.size && memcmp(again.bytes, save.bytes, save.size) == 0);
  cr_assert_eq(hash_after_playing_on(), later_hash);
}

/* Never write this file again: it stands for the saves that players have. */
Test(snapshot, a_save_of_format_1_loads_for_ever) {
  OK(lol_world_load_file(world, LOL_SOURCE_DIR "/tests/unit/saves/format-1.save", LOL_LOAD_STRICT));
  expect_camp();
  OK(lol_world_wait(world, 10 * LOL_ONE));
  cr_assert_eq(number_of(root_object("player"), "health"), 40);
}

Test(snapshot, the_checksum_is_crc_32) {
  cr_assert_eq(lol_checksum(0, (const unsigned char *)"123456789", 9), 0xCBF43926);
}

Test(snapshot, kept_objects_stay_kept) {
  uint64_t id = lol_object_id(world, new_hero("Ada").handle);
  struct save save = take_save();
  OK(load(&save));
  make_garbage();
  cr_assert_str_eq(value_of(lol_world_find(world, id), "name").as.text, "Ada");
}

Test(snapshot, a_field_that_its_bounds_have_left_behind_loads_as_it_was) {
  build_camp();
  quest_hero ada = {root_object("player")};
  quest_hero bea = {value_of(ada.handle, "friend").as.object};
  OK(quest_hero_set_health(world, bea, 103 * LOL_ONE));
  OK(quest_hero_set_level(world, ada, 0));
  cr_assert(number_of(bea.handle, "health") == 100 && number_of(bea.handle, "life") == 100);
  uint64_t before = hash_of(world);
  struct save save = take_save();
  OK(load(&save));
  cr_assert_eq(hash_of(world), before);
}

Test(snapshot, a_world_near_its_memory_limit_loads_under_that_limit) {
  for (int i = 0; i < 10000; i++) {
    new_in(lol_handle_none(), "statue");
  }
  lol_options options = lol_default_options();
  options.max_memory = lol_world_memory(world) / 4 * 5;
  uint64_t before = hash_of(world);
  size_t size = 0;
  OK(lol_world_save(world, NULL, 0, &size));
  void *bytes = malloc(size);
  OK(lol_world_save(world, bytes, size, NULL));
  close_world();
  world = lol_world_create(&quest_game, &options);
  OK(lol_world_load(world, bytes, size, LOL_LOAD_STRICT));
  cr_assert_eq(hash_of(world), before);
  free(bytes);
}

Test(snapshot, a_small_buffer_is_told_what_it_needs) {
  build_camp();
  size_t needed = 0;
  size_t told = 0;
  OK(lol_world_save(world, NULL, 0, &needed));
  unsigned char *buffer = malloc(needed - 1);
  FAILS(lol_world_save(world, buffer, needed - 1, &told), LOL_ERROR_USAGE, "the buffer has");
  cr_assert(told == needed && needed == take_save().size);
  free(buffer);
}

Test(snapshot, every_cut_and_every_changed_bit_is_refused_whole) {
  build_camp();
  struct save save = take_save();
  lol_handle ada = root_object("player");
  uint64_t before = hash_after_playing_on();
  for (size_t size = 0; size < save.size; size++) {
    cr_assert_eq(lol_world_load(world, save.bytes, size, LOL_LOAD_DROP), LOL_ERROR_SNAPSHOT);
  }
  for (size_t bit = 0; bit < 8 * save.size; bit++) {
    save.bytes[bit / 8] ^= 1U << bit % 8;
    cr_assert_eq(load(&save), LOL_ERROR_SNAPSHOT);
    save.bytes[bit / 8] ^= 1U << bit % 8;
  }
  cr_assert(hash_of(world) == before && lol_object_exists(world, ada));
  FAILS(lol_world_load(world, "format: 1\ngame: quest\n", 22, LOL_LOAD_STRICT), LOL_ERROR_SNAPSHOT, "not a save");
  save.bytes[LOL_SAVE_MAGIC_SIZE] = 3;
  seal(&save);
  FAILS(load(&save), LOL_ERROR_SNAPSHOT, "has format 3, and this version of lol reads up to format 2");
}

/* Saves by hand, as docs/saves.md has them. All numbers here are below 128, and signed ones are doubled. */
#define HEAD "lolsave\n\1\0\0\0quest\0\0" /* the clock is 2 millionths: */ "\4\0\11\11\0"
#define BAGS HEAD "\1bag\0\0"
#define SWORD HEAD "\1sword\0\1edge\0\0\1\1\1\0"

static lol_status load_literal(const char *bytes, size_t size) {
  struct save save = {.size = size + LOL_SAVE_WORD_SIZE};
  memcpy(save.bytes, bytes, size);
  seal(&save);
  return load(&save);
}

#define LOAD(literal) load_literal(literal, sizeof(literal) - 1)
#define REFUSED(literal, words) FAILS(LOAD(literal), LOL_ERROR_SNAPSHOT, words)

/* clang-format off */
Test(snapshot, a_save_written_by_hand_loads) {
  OK(LOAD(SWORD "\1\0\0\12" "\1blade\0\0\5\2gear\0\1"));
  cr_assert_eq(lol_world_now(world), 2);
  cr_assert_eq(value_of(root_object("blade"), "edge").as.number, 5);
}

Test(snapshot, nonsense_with_a_right_checksum_is_refused) {
  OK(LOAD(BAGS "\2\1\0\2\0" "\1\0\1\2" "\0\0\0" "\0"));
  REFUSED(BAGS "\2\1\0\2\0" "\1\0\1\2" "\0\0\1\1" "\0", "nested too deep");
  REFUSED(BAGS "\2\1\0\2\0" "\1\0\1\1" "\0\0\0" "\0", "nested too deep");
  REFUSED(BAGS "\2\1\0\2\0" "\1\0\2\2\2" "\0\0\0" "\0", "in two places");
  REFUSED(BAGS "\2\1\0\2\0" "\1\0\1\3" "\0\0\0" "\0", "out of range");
  REFUSED(BAGS "\2\2\0\1\0" "\1\0\0" "\0\0\0" "\0", "ids are out of order");
  REFUSED(BAGS "\1\11\0" "\1\0\0" "\0", "ids are out of order");
  REFUSED(BAGS "\1\1\0" "\3\0\2\0" "\0", "timer is in the past");
  REFUSED(BAGS "\1\1\0" "\5\0\4\0\0" "\0", "timer is in the past");
  REFUSED(BAGS "\1\1\0" "\1\12\0" "\0", "equipped in the future");
  REFUSED(BAGS "\0" "\0" "\0", "past its end");
  REFUSED(BAGS "\377\377\377\377\7", "out of range");
  REFUSED(BAGS "\0" "\2y\0\0\2\1" "x\0\0\2\1", "roots are out of order");
  REFUSED(BAGS "\0" "\1x\0\0\2\2", "out of range");
  REFUSED(BAGS "\0" "\1x\0\1\0\1\0", "no type");
  REFUSED(SWORD "\1\0\0\0" "\1x\0\0\5\2hero\0\1", "root.x cannot refer to sword");
  REFUSED(HEAD "\1sword\0\2edge\0\0\1edge\0\0\1\0\0", "there twice");
  REFUSED(HEAD "\1gear\0\0\1\1\0\0\0\0\0", "abstract");
  REFUSED("lolsave\n\1\0\0\0chess\0", "a save of chess, not of quest");
}
/* clang-format on */

Test(snapshot, a_failed_save_leaves_the_old_file_and_no_other) {
  char folder[] = "/tmp/lol saves XXXXXX";
  cr_assert(mkdtemp(folder) && chdir(folder) == 0);
  OK(lol_world_save_file(world, "slot"));
  build_camp();
  OK(lol_world_save_file(world, "slot"));
  hash_after_playing_on();

  struct rlimit usual;
  cr_assert(getrlimit(RLIMIT_FSIZE, &usual) == 0 && signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
  cr_assert(setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max}) == 0);
  lol_status on_a_full_disk = lol_world_save_file(world, "slot");
  cr_assert(setrlimit(RLIMIT_FSIZE, &usual) == 0);
  FAILS(on_a_full_disk, LOL_ERROR_SNAPSHOT, "cannot write slot");
  FAILS(lol_world_save_file(world, "missing/slot"), LOL_ERROR_SNAPSHOT, "cannot write missing/slot");
  FAILS(lol_world_load_file(world, "missing", LOL_LOAD_STRICT), LOL_ERROR_SNAPSHOT, "cannot read missing");
  FAILS(lol_world_load_file(world, ".", LOL_LOAD_STRICT), LOL_ERROR_SNAPSHOT, "cannot read .");

  OK(lol_world_load_file(world, "slot", LOL_LOAD_STRICT));
  expect_camp();
  cr_assert(remove("slot") == 0 && rmdir(folder) == 0);
}

Test(snapshot, a_copy_rolls_back_and_handles_work_in_both) {
  build_camp();
  quest_hero ada = {root_object("player")};
  lol_world *checkpoint = lol_world_create(&quest_game, NULL);
  cr_assert_eq(lol_world_copy(checkpoint, world), LOL_OK);
  uint64_t later_hash = hash_after_playing_on();
  quest_hero undone = new_hero("Undone");
  lol_list diary = value_of(ada.handle, "diary").as.list;
  OK(lol_object_destroy(world, ada.handle));
  make_garbage();
  lol_number health = 0;
  cr_assert(quest_hero_health(checkpoint, ada, &health) == LOL_OK && health == 48 * LOL_ONE);

  OK(lol_world_copy(world, checkpoint));
  lol_world_destroy(checkpoint);
  expect_camp();
  cr_assert(lol_handle_equals(root_object("player"), ada.handle));
  FAILS(lol_list_get(world, diary, 0, NULL), LOL_ERROR_HANDLE, "let go");
  cr_assert_eq(hash_after_playing_on(), later_hash);
  cr_assert_eq(lol_object_id(world, new_hero("Another").handle), 10);
  FAILS(quest_hero_life(world, undone, NULL), LOL_ERROR_HANDLE, "stale");
}

Test(snapshot, a_reference_to_what_was_destroyed_stays_none_in_a_copy) {
  quest_hero ada = new_hero("Ada");
  quest_hero bea = new_hero("Bea");
  OK(quest_hero_set_friend(world, ada, bea));
  OK(lol_object_destroy(world, bea.handle));
  lol_world *source = world;
  open_world();
  OK(lol_world_copy(world, source));
  lol_world_destroy(source);
  new_hero("Cy");
  cr_assert(lol_handle_is_none(value_of(ada.handle, "friend").as.object));
}

Test(snapshot, the_hash_ignores_slots_and_garbage) {
  make_garbage();
  build_camp();
  OK(lol_object_release(world, new_hero("Not yet collected").handle));
  uint64_t scattered = hash_of(world);
  struct save save = take_save();
  close_world();
  open_world();
  OK(load(&save));
  cr_assert_eq(hash_of(world), scattered);
}

Test(snapshot, the_hash_sees_every_part_of_the_state) {
  build_camp();
  quest_hero ada = {root_object("player")};
  lol_handle sword = lol_world_find(world, 3);
  lol_handle poison = lol_world_find(world, 5);
  uint64_t last = hash_of(world);
#define CHANGES(call)                                                                                                  \
  OK(call);                                                                                                            \
  cr_assert_neq(hash_of(world), last, #call);                                                                          \
  last = hash_of(world)
  CHANGES(lol_world_wait(world, 1));
  CHANGES(quest_hero_roll(world, ada, NULL));
  CHANGES(quest_hero_set_name(world, ada, "Adb"));
  CHANGES(quest_hero_set_diary(world, ada, lol_list_from_texts((const char *[]){"", "Day one"}, 2)));
  CHANGES(quest_hero_set_brave(world, (quest_hero){value_of(ada.handle, "friend").as.object}, true));
  CHANGES(quest_hero_set_friend(world, ada, ada));
  CHANGES(lol_item_set_remaining(world, poison, LOL_ONE));
  CHANGES(lol_holder_replace(world, ada.handle, sword, sword));
  CHANGES(lol_root_set(world, "chapter", lol_value_text("The road")));
  cr_assert_eq(hash_of(world), last);
}
