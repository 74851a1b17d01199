/* Tries every item of a game, on all jobs. */
#ifndef TOOLS_LOLRUN_BALANCE_ITEMS_H
#define TOOLS_LOLRUN_BALANCE_ITEMS_H

#include "tools/lolrun/balance/audit/result.h"
#include "tools/lolrun/balance/work/task.h"

/* Fills result->items with this shard's share. */
void audit_items(const struct task *task, const struct loaded_game *game, struct audit_result *result);

#endif
