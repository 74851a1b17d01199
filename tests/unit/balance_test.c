/* The statistics, spaces, rankings and quoting under the balance tools. */
#include "tools/lolrun/balance/optimize/ranking.h"
#include "tools/lolrun/balance/output/grid.h"
#include "tools/lolrun/balance/statistics/tally.h"
#include "tools/lolrun/balance/work/space.h"

#include <criterion/criterion.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

TestSuite(balance, .timeout = 60);

static const struct measure number_measure = {.name = "x"};

static struct moments moments_of(const lol_number *values, size_t count) {
  struct moments moments = {0};
  for (size_t index = 0; index < count; index++) {
    moments_add(&moments, values[index], 0);
  }
  return moments;
}

Test(balance, a_mean_has_students_interval) {
  /* 1 to 5: the variance is 2.5, and t for 4 degrees is 2.776445, so the margin is 2.776445 * sqrt(0.5). */
  const lol_number values[] = {1 * LOL_ONE, 2 * LOL_ONE, 3 * LOL_ONE, 4 * LOL_ONE, 5 * LOL_ONE};
  struct moments moments = moments_of(values, COUNT_OF(values));
  struct estimate mean = estimate_mean(&moments);
  cr_assert_eq(mean.value, 3000000);
  cr_assert_eq(mean.low, 1036757);
  cr_assert_eq(mean.high, 4963243);
  cr_assert_eq(moments_deviation(&moments), 1581139);
  moments = moments_of(values, 1);
  cr_assert_not(estimate_mean(&moments).bounded);
}

Test(balance, students_quantile_matches_the_tables_past_its_own) {
  const struct {
    int count;
    double quantile;
  } known[] = {{12, 2.2010}, {22, 2.0796}, {122, 1.9798}};
  for (size_t index = 0; index < COUNT_OF(known); index++) {
    struct moments moments = {0};
    for (int run = 0; run < known[index].count; run++) {
      moments_add(&moments, run % 2 ? LOL_ONE : -LOL_ONE, 0);
    }
    double quantile = estimate_margin(estimate_mean(&moments)) / LOL_ONE * sqrt(known[index].count - 1);
    cr_assert_float_eq(quantile, known[index].quantile, 0.0001);
  }
}

Test(balance, sums_are_exact_at_the_ends_of_a_number) {
  const lol_number high[] = {INT64_MAX, INT64_MAX - 2, INT64_MAX - 4};
  struct moments moments = moments_of(high, COUNT_OF(high));
  cr_assert_eq(estimate_mean(&moments).value, INT64_MAX - 2);
  cr_assert_eq(moments_deviation(&moments), 2);
  cr_assert_eq(estimate_mean(&moments).high, INT64_MAX);
  const lol_number halves[] = {-1, -2};
  moments = moments_of(halves, COUNT_OF(halves));
  cr_assert_eq(estimate_mean(&moments).value, -2, "a half rounds away from zero");
  moments = (struct moments){0};
  moments_add(&moments, INT64_MIN, INT64_MAX);
  moments_add(&moments, INT64_MAX, INT64_MIN + 8);
  cr_assert_eq(estimate_mean(&moments).value, -4);
}

Test(balance, a_share_has_wilsons_interval) {
  /* With no hits the top is z^2 / (n + z^2); with half, the margin is z / (2 * sqrt(n + z^2)). */
  cr_assert_eq(estimate_share(0, 100).low, 0);
  cr_assert_eq(estimate_share(0, 100).high, 36993);
  cr_assert_eq(estimate_share(50, 100).low, 403832);
  cr_assert_eq(estimate_share(100, 100).high, LOL_ONE);
  cr_assert_not(estimate_is_significant(estimate_share_change(2, 0, 2)), "two pairs prove nothing");
  cr_assert(estimate_is_significant(estimate_share_change(30, 5, 100)));
}

static lol_number roll_die(struct dice *dice) {
  return (lol_number)(1 + dice_below(dice, 6)) * LOL_ONE;
}

static bool covers(struct estimate estimate, lol_number truth) {
  return estimate.low <= truth && truth <= estimate.high;
}

