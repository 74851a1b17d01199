/* The numbers of a spec that a command line can name, such as sword.bonus.attack, and the patches that set them. */
#ifndef TOOLS_LOLRUN_TUNING_NUMBERS_H
#define TOOLS_LOLRUN_TUNING_NUMBERS_H

#include "codegen/script/script.h"
#include "codegen/spec.h"
#include "tools/lolrun/command.h"

struct loaded_game;

struct spec_number {
  const char *name;          /* as it was typed */
  const char *path;          /* in long form, so that two spellings of one number are equal */
  VECTOR(const char *) keys; /* of the patch: the constant or class, then down to the formula */
  const char *before;        /* a formula for its value before a patch: `super`, or what no formula amounts to */
};

/* A value for a number. */
struct tuning {
  const struct flag *flag;
  const struct spec_number *number;
  const char *formula;
};

struct tunings {
  VECTOR(struct tuning) all;
};

/* Whether a name is meant for the spec: the script has no such param, and it is a constant or has a dot. */
bool names_spec_number(const struct script *script, const char *name);

/* NULL after an error, which names `flag`. */
const struct spec_number *find_spec_number(struct invocation *invocation, const struct game *game,
                                           const struct flag *flag, const char *name);

/* NULL if none is for this number. */
struct tuning *find_tuning(struct tunings tunings, const struct spec_number *number);

/* Checks the game that these files declare, with a patch for each tuning. It is left to be started. */
bool tune_game(struct arena *arena, struct diagnostics *diagnostics, const struct spec_files *files,
               struct tunings tunings, struct loaded_game *game);

#endif
