/* exp, log and pow, with integers alone, so that every machine gets the same answer.

   The work is done with 128 binary places. The worst case is pow of a number next to 1, whose exponent magnifies the
   error of the logarithm by 2^25; a result has at most 63 bits, so more than 30 are to spare. Each answer is therefore
   the true value rounded to six places, and so it is exact whenever it can be. */
#include "lol_number.h"

enum {
  LIMB_BITS = 32,
  FRACTION_LIMBS = 4,
  LIMBS = 6,
  FRACTION_BITS = FRACTION_LIMBS * LIMB_BITS,
  WORD_BITS = 64,
  GREATEST_EXPONENT = 30, /* exp(30) overflows, and exp(-30) rounds to 0 */
  STEPS_A_SERIES = 100
};

/* A number that is not negative, with its lowest limb first. */
typedef struct wide {
  uint32_t limbs[LIMBS];
} wide;

typedef struct signed_wide {
  wide size;
  bool negative;
} signed_wide;

static const wide log_of_two = {{0x03F2F6AF, 0xC9E3B398, 0xD1CF79AB, 0xB17217F7}};

static wide wide_of(uint64_t whole) {
  return (wide){{[FRACTION_LIMBS] = (uint32_t)whole, (uint32_t)(whole >> LIMB_BITS)}};
}

static uint64_t whole_part(wide x) {
  return x.limbs[FRACTION_LIMBS] | (uint64_t)x.limbs[FRACTION_LIMBS + 1] << LIMB_BITS;
}

static bool is_less(wide a, wide b) {
  int limb = LIMBS - 1;
  while (limb > 0 && a.limbs[limb] == b.limbs[limb]) {
    limb--;
  }
  return a.limbs[limb] < b.limbs[limb];
}

static bool is_zero(wide x) {
  return !is_less(wide_of(0), x);
}

static wide add(wide a, wide b) {
  uint64_t carry = 0;
  for (int limb = 0; limb < LIMBS; limb++) {
    carry += (uint64_t)a.limbs[limb] + b.limbs[limb];
    a.limbs[limb] = (uint32_t)carry;
    carry >>= LIMB_BITS;
  }
  return a;
}

/* b must not be greater than a. */
static wide subtract(wide a, wide b) {
  uint64_t borrow = 0;
  for (int limb = 0; limb < LIMBS; limb++) {
    uint64_t difference = a.limbs[limb] - borrow - b.limbs[limb];
    a.limbs[limb] = (uint32_t)difference;
    borrow = difference >> (WORD_BITS - 1);
  }
  return a;
}

static wide multiply(wide a, wide b) {
  uint32_t product[2 * LIMBS] = {0};
  for (int i = 0; i < LIMBS; i++) {
    uint64_t carry = 0;
    for (int j = 0; j < LIMBS && a.limbs[i]; j++) {
      carry += (uint64_t)a.limbs[i] * b.limbs[j] + product[i + j];
      product[i + j] = (uint32_t)carry;
      carry >>= LIMB_BITS;
    }
    product[i + LIMBS] = (uint32_t)carry;
  }
  for (int limb = 0; limb < LIMBS; limb++) {
    a.limbs[limb] = product[FRACTION_LIMBS + limb];
  }
  return a;
}

static wide divide(wide x, uint32_t divisor) {
  uint64_t rest = 0;
  for (int limb = LIMBS; limb-- > 0;) {
    rest = rest << LIMB_BITS | x.limbs[limb];
    x.limbs[limb] = (uint32_t)(rest / divisor);
    rest %= divisor;
  }
  return x;
}

/* 2 to a power from -128 to 63. */
static wide power_of_two(int exponent) {
  wide power = {{0}};
  power.limbs[(FRACTION_BITS + exponent) / LIMB_BITS] = UINT32_C(1) << (FRACTION_BITS + exponent) % LIMB_BITS;
  return power;
}

/* top / bottom, where top is the smaller. */
static wide ratio(uint64_t top, uint64_t bottom) {
  wide quotient = {{0}};
  for (int bit = FRACTION_BITS; bit-- > 0;) {
    bool fits = top >= bottom - top;
    top = fits ? top - (bottom - top) : 2 * top;
    quotient.limbs[bit / LIMB_BITS] |= (uint32_t)fits << bit % LIMB_BITS;
  }
  return quotient;
}

static signed_wide from_number(lol_number x) {
  return (signed_wide){divide(wide_of(lol_magnitude(x)), LOL_ONE), x < 0};
}

/* `x` times 2 to a power, rounded to six places. It must be below 2^64 millionths. */
static lol_number to_number(lol_world *world, signed_wide x, int exponent) {
  /* A little more than a half, so that a true half goes away from zero though it was computed as just below. */
  wide half = add(power_of_two(-1), power_of_two(-LIMB_BITS));
  uint64_t size = whole_part(add(multiply(multiply(x.size, wide_of(LOL_ONE)), power_of_two(exponent)), half));
  if (size > INT64_MAX) {
    return lol_raise(world, LOL_FAULT_OVERFLOW);
  }
  return x.negative ? -(lol_number)size : (lol_number)size;
}

