/* Stands between a random spec's generated tests and their worlds. It prints how each example ended and, if LISTEN is
   set, each event. The tests are compiled with lol_world_create and lol_world_destroy renamed to these two. */
#include "lol_engine.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

lol_world *watched_world_create(const lol_game *game, const lol_options *options);
void watched_world_destroy(lol_world *world);

static void print_event(void *context, lol_world *world, const lol_event *event) {
  (void)context;
  printf("event: %s at %s", lol_event_name(event), lol_number_format(lol_world_now(world)).text);
  for (size_t index = 0; index < lol_event_count(event); index++) {
    lol_value value = lol_event_get(world, event, lol_event_key(event, index));
    if (value.kind == LOL_NUMBER) {
      printf(" %s", lol_number_format(value.as.number).text);
    }
  }
  printf("\n");
}

lol_world *watched_world_create(const lol_game *game, const lol_options *options) {
  lol_options watched = *options;
  watched.on_event = getenv("LISTEN") ? print_event : NULL;
  return lol_world_create(game, &watched);
}

void watched_world_destroy(lol_world *world) {
  if (world->failed) {
    printf("error: %s\n", lol_error_message(world));
  }
  for (size_t index = 0; world->failed && lol_error_place(world, index).file; index++) {
    lol_place place = lol_error_place(world, index);
    printf("place: %" PRIu32 ":%" PRIu32 "\n", place.line, place.column);
  }
  printf("steps: %" PRId64 " left\n", world->steps_left);
  fflush(stdout);
  lol_world_destroy(world);
}
