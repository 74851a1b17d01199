/* Calls from a host, typed and by name, and the errors that bad use gets. */
#include "api_support.h"

#include <math.h>

TestSuite(api_calls, .init = open_world, .fini = close_world, .timeout = 60);

Test(api_calls, numbers_convert_exactly) {
  cr_assert_eq(lol_number_from_int(-3), -3000000);
  cr_assert_eq(lol_number_from_int(9223372036855), INT64_MAX);
  cr_assert_eq(lol_number_from_int(INT64_MIN), INT64_MIN);
  cr_assert_eq(lol_number_from_double(0.1), 100000);
  cr_assert_eq(lol_number_from_double(-1.0000006), -1000001);
  cr_assert_eq(lol_number_from_double(1e300), INT64_MAX);
  cr_assert_eq(lol_number_from_double(-INFINITY), INT64_MIN);
  cr_assert_eq(lol_number_from_double(NAN), 0);
  cr_assert_eq(lol_number_to_int(2500000), 3);
  cr_assert_eq(lol_number_to_int(-2500000), -3);
  cr_assert_eq(lol_number_to_int(2499999), 2);
  cr_assert_eq(lol_number_to_double(-250000), -0.25);

  const char *exact[] = {"0", "-12.5", "0.000001", "9223372036854.775807", "-9223372036854.775808"};
  const lol_number values[] = {0, -12500000, 1, INT64_MAX, INT64_MIN};
  for (size_t i = 0; i < sizeof exact / sizeof exact[0]; i++) {
    lol_number number = 7;
    cr_assert(lol_number_parse(exact[i], &number) && number == values[i], "%s", exact[i]);
    lol_number_text text = lol_number_format(number);
    cr_assert_str_eq(text.text, exact[i]);
  }
  const char *refused[] = {NULL, "", "-", ".5", "1.", "1,5", "1e3", " 1", "0.0000001", "9223372036854.775808"};
  for (size_t i = 0; i < sizeof refused / sizeof refused[0]; i++) {
    cr_assert_not(lol_number_parse(refused[i], NULL), "case %zu", i);
  }
}

Test(api_calls, constants_are_macros) {
  const lol_number primes[] = QUEST_PRIMES;
  cr_assert(sizeof primes == 3 * sizeof(lol_number) && primes[2] == 5 * LOL_ONE);
  cr_assert(QUEST_TOP_LIFE == 100000000 && QUEST_A_HALF == 500000 && QUEST_DEBT == -2250000);
  cr_assert_str_eq(QUEST_MOTTO, "On \"and\" on");
  cr_assert_eq(QUEST_ELDEST, QUEST_RACE_ELF);
}

Test(api_calls, typed_functions_take_options_and_give_results) {
  quest_sword sword;
  OK(quest_sword_create_with(world, &(quest_sword_options){.edge = LOL_WITH(4 * LOL_ONE)}, &sword));
  quest_gear items[] = {quest_sword_as_gear(sword)};
  quest_knight_options options = {.people = LOL_WITH(QUEST_RACE_DWARF),
                                  .items = LOL_WITH(quest_gear_list_of(items, 1))};
  quest_knight knight;
  OK(quest_knight_create_with(world, "Kay", &options, &knight));
  quest_hero kay = quest_knight_as_hero(knight);

  lol_number number = 0;
  const char *text = NULL;
  quest_race people = QUEST_RACE_HUMAN;
  OK(quest_hero_attack(world, kay, &number));
  cr_assert_eq(number, 9 * LOL_ONE);
  OK(quest_hero_title(world, kay, &text));
  cr_assert_str_eq(text, "Kay the dwarf");
  OK(quest_hero_people(world, kay, &people));
  cr_assert_eq(people, QUEST_RACE_DWARF);
  OK(quest_total_edge(world, quest_sword_list_of(&sword, 1), &number));
  cr_assert_eq(number, 4 * LOL_ONE);

  OK(quest_hero_hurt(world, kay, 5 * LOL_ONE));
  OK(quest_hero_hurt_with(world, kay, 5 * LOL_ONE, &(quest_hero_hurt_options){.times = LOL_WITH(3 * LOL_ONE)}));
  cr_assert_eq(number_of(kay.handle, "health"), 30);
  OK(quest_hero_set_health(world, kay, 500 * LOL_ONE));
  cr_assert_eq(number_of(kay.handle, "health"), 100);
}

