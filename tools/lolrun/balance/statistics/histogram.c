/* A sorted array of bins that halves its precision whenever it is full. */
#include "tools/lolrun/balance/statistics/histogram.h"

#include "lol_number.h"

#include <math.h>
#include <string.h>

/* The bits of a magnitude that are cut. */
static uint64_t lost_bits(uint64_t magnitude, uint64_t coarseness) {
  if (coarseness == 0) {
    return 0;
  }
  for (int shift = 1; shift < 64; shift *= 2) {
    magnitude |= magnitude >> shift;
  }
  return magnitude >> (64 - coarseness);
}

static lol_number cut(lol_number value, uint64_t coarseness) {
  uint64_t magnitude = lol_magnitude(value);
  lol_number lost = (lol_number)(magnitude & lost_bits(magnitude, coarseness));
  return value < 0 ? value + lost : value - lost;
}

static void coarsen(struct histogram *histogram, uint64_t coarseness) {
  struct bin *bins = histogram->bins.at;
  size_t kept = 0;
  for (size_t index = 0; index < histogram->bins.count; index++) {
    struct bin bin = {cut(bins[index].value, coarseness), bins[index].count};
    if (kept > 0 && bins[kept - 1].value == bin.value) {
      bins[kept - 1].count += bin.count;
    } else {
      bins[kept++] = bin;
    }
  }
  histogram->bins.count = kept;
  histogram->coarseness = coarseness;
}

static size_t first_not_below(const struct histogram *histogram, lol_number value) {
  size_t low = 0;
  size_t high = histogram->bins.count;
  while (low < high) {
    size_t middle = (low + high) / 2;
    if (histogram->bins.at[middle].value < value) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

void histogram_add(struct arena *arena, struct histogram *histogram, lol_number value, uint64_t count) {
  for (;;) {
    struct bin bin = {cut(value, histogram->coarseness), count};
    size_t position = first_not_below(histogram, bin.value);
    size_t after = histogram->bins.count - position;
    if (after > 0 && histogram->bins.at[position].value == bin.value) {
      histogram->bins.at[position].count += count;
      return;
    }
    if (histogram->bins.count < MAX_BINS) {
      PUSH(arena, histogram->bins, bin);
      memmove(&histogram->bins.at[position + 1], &histogram->bins.at[position], after * sizeof(bin));
      histogram->bins.at[position] = bin;
      return;
    }
    coarsen(histogram, histogram->coarseness + 1);
  }
}

void histogram_merge(struct arena *arena, struct histogram *into, const struct histogram *from) {
  if (into->coarseness < from->coarseness) {
    coarsen(into, from->coarseness);
  }
  for (size_t index = 0; index < from->bins.count; index++) {
    histogram_add(arena, into, from->bins.at[index].value, from->bins.at[index].count);
  }
}

lol_number histogram_middle(const struct histogram *histogram, size_t bin) {
  lol_number value = cut(histogram->bins.at[bin].value, histogram->coarseness);
  lol_number half = (lol_number)((lost_bits(lol_magnitude(value), histogram->coarseness) + 1) / 2);
  if (value == INT64_MIN) {
    return value;
  }
  return value < 0 ? value - half : value + half;
}

double histogram_error(const struct histogram *histogram) {
  return histogram->coarseness == 0 ? 0 : ldexp(1, (int)histogram->coarseness - 64);
}

lol_number histogram_at_rank(const struct histogram *histogram, uint64_t rank) {
  size_t bin = 0;
  for (; rank > histogram->bins.at[bin].count; bin++) {
    rank -= histogram->bins.at[bin].count;
  }
  return histogram_middle(histogram, bin);
}
