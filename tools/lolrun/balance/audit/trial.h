/* The two experiments of the audit, and the scripts that repeat them. */
#ifndef TOOLS_LOLRUN_BALANCE_TRIAL_H
#define TOOLS_LOLRUN_BALANCE_TRIAL_H

#include "tools/lolrun/balance/audit/invent.h"
#include "tools/lolrun/balance/audit/result.h"

/* An item goes on the holder, or in the container if the holder cannot take it. */
struct trial {
  struct recipe *holder, *item;
  struct recipe *container, *other; /* either may be NULL */
};

/* Something wrong that a trial showed. */
struct clue {
  enum finding_kind kind;
  const struct member *member; /* a field or a stat, or NULL */
  bool of_item;                /* the field is the item's own */
  lol_cell first, second;      /* before and after, or in the two orders; only scalars stay good */
  const char *first_text, *second_text;
  const char *reading; /* of the member, in a script */
  const char *message; /* of a failure */
  uint32_t vacated;    /* the place in holder.items, from 1, of what came off to free the item's slot; or 0 */
};

/* It lasts as long as the workshop's arena. */
struct evidence {
  VECTOR(struct clue) clues;
  bool was_worn;
  bool passed_limit;
  const char *refusal; /* why the item could not be put on, where that is no fault */
};

/* With `other` on, puts the item on and takes it off. */
void try_cycle(struct workshop *workshop, const struct trial *trial, struct evidence *evidence);

/* Puts on the item and `other`, in both orders. */
void try_orders(struct workshop *workshop, const struct trial *trial, struct evidence *evidence);

struct finding describe_clue(struct arena *arena, const char *game, const struct trial *trial, const struct clue *clue);

#endif
