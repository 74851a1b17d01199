/* Checks the statements that may stand in any code. Those that give a bool tell whether their end can be reached. */
#include "codegen/check/checker.h"

static bool outlives_undo(const lol_type *type) {
  return type->kind != LOL_OBJECT && !type_has_members(type);
}

static const char *undone_noun(const lol_type *type) {
  return type->kind == LOL_MAP ? "a map" : "a reference or a list";
}

static void check_let(struct checker *checker, struct node *node) {
  const lol_type *type = NULL;
  if (node->third) {
    type = check_type(checker->arena, checker->diagnostics, checker->game, node->third);
    if (type_has_whole_values(type)) {
      report_warning(checker->diagnostics, node->third->place, "a local is never whole, so '%s' may have a fraction",
                     node->name);
      report_hint(checker->diagnostics, "write number; only a field, an argument or a result is checked");
    }
    type = type_without_whole(checker->arena, type);
    check_as(checker, node->left, type, "'%s'", node->name);
  } else {
    const char *advice = arena_format(checker->arena, "let %s: type = ...", node->name);
    type = check_defining_value(checker, node->left, node->name, advice);
  }
  node->third = NULL;
  node->local = local_declare(checker, node, type);
}

static const lol_type *check_local_target(struct checker *checker, struct node *target) {
  const struct body *body = checker->body;
  struct local *local = target->local;
  if (body && local == body->owner) {
    return reject(checker, target, target->place, "'owner' cannot be assigned; an item moves by equip and unequip");
  }
  if (local->like_self) {
    return reject(checker, target, target->place, "'it' cannot be assigned; it is the unit whose action this is");
  }
  if (checker->undone.name && local->index < checker->undone.first_local && !outlives_undo(local->type)) {
    reject(checker, target, target->place, "cannot assign %s to '%s', which outlives %s", undone_noun(local->type),
           local->name, checker->undone.name);
    report_hint(checker->diagnostics,
                "all is undone at its end, so only numbers, bools, texts, enums and classes may leave it");
    return NULL;
  }
  if (body && body->method->kind == METHOD_AFTER && local->index < body->parameters.count) {
    report_warning(checker->diagnostics, target->place,
                   "the action has run by now, so changing '%s' does not affect it", local->name);
    if (body->result && strcmp(local->name, "result") == 0) {
      report_hint(checker->diagnostics, "to give another result, write 'return' and the value");
    }
  }
  local->assigned = true;
  return local->type;
}

/* Gives the type that a checked target with no index is declared with. */
static const lol_type *check_store(struct checker *checker, struct node *target) {
  switch (target->kind) {
  case NODE_LOCAL:
    return check_local_target(checker, target);
  case NODE_FIELD:
    return target->member->type;
  case NODE_REMAINING:
    return target->type;
  case NODE_STAT:
  case NODE_LAYER:
    reject(checker, target, name_place_of(target), "'%s' is a stat, which is computed and cannot be assigned",
           target->name);
    report_hint(checker->diagnostics, "change a field that it reads, or equip an item with a bonus to it");
    return NULL;
  case NODE_CONSTANT:
    return reject(checker, target, target->place, "'%s' is a constant, and cannot be assigned", target->constant->name);
  case NODE_READING:
    reject(checker, target, name_place_of(target), "'%s' of a class never changes, so it cannot be assigned",
           target->name);
    report_hint(checker->diagnostics, "assign to the field of an object; make one with k.make()");
    return NULL;
  case NODE_ITEMS:
  case NODE_EQUIPPED:
  case NODE_OWNER:
    return reject(checker, target, name_place_of(target), "'%s' cannot be assigned; an item moves by equip and unequip",
                  target->name);
  case NODE_NOW:
    return reject(checker, target, target->place, "'now' cannot be assigned; time moves by wait(seconds)");
  default:
    return reject(checker, target, target->place, "only a local, an argument or a field can be assigned");
  }
}

/* Gives the type that it is declared with. */
static const lol_type *check_target(struct checker *checker, struct node *target) {
  if (!check_value(checker, target)) {
    return NULL;
  }
  return check_written_member(checker, target, check_store(checker, node_without_indexes(target)));
}

