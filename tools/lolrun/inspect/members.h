/* The members of a class and the rules of a game, as `list` and `show` name them. */
#ifndef TOOLS_LOLRUN_INSPECT_MEMBERS_H
#define TOOLS_LOLRUN_INSPECT_MEMBERS_H

#include "tools/lolrun/games.h"

/* "life: number", or "hit(amount: number) gives bool". */
const char *member_signature(const struct game *game, const struct member *member);

/* Adds an object with its name, kind, type and arguments. */
void json_member(struct buffer *out, const struct game *game, const struct member *member);

#endif
