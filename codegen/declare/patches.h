/* What a mod's `patch` does to the declarations before it. */
#ifndef CODEGEN_DECLARE_PATCHES_H
#define CODEGEN_DECLARE_PATCHES_H

#include "codegen/declare/declarer.h"

/* What a patch says of the type of a member that was declared before it. Only the checked game can tell if it holds. */
struct type_claim {
  const char *owner;         /* the class or rule that is patched */
  const struct yaml *member; /* its name, where it was written before the patch */
  const char *argument;      /* or NULL, for the member itself */
  const struct yaml *type;   /* NULL: it had no type and no formula, so it was a number */
  bool is_new_argument;
  struct place place;
};

struct patches {
  struct spec_files files; /* with the patches merged in */
  VECTOR(struct type_claim *) claims;
};

/* patches.c. Merges each patch into a copy of the documents, before anything is declared. A formula or block that takes
   the place of another points to it with `replaced`. */
struct patches apply_patches(struct declarer *declarer, const struct spec_files *original);

/* versions.c */
void check_type_claims(struct declarer *declarer, const struct patches *patches);

/* Gives each body so far the versions that patches replaced, as bodies that are in no method. */
void add_replaced_versions(struct declarer *declarer);

/* Once all bodies are checked, forgets the replaced versions that no `super` leads to. */
void drop_unused_versions(struct game *game);

#endif
