/* A game as the checker knows it: what its spec declares, bodies and all. */
#ifndef CODEGEN_CHECK_GAME_H
#define CODEGEN_CHECK_GAME_H

#include "codegen/base/map.h"
#include "codegen/syntax/tree.h"

enum method_kind {
  /* Of a class. The game has one method of each, in game->hooks. */
  METHOD_ON_CREATE,
  METHOD_ON_EQUIP,
  METHOD_ON_UNEQUIP,
  METHOD_ON_TICK,
  METHOD_ON_EXPIRE,
  METHOD_ON_RENEW, /* its one parameter is `it` */
  METHOD_LASTS,
  METHOD_EVERY,
  METHOD_WHILE,
  METHOD_AMONG, /* a NODE_LIST whose children are each a unit or a list of units */
  HOOK_COUNT,

  /* Of a member. */
  METHOD_DEFAULT = HOOK_COUNT,
  METHOD_MIN,
  METHOD_MAX,
  METHOD_OWN,
  METHOD_FINAL, /* its parameters are `it`, then the stat's */
  METHOD_DO,
  METHOD_ARGUMENT, /* an argument's default; its parameters are the earlier arguments */

  /* Shared by all items that name the same stat or action. */
  METHOD_MODIFIER, /* its parameters are the stat's */
  METHOD_BEFORE,   /* its parameters are those that all the actions it runs around take alike; pass them by name */
  METHOD_AFTER,    /* the same, then `result` if all give the same; both end with `it` if there is an `of` */

  /* With one body each. */
  METHOD_REQUIREMENT, /* name is its message */
  METHOD_ACCEPTANCE,  /* the same; its one parameter is `it` */
  METHOD_MOST,
  METHOD_TRIGGER_CONDITION, /* its parameters are those of a trigger, as the next one's are */
  METHOD_COOLDOWN,
  METHOD_AURA_CONDITION, /* its one parameter is `it` */
  METHOD_AURA_SHARE,     /* its parameters are `it`, then the stat's */
  METHOD_CONSTANT,       /* also `stacks`, `priority` and the counts of `slots` */
  METHOD_READING,        /* see reading.h */
  METHOD_EXAMPLE         /* name is its title */
};

/* The bodies that override one another, as the versions of a virtual method do. */
struct method {
  enum method_kind kind;
  const char *name;
  struct member *member;
  struct constant *constant;
  lol_layer layer;
  const char *aura;             /* that a share belongs to */
  bool has_pieces;              /* some mixin adds to it; see body->pieces */
  VECTOR(struct body *) bodies; /* in ascending order of class id; what is abstract has none */
};

/* One formula or block of a spec. */
struct body {
  struct method *method;
  struct class *class;   /* that of `self`; NULL in a rule, a constant or an example */
  struct body *parent;   /* the version that it overrides */
  struct body *replaced; /* in a patch: the version before it, which is in no method */
  struct node *code;     /* a NODE_BLOCK, or a formula */
  const lol_type *type;  /* what it gives, as declared (so perhaps `whole`), or NULL */
  struct place place;
  const char *text;
  VECTOR(struct body *)
  pieces; /* if it only joins those of mixins and the class's own: its code is a `super` to each */
  VECTOR(struct local *) parameters;
  const struct node *cell;     /* in a formula for an imported column: the literal that `it` is */
  struct local *owner;         /* in an effect or trigger */
  const struct member *action; /* in a trigger: of those that it runs around, one that gives, if any does */
  const lol_type *result;      /* in a trigger: what all those actions give, if they give the same */
  uint32_t local_count;
  enum { BODY_UNCHECKED, BODY_CHECKING, BODY_CHECKED } state;
  bool calls_super;
  bool is_dropped;       /* a patch replaced it, and no `super` leads to it */
  bool misread;          /* its statements had a syntax error, so the paths through them may not be those meant */
  const char *advice;    /* for a name in it that is unknown, where the cause may lie outside it */
  struct vertex *vertex; /* the generator's analysis of it */
};

struct parameter {
  const char *name, *doc;
  const lol_type *type;
  bool optional;
  struct method fallback;
};

/* One for a field, stat or action and all its overrides, or for a rule. */
struct member {
  lol_member_kind kind;
  const char *name, *doc;
  struct place place;
  struct class *class;  /* that first declares it; NULL for a rule */
  const lol_type *type; /* NULL if it gives nothing, or is not inferred yet */
  uint32_t id;          /* its index in game->members, which is in the order of lol_game.members */
  uint32_t index;       /* of a field, among those of its class */
  lol_better better;
  bool pure;                   /* known only after the analysis */
  bool is_host;                /* a rule with `host: true` */
  bool incomplete;             /* its declaration had an error, so nothing that may follow from that is reported */
  struct member *next_of_name; /* see game->members_by_name */
  VECTOR(struct parameter *) parameters;
  struct method value; /* METHOD_DEFAULT, METHOD_OWN or METHOD_DO */
  struct method min, max, final;
};

