/* Times tooltips, copies and hashes in the horde, and counts what polling asks of the allocator. */
#include "horde.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { ROUNDS = 7, TOOLTIPS = 100000, FRAMES = 200, WARM_FRAMES = 400, RING = 8, UNITS = 2000, FEW_UNITS = 20 };

static size_t allocations;

static void *allocate(void *context, size_t size) {
  (void)context;
  allocations++;
  return malloc(size);
}

static void deallocate(void *context, void *memory, size_t size) {
  (void)context, (void)size;
  free(memory);
}

static lol_world *new_world(void) {
  lol_options options = lol_default_options();
  options.allocate = allocate;
  options.deallocate = deallocate;
  return lol_world_create(&horde_game, &options);
}

static void check(lol_world *world, lol_status status) {
  if (status != LOL_OK) {
    fprintf(stderr, "%s\n", lol_error_message(world));
    exit(EXIT_FAILURE);
  }
}

static double microseconds(void) {
  return (double)clock() * 1e6 / CLOCKS_PER_SEC;
}

static double least(double a, double b) {
  return a < b ? a : b;
}

static lol_handle give(lol_world *world, horde_mob mob, const char *status) {
  lol_handle item;
  check(world, lol_object_create(world, status, NULL, 0, &item));
  check(world, lol_holder_equip(world, mob.handle, item));
  return item;
}

/* Each unit has a timer running, and so has the item that is tried. */
static double time_tooltip(int units) {
  lol_world *world = new_world();
  horde_mob mob;
  for (int i = 0; i < units; i++) {
    check(world, horde_mob_create(world, 0, 0, &mob));
    give(world, mob, "chill");
  }
  double best = 1e9;
  for (int round = 0; round < ROUNDS; round++) {
    double start = microseconds();
    for (int i = 0; i < TOOLTIPS; i++) {
      lol_share shares[4];
      check(world, lol_world_begin_trial(world));
      give(world, mob, "haste");
      check(world, lol_object_explain(world, mob.handle, "speed", NULL, 0, shares, 4, NULL));
      check(world, lol_world_end_trial(world));
    }
    best = least(best, (microseconds() - start) / TOOLTIPS);
  }
  lol_world_destroy(world);
  return best;
}

static void time_frames(lol_world *world, horde_field field, int checkpoints) {
  lol_world *ring[RING] = {0};
  for (int i = 0; i < checkpoints; i++) {
    ring[i] = new_world();
  }
  double best[] = {1e9, 1e9, 1e9};
  for (int round = 0; round < ROUNDS; round++) {
    double sums[3] = {0};
    for (int frame = 0; frame < FRAMES; frame++) {
      double start = microseconds();
      check(world, horde_field_frame(world, field));
      double played = microseconds();
      check(ring[frame % checkpoints], lol_world_copy(ring[frame % checkpoints], world));
      double copied = microseconds();
      check(world, lol_world_hash(world, NULL));
      sums[0] += played - start;
      sums[1] += copied - played;
      sums[2] += microseconds() - copied;
    }
    for (int i = 0; i < 3; i++) {
      best[i] = least(best[i], sums[i] / FRAMES);
    }
  }
  printf("  a frame of %d units: %.0f us; a copy into %d checkpoint(s) in turn: %.2f frames; a hash: %.2f frames\n",
         UNITS, best[0], checkpoints, best[1] / best[0], best[2] / best[0]);
  for (int i = 0; i < checkpoints; i++) {
    lol_world_destroy(ring[i]);
  }
}

static size_t poll_frames(lol_world *world, horde_field field) {
  size_t events = 0;
  for (int frame = 0; frame < FRAMES; frame++) {
    check(world, horde_count_out(world, field));
    for (horde_seen_event seen; horde_seen_event_read(world, lol_world_poll(world), &seen);) {
      events++;
    }
  }
  return events;
}

int main(void) {
  double few = time_tooltip(FEW_UNITS);
  double many = time_tooltip(UNITS);
  printf("  a tooltip: %.2f us among %d units, and %.2f times that among %d\n", few, FEW_UNITS, many / few, UNITS);

  lol_world *world = new_world();
  horde_field field;
  check(world, horde_field_create(world, &field));
  for (int frame = 0; frame < WARM_FRAMES; frame++) {
    check(world, horde_field_frame(world, field));
  }
  time_frames(world, field, 1);
  time_frames(world, field, RING);

  check(world, lol_world_set_option(world, LOL_OPTION_MAX_EVENTS, UNITS));
  poll_frames(world, field);
  allocations = 0;
  size_t events = poll_frames(world, field);
  printf("  polling %zu events once warm: %zu calls to the allocator\n", events, allocations);
  lol_world_destroy(world);
  return events > 0 && allocations == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
