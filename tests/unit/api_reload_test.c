/* A game that changes under its host: renames, what a load drops, compiling at run time, and reloading. */
#include "tower_support.h"

#include <stdio.h>
#include <stdlib.h>

TestSuite(api_reload, .init = open_tower, .fini = close_tower, .timeout = 120);

#define NONE lol_handle_none()

static const char renamed[] = "renamed: {hero: climber, climber.gold: coins, climber.coins: money, rank: title,\n"
                              "  title.squire: page, bag: pouch, pouch: sack}\nconstants:";

#define RENAMES                                                                                                        \
  "gold", "money", "squire", "page", "bag", "sack", "rank", "title", "hero", "climber", "constants:", renamed

static void load_into(const lol_game *game, lol_load_mode mode) {
  struct save save = take_save();
  close_world();
  world = lol_world_create(game, NULL);
  OK(lol_world_load(world, save.bytes, save.size, mode));
}

Test(api_reload, a_load_follows_renames_and_loses_nothing) {
  lol_handle knight = new_in(NONE, "knight");
  OK(lol_object_set(world, knight, "gold", lol_value_int(77)));
  new_in(new_in(knight, "bag"), "curse");
  OK(lol_root_set(world, "best", (lol_value){LOL_ENUM, {.enum_value = {"rank", "squire", 0}}}));
  load_into(EDITED(RENAMES), LOL_LOAD_STRICT);
  cr_assert_eq(number_of(lol_world_find(world, 2), "money"), 77);
  cr_assert_str_eq(value_of(lol_world_find(world, 2), "status").as.enum_value.name, "page");
  cr_assert_str_eq(lol_object_class(world, lol_world_find(world, 1)), "climber");
  cr_assert_str_eq(lol_object_class(world, lol_world_find(world, 3)), "sack");
  lol_value best;
  OK(lol_root_get(world, "best", &best));
  cr_assert(strcmp(best.as.enum_value.name, "page") == 0 && !lol_world_loss(world, 0, NULL));
}

Test(api_reload, a_load_lists_all_that_it_drops) {
  new_in(new_in(new_in(climber.handle, "bag"), "satchel"), "boots");
  OK(lol_root_set(world, "best", (lol_value){LOL_ENUM, {.enum_value = {"rank", "squire", 0}}}));
  load_into(EDITED("gold", "coins", "squire", "page", "bag", "sack"), LOL_LOAD_DROP);
  const lol_loss wanted[] = {{0, "hero", "gold", "hero has no field 'gold'"},
                             {2, "bag", NULL, "there is no class 'bag'"},
                             {1, "hero", "status", "rank has no value 'squire', which hero.status holds"},
                             {3, "satchel", NULL, "what held it is gone"},
                             {0, NULL, "best", "rank has no value 'squire', which root.best holds"},
                             {4, "boots", NULL, "what held it is gone"}};
  lol_loss loss;
  for (size_t i = 0; i < 6; i++) {
    cr_assert(lol_world_loss(world, i, &loss) && loss.id == wanted[i].id, "loss %zu", i);
    cr_assert_str_eq(loss.class_name ? loss.class_name : "-", wanted[i].class_name ? wanted[i].class_name : "-");
    cr_assert_str_eq(loss.name ? loss.name : "-", wanted[i].name ? wanted[i].name : "-");
    cr_assert_str_eq(loss.message, wanted[i].message);
  }
  cr_assert(!lol_world_loss(world, 6, &loss));
  struct save save = take_save();
  OK(lol_world_load(world, save.bytes, save.size, LOL_LOAD_DROP));
  cr_assert(!lol_world_loss(world, 0, &loss));
}

static lol_status never_sees(void *context, lol_world *asking, tower_hero from, tower_hero to, bool *result) {
  (void)context, (void)asking, (void)from, (void)to;
  *result = false;
  return LOL_OK;
}

