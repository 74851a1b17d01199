/* The format of the const tables that describe a game. For generated code and the tools; hosts use lol.h. */
#ifndef LOL_TABLES_H
#define LOL_TABLES_H

#include "lol.h"

/* Goes up whenever code generated before would not work with this runtime. */
#define LOL_TABLE_FORMAT 2

typedef struct lol_object lol_object;
typedef struct lol_block lol_block;

/* A stored reference: the slot in the low half, its generation in the high half. Zero is `none`. */
typedef uint64_t lol_ref;

/* Any stored value. All zero bits are 0, false, an enum's first value, none, "", [] and {}. */
typedef union lol_cell {
  lol_number number;      /* also a bool (0 or 1), an enum (its position: 0, 1, 2) and a class (its id plus 1) */
  lol_ref ref;            /* an object */
  const lol_block *block; /* a text, a list or a map; NULL is the empty one */
} lol_cell;

/* A place in a spec: an index into lol_game.files, of 16 bits, and a line and a column that count from 1, of 24 each.
   The low 8, 16 and 8 bits of those make the low half, so that most sites fit a short instruction. */
typedef uint64_t lol_site;
#define LOL_SITE(file, line, column)                                                                                   \
  ((lol_site)(file) >> 8 << 56 | (lol_site)(line) >> 16 << 48 | (lol_site)(column) >> 8 << 32 |                        \
   (lol_site)(uint8_t)(file) << 24 | (lol_site)(uint16_t)(line) << 8 | (uint8_t)(column))
#define LOL_SITE_FILE(site) ((uint32_t)((site) >> 56) << 8 | (uint8_t)((site) >> 24))
#define LOL_SITE_LINE(site) ((uint32_t)(uint8_t)((site) >> 48) << 16 | (uint16_t)((site) >> 8))
#define LOL_SITE_COLUMN(site) ((uint32_t)(uint16_t)((site) >> 32) << 8 | (uint8_t)(site))

#define LOL_NO_CLASS UINT32_MAX
#define LOL_ANY_OBJECT (UINT32_MAX - 1) /* as for an `owner` whose classes have no common parent */

typedef struct lol_enum {
  const char *name;
  uint32_t count;
  const char *const *values;
} lol_enum;

typedef struct lol_type {
  lol_kind kind;
  bool whole;                     /* LOL_NUMBER: declared `whole` */
  uint32_t class_id;              /* LOL_OBJECT and LOL_CLASS; LOL_NO_CLASS is the type of a bare `none` */
  const lol_enum *enumeration;    /* LOL_ENUM */
  const struct lol_type *element; /* LOL_LIST, and the values of LOL_MAP; NULL in the type of a bare `[]` or `{}` */
  const struct lol_type *key;     /* LOL_MAP; likewise */
} lol_type;

/* A value with its name and type: an event's member, a constant, a traced argument. */
typedef struct lol_datum {
  const char *name;
  const lol_type *type;
  lol_cell value;
} lol_datum;

/* Classes are numbered in tree order, so a class and all below it are one range. Both ends are included. */
typedef struct lol_class_range {
  uint32_t first, last;
} lol_class_range;

typedef struct lol_tag {
  const char *name;
  uint32_t count;
  const lol_class_range *ranges; /* ascending, and none overlaps another */
} lol_tag;

/* A `given` string has one of these for each field or argument, in order. */
#define LOL_DEFAULTED '-'
#define LOL_GIVEN 'x'
#define LOL_RESTORED 'r' /* a field read from a save: kept, but clamped where a given one would be refused */

/* An entry is a function in a table: compiled C, or the VM with the bytecode to run as its context. `run` is NULL where
   there is nothing to run. Call it only through LOL_RUN, with arguments that run no other entry. */
#define LOL_ENTRY(result, ...)                                                                                         \
  struct {                                                                                                             \
    result (*run)(lol_world * world, __VA_ARGS__);                                                                     \
    const void *context;                                                                                               \
  }
#define LOL_RUN(world, entry, ...) ((world)->callee = (entry).context, (entry).run(world, __VA_ARGS__))

/* Calls a member on `self` (NULL for a rule), with overrides and triggers. `given` may be NULL if all are given.
   A text or list result is borrowed: lol_hold it before running anything else. */
typedef LOL_ENTRY(lol_cell, lol_object *self, const lol_cell *arguments, const char *given) lol_function;
typedef LOL_ENTRY(lol_number, lol_object *self) lol_formula;
typedef LOL_ENTRY(void, lol_object *self, lol_object *owner) lol_effect;
typedef LOL_ENTRY(void, lol_object *self) lol_procedure;
typedef LOL_ENTRY(void, lol_object *self, const char *given) lol_filling;

