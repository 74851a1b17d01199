/* Formulas. */
#include "codegen/lower/function.h"
#include "codegen/lower/tuned.h"

#include "codegen/check/builtins.h"
#include "lol_blocks.h"

/* `self`, the `owner` of an effect or trigger and the `it` of a trigger stay usable once destroyed, and are never NULL,
   but for the `owner` of an `on_renew`, which also runs in a container that nobody carries. */
static struct ir_value *lasting_object(const struct function *function, const struct node *node) {
  if (node->kind == NODE_SELF) {
    return function->self;
  }
  if (node->kind == NODE_LOCAL && node->local->like_self) {
    return function->locals[node->local->index];
  }
  return node->kind == NODE_LOCAL && function->body && node->local == function->body->owner ? function->owner : NULL;
}

struct ir_value *lower_object(struct function *function, const struct node *node) {
  struct ir_value *object = lasting_object(function, node);
  return object ? object : lower_value(function, node);
}

struct ir_value *need_object(struct function *function, const struct node *member, struct ir_value *object,
                             const char *name) {
  const struct ir_value *lasting = lasting_object(function, member->left);
  if (lasting && lasting == function->owner && function->body->method->kind == METHOD_ON_RENEW) {
    RUN(function, member, need, object, string(function->lowering, name));
  }
  if (lasting) {
    return object;
  }
  if (function->path) {
    IF(function, VALUE(function, not, VALUE(function, exists, object)));
    ir_jump(&function->code, IR_BREAK, function->path);
    END(function);
    return object;
  }
  RUN(function, member, need, still_alive(function, object), string(function->lowering, name));
  return ir_is_operation(object, OP_alive) ? object->operands[0] : object;
}

static struct ir_value *object_of(struct function *function, const struct node *member, const char *name) {
  return need_object(function, member, lower_object(function, member->left), name);
}

static struct ir_value *lower_reference(struct function *function, const struct node *node) {
  struct ir_value *object = lasting_object(function, node);
  if (!object) {
    return still_alive(function, read_local(function, node->local));
  }
  return function->lowering->analysis->can_destroy ? VALUE(function, alive, object) : object;
}

static struct ir_value *lower_list(struct function *function, const struct node *node) {
  struct lowering *lowering = function->lowering;
  struct ir_value *list = RUN(function, node, list_new, shape_of(lowering, node->type->element),
                              integer(lowering, (int64_t)node->children.count));
  EACH (struct node, member, node->children) {
    push_member(function, list, lower_value(function, member));
  }
  return list;
}

static struct ir_value *lower_index(struct function *function, const struct node *node) {
  const struct node *list = node->left;
  if (list->kind == NODE_ITEMS && (function->lowering->options.passes & PASS_FUSE_WALKS) && is_pure(node->right)) {
    struct ir_value *holder = need_object(function, list, lower_object(function, list->left), "items");
    return RUN(function, node, item_at, holder, lower_subscript(function, node));
  }
  struct ir_value *whole = lower_value(function, list);
  return read_member_at(function, node, whole, lower_subscript(function, node));
}

static struct ir_value *lower_short_circuit(struct function *function, const struct node *node) {
  struct ir_value *result = LET(function, NULL, IR_BOOL, lower_value(function, node->left));
  IF(function, node->operation == OPERATION_AND ? result : VALUE(function, not, result));
  SET(function, result, lower_value(function, node->right));
  END(function);
  return result;
}

/* A chain of `elif` breaks out of one group, so that it does not nest deeper than a C compiler allows. */
static struct ir_value *lower_choice(struct function *function, const struct node *node) {
  enum ir_type type = ir_type_of(node->type);
  struct ir_value *result = LET(function, NULL, type, zero(function->lowering, type));
  struct ir_statement *chain = node->third->kind == NODE_CHOICE ? ir_open(&function->code, IR_GROUP, NULL) : NULL;
  for (;; node = node->third) {
    IF(function, lower_value(function, node->left));
    SET(function, result, lower_value(function, node->right));
    if (node->third->kind != NODE_CHOICE) {
      break;
    }
    ir_jump(&function->code, IR_BREAK, chain);
    END(function);
  }
  ELSE(function);
  SET(function, result, lower_value(function, node->third));
  END(function);
  if (chain) {
    END(function);
  }
  return result;
}

