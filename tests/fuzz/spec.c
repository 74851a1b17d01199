/* Any bytes through all of `lolgen`: those before a line of "====" as a YAML file, and the rest as a table. */
#include "codegen/pipeline.h"

#include <stdlib.h>
#include <string.h>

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

static void generate(struct arena *arena, const struct embedded_file *const *files) {
  struct file_reader reader = memory_reader(files);
  struct diagnostics diagnostics = {.arena = arena};
  struct checked_spec spec;
  if (pipeline_check(arena, &diagnostics, &(struct spec_request){.path = files[0]->name, .reader = &reader}, &spec)) {
    struct products products = pipeline_emit(&spec, ALL_PASSES);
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
  struct arena arena = {0};
  size_t divider = find(bytes, length, DIVIDER);
  size_t start = divider < length ? divider + strlen(DIVIDER) : length;
  const struct embedded_file main_file = {"game.yaml", main_text, strlen(main_text)};
  const struct embedded_file part = {"part.yaml", (const char *)bytes, divider};
  const struct embedded_file table = {"part.csv", (const char *)bytes + start, length - start};
  generate(&arena, (const struct embedded_file *[]){&main_file, &part, divider < length ? &table : NULL, NULL});
  arena_free(&arena);
  return 0;
}
