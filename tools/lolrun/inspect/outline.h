/* A class, rule or constant as a tree of the keys that apply to it, once inheritance is resolved. */
#ifndef TOOLS_LOLRUN_INSPECT_OUTLINE_H
#define TOOLS_LOLRUN_INSPECT_OUTLINE_H

#include "tools/lolrun/games.h"

struct outline {
  const char *key;
  const struct member *member;          /* that this key declares, or NULL */
  VECTOR(const struct part *) versions; /* the one in force first, then those that it reaches with `super` or adds to */
  VECTOR(struct outline *) children;
  struct map children_by_key;
};

struct outline *outline_of_class(const struct loaded_game *loaded, const struct class *class);

/* A root with the rule or constant as its only child. */
struct outline *outline_of_symbol(const struct loaded_game *loaded, const struct symbol *symbol);

#endif
