/* Statements to C. */
#include "codegen/emit/function.h"

#include "lol_blocks.h"

/* Closes the scopes that a jump leaves, innermost first. */
static void close_scopes(struct function *function, const struct open_scope *until) {
  for (const struct open_scope *scope = function->scopes; scope && scope != until; scope = scope->outer) {
    if (scope->node->kind == NODE_TRIAL) {
      LINE(function, "lol_trial_close(world, &%s);", scope->name);
    } else {
      LINE(function, "lol_scope_undo(world, &%s);", scope->name);
      emit_missing_error(function, scope->node);
    }
  }
}

void emit_leaving(struct function *function, const char *value) {
  if (value) {
    LINE(function, "result = %s;", value);
  }
  close_scopes(function, NULL);
  LINE(function, "goto done;");
  function->jumps_to_end = true;
}

static void emit_return(struct function *function, const struct node *node) {
  const struct body *body = function->body;
  const char *value = node->left ? emit_value(function, node->left) : NULL;
  if (value) {
    check_whole(function, node, body->type, value, TEXT(function, "the result of %s", body->slot->member->name));
  }
  if (node != body->code->children.at[body->code->children.count - 1]) {
    emit_leaving(function, value);
  } else if (value) {
    LINE(function, "result = %s;", value);
  }
}

static void assign_local(struct function *function, const struct node *node) {
  const struct local *local = node->left->local;
  const char *name = function->locals[local->index];
  const char *value = emit_value(function, node->right);
  if (node->operation != OPERATION_NONE) {
    value = emit_arithmetic(function, node, local->type, name, value);
  }
  check_whole(function, node, local->type, value, local->name);
  LINE(function, "%s = %s;", name, value);
}

static void assign_member(struct function *function, const struct node *node) {
  struct emitter *emitter = function->emitter;
  const struct node *target = node->left;
  const struct member *field = target->kind == NODE_FIELD ? target->member : NULL;
  const lol_type *type = field ? field->type : &lol_number_type;
  const char *object = emit_object(function, target->left);
  const char *value = emit_value(function, node->right);
  object = need_object(function, target, object, field ? field->name : "remaining");
  if (node->operation != OPERATION_NONE) {
    const char *old = temporary(function, type, "%s",
                                field ? from_cell(emitter, type, field_cell(emitter, field, object))
                                      : TEXT(function, "lol_remaining(world, %s)", object));
    value = emit_arithmetic(function, node, type, old, value);
  }
  LINE(function, "LOL_ON_WRITE(%s);", site_of(emitter, node->place));
  attempt(function, node, NULL, "%s(world, %s, %s)", field ? setter_routine(emitter, field) : "lol_set_remaining",
          object, value);
}

/* A chain of `elif` jumps to its end, so that it does not nest deeper than a C compiler allows. */
static void emit_if(struct function *function, const struct node *node) {
  const char *end = NULL;
  for (;; node = node->third) {
    OPEN(function, "if (%s)", emit_value(function, node->left));
    emit_statement(function, node->right);
    if (!node->third || node->third->kind != NODE_IF) {
      break;
    }
    end = end ? end : fresh_name(function, "chosen");
    LINE(function, "goto %s;", end);
    CLOSE(function);
  }
  if (node->third) {
    write_else(function->out);
    emit_statement(function, node->third);
  }
  CLOSE(function);
  if (end) {
    LINE(function, "%s:;", end);
  }
}

static void look_for_exit(void *context, struct node *node) {
  bool *found = context;
  *found = *found || node->kind == NODE_BREAK || node->kind == NODE_RETURN || node->kind == NODE_CANCEL;
  node_visit_children(node, look_for_exit, found);
}

static void emit_for(struct function *function, const struct node *node) {
  struct walk walk;
  walk_prepare(function, &walk, node->left, is_pure(node->right) ? FUSE_KINDS : FUSE_RANGES);
  look_for_exit(&walk.may_stop, node->right);
  const char *member = walk_open(function, &walk, node->right);
  LINE(function, "%s%s = %s;", c_type(node->local->type), declare_local(function, node->local), member);
  emit_statement(function, node->right);
  loop_close(function, &walk.loop);
}

/* A pass is charged by how much it does, so that an endless loop stops in about the same time whatever its body. */
static void emit_while(struct function *function, const struct node *node) {
  struct loop loop;
  loop_open(function, &loop, node->right, "for (;;)");
  OPEN(function, "if (!%s)", emit_value(function, node->left));
  LINE(function, "break;");
  CLOSE(function);
  attempt(function, node, NULL, "lol_spend(world, %u)",
          1 + weight_of(function->emitter->analysis, node) / NODES_A_STEP);
  emit_statement(function, node->right);
  loop_close(function, &loop);
}

