/* A study's script in the game as one arm and one point have it. Where numbers of the spec vary there are many such
   games, so each is made when a thread first needs it, and the least recently used make way for others. */
#ifndef TOOLS_LOLRUN_BALANCE_VARIANTS_H
#define TOOLS_LOLRUN_BALANCE_VARIANTS_H

#include "tools/lolrun/balance/work/study.h"

struct variant {
  struct arena arena;
  struct diagnostics diagnostics; /* if it has errors, it cannot be played and nothing below is set */
  struct loaded_game game;
  const struct script *script;
  const struct answer **answers;       /* by param: that of --set or of the arm, or NULL */
  const struct answer ***axis_answers; /* by param, then by digit, for an AXIS_ANSWERS */

  /* The store's own. */
  size_t arm;
  uint64_t *digits; /* of the numbers of the spec, which come first in a point */
  VECTOR(const struct script *) asides;
  size_t holders;
  uint64_t last_use;
};

struct variants *variants_create(const struct study *study);
void variants_destroy(struct variants *variants); /* NULL is allowed */

/* Any thread may call these. A variant lasts until it is released. */
struct variant *variant_acquire(struct variants *variants, size_t arm, const uint64_t *digits);
void variant_release(struct variants *variants, struct variant *variant);
bool variant_fits(const struct variants *variants, const struct variant *variant, const uint64_t *digits);

/* One of study->asides, in the variant's game. */
const struct script *variant_aside(struct variants *variants, struct variant *variant, size_t index);

/* answer_read in the variant's game. NULL if the text can never suit the param. */
const struct answer *variant_answer(struct variants *variants, const struct variant *variant, struct arena *arena,
                                    size_t param_index, const char *text);

/* The first of its errors, or NULL. */
const struct diagnostic *variant_error(const struct variant *variant);

#endif
