/* Works out formulas about a new object of a class, made from its defaults. In them its members have bare names. */
#ifndef TOOLS_LOLRUN_TUNING_SPECIMENS_H
#define TOOLS_LOLRUN_TUNING_SPECIMENS_H

#include "tools/lolrun/games.h"

struct specimens {
  struct invocation *invocation;
  const struct loaded_game *loaded;
  lol_options options;
  lol_world *world;
};

/* The game is started. False after an error. */
bool specimens_open(struct invocation *invocation, const struct loaded_game *loaded, struct specimens *specimens);
void specimens_close(struct specimens *specimens);

struct measurement {
  enum { MEASURED, MEASUREMENT_INVALID, MEASUREMENT_FAILED } state; /* the second did not pass the checker */
  const char *text;                                                 /* the value as `print` shows it, or why not */
  const char *json;
};

/* A formula that later ones can use by its name. */
struct definition {
  const char *name, *formula;
  const struct definition *earlier;
};

/* The object is made only if the formula needs it, and `class` may be NULL. So may `definitions`. */
struct measurement specimens_measure(struct specimens *specimens, const struct class *class, const char *formula,
                                     const struct definition *definitions);

/* A value of the game, such as a part of a constant. Something must have been measured before. */
struct measurement specimens_describe(const struct specimens *specimens, const lol_type *type, lol_cell value);

/* NULL if an object of the class can be made from its defaults, and otherwise why not. */
const char *specimens_obstacle(struct specimens *specimens, const struct class *class);

bool class_has_tag(const struct class *class, const struct tag *tag);

#endif
