/* The arithmetic that is too long to inline. It uses no integer wider than 64 bits, so every target runs the same code.
 */
#include "lol_number.h"

enum { PLACES = 6, RADIX = 10, ROOT_OF_ONE = 1000 };

/* What the long ways count as, so that a step takes about as long whatever it does. */
enum { WIDE_PRODUCT_STEPS = 1, WIDE_QUOTIENT_STEPS = 1, LONG_DIVISION_STEPS = 3, ROOT_STEPS = 3 };

static const uint64_t one = LOL_ONE;

/* Gives false if magnitude * factor + extra does not fit. */
static bool accumulate(uint64_t *magnitude, uint64_t factor, uint64_t extra) {
  if (factor != 0 && *magnitude > (UINT64_MAX - extra) / factor) {
    return false;
  }
  *magnitude = *magnitude * factor + extra;
  return true;
}

static lol_number with_sign(lol_world *world, uint64_t magnitude, bool negative) {
  if (magnitude > (uint64_t)INT64_MAX + negative) {
    return lol_raise(world, LOL_FAULT_OVERFLOW);
  }
  return negative && magnitude ? -(lol_number)(magnitude - 1) - 1 : (lol_number)magnitude;
}

lol_number lol_multiply_wide(lol_world *world, lol_number a, lol_number b) {
  lol_number in_parts = 0;
  if (lol_multiply_in_parts(world, a, b, &in_parts)) {
    return in_parts;
  }
  lol_spend(world, WIDE_PRODUCT_STEPS);
  uint64_t x = lol_magnitude(a);
  uint64_t y = lol_magnitude(b);
  /* x * y / one, taken as (whole part of x) * y + (fraction of x) * y / one; the second term is at most y. */
  uint64_t fraction = x % one;
  uint64_t small_term = fraction * (y / one) + (fraction * (y % one) + one / 2) / one;
  uint64_t product = x / one;
  if (!accumulate(&product, y, small_term)) {
    return lol_raise(world, LOL_FAULT_OVERFLOW);
  }
  return with_sign(world, product, (a < 0) != (b < 0));
}

/* The next decimal digit of rest / divisor. Ten additions stand in for a product that might not fit. */
static uint64_t next_digit(uint64_t *rest, uint64_t divisor) {
  uint64_t digit = 0;
  uint64_t sum = 0;
  for (int time = 0; time < RADIX; time++) {
    sum += *rest;
    if (sum >= divisor) {
      sum -= divisor;
      digit++;
    }
  }
  *rest = sum;
  return digit;
}

lol_number lol_divide_wide(lol_world *world, lol_number a, lol_number b) {
  if (b == 0) {
    return lol_raise(world, LOL_FAULT_DIVISION);
  }
  uint64_t divisor = lol_magnitude(b);
  uint64_t quotient = lol_magnitude(a) / divisor;
  uint64_t rest = lol_magnitude(a) % divisor;
  uint64_t fraction = 0;
  if (rest <= UINT64_MAX / one) {
    lol_spend(world, WIDE_QUOTIENT_STEPS);
    fraction = rest * one / divisor;
    rest = rest * one % divisor;
  } else {
    lol_spend(world, LONG_DIVISION_STEPS);
    for (int place = 0; place < PLACES; place++) {
      fraction = fraction * RADIX + next_digit(&rest, divisor);
    }
  }
  if (!accumulate(&quotient, one, fraction + (rest >= divisor - rest))) {
    return lol_raise(world, LOL_FAULT_OVERFLOW);
  }
  return with_sign(world, quotient, (a < 0) != (b < 0));
}

/* Rounded down, by Newton's method from above. */
static uint64_t integer_root(uint64_t x) {
  uint64_t root = 1;
  for (uint64_t rest = x; rest; rest >>= 2) {
    root <<= 1;
  }
  for (uint64_t next = (root + x / root) / 2; 0 < next && next < root; next = (root + x / root) / 2) {
    root = next;
  }
  return root;
}

lol_number lol_sqrt(lol_world *world, lol_number x) {
  if (x < 0) {
    lol_digits digits = lol_digits_of(x, -1);
    lol_fail(world, LOL_ERROR_RULE, "sqrt needs a number that is not negative, not %s", digits.text);
  }
  if (x <= 0) {
    return 0;
  }
  lol_spend(world, ROOT_STEPS);
  /* The root of x * one is coarse * 1000 + fine, for the greatest `fine` whose square term fits in what is left. */
  uint64_t coarse = integer_root((uint64_t)x);
  uint64_t left = ((uint64_t)x - coarse * coarse) * one;
  uint64_t slope = 2 * coarse * ROOT_OF_ONE;
  uint64_t fine = left / slope;
  while (fine * (slope + fine) > left) {
    fine--;
  }
  uint64_t root = coarse * ROOT_OF_ONE + fine;
  return (lol_number)(root + (left - fine * (slope + fine) > root));
}

lol_digits lol_digits_of(lol_number x, int places) {
  uint64_t magnitude = lol_magnitude(x);
  int shown = PLACES;
  if (places < 0) {
    for (; shown > 0 && magnitude % RADIX == 0; shown--) {
      magnitude /= RADIX;
    }
  } else {
    uint64_t unit = 1;
    for (; shown > places; shown--) {
      unit *= RADIX;
    }
    magnitude = (magnitude + unit / 2) / unit;
  }
  bool negative = x < 0 && magnitude != 0;
  char backwards[sizeof(lol_digits)];
  int length = 0;
  for (int place = 0; magnitude != 0 || place <= shown; place++) {
    if (place == shown && shown > 0) {
      backwards[length++] = '.';
    }
    backwards[length++] = (char)('0' + magnitude % RADIX);
    magnitude /= RADIX;
  }
  if (negative) {
    backwards[length++] = '-';
  }
  lol_digits digits = {{0}};
  for (int index = 0; index < length; index++) {
    digits.text[index] = backwards[length - 1 - index];
  }
  return digits;
}
