/* Schoolbook arithmetic on 32-bit limbs. */
#include "tools/lolrun/balance/statistics/wide.h"

enum { LIMB_BITS = 32 };

static bool is_negative(struct wide value) {
  return value.limbs[WIDE_LIMBS - 1] >> (LIMB_BITS - 1);
}

static int limbs_in_use(const struct wide *value) {
  int count = WIDE_LIMBS;
  while (count > 0 && value->limbs[count - 1] == 0) {
    count--;
  }
  return count;
}

struct wide wide_of(uint64_t value) {
  return (struct wide){{(uint32_t)value, (uint32_t)(value >> LIMB_BITS)}};
}

struct wide wide_add(struct wide a, struct wide b) {
  uint64_t carry = 0;
  for (int index = 0; index < WIDE_LIMBS; index++) {
    carry += (uint64_t)a.limbs[index] + b.limbs[index];
    a.limbs[index] = (uint32_t)carry;
    carry >>= LIMB_BITS;
  }
  return a;
}

struct wide wide_negate(struct wide value) {
  for (int index = 0; index < WIDE_LIMBS; index++) {
    value.limbs[index] = ~value.limbs[index];
  }
  return wide_add(value, wide_of(1));
}

struct wide wide_multiply(struct wide a, struct wide b) {
  struct wide product = {0};
  int rows = limbs_in_use(&a);
  int columns = limbs_in_use(&b);
  for (int row = 0; row < rows; row++) {
    uint64_t carry = 0;
    int column = 0;
    for (; column < columns && row + column < WIDE_LIMBS; column++) {
      carry += (uint64_t)a.limbs[row] * b.limbs[column] + product.limbs[row + column];
      product.limbs[row + column] = (uint32_t)carry;
      carry >>= LIMB_BITS;
    }
    if (row + column < WIDE_LIMBS) {
      product.limbs[row + column] = (uint32_t)carry;
    }
  }
  return product;
}

int64_t wide_divide(struct wide value, uint32_t divisor) {
  bool negative = is_negative(value);
  struct wide quotient = wide_add(negative ? wide_negate(value) : value, wide_of(divisor / 2));
  uint64_t rest = 0;
  for (int index = WIDE_LIMBS - 1; index >= 0; index--) {
    rest = rest << LIMB_BITS | quotient.limbs[index];
    quotient.limbs[index] = (uint32_t)(rest / divisor);
    rest %= divisor;
  }
  uint64_t magnitude = (uint64_t)quotient.limbs[1] << LIMB_BITS | quotient.limbs[0];
  if (limbs_in_use(&quotient) > 2 || magnitude > INT64_MAX) {
    return negative ? INT64_MIN : INT64_MAX;
  }
  return negative ? -(int64_t)magnitude : (int64_t)magnitude;
}

double wide_to_double(struct wide value) {
  struct wide magnitude = is_negative(value) ? wide_negate(value) : value;
  double result = 0;
  for (int index = WIDE_LIMBS - 1; index >= 0; index--) {
    result = result * 0x1p32 + magnitude.limbs[index];
  }
  return is_negative(value) ? -result : result;
}
