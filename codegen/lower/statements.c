/* Statements. */
#include "codegen/lower/function.h"

#include "lol_objects.h"

static void close_scope(struct function *function, const struct open_scope *scope) {
  if (scope->node->kind != NODE_TRIAL) {
    close_expect_error(function, scope, truth(function->lowering, false));
    return;
  }
  RUN(function, NULL, trial_close, scope->record);
  if (!scope->outer) {
    trial_commit(function);
  }
}

void close_scopes(struct function *function, const struct open_scope *until) {
  for (const struct open_scope *scope = function->scopes; scope && scope != until; scope = scope->outer) {
    close_scope(function, scope);
  }
}

static void lower_return(struct function *function, const struct node *node) {
  if (function->script) {
    leave_script(function);
    return;
  }
  const struct body *body = function->body;
  struct ir_value *value = node->left ? lower_value(function, node->left) : NULL;
  if (value) {
    check_whole(function, node, body->result ? body->result : body->type, value,
                FORMAT(function->lowering, "the result of %s", body->method->name));
  }
  if (node->kind == NODE_CANCEL) {
    if (value) {
      SET(function, function->result, value);
    }
    value = truth(function->lowering, true);
  }
  lower_leaving(function, value);
}

static void assign_local(struct function *function, const struct node *node) {
  const struct local *local = node->left->local;
  struct ir_value *value = lower_value(function, node->right);
  if (node->operation != OPERATION_NONE) {
    value = lower_arithmetic(function, node, local->type, read_local(function, local), value);
  }
  check_whole(function, node, local->type, value, local->name);
  write_local(function, local, value);
}

/* The old value is read last, after the formula on the right has run. */
static void assign_member(struct function *function, const struct node *node) {
  const struct node *target = node->left;
  const struct member *field = target->kind == NODE_FIELD ? target->member : NULL;
  struct ir_value *object = lower_object(function, target->left);
  struct ir_value *value = lower_value(function, node->right);
  object = need_object(function, target, object, field ? field->name : "remaining");
  if (node->operation != OPERATION_NONE) {
    struct ir_value *old = field ? read_field(function, target, field, object) : RUN(function, NULL, remaining, object);
    value = lower_arithmetic(function, node, target->type, old, value);
  }
  trace_write(function, node);
  if (field) {
    write_field(function, node, field, object, value);
  } else {
    RUN(function, node, set_remaining, object, value);
  }
}

/* The head of a compound statement is kept or undone by itself. */
static struct ir_value *lower_condition(struct function *function, const struct node *node) {
  struct ir_statement **start = transaction_begin(function);
  struct ir_value *holds = lower_value(function, node);
  transaction_commit(function, start);
  if ((function->script || function->counts_references) && (ir_block_effects(*start) & IR_LEAVES)) {
    holds = run(function, NULL, holds);
    sweep_statement(function, start);
  }
  return holds;
}

/* A chain of `elif` breaks out of one group, so that it does not nest deeper than a C compiler allows. */
static void lower_if(struct function *function, const struct node *node) {
  bool is_chain = node->third && node->third->kind == NODE_IF;
  struct ir_statement *chain = is_chain ? ir_open(&function->code, IR_GROUP, NULL) : NULL;
  for (;; node = node->third) {
    struct ir_statement *branch = IF(function, lower_condition(function, node->left));
    lower_statement(function, node->right);
    if (!node->third || node->third->kind != NODE_IF) {
      break;
    }
    if (!ir_block_leaves(branch->body)) {
      ir_jump(&function->code, IR_BREAK, chain);
    }
    END(function);
  }
  if (node->third) {
    ELSE(function);
    lower_statement(function, node->third);
  }
  END(function);
  if (chain) {
    END(function);
  }
}

static void lower_loop_body(struct function *function, struct ir_statement *statement, const struct node *body) {
  struct loop loop = {statement, function->scopes, function->loop};
  function->loop = &loop;
  lower_statement(function, body);
  function->loop = loop.outer;
  END(function);
}

static void look_for_exit(void *context, struct node *node) {
  bool *found = context;
  *found = *found || node->kind == NODE_BREAK || node->kind == NODE_RETURN || node->kind == NODE_CANCEL;
  node_visit_children(node, look_for_exit, found);
}

