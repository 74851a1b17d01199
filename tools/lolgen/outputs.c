/* Puts generated files on the disk, all or none. */
#include "tools/lolgen/outputs.h"

#include "codegen/base/files.h"
#include "codegen/emit/writer.h"
#include "draft.h"
#include "tools/common/outputs.h"

#include <errno.h>
#include <string.h>

struct output {
  const char *path;
  const struct buffer *text;
  lol_draft file;
  bool is_staged;
};

static bool is_unchanged(const struct output *output) {
  struct buffer old = {0};
  size_t length = output->text->length;
  bool is_same = os_examine(output->path).kind == FILE_ORDINARY && file_read(output->path, length, &old) &&
                 old.length == length && memcmp(buffer_text(&old), buffer_text(output->text), length) == 0;
  buffer_free(&old);
  return is_same;
}

static bool stage(struct arena *arena, struct output *output) {
  if (is_unchanged(output)) {
    return true;
  }
  if (!folder_create(path_folder(arena, output->path), 0777) || !lol_draft_open(&output->file, output->path)) {
    return false;
  }
  fwrite(buffer_text(output->text), 1, output->text->length, output->file.stream);
  output->is_staged = lol_draft_finish(&output->file);
  return output->is_staged;
}

static bool write_all(struct diagnostics *diagnostics, struct output *outputs, size_t count) {
  const struct output *failed = NULL;
  unsigned held = lol_hold_interrupts();
  for (size_t i = 0; i < count && !failed; i++) {
    failed = stage(diagnostics->arena, &outputs[i]) ? NULL : &outputs[i];
  }
  for (size_t i = 0; i < count; i++) {
    if (failed) {
      lol_draft_discard(&outputs[i].file);
    } else if (outputs[i].is_staged && !lol_draft_commit(&outputs[i].file)) {
      failed = &outputs[i];
    }
  }
  if (failed) {
    report_error(diagnostics, (struct place){0}, "cannot write %s: %s", failed->path, strerror(errno));
  }
  lol_release_interrupts(held);
  return !failed;
}

/* Neither a depfile nor a manifest has a way to spell a line break. */
static bool check_listable(struct diagnostics *diagnostics, const struct spec_files *files) {
  for (size_t i = 0; i < files->paths.count + files->folders.count; i++) {
    const char *path = i < files->paths.count ? files->paths.at[i] : files->folders.at[i - files->paths.count];
    if (strchr(path, '\n')) {
      report_error(diagnostics, (struct place){0}, "the path %s has a line break in it, so it cannot be listed", path);
      return false;
    }
  }
  return true;
}

/* In the escapes that gcc writes, which make, Ninja and CMake all read. */
static void add_make_word(struct buffer *out, const char *before, const char *path, const char *after) {
  buffer_add(out, before);
  for (size_t backslashes = 0; *path; path++) {
    if (*path == ' ' || *path == '\t') {
      for (size_t i = 0; i <= backslashes; i++) {
        buffer_add_character(out, '\\');
      }
    } else if (*path == '#' || *path == ':' || *path == '$') {
      buffer_add_character(out, *path == '$' ? '$' : '\\');
    }
    buffer_add_character(out, *path);
    backslashes = *path == '\\' ? backslashes + 1 : 0;
  }
  buffer_add(out, after);
}

static void add_prerequisites(struct buffer *out, const struct spec_files *files, const char *before,
                              const char *after) {
  EACH (const char, path, files->paths) {
    add_make_word(out, before, path, after);
  }
  EACH (const char, folder, files->folders) {
    add_make_word(out, before, folder, after);
  }
}

/* Each prerequisite also gets an empty rule, so that make goes on when one is removed. */
static void add_rules(struct buffer *out, const char *target, const struct spec_files *files) {
  add_make_word(out, "", target, ":");
  add_prerequisites(out, files, " \\\n  ", "");
  buffer_add(out, "\n");
  add_prerequisites(out, files, "\n", ":\n");
}

bool check_destinations(struct diagnostics *diagnostics, const struct checked_spec *spec, struct destinations to) {
  struct arena *arena = diagnostics->arena;
  VECTOR(struct output_path) outputs = {0};
  for (enum product product = 0; to.folder && spec->game && spec->game->name && product < PRODUCT_COUNT; product++) {
    PUSH(arena, outputs, (struct output_path){"-o", path_join(arena, to.folder, product_name(spec->game, product))});
  }
  if (to.depfile) {
    PUSH(arena, outputs, (struct output_path){"--depfile", to.depfile});
  }
  if (to.manifest) {
    PUSH(arena, outputs, (struct output_path){"--manifest", to.manifest});
  }
  struct input_files inputs = {0};
  EACH (const char, path, spec->files.paths) {
    input_files_add(&inputs, path);
  }
  bool is_safe = check_output_paths(diagnostics, &inputs, outputs.at, outputs.count);
  input_files_free(&inputs);
  return is_safe;
}

bool write_game(struct diagnostics *diagnostics, const struct checked_spec *spec, unsigned passes, const char *folder,
                const char *depfile) {
  if (depfile && !check_listable(diagnostics, &spec->files)) {
    return false;
  }
  struct products products = pipeline_emit(spec, passes);
  struct buffer rules = {0};
  struct output outputs[PRODUCT_COUNT + 1] = {[PRODUCT_COUNT] = {.path = depfile, .text = &rules}};
  for (size_t i = 0; i < PRODUCT_COUNT; i++) {
    outputs[i].path = path_join(diagnostics->arena, folder, products.names[i]);
    outputs[i].text = &products.texts[i];
  }
  add_rules(&rules, outputs[PRODUCT_CODE].path, &spec->files);
  bool is_written = write_all(diagnostics, outputs, PRODUCT_COUNT + (depfile != NULL));
  buffer_free(&rules);
  products_free(&products);
  return is_written;
}

bool write_manifest(struct diagnostics *diagnostics, const struct checked_spec *spec, const char *path) {
  if (!check_listable(diagnostics, &spec->files)) {
    return false;
  }
  struct buffer text = {0};
  if (spec->game && spec->game->name) {
    buffer_format(&text, "game %s\n", c_game_prefix(diagnostics->arena, spec->game->name));
  }
  EACH (const char, file, spec->files.paths) {
    buffer_format(&text, "file %s\n", file);
  }
  EACH (const char, folder, spec->files.folders) {
    buffer_format(&text, "folder %s\n", folder);
  }
  bool is_written = write_all(diagnostics, &(struct output){.path = path, .text = &text}, 1);
  buffer_free(&text);
  return is_written;
}
