/* Makes the result of a search: confirms its best points on fresh seeds, names their values and tries swaps. */
#ifndef TOOLS_LOLRUN_BALANCE_FINALISTS_H
#define TOOLS_LOLRUN_BALANCE_FINALISTS_H

#include "tools/lolrun/balance/optimize/search.h"

/* The search has kept at least top + SPARE_FINALISTS. The result lasts as long as the search does. */
struct optimize_result search_conclude(struct search *search, uint64_t top);

/* Gives swaps to each finalist that may turn out the winner: the best, or in a shard any that chance could lift. */
void search_add_swaps(struct search *search, struct optimize_result *result);

#endif
