/* What `sim` finds: for each point of the sweep, a tally of each report. */
#ifndef TOOLS_LOLRUN_BALANCE_SIM_RESULT_H
#define TOOLS_LOLRUN_BALANCE_SIM_RESULT_H

#include "tools/lolrun/balance/output/heading.h"
#include "tools/lolrun/balance/statistics/tally.h"

enum { MAX_POINTS = 100 * 1000, FAILURES_KEPT = 3 };

struct failure {
  uint64_t run;
  char *message; /* LOL_MESSAGE_SIZE bytes, which the next failure in this place takes over */
};

/* The runs of one point under one setting: as it is, or with --vs. */
struct side {
  uint64_t runs, failed;
  struct failure failures[FAILURES_KEPT]; /* those of the lowest runs, ascending */
  struct tally *tallies;                  /* by measure */
};

struct point {
  struct named_values params;
  struct side sides[2];
  struct contrast *contrasts; /* by measure, with --vs */
};

struct sim_result {
  struct heading heading;
  VECTOR(struct measure) measures;
  struct named_values versus;
  VECTOR(struct point) points; /* at least one */
  uint64_t skipped;
  bool used_chance;

  /* Never in a shard. */
  bool interrupted;
  const char *until; /* as it was typed, or NULL */
  lol_number until_error;
  bool until_is_relative, until_reached;
};

size_t sim_sides(const struct sim_result *result);

/* The runs and failures of all points and sides, with nothing else set. */
struct side sim_totals(const struct sim_result *result);

/* Gives a point empty tallies. */
void point_prepare(struct arena *arena, const struct sim_result *result, struct point *point);
void point_clear(const struct sim_result *result, struct point *point);
void point_merge(struct arena *arena, const struct sim_result *result, struct point *into, const struct point *from);

size_t side_failures_kept(const struct side *side);

/* Counts a failure, but not its run. */
void side_add_failure(struct arena *arena, struct side *side, uint64_t run, const char *message);

/* The result with the texts that each text report had as its labels. It shares what it can with the original. */
const struct sim_result *sim_with_labels(struct arena *arena, const struct sim_result *result);

/* The three forms of a `struct sim_result`, as in struct result_kind. */
bool sim_write_text(struct arena *arena, const void *sim_result, struct buffer *out);
void sim_write_json(struct arena *arena, const void *sim_result, struct buffer *out);
void sim_write_csv(struct arena *arena, const void *sim_result, struct buffer *out);

enum { PERCENTILE_COUNT = 7 };
extern const unsigned sim_percentiles[PERCENTILE_COUNT];

#endif
