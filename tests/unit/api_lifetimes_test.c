/* How long handles, texts, lists and roots last, and what a callback may do. */
#include "api_support.h"

TestSuite(api_lifetimes, .init = open_world, .fini = close_world, .timeout = 60);

Test(api_lifetimes, a_destroyed_objects_handle_stays_stale_when_its_slot_is_reused) {
  quest_hero ada = new_hero("Ada");
  lol_handle sword = new_in(ada.handle, "sword");
  OK(lol_object_destroy(world, ada.handle));
  make_garbage();
  new_hero("Bea");
  FAILS(quest_hero_life(world, ada, NULL), LOL_ERROR_HANDLE, "stale");
  FAILS(lol_object_destroy(world, sword), LOL_ERROR_HANDLE, "stale");
  FAILS(quest_hero_set_friend(world, new_hero("Cy"), ada), LOL_ERROR_HANDLE, "stale");
  FAILS(quest_hero_life(world, (quest_hero){0}, NULL), LOL_ERROR_HANDLE, "none");
  OK(lol_object_destroy(world, lol_handle_none()));
  cr_assert(!lol_object_class(world, sword) && lol_object_id(world, sword) == 0);
}

Test(api_lifetimes, a_foreign_or_made_up_handle_is_an_error) {
  quest_hero first = new_hero("Ada");
  lol_world *earlier = world;
  open_world();
  quest_hero second = new_hero("Ada");
  FAILS(quest_hero_life(world, first, NULL), LOL_ERROR_HANDLE, "another world");
  lol_world_destroy(earlier);

  /* The allocator is likely to give the new world the old one's address. */
  close_world();
  open_world();
  quest_hero third = new_hero("Ada");
  FAILS(quest_hero_life(world, second, NULL), LOL_ERROR_HANDLE, "another world");
  for (int bit = 0; bit < 64; bit++) {
    quest_hero bent = third;
    bent.handle.reference ^= UINT64_C(1) << bit;
    cr_assert_eq(quest_hero_life(world, bent, NULL), LOL_ERROR_HANDLE);
  }
}

Test(api_lifetimes, what_is_kept_or_reached_lives_and_the_rest_is_freed) {
  quest_hero ada = new_hero("Ada");
  quest_sword forged;
  OK(quest_hero_forge(world, ada, &forged));
  lol_handle held = new_in(ada.handle, "amulet");
  quest_hero dropped = new_hero("Bea");
  quest_hero rooted = new_hero("Cy");
  OK(lol_root_set(world, "cy", lol_value_object(rooted.handle)));
  OK(lol_object_release(world, dropped.handle));
  OK(lol_object_release(world, rooted.handle));
  make_garbage();
  cr_assert(lol_object_exists(world, forged.handle) && lol_object_exists(world, held));
  cr_assert(lol_object_exists(world, rooted.handle));
  FAILS(lol_object_keep(world, dropped.handle), LOL_ERROR_HANDLE, "stale");

  lol_list found;
  OK(lol_world_objects(world, NULL, &found));
  cr_assert_eq(found.count, 4);
  OK(lol_world_objects(world, "sharp", &found));
  cr_assert(found.count == 1 && lol_handle_equals(member_of(found, 0).as.object, forged.handle));
  cr_assert(lol_handle_equals(lol_world_find(world, 2), forged.handle));
  cr_assert(lol_handle_is_none(lol_world_find(world, 4)));
}

Test(api_lifetimes, a_list_in_use_outlasts_changes_collections_and_other_lists) {
  quest_hero ada = new_hero("Ada");
  OK(quest_hero_write(world, ada, "A line"));
  lol_list band;
  OK(quest_hero_recruit(world, ada, 500 * LOL_ONE, &band));
  make_garbage();
  for (size_t i = 0; i < band.count; i++) {
    OK(quest_hero_hurt(world, quest_hero_from_handle(world, member_of(band, i).as.object), LOL_ONE));
    value_of(ada.handle, "diary");
  }
  FAILS(lol_list_get(world, band, 500, NULL), LOL_ERROR_USAGE, "past the end of a list of 500");

  for (int i = 1; i < LOL_RESULT_COUNT; i++) {
    value_of(ada.handle, "diary");
  }
  OK(lol_list_get(world, band, 0, NULL));
  for (int i = 0; i < LOL_RESULT_COUNT; i++) {
    value_of(ada.handle, "diary");
  }
  FAILS(lol_list_get(world, band, 0, NULL), LOL_ERROR_HANDLE, "let go");
}

Test(api_lifetimes, a_given_list_can_be_passed_back_if_its_members_fit) {
  quest_hero ada = new_hero("Ada");
  new_in(ada.handle, "sword");
  lol_list items;
  lol_number edge = 0;
  OK(lol_holder_items(world, ada.handle, &items));
  OK(quest_total_edge(world, items, &edge));
  cr_assert_eq(edge, 3 * LOL_ONE);
  new_in(ada.handle, "amulet");
  OK(lol_holder_items(world, ada.handle, &items));
  FAILS(quest_total_edge(world, items, &edge), LOL_ERROR_USAGE, "'blades' wants sword, not amulet");
  FAILS(quest_hero_set_diary(world, ada, items), LOL_ERROR_USAGE, "wants a text, not an object");
}