static void check_assignment(struct checker *checker, struct node *node) {
  checker->being_set = node->operation == OPERATION_NONE ? node->left : NULL;
  const lol_type *type = check_target(checker, node->left);
  const char *name = node_without_indexes(node->left)->name;
  const char *part = node->left->kind == NODE_INDEX ? "a member of " : "";
  bool suits_lists = node->operation == OPERATION_ADD || node->operation == OPERATION_SUBTRACT;
  bool is_list = type_has_members(type);
  bool valid = false;
  if (type && node->operation != OPERATION_NONE && type->kind != LOL_NUMBER && !(is_list && suits_lists)) {
    reject(checker, node, name_place_of(node), "only a number%s can be changed this way, but %s'%s' is %s",
           suits_lists ? " or a list, or a map," : "", part, name, shown_type(checker, type));
    if (type->kind == LOL_TEXT) {
      report_hint(checker->diagnostics, "texts are joined inside another, as in x = \"{x}more\"");
    }
  } else if (type && type->kind == LOL_MAP && node->operation == OPERATION_SUBTRACT) {
    valid = check_value(checker, node->right) && check_dropped_keys(checker, node->right, type);
  } else if (is_list && node->operation == OPERATION_SUBTRACT) {
    valid = check_value(checker, node->right) && check_comparable(checker, node, type, node->right->type);
    if (valid) {
      settle(checker, node->right, type);
    }
  } else {
    valid = check_as(checker, node->right, type, "a value for %s'%s'", part, name);
  }
  if (!valid) {
    invalidate(node);
  }
}

static bool is_literal(const struct node *condition, bool value) {
  return condition->kind == NODE_LITERAL && (condition->value.number != 0) == value;
}

static bool check_if(struct checker *checker, struct node *node) {
  struct knowledge outside = check_guard(checker, node->left, node->right);
  bool ends = check_block(checker, node->right);
  knowledge_restore(checker, outside);
  if (!node->third) {
    return true;
  }
  return (node->third->kind == NODE_IF ? check_if(checker, node->third) : check_block(checker, node->third)) || ends;
}

/* Gives whether a `break` leaves the loop. */
static bool check_loop_block(struct checker *checker, struct node *block) {
  bool was_in_loop = checker->in_loop;
  bool outer_breaks = checker->loop_breaks;
  checker->in_loop = true;
  checker->loop_breaks = false;
  check_block(checker, block);
  bool breaks = checker->loop_breaks;
  checker->in_loop = was_in_loop;
  checker->loop_breaks = outer_breaks;
  return breaks;
}

static void check_for(struct checker *checker, struct node *node) {
  const lol_type *list = check_lone_value(checker, node->left);
  if (list && list->kind != LOL_LIST) {
    lol_kind kind = list->kind;
    list = reject(checker, node->left, node->left->place, "'for' needs a list or a range, but this is %s",
                  shown_type(checker, list));
    if (kind == LOL_NUMBER) {
      report_hint(checker->diagnostics, "to repeat n times, write for %s in 1..n", node->name);
    } else if (kind == LOL_MAP) {
      report_hint(checker->diagnostics, "go through m.keys or m.values");
    } else if (kind == LOL_CLASS) {
      report_hint(checker->diagnostics, "for the classes at or below it, write NAME.classes");
    }
  }
  size_t binding_count = checker->bindings.count;
  node->local = local_declare(checker, node, list ? list->element : NULL);
  check_loop_block(checker, node->right);
  locals_forget(checker, binding_count);
}

static void reject_trigger_value(struct checker *checker, struct node *node) {
  const struct body *body = checker->body;
  if (body->result) {
    reject(checker, node, node->left->place, "in a 'before' trigger, 'return' takes no value");
    report_hint(checker->diagnostics, "to skip '%s' and give this as its result, write 'cancel' in its place",
                body->method->name);
  } else {
    reject(checker, node, node->left->place,
           "this trigger cannot give a result, since the actions named '%s' give different types", body->method->name);
    report_hint(checker->diagnostics, "%s", body->advice);
  }
}

