/* Loads any bytes as a save, with the checksum put right. What loads must play, and save and load as itself. */
#include "snapshot.h"

#include "quest.h"
#include "quest_patched.h"

#include <stdlib.h>

static void insist(bool condition) {
  if (!condition) {
    abort();
  }
}

static uint64_t hash_of(lol_world *world) {
  uint64_t hash = 0;
  insist(lol_world_hash(world, &hash) == LOL_OK);
  return hash;
}

static void check_round_trip(lol_world *world) {
  uint64_t before = hash_of(world);
  size_t size = 0;
  insist(lol_world_save(world, NULL, 0, &size) == LOL_OK);
  void *save = malloc(size);
  insist(lol_world_save(world, save, size, NULL) == LOL_OK);
  insist(lol_world_load(world, save, size, LOL_LOAD_STRICT) == LOL_OK);
  insist(hash_of(world) == before);
  free(save);
}

/* Any of these calls may fail; none may crash. */
static void play(lol_world *world) {
  lol_list objects;
  insist(lol_world_objects(world, NULL, &objects) == LOL_OK);
  lol_world_wait(world, 3 * LOL_ONE);
  lol_value object;
  for (size_t i = 0; lol_list_get(world, objects, i, &object) == LOL_OK; i++) {
    const char *class_name = lol_object_class(world, object.as.object);
    lol_member_info member;
    for (size_t j = 0; class_name && lol_game_member(lol_world_game(world), class_name, j, &member); j++) {
      lol_object_get(world, object.as.object, member.name, &(lol_value){0});
      lol_object_call(world, object.as.object, member.name, NULL, 0, NULL);
    }
    if (i % 3 == 2) {
      lol_object_destroy(world, object.as.object);
    }
  }
}

static void try_save(const lol_game *game, const unsigned char *save, size_t size, lol_load_mode mode) {
  lol_options options = lol_default_options();
  options.max_steps = 500;
  options.max_memory = (size_t)256 << 20;
  lol_world *world = lol_world_create(game, &options);
  uint64_t empty = hash_of(world);
  if (lol_world_load(world, save, size, mode) == LOL_OK) {
    check_round_trip(world);
    play(world);
    check_round_trip(world);
  } else {
    insist(hash_of(world) == empty);
  }
  lol_world_destroy(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  unsigned char *save = malloc(size + 1);
  memcpy(save, data, size);
  if (size >= LOL_SAVE_WORD_SIZE) {
    uint32_t checksum = lol_checksum(0, save, size - LOL_SAVE_WORD_SIZE);
    for (size_t i = 0; i < LOL_SAVE_WORD_SIZE; i++) {
      save[size - LOL_SAVE_WORD_SIZE + i] = (unsigned char)(checksum >> (8 * i));
    }
  }
  lol_game patched = quest_patched_game;
  patched.name = quest_game.name;
  try_save(&quest_game, save, size, LOL_LOAD_STRICT);
  try_save(&patched, save, size, LOL_LOAD_DROP);
  free(save);
  return 0;
}
