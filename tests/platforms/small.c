/* The host whose size is measured: it plays Liga through the typed header, and saves, loads, copies and hashes. */
#include "liga.h"

#include <stdio.h>

static lol_status play(lol_world *world, lol_world *checkpoint, const char *path) {
  liga_champion champion;
  liga_doran_ring ring;
  lol_number life = 0;
  uint64_t hash = 0;
  bool failed = liga_champion_create(world, 20 * LOL_ONE, 10 * LOL_ONE, &champion) ||
                liga_doran_ring_create(world, LOL_ONE, &ring) ||
                lol_holder_equip(world, champion.handle, ring.handle) || lol_world_wait(world, LOL_ONE) ||
                liga_champion_life(world, champion, &life) ||
                lol_root_set(world, "player", lol_value_object(champion.handle)) || lol_world_copy(checkpoint, world) ||
                lol_world_save_file(world, path) || lol_world_load_file(world, path, LOL_LOAD_STRICT) ||
                lol_world_hash(world, &hash);
  puts(failed ? lol_error_message(world) : lol_number_format(life).text);
  return failed ? lol_error_status(world) : LOL_OK;
}

int main(int argc, char **argv) {
  lol_world *world = lol_world_create(&liga_game, NULL);
  lol_world *checkpoint = lol_world_create(&liga_game, NULL);
  lol_status status = argc == 2 ? play(world, checkpoint, argv[1]) : LOL_ERROR_USAGE;
  lol_world_destroy(checkpoint);
  lol_world_destroy(world);
  return status != LOL_OK;
}
