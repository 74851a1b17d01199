/* What a host does each frame: ids and handles, time, events, refusals, tooltips, and rules that ask it. */
#include "tower_support.h"

TestSuite(api_play, .init = open_tower, .fini = close_tower, .timeout = 60);

#define NONE lol_handle_none()

/* ---- Ids and handles ---- */

Test(api_play, find_gives_only_what_a_save_would_hold) {
  lol_handle loose = new_in(NONE, "sword");
  lol_handle bea = new_in(NONE, "hero");
  lol_handle worn = new_in(bea, "sword");
  OK(lol_object_set(world, climber.handle, "friend", lol_value_object(bea)));
  OK(lol_object_release(world, loose));
  OK(lol_object_release(world, bea));
  cr_assert(lol_handle_is_none(lol_world_find(world, 2)));
  cr_assert(lol_handle_equals(lol_world_find(world, 4), worn));
  OK(lol_object_set(world, climber.handle, "friend", lol_value_object(NONE)));
  cr_assert(lol_handle_is_none(lol_world_find(world, 4)));
  OK(lol_world_begin_trial(world));
  OK(lol_object_set(world, climber.handle, "friend", lol_value_object(bea)));
  cr_assert(lol_handle_equals(lol_world_find(world, 3), bea));
  OK(lol_world_end_trial(world));
  cr_assert(lol_handle_is_none(lol_world_find(world, 3)));
}

Test(api_play, a_handle_from_a_copy_or_a_rolled_back_frame_names_nothing) {
  lol_world *checkpoint = lol_world_create(&tower_game, NULL);
  cr_assert_eq(lol_world_copy(checkpoint, world), LOL_OK);
  lol_handle previewed;
  cr_assert_eq(lol_object_create(checkpoint, "sword", NULL, 0, &previewed), LOL_OK);
  lol_handle real = new_in(NONE, "sword");
  FAILS(lol_object_destroy(world, previewed), LOL_ERROR_HANDLE, "made in a copy");
  cr_assert(lol_object_exists(world, real));

  cr_assert_eq(lol_world_copy(checkpoint, world), LOL_OK);
  lol_handle undone = new_in(NONE, "sword");
  OK(lol_world_copy(world, checkpoint));
  lol_handle replayed = new_in(NONE, "sword");
  FAILS(lol_object_destroy(world, undone), LOL_ERROR_HANDLE, "rolled back");
  cr_assert(lol_object_exists(world, replayed) && lol_object_exists(world, real));
  lol_world_destroy(checkpoint);
}

static lol_handle heard;

static void remember_item(void *context, lol_world *told, const lol_event *event) {
  (void)context;
  heard = lol_event_get(told, event, "item").as.object;
}

Test(api_play, what_an_event_names_can_be_kept_and_is_freed_if_it_is_not) {
  OK(lol_world_listen(world, NULL, remember_item));
  size_t warm = 0;
  for (int kill = 0; kill < 30000; kill++) {
    OK(tower_loot(world));
    cr_assert(lol_object_exists(world, heard), "kill %d", kill);
    warm = kill == 3000 ? lol_world_memory(world) : warm;
  }
  OK(lol_object_keep(world, heard));
  cr_assert_eq(lol_world_memory(world), warm);
}

/* ---- Time ---- */

Test(api_play, a_failed_wait_names_the_item_and_its_owner) {
  lol_handle leech = new_in(climber.handle, "leech");
  FAILS(lol_world_wait(world, 3 * LOL_ONE), LOL_ERROR_RULE, "the leech is full (in the tick of leech #2, on hero #1)");
  cr_assert(lol_handle_equals(lol_error_object(world), leech) &&
            lol_handle_equals(lol_error_holder(world), climber.handle));
  cr_assert_eq(lol_world_now(world), 0);
}

