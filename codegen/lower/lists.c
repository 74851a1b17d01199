/* The functions of lists that take a formula, each as one loop. */
#include "codegen/lower/function.h"

#include "codegen/check/builtins.h"
#include "lol_blocks.h"

/* One pass: the member, and what the formula gives for it (the member itself if the function stands bare). */
struct member_value {
  struct ir_value *member, *value;
};

static struct member_value open_pass(struct function *function, struct walk *walk, const struct node *node) {
  struct ir_value *member = walk_open(function, walk, function->script ? node->right : NULL);
  if (!node->right) {
    return (struct member_value){member, member};
  }
  function->locals[node->local->index] = member;
  return (struct member_value){member, lower_list_formula(function, node->right)};
}

static struct ir_value *as_number(struct function *function, struct ir_value *count) {
  return LET(function, NULL, IR_NUMBER, VALUE(function, product, count, NAMED(function->lowering, LOL_ONE)));
}

static struct ir_value *lower_count(struct function *function, struct walk *walk, const struct node *node) {
  struct lowering *lowering = function->lowering;
  if (!node->right && walk->list == walk->source && walk->kind != WALK_RANGE) {
    if (walk->source->kind == NODE_EQUIPPED && walk->kind == WALK_ITEMS) {
      RUN(function, walk->source, walk_held, walk->subject);
    }
    return as_number(function, walk->most);
  }
  struct ir_value *count = LET(function, "count", IR_INTEGER, integer(lowering, 0));
  struct member_value pass = open_pass(function, walk, node);
  SET(function, count, VALUE(function, plus, count, node->right ? pass.value : integer(lowering, 1)));
  END(function);
  return as_number(function, count);
}

static struct ir_value *lower_sum(struct function *function, struct walk *walk, const struct node *node) {
  struct ir_value *total = LET(function, "total", IR_NUMBER, number(function->lowering, 0));
  struct member_value pass = open_pass(function, walk, node);
  SET(function, total, RUN(function, node, add, total, pass.value));
  END(function);
  return total;
}

static struct ir_value *lower_test(struct function *function, struct walk *walk, const struct node *node) {
  bool any = node->builtin->form == BUILTIN_ANY;
  struct ir_value *result = LET(function, node->builtin->name, IR_BOOL, truth(function->lowering, !any));
  struct ir_value *holds = open_pass(function, walk, node).value;
  IF(function, any ? holds : VALUE(function, not, holds));
  SET(function, result, truth(function->lowering, any));
  ir_jump(&function->code, IR_BREAK, walk->loop);
  END(function);
  END(function);
  return result;
}

/* `first`, `min`, `max`, `best` and `least`. */
static struct ir_value *lower_search(struct function *function, struct walk *walk, const struct node *node) {
  struct lowering *lowering = function->lowering;
  enum builtin_form form = node->builtin->form;
  enum ir_type type = ir_type_of(node->type);
  bool gives_member = form != BUILTIN_MIN && form != BUILTIN_MAX;
  struct ir_value *found = LET(function, "found", IR_BOOL, truth(lowering, false));
  struct ir_value *result = gives_member ? LET(function, node->builtin->name, type, zero(lowering, type)) : NULL;
  struct ir_value *record = form == BUILTIN_FIRST ? NULL : LET(function, "record", IR_NUMBER, number(lowering, 0));
  struct member_value pass = open_pass(function, walk, node);
  if (record) {
    struct ir_value *beats = form == BUILTIN_MAX || form == BUILTIN_BEST ? VALUE(function, greater, pass.value, record)
                                                                         : VALUE(function, less, pass.value, record);
    IF(function, VALUE(function, either, VALUE(function, not, found), beats));
    SET(function, record, pass.value);
  } else {
    IF(function, node->right ? pass.value : truth(lowering, true));
  }
  SET(function, found, truth(lowering, true));
  if (result) {
    SET(function, result, pass.member);
  }
  if (!record) {
    ir_jump(&function->code, IR_BREAK, walk->loop);
  }
  END(function);
  END(function);
  if (!gives_member || (node->type->kind != LOL_OBJECT && node->type->kind != LOL_CLASS)) {
    IF(function, VALUE(function, not, found));
    RUN(function, node, fail_empty, string(lowering, node->builtin->name));
    END(function);
  }
  return result ? result : record;
}

static struct ir_value *new_list(struct function *function, const struct walk *walk, const struct node *node,
                                 const lol_type *element) {
  return RUN(function, node, list_new, shape_of(function->lowering, element), walk->most);
}

/* `filter` and `of`. Where the members need no retaining, every one is written and only those that pass are counted,
   which spares the processor a branch to guess. */
