/* Runs the stages of the compiler in order. */
#include "codegen/pipeline.h"

#include "codegen/emit/writer.h"

bool pipeline_check(struct arena *arena, struct diagnostics *diagnostics, const struct spec_request *request,
                    struct checked_spec *spec) {
  size_t errors_before = diagnostics->error_count;
  *spec = (struct checked_spec){0};
  if (!spec_load(arena, diagnostics, request, &spec->files)) {
    return false;
  }
  spec->game = spec_declare(arena, diagnostics, &spec->files);
  spec->analysis = spec_analyse(spec->game, diagnostics);
  spec_finish(spec->game, diagnostics);
  if (diagnostics->error_count > errors_before) {
    return false;
  }
  warn_of_c_clashes(spec->game, &spec->files, diagnostics);
  return true;
}

struct products pipeline_emit(const struct checked_spec *spec) {
  static const char *const endings[PRODUCT_COUNT] = {
      [PRODUCT_HEADER] = ".h",      [PRODUCT_SCHEMA] = ".schema.json",
      [PRODUCT_TOOLS] = "_tools.c", [PRODUCT_TESTS] = "_tests.c",
      [PRODUCT_CODE] = ".c",
  };
  struct game *game = spec->game;
  struct generated_code code = {0};
  emit_code(game, spec->analysis, &code);
  struct products products = {
      .texts = {[PRODUCT_CODE] = code.code, [PRODUCT_TOOLS] = code.tools, [PRODUCT_TESTS] = code.tests}};
  emit_api_header(game, &products.texts[PRODUCT_HEADER]);
  emit_schema(game, &products.texts[PRODUCT_SCHEMA]);
  for (size_t i = 0; i < PRODUCT_COUNT; i++) {
    products.names[i] = arena_format(game->arena, "%s%s", c_game_prefix(game->arena, game->name), endings[i]);
  }
  return products;
}

void products_free(struct products *products) {
  for (size_t i = 0; i < PRODUCT_COUNT; i++) {
    buffer_free(&products->texts[i]);
  }
}
