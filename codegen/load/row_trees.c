/* Builds for a row of a table the tree that the same class would have in YAML. */
#include "codegen/load/row_trees.h"

#include "codegen/load/document.h"

#include <string.h>

struct yaml *row_tree_scalar(struct arena *arena, struct place place, const char *text) {
  struct yaml *node = document_node(arena, YAML_SCALAR, place);
  node->scalar = snippet_from_scalar(arena, place.source, place.offset, SNIPPET_CELL, text);
  return node;
}

struct yaml *row_tree_names(struct arena *arena, const struct table_cell *cell) {
  static const char separators[] = "[], ;|\n";
  struct snippet whole = row_tree_scalar(arena, cell->place, cell->text)->scalar;
  struct yaml *list = document_node(arena, YAML_LIST, cell->place);
  for (size_t at = strspn(cell->text, separators); cell->text[at]; at += strspn(cell->text + at, separators)) {
    size_t length = strcspn(cell->text + at, separators);
    struct yaml *name =
        row_tree_scalar(arena, snippet_place(&whole, at, length), arena_copy(arena, cell->text + at, length));
    PUSH(arena, list->items, name);
    at += length;
  }
  return list;
}

/* Only its place is ever shown, so its letters need no places of their own. */
static struct yaml *new_key(struct arena *arena, struct place place, const char *text) {
  struct yaml *node = document_node(arena, YAML_SCALAR, place);
  node->scalar = (struct snippet){text, strlen(text), SNIPPET_CELL, place.source, place.offset, NULL};
  return node;
}

struct yaml *row_tree_map(struct arena *arena, struct yaml *map, const char *key, struct place place) {
  struct yaml *inner = document_find(map, key);
  if (!inner) {
    inner = document_node(arena, YAML_MAP, place);
    document_add(arena, map, new_key(arena, place, key), inner);
  }
  return inner;
}

/* Turns the short form under a key into a long one, if it is there. */
static void lengthen(struct arena *arena, struct yaml *map, const char *key, const char *main_part) {
  EACH (struct yaml_entry, entry, map->entries) {
    if (strcmp(entry->key->scalar.text, key) == 0 && entry->value->kind != YAML_MAP) {
      struct yaml *short_form = NEW(arena, struct yaml);
      *short_form = *entry->value;
      *entry->value = *document_node(arena, YAML_MAP, short_form->place);
      document_add(arena, entry->value, new_key(arena, short_form->place, main_part), short_form);
    }
  }
}

/* In long form, since another column may give another part of the same field. A trigger, `stacks` or `every` stays
   short until one does. */
void row_tree_put(struct arena *arena, struct diagnostics *diagnostics, struct yaml *map, struct key_path path,
                  struct yaml *value) {
  const struct key *outermost = key_find(&class_keys, path.keys[0]);
  size_t form_depth = outermost->is_map ? 1 : 0;
  if (main_key(path.value) && !is_mostly_short(path.value)) {
    path.keys[path.length++] = main_key(path.value);
  }
  for (size_t i = 0; i + 1 < path.length; i++) {
    if (i == form_depth && is_mostly_short(outermost->value)) {
      lengthen(arena, map, path.keys[i], main_key(outermost->value));
    }
    map = row_tree_map(arena, map, path.keys[i], value->place);
  }
  const char *key = path.keys[path.length - 1];
  struct yaml *long_form = is_mostly_short(path.value) ? document_find(map, key) : NULL;
  if (long_form && long_form->kind == YAML_MAP) {
    map = long_form;
    key = main_key(path.value);
  }
  const struct yaml *first = document_find(map, key);
  if (first) {
    report_error(diagnostics, value->place, "two columns give the same value");
    report_note(diagnostics, first->place, "the first is here");
  } else {
    document_add(arena, map, new_key(arena, value->place, key), value);
  }
}