Test(api_calls, casts_are_checked) {
  quest_hero ada = new_hero("Ada");
  cr_assert(lol_handle_equals(quest_hero_from_handle(world, ada.handle).handle, ada.handle));
  cr_assert(lol_handle_is_none(quest_knight_from_handle(world, ada.handle).handle));
  FAILS(quest_sword_edge(world, (quest_sword){ada.handle}, NULL), LOL_ERROR_USAGE, "member of sword, not of hero");
  lol_handle sword = new_in(ada.handle, "sword");
  cr_assert(lol_object_is(world, sword, "gear") && lol_object_is(world, sword, "sharp"));
  cr_assert_not(lol_object_is(world, sword, "amulet") || lol_object_is(world, ada.handle, "sharp"));
}

Test(api_calls, the_same_works_by_name) {
  lol_argument fields[] = {{"people", lol_value_enum("elf")}, {"name", lol_value_text("Ada")}};
  lol_handle ada;
  OK(lol_object_create(world, "knight", fields, 2, &ada));
  lol_argument blow[] = {{NULL, lol_value_int(4)}, {"times", lol_value_int(2)}};
  lol_value result = lol_value_int(1);
  OK(lol_object_call(world, ada, "hurt", blow, 2, &result));
  cr_assert_eq(result.kind, 0);
  cr_assert_eq(number_of(ada, "health"), 42);
  lol_enum_value people = value_of(ada, "people").as.enum_value;
  cr_assert(strcmp(people.enumeration, "race") == 0 && strcmp(people.name, "elf") == 0 && people.position == 1);

  OK(lol_object_set(world, ada, "name", lol_value_text("Eve")));
  lol_argument sides[] = {{NULL, lol_value_object(ada)}, {NULL, lol_value_object(new_hero("Bea").handle)}};
  OK(lol_world_call(world, "duel", sides, 2, &result));
  cr_assert_str_eq(value_of(result.as.object, "name").as.text, "Bea");
}

Test(api_calls, wrong_names_and_types_are_usage_errors) {
  lol_handle ada = new_hero("Ada").handle;
  lol_handle sword = new_in(ada, "sword");
  uint64_t before = hash_of(world);
  const lol_status usage = LOL_ERROR_USAGE;
  FAILS(lol_object_create(world, "dragon", NULL, 0, NULL), usage, "quest has no class 'dragon'");
  FAILS(lol_object_create(world, "gear", NULL, 0, NULL), usage, "abstract");
  FAILS(lol_object_create(world, "hero", NULL, 0, NULL), usage, "hero needs a value for 'name'");
  FAILS(lol_object_create(world, "hero", &(lol_argument){NULL, lol_value_text("A")}, 1, NULL), usage, "need names");
  FAILS(lol_object_get(world, ada, "hurt", NULL), usage, "hero has no field or stat 'hurt'");
  FAILS(lol_object_set(world, ada, "life", lol_value_int(1)), usage, "hero has no field 'life'");
  FAILS(lol_object_set(world, ada, "health", lol_value_text("9")), usage, "'health' wants a number, not a text");
  FAILS(lol_object_set(world, ada, "health", (lol_value){0}), usage, "needs a value");
  FAILS(lol_object_set(world, ada, "health", (lol_value){.kind = 99}), usage, "wants a number");
  FAILS(lol_object_set(world, ada, "friend", lol_value_object(sword)), usage, "'friend' wants hero, not sword");
  FAILS(lol_object_set(world, ada, "people", lol_value_enum("orc")), usage, "race has no value 'orc'");
  FAILS(lol_object_set(world, ada, "people", lol_value_enum_at(3)), usage, "no value at position 3");
  FAILS(lol_object_set(world, ada, "people", lol_value_enum(NULL)), usage, "no value");
  FAILS(lol_object_set(world, ada, "level", lol_value_number(1)), LOL_ERROR_RULE, "whole");
  FAILS(lol_object_set(world, ada, "grid", lol_value_list(lol_list_from_handles(&ada, 1))), usage, "wants a list");
  FAILS(lol_world_call(world, "hurt", NULL, 0, NULL), usage, "quest has no rule 'hurt'");
  FAILS(lol_holder_equip(world, ada, ada), usage, "hero holds gear, not hero");
  FAILS(lol_holder_equip(world, sword, sword), usage, "sword holds no items");
  FAILS(lol_item_owner(world, ada, NULL), usage, "hero is not an item");

  lol_argument one = {NULL, lol_value_int(1)};
  lol_argument amount = {"amount", lol_value_int(1)};
  FAILS(lol_object_call(world, ada, "hurt", ((lol_argument[]){one, one, one}), 3, NULL), usage, "too many");
  FAILS(lol_object_call(world, ada, "hurt", ((lol_argument[]){one, amount}), 2, NULL), usage, "'amount' twice");
  FAILS(lol_object_call(world, ada, "hurt", ((lol_argument[]){amount, one}), 2, NULL), usage, "by position after");
  FAILS(lol_object_call(world, ada, "roll", &amount, 1, NULL), usage, "roll has no argument 'amount'");
  cr_assert_eq(hash_of(world), before);
}

