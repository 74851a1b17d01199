/* --no-pass, which both programs take. */
#ifndef TOOLS_COMMON_PASSES_H
#define TOOLS_COMMON_PASSES_H

#include "tools/common/flags.h"

extern const struct flag flag_no_pass;

/* Takes the pass of this name, or `all`, out of a set of enum pass. False after an error. */
bool drop_pass(struct diagnostics *diagnostics, const char *name, unsigned *passes);

#endif
