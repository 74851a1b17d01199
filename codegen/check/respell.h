/* Gives each name in a script the spelling that declares it: see base/spellings.h. */
#ifndef CODEGEN_CHECK_RESPELL_H
#define CODEGEN_CHECK_RESPELL_H

#include "codegen/check/check.h"

/* For a tree that is not checked yet. A name that is declared just as it is written stays. */
void script_respell(const struct script_scope *scope, struct node *tree);

/* The same for one name of the game, as from a command line. */
const char *game_spelling(const struct game *game, const char *name);

#endif
