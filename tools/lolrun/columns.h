/* Lines of text in columns, as `list`, `show` and --trace print them. */
#ifndef TOOLS_LOLRUN_COLUMNS_H
#define TOOLS_LOLRUN_COLUMNS_H

#include "codegen/base/buffer.h"
#include "codegen/base/source.h"

/* Adds spaces until the last line of `out` has `column` characters, and two at least. */
void pad_to(struct buffer *out, size_t column);

/* Adds "# FILE:LINE" at the right of the last line, after the name of a class if one is given. Nothing for nowhere. */
void add_origin(struct buffer *out, const char *class_name, struct place place);

#endif