struct ir_value *lower_arithmetic(struct function *function, const struct node *node, const lol_type *type,
                                  struct ir_value *left, struct ir_value *right) {
  static const enum lol_operation of_numbers[] = {[OPERATION_ADD] = OP_add,
                                                  [OPERATION_SUBTRACT] = OP_subtract,
                                                  [OPERATION_MULTIPLY] = OP_multiply,
                                                  [OPERATION_DIVIDE] = OP_divide};
  static const enum lol_operation of_lists[] = {[OPERATION_ADD] = OP_list_join, [OPERATION_SUBTRACT] = OP_list_without};
  if (type->kind == LOL_MAP) {
    struct ir_value *map_type = type_address(function->lowering, type);
    return node->operation == OPERATION_ADD ? RUN(function, node, map_join, map_type, left, right)
                                            : RUN(function, node, map_without, map_type, left, right);
  }
  enum lol_operation operation = (type->kind == LOL_LIST ? of_lists : of_numbers)[node->operation];
  return run(function, node, ir_operate(function->code.arena, operation, IR_VALUES(left, right)));
}

struct ir_value *lower_comparison(struct function *function, const struct node *node, struct ir_value *left,
                                  struct ir_value *right) {
  static const enum lol_operation of_numbers[] = {
      [OPERATION_EQUAL] = OP_equal,     [OPERATION_NOT_EQUAL] = OP_not_equal,
      [OPERATION_LESS] = OP_less,       [OPERATION_LESS_OR_EQUAL] = OP_less_or_equal,
      [OPERATION_GREATER] = OP_greater, [OPERATION_GREATER_OR_EQUAL] = OP_greater_or_equal};
  bool is_equal = node->operation == OPERATION_EQUAL;
  if (node->operation == OPERATION_IN && node->right->type->kind == LOL_MAP) {
    return RUN(function, node, map_has, type_address(function->lowering, node->right->type), right,
               to_cell(function, left));
  }
  if (node->operation == OPERATION_IN) {
    return RUN(function, node, list_contains, right, to_cell(function, left));
  }
  if (is_block(node->left->type)) {
    struct ir_value *equal = RUN(function, node, blocks_equal, left, right);
    return is_equal ? equal : VALUE(function, not, equal);
  }
  if (left->type == IR_OBJECT && right->type == IR_OBJECT) {
    left = still_alive(function, left);
    return is_equal ? RUN(function, node, same, left, right) : RUN(function, node, different, left, right);
  }
  return ir_operate(function->code.arena, of_numbers[node->operation], IR_VALUES(left, right));
}

struct ir_value *is_between(struct function *function, struct ir_value *value, struct ir_value *low,
                            struct ir_value *high) {
  return VALUE(function, both, VALUE(function, less_or_equal, low, value), VALUE(function, less_or_equal, value, high));
}

static struct ir_value *lower_binary(struct function *function, const struct node *node) {
  if (node->operation == OPERATION_AND || node->operation == OPERATION_OR) {
    return lower_short_circuit(function, node);
  }
  struct ir_value *left = lower_value(function, node->left);
  if (node->operation == OPERATION_IN && node->right->kind == NODE_RANGE) {
    struct ir_value *low = lower_value(function, node->right->left);
    return is_between(function, left, low, lower_value(function, node->right->right));
  }
  struct ir_value *right = lower_value(function, node->right);
  return node->operation <= OPERATION_DIVIDE ? lower_arithmetic(function, node, node->type, left, right)
                                             : lower_comparison(function, node, left, right);
}

/* While the constants are being worked out, some are unknown, and there is no clock. */
static struct ir_value *ask_for_constant(struct function *function, const struct node *node) {
  return from_cell(function, node->type,
                   serve(function, (struct request){.kind = REQUEST_CONSTANT, .node = node}, 0, NULL));
}

