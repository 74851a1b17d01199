/* Runs the stages of the compiler in order. */
#include "codegen/pipeline.h"

#include "codegen/emit/emit.h"
#include "codegen/ir/names.h"
#include "codegen/load/document.h"
#include "codegen/load/respell.h"
#include "codegen/script/fold.h"

static void check_files(struct arena *arena, struct diagnostics *diagnostics, struct checked_spec *spec) {
  spec->game = spec_declare(arena, diagnostics, &spec->files);
  spec->analysis = spec_analyse(spec->game, diagnostics);
  if (spec->files.max_steps && !diagnostics->error_count) {
    limit_folding(spec->game, spec->files.max_steps);
  }
  spec_finish(spec->game, diagnostics);
  if (folding_passed_limit(spec->game) && !diagnostics->error_count) {
    report_error(diagnostics, (struct place){0}, "working out what the classes have passed the limit on steps");
  }
}

/* A spec may declare two names that differ only in how they are composed. So it is checked as it is written, and only
   if that fails, again with one spelling of each name. */
static void check_with_either_spelling(struct arena *arena, struct diagnostics *diagnostics,
                                       struct checked_spec *spec) {
  struct diagnostics again = *diagnostics;
  again.all.capacity = again.all.count; /* so that its first push copies the list */
  check_files(arena, diagnostics, spec);
  if (diagnostics->error_count > again.error_count && spec_respell(arena, &spec->files)) {
    struct checked_spec respelt = {.files = spec->files};
    check_files(arena, &again, &respelt);
    if (again.error_count < diagnostics->error_count) {
      *spec = respelt;
      *diagnostics = again;
    }
  }
}

bool pipeline_check(struct arena *arena, struct diagnostics *diagnostics, const struct spec_request *request,
                    struct checked_spec *spec) {
  size_t errors_before = diagnostics->error_count;
  *spec = (struct checked_spec){0};
  if (!spec_load(arena, diagnostics, request, &spec->files)) {
    return false;
  }
  check_with_either_spelling(arena, diagnostics, spec);
  if (diagnostics->error_count > errors_before) {
    return false;
  }
  warn_of_c_clashes(spec->game, &spec->files, diagnostics);
  return true;
}

bool pipeline_patch(struct arena *arena, struct diagnostics *diagnostics, const struct spec_files *files,
                    const struct embedded_file *mods, size_t count, struct checked_spec *spec) {
  size_t errors_before = diagnostics->error_count;
  *spec = (struct checked_spec){.files = *files};
  struct spec_files *all = &spec->files;

  /* With no room left in the lists that it shares, the first push copies each. */
  all->sources.capacity = all->sources.count;
  all->documents.capacity = all->documents.count;
  all->mod_starts.capacity = all->mod_starts.count;
  for (size_t index = 0; index < count; index++) {
    struct source *source = source_from_text(arena, mods[index].name, mods[index].text);
    source->index = (uint32_t)all->sources.count;
    source->spec_path = source->path;
    struct yaml *document = document_parse(arena, diagnostics, source);
    if (!document) {
      return false;
    }
    PUSH(arena, all->mod_starts, all->sources.count);
    PUSH(arena, all->sources, source);
    PUSH(arena, all->documents, document);
  }
  check_files(arena, diagnostics, spec);
  return diagnostics->error_count == errors_before;
}

const char *product_name(const struct game *game, enum product product) {
  static const char *const endings[PRODUCT_COUNT] = {
      [PRODUCT_HEADER] = ".h",      [PRODUCT_SCHEMA] = ".schema.json",
      [PRODUCT_TOOLS] = "_tools.c", [PRODUCT_TESTS] = "_tests.c",
      [PRODUCT_CODE] = ".c",
  };
  return arena_format(game->arena, "%s%s", c_game_prefix(game->arena, game->name), endings[product]);
}

struct products pipeline_emit(const struct checked_spec *spec, unsigned passes) {
  struct game *game = spec->game;
  struct products products = {0};
  emit_code(game, spec->analysis, (struct lowering_options){.passes = passes}, &products.texts[PRODUCT_CODE],
            &products.texts[PRODUCT_TESTS]);
  emit_tools_file(game, &products.texts[PRODUCT_TOOLS]);
  emit_api_header(game, &products.texts[PRODUCT_HEADER]);
  emit_schema(game, &products.texts[PRODUCT_SCHEMA]);
  for (size_t i = 0; i < PRODUCT_COUNT; i++) {
    products.names[i] = product_name(game, (enum product)i);
  }
  return products;
}

void products_free(struct products *products) {
  for (size_t i = 0; i < PRODUCT_COUNT; i++) {
    buffer_free(&products->texts[i]);
  }
}

void pipeline_print_ir(const struct checked_spec *spec, unsigned passes, struct buffer *out) {
  struct arena arena = {0};
  struct lowering *lowering =
      lowering_new(&arena, spec->game, spec->analysis, (struct lowering_options){.passes = passes});
  lower_game(lowering);
  ir_print(lowering_finish(lowering), out);
  arena_free(&arena);
}
