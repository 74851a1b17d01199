/* Caching what a unit's items add to each stat, the finished stats, and which items have each trigger. lol_sums.h has
   the run-time side. The lowering always writes the walk over the items; this pass puts a cache in front of it. */
#ifndef CODEGEN_PASSES_CACHES_H
#define CODEGEN_PASSES_CACHES_H

#include "codegen/lower/function.h"

/* What items do to a stat, in order; the stat when all that is done; what they do to an action; and what has auras on a
 * stat, and what those come to. The last two are the same as seen from inside a clamped read, where that may differ. */
enum sum_kind {
  SUM_ADDED,
  SUM_PERCENT,
  SUM_FACTORS,
  SUM_FINISHED,
  SUM_BEFORE,
  SUM_AFTER,
  SUM_SOURCES,
  SUM_AURAS,
  SUM_BOUNDING_SOURCES,
  SUM_BOUNDING_AURAS,
  SUM_KIND_COUNT
};

/* The layers that a sum of a stat takes in, by its kind. */
extern const struct sum_layers {
  const char *name;
  lol_layer first, last;
} sum_layers[SUM_FACTORS + 1];

enum share {
  SHARE_FIXED,    /* it cannot change until an item does */
  SHARE_CONTENTS, /* it is `items.sum` of the same stat's layers */
  SHARE_BY_OWNER, /* it is the same for every item that has this formula */
  SHARE_OWN
};

enum share share_of(const struct analysis *analysis, const struct body *body);

/* One cache of one member. Positions count cells from the end of the object's header. */
struct sum_place {
  const struct member *member;
  enum sum_kind kind;
  bool needed; /* some item that the unit can carry has a part in it */
  bool cached;
  bool varies;    /* of a sum: a share in it may change with no change to the items */
  unsigned index; /* its bit of lol_object.current */
  uint32_t cell;  /* a sum's fixed part, which its counts follow; a finished stat; a lol_triggers */
  uint32_t terms; /* a sum's lol_terms, or 0 if it needs none */
  uint32_t key;   /* of a finished stat or a lol_triggers that depends on other units too; else 0 */
  VECTOR(const struct body *) counted;
};

/* What all the classes under one root have in common. */
struct family {
  const struct class *root;
  uint32_t cells; /* of state in the largest, and then of the caches */
  VECTOR(struct sum_place *) cached;
  uint32_t stack_counts; /* the cell at which they start, plus 1; 0 if it has none */
  uint64_t sums;         /* the bits of those that are sums */
};

struct cache_layout {
  uint32_t stack_kinds; /* see lol_class for this, and for the like below */
  struct member_sums {
    struct sum_place places[SUM_KIND_COUNT];
    uint64_t spoils; /* of a unit's field: the caches that a write to it drops */
  } * members;       /* by member->id */
  struct class_caches {
    struct family *family;
    uint64_t affects, affects_deeply, affects_additively; /* see lol_class.caches */
    bool differs;                                         /* the opposite of LOL_ALIKE */
    bool is_simple;
    uint32_t stack_number;
    bool has_steady_bounds; /* they move only with the items that affect LOL_CLAMPED, or with a field */
  } * classes;              /* by class->id */
};

/* cache_layout.c */

struct cache_layout *plan_caches(struct arena *arena, const struct analysis *analysis, unsigned passes);

/* The bytes that an object of this class takes with its caches, or NULL if it has none. */
struct ir_value *room_with_caches(struct lowering *lowering, const struct class *class);
struct ir_value *cell_offset(struct lowering *lowering, uint32_t cell);
struct ir_value *cache_bits(struct lowering *lowering, uint64_t bits);

/* steadiness.c */

/* What a formula of a unit depends on, if that is only its own fields and the fixed shares of its items. */
struct dependence {
  struct arena *arena;
  VECTOR(const struct member *) members; /* fields, and stats that items change */
};

/* These add to the dependence, and give false if there is more to it. The first leaves out the stat's own shares. */
bool stat_is_steady(const struct analysis *analysis, const struct member *stat, struct dependence *dependence);
bool body_is_steady(const struct analysis *analysis, const struct body *body, struct dependence *dependence);

/* caches.c */

/* Gives what `walk` would for a stat of `self`: the total of the sum, or `value` times its factors. */
struct ir_value *read_sum(struct function *function, const struct member *stat, enum sum_kind kind,
                          struct ir_value *value, struct ir_value *walk);

/* These go first and last in the function that works out a stat of `self`. */
void begin_cached_stat(struct function *function, const struct member *stat);
void end_cached_stat(struct function *function, const struct member *stat, struct ir_value *value);

/* The function that reads a stat, given the one that works it out. */
struct ir_function *cached_reader(struct lowering *lowering, const struct member *stat, struct ir_function *worker);

/* Drops what a write to this field of `self` makes stale. */
void drop_stale_caches(struct function *function, const struct member *field);

/* For lol_class.add_shares, and with `comes` false for take_shares; NULL if the class has no sums. */
struct ir_function *adjusting_function(struct lowering *lowering, const struct class *class, bool comes);

/* The cached lol_triggers of one side of an action of `self`, brought up to date, or NULL if there is none. `lister`
   takes a unit, a lol_triggers and the actor. */
struct ir_value *cached_triggers(struct function *function, const struct member *action, enum sum_kind kind,
                                 struct ir_function *lister);

/* Whether that cache also has the triggers of other units, which its lister must then find. */
bool caches_others(const struct lowering *lowering, const struct member *action, enum sum_kind kind);

/* Fills a record as `work` would: the lol_among of SUM_SOURCES, or the lol_portions of SUM_AURAS. */
void recall_or_work_out(struct function *function, const struct member *stat, enum sum_kind kind,
                        struct ir_value *record, struct ir_value *work);

#endif