Test(api_calls, null_pointers_are_errors) {
  quest_hero ada = new_hero("Ada");
  const lol_status usage = LOL_ERROR_USAGE;
  FAILS(lol_object_create(world, NULL, NULL, 0, NULL), usage, "NULL");
  FAILS(lol_object_get(world, ada.handle, NULL, NULL), usage, "NULL");
  FAILS(lol_object_call(world, ada.handle, "hurt", NULL, 1, NULL), usage, "NULL");
  FAILS(lol_world_call(world, NULL, NULL, 0, NULL), usage, "NULL");
  FAILS(quest_hero_write(world, ada, NULL), usage, "NULL");
  FAILS(quest_hero_set_diary(world, ada, lol_list_from_texts(NULL, 2)), usage, "NULL");
  FAILS(lol_root_set(world, NULL, lol_value_int(1)), usage, "NULL");
  FAILS(lol_world_load(world, NULL, 0, LOL_LOAD_STRICT), usage, "NULL");
  FAILS(lol_world_save_file(world, NULL), usage, "NULL");
  FAILS(lol_world_copy(world, NULL), usage, "NULL");

  lol_list list;
  lol_handle handle;
  const char *title = NULL;
  cr_assert_eq(quest_hero_title(NULL, ada, &title), usage);
  cr_assert_str_eq(title, "");
  cr_assert_eq(quest_hero_create(NULL, "Ada", &ada), usage);
  cr_assert_eq(lol_holder_items(NULL, ada.handle, &list), usage);
  cr_assert_eq(lol_item_owner(NULL, ada.handle, &handle), usage);
  cr_assert_eq(lol_world_objects(NULL, NULL, &list), usage);
  cr_assert_eq(lol_world_save(NULL, &list, 0, NULL), usage);
  cr_assert_str_eq(lol_error_message(NULL), "the world is NULL");
}

Test(api_calls, a_failed_call_changes_nothing_and_names_its_places) {
  quest_hero ada = new_hero("Ada");
  uint64_t before = hash_of(world);
  FAILS(quest_hero_blunder(world, ada), LOL_ERROR_RULE, "Ada gives up");
  cr_assert_eq(hash_of(world), before);
  cr_assert_eq(lol_world_now(world), 0);

  /* In the spec, `give_up` is on the line after the call to it. */
  lol_place inner = lol_error_place(world, 0);
  cr_assert_str_eq(inner.file, "quest.yaml");
  cr_assert_eq(lol_error_place(world, 1).line, inner.line - 1);
  cr_assert_null(lol_error_place(world, 100).file);

  lol_number frailty = 1;
  OK(quest_hero_set_health(world, ada, 0));
  FAILS(quest_hero_frailty(world, ada, &frailty), LOL_ERROR_RULE, "division by zero");
  cr_assert_eq(frailty, 0);
}

Test(api_calls, limits_are_errors_and_each_call_has_its_own_steps) {
  lol_options options = lol_default_options();
  options.max_steps = 5000;
  options.max_memory = 200000;
  close_world();
  world = lol_world_create(&quest_game, &options);
  quest_hero ada = new_hero("Ada");
  FAILS(quest_hero_spin(world, ada), LOL_ERROR_LIMIT, "steps");
  cr_assert_eq(number_of(ada.handle, "level"), 1);
  OK(quest_hero_recruit(world, ada, 10 * LOL_ONE, NULL));
  FAILS(quest_hero_recruit(world, ada, 2000 * LOL_ONE, NULL), LOL_ERROR_LIMIT, "memory limit");
  cr_assert_leq(lol_world_memory(world), options.max_memory);
  OK(quest_hero_hurt(world, ada, LOL_ONE));
}

