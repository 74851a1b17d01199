/* A script made ready to run many times: its fixed params, those that vary, and the reports that can be counted. */
#ifndef TOOLS_LOLRUN_BALANCE_STUDY_H
#define TOOLS_LOLRUN_BALANCE_STUDY_H

#include "tools/lolrun/balance/output/heading.h"
#include "tools/lolrun/balance/statistics/tally.h"
#include "tools/lolrun/balance/work/space.h"
#include "tools/lolrun/balance/work/task.h"
#include "tools/lolrun/settings.h"

extern const struct flag flag_vary, flag_report;

#define NO_MEASURE SIZE_MAX

/* Constant once it is open, so threads share it. */
struct study {
  struct task *task;
  struct loaded_script loaded;
  const struct param_setting *settings; /* by param */
  struct space space;
  const struct axis **axes; /* by param; NULL where it does not vary */
  VECTOR(struct measure) measures;
  uint64_t fingerprint;      /* of the script and the tables that it loads */
  size_t *measure_of_report; /* NO_MEASURE for a list, an object, or one that --report leaves out */
};

enum variation {
  VARY_NAMED,   /* the params of --vary */
  VARY_CHOICES, /* also each `choose` that has no --set */
  VARY_ALL      /* also every other that has a domain and no --set */
};

/* Opens the script, and reads --set and --vary. Gives STATUS_OK unless it reported an error. */
enum exit_status study_open(struct task *task, const char *path, enum variation variation, struct study *study);

/* The index of a report in the script. False after an error. */
bool study_find_report(const struct study *study, const char *name, size_t *index);

struct heading study_heading(const struct study *study);

#endif
