/* What the generated tests of a game's examples share. */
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

/* The sides of a comparison that failed, each after its name, as a temporary text. */
static inline const char *lol_example_sides(lol_world *world, size_t count, const lol_datum *sides) {
  size_t start = world->scratch.count;
  for (size_t index = 0; index < count; index++) {
    lol_write(world, sides[index].name, strlen(sides[index].name));
    lol_write_quoted(world, sides[index].type, sides[index].value);
  }
  return lol_characters(lol_text_finish(world, start));
}

/* These are macros so that Criterion gives the line of the spec, which a #line before each has named. */
#define lol_expect(world, holds, text, ...)                                                                            \
  cr_expect(holds, "expected %s%s", text, lol_example_sides(world, __VA_ARGS__))

#define lol_expect_error(world, failed, wanted)                                                                        \
  do {                                                                                                                 \
    cr_expect(failed, "expected an error, but there was none");                                                        \
    cr_expect(!(failed) || strstr((world)->message, lol_characters(wanted)),                                           \
              "expected an error with '%s', but it was: %s", lol_characters(wanted), (world)->message);                \
  } while (0)

#endif
