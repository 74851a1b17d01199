/* The language's types and values in the IR. */
#include "codegen/lower/function.h"

#include "lol_host.h"
#include "lol_primitives.h"

#include <inttypes.h>

bool is_block(const lol_type *type) {
  return lol_shape_of(type) == 'b';
}

enum ir_type ir_type_of(const lol_type *type) {
  if (!type) {
    return IR_VOID;
  }
  if (is_block(type)) {
    return IR_BLOCK;
  }
  if (type->kind == LOL_OBJECT) {
    return IR_OBJECT;
  }
  return type->kind == LOL_BOOL ? IR_BOOL : IR_NUMBER;
}

struct ir_value *named_integer(struct lowering *lowering, int64_t value, const char *spelling) {
  return ir_constant(lowering->arena, IR_INTEGER, value, spelling);
}

struct ir_value *integer(struct lowering *lowering, int64_t value) {
  return named_integer(lowering, value, NULL);
}

struct ir_value *number(struct lowering *lowering, lol_number value) {
  return ir_constant(lowering->arena, IR_NUMBER, value, NULL);
}

struct ir_value *truth(struct lowering *lowering, bool value) {
  return ir_constant(lowering->arena, IR_BOOL, value, NULL);
}

struct ir_value *zero(struct lowering *lowering, enum ir_type type) {
  return type == IR_VOID ? NULL : ir_constant(lowering->arena, type, 0, NULL);
}

struct ir_value *string(struct lowering *lowering, const char *text) {
  return ir_pointer(lowering->arena, IR_TEXT, IR_STRING, text);
}

struct ir_value *class_id(struct lowering *lowering, const struct class *class) {
  if (!class) {
    return NAMED(lowering, LOL_NO_CLASS);
  }
  return named_integer(lowering, class->id, lowering->class_names ? lowering->class_names[class->id] : NULL);
}

struct ir_value *field_offset(struct lowering *lowering, const struct member *field) {
  size_t offset = field->class->is_item ? LOL_ITEM_SIZE(field->index) : LOL_UNIT_SIZE(field->index);
  return named_integer(lowering, (int64_t)offset, lowering->field_names ? lowering->field_names[field->id] : NULL);
}

struct ir_value *site_of(struct lowering *lowering, struct place place) {
  if (!place.source || !lowering->program.is_game) {
    return integer(lowering, 0);
  }
  struct position position = place_position(place);
  return named_integer(lowering, (int64_t)LOL_SITE(place.source->index, position.line, position.column),
                       FORMAT(lowering, "LOL_AT(%s, %" PRIu32 ", %" PRIu32 ")",
                              lowering->program.file_names[place.source->index], position.line, position.column));
}

struct ir_value *shape_of(struct lowering *lowering, const lol_type *type) {
  return named_integer(lowering, lol_shape_of(type), FORMAT(lowering, "'%c'", lol_shape_of(type)));
}

static struct ir_value *runtime_type(struct lowering *lowering, const lol_type *type, const char *name) {
  struct ir_value *address = ir_pointer(lowering->arena, IR_FOREIGN, IR_DATA, type);
  address->name = name;
  return address;
}

static struct ir_value *enum_address(struct lowering *lowering, const lol_enum *enumeration) {
  size_t position = 0;
  while (lowering->game->enums.at[position] != enumeration) {
    position++;
  }
  return ir_row_address(lowering->arena, lowering->enums, position, NULL);
}

static struct ir_value *class_id_of_type(struct lowering *lowering, const lol_type *type) {
  if (type->class_id == LOL_ANY_OBJECT) {
    return NAMED(lowering, LOL_ANY_OBJECT);
  }
  return class_id(lowering, type->class_id == LOL_NO_CLASS ? NULL : lowering->game->classes.at[type->class_id]);
}

