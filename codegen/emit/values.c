/* The language's types and values in C. A type, text or list that needs static data gets it on first use. */
#include "codegen/emit/emitter.h"

#include "lol_blocks.h"

#include <inttypes.h>

bool is_block(const lol_type *type) {
  return lol_shape_of(type) == 'b';
}

const char *c_type(const lol_type *type) {
  if (!type) {
    return "void ";
  }
  if (is_block(type)) {
    return "const lol_block *";
  }
  if (type->kind == LOL_OBJECT) {
    return "lol_object *";
  }
  return type->kind == LOL_BOOL ? "bool " : "lol_number ";
}

/* The address of static data with this type and initialiser. */
static const char *data_address(struct emitter *emitter, const char *type, const char *hint, const char *initialiser) {
  const char *address = map_get(&emitter->known, initialiser);
  if (!address) {
    char *made = FORMAT(emitter, "&%s", static_name(emitter, hint));
    map_put(emitter->arena, &emitter->known, initialiser, made);
    buffer_format(&emitter->data, "static const %s %s = %s;\n", type, made + 1, initialiser);
    address = made;
  }
  return address;
}

static size_t enum_position(const struct game *game, const lol_enum *enumeration) {
  size_t position = 0;
  while (game->enums.at[position] != enumeration) {
    position++;
  }
  return position;
}

static const char *class_id_of_type(struct emitter *emitter, const lol_type *type) {
  return type->class_id == LOL_ANY_OBJECT ? "LOL_ANY_OBJECT" : class_id(emitter, game_class_of(emitter->game, type));
}

static const char *type_hint(struct emitter *emitter, const lol_type *type) {
  if (type->kind == LOL_LIST) {
    return type->element ? FORMAT(emitter, "%s_list", type_hint(emitter, type->element)) : "list";
  }
  return type_name(emitter->arena, emitter->game, type);
}

const char *type_address(struct emitter *emitter, const lol_type *type) {
  const char *members = NULL;
  switch (type ? type->kind : 0) {
  case LOL_NUMBER:
    return type->whole ? "&lol_whole_type" : "&lol_number_type";
  case LOL_BOOL:
    return "&lol_bool_type";
  case LOL_TEXT:
    return "&lol_text_type";
  case LOL_ENUM:
    members = FORMAT(emitter, "{.kind = LOL_ENUM, .enumeration = &lol_g_enums[%zu]}",
                     enum_position(emitter->game, type->enumeration));
    break;
  case LOL_OBJECT:
    members = FORMAT(emitter, "{.kind = LOL_OBJECT, .class_id = %s}", class_id_of_type(emitter, type));
    break;
  case LOL_LIST:
    members = FORMAT(emitter, "{.kind = LOL_LIST, .element = %s}", type_address(emitter, type->element));
    break;
  default:
    return "NULL";
  }
  return data_address(emitter, "lol_type", FORMAT(emitter, "%s_type", type_hint(emitter, type)), members);
}

const char *number_literal(struct emitter *emitter, lol_number number) {
  if (number == INT64_MIN) {
    return "INT64_MIN";
  }
  if (number == 0) {
    return "0";
  }
  return number % LOL_ONE ? FORMAT(emitter, "INT64_C(%" PRId64 ")", number)
                          : FORMAT(emitter, "%" PRId64 " * LOL_ONE", number / LOL_ONE);
}

static const char *list_literal(struct emitter *emitter, const lol_type *type, const lol_block *list) {
  /* A constant may hold one list many times over, so each is written once. */
  const char *key = FORMAT(emitter, "list %p", (const void *)list);
  char *address = map_get(&emitter->known, key);
  if (address) {
    return address;
  }
  struct buffer cells = {0};
  for (uint32_t index = 0; index < list->count; index++) {
    buffer_format(&cells, "  %s,\n", constant_initialiser(emitter, type->element, lol_cells(list)[index]));
  }
  const char *name = static_name(emitter, "cells");
  buffer_format(&emitter->data, "static const lol_cell %s[] = {\n%s};\n", name, buffer_text(&cells));
  buffer_free(&cells);
  const char *initialiser = FORMAT(emitter, "LOL_CONSTANT_LIST('%c', %s)", lol_shape_of(type->element), name);
  address = FORMAT(emitter, "%s", data_address(emitter, "lol_block", "list", initialiser));
  map_put(emitter->arena, &emitter->known, key, address);
  return address;
}