/* Over 4000 samples the standard error of a coverage is 0.35%. */
Test(balance, intervals_cover_the_truth_about_95_times_in_100) {
  enum { SAMPLES = 4000, RUNS = 60 };
  int means = 0;
  int shares = 0;
  int changes = 0;
  for (int sample = 0; sample < SAMPLES; sample++) {
    struct dice dice = dice_create(1, sample);
    struct moments moments = {0};
    uint64_t hits = 0;
    uint64_t gained = 0;
    uint64_t lost = 0;
    for (int run = 0; run < RUNS; run++) {
      lol_number die = roll_die(&dice);
      moments_add(&moments, die, 0);
      hits += die <= 3 * LOL_ONE;
      gained += die <= 2 * LOL_ONE;
      lost += die == 6 * LOL_ONE;
    }
    means += covers(estimate_mean(&moments), 3500000);
    shares += covers(estimate_share(hits, RUNS), 500000);
    changes += covers(estimate_share_change(gained, lost, RUNS), 166667);
  }
  const int counts[] = {means, shares, changes};
  for (size_t index = 0; index < COUNT_OF(counts); index++) {
    cr_assert_float_eq((double)counts[index] / SAMPLES, 0.95, 0.015, "kind %zu covers %d", index, counts[index]);
  }
}

Test(balance, few_values_give_exact_percentiles) {
  struct arena arena = {0};
  struct tally tally = tally_create(&arena, &number_measure);
  for (int run = 0; run < 200; run++) {
    tally_add(&arena, &tally, &(struct reading){.value = (100 - run % 100) * LOL_ONE + 1}, run);
  }
  cr_assert_eq(histogram_error(&tally.histogram), 0);
  cr_assert_eq(tally_percentile(&tally, 1), 1 * LOL_ONE + 1);
  cr_assert_eq(tally_percentile(&tally, 50), 50 * LOL_ONE + 1);
  cr_assert_eq(tally_percentile(&tally, 99), 99 * LOL_ONE + 1);
  cr_assert_eq(tally.most.run, 0, "the first run with an extreme names it");
  cr_assert_eq(tally.least.run, 99);
  arena_free(&arena);
}

enum { SPREAD_COUNT = 20000 };

/* Of both signs, over `octaves` doublings. */
static lol_number *spread_values(struct arena *arena, uint64_t octaves) {
  struct dice dice = {octaves};
  lol_number *values = NEW_ARRAY(arena, lol_number, SPREAD_COUNT);
  for (size_t index = 0; index < SPREAD_COUNT; index++) {
    lol_number magnitude = (lol_number)dice_below(&dice, UINT64_C(1) << (63 - dice_below(&dice, octaves)));
    values[index] = dice_below(&dice, 3) ? magnitude : -magnitude;
  }
  values[0] = INT64_MIN;
  values[1] = INT64_MAX;
  return values;
}

static int compare_numbers(const void *a, const void *b) {
  return (*(const lol_number *)a > *(const lol_number *)b) - (*(const lol_number *)a < *(const lol_number *)b);
}

Test(balance, many_values_give_percentiles_within_the_stated_error) {
  struct arena arena = {0};
  for (uint64_t octaves = 1; octaves <= 63; octaves += 31) {
    lol_number *values = spread_values(&arena, octaves);
    struct tally tally = tally_create(&arena, &number_measure);
    for (size_t run = 0; run < SPREAD_COUNT; run++) {
      tally_add(&arena, &tally, &(struct reading){.value = values[run]}, run);
    }
    double error = histogram_error(&tally.histogram);
    cr_assert(error > 0 && error <= 1.0 / 32);
    cr_assert_leq(tally.histogram.bins.count, MAX_BINS);
    qsort(values, SPREAD_COUNT, sizeof(*values), compare_numbers);
    for (uint64_t percent = 1; percent < 100; percent++) {
      size_t rank = SPREAD_COUNT / 100 * percent;
      double exact = (double)values[rank - 1];
      cr_assert_leq(fabs((double)tally_percentile(&tally, percent) - exact), fabs(exact) * error);
    }
  }
  arena_free(&arena);
}

static struct buffer bytes_of(struct tally *tally) {
  struct buffer bytes = {0};
  tally_transfer(&(struct wire){.out = &bytes}, tally);
  return bytes;
}