/* A type that is made of other things gets a row of its own. */
static struct ir_value *compound_type(struct lowering *lowering, const lol_type *type, struct ir_value *kind) {
  struct arena *arena = lowering->arena;
  bool has_class = type->kind == LOL_OBJECT || type->kind == LOL_CLASS;
  struct ir_value *element = type->element ? type_address(lowering, type->element) : NULL;
  struct ir_value *key = type->key ? type_address(lowering, type->key) : NULL;
  char identity[128];
  snprintf(identity, sizeof(identity), "type %d %" PRIu32 " %p %p %p", (int)type->kind, has_class ? type->class_id : 0,
           (const void *)type->enumeration, element ? element->pointer : NULL, key ? key->pointer : NULL);
  struct ir_value *address = map_get(&lowering->known, identity);
  if (!address) {
    const char *name = type_name(arena, lowering->game, type);
    struct ir_data *data = TABLE(lowering, FORMAT(lowering, "type_%s", name), lol_type);
    struct ir_row *row = ir_row_new(arena, data);
    data->single = true;
    IR_COLUMN(arena, row, lol_type, kind, kind);
    IR_COLUMN(arena, row, lol_type, class_id, has_class ? class_id_of_type(lowering, type) : NULL);
    IR_COLUMN(arena, row, lol_type, enumeration, type->enumeration ? enum_address(lowering, type->enumeration) : NULL);
    IR_COLUMN(arena, row, lol_type, element, element);
    IR_COLUMN(arena, row, lol_type, key, key);
    address = table_finish(lowering, data);
    map_put(arena, &lowering->known, FORMAT(lowering, "%s", identity), address);
  }
  return address;
}

struct ir_value *type_address(struct lowering *lowering, const lol_type *type) {
  if (!type || !lowering->program.is_game) {
    return ir_pointer(lowering->arena, IR_FOREIGN, IR_DATA, type);
  }
  switch (type->kind) {
  case LOL_NUMBER:
    return type->whole ? runtime_type(lowering, &lol_whole_type, "&lol_whole_type")
                       : runtime_type(lowering, &lol_number_type, "&lol_number_type");
  case LOL_BOOL:
    return runtime_type(lowering, &lol_bool_type, "&lol_bool_type");
  case LOL_TEXT:
    return runtime_type(lowering, &lol_text_type, "&lol_text_type");
  case LOL_ENUM:
    return compound_type(lowering, type, NAMED(lowering, LOL_ENUM));
  case LOL_OBJECT:
    return compound_type(lowering, type, NAMED(lowering, LOL_OBJECT));
  case LOL_LIST:
    return compound_type(lowering, type, NAMED(lowering, LOL_LIST));
  case LOL_MAP:
    return compound_type(lowering, type, NAMED(lowering, LOL_MAP));
  case LOL_CLASS:
    return compound_type(lowering, type, NAMED(lowering, LOL_CLASS));
  }
  return NULL;
}

struct ir_value *literal(struct lowering *lowering, const lol_type *type, lol_cell value) {
  struct arena *arena = lowering->arena;
  if (is_block(type)) {
    return ir_pointer(arena, IR_LITERAL, IR_BLOCK, lol_length(value.block) ? value.block : NULL);
  }
  const char *name = NULL;
  if (type->kind == LOL_ENUM) {
    name = type->enumeration->values[value.number];
  } else if (type->kind == LOL_CLASS && value.number) {
    name = lowering->game->classes.at[value.number - 1]->name;
  }
  const char *spelling =
      name ? FORMAT(lowering, "%" PRId64 " /* %s */", value.number, c_identifier(arena, name)) : NULL;
  return ir_constant(arena, ir_type_of(type), value.number, spelling);
}

bool is_constant(const struct node *node, lol_cell *value) {
  if (node->tuned) {
    return false;
  }
  if (node->kind == NODE_NEGATE && is_constant(node->left, value) && value->number != INT64_MIN) {
    value->number = -value->number;
    return true;
  }
  if ((node->kind == NODE_LIST || node->kind == NODE_MAP) && node->children.count == 0) {
    *value = (lol_cell){0};
    return true;
  }
  *value = node->kind == NODE_CONSTANT ? node->constant->value : node->value;
  return (node->kind == NODE_CONSTANT && node->constant->state == CONSTANT_KNOWN) || node->kind == NODE_LITERAL;
}