/* A `return`, or a `cancel` with a value. */
static void check_return(struct checker *checker, struct node *node) {
  const struct body *body = checker->body;
  const lol_type *type = body ? body->type : NULL;
  if (body && node->left && (body->method->kind == METHOD_AFTER || node->kind == NODE_CANCEL)) {
    type = body->result;
  }
  const struct member *member = body ? body->method->member : NULL;
  if (!type && member && member->incomplete) {
    invalidate(node);
  } else if (type && !node->left) {
    reject(checker, node, node->place, "'%s' gives %s, so 'return' needs a value", body->method->name,
           shown_type(checker, type));
  } else if (!type && node->left && body && body->action && body->action->type) {
    reject_trigger_value(checker, node);
  } else if (!type && node->left) {
    reject(checker, node, node->left->place, "%s gives nothing, so '%s' takes no value",
           node->kind == NODE_CANCEL ? "the action" : "this code", node->kind == NODE_CANCEL ? "cancel" : "return");
    if (member) {
      report_hint(checker->diagnostics, "declare the type of the result of '%s' with 'gives'", member->name);
    }
  } else if (type && checker->undone.name && !outlives_undo(type)) {
    reject(checker, node, node->place, "cannot return %s from inside %s, which is undone at its end", undone_noun(type),
           checker->undone.name);
  } else if (type) {
    check_as(checker, node->left, type, "what '%s' gives", body->method->name);
  }
}

static void check_cancel(struct checker *checker, struct node *node) {
  const struct body *body = checker->body;
  if (!body || body->method->kind != METHOD_BEFORE) {
    reject(checker, node, node->place, "'cancel' can only stand in a 'before' trigger");
    report_hint(checker->diagnostics, "to stop here, write 'return'");
  } else if (node->left) {
    check_return(checker, node);
  } else if (body->action && body->action->type) {
    reject(checker, node, node->place, "cannot cancel '%s' without a result, since it gives a value",
           body->method->name);
    report_hint(checker->diagnostics, "write the result after 'cancel', as in cancel 0");
  }
}

static void check_jump(struct checker *checker, struct node *node) {
  checker->loop_breaks |= node->kind == NODE_BREAK;
  if (!checker->in_loop) {
    reject(checker, node, node->place, "'%s' can only stand inside a loop",
           node->kind == NODE_BREAK ? "break" : "continue");
  }
}

static void check_emit(struct checker *checker, struct node *node) {
  struct map seen = {0};
  checker->pure = true;
  EACH (struct node, value, node->children) {
    if (value->kind != NODE_ARGUMENT) {
      continue;
    }
    if (!value->name) {
      reject(checker, value, value->place, "each value of an event needs a name, as in %s(name = value)", node->name);
    } else if (map_get(&seen, value->name)) {
      reject(checker, value, name_place_of(value), "this event has a value named '%s' already", value->name);
    } else {
      map_put(checker->arena, &seen, value->name, value);
      value->type = check_lone_value(checker, value->left);
    }
  }
  checker->pure = false;
}

static void find_call(void *found, struct node *node) {
  *(bool *)found |= node->kind == NODE_CALL || node->kind == NODE_CONSTRUCT || node->kind == NODE_MAKE ||
                    node->kind == NODE_SUPER || (node->kind == NODE_BUILTIN && node->builtin->impure);
  node_visit_children(node, find_call, found);
}

