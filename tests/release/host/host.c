/* A small game on lol. `host new FILE` starts a duel and saves it; `host continue FILE` loads it and fights on. */
#include "arena.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check(lol_world *world, lol_status status) {
  if (status != LOL_OK) {
    lol_place place = lol_error_place(world, 0);
    if (place.file) {
      fprintf(stderr, "%s:%u: ", place.file, (unsigned)place.line);
    }
    fprintf(stderr, "%s\n", lol_error_message(world));
    exit(EXIT_FAILURE);
  }
}

static void show_event(void *context, lol_world *world, const lol_event *event) {
  (void)context;
  if (strcmp(lol_event_name(event), "wound") == 0) {
    arena_fighter who = arena_fighter_from_handle(world, lol_event_get(world, event, "who").as.object);
    lol_number amount = lol_event_get(world, event, "amount").as.number;
    const char *name;
    check(world, arena_fighter_name(world, who, &name));
    printf("%s takes %s\n", name, lol_number_format(amount).text);
  }
}

static void list_items(lol_world *world, arena_fighter fighter) {
  lol_list items;
  check(world, lol_holder_items(world, fighter.handle, &items));
  for (size_t i = 0; i < items.count; i++) {
    lol_value item;
    check(world, lol_list_get(world, items, i, &item));
    printf("carrying a %s\n", lol_object_class(world, item.as.object));
  }
}

static void start(lol_world *world, const char *path) {
  arena_fighter ada, ogre;
  arena_fighter_options sturdy = {.health = LOL_WITH(40 * LOL_ONE)};
  check(world, arena_fighter_create(world, "Ada", &ada));
  check(world, arena_fighter_create_with(world, "The ogre", &sturdy, &ogre));

  arena_sword sword;
  check(world, arena_sword_create(world, &sword));
  check(world, lol_holder_equip(world, ada.handle, sword.handle));
  check(world, lol_object_release(world, sword.handle)); /* it now lives as long as Ada holds it */

  check(world, arena_strike(world, ada, ogre));
  check(world, arena_strike(world, ogre, ada));

  check(world, lol_root_set(world, "player", lol_value_object(ada.handle)));
  check(world, lol_root_set(world, "foe", lol_value_object(ogre.handle)));
  check(world, lol_world_save_file(world, path));
}

static arena_fighter find_fighter(lol_world *world, const char *root) {
  lol_value value;
  check(world, lol_root_get(world, root, &value));
  return arena_fighter_from_handle(world, value.as.object);
}

static void resume(lol_world *world, const char *path) {
  check(world, lol_world_load_file(world, path, LOL_LOAD_STRICT));
  arena_fighter ada = find_fighter(world, "player");
  arena_fighter ogre = find_fighter(world, "foe");
  list_items(world, ada);

  for (bool alive = true; alive;) {
    check(world, arena_strike(world, ada, ogre));
    check(world, arena_fighter_alive(world, ogre, &alive));
  }

  lol_value health;
  check(world, lol_object_get(world, ada.handle, "health", &health));
  printf("Ada wins with %s health\n", lol_number_format(health.as.number).text);
}

int main(int count, char **words) {
  if (count != 3 || (strcmp(words[1], "new") != 0 && strcmp(words[1], "continue") != 0)) {
    fprintf(stderr, "usage: host new|continue FILE\n");
    return EXIT_FAILURE;
  }

  lol_options options = lol_default_options();
  options.seed = 42;
  options.on_event = show_event;
  lol_world *world = lol_world_create(&arena_game, &options);
  if (!world) {
    return EXIT_FAILURE;
  }

  if (strcmp(words[1], "new") == 0) {
    start(world, words[2]);
  } else {
    resume(world, words[2]);
  }
  lol_world_destroy(world);
  return EXIT_SUCCESS;
}