typedef const char *lol_name;

typedef enum lol_better { LOL_BETTER_UNSTATED, LOL_BETTER_HIGHER, LOL_BETTER_LOWER } lol_better;

typedef struct lol_parameter {
  const char *name;
  const lol_type *type;
  bool optional;
} lol_parameter;

typedef struct lol_member {
  const char *name;
  lol_member_kind kind;
  uint32_t class_id;    /* the class that first declares it; LOL_NO_CLASS for a rule */
  const lol_type *type; /* NULL for an action or rule that gives nothing */
  uint32_t index;       /* of a field, in lol_fields() */
  lol_better better;
  bool pure;
  bool is_host; /* a rule with `host: true` */
  uint32_t parameter_count;
  const lol_parameter *parameters;
  lol_function call; /* reads a stat, runs an action or rule, or writes arguments[0] to a field */
  lol_formula own;   /* a unit's number stat before its items and its `final`; or reads a field that drifts */
  const struct lol_portion_lister *portions; /* of a stat with auras, arguments or items that switch off */
  lol_function bound;                        /* gives arguments[0] as a field with bounds would store it */
} lol_member;

typedef enum lol_layer { LOL_BASE, LOL_BONUS, LOL_PERCENT, LOL_MULTIPLY, LOL_LAYER_COUNT } lol_layer;

/* What any item adds to stats of this name: 0 (1 for LOL_MULTIPLY) if nothing. Empty where no item has the layer. */
typedef struct lol_modifier {
  const char *stat;
  lol_formula layers[LOL_LAYER_COUNT];
} lol_modifier;

/* A stat has one of these for each layer, and a last one for its own value. It takes the stat's arguments, and gives a
   block of lol_portion. */
typedef struct lol_portion_lister {
  lol_layer layer;
  lol_function list;
} lol_portion_lister;

typedef struct lol_capacity {
  uint32_t slot; /* an index into lol_game.slots, plus 1 */
  uint32_t count;
} lol_capacity;

typedef struct lol_guards lol_guards;
extern const lol_guards lol_all_guards;

enum lol_trait {
  LOL_ITEM = 1 << 0,
  LOL_ABSTRACT = 1 << 1,
  LOL_HOLDER = 1 << 2,
  LOL_ACTIVE = 1 << 3, /* its contents count as equipped */
  LOL_TIMED = 1 << 4,  /* it has `lasts` or `every`, so its state ends with a lol_timer */
  LOL_RENEWS = 1 << 5,
  LOL_GUARDED = 1 << 6,    /* it has `requires`, a `slot` or `stacks` */
  LOL_HAS_BLOCKS = 1 << 7, /* a field is a text or a list */
  LOL_HAS_ON_RENEW = 1 << 8,
  LOL_SOONEST = 1 << 9,      /* the one to renew is the one with the least time left */
  LOL_LONG_STACKS = 1 << 10, /* its `stacks` has `most` or `per` */
  LOL_LIVE = 1 << 11,        /* its period is read again after each tick */
  LOL_SWITCHED = 1 << 12,    /* it may be off, by its own `while` or a container's */
  LOL_VETTED = 1 << 13,      /* it may go into a holder that has `accepts` */
  LOL_BROADCASTS = 1 << 14,  /* it, or something inside it, may have an aura or hear other units */
  LOL_DRIFTS = 1 << 15,      /* it has a field that drifts; see lol_bounds.h */
  LOL_SETTLES = 1 << 16,     /* it drifts, or an item's field can move its bounds */
  LOL_SIMPLE = 1 << 17,      /* an item that holds nothing, and that only `stacks` guards; see lol_simple_items.h */
  LOL_ALIKE = 1 << 18        /* it has no triggers, and any two of it give an owner the same shares */
};

enum {
  LOL_ABSORBS = LOL_RENEWS | LOL_HAS_ON_RENEW,        /* one too many is not attached */
  LOL_SPARES_EXPIRING = LOL_ABSORBS | LOL_LONG_STACKS /* one that is expiring does not count as a stack */
};

/* What few classes have. */
typedef struct lol_class_extras {
  uint32_t more_slot_count, cooldown_count;
  const uint32_t *more_slots;   /* those that it takes besides `slot` */
  const char *const *cooldowns; /* the names of its triggers that have one, such as "after.strike" */
  uint32_t stacks_per;          /* the index of a field, plus 1; 0 for none */
  lol_formula most;             /* in place of `stacks` */
  lol_formula is_on;            /* its own `while`, as 0 or 1 */
  lol_effect accepts, on_renew; /* these take `it` in place of the owner */
  lol_procedure settle;         /* with LOL_DRIFTS */
} lol_class_extras;

