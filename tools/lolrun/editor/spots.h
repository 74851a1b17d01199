/* What may stand at each point of a spec's YAML. It follows the tables of keys, so a new key needs nothing here. */
#ifndef TOOLS_LOLRUN_EDITOR_SPOTS_H
#define TOOLS_LOLRUN_EDITOR_SPOTS_H

#include "codegen/check/game.h"
#include "codegen/keys.h"

/* The place of one value. The top of a file is {0}. */
struct spot {
  const struct key *key; /* the nearest above it; NULL at the top */
  enum key_value value;
  bool has_names;  /* it is a map from the designer's names to such values */
  bool is_unknown; /* it is below a key that means nothing */
  bool is_item, is_patch;
  const char *owner;  /* the class, rule, enum or constant that it is in, or NULL */
  const char *member; /* the field, stat or action that it is in, or NULL */
};

/* The spot of the value that has this key. `game` tells what a patch changes, and may be NULL. */
struct spot spot_enter(const struct game *game, struct spot map, const char *key);

/* The keys of a map here, or NULL. */
const struct key_table *spot_keys(struct spot spot);

/* What a single value here is: in the short form of a field, a formula. */
enum key_value spot_value(struct spot spot);

bool spot_is_code(struct spot spot);
bool spot_is_member(struct spot spot); /* its names are fields, stats or actions */

const struct class *spot_class(const struct game *game, struct spot spot);

#endif
