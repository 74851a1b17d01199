/* --trace: tells each action, effect, trigger and changed field as it happens. */
#ifndef TOOLS_LOLRUN_RUN_TRACE_H
#define TOOLS_LOLRUN_RUN_TRACE_H

#include "codegen/script/script.h"

/* Starts as {.game = game}. */
struct tracer {
  const struct game *game;
  size_t depth;
};

/* Adds the line, with no line break, that tells of this step. Some steps have none. */
void trace_describe(struct tracer *tracer, lol_world *world, const lol_trace *trace, struct buffer *line);

#endif
