/* Works out a spec's constants at build time, with the interpreter. */
#ifndef LANG_SCRIPT_FOLD_H
#define LANG_SCRIPT_FOLD_H

#include "lang/base/diagnostics.h"
#include "lang/check/game.h"

/* Sets constant->value and constant->state, and those of the constants that it reads. The game must have passed the
   checker, and the constant's body must be pure. False if it is broken, which is reported once. */
bool constant_evaluate(struct game *game, struct diagnostics *diagnostics, struct constant *constant);

#endif