static struct ir_value *lower_filter(struct function *function, struct walk *walk, const struct node *node) {
  struct ir_value *list = new_list(function, walk, node, node->type->element);
  if (is_block(node->type->element)) {
    struct member_value pass = open_pass(function, walk, node);
    IF(function, pass.value);
    push_member(function, list, pass.member);
    END(function);
    END(function);
    return RUN(function, node, list_trim, list);
  }
  struct ir_value *count = LET(function, "kept", IR_INTEGER, integer(function->lowering, 0));
  struct member_value pass = open_pass(function, walk, node);
  struct ir_value *passes = node->right ? pass.value : kind_test(function, node, pass.member);
  RUN(function, NULL, list_put, list, count, walk->cell ? walk->cell : to_cell(function, pass.member));
  SET(function, count, VALUE(function, plus, count, passes));
  END(function);
  RUN(function, NULL, list_set_length, list, count);
  return RUN(function, node, list_trim, list);
}

static struct ir_value *lower_map(struct function *function, struct walk *walk, const struct node *node) {
  struct ir_value *list = new_list(function, walk, node, node->type->element);
  bool is_one_for_one = walk->list == walk->source;
  struct ir_value *value = open_pass(function, walk, node).value;
  if (is_one_for_one && walk->index && !is_block(node->type->element)) {
    RUN(function, NULL, list_put, list, walk->index, to_cell(function, value));
    END(function);
    RUN(function, NULL, list_set_length, list, walk->most);
    return list;
  }
  push_member(function, list, value);
  END(function);
  return is_one_for_one ? list : RUN(function, node, list_trim, list);
}

/* Adds two arguments: the members, and the formula's value for each. */
static void add_members_and_keys(struct function *function, struct walk *walk, const struct node *node,
                                 struct arguments *arguments) {
  struct ir_value *list = new_list(function, walk, node, node->left->type->element);
  struct ir_value *keys = new_list(function, walk, node, node->right->type);
  struct member_value pass = open_pass(function, walk, node);
  push_member(function, list, pass.member);
  push_member(function, keys, pass.value);
  END(function);
  add_argument(function, arguments, list);
  add_argument(function, arguments, keys);
}

static struct ir_value *lower_sort(struct function *function, struct walk *walk, const struct node *node) {
  struct arguments lists = {0};
  add_members_and_keys(function, walk, node, &lists);
  return RUN(function, node, list_sort, lists.all.at[0], lists.all.at[1]);
}

/* The row of the operation says whether it wants the list's type, and its operand as a cell. */
struct ir_value *lower_list_call(struct function *function, const struct node *node) {
  enum lol_operation operation = ir_operation_named(node->builtin->operation);
  const enum ir_type *wanted = ir_operations[operation].operands;
  struct arguments operands =
      arguments_of(function, wanted[0] == IR_DATA ? type_address(function->lowering, node->left->type) : NULL);
  if (node->right) {
    struct walk walk;
    walk_prepare(function, &walk, node->left,
                 fusion_for_function(function->lowering->options.passes, node->right, false));
    add_members_and_keys(function, &walk, node, &operands);
  } else {
    struct ir_value *list = lower_value(function, node->left);
    add_argument(function, &operands, list);
    if (node->builtin->operand != OPERAND_NONE) {
      struct ir_value *operand = node->children.count ? lower_value(function, node->children.at[0]) : list;
      add_argument(function, &operands, wanted[operands.all.count] == IR_CELL ? to_cell(function, operand) : operand);
    }
  }
  struct ir_value *result = run(function, node, ir_operate(function->code.arena, operation, operands.all.at));
  return result->type == IR_CELL ? from_cell(function, node->type, result) : result;
}

struct ir_value *lower_list_function(struct function *function, const struct node *node) {
  enum builtin_form form = node->builtin->form;
  bool may_stop = form == BUILTIN_ANY || form == BUILTIN_ALL || form == BUILTIN_FIRST;
  struct walk walk;
  walk_prepare(function, &walk, node->left,
               fusion_for_function(function->lowering->options.passes, node->right, may_stop));
  walk.may_stop = may_stop;
  switch (form) {
  case BUILTIN_COUNT:
    return lower_count(function, &walk, node);
  case BUILTIN_SUM:
    return lower_sum(function, &walk, node);
  case BUILTIN_ANY:
  case BUILTIN_ALL:
    return lower_test(function, &walk, node);
  case BUILTIN_FILTER:
  case BUILTIN_OF:
    return lower_filter(function, &walk, node);
  case BUILTIN_MAP:
    return lower_map(function, &walk, node);
  case BUILTIN_SORT:
    return lower_sort(function, &walk, node);
  case BUILTIN_FIRST:
  case BUILTIN_MIN:
  case BUILTIN_MAX:
  case BUILTIN_BEST:
  case BUILTIN_LEAST:
    return lower_search(function, &walk, node);
  default: /* see lower_builtin */
    return NULL;
  }
}
