/* The rule `duels`, as a host would drive it: one call for each strike, wait and read. */
#include "duel.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_TURNS = 100 };

static void check(lol_world *world, lol_status status) {
  if (status != LOL_OK) {
    fprintf(stderr, "%s\n", lol_error_message(world));
    exit(EXIT_FAILURE);
  }
}

/* Gives its turns, and the health that is left. */
static long duel(lol_world *world, long number) {
  duel_fighter red, blue;
  check(world, duel_fighter_of(world, number % 4096 * LOL_ONE, &red));
  check(world, duel_fighter_of(world, number * 37 % 4093 * LOL_ONE, &blue));
  lol_number red_health, blue_health;
  long turns = 0;
  for (;; turns++) {
    check(world, duel_fighter_health(world, red, &red_health));
    check(world, duel_fighter_health(world, blue, &blue_health));
    if (turns == MOST_TURNS || red_health == 0 || blue_health == 0) {
      break;
    }
    check(world, duel_fighter_strike(world, red, blue));
    check(world, duel_fighter_strike(world, blue, red));
    check(world, lol_world_wait(world, LOL_ONE / 2));
  }
  check(world, lol_object_destroy(world, red.handle));
  check(world, lol_object_destroy(world, blue.handle));
  return turns + (long)(red_health / LOL_ONE + blue_health / LOL_ONE);
}

int main(int count, char **words) {
  long size = count > 1 ? strtol(words[1], NULL, 10) : 131072;
  lol_world *world = lol_world_create(&duel_game, NULL);
  long total = 0;
  for (long number = 0; world && number < size; number++) {
    total += duel(world, number);
  }
  lol_world_destroy(world);
  printf("total = %ld\n", total);
  return 0;
}