Test(api_play, advancing_undoes_only_the_tick_that_fails) {
  OK(lol_world_set_option(world, LOL_OPTION_MAX_EVENTS, 10));
  new_in(climber.handle, "regrowth");
  new_in(climber.handle, "leech");
  FAILS(lol_world_advance(world, 3500000), LOL_ERROR_RULE, "the leech is full");
  cr_assert_eq(lol_world_now(world), 2 * LOL_ONE);
  cr_assert_eq(number_of(climber.handle, "health"), 50 + 1 - 10 + 1);
  OK(lol_world_advance(world, 3500000));
  cr_assert_eq(lol_world_now(world), 3500000);
  cr_assert_eq(number_of(climber.handle, "health"), 50 + 3 - 2 * 10);
  cr_assert(lol_world_poll(world) && lol_world_poll(world) && !lol_world_poll(world), "two of the three bites stand");
  FAILS(lol_world_advance(world, LOL_ONE), LOL_ERROR_USAGE, "the clock is at 3.5");
}

Test(api_play, advancing_gets_past_an_endless_tick_and_expiries_that_fail) {
  OK(lol_world_set_option(world, LOL_OPTION_MAX_STEPS, 1000));
  lol_handle items[] = {new_in(climber.handle, "spin"), new_in(climber.handle, "bomb"),
                        new_in(climber.handle, "clinger")};
  OK(tower_hero_set_health(world, climber, 150 * LOL_ONE));
  lol_reason reasons[] = {LOL_REASON_STEPS, LOL_REASON_DIVISION, LOL_REASON_REQUIRE};
  for (size_t i = 0; i < 3; i++) {
    cr_assert_neq(lol_world_advance(world, 2 * LOL_ONE), LOL_OK);
    cr_assert_eq(lol_error_reason(world), reasons[i], "%s", lol_error_message(world));
    cr_assert(lol_handle_equals(lol_error_object(world), items[i]));
  }
  OK(lol_world_advance(world, 2 * LOL_ONE));
  cr_assert(!lol_object_exists(world, items[0]) && !lol_object_exists(world, items[1]) &&
            !lol_object_exists(world, items[2]));
  cr_assert(number_of(climber.handle, "x") == 0 && number_of(climber.handle, "gold") == 10);
  cr_assert_eq(number_of(climber.handle, "health"), 100);
}

Test(api_play, a_long_advance_pauses_at_the_step_limit_and_loses_no_tick) {
  OK(lol_world_set_option(world, LOL_OPTION_MAX_STEPS, 20));
  new_in(climber.handle, "regrowth");
  int pauses = 0;
  while (lol_world_advance(world, 40 * LOL_ONE) == LOL_ERROR_LIMIT) {
    cr_assert(lol_handle_is_none(lol_error_object(world)) && ++pauses < 40);
  }
  cr_assert(pauses > 0);
  cr_assert_eq(number_of(climber.handle, "health"), 90);
}

/* ---- Events ---- */

Test(api_play, the_queue_has_only_what_committed_calls_sent) {
  OK(tower_hero_pay(world, climber, LOL_ONE));
  OK(lol_world_set_option(world, LOL_OPTION_MAX_EVENTS, 10));
  cr_assert_eq(tower_hero_pay(world, climber, 99 * LOL_ONE), LOL_ERROR_RULE);
  OK(lol_world_begin_trial(world));
  OK(tower_hero_pay(world, climber, 4 * LOL_ONE));
  OK(lol_world_end_trial(world));
  OK(tower_hero_pay(world, climber, 2 * LOL_ONE));
  OK(lol_world_set_option(world, LOL_OPTION_MAX_EVENTS, 0));
  OK(tower_hero_pay(world, climber, 3 * LOL_ONE));

  const lol_event *event = lol_world_poll(world);
  tower_offer_event offer;
  cr_assert(!tower_death_event_read(world, event, NULL) && tower_offer_event_read(world, event, &offer));
  cr_assert(lol_handle_equals(offer.who.handle, climber.handle) && offer.price == 2 * LOL_ONE);
  cr_assert(!lol_world_poll(world) && lol_world_dropped_events(world) == 0);
}

