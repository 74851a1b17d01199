/* What the --json documents of several commands have in common. */
#ifndef TOOLS_LOLRUN_DOCUMENTS_H
#define TOOLS_LOLRUN_DOCUMENTS_H

#include "codegen/base/diagnostics.h"

/* Adds the members "file", "line" and "column" to an open object, unless the place is nowhere. */
void json_place(struct buffer *out, struct place place);

/* Adds an array with {"message", "file", "line", "column"} for each error that is not printed yet. */
void json_errors(struct buffer *out, const struct diagnostics *diagnostics);

/* Prints a finished document on standard output, and frees it. */
void json_print(struct buffer *document);

#endif