Test(api_lifetimes, a_text_lasts_for_the_stated_number_of_others) {
  quest_hero ada = new_hero("Ada");
  const char *first = value_of(ada.handle, "title").as.text;
  OK(quest_hero_set_name(world, ada, "Eve"));
  for (int i = 1; i < LOL_RESULT_COUNT; i++) {
    value_of(ada.handle, "title");
  }
  cr_assert_str_eq(first, "Ada the human");
}

Test(api_lifetimes, roots_hold_any_value) {
  lol_value words[] = {lol_value_list((lol_list){0}), lol_value_list(lol_list_from_texts((const char *[]){"hi"}, 1))};
  OK(lol_root_set(world, "words", lol_value_list(lol_list_from_values(words, 2))));
  OK(lol_root_set(world, "empty", lol_value_list((lol_list){0})));
  OK(lol_root_set(world, "people", value_of(new_hero("Ada").handle, "people")));
  OK(lol_root_set(world, "gold", lol_value_text("none yet")));
  OK(lol_root_set(world, "gold", lol_value_int(7)));
  OK(lol_root_set(world, "gone", lol_value_bool(true)));
  OK(lol_root_set(world, "gone", (lol_value){0}));
  struct save save = take_save();
  OK(lol_world_load(world, save.bytes, save.size, LOL_LOAD_STRICT));

  const char *names[] = {"empty", "gold", "people", "words"};
  lol_value values[4];
  for (size_t i = 0; i < 4; i++) {
    cr_assert_str_eq(lol_root_name(world, i), names[i]);
    OK(lol_root_get(world, names[i], &values[i]));
  }
  cr_assert_null(lol_root_name(world, 4));
  cr_assert(values[0].kind == LOL_LIST && values[0].as.list.count == 0);
  cr_assert_eq(values[1].as.number, 7 * LOL_ONE);
  cr_assert_str_eq(values[2].as.enum_value.name, "human");
  cr_assert_str_eq(member_of(member_of(values[3].as.list, 1).as.list, 0).as.text, "hi");

  FAILS(lol_root_get(world, "gone", NULL), LOL_ERROR_USAGE, "no root 'gone'");
  FAILS(lol_root_set(world, "x", lol_value_enum("elf")), LOL_ERROR_USAGE, "enumeration");
  lol_value mixed[] = {lol_value_int(1), lol_value_text("two")};
  FAILS(lol_root_set(world, "x", lol_value_list(lol_list_from_values(mixed, 2))), LOL_ERROR_USAGE, "wants a number");
  lol_value endless = lol_value_list(lol_list_from_values(&endless, 1));
  FAILS(lol_root_set(world, "x", endless), LOL_ERROR_LIMIT, "nested");
}

static void hear_line(void *heard, const char *line, size_t length) {
  cr_assert(strcmp(line, "Ada shouts") == 0 && length == strlen(line));
  ++*(int *)heard;
}

static void expect_shout(const lol_event *event) {
  cr_assert_str_eq(lol_event_name(event), "shout");
  cr_assert(lol_event_count(event) == 5 && !lol_event_key(event, 5));
  cr_assert_str_eq(lol_event_key(event, 2), "volume");
  cr_assert_eq(lol_event_get(world, event, "volume").as.number, 5 * LOL_ONE / 2);
  cr_assert_str_eq(lol_event_get(world, event, "words").as.text, "Ada!");
  cr_assert_str_eq(lol_event_get(world, event, "people").as.enum_value.name, "human");
  cr_assert_eq(lol_event_get(world, event, "carried").as.list.count, 1);
  cr_assert_eq(lol_event_get(world, event, "colour").kind, 0);
}

static void hear_event(void *heard, lol_world *source, const lol_event *event) {
  cr_assert_eq(source, world);
  expect_shout(event);
  quest_hero who = quest_hero_from_handle(world, lol_event_get(world, event, "who").as.object);
  const char *greeting = NULL;
  cr_assert_eq(number_of(who.handle, "health"), 49);
  OK(quest_hero_greet(world, who, who, &greeting));
  cr_assert_str_eq(greeting, "Hello, Ada");

  const lol_status usage = LOL_ERROR_USAGE;
  FAILS(quest_hero_hurt(world, who, LOL_ONE), usage, "callback");
  FAILS(quest_hero_set_health(world, who, 0), usage, "callback");
  FAILS(quest_hero_create(world, "Bea", NULL), usage, "callback");
  FAILS(lol_object_destroy(world, who.handle), usage, "callback");
  FAILS(lol_world_wait(world, LOL_ONE), usage, "callback");
  FAILS(lol_world_save(world, NULL, 0, NULL), usage, "callback");
  lol_world *other = lol_world_create(&quest_game, NULL);
  cr_assert_eq(lol_world_copy(other, world), usage);
  lol_world_destroy(other);
  ++*(int *)heard;
}

Test(api_lifetimes, a_callback_reads_but_does_not_change) {
  int heard = 0;
  lol_options options = lol_default_options();
  options.on_print = hear_line;
  options.on_event = hear_event;
  options.context = &heard;
  close_world();
  world = lol_world_create(&quest_game, &options);
  quest_hero ada = new_hero("Ada");
  new_in(ada.handle, "sword");
  OK(quest_hero_shout(world, ada));
  cr_assert_eq(heard, 2);
  cr_assert_eq(number_of(ada.handle, "health"), 48);
}
