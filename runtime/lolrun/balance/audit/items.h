/* Tries every item of a game, on all jobs. */
#ifndef LOLRUN_BALANCE_ITEMS_H
#define LOLRUN_BALANCE_ITEMS_H

#include "lolrun/balance/audit/result.h"
#include "lolrun/balance/work/task.h"

/* Fills result->items with this shard's share. */
void audit_items(const struct task *task, const struct loaded_game *game, struct audit_result *result);

#endif
