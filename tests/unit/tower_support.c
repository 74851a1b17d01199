/* What the tests that play the tower share. */
#include "tower_support.h"

#include "codegen/base/files.h"

#include <stdlib.h>

tower_hero climber;

static lol_build *builds[8];
static size_t build_count;

void open_tower(void) {
  world = lol_world_create(&tower_game, NULL);
  OK(tower_hero_create(world, &climber));
}

void close_tower(void) {
  close_world();
  while (build_count > 0) {
    lol_build_destroy(builds[--build_count]);
  }
}

static void replace_all(struct buffer *text, const char *old, const char *new) {
  struct buffer edited = {0};
  const char *rest = buffer_text(text);
  cr_assert(strstr(rest, old), "the spec has no '%s'", old);
  for (const char *found = NULL; (found = strstr(rest, old)); rest = found + strlen(old)) {
    buffer_add_bytes(&edited, rest, (size_t)(found - rest));
    buffer_add(&edited, new);
  }
  buffer_add(&edited, rest);
  buffer_free(text);
  *text = edited;
}

char *edited_spec(const char *const *edits) {
  struct buffer text = {0};
  cr_assert(file_read(LOL_SOURCE_DIR "/tests/unit/specs/tower.yaml", SIZE_MAX, &text));
  for (; *edits; edits += 2) {
    replace_all(&text, edits[0], edits[1]);
  }
  char *copy = strdup(buffer_text(&text));
  buffer_free(&text);
  return copy;
}

static const char *spec_text;

static const void *read_spec(void *context, const char *path, size_t *size) {
  (void)context;
  *size = strlen(spec_text);
  return strcmp(path, "tower.yaml") == 0 ? spec_text : NULL;
}

lol_build *compile_text(const char *text, lol_compile_options options) {
  spec_text = text;
  options.size = sizeof options;
  options.header = &tower_game;
  options.read = read_spec;
  return lol_compile("tower.yaml", NULL, 0, &options);
}

const lol_game *edited_tower(const char *const *edits) {
  char *text = edited_spec(edits);
  lol_build *build = builds[build_count++] = compile_text(text, (lol_compile_options){0});
  free(text);
  lol_diagnostic first;
  lol_build_diagnostic(build, 0, &first);
  cr_assert(lol_build_game(build), "%s", first.text);
  return lol_build_game(build);
}

void *ledger_allocate(void *context, size_t size) {
  struct ledger *ledger = context;
  if (++ledger->calls == ledger->fails_at) {
    return NULL;
  }
  ledger->bytes += size;
  return malloc(size);
}

void ledger_deallocate(void *context, void *memory, size_t size) {
  ((struct ledger *)context)->bytes -= size;
  free(memory);
}

lol_world *counted_world(const lol_game *game, struct ledger *ledger) {
  lol_options options = lol_default_options();
  options.allocate = ledger_allocate;
  options.deallocate = ledger_deallocate;
  options.context = ledger;
  return lol_world_create(game, &options);
}
