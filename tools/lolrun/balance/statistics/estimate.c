/* The formulas of the intervals. They use only what IEEE 754 rounds exactly, so that machines agree. */
#include "tools/lolrun/balance/statistics/estimate.h"

#include "codegen/base/memory.h"

#include <math.h>

static const double normal_quantile = 1.959963984540054;

/* The 97.5% point of Student's t: a table, then the Cornish-Fisher series, which is within 0.00001 from there on. */
static double student_quantile(uint64_t freedom) {
  static const double table[] = {12.706205, 4.302653, 3.182446, 2.776445, 2.570582,
                                 2.446912,  2.364624, 2.306004, 2.262157, 2.228139};
  if (freedom <= COUNT_OF(table)) {
    return table[freedom - 1];
  }
  double n = (double)freedom;
  return normal_quantile + (2.372271 + (2.822499 + (2.555850 + 1.589534 / n) / n) / n) / n;
}

static lol_number nearest_number(double millionths) {
  if (fabs(millionths) < 0x1p63) {
    return llround(millionths);
  }
  return millionths < 0 ? INT64_MIN : INT64_MAX;
}

void moments_add(struct moments *moments, lol_number value, lol_number baseline) {
  bool negative = value < baseline;
  struct wide distance =
      wide_of(negative ? (uint64_t)baseline - (uint64_t)value : (uint64_t)value - (uint64_t)baseline);
  moments->count++;
  moments->sum = wide_add(moments->sum, negative ? wide_negate(distance) : distance);
  moments->squares = wide_add(moments->squares, wide_multiply(distance, distance));
}

void moments_merge(struct moments *into, const struct moments *from) {
  into->count += from->count;
  into->sum = wide_add(into->sum, from->sum);
  into->squares = wide_add(into->squares, from->squares);
}

static double variance(const struct moments *moments) {
  struct wide scaled = wide_multiply(wide_of(moments->count), moments->squares);
  struct wide spread = wide_add(scaled, wide_negate(wide_multiply(moments->sum, moments->sum)));
  double count = (double)moments->count;
  return fabs(wide_to_double(spread)) / (count * (count - 1));
}

lol_number moments_deviation(const struct moments *moments) {
  return moments->count < 2 ? 0 : nearest_number(sqrt(variance(moments)));
}

struct estimate estimate_mean(const struct moments *moments) {
  struct estimate mean = {.value = moments->count ? wide_divide(moments->sum, (uint32_t)moments->count) : 0};
  if (moments->count >= 2) {
    double error = sqrt(variance(moments) / (double)moments->count);
    lol_number margin = nearest_number(student_quantile(moments->count - 1) * error);
    mean.low = mean.value < INT64_MIN + margin ? INT64_MIN : mean.value - margin;
    mean.high = mean.value > INT64_MAX - margin ? INT64_MAX : mean.value + margin;
    mean.bounded = true;
  }
  return mean;
}

static struct estimate fraction_within(double value, double low, double high) {
  return (struct estimate){nearest_number(value * LOL_ONE), nearest_number(low * LOL_ONE),
                           nearest_number(high * LOL_ONE), true};
}

struct estimate estimate_share(uint64_t hits, uint64_t count) {
  if (count == 0) {
    return (struct estimate){0};
  }
  double n = (double)count;
  double share = (double)hits / n;
  double squared = normal_quantile * normal_quantile;
  double centre = ((double)hits + squared / 2) / (n + squared);
  double margin = normal_quantile * sqrt(n * share * (1 - share) + squared / 4) / (n + squared);
  return fraction_within(share, centre - margin, centre + margin);
}

struct estimate estimate_share_change(uint64_t gained, uint64_t lost, uint64_t pairs) {
  if (pairs == 0) {
    return (struct estimate){0};
  }
  double n = (double)pairs + 2;
  double net = (double)gained - (double)lost;
  double margin = normal_quantile * sqrt((double)(gained + lost + 1) - net * net / n) / n;
  return fraction_within(net / (double)pairs, fmax(net / n - margin, -1), fmin(net / n + margin, 1));
}

struct estimate estimate_per_unit(struct estimate change, lol_number step) {
  double units = (double)step / LOL_ONE;
  return (struct estimate){nearest_number((double)change.value / units),
                           nearest_number((double)(step > 0 ? change.low : change.high) / units),
                           nearest_number((double)(step > 0 ? change.high : change.low) / units), change.bounded};
}

bool estimate_is_significant(struct estimate estimate) {
  return estimate.bounded && (estimate.low > 0 || estimate.high < 0);
}

double estimate_margin(struct estimate estimate) {
  return (double)((uint64_t)estimate.high - (uint64_t)estimate.low) / 2;
}
