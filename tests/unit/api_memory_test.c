/* The host's allocator: every allocation may fail, nothing leaks, and a warm world asks for nothing. */
#include "tower_support.h"

TestSuite(api_memory, .timeout = 120);

struct story {
  quest_hero ada, bea;
  quest_poison poison;
  quest_belt belt;
  struct save save;
  lol_world *camp; /* another world, to copy */
};

enum { STEP_COUNT = 19 };

static lol_status take_step(struct story *story, int step) {
  const char *lines[] = {"one", "two", "three"};
  lol_list list;
  switch (step) {
  case 0:
    return quest_hero_create(world, "Ada", &story->ada);
  case 1:
    return quest_poison_create(world, &story->poison);
  case 2: {
    quest_gear inside = quest_poison_as_gear(story->poison);
    quest_belt_options options = {.items = LOL_WITH(quest_gear_list_of(&inside, 1))};
    return quest_belt_create_with(world, &options, &story->belt);
  }
  case 3:
    return lol_holder_equip(world, story->ada.handle, story->belt.handle);
  case 4:
    return quest_hero_set_diary(world, story->ada, lol_list_from_texts(lines, 3));
  case 5:
    return quest_hero_recruit(world, story->ada, 40 * LOL_ONE, &list);
  case 6:
    return quest_hero_create(world, "Bea", &story->bea);
  case 7:
    return quest_duel(world, story->ada, story->bea, NULL);
  case 8:
    return quest_hero_shout(world, story->ada);
  case 9:
    return lol_root_set(world, "lines", lol_value_list(lol_list_from_texts(lines, 3)));
  case 10:
    return lol_world_wait(world, 2 * LOL_ONE);
  case 11:
    return lol_world_objects(world, NULL, &list);
  case 12:
    return lol_world_save(world, story->save.bytes, sizeof story->save.bytes, &story->save.size);
  case 13:
    return lol_object_destroy(world, story->ada.handle);
  case 14:
    return lol_world_copy(world, story->camp);
  case 15:
    return lol_world_wait(world, 10 * LOL_ONE);
  case 16:
    return lol_world_load_file(world, LOL_SOURCE_DIR "/tests/unit/saves/format-1.save", LOL_LOAD_STRICT);
  case 17:
    return lol_world_load(world, story->save.bytes, story->save.size, LOL_LOAD_STRICT);
  default:
    return lol_world_wait(world, 10 * LOL_ONE);
  }
}

/* Gives the hash at the end. A step that fails must change nothing, and then succeed. */
static uint64_t play_story(struct ledger *ledger, lol_world *camp, size_t *failures) {
  struct story story = {.camp = camp};
  world = counted_world(&quest_game, ledger);
  if (!world) {
    ++*failures;
    world = counted_world(&quest_game, ledger);
  }
  for (int step = 0; step < STEP_COUNT; step++) {
    uint64_t before = hash_of(world);
    lol_status status = take_step(&story, step);
    if (status != LOL_OK) {
      ++*failures;
      cr_assert_eq(status, LOL_ERROR_MEMORY, "step %d: %s", step, lol_error_message(world));
      cr_assert_eq(hash_of(world), before, "step %d, allocation %zu", step, ledger->fails_at);
      OK(take_step(&story, step));
    }
    cr_assert_eq(lol_world_memory(world), ledger->bytes);
  }
  uint64_t hash = hash_of(world);
  close_world();
  cr_assert_eq(ledger->bytes, 0, "a leak after allocation %zu failed", ledger->fails_at);
  return hash;
}

Test(api_memory, each_allocation_fails_in_turn) {
  open_world();
  build_camp();
  lol_world *camp = world;
  struct ledger smooth = {0};
  size_t failures = 0;
  uint64_t ending = play_story(&smooth, camp, &failures);
  cr_assert(failures == 0 && smooth.calls > 100);
  for (size_t call = 1; call <= smooth.calls; call++) {
    cr_assert_eq(play_story(&(struct ledger){.fails_at = call}, camp, &failures), ending, "allocation %zu", call);
    cr_assert_eq(failures, call, "allocation %zu failed unnoticed", call);
  }
  lol_world_destroy(camp);
}

/* A battle, with objects, texts and lists that come and go, and a rollback. */
static void play_rounds(lol_world *checkpoint, quest_hero ada, int rounds) {
  for (int round = 0; round < rounds; round++) {
    cr_assert_eq(lol_world_copy(checkpoint, world), LOL_OK);
    OK(quest_hero_set_health(world, ada, 0));
    OK(lol_world_copy(world, checkpoint));
    quest_hero foe = new_hero("Foe");
    new_in(foe.handle, "sword");
    new_in(ada.handle, "poison");
    OK(quest_duel(world, ada, foe, NULL));
    OK(lol_world_wait(world, LOL_ONE));
    OK(lol_holder_items(world, ada.handle, &(lol_list){0}));
    value_of(foe.handle, "title");
    OK(lol_object_release(world, foe.handle));
  }
}

Test(api_memory, a_warm_battle_calls_no_allocator) {
  struct ledger ledger = {0};
  world = counted_world(&quest_game, &ledger);
  lol_world *checkpoint = counted_world(&quest_game, &ledger);
  build_camp();
  quest_hero ada = {root_object("player")};
  play_rounds(checkpoint, ada, 1500);
  size_t warm = ledger.calls;
  play_rounds(checkpoint, ada, 3000);
  cr_assert_eq(ledger.calls, warm);
  lol_world_destroy(checkpoint);
  close_world();
}

Test(api_memory, reading_for_ever_takes_no_more_memory) {
  open_world();
  quest_hero ada = new_hero("Ada");
  new_in(ada.handle, "sword");
  size_t warm = 0;
  for (int i = 0; i < 20000; i++) {
    value_of(ada.handle, "title");
    OK(lol_holder_items(world, ada.handle, &(lol_list){0}));
    warm = i == 100 ? lol_world_memory(world) : warm;
  }
  cr_assert_eq(lol_world_memory(world), warm);
  close_world();
}
