/* Calls of actions, rules and built-in functions. */
#include "codegen/lower/function.h"

#include "codegen/check/builtins.h"
#include "lol_blocks.h"

#include <string.h>

/* The argument if it is given, and else its default, which may read the arguments before it. */
static struct ir_value *argument_or_default(struct function *function, const struct node *node,
                                            const struct parameter *parameter, const struct class *class,
                                            struct arguments earlier, struct ir_value *value, struct ir_value *given) {
  struct ir_value *chosen = given ? LET(function, NULL, ir_type_of(parameter->type), value) : NULL;
  if (given) {
    IF(function, VALUE(function, not, given));
  }
  struct ir_value *fallback = run_method(function, node, &parameter->fallback, class, earlier, parameter->type);
  if (is_block(parameter->type)) {
    RUN(function, node, hold, fallback);
  }
  if (!given) {
    return fallback;
  }
  SET(function, chosen, fallback);
  END(function);
  return chosen;
}

static const struct class *class_called(const struct lowering *lowering, const struct node *node,
                                        const struct member *member) {
  return node && node->left ? game_class_of(lowering->game, node->left->type) : member->class;
}

struct arguments complete_arguments(struct function *function, const struct node *node, const struct member *member,
                                    struct ir_value *object, struct ir_value **values, struct ir_value **given) {
  const struct class *class = class_called(function->lowering, node, member);
  struct arguments arguments = arguments_of(function, object);
  EACH (struct parameter, parameter, member->parameters) {
    struct ir_value *value = values[parameter_index];
    struct ir_value *condition = given ? given[parameter_index] : NULL;
    if (!value || condition) {
      value = argument_or_default(function, node, parameter, class, arguments, value, condition);
    }
    check_whole(function, node, parameter->type, value, parameter->name);
    add_argument(function, &arguments, still_alive(function, value));
  }
  return arguments;
}

struct ir_value *lower_invocation(struct function *function, const struct node *node, const struct member *member,
                                  struct ir_value *object, struct ir_value **values, struct ir_value **given) {
  struct lowering *lowering = function->lowering;
  if (lowering->options.target == LOWER_SCRIPT) {
    return from_cell(function, member->type,
                     call_through_table(function, node, member, object, member->parameters.count, values));
  }
  const struct class *class = class_called(lowering, node, member);
  struct arguments arguments = complete_arguments(function, node, member, object, values, given);
  if (member->kind == LOL_STAT) {
    return call_stat(function, node, member, class, arguments);
  }
  if (triggers_of(lowering->game, member)) {
    return run(function, node,
               ir_call(lowering->arena, triggered_function(lowering, member), arguments.all.count, arguments.all.at));
  }
  return run_method(function, node, &member->value, class, arguments, member->type);
}

struct ir_value *lower_call(struct function *function, const struct node *node) {
  struct ir_value *object = node->left ? lower_object(function, node->left) : NULL;
  struct ir_value **values = NEW_ARRAY(function->code.arena, struct ir_value *, node->member->parameters.count);
  EACH (struct node, argument, node->children) {
    values[argument->index] = lower_value(function, argument->left);
  }
  object = object ? need_object(function, node, object, node->member->name) : NULL;
  return lower_invocation(function, node, node->member, object, values, NULL);
}

struct ir_value *lower_super(struct function *function, const struct node *node) {
  const struct body *body = function->body;
  struct ir_value *result =
      run(function, node, body_call(function, node->body, passed_arguments(function, body, node->body)));
  if (body->method->kind == METHOD_AFTER && !result) {
    return function->result;
  }
  if (body->method->kind != METHOD_BEFORE) {
    return result;
  }
  IF(function, result);
  lower_leaving(function, truth(function->lowering, true));
  END(function);
  return NULL;
}

/* A built-in that is one operation on its receiver, if it has one, and its operands. */
static struct ir_value *lower_operation(struct function *function, const struct node *node,
                                        enum lol_operation operation) {
  bool has_holder = node->builtin->receiver == BUILTIN_ON_HOLDER;
  struct ir_value *receiver = NULL;
  if (node->left) {
    receiver = has_holder ? lower_object(function, node->left) : lower_value(function, node->left);
  }
  struct arguments operands = arguments_of(function, receiver);
  EACH (struct node, operand, node->children) {
    add_argument(function, &operands, lower_value(function, operand));
  }
  if (has_holder) {
    operands.all.at[0] = need_object(function, node, receiver, node->builtin->name);
  }
  if (!node->type) {
    trace_write(function, node);
  }
  struct ir_function *equipping =
      operation == OP_equip ? equipping_function(function->lowering, node->children.at[0]) : NULL;
  if (equipping) {
    return run(function, node, call_with(function, equipping, operands));
  }
  struct ir_value *result = run(function, node, ir_operate(function->code.arena, operation, operands.all.at));
  for (size_t index = 2; node->builtin->variadic && index < operands.all.count; index++) {
    result =
        run(function, node, ir_operate(function->code.arena, operation, IR_VALUES(result, operands.all.at[index])));
  }
  return result && result->type == IR_CELL ? from_cell(function, node->type, result) : result;
}

struct ir_value *lower_builtin(struct function *function, const struct node *node) {
  switch (node->builtin->form) {
  case BUILTIN_NUMERIC:
    return lower_operation(function, node, ir_operation_named(node->builtin->operation));
  case BUILTIN_TAKE:
    return lower_operation(function, node, OP_list_take);
  case BUILTIN_DROP:
    return lower_operation(function, node, OP_list_drop);
  case BUILTIN_PICK:
    return lower_operation(function, node, OP_list_pick);
  case BUILTIN_EQUIP:
    return lower_operation(function, node, OP_equip);
  case BUILTIN_UNEQUIP:
    return lower_operation(function, node, OP_unequip);
  case BUILTIN_REPLACE:
    return lower_operation(function, node, OP_replace);
  case BUILTIN_WAIT:
    return lower_operation(function, node, OP_advance);
  case BUILTIN_DESTROY:
    return lower_operation(function, node, OP_destroy_object);
  case BUILTIN_UNIQUE:
    return lower_unique(function, node);
  case BUILTIN_LOAD:
    return lower_load(function, node);
  case BUILTIN_COUNT:
  case BUILTIN_SUM:
  case BUILTIN_MIN:
  case BUILTIN_MAX:
  case BUILTIN_ANY:
  case BUILTIN_ALL:
  case BUILTIN_FILTER:
  case BUILTIN_MAP:
  case BUILTIN_FIRST:
  case BUILTIN_BEST:
  case BUILTIN_LEAST:
  case BUILTIN_SORT:
  case BUILTIN_OF:
    return lower_list_function(function, node);
  case BUILTIN_LIST_CALL:
    return lower_list_call(function, node);
  case BUILTIN_KEY_COUNT:
  case BUILTIN_KEYS:
  case BUILTIN_VALUES:
  case BUILTIN_GET:
    return lower_map_function(function, node);
  case BUILTIN_COPY:
    return RUN(function, node, copy_object, lower_object(function, node->children.at[0]));
  }
  return NULL;
}
