/* Reads a header such as `Bonus.Attack` as a path of keys. */
#include "codegen/load/columns.h"

#include "codegen/base/unicode.h"

#include <string.h>

struct header_reader {
  const struct outline *outline;
  struct diagnostics *diagnostics;
  struct column *column;
  const char *rest; /* of the header; NULL at its end */
};

static char *next_part(struct header_reader *reader, bool takes_all) {
  const char *part = reader->rest + strspn(reader->rest, " ");
  size_t length = takes_all ? strlen(part) : strcspn(part, ".");
  reader->rest = part[length] ? part + length + 1 : NULL;
  while (length > 0 && part[length - 1] == ' ') {
    length--;
  }
  return arena_copy(reader->outline->arena, part, length);
}

static void add_key(struct key_path *path, const char *key) {
  path->keys[path->length++] = key;
}

const struct key *find_or_report_key(struct diagnostics *diagnostics, const struct key_table *keys, const char *name,
                                     struct place place) {
  const struct key *key = key_find(keys, name);
  if (key) {
    return key;
  }
  report_error(diagnostics, place, "%s has no key '%s'", keys->owner, name);
  struct suggestion suggestion = {.wanted = name};
  struct buffer names = {0};
  for (size_t i = 0; i < keys->count; i++) {
    suggestion_consider(&suggestion, keys->keys[i].name);
    buffer_format(&names, "%s%s", i ? ", " : "", keys->keys[i].name);
  }
  if (!report_suggestion(diagnostics, &suggestion)) {
    report_hint(diagnostics, "the keys are %s", buffer_text(&names));
  }
  buffer_free(&names);
  return NULL;
}

static const struct key *read_key(struct header_reader *reader, const struct key_table *keys) {
  const char *name = text_fold(reader->outline->arena, next_part(reader, false));
  return find_or_report_key(reader->diagnostics, keys, name, reader->column->header->place);
}

/* path = key ["." name] ["." path] */
static bool read_path(struct header_reader *reader, const struct key *key) {
  struct key_path *path = &reader->column->path;
  add_key(path, key->name);
  path->value = key->value;
  if (key->is_map && !reader->rest) {
    report_error(reader->diagnostics, reader->column->header->place, "'%s' needs a dot and a name after it", key->name);
    return false;
  }
  if (key->is_map) {
    bool is_prose =
        strcmp(key->name, "requires") == 0 || strcmp(key->name, "accepts") == 0 || strcmp(key->name, "examples") == 0;
    const char *name = next_part(reader, is_prose);
    bool may_be_new = key->value != KEY_MODIFIER && key->value != KEY_TRIGGER;
    add_key(path, is_prose ? name : outline_spelling(reader->outline, name, !may_be_new));
  }
  if (!reader->rest) {
    return true;
  }
  const struct key_table *keys = long_form_keys(key->value);
  if (!keys) {
    report_error(reader->diagnostics, reader->column->header->place, "'%s' is one value, and has no part '%s'",
                 path->keys[path->length - 1], reader->rest);
    return false;
  }
  key = read_key(reader, keys);
  return key && read_path(reader, key);
}

/* Whether the dot of a header such as `Min. damage` is only a mark in the name of a member. */
static bool is_abbreviated(const struct outline *outline, const char *header) {
  const char *first = arena_copy(outline->arena, header, strcspn(header, ". "));
  return !key_find(&class_keys, text_fold(outline->arena, first)) &&
         !strchr(outline_spelling(outline, header, true), '.');
}

struct column *column_read(const struct outline *outline, struct diagnostics *diagnostics,
                           const struct table_cell *header) {
  struct column *column = NEW(outline->arena, struct column);
  column->header = header;
  column->folded = text_fold(outline->arena, header->text);
  struct header_reader reader = {outline, diagnostics, column, header->text};
  if (strchr(header->text, '.') && !is_abbreviated(outline, header->text)) {
    column->key = read_key(&reader, &class_keys);
    return column->key && read_path(&reader, column->key) ? column : NULL;
  }
  column->key = key_find(&class_keys, column->folded);
  if (column->key && !column->key->is_map) {
    column->path = (struct key_path){{column->key->name}, 1, column->key->value};
  }
  return column;
}

struct key_path column_path(const struct outline *outline, const struct outline_class *class,
                            const struct column *column, enum class_kind kind) {
  const struct key *key = column->key;
  if (column->path.length > 1 ||
      (column->path.length == 1 && !key->yields && (kind == KIND_ITEM || !(key->items_only || key->items_first)))) {
    return column->path;
  }
  const struct outline_member *member = outline_find_member(outline, class, column->header->text, column->folded);
  if (!member && !column->key) {
    member = outline_find_loosely(outline, class, column->header->text);
  }
  if (!member) {
    return column->path;
  }
  return (struct key_path){{member->section, member->name}, 2, key_find(&class_keys, member->section)->value};
}

bool path_names_a_member(const struct key_path *path) {
  return path->length > 1 && (strcmp(path->keys[0], "fields") == 0 || strcmp(path->keys[0], "stats") == 0);
}
