// The headers as C++: all four games in one program, and a battle from Liga's rule book.
#include "arena.h"
#include "liga.h"
#include "middle_earth.h"
#include "war.h"

int main() {
  lol_world *world = lol_world_create(&liga_game, nullptr);
  liga_champion champion;
  liga_wave wave;
  liga_wave_options options = {LOL_WITH(5 * LOL_ONE)};
  lol_number damage = 0;
  bool worked = liga_champion_create(world, 75 * LOL_ONE, 30 * LOL_ONE, &champion) == LOL_OK &&
                liga_wave_create_with(world, 35 * LOL_ONE, &options, &wave) == LOL_OK &&
                liga_battle(world, champion, liga_wave_as_enemy(wave)) == LOL_OK &&
                liga_champion_damage(world, champion, &damage) == LOL_OK;
  lol_world_destroy(world);
  return worked && damage == 40 * LOL_ONE ? 0 : 1;
}
