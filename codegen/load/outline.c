/* Follows `extends` by name through all the documents and tables of a spec. */
#include "codegen/load/outline.h"

#include "codegen/base/unicode.h"
#include "codegen/load/document.h"
#include "codegen/table/columns.h"

#include <string.h>

/* No name starts with a space, so this key is never taken for one. */
static const char *loose_key(struct arena *arena, const char *name) {
  return arena_format(arena, " %s", loose_name(arena, name));
}

static void index_name(struct arena *arena, struct map *map, const char *name, void *value) {
  const char *others[] = {text_fold(arena, name), loose_key(arena, name)};
  for (size_t i = 0; i < COUNT_OF(others); i++) {
    if (!map_get(map, others[i])) {
      map_put(arena, map, others[i], value);
    }
  }
  map_put(arena, map, name, value);
}

static void add_spelling(struct outline *outline, const char *name) {
  const char *known = map_get(&outline->spellings, name);
  if (!known || strcmp(known, name) != 0) {
    index_name(outline->arena, &outline->spellings, name, (void *)name);
  }
}

struct outline_class *outline_add_class(struct outline *outline, const char *name, const char *parent) {
  struct outline_class *class = NEW(outline->arena, struct outline_class);
  class->parent = parent;
  if (!map_get(&outline->classes, name)) {
    map_put(outline->arena, &outline->classes, name, class);
  }
  return class;
}

void outline_add_member(struct outline *outline, struct outline_class *class, struct outline_member member) {
  struct outline_member *known = map_get(&class->members_by_name, member.name);
  if (known && strcmp(known->name, member.name) == 0) {
    known->is_text = known->is_text || member.is_text;
    return;
  }
  struct outline_member *copy = NEW(outline->arena, struct outline_member);
  *copy = member;
  PUSH(outline->arena, class->members, copy);
  index_name(outline->arena, &class->members_by_name, member.name, copy);
  add_spelling(outline, member.name);
}

/* By its type, or else by a first formula that is a text. */
static bool declares_text(const struct yaml *member) {
  const char *type = document_text(document_find(member, "type"));
  if (type) {
    return strcmp(type, "text") == 0;
  }
  const struct yaml *value = document_find(member, "default");
  value = value ? value : document_find(member, "own");
  const char *formula = document_text(value ? value : member);
  return formula && formula[0] == '"' && strchr(formula + 1, '"') == formula + strlen(formula) - 1;
}

static void add_section(struct outline *outline, struct outline_class *class, const struct yaml *body,
                        const char *section, bool has_values) {
  const struct yaml *members = document_find(body, section);
  if (!members) {
    return;
  }
  EACH (struct yaml_entry, entry, members->entries) {
    const char *name = entry->key->scalar.text;
    if (has_values) {
      outline_add_member(outline, class, (struct outline_member){name, section, declares_text(entry->value)});
    } else {
      add_spelling(outline, name);
    }
  }
}

void outline_add_mixins(struct outline *outline, struct outline_class *class, const struct yaml *names) {
  static const char separators[] = "[], ;|\t\n";
  for (const char *at = document_text(names); at && *(at += strspn(at, separators));) {
    size_t length = strcspn(at, separators);
    PUSH(outline->arena, class->with, arena_copy(outline->arena, at, length));
    at += length;
  }
  for (size_t i = 0; names && i < names->items.count; i++) {
    outline_add_mixins(outline, class, names->items.at[i]);
  }
}

static void add_body(struct outline *outline, struct outline_class *class, const struct yaml *body) {
  add_section(outline, class, body, "fields", true);
  add_section(outline, class, body, "stats", true);
  add_section(outline, class, body, "actions", false);
  add_section(outline, class, body, "slots", false);
  outline_add_mixins(outline, class, document_find(body, "with"));
}

static void add_classes(struct outline *outline, const struct yaml *classes, enum class_kind kind) {
  if (!classes) {
    return;
  }
  EACH (struct yaml_entry, entry, classes->entries) {
    const char *parent = document_text(document_find(entry->value, "extends"));
    struct outline_class *class = outline_add_class(outline, entry->key->scalar.text, parent);
    class->kind = kind;
    add_body(outline, class, entry->value);
    const char *held = document_text(document_find(entry->value, "holds"));
    if (held) {
      map_put(outline->arena, &outline->held, held, class);
    }
  }
}

