/* What a search is after, and the judging of one point against that. */
#ifndef TOOLS_LOLRUN_BALANCE_JUDGE_H
#define TOOLS_LOLRUN_BALANCE_JUDGE_H

#include "tools/lolrun/balance/optimize/conditions.h"
#include "tools/lolrun/balance/optimize/ranking.h"

extern const struct flag flag_maximize, flag_minimize, flag_target, flag_runs_each, flag_budget;

#define GOAL_FLAGS &flag_maximize, &flag_minimize, &flag_where, &flag_runs_each, &flag_budget, &flag_set, &flag_vary

struct goal {
  const struct study *study;
  struct named_report objective;
  size_t measure; /* of the objective */
  struct aim aim;
  struct conditions conditions;
  uint64_t runs;                     /* of a point that uses chance */
  uint64_t budget, exhaustive_limit; /* in runs: of a search, and the most with which every point is tried instead */
};

/* Reads GOAL_FLAGS and --target, but for those of the study. False after an error. */
bool goal_read(struct study *study, struct goal *goal);

/* One thread's own. */
struct judge {
  const struct goal *goal;
  struct player *player;
  struct tester tester;
  struct tally *tallies; /* by measure, of the last point */
  uint64_t *digits;      /* room for one point */
  bool passed_limit;     /* some run ended at a limit, so what it would have given is unknown */
  char message[LOL_MESSAGE_SIZE];
};

struct judge *judge_create(const struct goal *goal);
void judge_destroy(struct judge *judge); /* NULL is allowed */

/* Runs a point once, and if that used chance `runs` times in all, counting from `first_run`. The candidate borrows
   the digits, and its message lasts until the next call. */
struct candidate judge_point(struct judge *judge, uint64_t *digits, uint64_t first_run, uint64_t runs);

/* The objective of the last point: a number's mean, or the share of a bool's true. */
struct estimate judge_objective(const struct judge *judge);

#endif
