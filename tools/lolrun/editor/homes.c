/* Finds the game that a file belongs to, from what is in the files around it. */
#include "codegen/base/files.h"
#include "codegen/keys.h"
#include "codegen/load/document.h"
#include "tools/lolrun/editor/mending.h"
#include "tools/lolrun/editor/workspace.h"
#include "tools/lolrun/games.h"

#include <stdlib.h>
#include <string.h>

enum { FOLDERS_ABOVE = 5, FOLDERS_BELOW = 5, MOST_ENTRIES_SEARCHED = 20000, MOST_INCLUDERS = 16 };

bool is_yaml_path(const char *path) {
  return os_name_matches("*.[yY][aA][mM][lL]", path_name(path)) || os_name_matches("*.[yY][mM][lL]", path_name(path));
}

bool is_script_path(const char *path) {
  return os_name_matches("*.[lL][oO][lL]", path_name(path));
}

static int in_byte_order(const void *left, const void *right) {
  return strcmp(*(const char *const *)left, *(const char *const *)right);
}

static struct paths entries_of(struct arena *arena, const struct file_reader *reader, const char *folder) {
  struct buffer names = {0};
  struct paths entries = {0};
  reader->list(reader->context, folder, &names);
  for (size_t at = 0; at < names.length; at += strlen(names.bytes + at) + 1) {
    const char *name = names.bytes + at;
    if (name[0] != '.' && strcmp(name, "node_modules") != 0) {
      const char *path = path_join(arena, folder, arena_copy(arena, name, strlen(name)));
      PUSH(arena, entries.all, path);
    }
  }
  buffer_free(&names);
  if (entries.all.count > 1) {
    qsort(entries.all.at, entries.all.count, sizeof(*entries.all.at), in_byte_order);
  }
  return entries;
}

void find_files(struct arena *arena, const struct workspace *workspace, const char *folder, int depth,
                bool (*is_wanted)(const char *path), struct paths *found) {
  const struct overlay overlay = {.workspace = workspace};
  struct file_reader reader = overlay_reader(&overlay);
  struct paths level = {0};
  size_t searched = 0;
  PUSH(arena, level.all, folder);
  for (; depth >= 0; depth--) {
    struct paths next = {0};
    for (size_t index = 0; index < level.all.count && searched < MOST_ENTRIES_SEARCHED; index++) {
      struct paths entries = entries_of(arena, &reader, level.all.at[index]);
      searched += entries.all.count;
      EACH (const char, path, entries.all) {
        struct file_facts facts = depth > 0 && !is_wanted(path) ? os_examine(path) : (struct file_facts){0};
        if (is_wanted(path)) {
          PUSH(arena, found->all, path);
        } else if (facts.kind == FILE_FOLDER && !facts.is_link) {
          PUSH(arena, next.all, path);
        }
      }
    }
    level = next;
  }
}

/* What the top level of a YAML file says. */
struct heading {
  const char *path;
  const char *game;    /* or NULL */
  const char *patched; /* the first name under `patch`, or NULL */
  bool has_format, has_include, has_patch;
  bool is_ours; /* at least half of its keys are those of a spec */
};

struct finder {
  struct arena *arena;
  struct overlay overlay;
  const struct document *document;

  /* The YAML files that could be the game's, likeliest first. They are listed and read only as far as needed. */
  struct paths candidates;
  VECTOR(struct heading *) headings;
  size_t rounds;
  struct map seen;
};

/* Leaves out what stands below each key of the top level that declares names, which is nearly all of a large file. */
static char *without_sections(struct arena *arena, const char *text) {
  struct buffer kept = {0};
  bool is_in_section = false;
  for (size_t length = 0; *text; text += length + (text[length] == '\n')) {
    length = strcspn(text, "\n");
    bool is_outermost = !strchr(" \t#\n", *text);
    if (is_outermost || !is_in_section) {
      buffer_format(&kept, "%.*s\n", (int)length, text);
    }
    if (is_outermost) {
      const struct key *key = key_find(&spec_keys, arena_copy(arena, text, length - (text[length - 1] == ':')));
      is_in_section = key && key->is_map;
    }
  }
  return buffer_finish(&kept, arena);
}