Test(api_play, a_queued_event_keeps_its_values_and_tells_who_died) {
  OK(lol_world_set_option(world, LOL_OPTION_MAX_EVENTS, 10));
  OK(tower_loot(world));
  OK(tower_rummage(world));
  OK(tower_hero_die(world, climber));
  for (int i = 0; i < 3000; i++) {
    OK(lol_object_release(world, new_in(NONE, "hero")));
  }
  tower_found_event found;
  cr_assert(tower_found_event_read(world, lol_world_poll(world), &found));
  cr_assert(number_of(found.item.handle, "edge") == 9 && found.note.as.number == LOL_ONE);
  cr_assert_str_eq(lol_object_class(world, member_of(found.spares, 1).as.object), "sword");
  cr_assert(tower_found_event_read(world, lol_world_poll(world), &found));
  cr_assert(strcmp(found.note.as.text, "dusty") == 0 && found.spares.count == 0);
  tower_death_event death;
  cr_assert(tower_death_event_read(world, lol_world_poll(world), &death));
  cr_assert(lol_handle_equals(death.who.handle, climber.handle) && !lol_object_exists(world, death.who.handle));
  cr_assert_str_eq(death.words, "Ada falls");
}

Test(api_play, a_full_queue_drops_and_counts_and_is_no_part_of_the_state) {
  uint64_t before = hash_of(world);
  OK(lol_world_set_option(world, LOL_OPTION_MAX_EVENTS, 500));
  OK(tower_chatter(world, LOL_ONE));
  const lol_event *first = lol_world_poll(world);
  OK(tower_chatter(world, 503 * LOL_ONE));
  cr_assert_str_eq(lol_event_get(world, first, "words").as.text, "line 1", "it outlasts the queue's growth");
  cr_assert(lol_world_dropped_events(world) == 3 && hash_of(world) == before);
  for (int line = 1; line < 500; line++) {
    cr_assert(lol_world_poll(world));
  }
  cr_assert_str_eq(lol_event_get(world, lol_world_poll(world), "words").as.text, "line 500");
  OK(tower_chatter(world, 2 * LOL_ONE));
  struct save save = take_save();
  OK(lol_world_load(world, save.bytes, save.size, LOL_LOAD_STRICT));
  cr_assert(!lol_world_poll(world) && lol_world_dropped_events(world) == 5);
}

/* ---- Refusals ---- */

Test(api_play, a_require_gives_its_text_its_values_and_its_object) {
  FAILS(tower_hero_pay(world, climber, 12250000), LOL_ERROR_RULE, "Ada is 2.3 short {really}");
  cr_assert_eq(lol_error_reason(world), LOL_REASON_REQUIRE);
  cr_assert_str_eq(lol_error_text(world), "{name} is {price - gold:.1} short {{really}}");
  cr_assert_str_eq(lol_error_value(world, 0).as.text, "Ada");
  cr_assert(lol_error_value(world, 1).as.number == 2250000 && !lol_error_value(world, 2).kind);
  cr_assert(lol_handle_equals(lol_error_object(world), climber.handle));
  FAILS(lol_object_call(world, climber.handle, "fly", NULL, 0, NULL), LOL_ERROR_USAGE, "fly");
  cr_assert(lol_error_reason(world) == LOL_REASON_OTHER && !lol_error_text(world) && !lol_error_value(world, 0).kind);
}

static void expect_refusal(lol_handle holder, lol_handle item, lol_reason reason) {
  cr_assert_eq(lol_holder_equip(world, holder, item), LOL_ERROR_RULE);
  cr_assert_eq(lol_error_reason(world), reason, "%s", lol_error_message(world));
  cr_assert(lol_handle_equals(lol_error_object(world), item) && lol_handle_equals(lol_error_holder(world), holder));
}

Test(api_play, each_refusal_to_equip_has_its_reason) {
  expect_refusal(climber.handle, new_in(climber.handle, "sword"), LOL_REASON_ALREADY_HELD);
  expect_refusal(climber.handle, new_in(NONE, "sword"), LOL_REASON_SLOT_FULL);
  expect_refusal(climber.handle, new_in(NONE, "boots"), LOL_REASON_NO_SLOT);
  expect_refusal(climber.handle, new_in(NONE, "crown"), LOL_REASON_REQUIREMENT);
  cr_assert_str_eq(lol_error_text(world), "only a lord may wear it");
  lol_handle bag = new_in(NONE, "bag");
  expect_refusal(bag, bag, LOL_REASON_INSIDE_ITSELF);
  cr_assert_eq(lol_holder_unequip(world, climber.handle, bag), LOL_ERROR_RULE);
  cr_assert_eq(lol_error_reason(world), LOL_REASON_NOT_HELD);
}

