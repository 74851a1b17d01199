/* The values that a command line gives to the params of a script, and to the numbers of its spec. */
#ifndef TOOLS_LOLRUN_SETTINGS_H
#define TOOLS_LOLRUN_SETTINGS_H

#include "tools/lolrun/tuning/numbers.h"

struct param_setting {
  size_t index;     /* in script->params */
  const char *text; /* the value as it was typed */
  const struct answer *answer;
};

/* Reports an error that names `flag`, and gives false, unless the script has a param of this name. */
bool find_param(struct invocation *invocation, const struct script *script, const struct flag *flag, const char *name,
                size_t *index);

struct assignment {
  const char *name, *value;
};

/* Splits NAME=VALUE. False after an error. */
bool read_assignment(struct invocation *invocation, const struct flag *flag, const char *text,
                     struct assignment *assignment);

/* Reads each --set that names a number of the spec. False after an error. */
bool read_tunings(struct invocation *invocation, const struct script *script, struct tunings *tunings);

/* Reads one NAME=VALUE that was given to `flag`. False after an error. */
bool read_setting(struct invocation *invocation, const struct script *script, const struct flag *flag, const char *text,
                  struct param_setting *setting);

/* Reads each other --set. Gives a setting for each of script->params, with a NULL answer if it is not set; NULL after
   an error. To use them, on_param calls question_offer with each answer that there is. */
struct param_setting *read_settings(struct invocation *invocation, const struct script *script);

/* What a run that ended in this way means for the program. */
enum exit_status status_of_outcome(enum outcome outcome);

#endif
