/* Mixins. Each class that takes one gets a copy of its YAML, whose places are in a source of their own that names both
   (see source->mixin), so every message there does too.

   The keys that act as if written in a parent are merged into the class's own YAML, with each version pointing to the
   one that it overrides, as a patch's does. Those that stand beside the class's own are declared from the copy. */
#ifndef CODEGEN_DECLARE_MIXINS_H
#define CODEGEN_DECLARE_MIXINS_H

#include "codegen/declare/declarer.h"
#include "codegen/load/outline.h"

struct mixin {
  const char *name;
  const struct yaml *map;
  struct tag *tag;
  enum { MIXIN_UNSEEN, MIXIN_ON_PATH, MIXIN_ORDERED } state;
  bool incomplete;
  VECTOR(struct mixin *) with; /* all that it takes, by any path, in the order in which they apply */
  struct map with_by_name;
};

/* A mixin as one class has it. */
struct taking {
  const struct mixin *mixin;
  struct yaml *map;
};

/* mixins.c. The second needs the classes in order, and comes before anything else reads their YAML. */
void declare_mixin(struct declarer *declarer, const struct yaml_entry *entry);
void take_mixins(struct declarer *declarer);

/* mixin_merge.c. The checks need the types of the members, and then the checked bodies. */
void merge_mixins(struct declarer *declarer, struct draft *draft);
void check_mixin_members(struct declarer *declarer, const struct draft *draft);
void report_mixin_clashes(struct declarer *declarer);

/* mixin_pieces.c. An effect or a modifier of a mixin is a piece: a body that is in no method. Once all the pieces and
   the classes' own bodies of a method are declared, joining puts in it, for each class that has several, one body that
   runs them all. */
struct body *add_standing_body(struct declarer *declarer, struct method *method, struct draft *draft,
                               const struct yaml_entry *entry, const lol_type *type); /* a piece, or the class's own */
void join_pieces(struct declarer *declarer, struct method *method);

#endif
