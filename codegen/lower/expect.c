/* `expect` and `expect error`. In a script the runner is told what went wrong, and in a game's tests Criterion is. */
#include "codegen/lower/function.h"

#include "lol_objects.h"

/* A comparison or an `is`, whose sides are shown if it does not hold. */
struct sides {
  const struct node *test;
  size_t count;
  const struct node *nodes[3]; /* the third is the high end of a range */
  struct ir_value *values[3];
};

static struct ir_value *add_side(struct function *function, struct sides *sides, const struct node *node) {
  sides->nodes[sides->count] = node;
  return sides->values[sides->count++] = lower_value(function, node);
}

static struct ir_value *lower_test(struct function *function, struct sides *sides) {
  const struct node *test = sides->test;
  struct ir_value *left = add_side(function, sides, test->left);
  if (test->kind == NODE_IS) {
    return kind_test(function, test, left);
  }
  if (test->operation == OPERATION_IN && test->right->kind == NODE_RANGE) {
    struct ir_value *low = add_side(function, sides, test->right->left);
    return is_between(function, left, low, add_side(function, sides, test->right->right));
  }
  return lower_comparison(function, test, left, add_side(function, sides, test->right));
}

static void report_part(struct function *function, const struct node *expectation, const struct node *part,
                        const struct sides *sides, struct ir_value *holds) {
  static const char *const labels[] = {"\n  left:  ", "\n  right: ", ".."};
  struct lowering *lowering = function->lowering;
  if (function->script) {
    IF(function, VALUE(function, not, holds));
    serve(function, (struct request){REQUEST_FAILED_CHECK, expectation, part, sides->test, false}, sides->count,
          sides->values);
    END(function);
    return;
  }
  struct ir_data *shown = datums_new(function);
  for (size_t index = 0; index < sides->count; index++) {
    add_datum(function, shown, labels[index], sides->nodes[index]->type, sides->values[index]);
  }
  RUN(function, part, expect, holds, string(lowering, expectation->name), integer(lowering, (int64_t)sides->count),
      ir_array(lowering->arena, IR_DATA, shown));
}

/* Of `a and b`, it is the first part that fails whose sides are shown. */
static void lower_part(struct function *function, const struct node *expectation, const struct node *part,
                       struct ir_statement *whole) {
  if (part->kind == NODE_BINARY && part->operation == OPERATION_AND) {
    lower_part(function, expectation, part->left, whole);
    lower_part(function, expectation, part->right, whole);
    return;
  }
  const struct node *test = part->kind == NODE_NOT ? part->left : part;
  bool has_sides = test->kind == NODE_IS || (test->kind == NODE_BINARY && test->operation <= OPERATION_IN);
  struct sides sides = {.test = has_sides ? test : NULL};
  struct ir_value *holds = has_sides ? lower_test(function, &sides) : lower_value(function, test);
  holds = LET(function, "holds", IR_BOOL, test == part ? holds : VALUE(function, not, holds));
  report_part(function, expectation, part, &sides, holds);
  if (whole) {
    IF(function, VALUE(function, not, holds));
    ir_jump(&function->code, IR_BREAK, whole);
    END(function);
  }
}

void lower_expect(struct function *function, const struct node *node) {
  bool has_parts = node->left->kind == NODE_BINARY && node->left->operation == OPERATION_AND;
  lower_part(function, node, node->left, has_parts ? ir_open(&function->code, IR_GROUP, NULL) : NULL);
  if (has_parts) {
    END(function);
  }
}

void close_expect_error(struct function *function, const struct open_scope *scope, struct ir_value *failed) {
  RUN(function, NULL, scope_undo, scope->record);
  if (function->script) {
    serve(function, (struct request){.kind = REQUEST_CAUGHT, .node = scope->node}, 2, IR_VALUES(failed, scope->wanted));
  } else {
    RUN(function, scope->node, expect_error, failed, scope->wanted);
  }
}

void lower_expect_error(struct function *function, const struct node *node) {
  struct ir_statement **start = transaction_begin(function);
  struct ir_value *wanted = LET(function, "wanted", IR_BLOCK, lower_value(function, node->left));
  RUN(function, node, hold, wanted);
  transaction_commit(function, start);
  struct open_scope scope = {node, IR_RECORD_OF(&function->code, "scope", lol_scope), wanted, function->scopes};
  RUN(function, NULL, scope_open, scope.record);
  function->scopes = &scope;
  ir_open(&function->code, IR_TRY, NULL);
  lower_statement(function, node->right);
  END(function);
  function->scopes = scope.outer;
  close_expect_error(function, &scope, RUN(function, NULL, failed, NULL));
}