Test(api_reload, handles_timers_options_and_bindings_outlast_a_reload) {
  lol_handle dead = new_in(NONE, "hero");
  OK(lol_object_destroy(world, dead));
  tower_sword sword = {new_in(climber.handle, "sword")};
  new_in(climber.handle, "regrowth");
  OK(tower_can_see_bind(world, never_sees, NULL));
  OK(lol_world_set_option(world, LOL_OPTION_MAX_EVENTS, 10));
  OK(lol_world_wait(world, LOL_ONE / 2));
  uint64_t before = hash_of(world);
  const lol_game *stronger = EDITED("own: 10", "own: 20", "toll: 5", "toll: 6");
  OK(lol_world_reload(world, stronger, LOL_LOAD_STRICT));
  cr_assert(lol_world_game(world) == stronger && hash_of(world) == before && !lol_object_exists(world, dead));

  lol_value toll;
  OK(lol_world_constant(world, "toll", &toll));
  cr_assert(toll.as.number == 6 * LOL_ONE && TOWER_TOLL == 5 * LOL_ONE);
  OK(tower_sword_set_edge(world, sword, 4 * LOL_ONE));
  OK(lol_world_wait(world, LOL_ONE / 2));
  cr_assert(number_of(climber.handle, "attack") == 24 && number_of(climber.handle, "health") == 51);
  FAILS(tower_shoot(world, climber, climber), LOL_ERROR_RULE, "no line of sight");
  OK(tower_hero_pay(world, climber, LOL_ONE));
  cr_assert(tower_offer_event_read(world, lol_world_poll(world), NULL));
  OK(lol_world_reload(world, &tower_game, LOL_LOAD_STRICT));
  cr_assert_eq(number_of(climber.handle, "attack"), 14);
}

Test(api_reload, the_header_works_through_renames_and_new_layouts) {
  OK(lol_world_set_option(world, LOL_OPTION_MAX_EVENTS, 10));
  OK(lol_world_reload(world,
                      EDITED("[serf, squire, lord]", "[king, lord, squire]", "      name: '",
                             "      mana: 4\n      name: '", "takes: {from: hero, to: hero}\n    do",
                             "takes: {to: hero, from: hero}\n    do", "units:", "units:\n  ant: {}", RENAMES),
                      LOL_LOAD_STRICT));
  tower_rank rank = TOWER_RANK_SERF;
  OK(tower_hero_promote(world, climber, TOWER_RANK_LORD, &rank));
  cr_assert_eq(rank, TOWER_RANK_SQUIRE);
  cr_assert_str_eq(value_of(climber.handle, "status").as.enum_value.name, "lord");
  tower_promotion_event promotion;
  cr_assert(tower_promotion_event_read(world, lol_world_poll(world), &promotion) && promotion.to == TOWER_RANK_LORD);
  FAILS(tower_hero_set_status(world, climber, TOWER_RANK_SERF), LOL_ERROR_USAGE, "no value at position 0");
  OK(lol_object_set(world, climber.handle, "status", lol_value_enum("king")));
  cr_assert_eq(value_of(climber.handle, "status").as.enum_value.position, 3);

  tower_hero bea;
  OK(tower_hero_create_with(world, &(tower_hero_options){.gold = LOL_WITH(8 * LOL_ONE)}, &bea));
  OK(tower_shoot(world, bea, climber));
  lol_number gold = 0;
  OK(tower_hero_gold(world, bea, &gold));
  cr_assert(gold == 7 * LOL_ONE && number_of(bea.handle, "mana") == 4 && number_of(climber.handle, "health") == 40);
  cr_assert(lol_handle_equals(tower_hero_from_handle(world, bea.handle).handle, bea.handle));
  cr_assert(lol_handle_is_none(tower_knight_from_handle(world, bea.handle).handle));
}