static void lower_for(struct function *function, const struct node *node) {
  struct walk walk;
  struct ir_statement **start = transaction_begin(function);
  walk_prepare(function, &walk, node->left,
               fusion_for_loop(function->lowering->options.passes, !function->script && is_pure(node->right)));
  if (function->frame && walk.kind == WALK_CELLS) { /* the body may assign to the variable whose list this is */
    RUN(function, node, hold, walk.subject);
    if (walk.second) {
      RUN(function, node, hold, walk.second);
    }
  }
  transaction_commit(function, start);
  look_for_exit(&walk.may_stop, node->right);
  declare_local(function, node->local, walk_open(function, &walk, node->right));
  lower_loop_body(function, walk.loop, node->right);
}

/* A pass is charged by how much it does, so that an endless loop stops in about the same time whatever its body. */
static void lower_while(struct function *function, const struct node *node) {
  struct ir_statement *loop = ir_open(&function->code, IR_LOOP, NULL);
  IF(function, VALUE(function, not, lower_condition(function, node->left)));
  ir_jump(&function->code, IR_BREAK, loop);
  END(function);
  RUN(function, function->script ? node->left : node, spend, cost_of_pass(function, node, NODES_A_STEP));
  lower_loop_body(function, loop, node->right);
}

static void lower_require(struct function *function, const struct node *node) {
  IF(function, VALUE(function, not, lower_value(function, node->left)));
  lower_refusal(function, node);
  END(function);
}

static void lower_trial(struct function *function, const struct node *node) {
  struct open_scope scope = {node, IR_RECORD_OF(&function->code, "trial", lol_scope), NULL, function->scopes};
  if (!scope.outer) {
    trial_begin(function);
  }
  RUN(function, NULL, trial_open, scope.record);
  function->scopes = &scope;
  lower_statement(function, node->right);
  function->scopes = scope.outer;
  close_scope(function, &scope);
}

static void lower_by_kind(struct function *function, const struct node *node) {
  switch (node->kind) {
  case NODE_LET:
    declare_local(function, node->local, lower_value(function, node->left));
    break;
  case NODE_ASSIGN:
    if (node->left->kind == NODE_LOCAL) {
      assign_local(function, node);
    } else if (node->left->kind == NODE_INDEX) {
      assign_indexed(function, node);
    } else {
      assign_member(function, node);
    }
    break;
  case NODE_REQUIRE:
    lower_require(function, node);
    break;
  case NODE_PRINT:
    lower_print(function, node);
    break;
  case NODE_EMIT:
    lower_emit(function, node);
    break;
  case NODE_EXPECT:
    lower_expect(function, node);
    break;
  case NODE_EXPLAIN:
  case NODE_REPORT:
    lower_script_statement(function, node);
    break;
  case NODE_IF:
    lower_if(function, node);
    break;
  case NODE_FOR:
    lower_for(function, node);
    break;
  case NODE_WHILE:
    lower_while(function, node);
    break;
  case NODE_TRIAL:
    lower_trial(function, node);
    break;
  case NODE_EXPECT_ERROR:
    lower_expect_error(function, node);
    break;
  case NODE_BREAK:
  case NODE_CONTINUE:
    close_scopes(function, function->loop->scopes);
    ir_jump(&function->code, node->kind == NODE_BREAK ? IR_BREAK : IR_CONTINUE, function->loop->statement);
    break;
  case NODE_RETURN:
  case NODE_CANCEL:
    lower_return(function, node);
    break;
  case NODE_NOTHING:
  case NODE_GAME:
  case NODE_BLOCK:
  case NODE_PARAM: /* a script is cut into parts at these */
    break;
  case NOT_STATEMENTS: /* a formula, whose value is dropped */
    lower_value(function, node);
    break;
  }
}

/* The statements inside these are each a transaction of their own. */
static bool directs_control(enum node_kind kind) {
  return kind == NODE_IF || kind == NODE_FOR || kind == NODE_WHILE || kind == NODE_TRIAL || kind == NODE_EXPECT_ERROR ||
         kind == NODE_BREAK || kind == NODE_CONTINUE || kind == NODE_RETURN || kind == NODE_CANCEL;
}

void lower_statement(struct function *function, const struct node *node) {
  if (node->kind == NODE_BLOCK) {
    EACH (struct node, statement, node->children) {
      lower_statement(function, statement);
    }
    return;
  }
  struct ir_statement **start = function->code.link;
  if (directs_control(node->kind)) {
    lower_by_kind(function, node);
  } else {
    struct ir_statement **transaction = transaction_begin(function);
    lower_by_kind(function, node);
    transaction_commit(function, transaction);
  }
  sweep_statement(function, start);
}
