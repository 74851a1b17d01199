/* A point with how well it did, and the best few of any number of them. */
#ifndef TOOLS_LOLRUN_BALANCE_RANKING_H
#define TOOLS_LOLRUN_BALANCE_RANKING_H

#include "tools/lolrun/balance/work/wire.h"

/* From best to worst. */
enum verdict {
  VERDICT_FEASIBLE,
  VERDICT_RULED_OUT, /* by --where */
  VERDICT_FAILED,
  VERDICT_REFUSED,   /* by a param: it is no setting at all */
  VERDICT_UNFINISHED /* Ctrl-C */
};

struct candidate {
  VECTOR(uint64_t) digits;
  enum verdict verdict;
  lol_number merit;     /* the objective, turned so that more is better; 0 unless it is feasible */
  lol_number objective; /* of one that is feasible or ruled out; never in a shard */
  double distance;      /* from passing --where */
  uint64_t runs;        /* that it took; the last is the one that failed */
  bool used_chance;
  const char *message; /* why it failed */
};

/* Turns an objective into a merit, or a merit back into the objective. */
lol_number turn_merit(bool maximize, lol_number value);

/* Which value of the objective is the best: the highest, the lowest, or the closest to a target. */
struct aim {
  bool maximize;
  const char *target_text; /* as it was typed, or NULL */
  lol_number target;
};

lol_number merit_of(struct aim aim, lol_number objective);

/* Negative if `a` is the better. Digits break ties, so only a point and itself are equal. */
int candidate_compare(const struct candidate *a, const struct candidate *b);

/* Of a feasible one, all that ranks it. */
void candidate_transfer(struct wire *wire, struct candidate *candidate);

/* Starts as {.keep = how many}. */
struct ranking {
  size_t keep;
  VECTOR(struct candidate) all;
  size_t made;  /* the places whose digits have memory, in use or not */
  bool is_full; /* at the last sorting */
};

/* Copies the candidate if it may be among the best. */
void ranking_add(struct arena *arena, struct ranking *ranking, const struct candidate *candidate);

/* Leaves the best `keep`, each once, best first. */
void ranking_sort(struct ranking *ranking);

void ranking_clear(struct ranking *ranking); /* keeps its memory */
void ranking_merge(struct arena *arena, struct ranking *into, const struct ranking *from);

#endif