Test(api_reload, a_reload_that_does_not_fit_changes_nothing) {
  lol_handle bag = new_in(climber.handle, "bag");
  OK(tower_can_see_bind(world, never_sees, NULL));
  uint64_t before = hash_of(world);
  const lol_game *other = EDITED("bag", "sack", "name: '\"Ada\"'", "name: 7");
  const lol_game *unbound = EDITED("can_see:\n    host: true", "can_see:");
  FAILS(lol_world_reload(world, other, LOL_LOAD_STRICT), LOL_ERROR_SNAPSHOT, "hero.name has another type");
  FAILS(lol_world_reload(world, unbound, LOL_LOAD_STRICT), LOL_ERROR_SNAPSHOT, "bound the rule 'can_see'");
  FAILS(lol_world_reload(world, &quest_game, LOL_LOAD_DROP), LOL_ERROR_SNAPSHOT, "not of quest");
  cr_assert(lol_world_game(world) == &tower_game && hash_of(world) == before && lol_object_exists(world, bag));

  OK(lol_world_reload(world, other, LOL_LOAD_DROP));
  cr_assert(!lol_object_exists(world, bag) && lol_world_loss(world, 1, NULL));
  const char *name = NULL;
  FAILS(tower_hero_name(world, climber, &name), LOL_ERROR_USAGE, "has another type");
  FAILS(tower_bag_create(world, NULL), LOL_ERROR_USAGE, "'bag' is gone");
  cr_assert_str_eq(name, "");
}

static const lol_game *with_slow_default(const char *field) {
  const char *rule = "rules:\n  count_to: {takes: {top: whole}, gives: number, do: 'let n = 0; while n < top do n += 1 "
                     "end; return n'}";
  return EDITED("      x: 0", field, "rules:", rule);
}

Test(api_reload, the_defaults_of_a_reload_share_one_limit_on_steps) {
  for (int i = 0; i < 100; i++) {
    new_in(NONE, "hero");
  }
  OK(lol_world_set_option(world, LOL_OPTION_MAX_STEPS, 20000));
  uint64_t before = hash_of(world);
  FAILS(lol_world_reload(world, with_slow_default("      x: 0\n      luck: count_to(5000)"), LOL_LOAD_STRICT),
        LOL_ERROR_LIMIT, "limit on steps");
  cr_assert_eq(hash_of(world), before);
  OK(lol_world_reload(world, with_slow_default("      x: 0\n      luck: count_to(500)"), LOL_LOAD_STRICT));
  cr_assert_eq(number_of(climber.handle, "luck"), 500);
}

Test(api_reload, a_bad_edit_gives_its_diagnostics_as_data) {
  char *text = edited_spec((const char *const[]){"gold -= price", "glod -= price", NULL});
  lol_build *build = compile_text(text, (lol_compile_options){0});
  lol_diagnostic error;
  cr_assert(!lol_build_game(build) && lol_build_diagnostic(build, 0, &error) && error.is_error);
  cr_assert(strcmp(error.place.file, "tower.yaml") == 0 && error.place.line == 33 && error.place.column == 11);
  cr_assert(strstr(error.message, "glod") && strstr(error.text, "did you mean 'gold'?"), "%s", error.text);
  cr_assert(strcmp(lol_build_file(build, 0), "tower.yaml") == 0 && !lol_build_file(build, 1));
  lol_build_destroy(build);

  build = compile_text(text, (lol_compile_options){.max_memory = 100000});
  cr_assert(lol_build_diagnostic(build, 0, &error) && strstr(error.message, "more memory than its limit"));
  lol_build_destroy(build);
  free(text);
}

Test(api_reload, a_build_that_runs_out_of_time_still_lists_its_files) {
  static const char *const endless[] = {"while true do nothing end; return 1",
                                        "return if depth == 0 then 1 else spin(depth - 1) + spin(depth - 1)"};
  for (size_t i = 0; i < 2; i++) {
    char text[256];
    snprintf(text, sizeof text,
             "format: 1\ngame: tower\nconstants: {far: spin(60)}\n"
             "rules: {spin: {takes: {depth: number}, gives: number, do: '%s'}}",
             endless[i]);
    lol_build *build = compile_text(text, (lol_compile_options){.max_steps = UINT64_MAX, .max_milliseconds = 20});
    lol_diagnostic error;
    cr_assert(!lol_build_game(build) && lol_build_diagnostic(build, 0, &error));
    cr_assert_str_eq(error.message, "compiling takes more time than its limit");
    cr_assert(strcmp(lol_build_file(build, 0), "tower.yaml") == 0 && !lol_build_file(build, 1));
    lol_build_destroy(build);
  }
}

