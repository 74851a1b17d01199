/* Maps, and reading a member of a list or a map. */
#include "codegen/lower/function.h"

#include "codegen/check/builtins.h"

struct ir_value *lower_map_literal(struct function *function, const struct node *node) {
  struct lowering *lowering = function->lowering;
  struct ir_value *count = integer(lowering, (int64_t)node->children.count / 2);
  struct ir_value *keys = RUN(function, node, list_new, shape_of(lowering, node->type->key), count);
  struct ir_value *values = RUN(function, node, list_new, shape_of(lowering, node->type->element), count);
  EACH (struct node, part, node->children) {
    push_member(function, part_index % 2 ? values : keys, lower_value(function, part));
  }
  return RUN(function, node, map_of, type_address(lowering, node->type), keys, values);
}

struct ir_value *lower_subscript(struct function *function, const struct node *node) {
  struct ir_value *index = lower_value(function, node->right);
  if (node->left->type->kind == LOL_MAP) {
    return to_cell(function, index);
  }
  return node->right->type->kind == LOL_ENUM ? VALUE(function, product, index, NAMED(function->lowering, LOL_ONE))
                                             : index;
}

struct ir_value *read_member_at(struct function *function, const struct node *node, struct ir_value *whole,
                                struct ir_value *subscript) {
  const lol_type *type = node->left->type;
  if (type->kind == LOL_MAP) {
    return from_cell(function, node->type,
                     RUN(function, node, map_value, type_address(function->lowering, type), whole, subscript));
  }
  return from_cell(function, node->type, RUN(function, node, list_at, whole, subscript));
}

struct ir_value *lower_map_function(struct function *function, const struct node *node) {
  enum builtin_form form = node->builtin->form;
  struct ir_value *map = lower_value(function, node->left);
  if (form == BUILTIN_KEY_COUNT) {
    return LET(function, NULL, IR_NUMBER,
               VALUE(function, product, VALUE(function, map_length, map), NAMED(function->lowering, LOL_ONE)));
  }
  if (form != BUILTIN_GET) {
    return form == BUILTIN_KEYS ? RUN(function, node, map_keys, map) : RUN(function, node, map_values, map);
  }
  struct ir_value *key = to_cell(function, lower_value(function, node->children.at[0]));
  struct ir_value *fallback = to_cell(function, lower_value(function, node->children.at[1]));
  return from_cell(
      function, node->type,
      RUN(function, node, map_value_or, type_address(function->lowering, node->left->type), map, key, fallback));
}
