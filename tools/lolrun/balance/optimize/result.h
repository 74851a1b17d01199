/* What `optimize` finds: the finalists of a search, each described in full. */
#ifndef TOOLS_LOLRUN_BALANCE_OPTIMIZE_RESULT_H
#define TOOLS_LOLRUN_BALANCE_OPTIMIZE_RESULT_H

#include "tools/lolrun/balance/optimize/ranking.h"
#include "tools/lolrun/balance/output/heading.h"
#include "tools/lolrun/balance/statistics/estimate.h"

/* With chance, this many more than --top are confirmed, since fresh seeds may change the order. */
enum { MAX_TOP = 10 * 1000, SPARE_FINALISTS = 10, FAILED_BUILDS_KEPT = 3, SWAPS_KEPT = 10 };

/* How a search went. */
struct effort {
  uint64_t tried, feasible, failed, runs;
  bool exhaustive, used_chance, passed_limit, missed_values;
  bool interrupted; /* never in a shard */
};

void effort_merge(struct effort *into, const struct effort *from);

struct swap {
  const char *param, *from, *to;
  lol_number objective;
  const char *breaks; /* the --where that excludes it, or NULL */
};

struct swaps {
  VECTOR(struct swap) all; /* best first, and at most SWAPS_KEPT */
  uint64_t count;          /* with those that were not kept; only of excluded ones */
};

struct build {
  struct candidate candidate; /* as the search ranked it; of a failed one, with its runs and message */
  struct named_values params, reports;
  bool holds; /* false if fresh seeds made it fail or ruled it out */
  struct estimate objective;
  struct swaps swaps, excluded; /* only of one that may be the winner */
};

struct builds {
  VECTOR(struct build *) all;
};

struct optimize_result {
  struct heading heading;
  const char *objective;
  struct aim aim;
  VECTOR(const char *) conditions, searched;
  uint64_t top, runs, space;
  struct effort effort;
  bool lacks_excluded;               /* it comes from the shards of a release that did not keep the excluded swaps */
  struct builds finalists, failures; /* in the order of their candidates */
};

/* The best `top` of the finalists that hold, best first by their confirmed objective. */
struct builds optimize_winners(struct arena *arena, const struct optimize_result *result);

bool optimize_is_proven(const struct optimize_result *result);

/* The seed of a run that shows a build: a fresh one for a finalist, and for a failure the one that failed. */
uint64_t build_seed(const struct optimize_result *result, const struct build *build);
const char *build_replay(struct arena *arena, const struct optimize_result *result, const struct build *build);

/* The forms of a `struct optimize_result`, as in struct result_kind. */
bool optimize_write_text(struct arena *arena, const void *optimize_result, struct buffer *out);
void optimize_write_json(struct arena *arena, const void *optimize_result, struct buffer *out);
void optimize_write_csv(struct arena *arena, const void *optimize_result, struct buffer *out);

#endif