/* ---- Each allocation fails in turn ---- */

Test(api_reload, compiling_survives_each_allocation_failing) {
  char *text = edited_spec((const char *const[]){RENAMES, NULL});
  struct ledger ledger = {0};
  lol_compile_options options = {.allocate = ledger_allocate, .deallocate = ledger_deallocate, .context = &ledger};
  lol_build_destroy(compile_text(text, options));
  size_t calls = ledger.calls;
  cr_assert(calls > 20 && ledger.bytes == 0);
  for (size_t call = 1; call <= calls; call++) {
    ledger = (struct ledger){.fails_at = call};
    lol_build *build = compile_text(text, options);
    lol_diagnostic error;
    cr_assert(call == 1 || (lol_build_diagnostic(build, 0, &error) && strcmp(error.message, "out of memory") == 0));
    cr_assert(!lol_build_game(build));
    lol_build_destroy(build);
    cr_assert_eq(ledger.bytes, 0, "a leak after allocation %zu failed", call);
  }
  free(text);
}

static lol_status gives_a_path(void *context, lol_world *asking, const char *goal, tower_rank by, lol_list *result) {
  static const lol_number steps[20] = {LOL_ONE};
  (void)context, (void)asking, (void)goal, (void)by;
  *result = lol_list_from_numbers(steps, 20);
  return LOL_OK;
}

struct story {
  const lol_game *next;
  lol_handle items[3];
  lol_value held;
  struct save save;
};

enum { STEP_COUNT = 21, ADVANCE = 15 };

static lol_status take_step(struct story *story, int step) {
  static const char *const classes[] = {"sword", "bag", "regrowth"};
  lol_value members[40];
  if (step >= 1 && step <= 3) {
    return lol_object_create(world, classes[step - 1], NULL, 0, &story->items[step - 1]);
  }
  switch (step) {
  case 0:
    return tower_hero_create(world, &climber);
  case 4:
    return tower_path_bind(world, gives_a_path, NULL);
  case 5:
    return tower_distance(world, NULL);
  case 6:
    return lol_world_begin_trial(world);
  case 7:
    return lol_object_release(world, story->items[1]);
  case 8:
    return lol_holder_equip(world, climber.handle, story->items[0]);
  case 9:
    return lol_object_explain(world, climber.handle, "attack", NULL, 0, NULL, 0, NULL);
  case 10:
    return lol_world_end_trial(world);
  case 11:
    story->held.kind = LOL_LIST;
    return tower_names(world, 40 * LOL_ONE, &story->held.as.list);
  case 12:
    return lol_value_hold(world, story->held, NULL) || lol_list_copy(world, story->held.as.list, members) ||
                   lol_value_hold(world, story->held, members) || lol_value_hold(world, lol_value_text("kept"), members)
               ? lol_error_status(world)
               : LOL_OK;
  case 13:
    return tower_chatter(world, 100 * LOL_ONE);
  case 14:
    return lol_holder_equip(world, climber.handle, story->items[2]);
  case ADVANCE:
    return lol_world_advance(world, 3 * LOL_ONE);
  case 16:
    return lol_world_save(world, story->save.bytes, sizeof story->save.bytes, &story->save.size);
  case 17:
    return lol_world_reload(world, story->next, LOL_LOAD_DROP);
  case 18:
    return lol_object_bounds(world, climber.handle, "health", NULL, NULL);
  case 19:
    return tower_distance(world, NULL);
  default:
    return lol_world_load(world, story->save.bytes, story->save.size, LOL_LOAD_DROP);
  }
}

