/* Exact six-place arithmetic and chance, shared by generated code, the interpreter and the constant folder. */
#ifndef LOL_NUMBER_H
#define LOL_NUMBER_H

#include "lol_state.h"

#if defined(__GNUC__) && !defined(LOL_PORTABLE_ARITHMETIC)
#define lol_sum_overflows __builtin_add_overflow
#define lol_difference_overflows __builtin_sub_overflow
#define lol_product_overflows __builtin_mul_overflow
#else
static inline bool lol_sum_overflows(int64_t a, int64_t b, int64_t *result) {
  bool overflows = b > 0 ? a > INT64_MAX - b : a < INT64_MIN - b;
  *result = overflows ? 0 : a + b;
  return overflows;
}

static inline bool lol_difference_overflows(int64_t a, int64_t b, int64_t *result) {
  bool overflows = b > 0 ? a < INT64_MIN + b : a > INT64_MAX + b;
  *result = overflows ? 0 : a - b;
  return overflows;
}

static inline bool lol_product_overflows(int64_t a, int64_t b, int64_t *result) {
  bool overflows = false;
  if (a > 0) {
    overflows = b > 0 ? a > INT64_MAX / b : b < INT64_MIN / a;
  } else if (a < 0) {
    overflows = b > 0 ? a < INT64_MIN / b : b < INT64_MAX / a;
  }
  *result = overflows ? 0 : a * b;
  return overflows;
}
#endif

LOL_INLINE lol_number lol_add(lol_world *world, lol_number a, lol_number b) {
  lol_number sum = 0;
  return LOL_UNLIKELY(lol_sum_overflows(a, b, &sum)) ? lol_raise(world, LOL_FAULT_OVERFLOW) : sum;
}

LOL_INLINE lol_number lol_subtract(lol_world *world, lol_number a, lol_number b) {
  lol_number difference = 0;
  return LOL_UNLIKELY(lol_difference_overflows(a, b, &difference)) ? lol_raise(world, LOL_FAULT_OVERFLOW) : difference;
}

LOL_INLINE lol_number lol_negate(lol_world *world, lol_number x) {
  return lol_subtract(world, 0, x);
}

/* x times a plain integer, which needs no rounding. */
LOL_INLINE lol_number lol_times(lol_world *world, lol_number x, int64_t count) {
  lol_number product = 0;
  return LOL_UNLIKELY(lol_product_overflows(x, count, &product)) ? lol_raise(world, LOL_FAULT_OVERFLOW) : product;
}

LOL_INLINE uint64_t lol_magnitude(int64_t x) {
  return x < 0 ? 0 - (uint64_t)x : (uint64_t)x;
}

/* x over a plain integer of 2 or more, rounded half away from zero. */
LOL_INLINE lol_number lol_over(lol_number x, uint64_t divisor) {
  if (LOL_UNLIKELY(x < 0)) {
    return -(lol_number)((lol_magnitude(x) + divisor / 2) / divisor);
  }
  return (lol_number)(((uint64_t)x + divisor / 2) / divisor);
}

/* These take any operands, with 64-bit integers alone. */
lol_number lol_multiply_wide(lol_world *world, lol_number a, lol_number b);
lol_number lol_divide_wide(lol_world *world, lol_number a, lol_number b);

/* The product as a's whole part times b, plus its fraction times b. The two have one sign, so to round one is to round
   the sum. False if either does not fit. */
LOL_INLINE bool lol_multiply_in_parts(lol_world *world, lol_number a, lol_number b, lol_number *product) {
  lol_number whole = 0;
  lol_number rest = 0;
  if (LOL_UNLIKELY(lol_product_overflows(a / LOL_ONE, b, &whole) || lol_product_overflows(a % LOL_ONE, b, &rest))) {
    return false;
  }
  *product = lol_add(world, whole, lol_over(rest, LOL_ONE));
  return true;
}

