/* Any bytes through all of `lolgen`, and then its examples on the VM: the bytes before a line of "====" as a YAML file,
   and the rest as a table. */
#include "codegen/bytecode/bytecode.h"
#include "codegen/pipeline.h"
#include "codegen/script/script.h"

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

static void run_examples(const struct checked_spec *spec, struct diagnostics *diagnostics,
                         const struct file_reader *reader) {
  struct arena *arena = spec->game->arena;
  const lol_game *game =
      bytecode_game(arena, spec->game, spec->analysis, (struct lowering_options){.passes = ALL_PASSES});
  lol_options options = lol_default_options();
  options.max_steps = 2000;
  options.max_memory = 1 << 20;
  options.max_depth = 200;
  EACH (const struct example, example, spec->game->examples) {
    struct script *script = script_of_example(arena, diagnostics, spec->game, example);
    if (!script) {
      abort();
    }
    script->reader = reader;
    struct runner *runner = runner_create(script);
    lol_world *world = lol_world_create(game, &options);
    runner_run(runner, world, NULL, diagnostics);
    runner_destroy(runner);
    lol_world_destroy(world);
  }
}

static void generate(struct arena *arena, const struct embedded_file *const *files) {
  struct file_reader reader = memory_reader(files);
  struct diagnostics diagnostics = {.arena = arena};
  struct checked_spec spec;
  if (pipeline_check(arena, &diagnostics, &(struct spec_request){.path = files[0]->name, .reader = &reader}, &spec)) {
    struct products products = pipeline_emit(&spec, ALL_PASSES);
    products_free(&products);
    run_examples(&spec, &diagnostics, &reader);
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
