/* Invents objects that a game could really have, knowing only its tables. */
#ifndef TOOLS_LOLRUN_BALANCE_INVENT_H
#define TOOLS_LOLRUN_BALANCE_INVENT_H

#include "lol_objects.h"
#include "tools/lolrun/balance/audit/catalog.h"
#include "tools/lolrun/balance/audit/recipe.h"
#include "tools/lolrun/balance/work/dice.h"

#define ROUND_NUMBER (100 * LOL_ONE)

/* One thread's means to try things. */
struct workshop {
  const struct catalog *catalog;
  lol_world *world;
  struct arena arena; /* of one trial */
  struct dice dice;
  const struct class *subjects[3]; /* whose mentions suggest numbers */
  bool plain;                      /* the first try takes round numbers and every default */
  int attempts_left;
};

/* Between these the world runs as a script would, from seed 0; afterwards it is empty again. */
void workshop_open(struct workshop *workshop, lol_scope *scope);
void workshop_close(struct workshop *workshop, const lol_scope *scope);

/* A recipe that works, or NULL with the last reason in world->message. Of a unit, it also moves some fields away from
   their defaults. Those of an item stay: they are mostly its own bookkeeping. */
struct recipe *invent(struct workshop *workshop, const struct class *class);

#endif