/* ---- Tooltips ---- */

Test(api_play, the_shares_of_a_stat_add_up_to_it) {
  OK(tower_hero_set_status(world, climber, TOWER_RANK_LORD));
  lol_handle sword = new_in(climber.handle, "sword");
  lol_handle crown = new_in(climber.handle, "crown");
  new_in(climber.handle, "cloak");
  const lol_share wanted[] = {
      {LOL_SHARE_OWN, climber.handle, climber.handle, NULL, 10 * LOL_ONE, 10 * LOL_ONE, 10 * LOL_ONE},
      {LOL_SHARE_BASE, crown, climber.handle, NULL, 2 * LOL_ONE, 2 * LOL_ONE, 12 * LOL_ONE},
      {LOL_SHARE_BONUS, sword, climber.handle, NULL, 3 * LOL_ONE, 3 * LOL_ONE, 15 * LOL_ONE},
      {LOL_SHARE_PERCENT, crown, climber.handle, NULL, 500000, 7500000, 22500000},
      {LOL_SHARE_MULTIPLY, crown, climber.handle, NULL, 2 * LOL_ONE, 22500000, 45 * LOL_ONE},
      {LOL_SHARE_FINAL, climber.handle, climber.handle, NULL, 40 * LOL_ONE, -5 * LOL_ONE, 40 * LOL_ONE}};
  lol_share shares[8];
  size_t count = 0;
  OK(lol_object_explain(world, climber.handle, "attack", NULL, 0, shares, 8, &count));
  cr_assert_eq(count, 6);
  for (size_t i = 0; i < count; i++) {
    cr_assert(shares[i].kind == wanted[i].kind && lol_handle_equals(shares[i].source, wanted[i].source), "row %zu", i);
    cr_assert(shares[i].amount == wanted[i].amount && shares[i].change == wanted[i].change &&
                  shares[i].total == wanted[i].total,
              "row %zu", i);
  }
  OK(lol_object_explain(world, climber.handle, "attack", NULL, 0, NULL, 0, &count));
  cr_assert_eq(count, 6);
  FAILS(lol_object_explain(world, climber.handle, "gold", NULL, 0, shares, 8, &count), LOL_ERROR_USAGE, "number stat");
}

Test(api_play, percentages_stop_at_nothing) {
  new_in(climber.handle, "curse");
  lol_share shares[3];
  OK(lol_object_explain(world, climber.handle, "attack", NULL, 0, shares, 3, NULL));
  cr_assert(shares[1].total == -5 * LOL_ONE && shares[2].kind == LOL_SHARE_FLOOR && shares[2].total == 0);
}

Test(api_play, a_trial_leaves_the_same_save) {
  lol_handle old = new_in(NONE, "regrowth");
  lol_handle spare = new_in(NONE, "bag");
  struct save before = take_save();
  OK(lol_world_begin_trial(world));
  lol_handle sword = new_in(climber.handle, "sword");
  OK(lol_holder_equip(world, climber.handle, old));
  OK(lol_object_release(world, spare));
  OK(tower_hero_roll(world, climber, NULL));
  cr_assert_eq(lol_holder_equip(world, climber.handle, new_in(NONE, "sword")), LOL_ERROR_RULE);
  OK(lol_world_begin_trial(world));
  OK(tower_hero_die(world, climber));
  for (int i = 0; i < 3000; i++) {
    OK(lol_object_release(world, new_in(NONE, "hero")));
  }
  OK(lol_world_end_trial(world));
  OK(lol_world_advance(world, 2 * LOL_ONE));
  cr_assert(number_of(climber.handle, "attack") == 13 && number_of(climber.handle, "health") == 52);
  FAILS(lol_root_set(world, "x", lol_value_int(1)), LOL_ERROR_USAGE, "end the trial");
  FAILS(lol_world_load(world, before.bytes, before.size, LOL_LOAD_STRICT), LOL_ERROR_USAGE, "end the trial");
  OK(lol_world_end_trial(world));

  struct save after = take_save();
  cr_assert(after.size == before.size && memcmp(after.bytes, before.bytes, before.size) == 0);
  cr_assert(!lol_object_exists(world, sword) && number_of(climber.handle, "attack") == 10);
  FAILS(lol_world_end_trial(world), LOL_ERROR_USAGE, "no trial");
  OK(lol_world_begin_trial(world)); /* a world may be destroyed inside one */
  new_in(climber.handle, "sword");
}