Test(balance, tallies_merge_to_the_same_bytes_however_they_are_split) {
  struct arena arena = {0};
  const lol_number *values = spread_values(&arena, 20);
  struct tally whole = tally_create(&arena, &number_measure);
  struct tally merged = tally_create(&arena, &number_measure);
  for (size_t run = 0; run < SPREAD_COUNT; run++) {
    tally_add(&arena, &whole, &(struct reading){.value = values[run]}, run);
  }
  for (size_t end = SPREAD_COUNT, length = 1; end > 0; length *= 3) {
    struct tally part = tally_create(&arena, &number_measure);
    for (size_t count = 0; count < length && end > 0; count++) {
      end--;
      tally_add(&arena, &part, &(struct reading){.value = values[end]}, end);
    }
    struct buffer stored = bytes_of(&part);
    struct wire reader = wire_reader(&arena, stored.bytes, stored.length);
    part = tally_create(&arena, &number_measure);
    tally_transfer(&reader, &part);
    cr_assert(!reader.broken && reader.next == reader.end);
    tally_merge(&arena, &merged, &part);
    buffer_free(&stored);
  }
  struct buffer expected = bytes_of(&whole);
  struct buffer actual = bytes_of(&merged);
  cr_assert_eq(actual.length, expected.length);
  cr_assert_arr_eq(actual.bytes, expected.bytes, expected.length);
  buffer_free(&expected);
  buffer_free(&actual);
  arena_free(&arena);
}

Test(balance, a_space_numbers_each_build_once) {
  struct arena arena = {0};
  struct space space = EMPTY_SPACE;
  space_add(&arena, &space, &(struct axis){.param = &(struct script_param){0}, .radix = 3, .length = 2});
  struct axis choice = {.param = &(struct script_param){.is_choice = true}, .radix = 5, .length = 4};
  space_add(&arena, &space, &choice);
  cr_assert_eq(space.size, 9 * 70, "3 * 3 lists, and 8 choose 4 builds");
  uint64_t previous = 0;
  for (uint64_t number = 0; number < space.size; number++) {
    uint64_t digits[6];
    uint64_t spelt = 1;
    space_point(&space, number, digits);
    for (size_t index = 0; index < COUNT_OF(digits); index++) {
      cr_assert(digits[index] < (index < 2 ? 3 : 5) && (index <= 2 || digits[index] >= digits[index - 1]));
      spelt = 10 * spelt + digits[index];
    }
    cr_assert_gt(spelt, previous);
    previous = spelt;
  }
  struct axis wide = {.param = choice.param, .radix = 34, .length = 33};
  space = EMPTY_SPACE;
  space_add(&arena, &space, &wide);
  cr_assert_eq(space.size, UINT64_C(7219428434016265740), "66 choose 33 just fits");
  space_add(&arena, &space, &choice);
  cr_assert_eq(space.size, UNCOUNTABLE);
  arena_free(&arena);
}

Test(balance, a_ranking_keeps_the_best_once_each) {
  struct arena arena = {0};
  struct ranking ranking = {.keep = 3};
  for (uint64_t step = 0; step < 300; step++) {
    uint64_t digit = step * 37 % 100;
    ranking_add(&arena, &ranking, &(struct candidate){.digits = {&digit, 1}, .merit = (lol_number)digit / 2});
  }
  ranking_sort(&ranking);
  const uint64_t expected[] = {98, 99, 96};
  cr_assert_eq(ranking.all.count, 3);
  for (size_t index = 0; index < 3; index++) {
    cr_assert_eq(ranking.all.at[index].digits.at[0], expected[index]);
  }
  arena_free(&arena);
}

Test(balance, csv_never_holds_a_formula) {
  struct arena arena = {0};
  struct grid grid = {.arena = &arena};
  const char *const cells[] = {"=1+1", "+a", "-2+3", "@x", "\tt", " =1", "-2.5", "a,\"b\"", "a;=b", "plain", ""};
  for (size_t index = 0; index < COUNT_OF(cells); index++) {
    grid_add(&grid, cells[index]);
  }
  grid_end_row(&grid);
  struct buffer out = {0};
  grid_write_csv(&grid, &out);
  cr_assert_str_eq(buffer_text(&out), "'=1+1,'+a,'-2+3,'@x,\"'\tt\",' =1,-2.5,\"a,\"\"b\"\"\",\"a;=b\",plain,\r\n");
  buffer_free(&out);
  arena_free(&arena);
}