/* One scalar of a class, rule or constant as it is written, for `show` and `explain`. */
struct part {
  const char *path; /* in long form: "doc", "bonus.life", "fields.weight.min", "rules.battle.do" */
  const char *text;
  struct place place;
  const struct class *class; /* that it is written in; NULL for a rule's or a constant's */
  bool uses_super;
};

struct capacity {
  const char *slot;
  uint32_t count;
};

struct class {
  const char *name, *doc;
  const char *row_name; /* of an imported one: its name without the prefix, by which a cell may name it */
  struct place place;
  bool is_item, is_abstract;
  bool incomplete;   /* an error may have cost it a parent or members, so their lack is not reported */
  uint32_t id, last; /* its index in game->classes, and that of its last descendant */
  struct class *parent;
  const lol_type *type;
  VECTOR(struct member *) members; /* those that it adds: fields in order, then stats, then actions */
  struct map members_by_name;      /* the same */
  uint32_t field_count;            /* with the inherited ones */
  const char *required;            /* as in lol_class */
  struct class *holds;             /* inherited too */
  const char *slot;                /* the same, as the next is */
  VECTOR(struct capacity) capacities;
  const lol_type *owner_type;    /* of an item */
  const lol_type *equipped_type; /* of what is equipped where this item class is held, once the checker needed it */

  /* All but `requirements`, `acceptances` and `parts` take in what is inherited. */
  VECTOR(struct body *) requirements;
  VECTOR(struct part) parts;
  VECTOR(struct class *) carriers; /* the unit classes that declare `holds` and can carry it or a subclass of it */
  bool active, renews;
  bool renews_soonest, has_long_stacks;
  uint32_t stacks;
  struct body *most; /* in place of `stacks`, where that is not a constant */
  const struct member *stacks_per;
  VECTOR(const char *) slots; /* all that it takes; `slot` is the first */
  enum { PERIOD_UNSTATED, PERIOD_FIXED, PERIOD_LIVE } period;
  VECTOR(struct body *) acceptances;
  VECTOR(struct aura *) auras; /* the mixins' first, as in the next; see reactions.h */
  VECTOR(struct reaction *) reactions;
  bool standing_lost; /* an error has lost one of those, so what would have overridden it is not reported */
  lol_number priority;
};

struct tag {
  const char *name;
  struct place place;
  bool is_mixin;
  const char *doc; /* of a mixin */
  lol_tag table;
  VECTOR(lol_class_range) ranges; /* those of the table, while a spec is declared */
  struct class *common;           /* the nearest common parent of its classes, or NULL */
};

struct constant {
  const char *name;
  struct place place;
  const lol_type *type;
  struct body *body;
  enum { CONSTANT_PENDING, CONSTANT_WORKING, CONSTANT_KNOWN, CONSTANT_BROKEN } state;
  lol_cell value; /* a block here is a constant one */
};

/* What items do to the stats of one name. A layer that no item has is a method with no bodies. */
struct modifier {
  const char *name;
  struct method layers[LOL_LAYER_COUNT];
  uint32_t id;                 /* its index in game->modifiers, and in lol_game.modifiers */
  const struct member *stat;   /* one that it changes; all take the same arguments */
  VECTOR(struct aura *) auras; /* those with a share in it */
  uint32_t channel;            /* if there are any; see lol_among.h */
  bool can_be_off;             /* some item with a share in it can */
};

/* What runs around the actions of one name. */
struct trigger {
  const char *name;
  uint32_t channel; /* if any of them has `of`; see lol_among.h */
  VECTOR(struct reaction *) reactions;
};

/* A number of a class that is written as a constant. */
struct setting {
  enum setting_kind { SETTING_STACKS, SETTING_PRIORITY, SETTING_CAPACITY } kind;
  struct class *class;
  struct constant constant; /* that of a capacity has its slot's name */
};

struct example {
  struct class *class; /* that it is written in, or NULL */
  struct place place;  /* of its title */
  struct body *body;
  VECTOR(struct snippet) passages;
};

