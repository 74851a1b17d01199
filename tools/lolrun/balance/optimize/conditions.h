/* The formulas of --where. Each becomes a small script of its own, whose params are the reports and params that it
   names, and whose one report is how far it is from holding. */
#ifndef TOOLS_LOLRUN_BALANCE_CONDITIONS_H
#define TOOLS_LOLRUN_BALANCE_CONDITIONS_H

#include "tools/lolrun/balance/work/player.h"

extern const struct flag flag_where;

/* A name in a formula. */
struct condition_input {
  size_t measure;     /* NO_MEASURE if it is a param */
  size_t param_index; /* in the study's script */
  uint32_t length;    /* its parts */
  size_t first_cell;
};

struct condition {
  const struct script *script;
  VECTOR(struct condition_input) inputs; /* by param of this script */
};

struct conditions {
  VECTOR(struct condition *) all;
  size_t cell_count;
};

/* False after an error. */
bool conditions_read(const struct study *study, struct conditions *conditions);

/* What one thread needs to test them. */
struct tester {
  const struct conditions *conditions;
  struct runner **runners;
  lol_cell *cells; /* the value of each input */
  const struct condition *condition;
  lol_number distance;
  size_t first_broken; /* the index of the first condition that did not hold, after a test that was not passed */
};

void tester_create(struct arena *arena, const struct conditions *conditions, struct tester *tester);
void tester_destroy(struct tester *tester);

/* Keeps a param's answer for the next test. */
void tester_note_param(struct tester *tester, const struct question *question);

/* Gives 0 if all hold of the typical values of these tallies, and otherwise more the further off they are. If a
   formula fails, `error` is set to why. */
double tester_distance(struct tester *tester, struct player *player, const struct tally *tallies, const char **error);

#endif