static void emit_require(struct function *function, const struct node *node) {
  OPEN(function, "if (!%s)", emit_value(function, node->left));
  attempt(function, node, NULL, "lol_fail_text(world, %s)", emit_value(function, node->right));
  CLOSE(function);
}

static void emit_event(struct function *function, const struct node *node) {
  struct emitter *emitter = function->emitter;
  struct buffer data = {0};
  OPEN(function, "if (lol_listening(world))");
  EACH (struct node, argument, node->children) {
    const char *value = emit_value(function, argument->left);
    buffer_format(&data, "%s%s", argument_index ? ", " : "(const lol_datum[]){",
                  datum_initialiser(emitter, argument->name, argument->left->type, value));
  }
  buffer_add(&data, node->children.count ? "}" : "NULL");
  attempt(function, node, NULL, "lol_emit(world, %s, %zu, %s)", c_string(emitter->arena, node->name),
          node->children.count, buffer_text(&data));
  buffer_free(&data);
  CLOSE(function);
}

static void emit_scoped_block(struct function *function, const struct node *node, const char *name) {
  struct open_scope scope = {node, name, function->scopes};
  LINE(function, "lol_scope %s;", name);
  LINE(function, "lol_%s_open(world, &%s);", node->kind == NODE_TRIAL ? "trial" : "scope", name);
  function->scopes = &scope;
  write_block(function->out);
  emit_statement(function, node->right);
  CLOSE(function);
  function->scopes = scope.outer;
}

static void emit_trial(struct function *function, const struct node *node) {
  const char *name = fresh_name(function, "trial");
  emit_scoped_block(function, node, name);
  LINE(function, "lol_trial_close(world, &%s);", name);
}

static void emit_expect_error(struct function *function, const struct node *node) {
  const char *wanted = temporary(function, node->left->type, "%s", emit_value(function, node->left));
  const char *name = fresh_name(function, "scope");
  const char *outer_catcher = function->catcher;
  bool outer_caught = function->caught;
  function->catcher = fresh_name(function, "caught");
  function->caught = false;
  emit_scoped_block(function, node, name);
  if (function->caught) {
    LINE(function, "%s:;", function->catcher);
  }
  function->catcher = outer_catcher;
  function->caught = outer_caught;
  const char *failed = temporary(function, &lol_bool_type, "world->failed");
  LINE(function, "lol_scope_undo(world, &%s);", name);
  OPEN(function, "if (%s)", failed);
  emit_error_match(function, node, wanted);
  write_else(function->out);
  emit_missing_error(function, node);
  CLOSE(function);
}

void emit_statement(struct function *function, const struct node *node) {
  switch (node->kind) {
  case NODE_BLOCK:
    EACH (struct node, statement, node->children) {
      emit_statement(function, statement);
    }
    break;
  case NODE_LET: {
    const char *value = emit_value(function, node->left);
    LINE(function, "%s%s = %s;", c_type(node->local->type), declare_local(function, node->local), value);
    break;
  }
  case NODE_ASSIGN:
    (node->left->kind == NODE_LOCAL ? assign_local : assign_member)(function, node);
    break;
  case NODE_IF:
    emit_if(function, node);
    break;
  case NODE_FOR:
    emit_for(function, node);
    break;
  case NODE_WHILE:
    emit_while(function, node);
    break;
  case NODE_BREAK:
  case NODE_CONTINUE:
    close_scopes(function, function->loop->scopes);
    LINE(function, node->kind == NODE_BREAK ? "break;" : "continue;");
    break;
  case NODE_RETURN:
    emit_return(function, node);
    break;
  case NODE_CANCEL:
    emit_leaving(function, "true");
    break;
  case NODE_REQUIRE:
    emit_require(function, node);
    break;
  case NODE_PRINT:
    attempt(function, node, NULL, "lol_print_finish(world, %s)", emit_writing(function, node, " "));
    break;
  case NODE_EMIT:
    emit_event(function, node);
    break;
  case NODE_TRIAL:
    emit_trial(function, node);
    break;
  case NODE_EXPECT:
    emit_expectation(function, node);
    break;
  case NODE_EXPECT_ERROR:
    emit_expect_error(function, node);
    break;
  case NODE_EXPLAIN: /* it only has to work: the account itself is `lolrun`'s to give */
    emit_value(function, node->left);
    break;
  case NODE_NOTHING:
    break;
  default:
    emit_value(function, node);
    break;
  }
}
