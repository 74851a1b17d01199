/* What `sim` finds: for each point of the sweep, a tally of each report. */
#ifndef TOOLS_LOLRUN_BALANCE_SIM_RESULT_H
#define TOOLS_LOLRUN_BALANCE_SIM_RESULT_H

#include "tools/lolrun/balance/output/heading.h"
#include "tools/lolrun/balance/statistics/tally.h"

enum { MAX_POINTS = 100 * 1000, MAX_COMPARISONS = 1000, FAILURES_KEPT = 3 };

struct failure {
  uint64_t run;
  char *message; /* LOL_MESSAGE_SIZE bytes, which the next failure in this place takes over */
};

/* The runs of one point in one arm. */
struct side {
  uint64_t runs, failed;
  struct failure failures[FAILURES_KEPT]; /* those of the lowest runs, ascending */
  struct tally *tallies;                  /* by measure */
  struct contrast *contrasts;             /* with the first side, by measure; NULL in that one */
};

struct point {
  struct named_values params;
  struct side *sides; /* the base, then one for each comparison */
  bool used_chance;   /* never in a shard */
};

/* An arm other than the base. */
struct comparison {
  const char *label;
  struct named_values settings; /* in place of those of --set */
  const char *replay;           /* in place of the heading's */
  lol_number step;              /* of --weigh, and otherwise 0 */
};

struct sim_result {
  struct heading heading;
  VECTOR(struct measure) measures;
  VECTOR(struct comparison) comparisons;
  VECTOR(struct point) points; /* at least one */
  uint64_t skipped;
  bool used_chance;

  /* Never in a shard. */
  bool interrupted;
  VECTOR(const char *) cut_maps; /* the reports that had too many keys, after sim_with_keys */
  const char *until;             /* as it was typed, or NULL */
  lol_number until_error;
  bool until_is_relative, until_reached;
};

size_t sim_sides(const struct sim_result *result);

/* Whether its comparisons are those of --weigh. */
bool sim_weighs(const struct sim_result *result);

/* The command that replays one run. */
const char *sim_replay(struct arena *arena, const struct sim_result *result, const struct point *point, size_t side,
                       uint64_t seed);

/* The runs and failures of all points and sides, with nothing else set. */
struct side sim_totals(const struct sim_result *result);

/* Gives a point empty tallies. */
void point_prepare(struct arena *arena, const struct sim_result *result, struct point *point);
struct point point_like(struct arena *arena, const struct sim_result *result,
                        const struct point *from); /* but for those */
void point_clear(const struct sim_result *result, struct point *point);
void point_merge(struct arena *arena, const struct sim_result *result, struct point *into, const struct point *from);

size_t side_failures_kept(const struct side *side);

/* Whether a failure of this run is one of the first, whose messages are kept. */
bool side_would_keep(const struct side *side, uint64_t run);

/* Counts a failure, but not its run. */
void side_add_failure(struct arena *arena, struct side *side, uint64_t run, const char *message);

/* The result with a report for each key of a map. It shares what it can with the original. */
const struct sim_result *sim_with_keys(struct arena *arena, const struct sim_result *result);

/* The same, and with the texts that each text report had as its labels. */
const struct sim_result *sim_with_labels(struct arena *arena, const struct sim_result *result);

/* The three forms of a `struct sim_result`, as in struct result_kind. */
bool sim_write_text(struct arena *arena, const void *sim_result, struct buffer *out);
void sim_write_json(struct arena *arena, const void *sim_result, struct buffer *out);
void sim_write_csv(struct arena *arena, const void *sim_result, struct buffer *out);

enum { PERCENTILE_COUNT = 7 };
extern const unsigned sim_percentiles[PERCENTILE_COUNT];

#endif
