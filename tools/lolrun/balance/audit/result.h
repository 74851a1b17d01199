/* What `audit` finds: a report on each item, and with --script the score of every build. */
#ifndef TOOLS_LOLRUN_BALANCE_AUDIT_RESULT_H
#define TOOLS_LOLRUN_BALANCE_AUDIT_RESULT_H

#include "tools/lolrun/balance/optimize/result.h"

enum finding_kind {
  FINDING_CYCLE,
  FINDING_ORDER,
  FINDING_BROKEN_EQUIP,
  FINDING_BROKEN_UNEQUIP,
  FINDING_BROKEN_STAT,

  /* Of builds. */
  FINDING_UNUSED,
  FINDING_ESSENTIAL,
  FINDING_FAR_AHEAD,
  FINDING_ENDLESS
};

/* A text that does not apply is "". */
struct finding {
  enum finding_kind kind;
  const char *item, *member, *title;
  const char *script; /* that shows it; for a finding of builds, a command that runs one */
};

struct findings {
  VECTOR(struct finding) all;
};

struct item_report {
  uint64_t number; /* among the game's items */
  const char *name;
  const char *obstacle; /* why it could never be put on, or "" */
  uint64_t trials;
  VECTOR(struct finding) findings;
};

/* One `choose`, and its digits in a build. */
struct choice {
  VECTOR(const char *) options;
  uint64_t first_digit, length;
};

struct audit_result {
  const char *game;
  VECTOR(struct item_report) items; /* in any order */
  bool all_pairs;
  bool interrupted; /* never in a shard */

  VECTOR(struct choice) choices; /* none without --script; the rest is only with it */
  struct optimize_result search;
  VECTOR(struct candidate) builds; /* every feasible one, in any order and perhaps more than once */
};

/* Copies the report. */
void audit_add_item(struct arena *arena, struct audit_result *result, const struct item_report *report);

/* Adds the findings of the builds. Gives how many different builds there are. */
size_t judge_builds(struct arena *arena, const struct audit_result *result, struct findings *findings);

/* The forms of a `struct audit_result`, as in struct result_kind. */
bool audit_write_text(struct arena *arena, const void *audit_result, struct buffer *out);
void audit_write_json(struct arena *arena, const void *audit_result, struct buffer *out);

#endif
