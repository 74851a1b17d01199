/* Lets one compiled game serve many values of some of its numbers. Those numbers, and the constants that are worked out
   from them, are read from lol_game.tuned and are no part of the code. */
#ifndef CODEGEN_LOWER_TUNED_H
#define CODEGEN_LOWER_TUNED_H

#include "codegen/analysis/analysis.h"

struct tuned_game {
  const lol_cell *values; /* for lol_game.tuned */
  uint64_t code;          /* a hash of all else, so two games that have the same one can share a build */
  uint64_t fingerprint;   /* for lol_game.fingerprint */
};

/* Marks each plain number that is a whole formula in the sources from `first_source` on, and all that follows from it.
   Each lol_game that is made of it after this needs the values. */
struct tuned_game mark_tuned(struct game *game, struct analysis *analysis, uint32_t first_source);

struct function;

/* The value of a node that is marked; of a reading, the list of the values of all its classes. */
struct ir_value *lower_tuned(struct function *function, const struct node *node, const lol_type *type);

/* A hash of the text of its files. */
uint64_t game_fingerprint(const struct game *game);

#endif
