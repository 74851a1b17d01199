/* Which reports of a script can be counted, and how the value that a run gives for one becomes a reading. */
#ifndef TOOLS_LOLRUN_BALANCE_REPORTS_H
#define TOOLS_LOLRUN_BALANCE_REPORTS_H

#include "tools/lolrun/balance/statistics/tally.h"
#include "tools/lolrun/games.h"

extern const struct flag flag_report;

#define NO_MEASURE SIZE_MAX

/* What it takes to read one report. Values go by their names, since two games may number them differently. */
struct report_reader {
  size_t measure;       /* NO_MEASURE for a list, an object, or one that --report leaves out */
  struct map positions; /* the name of each label, or of each key that is an enum's value, to its position */
  VECTOR(const struct report_key *) chosen_keys; /* if --report names only some, in their order */
};

struct reports {
  const struct script *script;
  VECTOR(struct measure) measures;
  struct report_reader *readers; /* by report */
};

/* Reads --report. False after an error. */
bool reports_open(struct invocation *invocation, const struct script *script, struct reports *reports);

/* Makes room for the values that the same script can give in another game. False after an error. */
bool reports_widen(struct invocation *invocation, const struct script *other, struct reports *reports);

/* A report, or one key of a map, as in `dealt[archer]`. */
struct named_report {
  size_t index; /* in the script */
  const struct report_key *key;
  const char *name; /* as results spell it */
};

/* False after an error. */
bool reports_find(struct invocation *invocation, const struct reports *reports, const char *name,
                  struct named_report *found);

/* Sets the report's reading among `readings`, which are by measure and grow in `arena`. */
void reports_read(struct arena *arena, const struct reports *reports, size_t index, lol_world *world,
                  const lol_datum *report, struct reading *readings);

#endif
