/* A script made ready to run many times: its fixed params, those that vary, and the reports that can be counted. */
#ifndef TOOLS_LOLRUN_BALANCE_STUDY_H
#define TOOLS_LOLRUN_BALANCE_STUDY_H

#include "tools/lolrun/balance/output/heading.h"
#include "tools/lolrun/balance/work/reports.h"
#include "tools/lolrun/balance/work/space.h"
#include "tools/lolrun/balance/work/task.h"
#include "tools/lolrun/settings.h"

extern const struct flag flag_vary;

/* One way in which each point is played. The first arm is as --set says, and `sim` may add others to compare. */
struct arm {
  const struct spec_files *files; /* of its game */
  struct tunings tunings;
  const char **texts; /* by param: the value that it is set to, or NULL */
  bool changes_game;  /* its files or tunings are not those of the first */
};

/* Constant once the work starts, so threads share it. */
struct study {
  struct task *task;
  struct loaded_script loaded;          /* its game is started only if no number of the spec varies */
  const struct param_setting *settings; /* by param */
  struct space space;
  size_t number_count;      /* the axes that are numbers of the spec */
  const struct axis **axes; /* by param; NULL where it does not vary */
  struct reports reports;
  VECTOR(struct arm *) arms;
  VECTOR(const struct source *) asides; /* other scripts to run in the same games */
  struct variants *variants;
  uint64_t fingerprint; /* of the script and the tables that it loads */
};

enum variation {
  VARY_NAMED,   /* the params of --vary */
  VARY_CHOICES, /* also each `choose` that has no --set */
  VARY_ALL      /* also every other that has a domain and no --set */
};

/* Opens the script, and reads --set and --vary. Gives STATUS_OK unless it reported an error. */
enum exit_status study_open(struct task *task, const char *path, enum variation variation, struct study *study);

void study_close(struct study *study); /* whatever study_open gave */

/* Adds an arm that is like the first. Only players that are made after it can play it. */
struct arm *study_add_arm(struct study *study);

bool study_varies(const struct study *study, const struct spec_number *number);

/* The start of a command that runs the script once in this game. */
const char *study_replay(const struct study *study, struct game_choice game);

struct heading study_heading(const struct study *study);

#endif
