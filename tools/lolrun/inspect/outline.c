/* A class, rule or constant as a tree of the keys that apply to it, once inheritance is resolved. */
#include "tools/lolrun/inspect/outline.h"

#include <string.h>

static struct outline *child_called(struct arena *arena, struct outline *parent, const char *key) {
  struct outline *child = map_get(&parent->children_by_key, key);
  if (!child) {
    child = NEW(arena, struct outline);
    child->key = key;
    PUSH(arena, parent->children, child);
    map_put(arena, &parent->children_by_key, key, child);
  }
  return child;
}

static bool is_under(const char *path, const char *key) {
  size_t length = strlen(key);
  return strncmp(path, key, length) == 0 && (path[length] == '\0' || path[length] == '.');
}

static bool is_condition(const char *path) {
  return is_under(path, "requires") || is_under(path, "accepts");
}

/* Parts come parents first. One from a subclass goes before those that it keeps in force, and ends the others. */
static void add_version(const struct game *game, struct outline *outline, const struct part *part) {
  struct arena *arena = game->arena;
  struct outline old = *outline;
  outline->versions.at = NULL;
  outline->versions.count = 0;
  outline->versions.capacity = 0;
  PUSH(arena, outline->versions, part);
  if (is_under(part->path, "tags") || strcmp(part->path, "with") == 0 || is_condition(part->path) || part->uses_super) {
    EACH (const struct part, version, old.versions) {
      PUSH(arena, outline->versions, version);
    }
  }
}

/* For a path below a member: "type", "gives" or "takes.amount.type". */
static bool is_in_signature(const char *path) {
  const char *dot = strrchr(path, '.');
  return strcmp(dot ? dot + 1 : path, "type") == 0 || strcmp(path, "gives") == 0;
}

/* `path` is what is left of the part's path, below `outline`. */
static void add_part(const struct game *game, struct outline *outline, const char *path, const struct part *part) {
  struct arena *arena = game->arena;
  while (*path) {
    bool is_message = path != part->path && is_condition(part->path); /* it may have dots of its own */
    size_t length = is_message ? strlen(path) : strcspn(path, ".");
    const char *key = arena_copy(arena, path, length);
    if (outline->member && is_in_signature(path)) {
      return;
    }
    outline = child_called(arena, outline, key);
    path += length + (path[length] == '.');
  }
  add_version(game, outline, part);
}

static void add_members(struct arena *arena, struct outline *root, const struct class *class, lol_member_kind kind) {
  static const char *const sections[] = {[LOL_FIELD] = "fields", [LOL_STAT] = "stats", [LOL_ACTION] = "actions"};
  if (class->parent) {
    add_members(arena, root, class->parent, kind);
  }
  EACH (struct member, member, class->members) {
    if (member->kind == kind) {
      child_called(arena, child_called(arena, root, sections[kind]), member->name)->member = member;
    }
  }
}

static void add_parts(const struct loaded_game *loaded, struct outline *root, const struct class *class) {
  static const char *const in_heading[] = {"doc", "abstract", "extends", "examples"};
  if (class->parent) {
    add_parts(loaded, root, class->parent);
  }
  for (size_t index = 0; index < class->parts.count; index++) {
    bool belongs = true;
    for (size_t key = 0; key < COUNT_OF(in_heading); key++) {
      belongs = belongs && !is_under(class->parts.at[index].path, in_heading[key]);
    }
    if (belongs) {
      add_part(loaded->game, root, class->parts.at[index].path, &class->parts.at[index]);
    }
  }
}

struct outline *outline_of_class(const struct loaded_game *loaded, const struct class *class) {
  struct arena *arena = loaded->game->arena;
  struct outline *root = NEW(arena, struct outline);
  add_members(arena, root, class, LOL_FIELD);
  add_members(arena, root, class, LOL_STAT);
  add_members(arena, root, class, LOL_ACTION);
  add_parts(loaded, root, class);
  return root;
}

struct outline *outline_of_symbol(const struct loaded_game *loaded, const struct symbol *symbol) {
  struct arena *arena = loaded->game->arena;
  const char *section = symbol->kind == SYMBOL_RULE ? "rules." : "constants.";
  section = symbol->kind == SYMBOL_TAG ? "mixins." : section;
  const char *prefix = arena_format(arena, "%s%s", section, symbol->name);
  struct outline *root = NEW(arena, struct outline);
  child_called(arena, root, symbol->name)->member = symbol->kind == SYMBOL_RULE ? symbol->rule : NULL;
  for (size_t index = 0; index < loaded->game->parts.count; index++) {
    const struct part *part = &loaded->game->parts.at[index];
    if (is_under(part->path, prefix)) {
      add_part(loaded->game, root, part->path + strlen(section), part);
    }
  }
  return root;
}
