/* Caching what a unit's items add to each stat, and which of them have each trigger. lol_sums.h has the run-time side.
   The lowering always writes the walk over the items; this pass puts a cache in front of it. */
#ifndef CODEGEN_PASSES_CACHES_H
#define CODEGEN_PASSES_CACHES_H

#include "codegen/lower/function.h"

/* What items do to a stat, in order, and to an action. */
enum sum_kind { SUM_ADDED, SUM_PERCENT, SUM_FACTORS, SUM_BEFORE, SUM_AFTER, SUM_KIND_COUNT };

/* The layers that a sum of a stat takes in, by its kind. */
extern const struct sum_layers {
  const char *name;
  lol_layer first, last;
} sum_layers[SUM_FACTORS + 1];

struct sum_place {
  bool needed; /* some item that the unit can carry has a part in it */
  bool cached;
  unsigned index;
};

/* What all the classes under one root have in common. */
struct family {
  uint32_t most_cells; /* of state after the header */
  unsigned sum_count;
};

struct cache_layout {
  struct member_sums {
    struct sum_place places[SUM_KIND_COUNT];
  } * members;              /* by member->id */
  struct family **families; /* by class->id */
  uint32_t *affected;       /* by class->id: see lol_class.sums */
};

struct cache_layout *plan_caches(struct arena *arena, const struct analysis *analysis, unsigned passes);

/* The bytes that an object of this class takes with its caches, or NULL if it has none. */
struct ir_value *room_with_caches(struct lowering *lowering, const struct class *class);

/* Gives what `walk` would for a stat of `self`: the total of the sum, or `value` times its factors. */
struct ir_value *read_sum(struct function *function, const struct member *stat, enum sum_kind kind,
                          struct ir_value *value, struct ir_value *walk);

/* Fills the lol_triggers of an action of `self` as `walk` would. */
void recall_triggers(struct function *function, const struct member *action, enum sum_kind kind,
                     struct ir_value *triggers, struct ir_value *walk);

#endif