static struct heading *read_heading(struct finder *finder, const char *path) {
  struct heading *heading = NEW(finder->arena, struct heading);
  struct arena scratch = {0};
  struct file_reader reader = overlay_reader(&finder->overlay);
  const struct source *source =
      source_read_with(&reader, &scratch, &(struct diagnostics){.arena = &scratch}, path, (struct place){0});
  const struct yaml *top = source ? mend_yaml(&scratch, without_sections(&scratch, source->text)) : NULL;
  const char *game = document_text(document_find(top, "game"));
  const struct yaml *patch = document_find(top, "patch");
  size_t known = 0;
  for (size_t index = 0; top && index < top->entries.count; index++) {
    known += key_find(&spec_keys, top->entries.at[index]->key->scalar.text) != NULL;
  }
  *heading = (struct heading){.path = path,
                              .game = game ? arena_format(finder->arena, "%s", game) : NULL,
                              .has_format = document_find(top, "format"),
                              .has_include = document_find(top, "include"),
                              .has_patch = patch,
                              .is_ours = known > 0 && 2 * known >= top->entries.count};
  if (patch && patch->entries.count > 0) {
    heading->patched = arena_format(finder->arena, "%s", patch->entries.at[0]->key->scalar.text);
  }
  arena_free(&scratch);
  return heading;
}

static bool is_main(const struct heading *heading) {
  return heading->game && heading->has_format && !heading->has_patch;
}

/* First comes each game.yaml above the file, then all else above it, and then all in the editor's folders. */
static bool add_candidates(struct finder *finder) {
  const struct workspace *workspace = finder->overlay.workspace;
  size_t round = finder->rounds++;
  if (round == 0 && workspace->spec) {
    PUSH(finder->arena, finder->candidates.all, workspace->spec);
  }
  const char *folder = finder->document->path;
  for (int level = 0; round < 2 && level < FOLDERS_ABOVE; level++) {
    folder = path_folder(finder->arena, folder);
    const char *usual = path_join(finder->arena, folder, "game.yaml");
    if (round == 0) {
      PUSH(finder->arena, finder->candidates.all, usual);
    } else {
      find_files(finder->arena, workspace, folder, 0, is_yaml_path, &finder->candidates);
    }
  }
  for (size_t index = 0; round == 2 && index < workspace->folders.count; index++) {
    find_files(finder->arena, workspace, workspace->folders.at[index], FOLDERS_BELOW, is_yaml_path,
               &finder->candidates);
  }
  return round <= 2;
}

/* NULL past the last. The document itself, and a file that comes up again, have an empty heading. */
static const struct heading *candidate(struct finder *finder, size_t index) {
  while (index >= finder->candidates.all.count) {
    if (!add_candidates(finder)) {
      return NULL;
    }
  }
  if (index == finder->headings.count) {
    const char *path = finder->candidates.all.at[index];
    bool is_new = !map_get(&finder->seen, path) && strcmp(path, finder->document->path) != 0;
    struct heading *heading = is_new ? read_heading(finder, path) : NEW(finder->arena, struct heading);
    map_put(finder->arena, &finder->seen, path, heading);
    PUSH(finder->arena, finder->headings, heading);
  }
  return finder->headings.at[index];
}

static bool includes(const struct finder *finder, const char *includer, const char *path) {
  struct arena scratch = {0};
  struct spec_files files = home_load(&scratch, &finder->overlay, &(struct home){.spec = includer});
  bool found = false;
  for (size_t index = 1; index < files.paths.count && !found; index++) {
    found = is_same_path(files.paths.at[index], path);
  }
  arena_free(&scratch);
  return found;
}

static const struct heading *find_includer(struct finder *finder, const char *path) {
  const struct heading *other = NULL;
  for (size_t index = 0; (other = candidate(finder, index)); index++) {
    if (other->has_include && other->is_ours && strcmp(other->path, path) != 0 && includes(finder, other->path, path)) {
      break;
    }
  }
  return other;
}

static bool declares(const struct finder *finder, const struct home *home, const char *name) {
  struct arena scratch = {0};
  struct spec_files files = home_load(&scratch, &finder->overlay, home);
  const struct game *game =
      files.sources.count > 0 ? spec_declare(&scratch, &(struct diagnostics){.arena = &scratch}, &files) : NULL;
  bool is_declared = game && map_get(&game->symbols_by_name, name);
  arena_free(&scratch);
  return is_declared;
}

/* The nearest game, with this name and declaring `symbol` unless they are NULL. Its `spec` is NULL if there is none. */
static struct home find_game(struct finder *finder, const char *name, const char *symbol) {
  const struct heading *other = NULL;
  for (size_t index = 0; (other = candidate(finder, index)); index++) {
    struct home home = {.spec = other->path};
    if (is_main(other) && (!name || strcmp(other->game, name) == 0) && (!symbol || declares(finder, &home, symbol))) {
      return home;
    }
  }
  for (const struct built_in_game *game = built_in_games; game->fast && (name || symbol); game++) {
    struct home home = {.spec = game->files[0]->name, .files = game->files};
    if (name ? strcmp(game->fast->name, name) == 0 : declares(finder, &home, symbol)) {
      return home;
    }
  }
  return (struct home){0};
}