/* Gives the hash at the end. A step that fails must change nothing, and then succeed. */
static uint64_t play_story(struct ledger *ledger, const lol_game *next, size_t *noticed) {
  struct story story = {.next = next};
  world = counted_world(&tower_game, ledger);
  if (!world) {
    ++*noticed;
    world = counted_world(&tower_game, ledger);
  }
  OK(lol_world_set_option(world, LOL_OPTION_MAX_EVENTS, 1000));
  for (int step = 0; step < STEP_COUNT; step++) {
    uint64_t before = hash_of(world);
    lol_status status = take_step(&story, step);
    if (status != LOL_OK) {
      ++*noticed;
      cr_assert_eq(status, LOL_ERROR_MEMORY, "step %d: %s", step, lol_error_message(world));
      cr_assert(step == ADVANCE || hash_of(world) == before, "step %d, allocation %zu", step, ledger->fails_at);
      OK(take_step(&story, step));
    }
    while (lol_world_poll(world)) {
    }
    cr_assert_eq(lol_world_memory(world), ledger->bytes, "step %d", step);
  }
  *noticed += lol_world_dropped_events(world);
  uint64_t hash = hash_of(world);
  close_world();
  cr_assert_eq(ledger->bytes, 0, "a leak after allocation %zu failed", ledger->fails_at);
  return hash;
}

Test(api_reload, playing_survives_each_allocation_failing) {
  const lol_game *next = EDITED("bag", "sack", "gold", "coins");
  close_world();
  struct ledger smooth = {0};
  size_t noticed = 0;
  uint64_t ending = play_story(&smooth, next, &noticed);
  cr_assert(noticed == 0 && smooth.calls > 100);
  for (size_t call = 1; call <= smooth.calls; call++) {
    noticed = 0;
    cr_assert_eq(play_story(&(struct ledger){.fails_at = call}, next, &noticed), ending, "allocation %zu", call);
    cr_assert(noticed > 0, "allocation %zu failed unnoticed", call);
  }
}

/* ---- A warm world ---- */

/* Twenty objects come and go, of three sizes in an order left to chance, with a checkpoint at each frame. */
static void play_frames(lol_world **ring, lol_handle *objects, int frames) {
  static const char *const classes[] = {"hero", "sword", "regrowth"};
  for (int frame = 0; frame < frames; frame++) {
    lol_number roll = 0;
    OK(tower_hero_roll(world, climber, &roll));
    OK(lol_object_destroy(world, objects[frame % 20]));
    objects[frame % 20] = new_in(NONE, classes[(frame + roll / LOL_ONE % 2) % 3]);
    OK(tower_chatter(world, 5 * LOL_ONE));
    for (tower_line_event line; tower_line_event_read(world, lol_world_poll(world), &line);) {
    }
    cr_assert_eq(lol_world_copy(ring[frame % 4], world), LOL_OK);
  }
}

Test(api_reload, polling_and_a_ring_of_checkpoints_call_no_allocator) {
  close_world();
  struct ledger of_world = {0};
  struct ledger of_ring = {0};
  world = counted_world(&tower_game, &of_world);
  OK(tower_hero_create(world, &climber));
  OK(lol_world_set_option(world, LOL_OPTION_MAX_EVENTS, 100));
  lol_world *ring[4];
  for (size_t i = 0; i < 4; i++) {
    /* Each has been larger, with its objects in another order. */
    ring[i] = counted_world(&tower_game, &of_ring);
    for (size_t made = 0; made < 1500; made++) {
      const char *classes[] = {"regrowth", "hero", "sword"};
      cr_assert_eq(lol_object_create(ring[i], classes[(made / 500 + i) % 3], NULL, 0, NULL), LOL_OK);
    }
  }
  size_t ring_calls = of_ring.calls;
  lol_handle objects[20] = {0};
  play_frames(ring, objects, 2000);
  cr_assert_eq(of_ring.calls, ring_calls);
  size_t world_calls = of_world.calls;
  for (int i = 0; i < 1000; i++) {
    OK(tower_chatter(world, 5 * LOL_ONE));
    while (lol_world_poll(world)) {
    }
  }
  cr_assert_eq(of_world.calls, world_calls);
  cr_assert_eq(hash_of(ring[3]), hash_of(world));
  for (size_t i = 0; i < 4; i++) {
    lol_world_destroy(ring[i]);
  }
  close_world();
}