struct ir_value *to_cell(struct function *function, struct ir_value *value) {
  if (value->type == IR_OBJECT) {
    return VALUE(function, object_cell, value);
  }
  if (value->type == IR_BLOCK || value->type == IR_NEW_LIST) {
    return VALUE(function, block_cell, value);
  }
  return VALUE(function, number_cell, value);
}

struct ir_value *from_cell(struct function *function, const lol_type *type, struct ir_value *cell) {
  if (!type) {
    return NULL;
  }
  if (type->kind == LOL_OBJECT) {
    return RUN(function, NULL, cell_object, cell);
  }
  return is_block(type) ? RUN(function, NULL, cell_block, cell) : RUN(function, NULL, cell_number, cell);
}

struct ir_data *datums_new(struct function *function) {
  return ir_data_new(function->code.arena, NULL, "lol_datum", sizeof(lol_datum));
}

void add_datum(struct function *function, struct ir_data *datums, const char *name, const lol_type *type,
               struct ir_value *value) {
  struct lowering *lowering = function->lowering;
  struct ir_row *row = ir_row_new(lowering->arena, datums);
  IR_COLUMN(lowering->arena, row, lol_datum, name, string(lowering, name));
  IR_COLUMN(lowering->arena, row, lol_datum, type, type_address(lowering, type));
  IR_COLUMN(lowering->arena, row, lol_datum, value, to_cell(function, value));
}

struct ir_value *class_test(struct function *function, const struct class *class, struct ir_value *object) {
  struct lowering *lowering = function->lowering;
  struct ir_value *const operands[] = {object, class_id(lowering, class),
                                       class_id(lowering, lowering->game->classes.at[class->last])};
  return ir_operate(lowering->arena, object->type == IR_OBJECT ? OP_is : OP_class_is, operands);
}

static struct ir_value *tag_address(struct lowering *lowering, const struct tag *tag) {
  if (!lowering->program.is_game) {
    return ir_pointer(lowering->arena, IR_FOREIGN, IR_DATA, &tag->table);
  }
  size_t position = 0;
  while (lowering->game->tags.at[position] != tag) {
    position++;
  }
  return ir_row_address(lowering->arena, lowering->tags, position, NULL);
}

struct ir_value *kind_test(struct function *function, const struct node *node, struct ir_value *object) {
  if (node->class) {
    return class_test(function, node->class, object);
  }
  struct ir_value *tag = tag_address(function->lowering, node->tag);
  return object->type == IR_OBJECT ? VALUE(function, has_tag, object, tag)
                                   : VALUE(function, class_has_tag, object, tag);
}

struct ir_value *still_alive(struct function *function, struct ir_value *value) {
  bool may_be_stale = function->rechecks && value->type == IR_OBJECT && value->kind == IR_VARIABLE;
  return may_be_stale ? VALUE(function, alive, value) : value;
}

void check_whole(struct function *function, const struct node *node, const lol_type *declared, struct ir_value *value,
                 const char *name) {
  if (!declared || !type_has_whole(declared)) {
    return;
  }
  uint32_t depth = 0;
  if (lol_inside_lists(declared, &depth)->kind == LOL_MAP) {
    RUN(function, node, check_whole_value, type_address(function->lowering, declared), to_cell(function, value),
        string(function->lowering, name));
  } else if (depth > 0) {
    RUN(function, node, check_whole_list, value, string(function->lowering, name));
  } else {
    RUN(function, node, check_whole, value, string(function->lowering, name));
  }
}

void push_member(struct function *function, struct ir_value *list, struct ir_value *value) {
  if (value->type == IR_BLOCK || value->type == IR_NEW_LIST) {
    RUN(function, NULL, list_push, list, to_cell(function, value));
  } else {
    RUN(function, NULL, list_push_plain, list, to_cell(function, value));
  }
}
