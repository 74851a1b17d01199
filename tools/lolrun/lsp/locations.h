/* Files and places as the protocol names them: by URI, by line from 0, and by UTF-16 units along the line. */
#ifndef TOOLS_LOLRUN_LSP_LOCATIONS_H
#define TOOLS_LOLRUN_LSP_LOCATIONS_H

#include "tools/lolrun/editor/workspace.h"
#include "tools/lolrun/lsp/messages.h"

/* An absolute path. What is not a file, such as a new document with no name yet, gets one in a folder that is not
 * there. */
const char *path_of_uri(struct arena *arena, const char *uri);

/* The editor's own name for the file if it is open. A built-in game's file is written to the cache, so that the editor
   can show it; that gives NULL if it cannot be. */
const char *uri_of_source(struct arena *arena, const struct workspace *workspace, const struct source *source);

/* The nearest offset in the text to a Position. */
size_t offset_of_position(const struct buffer *text, struct json_object *position);

void json_range(struct buffer *out, struct place place); /* the start of the file, for nowhere */
void json_location(struct buffer *out, const char *uri, struct place place);

#endif