static void check_dropped_value(struct checker *checker, struct node *node) {
  check_formula(checker, node);
  settle_alone(checker, node);
  if (!node->type || (checker->kind == SCRIPT_REPL && checker->block_depth == 1)) {
    return;
  }
  bool is_logic = node->operation == OPERATION_AND || node->operation == OPERATION_OR;
  bool calls = false;
  if (node->kind != NODE_BINARY || is_logic) {
    find_call(&calls, node);
  }
  if (calls) {
    return;
  }
  bool compares = node->kind == NODE_BINARY && node->type->kind == LOL_BOOL && !is_logic;
  report_warning(checker->diagnostics, node->place, "this %s does nothing, since its value is dropped",
                 compares ? "comparison" : "formula");
  bool may_expect = !checker->body || checker->body->method->kind == METHOD_EXAMPLE;
  if (node->operation == OPERATION_EQUAL) {
    report_hint(checker->diagnostics, "to assign, write a single =");
  }
  if (node->type->kind == LOL_BOOL) {
    report_hint(checker->diagnostics, "to insist on it, write '%s' before it", may_expect ? "expect" : "require");
  } else if (checker->body && checker->body->type) {
    report_hint(checker->diagnostics, "to give it, write 'return' before it");
  }
}

bool check_undone_block(struct checker *checker, struct node *block, const char *name) {
  struct undone_block outer = checker->undone;
  checker->undone = (struct undone_block){name, checker->local_count};
  bool ends = check_block(checker, block);
  checker->undone = outer;
  return ends;
}

const struct statement_effect *statement_effect(enum node_kind kind) {
  static const struct statement_effect effects[] = {
      [NODE_PRINT] = {"print", "is output"},
      [NODE_EMIT] = {"emit", "is output"},
      [NODE_TRIAL] = {"trial", "changes the world for a while"},
  };
  return (size_t)kind < COUNT_OF(effects) && effects[kind].word ? &effects[kind] : NULL;
}

static bool check_statement(struct checker *checker, struct node *node, bool is_first) {
  switch (node->kind) {
  case NODE_LET:
    check_let(checker, node);
    return true;
  case NODE_ASSIGN:
    check_assignment(checker, node);
    return true;
  case NODE_BLOCK:
    return check_block(checker, node);
  case NODE_IF:
    return check_if(checker, node);
  case NODE_FOR:
    check_for(checker, node);
    return true;
  case NODE_WHILE:
    check_condition(checker, node->left);
    return check_loop_block(checker, node->right) || !is_literal(node->left, true);
  case NODE_BREAK:
  case NODE_CONTINUE:
    check_jump(checker, node);
    return false;
  case NODE_RETURN:
    check_return(checker, node);
    return false;
  case NODE_CANCEL:
    check_cancel(checker, node);
    return false;
  case NODE_REQUIRE:
    check_condition(checker, node->left);
    check_as(checker, node->right, &lol_text_type, "the message of 'require'");
    return !is_literal(node->left, false);
  case NODE_PRINT:
    EACH (struct node, value, node->children) {
      check_lone_value(checker, value);
    }
    return true;
  case NODE_EMIT:
    check_emit(checker, node);
    return true;
  case NODE_TRIAL:
    return check_undone_block(checker, node->right, "this 'trial'");
  case NODE_NOTHING:
    return true;
  case NODE_EXPECT:
  case NODE_EXPECT_ERROR:
  case NODE_EXPLAIN:
  case NODE_GAME:
  case NODE_PARAM:
  case NODE_REPORT:
    check_script_statement(checker, node, is_first);
    return true;
  case NOT_STATEMENTS:
    check_dropped_value(checker, node);
    break;
  }
  return true;
}

bool check_statements(struct checker *checker, struct node *block) {
  bool ends = true;
  bool has_jumped = false;
  checker->block_depth++;
  EACH (struct node, statement, block->children) {
    if (has_jumped && !(checker->body && checker->body->misread)) {
      report_warning(checker->diagnostics, statement->place, "this is never reached");
    }
    bool was_invalid = statement->kind == NODE_INVALID; /* it may have been meant as a `return` */
    ends = check_statement(checker, statement, statement_index == 0) && ends && !was_invalid;
    has_jumped = statement->kind == NODE_RETURN || statement->kind == NODE_BREAK || statement->kind == NODE_CONTINUE ||
                 statement->kind == NODE_CANCEL;
  }
  checker->block_depth--;
  return ends;
}

bool check_block(struct checker *checker, struct node *block) {
  size_t binding_count = checker->bindings.count;
  bool ends = check_statements(checker, block) && block->kind == NODE_BLOCK;
  locals_forget(checker, binding_count);
  return ends;
}