static struct ir_value *lower_by_kind(struct function *function, const struct node *node) {
  struct lowering *lowering = function->lowering;
  switch (node->kind) {
  case NODE_SELF:
  case NODE_LOCAL:
    return lower_reference(function, node);
  case NODE_CONSTANT:
    return ask_for_constant(function, node);
  case NODE_TEXT:
    return lower_text(function, node);
  case NODE_LIST:
    return lower_list(function, node);
  case NODE_MAP:
    return lower_map_literal(function, node);
  case NODE_RANGE: {
    struct ir_value *low = lower_value(function, node->left);
    return RUN(function, node, list_range, low, lower_value(function, node->right));
  }
  case NODE_INDEX:
    return lower_index(function, node);
  case NODE_NEGATE:
    return RUN(function, node, negate, lower_value(function, node->left));
  case NODE_NOT:
    return VALUE(function, not, lower_value(function, node->left));
  case NODE_BINARY:
    return lower_binary(function, node);
  case NODE_IS:
    return run(function, node, kind_test(function, node, lower_object(function, node->left)));
  case NODE_CHOICE:
    return lower_choice(function, node);
  case NODE_SUPER:
    return lower_super(function, node);
  case NODE_NOW:
    return lowering->options.target == LOWER_CONSTANTS ? ask_for_constant(function, node)
                                                       : RUN(function, node, clock, NULL);
  case NODE_FIELD:
    return read_field(function, node, node->member, object_of(function, node, node->member->name));
  case NODE_STAT:
    return read_stat(function, node, node->member, game_class_of(lowering->game, node->left->type),
                     object_of(function, node, node->member->name));
  case NODE_LAYER:
    return lower_layer(function, node);
  case NODE_OWNER:
    return RUN(function, node, owner_of, object_of(function, node, "owner"));
  case NODE_ITEMS:
    return RUN(function, node, items_of, object_of(function, node, "items"));
  case NODE_EQUIPPED:
    return RUN(function, node, equipped_of, object_of(function, node, "equipped"));
  case NODE_REMAINING:
    return RUN(function, node, remaining, object_of(function, node, "remaining"));
  case NODE_CALL:
    return lower_call(function, node);
  case NODE_CONSTRUCT:
    return lower_constructor(function, node);
  case NODE_MAKE:
    return lower_make(function, node);
  case NODE_CLASS_OF:
    return RUN(function, node, class_value_of, object_of(function, node, "class"));
  case NODE_READING:
    return lower_reading(function, node);
  case NODE_BUILTIN:
    return lower_builtin(function, node);
  default: /* no formula, or one that is always constant */
    return NULL;
  }
}

/* Whether the list or text that this gives may belong to a field, which a later write would free. */
static bool may_be_borrowed(const struct node *node) {
  switch (node->kind) {
  case NODE_LOCAL:
  case NODE_TEXT:
  case NODE_LIST:
  case NODE_MAP:
  case NODE_READING:
  case NODE_RANGE:
  case NODE_BINARY:
  case NODE_ITEMS:
  case NODE_EQUIPPED:
    return false;
  case NODE_BUILTIN:
    return node->builtin->form == BUILTIN_FIRST || node->builtin->form == BUILTIN_BEST ||
           node->builtin->form == BUILTIN_LEAST || node->builtin->draws || node->builtin->receiver == BUILTIN_ON_MAP;
  default:
    return true;
  }
}

struct ir_value *lower_value(struct function *function, const struct node *node) {
  lol_cell constant;
  if (is_constant(node, &constant)) {
    return literal(function->lowering, node->type, constant);
  }
  if (node->tuned && node->kind != NODE_READING) {
    return lower_tuned(function, node, node->type);
  }
  bool borrowing = function->borrowing;
  function->borrowing = borrowing || is_pure_but_for_chance(node);
  struct ir_value *value = lower_by_kind(function, node);
  function->borrowing = borrowing;
  if (!borrowing && is_block(node->type) && may_be_borrowed(node)) {
    RUN(function, node, hold, value);
  }
  return value;
}