/* Of a positive count of millionths. With a / b between 1 and 2, and z = (a - b) / (a + b), the logarithm of a / b is
   2 (z + z^3 / 3 + z^5 / 5 + ...). */
static signed_wide logarithm(lol_world *world, uint64_t x) {
  const uint64_t one = LOL_ONE;
  uint64_t greater = x > one ? x : one;
  uint64_t lesser = x > one ? one : x;
  uint32_t doublings = 0;
  for (; lesser <= greater / 2; lesser *= 2) {
    doublings++;
  }
  wide power = ratio(greater - lesser, greater + lesser);
  wide square = multiply(power, power);
  wide sum = {{0}};
  for (uint32_t odd = 1; !is_zero(power); odd += 2) {
    sum = add(sum, divide(power, odd));
    power = multiply(power, square);
  }
  lol_spend(world, STEPS_A_SERIES);
  return (signed_wide){add(add(sum, sum), multiply(wide_of(doublings), log_of_two)), x < one};
}

/* e^x is 2^k e^r, where r is from 0 to log(2), and e^r is 1 + r + r^2 / 2! + ... */
static lol_number exponential(lol_world *world, signed_wide x, bool negated) {
  if (is_less(wide_of(GREATEST_EXPONENT), x.size)) {
    return x.negative ? 0 : lol_raise(world, LOL_FAULT_OVERFLOW);
  }
  int doublings = 0;
  wide rest = x.size;
  for (; !is_less(rest, log_of_two); rest = subtract(rest, log_of_two)) {
    doublings++;
  }
  if (x.negative) {
    rest = subtract(log_of_two, rest);
    doublings = -doublings - 1;
  }
  wide sum = {{0}};
  wide term = wide_of(1);
  for (uint32_t count = 1; !is_zero(term); count++) {
    sum = add(sum, term);
    term = divide(multiply(term, rest), count);
  }
  lol_spend(world, STEPS_A_SERIES);
  return to_number(world, (signed_wide){sum, negated}, doublings);
}

lol_number lol_exp(lol_world *world, lol_number x) {
  return exponential(world, from_number(x), false);
}

static bool has_logarithm(lol_world *world, lol_number x) {
  if (x <= 0) {
    lol_fail(world, LOL_ERROR_RULE, "log needs a number that is more than 0, not %s", lol_digits_of(x, -1).text);
  }
  return x > 0;
}

lol_number lol_log(lol_world *world, lol_number x) {
  return has_logarithm(world, x) ? to_number(world, logarithm(world, (uint64_t)x), 0) : 0;
}

/* The first 63 bits of a number that is not 0, which times 2 to the power `exponent` give that number. */
static uint64_t leading_bits(wide x, int *exponent) {
  for (*exponent = 0; whole_part(x) < UINT64_C(1) << (WORD_BITS - 2); --*exponent) {
    x = add(x, x);
  }
  return whole_part(x);
}

lol_number lol_log_base(lol_world *world, lol_number x, lol_number base) {
  if (base <= 0 || base == LOL_ONE) {
    lol_fail(world, LOL_ERROR_RULE, "log needs a base that is more than 0 and is not 1, not %s",
             lol_digits_of(base, -1).text);
    return 0;
  }
  if (!has_logarithm(world, x) || x == LOL_ONE) {
    return 0;
  }
  signed_wide top = logarithm(world, (uint64_t)x);
  signed_wide bottom = logarithm(world, (uint64_t)base);
  int top_exponent = 0;
  int bottom_exponent = 0;
  uint64_t top_bits = leading_bits(top.size, &top_exponent);
  uint64_t bottom_bits = leading_bits(bottom.size, &bottom_exponent);
  signed_wide half_quotient = {ratio(top_bits, 2 * bottom_bits), top.negative != bottom.negative};
  return to_number(world, half_quotient, top_exponent - bottom_exponent + 1);
}

/* Rounded at each multiplication. */
static lol_number whole_power(lol_world *world, lol_number x, int64_t exponent) {
  lol_number power = LOL_ONE;
  for (int64_t left = exponent; left > 0 && !world->failed; left--) {
    lol_number next = lol_multiply(world, power, x);
    if (lol_magnitude(next) == lol_magnitude(power)) {
      return left % 2 ? next : power; /* only the sign can change from here on */
    }
    power = next;
    lol_spend(world, 1);
  }
  return power;
}

lol_number lol_pow(lol_world *world, lol_number x, lol_number exponent) {
  bool is_whole = exponent % LOL_ONE == 0;
  if (is_whole && exponent >= 0) {
    return whole_power(world, x, exponent / LOL_ONE);
  }
  if (x < 0 && !is_whole) {
    lol_fail(world, LOL_ERROR_RULE, "pow of a negative number, %s, needs an exponent that is whole, not %s",
             lol_digits_of(x, -1).text, lol_digits_of(exponent, -1).text);
    return 0;
  }
  if (x == 0) {
    return exponent > 0 ? 0 : lol_raise(world, LOL_FAULT_DIVISION);
  }
  signed_wide growth = logarithm(world, lol_magnitude(x));
  signed_wide product = {multiply(growth.size, from_number(exponent).size), growth.negative != (exponent < 0)};
  return exponential(world, product, x < 0 && exponent / LOL_ONE % 2 != 0);
}
