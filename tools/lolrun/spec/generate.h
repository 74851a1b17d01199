/* Runs lolgen for --spec. */
#ifndef TOOLS_LOLRUN_SPEC_GENERATE_H
#define TOOLS_LOLRUN_SPEC_GENERATE_H

#include "tools/lolrun/command.h"

/* Writes the spec's C into `folder`, and gives the name of its game; NULL after an error. */
const char *generate_sources(struct invocation *invocation, const char *spec, const char *folder);

#endif
