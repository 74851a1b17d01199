/* Reads the lines of a session: through libedit on a terminal, and plainly from anything else. */
#ifndef TOOLS_LOLRUN_REPL_PROMPT_H
#define TOOLS_LOLRUN_REPL_PROMPT_H

#include "codegen/script/session.h"

enum typed { TYPED_LINE, TYPED_CANCEL /* Ctrl-C */, TYPED_END };

/* What Tab completes from. The prompt keeps the address, so the session may be replaced. */
struct vocabulary {
  const struct game *game;
  struct session *session;
};

struct prompt *prompt_open(struct arena *arena, const struct vocabulary *vocabulary);
void prompt_close(struct prompt *prompt);

bool prompt_is_interactive(const struct prompt *prompt);

/* Replaces `line` with the next one. `continues` says that an open block or bracket came before it. */
enum typed prompt_read(struct prompt *prompt, bool continues, struct buffer *line);

#endif