Test(api_calls, items_and_timers) {
  lol_handle ada = new_hero("Ada").handle;
  lol_handle sword = new_in(ada, "sword");
  lol_handle other = new_in(lol_handle_none(), "sword");
  FAILS(lol_holder_equip(world, ada, other), LOL_ERROR_RULE, "full");
  OK(lol_holder_replace(world, ada, sword, other));
  lol_handle owner;
  OK(lol_item_owner(world, sword, &owner));
  cr_assert(lol_handle_is_none(owner));

  lol_handle amulet = new_in(new_in(ada, "belt"), "amulet");
  OK(lol_item_owner(world, amulet, &owner));
  cr_assert(lol_handle_equals(owner, ada));
  cr_assert_eq(number_of(ada, "attack"), (5 + 3) * 1.5 * 2);
  lol_layers layers;
  OK(lol_item_layers(world, amulet, "attack", &layers));
  cr_assert(layers.base == 0 && layers.bonus == 0 && layers.percent == LOL_ONE / 2 && layers.multiply == 2 * LOL_ONE);
  OK(lol_item_layers(world, amulet, "frailty", &layers));
  cr_assert(layers.base == 0 && layers.multiply == LOL_ONE);
  FAILS(lol_item_layers(world, amulet, "luck", &layers), LOL_ERROR_USAGE, "no unit has a number stat 'luck'");
  OK(lol_holder_unequip(world, ada, other));
  cr_assert_eq(number_of(ada, "attack"), 15);

  lol_handle poison = new_in(ada, "poison");
  OK(lol_item_set_remaining(world, poison, 3 * LOL_ONE));
  OK(lol_world_wait(world, 10 * LOL_ONE));
  cr_assert_eq(number_of(ada, "health"), 44);
  cr_assert_not(lol_object_exists(world, poison));
  FAILS(lol_world_wait(world, -1), LOL_ERROR_RULE, "negative");
}

Test(api_calls, reseeding_starts_the_stream_again) {
  quest_hero ada = new_hero("Ada");
  lol_number rolls[3];
  OK(quest_hero_roll(world, ada, &rolls[0]));
  OK(quest_hero_roll(world, ada, &rolls[1]));
  OK(lol_world_reseed(world, 0));
  OK(quest_hero_roll(world, ada, &rolls[2]));
  cr_assert(rolls[0] != rolls[1] && rolls[0] == rolls[2]);
}

Test(api_calls, two_games_share_a_program_but_not_a_world) {
  lol_world *other = lol_world_create(&quest_patched_game, NULL);
  quest_patched_hero bea;
  lol_number life = 0;
  cr_assert_eq(quest_patched_hero_create(other, "Bea", &bea), LOL_OK);
  cr_assert(quest_patched_hero_life(other, bea, &life) == LOL_OK && life == 60 * LOL_ONE);
  cr_assert_eq(number_of(new_hero("Ada").handle, "life"), 100);
  FAILS(quest_patched_hero_life(world, bea, &life), LOL_ERROR_USAGE, "of quest_patched was given a world of quest");
  FAILS(lol_world_copy(world, other), LOL_ERROR_USAGE, "another game");
  cr_assert_neq(lol_game_fingerprint(&quest_game), lol_game_fingerprint(&quest_patched_game));
  lol_world_destroy(other);
}

Test(api_calls, a_game_describes_itself) {
  const lol_game *game = lol_world_game(world);
  cr_assert_str_eq(lol_game_name(game), "quest");
  lol_class_info class_info;
  size_t count = 0;
  for (; lol_game_class(game, count, &class_info); count++) {
    if (strcmp(class_info.name, "bag") == 0) {
      cr_assert(class_info.is_item && !class_info.is_abstract);
      cr_assert(strcmp(class_info.parent, "gear") == 0 && strcmp(class_info.holds, "gear") == 0);
    }
  }
  cr_assert_eq(count, 12);

  lol_member_info member;
  cr_assert(lol_game_member(game, "knight", 0, &member));
  cr_assert(strcmp(member.name, "name") == 0 && member.kind == LOL_FIELD && member.required);
  cr_assert(lol_game_member(game, "knight", 7, &member));
  cr_assert(strcmp(member.name, "grid") == 0 && member.type.kind == LOL_NUMBER && member.type.list_depth == 2);
  cr_assert(lol_game_member(game, NULL, 1, &member) && member.kind == LOL_RULE);
  cr_assert_not(lol_game_member(game, NULL, 2, &member) || lol_game_member(game, "dragon", 0, &member));

  lol_parameter_info parameter;
  cr_assert(lol_game_parameter(game, "knight", "hurt", 1, &parameter));
  cr_assert(strcmp(parameter.name, "times") == 0 && strcmp(parameter.type.name, "whole") == 0 && !parameter.required);
  cr_assert_not(lol_game_parameter(game, "knight", "hurt", 2, &parameter));
  cr_assert_str_eq(lol_game_enum_value(game, "race", 2), "dwarf");
  cr_assert_null(lol_game_enum_value(game, "race", 3));
}
