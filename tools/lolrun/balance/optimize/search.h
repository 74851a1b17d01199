/* Goes through a space on all jobs: every point if the budget allows, and otherwise by evolution. */
#ifndef TOOLS_LOLRUN_BALANCE_SEARCH_H
#define TOOLS_LOLRUN_BALANCE_SEARCH_H

#include "tools/lolrun/balance/optimize/judge.h"
#include "tools/lolrun/balance/optimize/result.h"

struct search_job {
  struct judge *judge;
  struct effort effort;
  struct ranking best, failed;
};

struct search {
  const struct goal *goal;
  struct search_job **jobs;
  bool expects_chance; /* going by a few points, before the search */

  /* The sums over the jobs, once search_run returns. */
  struct effort effort;
  struct ranking best, failed;
};

/* Does this shard's share, and keeps the best `keep` points. End it with search_destroy. */
void search_run(const struct goal *goal, size_t keep, struct search *search);
void search_destroy(struct search *search);

/* Only from the thread that has this job, or while no pool runs. */
struct judge *search_judge(struct search *search, size_t job);

/* Judges a point, and counts it. */
struct candidate search_try(struct search *search, size_t job, uint64_t *digits);

/* The part of search_run for a space that is too large to try all of. */
void search_evolve(struct search *search);

#endif
