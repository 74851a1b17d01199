/* Arithmetic to C. A constant factor or divisor becomes a reduced fraction, which gives the same result sooner. */
#include "codegen/emit/function.h"

#include "codegen/check/builtins.h"
#include "lol_engine.h"

#include <inttypes.h>

/* Up to this exponent, a power is written out as its multiplications. */
enum { SMALL_EXPONENT = 4 };

static int64_t common_divisor(uint64_t a, uint64_t b) {
  while (b != 0) {
    uint64_t rest = a % b;
    a = b;
    b = rest;
  }
  return (int64_t)a;
}

static const char *times_constant(struct function *function, const struct node *node, const char *value,
                                  lol_number factor) {
  int64_t divisor = common_divisor(lol_magnitude(factor), LOL_ONE);
  int64_t numerator = factor / divisor;
  if (divisor == LOL_ONE) {
    return attempt(function, node, &lol_number_type, "lol_times(world, %s, %" PRId64 ")", value, numerator);
  }
  if (numerator == 1) {
    return temporary(function, &lol_number_type, "lol_over(%s, %" PRId64 ")", value, LOL_ONE / divisor);
  }
  return attempt(function, node, &lol_number_type, "lol_scale(world, %s, %s, %" PRId64 ", %" PRId64 ")", value,
                 number_literal(function->emitter, factor), numerator, LOL_ONE / divisor);
}

static const char *emit_product(struct function *function, const struct node *node, const char *left,
                                const char *right) {
  lol_cell constant;
  if (is_constant(node->right, &constant)) {
    return times_constant(function, node, left, constant.number);
  }
  if (is_constant(node->left, &constant)) {
    return times_constant(function, node, right, constant.number);
  }
  return attempt(function, node, &lol_number_type, "lol_multiply(world, %s, %s)", left, right);
}

static const char *emit_quotient(struct function *function, const struct node *node, const char *left,
                                 const char *right) {
  lol_cell constant;
  if (is_constant(node->right, &constant) && constant.number > LOL_ONE && constant.number % LOL_ONE == 0) {
    return temporary(function, &lol_number_type, "lol_over(%s, %" PRId64 ")", left, constant.number / LOL_ONE);
  }
  return attempt(function, node, &lol_number_type, "lol_divide(world, %s, %s)", left, right);
}

const char *emit_arithmetic(struct function *function, const struct node *node, const lol_type *type, const char *left,
                            const char *right) {
  bool lists = type->kind == LOL_LIST;
  switch (node->operation) {
  case OPERATION_ADD:
    return attempt(function, node, type, "%s(world, %s, %s)", lists ? "lol_list_join" : "lol_add", left, right);
  case OPERATION_SUBTRACT:
    return attempt(function, node, type, "%s(world, %s, %s)", lists ? "lol_list_without" : "lol_subtract", left, right);
  case OPERATION_MULTIPLY:
    return emit_product(function, node, left, right);
  default:
    return emit_quotient(function, node, left, right);
  }
}

static const char *emit_small_power(struct function *function, const struct node *node, const char *base) {
  lol_cell exponent;
  if (node->builtin->runtime.of_two != lol_pow || !is_constant(node->children.at[1], &exponent) ||
      exponent.number % LOL_ONE != 0 || exponent.number < LOL_ONE || exponent.number > SMALL_EXPONENT * LOL_ONE) {
    return NULL;
  }
  const char *power = base;
  for (lol_number done = LOL_ONE; done < exponent.number; done += LOL_ONE) {
    power = attempt(function, node, node->type, "lol_multiply(world, %s, %s)", power, base);
  }
  return power;
}

const char *emit_numeric(struct function *function, const struct node *node) {
  const struct builtin *builtin = node->builtin;
  const char **values = NEW_ARRAY(function->emitter->arena, const char *, node->children.count);
  EACH (struct node, operand, node->children) {
    values[operand_index] = emit_value(function, operand);
  }
  const char *result = builtin->arity == 2 ? emit_small_power(function, node, values[0]) : NULL;
  if (result) {
    return result;
  }
  result = values[0];
  size_t next = 1;
  do {
    for (unsigned place = 1; place < builtin->arity; place++) {
      result = TEXT(function, "%s, %s", result, values[next++]);
    }
    result = attempt(function, node, node->type, "%s(world, %s)", builtin->runtime_name, result);
  } while (next < node->children.count);
  return result;
}
