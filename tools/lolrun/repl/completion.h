/* What Tab offers at the prompt. */
#ifndef TOOLS_LOLRUN_REPL_COMPLETION_H
#define TOOLS_LOLRUN_REPL_COMPLETION_H

#include "tools/lolrun/repl/prompt.h"

struct completion {
  VECTOR(const char *) candidates; /* in byte order, each once */
  const char *addition;            /* what they all have in common after the part that is typed */
};

/* Completes the last word of `typed`. After a dot it offers what the value before the dot has. */
struct completion complete(struct arena *arena, const struct vocabulary *vocabulary, const char *typed);

#endif