/* A name of the game as a whole. */
struct symbol {
  enum { SYMBOL_CONSTANT, SYMBOL_ENUM, SYMBOL_CLASS, SYMBOL_RULE, SYMBOL_TAG } kind;
  const char *name;
  struct place place;
  struct constant *constant;
  const lol_type *enum_type;
  struct map enum_values; /* each name, to its place in the array of the enum's values */
  struct class *class;
  struct member *rule;
  struct tag *tag;
};

struct game {
  struct arena *arena;
  const char *name, *doc;
  VECTOR(struct source *) sources; /* by source->index */
  VECTOR(struct symbol *) symbols;
  struct map symbols_by_name;
  VECTOR(struct class *) classes;  /* in tree order */
  VECTOR(struct member *) members; /* class by class, then the rules */
  VECTOR(const lol_enum *) enums;
  VECTOR(struct tag *) tags;
  VECTOR(struct constant *) constants;
  VECTOR(struct modifier *) modifiers;
  struct map modifiers_by_name;
  struct map number_stats;    /* the name of each number stat of a unit, to one such member */
  struct map members_by_name; /* the name of each member of a unit, to the first of a chain of all that have it */

  struct references *references; /* or NULL; see references.h */
  struct analysis *analysis;
  struct folder *folder; /* what works out its constants */
  unsigned passes_off;   /* of enum pass, for its scripts */

  bool names_missing, carriers_missing; /* through an error, so their lack is not reported */
  VECTOR(struct node *) early_layers;   /* see check_early_layers */
  struct map readings;                  /* those that the spec's code shares */
  VECTOR(struct setting *) settings;    /* in ascending order of class id */
  struct method hooks[HOOK_COUNT];
  VECTOR(struct trigger *) triggers;
  struct map triggers_by_name;
  VECTOR(struct reaction *) reactions;
  VECTOR(struct aura *) auras;
  VECTOR(struct example *) examples;
  VECTOR(lol_label) renames;    /* as in lol_game, but in the order written */
  VECTOR(struct body *) bodies; /* every one */
  VECTOR(struct part) parts;    /* of the rules and constants */
};

static inline bool class_is(const struct class *class, const struct class *ancestor) {
  return ancestor->id <= class->id && class->id <= ancestor->last;
}

static inline bool is_host_rule(const struct body *body) {
  return body->method->kind == METHOD_DO && body->method->member->is_host;
}

/* The class of an object type; NULL for any other type, for `none` and for LOL_ANY_OBJECT. */
struct class *game_class_of(const struct game *game, const lol_type *type);

/* Fills game->members_by_name, unless that is done. The checker calls it. */
void game_index_members(struct game *game);

/* The nearest class that both are or extend. NULL if there is none, or if either is NULL. */
struct class *class_common_parent(struct class *a, const struct class *b);

/* Looks in the parents too. NULL if there is none. */
struct member *class_member(const struct class *class, const char *name);

/* Fills `fields`, which has room for class->field_count, by index. */
void class_fields(const struct class *class, struct member **fields);

/* The version that objects of exactly this class run, or NULL. `class` is NULL for a rule. */
struct body *method_body(const struct method *method, const struct class *class);

/* The mixin that it is written in, or NULL. */
static inline const char *body_mixin(const struct body *body) {
  return body->place.source && !body->pieces.count ? body->place.source->mixin : NULL;
}

struct body_list {
  VECTOR(struct body *) all;
};

/* All of a class's METHOD_REQUIREMENTs or METHOD_ACCEPTANCEs, inherited too, in the order in which they are checked. */
struct body_list class_conditions(struct arena *arena, const struct class *class, enum method_kind kind);

/* The version that `super` runs, or NULL. */
static inline struct body *body_super(const struct body *body) {
  return body->replaced ? body->replaced : body->parent;
}

/* The position in method->bodies of the first body whose class id is not below `class_id`. */
size_t method_position(const struct method *method, uint32_t class_id);

void body_add_parameter(struct arena *arena, struct body *body, const char *name, const lol_type *type);

/* The part with this path that is written in the class itself, or NULL. A patch's is the one in force. */
const struct part *class_part(const struct class *class, const char *path);

/* Where a site of the compiled game is in its sources; nowhere for 0. */
struct place game_place(const struct game *game, lol_site site);

/* The key of each layer in a spec. */
extern const char *const layer_names[LOL_LAYER_COUNT];

/* As a designer writes it: "[hero]". */
const char *type_name(struct arena *arena, const struct game *game, const lol_type *type);

/* Whether a value of this declared type must be checked for fractions: `whole`, `[whole]` and so on. */
bool type_has_whole(const lol_type *type);

#endif
