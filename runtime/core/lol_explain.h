/* A unit's stat taken apart into rows that add up to it, for a script's `explain` and for lol_object_explain. */
#ifndef LOL_EXPLAIN_H
#define LOL_EXPLAIN_H

#include "lol_engine.h"

/* As lol_share, with pointers in place of handles. */
typedef struct lol_row {
  lol_share_kind kind;
  lol_object *source, *carrier;
  const char *aura;
  bool is_off; /* its `while` is false, so its amount changes nothing */
  lol_number amount, change, total;
} lol_row;

typedef struct lol_explanation {
  lol_world *world;
  lol_object *unit;
  const lol_member *stat; /* a number stat of the unit */
  const lol_cell *arguments;
  const char *given;
  uint32_t kinds; /* a bit for each lol_share_kind that is wanted */

  /* Gets a row for every equipped item in each layer that the stat has, those that add nothing too. */
  void (*add_row)(void *context, const lol_row *row);
  void *context;
  lol_number total; /* of the rows so far */
} lol_explanation;

#define LOL_ALL_SHARES UINT32_MAX

/* `value` is the stat's, which the last row reaches. */
void lol_explain(lol_explanation *explanation, lol_number value);

#endif
