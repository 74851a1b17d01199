/* Plays the runs of a `sim` on all jobs. */
#ifndef TOOLS_LOLRUN_BALANCE_SWEEP_H
#define TOOLS_LOLRUN_BALANCE_SWEEP_H

#include "tools/lolrun/balance/sim/result.h"
#include "tools/lolrun/balance/work/study.h"

struct sweep_plan {
  const struct study *study;
  VECTOR(uint64_t) numbers; /* in the study's space, of each point of the result */
  uint64_t runs;            /* of each point; with --until, the most */
};

/* Fills the points of the result, which are prepared and empty. */
void sweep_play(const struct sweep_plan *plan, struct sim_result *result);

#endif