struct outline outline_start(struct arena *arena) {
  return (struct outline){.arena = arena, .search_count = NEW(arena, size_t)};
}

void outline_add_document(struct outline *outline, const struct yaml *document) {
  add_classes(outline, document_find(document, "units"), KIND_UNIT);
  add_classes(outline, document_find(document, "items"), KIND_ITEM);
  const struct yaml *mixins = document_find(document, "mixins");
  for (size_t i = 0; mixins && i < mixins->entries.count; i++) {
    struct outline_class *mixin = NEW(outline->arena, struct outline_class);
    add_body(outline, mixin, mixins->entries.at[i]->value);
    map_put(outline->arena, &outline->mixins, mixins->entries.at[i]->key->scalar.text, mixin);
  }
}

void outline_add_patches(struct outline *outline, const struct yaml *document) {
  const struct yaml *patch = document_find(document, "patch");
  for (size_t i = 0; patch && i < patch->entries.count; i++) {
    const char *name = patch->entries.at[i]->key->scalar.text;
    struct outline_class *class = map_get(&outline->classes, name);
    class = class ? class : map_get(&outline->mixins, name);
    if (class) {
      add_body(outline, class, patch->entries.at[i]->value);
    }
  }
}

/* Counts its steps in `depth`, and stops one past the limit, where the checker reports the class or its circle. */
static const struct outline_class *parent_of(const struct outline *outline, const struct outline_class *class,
                                             int *depth) {
  return class->parent && (*depth)++ <= MAX_INHERITANCE_DEPTH ? map_get(&outline->classes, class->parent) : NULL;
}

enum class_kind outline_kind(const struct outline *outline, const struct outline_class *class) {
  for (int depth = 0; class; class = parent_of(outline, class, &depth)) {
    if (class->kind != KIND_UNKNOWN) {
      return class->kind;
    }
  }
  return KIND_UNKNOWN;
}

/* In the mixins that a class or a mixin takes, and then in itself. */
static const struct outline_member *find_in(const struct outline *outline, const struct outline_class *class,
                                            const char *name, int depth) {
  EACH (const char, mixin_name, class->with) {
    struct outline_class *mixin = map_get(&outline->mixins, mixin_name);
    if (mixin && mixin->last_search != *outline->search_count && depth <= MAX_MIXINS) {
      mixin->last_search = *outline->search_count;
      const struct outline_member *member = find_in(outline, mixin, name, depth + 1);
      if (member) {
        return member;
      }
    }
  }
  return map_get(&class->members_by_name, name);
}

static const struct outline_member *find_first(const struct outline *outline, const struct outline_class *class,
                                               const char *name) {
  const struct outline_member *first = NULL;
  for (int depth = 0; class; class = parent_of(outline, class, &depth)) {
    ++*outline->search_count;
    const struct outline_member *member = find_in(outline, class, name, 0);
    first = member ? member : first;
  }
  return first;
}

const struct outline_member *outline_find_member(const struct outline *outline, const struct outline_class *class,
                                                 const char *name, const char *folded) {
  const struct outline_member *member = find_first(outline, class, name);
  return member ? member : find_first(outline, class, folded);
}

const struct outline_member *outline_find_loosely(const struct outline *outline, const struct outline_class *class,
                                                  const char *header) {
  return find_first(outline, class, loose_key(outline->arena, header));
}

void outline_suggest_member(const struct outline *outline, const struct outline_class *class,
                            struct suggestion *suggestion) {
  for (int depth = 0; class; class = parent_of(outline, class, &depth)) {
    EACH (struct outline_member, member, class->members) {
      suggestion_consider(suggestion, member->name);
    }
  }
}

const char *outline_spelling(const struct outline *outline, const char *header, bool is_loose) {
  const char *known = map_get(&outline->spellings, header);
  known = known ? known : map_get(&outline->spellings, text_fold(outline->arena, header));
  if (!known && is_loose) {
    known = map_get(&outline->spellings, loose_key(outline->arena, header));
  }
  if (known) {
    return known;
  }
  const char *lower = text_lower(outline->arena, header);
  uint32_t first = 0;
  bool is_capitalised = strncmp(lower, header, utf8_read(header, &first)) != 0;
  return is_capitalised ? lower : header;
}
