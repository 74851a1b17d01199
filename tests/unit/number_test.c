/* Six-place arithmetic against a reference in 128-bit integers, on seeded operands of every size and at the edges. */
#include "lol_engine.h"

#include <criterion/criterion.h>
#include <inttypes.h>

__extension__ typedef __int128 wide;

enum { TRIALS = 200000 };

TestSuite(number, .timeout = 60);

static const lol_game no_game = {.format = LOL_TABLE_FORMAT, .name = "nothing"};

static lol_number operand(lol_world *world) {
  static const lol_number edges[] = {0, 1, 2, 499999, 500000, 500001, LOL_ONE, 3037000499, 9223372036854, INT64_MAX};
  uint64_t style = lol_random_below(world, 8);
  lol_number size = style == 0 ? edges[lol_random_below(world, sizeof(edges) / sizeof(edges[0]))]
                               : (lol_number)(lol_random_below(world, INT64_MAX) >> lol_random_below(world, 63));
  size -= style == 1 ? size % LOL_ONE : 0;
  return lol_random_below(world, 2) ? size : -size - (lol_number)lol_random_below(world, 2);
}

static wide rounded(wide top, wide bottom) {
  wide size = ((top < 0 ? -top : top) * 2 + (bottom < 0 ? -bottom : bottom)) / ((bottom < 0 ? -bottom : bottom) * 2);
  return (top < 0) != (bottom < 0) ? -size : size;
}

static wide floored(wide top, wide bottom) {
  return top / bottom - (top % bottom != 0 && (top < 0) != (bottom < 0));
}

/* A result that does not fit in 64 bits must be a failure. */
static void agree(lol_world *world, const char *what, lol_number a, lol_number b, lol_number got, wide wanted) {
  bool fits = wanted >= INT64_MIN && wanted <= INT64_MAX;
  if (world->failed == fits || (fits && got != wanted)) {
    cr_assert_fail("%s of %" PRId64 " and %" PRId64 " gave %" PRId64 ", failed: %d", what, a, b, got, world->failed);
  }
  world->failed = false;
}

Test(number, operators_agree_with_wide_integers) {
  lol_world *world = lol_world_create(&no_game, NULL);
  const wide too_big = (wide)INT64_MAX + 1;
  for (int trial = 0; trial < TRIALS; trial++) {
    lol_number a = operand(world);
    lol_number b = operand(world);
    agree(world, "+", a, b, lol_add(world, a, b), (wide)a + b);
    agree(world, "-", a, b, lol_subtract(world, a, b), (wide)a - b);
    wide product = (wide)a * b;
    wide scaled = product / LOL_ONE + rounded(product % LOL_ONE, LOL_ONE);
    agree(world, "*", a, b, lol_multiply(world, a, b), scaled);
    agree(world, "wide *", a, b, lol_multiply_wide(world, a, b), scaled);
    agree(world, "/", a, b, lol_divide(world, a, b), b ? rounded((wide)a * LOL_ONE, b) : too_big);
    agree(world, "wide /", a, b, lol_divide_wide(world, a, b), b ? rounded((wide)a * LOL_ONE, b) : too_big);
    agree(world, "mod", a, b, lol_mod(world, a, b), b ? a - floored(a, b) * b : too_big);
    agree(world, "* 37.5%", a, 0, lol_scale(world, a, 375000, 3, 8), rounded((wide)a * 375000, LOL_ONE));
    agree(world, "floor", a, 0, lol_floor(world, a), floored(a, LOL_ONE) * LOL_ONE);
    agree(world, "ceil", a, 0, lol_ceil(world, a), -floored(-(wide)a, LOL_ONE) * LOL_ONE);
    agree(world, "round", a, 0, lol_round(world, a), rounded(a, LOL_ONE) * LOL_ONE);
  }
  lol_world_destroy(world);
}

Test(number, a_root_is_the_nearest) {
  lol_world *world = lol_world_create(&no_game, NULL);
  for (int trial = 0; trial < TRIALS; trial++) {
    lol_number x = operand(world);
    wide twice = (wide)lol_sqrt(world, x) * 2;
    wide square = (wide)x * LOL_ONE * 4;
    bool nearest = x == 0 ? twice == 0 : (twice - 1) * (twice - 1) <= square && square < (twice + 1) * (twice + 1);
    if (x < 0 ? !world->failed : !nearest) {
      cr_assert_fail("sqrt of %" PRId64, x);
    }
    world->failed = false;
  }
  lol_world_destroy(world);
}

static void expect_digits(lol_number x, int places, const char *wanted) {
  lol_digits digits = lol_digits_of(x, places);
  cr_expect_str_eq(digits.text, wanted);
}

Test(number, digits_drop_trailing_zeros_or_round_to_places) {
  expect_digits(INT64_MIN, -1, "-9223372036854.775808");
  expect_digits(INT64_MAX, 0, "9223372036855");
  expect_digits(-50000, -1, "-0.05");
  expect_digits(-4999, 2, "0.00");
  expect_digits(-5000, 2, "-0.01");
  expect_digits(100 * LOL_ONE, -1, "100");
}

/* The first outputs of SplitMix64 from state 0, as its authors' reference code gives them. */
Test(number, the_random_stream_is_splitmix64) {
  lol_world *world = lol_world_create(&no_game, NULL);
  cr_expect_eq(lol_random_below(world, UINT64_MAX), UINT64_C(0xE220A8397B1DCDAF));
  cr_expect_eq(lol_random_below(world, UINT64_MAX), UINT64_C(0x6E789E6AA1B965F4));
  cr_expect_eq(lol_random_below(world, UINT64_MAX), UINT64_C(0x06C45D188009454F));
  lol_world_destroy(world);
}
