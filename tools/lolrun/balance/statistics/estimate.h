/* Means and shares with their 95% intervals. The sums are exact, so their order never shows in a result. */
#ifndef TOOLS_LOLRUN_BALANCE_ESTIMATE_H
#define TOOLS_LOLRUN_BALANCE_ESTIMATE_H

#include "lol.h"
#include "tools/lolrun/balance/statistics/wide.h"

/* The most runs of one setting. It keeps a count within 32 bits, and every sum within a `struct wide`. */
enum { MAX_RUNS = 1000 * 1000 * 1000 };

/* Starts as {0}. */
struct moments {
  uint64_t count;
  struct wide sum, squares;
};

/* Counts value - baseline, which cannot overflow here. */
void moments_add(struct moments *moments, lol_number value, lol_number baseline);
void moments_merge(struct moments *into, const struct moments *from);

/* The standard deviation of the sample; 0 below two values. */
lol_number moments_deviation(const struct moments *moments);

struct estimate {
  lol_number value, low, high;
  bool bounded; /* false if there are too few values for an interval */
};

/* Student's t interval. */
struct estimate estimate_mean(const struct moments *moments);

/* Wilson's interval. */
struct estimate estimate_share(uint64_t hits, uint64_t count);

/* The change of a share over paired runs, with Agresti and Min's interval. */
struct estimate estimate_share_change(uint64_t gained, uint64_t lost, uint64_t pairs);

/* A change as so much for each unit of a step, which is not 0. */
struct estimate estimate_per_unit(struct estimate change, lol_number step);

/* Whether the interval leaves out 0. */
bool estimate_is_significant(struct estimate estimate);

/* Half the width of the interval, in millionths. */
double estimate_margin(struct estimate estimate);

#endif
