/* What `sim` compares its base with: --vs, --vs-mod and --vs-spec together as one arm, or an arm for each --weigh. */
#ifndef TOOLS_LOLRUN_BALANCE_ARMS_H
#define TOOLS_LOLRUN_BALANCE_ARMS_H

#include "tools/lolrun/balance/sim/result.h"
#include "tools/lolrun/balance/work/study.h"

extern const struct flag flag_versus, flag_weigh;

/* Adds them to the study and to the result. False after an error. */
bool arms_read(struct study *study, struct sim_result *result);

#endif
