/* div, exp, log and pow against long doubles, on seeded operands of every size, and where the true value is exact. */
#include "lol_engine.h"

#include <criterion/criterion.h>
#include <inttypes.h>
#include <math.h>

enum { TRIALS = 4000 };

static lol_world *world;

static void open_world(void) {
  static const lol_game no_game = {.format = LOL_TABLE_FORMAT, .name = "nothing"};
  world = lol_world_create(&no_game, NULL);
  lol_refill_steps(world);
}

static void close_world(void) {
  lol_world_destroy(world);
}

TestSuite(powers, .init = open_world, .fini = close_world, .timeout = 60);

static long double real(lol_number x) {
  return (long double)x / LOL_ONE;
}

/* log(x) loses digits next to 1. */
static long double real_log(lol_number x) {
  return x > LOL_ONE / 2 ? log1pl(real(x - LOL_ONE)) : logl(real(x));
}

static lol_number positive(void) {
  lol_number size = (lol_number)(lol_random_below(world, INT64_MAX) >> lol_random_below(world, 63));
  return lol_random_below(world, 4) ? size + (size == 0) : LOL_ONE + size % 2001 - 1000;
}

static bool failed(void) {
  bool had_failed = world->failed;
  world->failed = false;
  return had_failed;
}

/* Half a millionth for the rounding, and a little for the reference's own error. */
static void agree(const char *what, lol_number a, lol_number b, lol_number got, long double wanted) {
  bool fits = fabsl(wanted) < real(INT64_MAX);
  if (failed() == fits || (fits && fabsl(real(got) - wanted) > 5e-7L + 1e-14L * fabsl(wanted))) {
    cr_assert_fail("%s of %" PRId64 " and %" PRId64 " gave %" PRId64 ", not %Lf", what, a, b, got, wanted);
  }
}

Test(powers, are_the_true_value_rounded) {
  for (int trial = 0; trial < TRIALS; trial++) {
    lol_number x = positive();
    lol_number base = positive();
    lol_number small = (lol_number)lol_random_below(world, 64 * LOL_ONE) - 32 * LOL_ONE;
    agree("exp", small, 0, lol_exp(world, small), expl(real(small)));
    agree("log", x, 0, lol_log(world, x), real_log(x));
    if (base != LOL_ONE) {
      agree("log", x, base, lol_log_base(world, x, base), real_log(x) / real_log(base));
      lol_number exponent = (lol_number)(small / real_log(base)) | 1;
      agree("pow", base, exponent, lol_pow(world, base, exponent), expl(real(exponent) * real_log(base)));
    }
  }
}

Test(powers, are_exact_where_they_can_be) {
  for (lol_number root = 1; root < 3000000; root += root / 50 + 1) {
    cr_assert_eq(lol_pow(world, root * root * LOL_ONE, LOL_ONE / 2), root * LOL_ONE);
    cr_assert(root > 20000 || lol_pow(world, root * root * LOL_ONE, 3 * LOL_ONE / 2) == root * root * root * LOL_ONE);
    cr_assert(root == 1 || lol_log_base(world, root * root * LOL_ONE, root * LOL_ONE) == 2 * LOL_ONE);
  }
  cr_assert_eq(lol_pow(world, LOL_ONE / 2, -43 * LOL_ONE), (INT64_C(1) << 43) * LOL_ONE);
  cr_assert_eq(lol_pow(world, -2 * LOL_ONE, -3 * LOL_ONE), -125000);
  cr_assert_eq(lol_pow(world, -2 * LOL_ONE, -2 * LOL_ONE), 250000);
  cr_assert_eq(lol_pow(world, 2 * LOL_ONE, -7 * LOL_ONE), 7813); /* 0.0078125, and a half goes up */
  cr_assert_eq(lol_pow(world, LOL_ONE, INT64_MIN), LOL_ONE);
  cr_assert_eq(lol_pow(world, 0, 1), 0);
  cr_assert_eq(lol_log_base(world, 1331000, 1100000), 3 * LOL_ONE);
  cr_assert_eq(lol_log_base(world, 1, 10 * LOL_ONE), -6 * LOL_ONE);
  cr_assert_eq(lol_exp(world, 0), LOL_ONE);
  cr_assert_eq(lol_exp(world, INT64_MIN), 0);
  cr_assert_not(failed());
}

Test(powers, fail_where_there_is_no_value) {
  const lol_number pairs[][2] = {{0, -LOL_ONE}, {-LOL_ONE, LOL_ONE / 2}, {INT64_MAX, INT64_MAX}, {1, INT64_MIN}};
  for (size_t index = 0; index < sizeof pairs / sizeof pairs[0]; index++) {
    lol_pow(world, pairs[index][0], pairs[index][1]);
    cr_assert(failed(), "pair %zu", index);
  }
  lol_exp(world, INT64_MAX);
  cr_assert(failed());
  lol_log(world, 0);
  cr_assert(failed());
  lol_log_base(world, LOL_ONE, LOL_ONE);
  cr_assert(failed());
  lol_div(world, INT64_MIN, -1);
  cr_assert(failed());
}

Test(powers, div_and_mod_make_up_the_number) {
  for (int trial = 0; trial < TRIALS; trial++) {
    lol_number a = (positive() >> 20) * (lol_random_below(world, 2) ? 1 : -1);
    lol_number b = (positive() / 2 + 1) * (lol_random_below(world, 2) ? 1 : -1);
    lol_number quotient = lol_div(world, a, b);
    cr_assert(!failed() && quotient % LOL_ONE == 0 && quotient / LOL_ONE * b + lol_mod(world, a, b) == a);
  }
}