const char *value_literal(struct emitter *emitter, const lol_type *type, lol_cell value) {
  if (type->kind == LOL_OBJECT || (is_block(type) && lol_length(value.block) == 0)) {
    return "NULL";
  }
  switch (type->kind) {
  case LOL_BOOL:
    return value.number ? "true" : "false";
  case LOL_ENUM:
    return FORMAT(emitter, "%" PRId64 " /* %s */", value.number,
                  c_identifier(emitter->arena, type->enumeration->values[value.number]));
  case LOL_TEXT: {
    const char *text = arena_copy(emitter->arena, lol_characters(value.block), value.block->count);
    return data_address(emitter, "lol_block", "text",
                        FORMAT(emitter, "LOL_CONSTANT_TEXT(%s)", c_string(emitter->arena, text)));
  }
  case LOL_LIST:
    return list_literal(emitter, type, value.block);
  default:
    return number_literal(emitter, value.number);
  }
}

static const char *cell_initialiser(struct emitter *emitter, const lol_type *type, const char *value) {
  if (type->kind == LOL_OBJECT) {
    return FORMAT(emitter, "{.ref = lol_ref_of(%s)}", value);
  }
  return FORMAT(emitter, "{.%s = %s}", is_block(type) ? "block" : "number", value);
}

const char *constant_initialiser(struct emitter *emitter, const lol_type *type, lol_cell value) {
  return type->kind == LOL_OBJECT ? "{.ref = 0}" : cell_initialiser(emitter, type, value_literal(emitter, type, value));
}

const char *to_cell(struct emitter *emitter, const lol_type *type, const char *value) {
  return FORMAT(emitter, "(lol_cell)%s", cell_initialiser(emitter, type, value));
}

const char *from_cell(struct emitter *emitter, const lol_type *type, const char *cell) {
  if (type->kind == LOL_OBJECT) {
    return FORMAT(emitter, "lol_resolve(world, %s.ref)", cell);
  }
  return FORMAT(emitter, "%s.%s", cell, is_block(type) ? "block" : "number");
}

const char *datum_initialiser(struct emitter *emitter, const char *name, const lol_type *type, const char *value) {
  return FORMAT(emitter, "{%s, %s, %s}", c_string(emitter->arena, name), type_address(emitter, type),
                cell_initialiser(emitter, type, value));
}

bool is_constant(const struct node *node, lol_cell *value) {
  if (node->kind == NODE_NEGATE && is_constant(node->left, value) && value->number != INT64_MIN) {
    value->number = -value->number;
    return true;
  }
  if (node->kind == NODE_LIST && node->children.count == 0) {
    *value = (lol_cell){.block = NULL};
    return true;
  }
  *value = node->kind == NODE_CONSTANT ? node->constant->value : node->value;
  return node->kind == NODE_CONSTANT || node->kind == NODE_LITERAL;
}

const char *class_test(struct emitter *emitter, const struct class *class, const char *object) {
  return FORMAT(emitter, "lol_is(%s, %s, %s)", object, class_id(emitter, class), emitter->class_names[class->last]);
}

const char *kind_test(struct emitter *emitter, const struct node *node, const char *object) {
  if (node->class) {
    return class_test(emitter, node->class, object);
  }
  size_t position = 0;
  while (emitter->game->tags.at[position] != node->tag) {
    position++;
  }
  return FORMAT(emitter, "lol_has_tag(%s, &lol_g_tags[%zu])", object, position);
}
