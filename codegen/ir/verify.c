/* Checks the rules of ir.h, so that a mistake in the lowering or in a pass shows before a back end builds on it. */
#include "codegen/ir/ir.h"

struct verifier {
  const struct ir_function *function;
  bool *declared; /* by the variable's index */
  bool *open;     /* by label */
  const struct ir_statement *loop;
  const char *problem, *subject;
};

static void demand(struct verifier *verifier, bool holds, const char *problem, const char *subject) {
  if (!holds && !verifier->problem) {
    verifier->problem = problem;
    verifier->subject = subject ? subject : "";
  }
}

static bool is_integral(enum ir_type type) {
  return type == IR_NUMBER || type == IR_INTEGER || type == IR_BOOL;
}

static bool passes(enum ir_type type, enum ir_type wanted) {
  return type == wanted || (is_integral(type) && is_integral(wanted)) || (type == IR_NEW_LIST && wanted == IR_BLOCK);
}

static void verify_value(struct verifier *verifier, const struct ir_value *value, bool is_root);

static void verify_operand(struct verifier *verifier, const struct ir_value *value, enum ir_type wanted,
                           const char *user) {
  demand(verifier, value && passes(value->type, wanted), "a missing operand, or one of the wrong type:", user);
  if (value) {
    verify_value(verifier, value, false);
  }
}

static void verify_call(struct verifier *verifier, const struct ir_value *call) {
  const struct ir_function *callee = call->function;
  demand(verifier, call->count == callee->parameters.count, "the wrong number of arguments:", callee->name);
  for (size_t index = 0; index < call->count && index < callee->parameters.count; index++) {
    const struct ir_value *parameter = callee->parameters.at[index];
    verify_operand(verifier, call->operands[index], parameter->by_reference ? IR_POINTER : parameter->type,
                   callee->name);
  }
}

static void verify_value(struct verifier *verifier, const struct ir_value *value, bool is_root) {
  demand(verifier, is_root || !(ir_effects(value) & ~(unsigned)IR_HARMLESS),
         "an effect inside a value:", value->kind == IR_OPERATION ? ir_operations[value->operation].name : NULL);
  if (value->kind == IR_VARIABLE) {
    demand(verifier, value->number < verifier->function->variable_count && verifier->declared[value->number],
           "a variable that is out of scope:", value->name);
  } else if (value->kind == IR_ADDRESS) {
    verify_value(verifier, value->operands[0], false);
  } else if (value->kind == IR_CALL) {
    verify_call(verifier, value);
  } else if (value->kind == IR_OPERATION) {
    const struct ir_operation *row = &ir_operations[value->operation];
    for (size_t index = 0; index < value->count; index++) {
      verify_operand(verifier, value->operands[index], row->operands[index], row->name);
    }
  } else if (value->kind == IR_ARRAY) {
    EACH (struct ir_row, row, value->data->rows) {
      for (size_t index = 0; index < row->columns.count; index++) {
        verify_value(verifier, row->columns.at[index].value, false);
      }
    }
  }
}

static void verify_block(struct verifier *verifier, const struct ir_statement *block);

static void verify_compound(struct verifier *verifier, const struct ir_statement *statement) {
  const struct ir_statement *loop = verifier->loop;
  if (statement->value) {
    verify_operand(verifier, statement->value, IR_BOOL, "a condition");
  }
  verifier->loop = statement->kind == IR_LOOP ? statement : loop;
  verifier->open[statement->label] = true;
  verify_block(verifier, statement->body);
  verify_block(verifier, statement->other);
  verifier->open[statement->label] = false;
  verifier->loop = loop;
}

static void verify_statement(struct verifier *verifier, const struct ir_statement *statement) {
  const struct ir_value *value = statement->value;
  switch (statement->kind) {
  case IR_LET:
  case IR_SET:
    demand(verifier, value ? passes(value->type, statement->variable->type) : statement->kind == IR_LET,
           "a value of the wrong type for", statement->variable->name);
    if (value) {
      verify_value(verifier, value, true);
    }
    verifier->declared[statement->variable->number] |= statement->kind == IR_LET;
    verify_value(verifier, statement->variable, false);
    break;
  case IR_DO:
    verify_value(verifier, value, true);
    break;
  case IR_IF:
  case IR_SWITCH:
  case IR_CASE:
  case IR_LOOP:
  case IR_GROUP:
  case IR_TRY:
    verify_compound(verifier, statement);
    break;
  case IR_BREAK:
    demand(verifier, verifier->open[statement->target->label], "a break from outside its target", NULL);
    break;
  case IR_CONTINUE:
    demand(verifier, statement->target == verifier->loop, "a continue of a loop that is not the innermost", NULL);
    break;
  case IR_RETURN:
    if (value || verifier->function->result != IR_VOID) {
      verify_operand(verifier, value, verifier->function->result, "return");
    }
    break;
  }
}

static void verify_block(struct verifier *verifier, const struct ir_statement *block) {
  for (const struct ir_statement *statement = block; statement; statement = statement->next) {
    verify_statement(verifier, statement);
  }
  for (const struct ir_statement *statement = block; statement; statement = statement->next) {
    if (statement->kind == IR_LET) {
      verifier->declared[statement->variable->number] = false;
    }
  }
}

const char *ir_verify(struct arena *arena, struct ir_function *function) {
  struct verifier verifier = {.function = function,
                              .declared = NEW_ARRAY(arena, bool, function->variable_count),
                              .open = NEW_ARRAY(arena, bool, function->label_count + 1)};
  EACH (struct ir_value, parameter, function->parameters) {
    verifier.declared[parameter->number] = true;
  }
  verify_block(&verifier, function->body);
  demand(&verifier, function->result == IR_VOID || ir_block_leaves(function->body), "no result at its end", NULL);
  return verifier.problem ? arena_format(arena, "%s has %s %s", function->name, verifier.problem, verifier.subject)
                          : NULL;
}