static struct home lost_home(const struct finder *finder, const char *name) {
  static const char text[] = "format: 1\ngame: unknown\n";
  static const struct embedded_file empty_game = {.name = "unknown.yaml", .text = text, .length = sizeof(text) - 1};
  static const struct embedded_file *const files[] = {&empty_game, NULL};
  const char *advice = name ? arena_format(finder->arena, "cannot find the game '%s'", name)
                            : "cannot find the game that this file belongs to";
  return (struct home){.spec = empty_game.name, .files = files, .is_lost = true, .advice = advice};
}

static struct home home_of_script(struct finder *finder) {
  const struct workspace *workspace = finder->overlay.workspace;
  const char *text = buffer_text(&finder->document->text);
  const char *name = script_game_name(finder->arena, source_from_text(finder->arena, "", text), NULL);
  struct home home = find_game(finder, name, NULL);
  if (!home.spec) {
    return lost_home(finder, name);
  }
  EACH (const char, mod, workspace->mods) {
    PUSH(finder->arena, home.mods, mod);
  }
  return home;
}

static struct home home_of_mod(struct finder *finder, const struct heading *mod) {
  struct home home = {0};
  if (mod->is_ours && !mod->game && mod->patched) {
    home = find_game(finder, NULL, mod->patched);
  }
  if (!home.spec && (mod->is_ours || finder->document->text.length == 0)) {
    home = find_game(finder, mod->game, NULL);
  }
  if (!home.spec && mod->is_ours && !mod->has_patch && (mod->game || mod->has_format)) {
    return (struct home){.spec = mod->path}; /* a main file that is not finished */
  }
  if (!home.spec) {
    home = lost_home(finder, mod->game);
    home.advice = mod->is_ours && mod->has_patch ? home.advice : NULL;
  }
  PUSH(finder->arena, home.mods, mod->path);
  return home;
}

/* SIZE_MAX if the game cannot be read whole. */
static size_t count_errors(const struct finder *finder, const struct home *home) {
  struct arena scratch = {0};
  struct diagnostics diagnostics = {.arena = &scratch};
  struct checked_spec spec;
  home_check(&scratch, &diagnostics, &finder->overlay, home, NULL, &spec);
  arena_free(&scratch);
  return spec.game ? diagnostics.error_count : SIZE_MAX;
}

/* An included file and a mod may have `format` and `game` too. So a file that has errors alone is tried as those. */
static struct home home_of_main(struct finder *finder, const struct heading *heading) {
  const struct heading *includer = find_includer(finder, heading->path);
  if (includer && is_main(includer)) {
    return (struct home){.spec = includer->path};
  }
  struct home alone = {.spec = heading->path};
  struct home as_mod = home_of_mod(finder, heading);
  size_t errors = as_mod.mods.count > 0 && !as_mod.is_lost ? count_errors(finder, &alone) : 0;
  return errors > 0 && errors < SIZE_MAX && count_errors(finder, &as_mod) <= errors ? as_mod : alone;
}

struct home guess_home(struct arena *arena, const struct workspace *workspace, const struct document *document) {
  struct finder finder = {.arena = arena, .overlay.workspace = workspace, .document = document};
  const struct heading *own = document->is_script ? NULL : read_heading(&finder, document->path);
  if (!own || is_main(own) || !own->is_ours || own->has_patch) {
    return (struct home){.spec = own && is_main(own) ? own->path : NULL};
  }
  const struct heading *other = NULL;
  for (size_t index = 0; index < FOLDERS_ABOVE && (other = candidate(&finder, index)); index++) {
    if (is_main(other) && other->has_include) {
      return (struct home){.spec = other->path};
    }
  }
  return (struct home){0};
}

struct home find_home(struct arena *arena, const struct workspace *workspace, const struct document *document) {
  struct finder finder = {.arena = arena, .overlay.workspace = workspace, .document = document};
  if (document->is_script) {
    return home_of_script(&finder);
  }
  const struct heading *top = read_heading(&finder, document->path);
  if (is_main(top)) {
    return home_of_main(&finder, top);
  }
  for (int level = 0; level < MOST_INCLUDERS && !is_main(top); level++) {
    const struct heading *includer = top->has_patch && level > 0 ? NULL : find_includer(&finder, top->path);
    if (!includer) {
      break;
    }
    top = includer;
  }
  return is_main(top) ? (struct home){.spec = top->path} : home_of_mod(&finder, top);
}
