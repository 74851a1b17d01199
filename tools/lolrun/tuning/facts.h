/* All that `lolrun diff` compares of one version of a game: named facts, each as it is written and as it works out. */
#ifndef TOOLS_LOLRUN_TUNING_FACTS_H
#define TOOLS_LOLRUN_TUNING_FACTS_H

#include "tools/lolrun/tuning/specimens.h"

struct game_facts {
  VECTOR(struct game_fact *) all;
  struct map by_path;
  bool lacks_object; /* they are of a class that cannot be made, so none of them is read */
};

struct game_fact {
  const char *path;          /* below its subject, as --set takes it; "" for the value of a constant or an enum */
  const char *written;       /* after inheritance, with each `super` written out; or NULL */
  const char *origin;        /* only the versions of the class that writes it last, or those of a constant */
  struct measurement worked; /* what that comes to, if it is a formula that can be worked out */
  struct measurement read;   /* of a field, stat or modifier: what a new object has */
  struct game_facts entries; /* of a constant that is a map or a long list, with paths such as [fire][ice] */
  bool is_text;
  bool is_data; /* what is written for it tells a reader no more than its value does */
};

/* Of a class, a mixin, a constant, an enum or a rule. */
struct game_facts facts_of(struct specimens *specimens, const struct symbol *symbol);

#endif