/* ---- Rules that ask the host ---- */

static lol_status sees_to_the_right(void *context, lol_world *asking, tower_hero from, tower_hero to, bool *result) {
  (void)context;
  lol_number here = 0;
  lol_number there = 0;
  cr_assert(tower_hero_x(asking, from, &here) == LOL_OK && tower_hero_x(asking, to, &there) == LOL_OK);
  *result = there > here;
  return there == here ? lol_world_refuse(asking, "they stand on one spot") : LOL_OK;
}

Test(api_play, a_bound_function_answers_in_place_of_the_stand_in) {
  tower_hero bea = {new_in(NONE, "hero")};
  OK(tower_hero_set_x(world, bea, 50 * LOL_ONE));
  FAILS(tower_shoot(world, climber, bea), LOL_ERROR_RULE, "no line of sight");
  OK(tower_can_see_bind(world, sees_to_the_right, NULL));
  OK(tower_shoot(world, climber, bea));
  cr_assert_eq(number_of(bea.handle, "health"), 40);
  FAILS(tower_shoot(world, climber, climber), LOL_ERROR_RULE, "they stand on one spot");
  cr_assert(lol_error_reason(world) == LOL_REASON_HOST && number_of(climber.handle, "gold") == 9);
  OK(tower_can_see_bind(world, NULL, NULL));
  OK(tower_shoot(world, climber, climber));
  FAILS(lol_world_bind(world, "shoot", NULL, NULL), LOL_ERROR_USAGE, "lacks 'host: true'");
}

static lol_status give_context(void *context, lol_world *asking, const lol_value *arguments, lol_value *result) {
  (void)asking;
  (void)arguments;
  *result = *(const lol_value *)context;
  return LOL_OK;
}

Test(api_play, a_stat_that_asks_the_host_is_never_stale_and_the_answer_is_checked) {
  lol_value answer = lol_value_bool(false);
  OK(lol_world_bind(world, "is_dark", give_context, &answer));
  new_in(climber.handle, "cloak");
  cr_assert_eq(number_of(climber.handle, "attack"), 10);
  answer = lol_value_bool(true);
  cr_assert_eq(number_of(climber.handle, "attack"), 17);
  answer = lol_value_int(1);
  FAILS(tower_hero_attack(world, climber, NULL), LOL_ERROR_USAGE, "'is_dark' wants a bool, not a number");
}

static lol_status find_path(void *context, lol_world *asking, const char *goal, tower_rank by, lol_list *result) {
  static const lol_number steps[] = {2 * LOL_ONE, 5 * LOL_ONE};
  cr_assert(strcmp(goal, "the hall") == 0 && by == TOWER_RANK_LORD);
  *result = lol_list_from_numbers(steps, 2);
  if (*(int *)context == 1) {
    return tower_hero_set_gold(asking, climber, 0);
  }
  return *(int *)context == 2 ? tower_distance(asking, NULL) : LOL_OK;
}

Test(api_play, a_bound_function_may_not_change_the_world_or_recurse_for_ever) {
  int misdeed = 0;
  lol_number distance = 0;
  OK(tower_path_bind(world, find_path, &misdeed));
  OK(tower_distance(world, &distance));
  cr_assert_eq(distance, 7 * LOL_ONE);
  misdeed = 1;
  FAILS(tower_distance(world, NULL), LOL_ERROR_USAGE, "may only read");
  misdeed = 2;
  OK(lol_world_set_option(world, LOL_OPTION_MAX_DEPTH, 50));
  FAILS(tower_distance(world, NULL), LOL_ERROR_LIMIT, "depth limit of 50");
}

/* ---- Holding values, and reflection ---- */