LOL_INLINE lol_number lol_multiply(lol_world *world, lol_number a, lol_number b) {
  lol_number product = 0;
  if (LOL_UNLIKELY(lol_product_overflows(a, b, &product))) {
    return lol_multiply_in_parts(world, a, b, &product) ? product : lol_multiply_wide(world, a, b);
  }
  return lol_over(product, LOL_ONE);
}

/* x times a constant `factor` that equals numerator / denominator, where the denominator is 2 or more. */
LOL_INLINE lol_number lol_scale(lol_world *world, lol_number x, lol_number factor, int64_t numerator,
                                uint64_t denominator) {
  lol_number product = 0;
  if (LOL_UNLIKELY(lol_product_overflows(x, numerator, &product))) {
    return lol_multiply_wide(world, x, factor);
  }
  return lol_over(product, denominator);
}

LOL_INLINE lol_number lol_divide(lol_world *world, lol_number a, lol_number b) {
  lol_number scaled = 0;
  if (LOL_UNLIKELY(b < 2 || lol_product_overflows(a, LOL_ONE, &scaled))) {
    return lol_divide_wide(world, a, b);
  }
  return lol_over(scaled, (uint64_t)b);
}

/* The built-in functions of numbers all take the world first, so that one table can list them. */

LOL_INLINE lol_number lol_min(lol_world *world, lol_number a, lol_number b) {
  (void)world;
  return a < b ? a : b;
}

LOL_INLINE lol_number lol_max(lol_world *world, lol_number a, lol_number b) {
  (void)world;
  return a > b ? a : b;
}

/* `low` wins if the two cross, as a field's `min` does. */
LOL_INLINE lol_number lol_clamp(lol_world *world, lol_number x, lol_number low, lol_number high) {
  return lol_max(world, low, lol_min(world, x, high));
}

/* The percent layer of a stat: x * max(0, 1 + percent). */
LOL_INLINE lol_number lol_add_percent(lol_world *world, lol_number x, lol_number percent) {
  return percent == 0 ? x : lol_multiply(world, x, lol_max(world, 0, lol_add(world, LOL_ONE, percent)));
}

LOL_INLINE lol_number lol_abs(lol_world *world, lol_number x) {
  return x < 0 ? lol_negate(world, x) : x;
}

LOL_INLINE lol_number lol_floor(lol_world *world, lol_number x) {
  lol_number fraction = x % LOL_ONE;
  return LOL_UNLIKELY(fraction < 0) ? lol_subtract(world, x - fraction, LOL_ONE) : x - fraction;
}

LOL_INLINE lol_number lol_ceil(lol_world *world, lol_number x) {
  lol_number fraction = x % LOL_ONE;
  return fraction > 0 ? lol_add(world, x - fraction, LOL_ONE) : x - fraction;
}

LOL_INLINE lol_number lol_round(lol_world *world, lol_number x) {
  return lol_times(world, lol_over(x, LOL_ONE), LOL_ONE);
}

LOL_INLINE lol_number lol_mod(lol_world *world, lol_number a, lol_number b) {
  if (LOL_UNLIKELY(b == 0)) {
    return lol_raise(world, LOL_FAULT_DIVISION);
  }
  lol_number rest = b == -1 ? 0 : a % b;
  return LOL_UNLIKELY(b > 0 ? rest < 0 : rest > 0) ? rest + b : rest;
}

/* The exact quotient rounded down, so that a is div(a, b) * b + mod(a, b). */
LOL_INLINE lol_number lol_div(lol_world *world, lol_number a, lol_number b) {
  if (LOL_UNLIKELY(b == 0)) {
    return lol_raise(world, LOL_FAULT_DIVISION);
  }
  if (LOL_UNLIKELY(b == -1)) {
    return lol_times(world, a, -LOL_ONE);
  }
  return lol_times(world, a / b - (b > 0 ? a % b < 0 : a % b > 0), LOL_ONE);
}

lol_number lol_sqrt(lol_world *world, lol_number x);
lol_number lol_pow(lol_world *world, lol_number x, lol_number exponent);
lol_number lol_exp(lol_world *world, lol_number x);
lol_number lol_log(lol_world *world, lol_number x);
lol_number lol_log_base(lol_world *world, lol_number x, lol_number base);

