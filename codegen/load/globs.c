/* Expands a pattern one folder at a time. glob(3) sorts by the locale, and does not tell where it looked. */
#include "codegen/load/globs.h"

#include "codegen/base/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

struct search {
  const struct file_reader *reader;
  struct arena *arena;
  const char *folder;
  struct glob_result result;
  bool has_wildcard;
  size_t *path_count;
};

static struct file_facts examine(const struct search *search, const char *path) {
  return search->reader->examine(search->reader->context, path);
}

static bool is_folder(const struct search *search, const char *path, bool follows_links) {
  struct file_facts facts = examine(search, path);
  return facts.kind == FILE_FOLDER && (follows_links || !facts.is_link);
}

static bool exists(const struct search *search, const char *path) {
  struct file_facts facts = examine(search, path);
  return facts.kind != FILE_MISSING || facts.is_link;
}

static const char *full_path(const struct search *search, const char *path) {
  return strcmp(path, ".") == 0 ? search->folder : path_join(search->arena, search->folder, path);
}

static void add_path(struct search *search, struct path_list *list, const char *path) {
  if (++*search->path_count > MAX_GLOB_PATHS) {
    search->result.failed = search->folder;
    search->result.cause = E2BIG;
  } else {
    PUSH(search->arena, list->paths, path);
  }
}

static void note_folder(struct search *search, const char *path) {
  while (!is_folder(search, path, true) && strcmp(path, ".") != 0 && path[os_root_length(path)]) {
    path = path_folder(search->arena, path);
  }
  PUSH(search->arena, search->result.folders.paths, path);
}

/* Excel keeps such a file beside each one that it has open. */
static bool is_lock_file(const char *name) {
  return name[0] == '~' && name[1] == '$';
}

/* With no pattern, adds the folders in `path`, but not links to folders, which may lead in circles. */
static void add_children(struct search *search, const char *path, const char *pattern, struct path_list *out) {
  const char *full = full_path(search, path);
  note_folder(search, full);
  struct buffer names = {0};
  int cause = search->reader->list(search->reader->context, full, &names);
  if (cause != 0 && cause != ENOENT && cause != ENOTDIR) {
    search->result.failed = full;
    search->result.cause = cause;
  }
  for (size_t at = 0; at < names.length && !search->result.failed; at += strlen(names.bytes + at) + 1) {
    const char *name = names.bytes + at;
    if (name[0] == '.' || is_lock_file(name) || (pattern && !os_name_matches(pattern, name))) {
      continue;
    }
    const char *child = path_join(search->arena, path, arena_copy(search->arena, name, strlen(name)));
    if (pattern || is_folder(search, full_path(search, child), false)) {
      add_path(search, out, child);
    }
  }
  buffer_free(&names);
}

static int compare_paths(const void *a, const void *b) {
  return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static struct path_list expand_part(struct search *search, struct path_list paths, const char *part) {
  if (strcmp(part, "**") == 0) {
    search->has_wildcard = true;
    for (size_t i = 0; i < paths.paths.count && !search->result.failed; i++) {
      add_children(search, paths.paths.at[i], NULL, &paths);
    }
    return paths;
  }
  struct path_list next = {0};
  for (size_t i = 0; i < paths.paths.count && !search->result.failed; i++) {
    const char *literal = path_join(search->arena, paths.paths.at[i], part);
    if (!(search->has_wildcard || strpbrk(part, "*?[")) || exists(search, full_path(search, literal))) {
      add_path(search, &next, literal);
    } else {
      search->has_wildcard = true;
      add_children(search, paths.paths.at[i], part, &next);
    }
  }
  return next;
}

struct glob_result glob_expand(const struct file_reader *reader, struct arena *arena, const char *folder,
                               const char *pattern, size_t *path_count) {
  struct search search = {.reader = reader, .arena = arena, .folder = folder, .path_count = path_count};
  struct path_list paths = {0};
  size_t root = os_root_length(pattern);
  PUSH(arena, paths.paths, root ? arena_copy(arena, pattern, root) : ".");
  pattern += root;
  while (*pattern && !search.result.failed) {
    size_t length = strcspn(pattern, "/\\");
    if (length > 1 || (length == 1 && pattern[0] != '.')) {
      paths = expand_part(&search, paths, arena_copy(arena, pattern, length));
    }
    pattern += length + (pattern[length] != '\0');
  }
  EACH (const char, path, paths.paths) {
    if (!search.has_wildcard || !is_folder(&search, full_path(&search, path), true)) {
      PUSH(arena, search.result.matches.paths, path);
    }
  }
  if (search.result.matches.paths.count > 1) {
    qsort(search.result.matches.paths.at, search.result.matches.paths.count, sizeof(const char *), compare_paths);
  }
  return search.result;
}
