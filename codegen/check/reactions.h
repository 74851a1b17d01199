/* Auras and triggers: what an item or a unit does to the units that it reaches.

   Each is kept in versions. A class that writes any part of one has a version of its own, which holds the parts that it
   inherits too; other classes share their parent's. class->auras and class->reactions list all that a class has. */
#ifndef CODEGEN_CHECK_REACTIONS_H
#define CODEGEN_CHECK_REACTIONS_H

#include "codegen/check/game.h"

/* The units that a class or a tag covers. */
struct audience {
  const char *name;
  VECTOR(struct class *) roots; /* in tree order; it covers all below them, and none is below another */
  const lol_type *type;         /* of `it` */
};

struct aura {
  const char *name;
  const char *mixin; /* that it came from, or NULL */
  struct place place;
  struct class *class;
  uint32_t id; /* its index in game->auras */
  const struct audience *to;
  bool unique;
  struct body *condition;       /* or NULL; its one parameter is `it` */
  VECTOR(struct body *) shares; /* the method of each names its stat and its layer */
};

/* One `before` or `after`. Its bodies take the action's arguments, `result` and `it` by name, as far as they know them.
 */
struct reaction {
  struct trigger *trigger;
  bool is_before;
  const char *mixin; /* that it came from, or NULL */
  struct place place;
  struct class *class;
  uint32_t id;                       /* its index in game->reactions */
  const struct audience *of;         /* NULL if only the owner's action counts */
  struct body *code;                 /* its `do` */
  struct body *condition, *cooldown; /* either may be NULL */
  struct constant *priority;         /* NULL for that of the class */
};

/* The units that something of this class acts on: an audience if there is one, else those that can carry the item, or
   the unit itself. */
struct reach {
  const struct class *class;
  const struct audience *audience;
};

/* Whether any of those units is of this class or of a subclass. */
bool reach_meets(struct reach reach, const struct class *unit);

/* The next member of this kind that one of them has, from `member` on in the chain of members with its name; or NULL.
 */
struct member *reach_next(struct reach reach, struct member *member, lol_member_kind kind);
struct member *reach_first(const struct game *game, struct reach reach, const char *name, lol_member_kind kind);

static inline struct reach reaction_reach(const struct reaction *reaction) {
  return (struct reach){reaction->class, reaction->of};
}

static inline struct reach aura_reach(const struct aura *aura) {
  return (struct reach){aura->class, aura->to};
}

bool audience_covers(const struct audience *audience, const struct class *class);

/* NULL if it leaves that layer of that stat alone. */
struct body *aura_share(const struct aura *aura, const char *stat, lol_layer layer);

/* As a save and a trace name it: "after.die", or "lifesteal.after.strike" for a mixin's. */
const char *reaction_name(struct arena *arena, const struct reaction *reaction);

/* NULL if it has none of this name. */
struct local *body_parameter(const struct body *body, const char *name);

/* Whether `caller` has a value for each parameter of `callee`, and a use for any result that it gives. */
bool body_can_call(const struct game *game, const struct body *caller, const struct body *callee);

/* Whether the class, one above it or one below it has this hook. */
bool hook_is_near(const struct game *game, enum method_kind kind, const struct class *class);

/* Whether objects of exactly this class have `lasts` or `every`. */
bool class_is_timed(const struct game *game, const struct class *class);

/* Whether an item of one class, or of a subclass, could be inside a holder of the other, at any depth. With
   `only_active`, the containers between them must be active. */
bool can_be_inside(const struct game *game, const struct class *item, const struct class *holder, bool only_active);

/* The nearest common parent of all that could be inside such a holder; NULL if they have none. */
struct class *common_contents(const struct game *game, const struct class *holder);

#endif
