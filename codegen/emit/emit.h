/* The back end for C. Only for a game with no errors. */
#ifndef CODEGEN_EMIT_EMIT_H
#define CODEGEN_EMIT_EMIT_H

#include "codegen/lower/lower.h"

/* The text of <game>.c, and of <game>_tests.c unless `tests` is NULL. */
void emit_code(const struct game *game, struct analysis *analysis, struct lowering_options options, struct buffer *code,
               struct buffer *tests);

void emit_tools_file(const struct game *game, struct buffer *out);

#endif
