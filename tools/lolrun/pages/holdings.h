/* What a piece holds, in the form that web/scene.js reads. */
#ifndef TOOLS_LOLRUN_PAGES_HOLDINGS_H
#define TOOLS_LOLRUN_PAGES_HOLDINGS_H

#include "codegen/base/buffer.h"
#include "lol_state.h"

/* Writes a JSON list with the class name of each item. A container is followed by the list of its contents, and a list
   that is cut short ends with the count of the rest. Writes null unless `who` is a living object. */
void holdings_write(struct buffer *out, const lol_world *world, const lol_datum *who);

#endif
