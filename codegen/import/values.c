/* Turns a cell into scalars that carry their value. Their text is only for people, as in `lolrun show`. */
#include "codegen/import/import.h"
#include "lol_blocks.h"
#include "lol_number.h"

static const char *spell(const struct import *import, const lol_type *type, lol_cell value, bool is_key) {
  struct arena *arena = import->arena;
  switch (type->kind) {
  case LOL_NUMBER:
    return arena_format(arena, "%s", lol_digits_of(value.number, -1).text);
  case LOL_BOOL:
    return value.number ? "true" : "false";
  case LOL_TEXT:
    return is_key ? lol_characters(value.block) : arena_format(arena, "\"%s\"", lol_characters(value.block));
  case LOL_ENUM:
    return arena_format(arena, "%s%s%s", is_key ? "" : type->enumeration->name, is_key ? "" : ".",
                        type->enumeration->values[value.number]);
  case LOL_CLASS:
    return value.number ? arena_format(arena, "%s", import->table->game->classes.at[value.number - 1]->name) : "none";
  case LOL_LIST:
  case LOL_MAP:
  case LOL_OBJECT:
    break;
  }
  return "";
}

static struct yaml *tree_of(const struct import *import, struct place place, const lol_type *type, lol_cell value,
                            bool is_key) {
  struct arena *arena = import->arena;
  struct yaml *node = document_node(arena, type->kind == LOL_LIST ? YAML_LIST : YAML_SCALAR, place);
  if (type->kind == LOL_LIST) {
    for (uint32_t i = 0; i < lol_length(value.block); i++) {
      struct yaml *member = tree_of(import, place, type->element, lol_cells(value.block)[i], false);
      PUSH(arena, node->items, member);
    }
    return node;
  }
  const char *text = spell(import, type, value, is_key);
  struct imported *imported = NEW(arena, struct imported);
  *imported = (struct imported){.kind = type->kind, .value = value};
  node->imported = imported;
  node->scalar = (struct snippet){text, strlen(text), SNIPPET_CELL, place.source, place.offset, NULL};
  return node;
}

static struct yaml *read_tree(const struct import *import, const struct table_cell *cell, const lol_type *type,
                              bool is_key) {
  lol_cell value = {0};
  if (!table_read_value(import->table, cell, type, &value)) {
    return document_node(import->arena, YAML_BROKEN, cell->place);
  }
  return tree_of(import, cell->place, type, value, is_key);
}

struct yaml *import_value(const struct import *import, const struct table_cell *cell, const lol_type *type) {
  return read_tree(import, cell, type, false);
}

struct yaml *import_key(const struct import *import, const struct table_cell *cell, const lol_type *type) {
  return read_tree(import, cell, type, true);
}

struct yaml *import_formula(const struct import *import, const struct table_cell *cell, const struct feed *feed) {
  struct yaml *it = import_value(import, cell, feed->cell_type);
  if (it->kind == YAML_BROKEN) {
    return it;
  }
  struct yaml *formula = NEW(import->arena, struct yaml);
  struct imported *imported = NEW(import->arena, struct imported);
  imported->it = it;
  *formula = *feed->formula;
  formula->place = cell->place;
  formula->imported = imported;
  return formula;
}
