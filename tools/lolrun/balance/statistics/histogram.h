/* The spread of any amount of numbers in bounded memory.

   A number is cut to its leading bits: as many as leave no more than MAX_BINS different values, so all of them where
   there are few. That depends only on which numbers were seen, so histograms merge to the same in any order. */
#ifndef TOOLS_LOLRUN_BALANCE_HISTOGRAM_H
#define TOOLS_LOLRUN_BALANCE_HISTOGRAM_H

#include "codegen/base/memory.h"

/* With this many, 5 leading bits fit whatever the numbers are: MAX_COARSENESS is never passed. */
enum { MAX_BINS = 2048, MAX_COARSENESS = 59 };

struct bin {
  lol_number value; /* the end that is nearest to 0 */
  uint64_t count;
};

/* Starts as {0}. */
struct histogram {
  uint64_t coarseness;     /* 64 less the leading bits that are kept */
  VECTOR(struct bin) bins; /* ascending */
};

void histogram_add(struct arena *arena, struct histogram *histogram, lol_number value, uint64_t count);
void histogram_merge(struct arena *arena, struct histogram *into, const struct histogram *from);

/* The number that stands for a bin. */
lol_number histogram_middle(const struct histogram *histogram, size_t bin);

/* The most that a middle is off from a number in its bin, as a share of that number. 0 if nothing was cut. */
double histogram_error(const struct histogram *histogram);

/* The middle of the bin with the number of this rank, which is from 1 to the count. */
lol_number histogram_at_rank(const struct histogram *histogram, uint64_t rank);

#endif