Test(api_play, what_is_held_or_copied_outlasts_the_last_32) {
  lol_list names;
  lol_value list;
  lol_value text;
  lol_value members[100];
  OK(tower_names(world, 100 * LOL_ONE, &names));
  OK(lol_value_hold(world, lol_value_list(names), &list));
  OK(lol_value_hold(world, member_of(names, 6), &text));
  OK(lol_list_copy(world, list.as.list, members));
  for (int i = 0; i < 100; i++) {
    OK(tower_names(world, 3 * LOL_ONE, &names));
    member_of(names, 0);
  }
  cr_assert(strcmp(members[0].as.text, "name 1") == 0 && strcmp(members[99].as.text, "name 100") == 0);
  cr_assert_str_eq(member_of(list.as.list, 49).as.text, "name 50");
  lol_value_release(world, list);
  lol_value_release(world, list);
  FAILS(lol_list_get(world, list.as.list, 0, NULL), LOL_ERROR_HANDLE, "let go");
  OK(lol_world_reload(world, EDITED("toll: 5", "toll: 6"), LOL_LOAD_STRICT));
  cr_assert_str_eq(text.as.text, "name 7");
  lol_value_release(world, text);
}

static void expect_reflection(const lol_game *game) {
  cr_assert_str_eq(lol_game_doc(game, NULL, NULL), "What a shipped game asks of the C interface.");
  cr_assert_str_eq(lol_game_doc(game, "hero", NULL), "Someone who climbs.");
  cr_assert_str_eq(lol_game_doc(game, "knight", "gold"), "What is left to spend.");
  cr_assert_str_eq(lol_game_doc(game, "hero", "pay.price"), "In gold.");
  cr_assert(!lol_game_doc(game, "knight", NULL) && !lol_game_doc(game, "dragon", "gold"));
  cr_assert(strcmp(lol_game_tag(game, "sword", 0), "sharp") == 0 && !lol_game_tag(game, "pike", 0));
  cr_assert(strcmp(lol_game_enum(game, 0), "rank") == 0 && !lol_game_enum(game, 1));
  cr_assert(strcmp(lol_game_constant(game, 1), "floors") == 0 && !lol_game_constant(game, 2));
  cr_assert(strcmp(lol_game_host_rule(game, 2), "path") == 0 && !lol_game_host_rule(game, 3));
  lol_slot_info slot;
  cr_assert(lol_game_slot(game, "knight", 1, &slot) && strcmp(slot.name, "head") == 0 && !slot.is_taken);
  cr_assert(lol_game_slot(game, "pike", 0, &slot) && slot.count == 2 && slot.is_taken);
  cr_assert(!lol_game_slot(game, "pike", 1, &slot));
  cr_assert_str_eq(lol_game_event(game, 2), "found");
  lol_parameter_info key;
  cr_assert(lol_game_event_key(game, "found", 0, &key) && strcmp(key.type.name, "gear") == 0 && key.required);
  cr_assert(lol_game_event_key(game, "found", 1, &key) && strcmp(key.name, "note") == 0 && !key.type.kind);
  cr_assert(lol_game_event_key(game, "found", 2, &key) && key.type.list_depth == 1 && !key.required);
  cr_assert(!lol_game_event_key(game, "found", 3, &key));
}

Test(api_play, both_engines_describe_the_game) {
  expect_reflection(tower_get_game());
  expect_reflection(EDITED("toll: 5", "toll: 6"));
  lol_value floors;
  OK(lol_world_constant(world, "floors", &floors));
  cr_assert_str_eq(member_of(floors.as.list, 1).as.text, "hall");
  lol_number low = 1;
  lol_number high = 0;
  new_in(climber.handle, "clinger");
  OK(lol_object_bounds(world, climber.handle, "health", &low, &high));
  cr_assert(low == 0 && high == 150 * LOL_ONE);
  OK(lol_object_bounds(world, climber.handle, "gold", &low, &high));
  cr_assert(low == INT64_MIN && high == INT64_MAX);
  cr_assert_str_eq(lol_version(), LOL_VERSION);
  FAILS(lol_world_set_option(world, (lol_option)99, 1), LOL_ERROR_USAGE, "no option 99");
}
