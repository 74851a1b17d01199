/* What each name in a spec or a script refers to, as the checker found it. It is recorded only for an editor. */
#ifndef CODEGEN_CHECK_REFERENCES_H
#define CODEGEN_CHECK_REFERENCES_H

#include "codegen/check/game.h"

enum referent {
  REFERS_TO_SYMBOL,     /* symbol */
  REFERS_TO_MEMBER,     /* member, which is never a rule */
  REFERS_BY_NAME,       /* the stats or actions of this name, of any unit, as an item names them; member is one */
  REFERS_TO_PARAMETER,  /* the one of this name that `member` takes */
  REFERS_TO_ENUM_VALUE, /* the one of this name in `type` */
  REFERS_TO_LOCAL,      /* local */
  REFERS_TO_BUILTIN,    /* builtin */
  REFERS_TO_KEY,        /* key */
  REFERS_TO_WORD        /* something of the language's own, such as `owner` or `now` */
};

struct reference {
  enum referent kind;
  const char *name;
  struct place place;
  bool declares;
  const lol_type *type; /* that it has here, where that is known */
  const struct symbol *symbol;
  const struct member *member;
  const struct local *local;
  const struct builtin *builtin;
  const struct key *key;
};

/* Asks what could stand in place of one name. Set `place`, and the checker fills in the rest as it passes. */
struct probe {
  struct place place;
  bool is_reached;
  const struct class *class; /* of `self` */
  const struct body *body;   /* NULL in a script */
  VECTOR(const struct local *) locals;

  /* After a dot, what comes before it. In x.bonus.name that is x, and `is_after_layer` is set. */
  bool is_after_dot, is_after_layer;
  const lol_type *receiver;
  const struct symbol *receiver_symbol; /* if it is the bare name of one */

  /* Where the name is a whole argument, what is called. */
  const struct class *constructed;
  const struct member *called;
};

/* Starts as {0}. A name in a mixin, or in a formula that is checked twice, has several. */
struct references {
  VECTOR(struct reference) all;
  struct probe *probe; /* or NULL */
};

/* Has the checks of a game recorded in `references`, which may be NULL, in place of any that it held. */
void start_references(struct game *game, struct references *references);

/* Whether the check is only for a probe, which is not in this code. The code then need not be looked at. */
bool is_beside_probe(const struct game *game, struct place code);

/* These do nothing unless game->references is set. */
void note_reference(const struct game *game, struct reference reference);
void note_symbol(const struct game *game, const char *name, struct place place);

/* Each class sees a mixin through a copy of its source, so sources are told apart by their texts. */
static inline bool is_same_file(const struct source *a, const struct source *b) {
  return a && b && a->text == b->text;
}

static inline bool places_coincide(struct place a, struct place b) {
  return is_same_file(a.source, b.source) && a.offset == b.offset;
}

#endif
