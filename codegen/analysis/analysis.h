/* What the analysis knows of a game: a graph of what reads or calls what, and the facts that follow from it. */
#ifndef CODEGEN_ANALYSIS_ANALYSIS_H
#define CODEGEN_ANALYSIS_ANALYSIS_H

#include "codegen/check/reactions.h"
#include "codegen/spec.h"

/* How the object that is read stands to `self`. */
enum step {
  STEP_LEVEL,
  STEP_DOWN,   /* something that it holds */
  STEP_UP,     /* its owner */
  STEP_ACROSS, /* something that its owner holds */
  STEP_AURA,   /* whatever has an aura that reaches it; from there STEP_UP leads back */
  STEP_OTHER
};

struct edge {
  struct vertex *target;
  enum step step;
  struct place place; /* of the read or call; nowhere in an edge that no formula spells out */
};

struct field_read {
  struct member *field;
  enum step step;
  const struct node *threshold; /* the constant that it is compared with, if it is read only for that; else NULL */
  bool is_entry;                /* it is a list that is by itself an entry of an `among` */
};

/* A write that takes a field to this constant, from it or past it must raise these of lol_changes.fields. */
struct crossing {
  const struct node *threshold;
  unsigned counters;
};

enum fact {
  FACT_IMPURE = 1 << 0,
  FACT_DESTROYS = 1 << 1,   /* an object may be destroyed while it runs */
  FACT_OUTSIDE = 1 << 2,    /* it may change with no change to `self`, to what that holds, or to who owns it */
  FACT_GOES_UP = 1 << 3,    /* it may read its owner */
  FACT_GOES_DOWN = 1 << 4,  /* it may read a member of something that it holds */
  FACT_FOREIGN = 1 << 5,    /* it may change with no change to the unit at hand or to the items that it carries */
  FACT_ITEM_FIELD = 1 << 6, /* it may read a field of an item */
  FACT_CLOCK = 1 << 7,      /* it may read the clock or ask the host, so nothing can tell that it has changed */
  FACT_EQUIPMENT = 1 << 8,  /* it may change when any item moves or is destroyed */
  FACT_REACTS = 1 << 9,     /* it may run a trigger, other than through the effects of items and timers */
  FACT_WAITS = 1 << 10
};

/* A body, or a choice among bodies: a method or a member as seen from some class, or a constructor. */
struct vertex {
  struct body *body;
  const struct method *method; /* if it only picks the version of this method */
  const struct aura *aura;     /* if it stands for all the parts of this one */
  const struct member *stat;   /* if it leads to what changes this */
  VECTOR(struct edge) edges;
  VECTOR(struct field_read) reads;

  unsigned facts; /* with those of all that it reaches */
  bool uses_self; /* other than to reach its owner */
  bool recursive;
  uint32_t weight; /* about how many nodes a call runs, apart from its loops */
  uint32_t cost;   /* steps to charge for each call, where calls multiply with no loop or recursion to count them */

  /* Working space of the searches. */
  uint32_t component, order, low;
  uint64_t visits[2];
};

/* How the objects of one class are set up. */
struct plan {
  VECTOR(struct member *) defaults; /* in the order that they are filled in */
  VECTOR(struct member *) bounded;  /* each after those that its bounds read */
  bool drifts;                      /* one of its fields does */
  bool settles;      /* it drifts, or an item's field can move a bound; so clamping waits for the end of an equip */
  bool can_be_off;   /* it or a subclass, by its own `while` or that of a container */
  bool broadcasts;   /* as LOL_BROADCASTS says */
  uint64_t channels; /* of its own auras and triggers */
  VECTOR(const char *) cooldowns; /* the names of its triggers that have one */
  uint32_t cells;                 /* its fields and its extra cells */
};

/* What outdates a unit's memory of something; see lol_among.h. */
struct outdating {
  bool is_known; /* if not, it cannot be remembered */
  bool reads_equipment, reads_drift;
  unsigned counter; /* in lol_changes.fields */
};

/* By member->id. */
struct field_facts {
  unsigned counters; /* a bit for each of lol_changes.fields that a write must raise */
  VECTOR(struct crossing) crossings;
  bool is_roster;                     /* see lol_note_roster */
  VECTOR(struct member *) dependents; /* fields of the same object whose bounds read it */
  bool feeds_sums;                    /* a modifier that is cached may read it */
  bool drifts;                        /* its bounds depend on another object or on the clock, so a read clamps it */
  bool chained;                       /* they read another field of the same object that drifts */
  bool moves_bounds;                  /* it is a stat that a bound of a unit may read */
  bool clamps_owner;                  /* it is an item's, and a write to it can change what its owner's fields store */
};

struct analysis {
  struct game *game;
  struct arena *arena;
  struct diagnostics *diagnostics;
  VECTOR(struct vertex *) vertices;
  struct map choices;
  struct plan *plans; /* by class->id */
  struct field_facts *fields;
  unsigned effect_facts; /* of all that can run as an item comes or goes */
  bool can_destroy;      /* anywhere in the game's own code */
  bool has_edits;        /* the same, of a write to a member of a list or a map */
  bool has_acceptances;
  struct outdating among;
  struct outdating *auras; /* by modifier->id */
  uint64_t searches;
};

/* Whether a unit of this class, or of a subclass, can carry an item of that class or of a subclass. */
bool can_carry(const struct class *unit, const struct class *item);

/* Whether it can carry any item that has a version of this modifier. */
bool any_carried(const struct method *method, const struct class *unit);

/* The triggers of this name, if any of them can run around this action. */
const struct trigger *triggers_of(const struct game *game, const struct member *action);

/* The modifiers of this name, if it is a number stat of a unit. */
const struct modifier *modifiers_of(const struct game *game, const struct member *stat);

/* Among those of its class, and of every subclass. */
size_t cooldown_position(const struct analysis *analysis, const struct reaction *reaction);

bool aura_changes(const struct aura *aura, const struct member *stat, lol_layer layer);

bool is_pure(const struct node *node);
bool is_pure_but_for_chance(const struct node *node);

/* About how many nodes run in one pass over this tree, with what it calls. */
uint32_t weight_of(struct analysis *analysis, const struct node *node);

/* So many nodes take about as long as one step should. */
enum { NODES_A_STEP = 32 };

/* Work that no loop or caller pays for, such as a bound or a formula over a list, is free up to so many nodes. */
enum { FREE_NODES = 8 * NODES_A_STEP };

#endif
