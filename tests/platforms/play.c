/* Plays the four games from fixed seeds, and prints a line for each play that must be the same on every platform. */
#include "arena.h"
#include "liga.h"
#include "middle_earth.h"
#include "war.h"

#include <stdio.h>
#include <stdlib.h>

enum { SEED_COUNT = 3, WAVE_COUNT = 200, ORC_COUNT = 9, WAR_SECONDS = 400, ARENA_ROUNDS = 2 };

static void check(lol_world *world, lol_status status) {
  if (status != LOL_OK) {
    fprintf(stderr, "%s\n", lol_error_message(world));
    exit(EXIT_FAILURE);
  }
}

static lol_handle equip_new(lol_world *world, lol_handle holder, const char *class_name, const lol_argument *field) {
  lol_handle item;
  check(world, lol_object_create(world, class_name, field, field ? 1 : 0, &item));
  check(world, lol_holder_equip(world, holder, item));
  return item;
}

/* Liga has no chance, so the seed sets its numbers: fractions, and products too wide for 64 bits. */
static void play_liga(lol_world *world, int seed) {
  liga_champion champion;
  check(world, liga_champion_create(world, 20 * LOL_ONE, 10 * LOL_ONE + seed, &champion));
  const char *items[] = {"doran_ring", "amplifying_tome", "rabadon_hat"};
  for (int i = 0; i < 3; i++) {
    equip_new(world, champion.handle, items[i], &(lol_argument){"weight", lol_value_int(300 * i)});
  }
  for (lol_number i = 1; i <= WAVE_COUNT; i++) {
    liga_wave wave;
    check(world, liga_wave_create(world, i * i * i * i * 1234567 + seed, &wave));
    check(world, liga_battle(world, champion, liga_wave_as_enemy(wave)));
  }
}

static void play_middle_earth(lol_world *world, int seed) {
  const char *peoples[] = {"wizard", "elf", "dwarf"};
  const char *weapons[] = {"sword", "axe", "bow"};
  lol_handle heroes[3];
  lol_handle orcs[ORC_COUNT];
  for (int i = 0; i < 3; i++) {
    check(world, lol_object_create(world, peoples[i], NULL, 0, &heroes[i]));
    equip_new(world, heroes[i], weapons[(i + seed) % 3], NULL);
  }
  for (int i = 0; i < ORC_COUNT; i++) {
    check(world, lol_object_create(world, "orc", NULL, 0, &orcs[i]));
    equip_new(world, orcs[i], weapons[i * seed % 3], NULL);
  }
  check(world,
        middle_earth_encounter(world, lol_list_from_handles(heroes, 3), lol_list_from_handles(orcs, ORC_COUNT), NULL));
}

static void play_war(lol_world *world, int seed) {
  check(world, war_play_war(world, (war_race)(seed % 3), (war_god)(seed % 4), (war_power)(seed % 5),
                            (war_race)((seed + 1) % 3), (war_god)((seed + 1) % 4), (war_power)((seed + 2) % 5),
                            WAR_SECONDS * LOL_ONE, NULL));
}

static void play_arena(lol_world *world, int seed) {
  const char *plans[] = {"ironsworn", "outrider", "wildkin", "hollow"};
  lol_handle coaches[2];
  for (int i = 0; i < 2; i++) {
    lol_argument fields[] = {{"name", lol_value_text(i == 0 ? "blue" : "red")},
                             {"plan", lol_value_class(plans[(seed + i) % 4])}};
    check(world, lol_object_create(world, "coach", fields, 2, &coaches[i]));
  }
  check(world, arena_play_match(world, arena_coach_from_handle(world, coaches[0]),
                                arena_coach_from_handle(world, coaches[1]), ARENA_ROUNDS * LOL_ONE, NULL));
}

static unsigned long long hash_of(lol_world *world) {
  uint64_t hash = 0;
  check(world, lol_world_hash(world, &hash));
  return hash;
}

/* Prints the state's hash and the save's checksum. Then it plays again, in the world and in its loaded twin. */
static void play(const lol_game *game, void (*play_game)(lol_world *, int), int seed) {
  lol_options options = lol_default_options();
  options.seed = (uint64_t)seed;
  lol_world *world = lol_world_create(game, &options);
  lol_world *twin = lol_world_create(game, NULL);
  play_game(world, seed);

  size_t size = 0;
  check(world, lol_world_save(world, NULL, 0, &size));
  unsigned char *save = malloc(size);
  check(world, lol_world_save(world, save, size, NULL));
  check(twin, lol_world_load(twin, save, size, LOL_LOAD_STRICT));
  printf("%s %d: state %016llx, save of %lu bytes ending %02x%02x%02x%02x", lol_game_name(game), seed, hash_of(world),
         (unsigned long)size, save[size - 4], save[size - 3], save[size - 2], save[size - 1]);
  free(save);

  lol_world *both[] = {world, twin};
  for (int i = 0; i < 2; i++) {
    check(both[i], lol_world_wait(both[i], 10 * LOL_ONE));
    play_game(both[i], seed + 1);
  }
  printf(", later %016llx\n", hash_of(world));
  if (hash_of(twin) != hash_of(world)) {
    fprintf(stderr, "the loaded world went another way\n");
    exit(EXIT_FAILURE);
  }
  lol_world_destroy(twin);
  lol_world_destroy(world);
}

int main(void) {
  for (int seed = 1; seed <= SEED_COUNT; seed++) {
    play(&liga_game, play_liga, seed);
    play(&middle_earth_game, play_middle_earth, seed);
    play(&war_game, play_war, seed);
    play(&arena_game, play_arena, seed);
  }
  return EXIT_SUCCESS;
}
