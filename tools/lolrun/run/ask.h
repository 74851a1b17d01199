/* --ask: asks for the value of a param on the terminal. */
#ifndef TOOLS_LOLRUN_RUN_ASK_H
#define TOOLS_LOLRUN_RUN_ASK_H

#include "codegen/script/script.h"

/* Asks on standard error, and reads standard input, until an answer is taken. False, with an error, if that ends. */
bool ask(struct question *question, struct diagnostics *diagnostics, const char **typed);

/* Offers a line that `ask` gave as `typed`. */
const char *offer_typed(struct question *question, const char *answer);

#endif
