/* A count, or the variable of a loop over a range, is an integer times LOL_ONE. Where such a number is used as a
   position, as the end of a range, or by `mod` or `random`, the integer is used in its place. That spares a division
   and a check for a fraction. */
#include "codegen/passes/passes.h"

#include "lol_number.h"

/* This bounds the depth to which the pass recurses. */
enum { LONGEST_CHAIN = 8 };

/* What is known of a variable that is never assigned to. */
struct whole {
  struct ir_statement *definition; /* NULL unless it is known to be whole */
  struct ir_value *integer;        /* NULL until something needs it */
  unsigned chain;                  /* how many such definitions lead to it */
};

struct unscaler {
  struct arena *arena;
  struct ir_function *function;
  struct usage *usage;
  struct whole *wholes; /* by variable */
  uint32_t count;
};

/* The operation on integers that does what this one does on two whole numbers, or OP_COUNT. */
static enum lol_operation on_integers(const struct ir_value *value) {
  static const enum lol_operation pairs[][2] = {
      {OP_add, OP_whole_add}, {OP_subtract, OP_whole_subtract}, {OP_mod, OP_mod}, {OP_random, OP_whole_random}};
  for (size_t index = 0; index < COUNT_OF(pairs); index++) {
    if (ir_is_operation(value, pairs[index][0])) {
      return pairs[index][1];
    }
  }
  return OP_COUNT;
}

static bool is_scaling(const struct ir_value *value) {
  return ir_is_operation(value, OP_product) && ir_is_constant(value->operands[1], LOL_ONE);
}

/* How many definitions it takes to get its integer, counting from 1; 0 if it is not known to be whole. */
static unsigned chain_of(const struct unscaler *unscaler, const struct ir_value *value) {
  if (value->kind == IR_VARIABLE) {
    return value->number < unscaler->count ? unscaler->wholes[value->number].chain : 0;
  }
  if (on_integers(value) != OP_COUNT) {
    unsigned left = chain_of(unscaler, value->operands[0]);
    unsigned right = chain_of(unscaler, value->operands[1]);
    return left && right ? (left > right ? left : right) : 0;
  }
  return is_scaling(value) || (value->kind == IR_CONSTANT && value->number % LOL_ONE == 0);
}

static struct ir_value *integer_of(struct unscaler *unscaler, struct ir_value *value);

/* Splits a definition in two: that of the integer, and that of the number from it. */
static struct ir_value *integer_of_variable(struct unscaler *unscaler, struct ir_value *variable) {
  struct arena *arena = unscaler->arena;
  struct whole *whole = &unscaler->wholes[variable->number];
  struct ir_statement *definition = whole->definition;
  if (!whole->integer && definition->value->kind == IR_VARIABLE) {
    whole->integer = integer_of(unscaler, definition->value);
  } else if (!whole->integer) {
    definition->value = integer_of(unscaler, definition->value);
    struct ir_builder after = ir_builder_at(arena, unscaler->function, &definition->next);
    whole->integer = definition->variable = ir_variable(&after, NULL, IR_INTEGER);
    struct ir_value *one = ir_constant(arena, IR_INTEGER, LOL_ONE, "LOL_ONE");
    struct ir_value *number = ir_operate(arena, OP_product, IR_VALUES(whole->integer, one));
    ir_add(&after, (struct ir_statement){.kind = IR_LET, .variable = variable, .value = number});
  }
  return whole->integer;
}

static struct ir_value *integer_of(struct unscaler *unscaler, struct ir_value *value) {
  if (value->kind == IR_CONSTANT) {
    return ir_constant(unscaler->arena, IR_INTEGER, value->number / LOL_ONE, NULL);
  }
  if (value->kind == IR_VARIABLE) {
    return integer_of_variable(unscaler, value);
  }
  if (is_scaling(value)) {
    return value->operands[0];
  }
  struct ir_value *left = integer_of(unscaler, value->operands[0]);
  struct ir_value *right = integer_of(unscaler, value->operands[1]);
  return ir_operate(unscaler->arena, on_integers(value), IR_VALUES(left, right));
}

static void unscale(void *context, struct ir_statement **link) {
  struct unscaler *unscaler = context;
  struct ir_statement *statement = *link;
  struct ir_value *value = statement->value;
  if (statement->kind != IR_LET || !value) {
    return;
  }
  struct ir_value *variable = statement->variable;
  bool is_range_end = ir_is_operation(value, OP_range_first) || ir_is_operation(value, OP_range_last);
  unsigned chain = chain_of(unscaler, value);
  if (is_range_end && chain_of(unscaler, value->operands[0])) {
    statement->value = integer_of(unscaler, value->operands[0]);
  } else if (ir_is_operation(value, OP_list_at) && chain_of(unscaler, value->operands[1])) {
    struct ir_value *position = integer_of(unscaler, value->operands[1]);
    statement->value = ir_operate(unscaler->arena, OP_list_at_whole, IR_VALUES(value->operands[0], position));
  } else if (chain > 0 && chain < LONGEST_CHAIN && variable->type == IR_NUMBER && variable->number < unscaler->count &&
             !unscaler->usage[variable->number].written && !unscaler->wholes[variable->number].definition) {
    unscaler->wholes[variable->number] = (struct whole){statement, NULL, chain + 1};
    if (ir_is_operation(value, OP_mod) || ir_is_operation(value, OP_random)) {
      integer_of_variable(unscaler, variable);
    }
  }
}

void unscale_whole_numbers(struct arena *arena, struct ir_function *function) {
  struct arena scratch = {0};
  struct unscaler unscaler = {arena, function, count_usage(function),
                              NEW_ARRAY(&scratch, struct whole, function->variable_count), function->variable_count};
  ir_visit(&function->body, unscale, &unscaler);
  memory_free(unscaler.usage);
  arena_free(&scratch);
}
