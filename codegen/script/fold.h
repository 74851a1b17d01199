/* Works out a spec's constants at build time, and what its code reads of classes. */
#ifndef CODEGEN_SCRIPT_FOLD_H
#define CODEGEN_SCRIPT_FOLD_H

#include "codegen/base/diagnostics.h"
#include "codegen/check/game.h"

/* Sets constant->value and constant->state, and those of the constants that it reads. The game must have passed the
   checker, and the constant's body must be pure. False if it is broken, which is reported once. */
bool constant_evaluate(struct game *game, struct diagnostics *diagnostics, struct constant *constant);

/* Works out each NODE_READING in a tree that has passed the checker. False if one can have no value, which is reported.
 */
bool readings_evaluate(struct game *game, struct diagnostics *diagnostics, struct node *tree);

/* Gives all that is worked out from now on one allowance of steps to share, in place of the usual one each. */
void limit_folding(struct game *game, uint64_t max_steps);
bool folding_passed_limit(const struct game *game);

#endif
