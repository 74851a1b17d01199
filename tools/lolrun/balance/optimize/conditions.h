/* The formulas of --where. Each becomes a small script of its own, whose params are the reports and params that it
   names, and whose one report is how far it is from holding. */
#ifndef TOOLS_LOLRUN_BALANCE_CONDITIONS_H
#define TOOLS_LOLRUN_BALANCE_CONDITIONS_H

#include "tools/lolrun/balance/work/player.h"

extern const struct flag flag_where;

/* A name in a formula. */
struct condition_input {
  size_t measure;               /* NO_MEASURE if it is a param */
  const struct report_key *key; /* of that measure, or NULL */
  size_t param_index;           /* in the study's script */
  uint32_t length;              /* its parts */
  size_t first_cell;
  const lol_number *classes; /* of a report that is a class: the class that each of its labels names */
};

struct condition {
  size_t aside;                          /* its script, among the study's */
  size_t origin;                         /* which --where it is a part of, from 0 */
  VECTOR(struct condition_input) inputs; /* by param of this script */
};

/* A key of a report, and the name that stands for it in the scripts. */
struct key_name {
  const char *name;
  struct named_report report;
};

struct conditions {
  VECTOR(struct key_name) keys;
  VECTOR(struct condition *) all;
  size_t cell_count;
};

/* False after an error. */
bool conditions_read(struct study *study, struct conditions *conditions);

/* What one thread needs to test them. */
struct tester {
  const struct conditions *conditions;
  lol_cell *cells; /* the value of each input */
  const struct condition *condition;
  lol_number distance;
  size_t first_broken; /* the origin of the first condition that did not hold, after a test that was not passed */
};

void tester_create(struct arena *arena, const struct conditions *conditions, struct tester *tester);

/* Keeps a param's answer for the next test. */
void tester_note_param(struct tester *tester, const struct question *question);

/* Gives 0 if all hold of the typical values of these tallies, and otherwise more the further off they are. If a
   formula fails, `error` is set to why. */
double tester_distance(struct tester *tester, struct player *player, const struct tally *tallies, const char **error);

#endif