/* Inheritance is resolved in all but `members`. */
typedef struct lol_class {
  const char *name;
  uint32_t id, last, parent; /* `last` ends the range of its subclasses; `parent` may be LOL_NO_CLASS */
  uint32_t traits;
  uint32_t size; /* bytes of state: the header, the fields, any extra cells and any timer */
  uint32_t pool; /* an index into lol_game.pool_sizes */
  uint32_t field_count;
  uint64_t channels;    /* of its own auras and triggers; see lol_among.h */
  const char *shape;    /* a letter a field: 'n' for a number, bool or enum, 'o' for an object, 'b' for a block */
  const char *required; /* LOL_GIVEN for each field that has no default, LOL_DEFAULTED for the others */
  uint32_t first_member, member_count; /* those that this class adds, in lol_game.members */
  uint32_t holds;                      /* with LOL_HOLDER */
  uint32_t owner;                      /* of an item: the class of `owner`, or LOL_ANY_OBJECT */
  uint32_t capacity_count;
  const lol_capacity *capacities;
  uint32_t slot; /* as in lol_capacity; 0 for none */
  uint32_t stacks;
  uint64_t caches;          /* of an item: the bits of its owner's lol_object.current that it can affect */
  uint64_t deep_caches;     /* those of them that may depend on what is inside it */
  uint32_t stack_counts;    /* of a unit that can take the short way: where it counts its stacks, in bytes; else 0 */
  uint16_t stack_kinds;     /* how many counts it has */
  uint16_t stack_number;    /* of an item: which of them is for its class */
  uint64_t additive_caches; /* those that depend on it only as a sum over its items does */
  uint64_t sums;            /* of a unit: those of its bits that the next two keep up to date */
  lol_effect add_shares, take_shares; /* these take an item that comes or goes, in place of the owner */
  const lol_class_extras *extras;     /* or NULL */
  lol_filling fill;                   /* sets the defaults, and applies the bounds */
  lol_procedure on_create;
  lol_procedure clamp; /* the fields whose bounds can move */
  lol_effect requirements;
  lol_effect on_equip, on_unequip, on_tick, on_expire;
  lol_formula lasts, every;
  lol_number fixed_lasts, fixed_every; /* what those two give if it is a constant above 0, and else 0 */
} lol_class;

/* A text that belongs to a name. A table of these is in byte order of owner and then of name, either of which may be
 * "".
 */
typedef struct lol_label {
  const char *owner, *name, *text;
} lol_label;

typedef struct lol_event_type {
  const char *name;
  uint32_t key_count;
  const lol_parameter *keys; /* one is optional if some `emit` lacks it, and has no type if they differ */
} lol_event_type;

#define LOL_GONE UINT32_MAX

/* What a class or a member of <game>.h is in a later version of the game. */
typedef struct lol_counterpart {
  uint32_t id;               /* LOL_GONE if it is gone, or has another type */
  const uint32_t *positions; /* where each of its arguments is now, or LOL_GONE; NULL if none has moved */
} lol_counterpart;

/* Lets the functions and enums of <game>.h work with a later version of the game. */
typedef struct lol_header {
  const lol_game *game;                     /* that the header was written for */
  const lol_counterpart *classes, *members; /* by their ids in that game */
  const int *const *numbers;                /* for each value of each present enum, the number that the host knows */
} lol_header;

struct lol_game {
  uint32_t format;
  const char *name;
  uint32_t class_count, member_count, first_rule, enum_count, tag_count, modifier_count, pool_count, file_count;
  const lol_class *classes;
  const lol_member *members; /* class by class, then the rules from `first_rule` on */
  const lol_enum *enums;
  const lol_tag *tags;
  const lol_modifier *modifiers;
  const uint32_t *pool_sizes; /* bytes to allocate: the state, then room for cached sums */
  const char *const *slots;
  const lol_guards *guards; /* &lol_all_guards if an item is LOL_GUARDED or LOL_VETTED; other games link none of it */
  bool has_wide_items;      /* some item takes several slots */
  const char *const *files; /* relative to the folder of the spec's main file */
  uint64_t fingerprint;     /* a hash of the text of those files */
  const lol_cell *tuned;    /* only in the balance tools: the numbers that differ between games with one build */
  uint32_t rename_count, doc_count, constant_count, event_count;
  const lol_label *renames; /* the present name of each old one; a field's owner is the class that `renamed` names */
  const lol_label *docs;
  const lol_datum *constants;
  const lol_event_type *events;
  const lol_header *header; /* only in a game that was compiled at run time */
};

#endif
