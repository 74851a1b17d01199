/* Times compiling War and moving a world to it, in mid-battle. */
#include "lol.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { ROUNDS = 7, SECONDS = 120 };

static void check(lol_world *world, lol_status status) {
  if (status != LOL_OK) {
    fprintf(stderr, "%s\n", lol_error_message(world));
    exit(EXIT_FAILURE);
  }
}

static lol_value muster(lol_world *world, int choice) {
  lol_argument choices[] = {
      {NULL, lol_value_enum_at(choice)}, {NULL, lol_value_enum_at(choice)}, {NULL, lol_value_enum_at(choice)}};
  lol_value army;
  check(world, lol_world_call(world, "muster", choices, 3, &army));
  return army;
}

int main(int argc, char **argv) {
  lol_build *build = lol_compile(argc == 2 ? argv[1] : NULL, NULL, 0, NULL);
  lol_world *world = lol_world_create(lol_build_game(build), NULL);
  lol_argument parts[] = {{"one", muster(world, 0)}, {"two", muster(world, 1)}, {"sites", {0}}};
  lol_argument seconds = {NULL, lol_value_int(SECONDS)};
  lol_handle field;
  check(world, lol_world_call(world, "standard_map", NULL, 0, &parts[2].value));
  check(world, lol_object_create(world, "battlefield", parts, 3, &field));
  check(world, lol_object_call(world, field, "run", &seconds, 1, NULL));

  clock_t best = 0;
  for (int round = 0; round < ROUNDS; round++) {
    clock_t start = clock();
    lol_build *next = lol_compile(argv[1], NULL, 0, NULL);
    check(world, lol_world_reload(world, lol_build_game(next), LOL_LOAD_STRICT));
    lol_build_destroy(build);
    build = next;
    clock_t taken = clock() - start;
    best = round == 0 || taken < best ? taken : best;
  }
  lol_list objects;
  check(world, lol_world_objects(world, NULL, &objects));
  check(world, lol_object_call(world, field, "run", &seconds, 1, NULL));
  printf("  compiling War and reloading %zu objects in mid-battle: %.3f s\n", objects.count,
         (double)best / CLOCKS_PER_SEC);
  lol_world_destroy(world);
  lol_build_destroy(build);
  return EXIT_SUCCESS;
}
