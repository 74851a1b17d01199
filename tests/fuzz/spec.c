/* Any bytes through all of `lolgen`: those before a line of "====" as a YAML file, and the rest as a table. */
#include "codegen/pipeline.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define DIVIDER "\n====\n"

/* `length` if it is not there. */
static size_t find(const uint8_t *bytes, size_t length, const char *word) {
  for (size_t i = 0; i + strlen(word) <= length; i++) {
    if (memcmp(bytes + i, word, strlen(word)) == 0) {
      return i;
    }
  }
  return length;
}

static const char *put_file(struct arena *arena, const char *folder, const char *name, const void *bytes,
                            size_t length) {
  const char *path = arena_format(arena, "%s/%s", folder, name);
  FILE *file = fopen(path, "wb");
  if (!file || fwrite(bytes, 1, length, file) != length || fclose(file) != 0) {
    abort();
  }
  return path;
}

static void generate(struct arena *arena, const char *path) {
  struct diagnostics diagnostics = {.arena = arena};
  struct checked_spec spec;
  if (pipeline_check(arena, &diagnostics, path, &spec)) {
    struct products products = pipeline_emit(&spec);
    products_free(&products);
  } else if (diagnostics.error_count == 0) {
    abort();
  }
  struct buffer messages = {0};
  diagnostics_render(&diagnostics, false, &messages);
  buffer_free(&messages);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
  static const char main_text[] = "format: 1\ngame: fuzz\ninclude: part.*\n";
  if (find(bytes, length, "include") < length) {
    return 0; /* it would read the files of whoever runs this */
  }
  struct arena arena = {0};
  char folder[] = "/tmp/lol-fuzz-XXXXXX";
  if (!mkdtemp(folder)) {
    abort();
  }
  size_t divider = find(bytes, length, DIVIDER);
  size_t table = divider + strlen(DIVIDER);
  const char *paths[] = {
      put_file(&arena, folder, "game.yaml", main_text, strlen(main_text)),
      put_file(&arena, folder, "part.yaml", bytes, divider),
      divider < length ? put_file(&arena, folder, "part.csv", bytes + table, length - table) : NULL,
  };
  generate(&arena, paths[0]);
  for (size_t i = 0; i < COUNT_OF(paths) && paths[i]; i++) {
    unlink(paths[i]);
  }
  rmdir(folder);
  arena_free(&arena);
  return 0;
}
