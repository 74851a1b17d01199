/* What the generated tests of a game's examples share. It leaves the assertions themselves to them. */
#ifndef LOL_EXAMPLES_H
#define LOL_EXAMPLES_H

#include "lol_engine.h"

#include <stdio.h>

static inline void lol_example_print(void *context, const char *line, size_t length) {
  (void)context;
  fwrite(line, 1, length, stdout);
  fputc('\n', stdout);
  fflush(stdout);
}

/* Runs an example in a fresh world with seed 0. Gives false, with the error and its chain in `report`, if it fails. */
static inline bool lol_example_run(const lol_game *game, void (*example)(lol_world *), char *report, size_t size) {
  lol_options options = lol_default_options();
  options.on_print = lol_example_print;
  lol_world *world = lol_world_create(game, &options);
  if (!world) {
    snprintf(report, size, "out of memory");
    return false;
  }
  lol_scope scope;
  lol_scope_open(world, &scope);
  example(world);
  bool passed = !world->failed;
  size_t length = (size_t)snprintf(report, size, "%s", passed ? "" : world->message);
  for (uint32_t index = 0; !passed && index < world->chain_length && length < size; index++) {
    lol_site site = world->chain[index];
    length += (size_t)snprintf(report + length, size - length, "\n  at %s:%lu", game->files[LOL_SITE_FILE(site)],
                               (unsigned long)LOL_SITE_LINE(site));
  }
  lol_world_destroy(world);
  return passed;
}

/* Both sides of a comparison that failed, as a temporary text. */
static inline const char *lol_example_sides(lol_world *world, lol_datum left, lol_datum right) {
  size_t start = world->scratch.count;
  lol_write(world, left.name, strlen(left.name));
  lol_write_quoted(world, left.type, left.value);
  lol_write(world, right.name, strlen(right.name));
  lol_write_quoted(world, right.type, right.value);
  return lol_characters(lol_text_finish(world, start));
}

#endif