/* The random stream is SplitMix64 (Steele, Lea and Flood, 2014), started from the mixed seed, with draws made even by
   rejection. It is inline because most bounds are constants, which spares a division. */
LOL_INLINE uint64_t lol_mix(uint64_t bits) {
  bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
  bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
  return bits ^ bits >> 31;
}

LOL_INLINE uint64_t lol_next_bits(uint64_t *state) {
  *state += UINT64_C(0x9E3779B97F4A7C15);
  return lol_mix(*state);
}

LOL_INLINE uint64_t lol_random_below(lol_world *world, uint64_t bound) {
  for (;;) {
    uint64_t bits = lol_next_bits(&world->random);
    uint64_t draw = bits % bound;
    if (!LOL_UNLIKELY(bits - draw > 0 - bound)) {
      return draw;
    }
  }
}

void lol_seed(lol_world *world, uint64_t seed);
LOL_COLD void lol_fail_random(lol_world *world, lol_number low, lol_number high);

/* These three take and give whole numbers as plain integers, and fail just where they would on the numbers. */
LOL_INLINE int64_t lol_whole_add(lol_world *world, int64_t a, int64_t b) {
  const int64_t most = INT64_MAX / LOL_ONE;
  return LOL_UNLIKELY(a + b < -most || a + b > most) ? lol_raise(world, LOL_FAULT_OVERFLOW) : a + b;
}

LOL_INLINE int64_t lol_whole_subtract(lol_world *world, int64_t a, int64_t b) {
  return lol_whole_add(world, a, -b);
}

LOL_INLINE int64_t lol_whole_random(lol_world *world, int64_t low, int64_t high) {
  if (LOL_UNLIKELY(high < low)) {
    lol_fail_random(world, low * LOL_ONE, high * LOL_ONE);
    world->failed = true;
    return 0;
  }
  return low + (int64_t)lol_random_below(world, (uint64_t)(high - low) + 1);
}

LOL_INLINE lol_number lol_random(lol_world *world, lol_number low, lol_number high) {
  if (LOL_UNLIKELY(low % LOL_ONE != 0 || high % LOL_ONE != 0)) {
    lol_fail_random(world, low, high);
    world->failed = true;
    return 0;
  }
  return lol_whole_random(world, low / LOL_ONE, high / LOL_ONE) * LOL_ONE;
}

LOL_INLINE bool lol_chance(lol_world *world, lol_number odds) {
  return (lol_number)lol_random_below(world, LOL_ONE) < odds;
}

/* The first and the last member of low..high, as plain integers. */
LOL_INLINE int64_t lol_range_first(lol_number low) {
  return low / LOL_ONE + (low % LOL_ONE > 0);
}

LOL_INLINE int64_t lol_range_last(lol_number high) {
  return high / LOL_ONE - (high % LOL_ONE < 0);
}

/* How many members that makes; any count beyond the longest list comes as one more than that. */
LOL_INLINE uint32_t lol_range_size(int64_t first, int64_t last) {
  int64_t count = last < first ? 0 : last - first + 1;
  return (uint32_t)(count > LOL_MAX_LENGTH ? LOL_MAX_LENGTH + 1 : count);
}

LOL_COLD void lol_fail_fraction(lol_world *world, lol_number x, const char *name);

/* Fails unless x, which the field, argument or result `name` takes, has no fraction. */
LOL_INLINE void lol_check_whole(lol_world *world, lol_number x, const char *name) {
  if (LOL_UNLIKELY(x % LOL_ONE != 0)) {
    lol_fail_fraction(world, x, name);
    world->failed = true;
  }
}

typedef struct lol_digits {
  char text[32];
} lol_digits;

/* x without trailing zeros if `places` is negative, else rounded to that many (at most 6). */
lol_digits lol_digits_of(lol_number x, int places);

#endif
