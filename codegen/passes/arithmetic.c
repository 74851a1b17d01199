/* A constant factor or divisor becomes a reduced fraction, which gives the same result sooner. */
#include "codegen/passes/passes.h"

#include "lol_number.h"

/* Up to this exponent, a power is written out as its multiplications. */
enum { SMALL_EXPONENT = 4 };

struct reducer {
  struct arena *arena;
  struct ir_function *function;
};

static int64_t common_divisor(uint64_t a, uint64_t b) {
  while (b != 0) {
    uint64_t rest = a % b;
    a = b;
    b = rest;
  }
  return (int64_t)a;
}

static struct ir_value *times_constant(struct arena *arena, struct ir_value *value, struct ir_value *factor) {
  int64_t divisor = common_divisor(lol_magnitude(factor->number), LOL_ONE);
  struct ir_value *numerator = ir_constant(arena, IR_INTEGER, factor->number / divisor, NULL);
  struct ir_value *denominator = ir_constant(arena, IR_INTEGER, LOL_ONE / divisor, NULL);
  if (denominator->number == 1) {
    return ir_operate(arena, OP_times, IR_VALUES(value, numerator));
  }
  if (numerator->number == 1) {
    return ir_operate(arena, OP_over, IR_VALUES(value, denominator));
  }
  return ir_operate(arena, OP_scale, IR_VALUES(value, factor, numerator, denominator));
}

/* The value as a plain integer if it is a constant with no fraction, and else 0. */
static int64_t whole_constant(const struct ir_value *value) {
  return value->kind == IR_CONSTANT && value->number % LOL_ONE == 0 ? value->number / LOL_ONE : 0;
}

static void expand_power(const struct reducer *reducer, struct ir_statement **link, int64_t exponent) {
  struct ir_statement *statement = *link;
  struct ir_builder before = ir_builder_at(reducer->arena, reducer->function, link);
  struct ir_value *base = statement->value->operands[0];
  struct ir_value *power = base;
  for (; exponent > 2; exponent--) {
    power = ir_run(&before, statement->site ? statement->site->place : (struct place){0},
                   ir_operate(reducer->arena, OP_multiply, IR_VALUES(power, base)));
  }
  statement->value = ir_operate(reducer->arena, OP_multiply, IR_VALUES(power, base));
}

static void reduce(void *context, struct ir_statement **link) {
  const struct reducer *reducer = context;
  struct ir_statement *statement = *link;
  const struct ir_value *value = statement->value;
  if (!value || value->kind != IR_OPERATION || value->count != 2) {
    return;
  }
  struct ir_value *left = value->operands[0];
  struct ir_value *right = value->operands[1];
  int64_t whole = whole_constant(right);
  if (value->operation == OP_multiply && right->kind == IR_CONSTANT) {
    statement->value = times_constant(reducer->arena, left, right);
  } else if (value->operation == OP_multiply && left->kind == IR_CONSTANT) {
    statement->value = times_constant(reducer->arena, right, left);
  } else if (value->operation == OP_divide && whole > 1) {
    statement->value =
        ir_operate(reducer->arena, OP_over, IR_VALUES(left, ir_constant(reducer->arena, IR_INTEGER, whole, NULL)));
  } else if (value->operation == OP_pow && whole >= 2 && whole <= SMALL_EXPONENT) {
    expand_power(reducer, link, whole);
  }
}

void reduce_arithmetic(struct arena *arena, struct ir_function *function) {
  ir_visit(&function->body, reduce, &(struct reducer){arena, function});
}
