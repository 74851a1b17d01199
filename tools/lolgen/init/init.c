/* Writes a new game from the templates beside this file. */
#include "tools/lolgen/init/init.h"

#include "codegen/base/embedded.h"
#include "codegen/base/files.h"
#include "codegen/emit/writer.h"
#include "codegen/pipeline.h"
#include "codegen/syntax/parser.h"
#include "draft.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

extern const struct embedded_file embedded_starter_game_yaml, embedded_starter_sword_yaml, embedded_starter_duel_lol;

#define MAIN_FILE "game.yaml"
#define BATTLE_FILE "battles/duel.lol"

struct starter {
  struct arena *arena;
  struct diagnostics *diagnostics;
  const char *game, *stem;
  const char *folder, *draft; /* it is written in `draft`, which then becomes `folder` */
};

static bool report_failure(const struct starter *starter) {
  if (errno == EEXIST || errno == ENOTEMPTY) {
    report_error(starter->diagnostics, (struct place){0}, "%s is there already", starter->folder);
    report_hint(starter->diagnostics, "choose another name: init never writes over anything");
  } else {
    report_error(starter->diagnostics, (struct place){0}, "cannot create %s: %s", starter->folder, strerror(errno));
  }
  return false;
}

static bool add_file(struct starter *starter, const char *name, struct buffer *text) {
  const char *path = path_join(starter->arena, starter->draft, name);
  const char *folder = path_folder(starter->arena, path);
  bool is_written =
      (folder_create(folder, 0777) && file_write(path, text->bytes, text->length)) || report_failure(starter);
  buffer_free(text);
  return is_written;
}

static bool add_template(struct starter *starter, const char *name, const struct embedded_file *template) {
  const size_t blank_length = strlen("@GAME@");
  struct buffer text = {0};
  for (const char *at = template->text; *at;) {
    bool is_game = strncmp(at, "@GAME@", blank_length) == 0;
    if (is_game || strncmp(at, "@STEM@", blank_length) == 0) {
      buffer_add(&text, is_game ? starter->game : starter->stem);
      at += blank_length;
    } else {
      buffer_add_character(&text, *at++);
    }
  }
  return add_file(starter, name, &text);
}

static bool add_schema(struct starter *starter) {
  struct checked_spec spec;
  const char *path = path_join(starter->arena, starter->draft, MAIN_FILE);
  if (!pipeline_check(starter->arena, starter->diagnostics, &(struct spec_request){.path = path}, &spec)) {
    return false;
  }
  struct buffer schema = {0};
  emit_schema(spec.game, &schema);
  return add_file(starter, arena_format(starter->arena, "%s.schema.json", starter->stem), &schema);
}

static bool write_folder(struct starter *starter) {
  const char *parent = path_folder(starter->arena, starter->folder);
  char *scratch = arena_format(starter->arena, "%s/.lol-XXXXXX", parent);
  if (!folder_create(parent, 0777) || !os_make_unique_folder(scratch)) {
    return report_failure(starter);
  }
  starter->draft = path_join(starter->arena, scratch, starter->game);
  bool is_done = add_template(starter, MAIN_FILE, &embedded_starter_game_yaml) &&
                 add_template(starter, "items/sword.yaml", &embedded_starter_sword_yaml) &&
                 add_template(starter, BATTLE_FILE, &embedded_starter_duel_lol) && add_schema(starter) &&
                 (rename(starter->draft, starter->folder) == 0 || report_failure(starter));
  remove_tree(scratch);
  return is_done;
}

static const char *shell_path(const struct starter *starter, const char *name) {
  struct buffer word = {0};
  os_add_shell_word(&word, path_join(starter->arena, starter->folder, name));
  return buffer_finish(&word, starter->arena);
}

bool init_game(struct arena *arena, struct diagnostics *diagnostics, const char *folder, struct buffer *advice) {
  size_t length = strlen(folder);
  while (length > 1 && os_is_separator(folder[length - 1])) {
    length--;
  }
  struct starter starter = {.arena = arena, .diagnostics = diagnostics, .folder = arena_copy(arena, folder, length)};
  starter.game = path_name(starter.folder);
  if (!is_name(starter.game) || is_reserved(starter.game)) {
    report_error(diagnostics, (struct place){0}, "'%s' cannot be the name of a game", starter.game);
    report_hint(diagnostics, "use letters, digits and _, starting with a letter, and no word of the language: my_game");
    return false;
  }
  starter.stem = c_game_prefix(arena, starter.game);
  unsigned held = lol_hold_interrupts();
  bool is_written = write_folder(&starter);
  lol_release_interrupts(held);
  if (!is_written) {
    return false;
  }
  const char *spec = shell_path(&starter, MAIN_FILE);
  buffer_format(advice, "Created the game %s. Try it:\n\n    lolrun run %s --spec %s\n    lolrun test --spec %s\n",
                starter.game, shell_path(&starter, BATTLE_FILE), spec, spec);
  return true;
}
