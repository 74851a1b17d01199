/* Writes C: indentation and comments. No text of a spec reaches the output but through these and ir/names.h. */
#ifndef CODEGEN_EMIT_WRITER_H
#define CODEGEN_EMIT_WRITER_H

#include "codegen/base/buffer.h"
#include "codegen/ir/names.h"

struct writer {
  struct buffer *out;
  int depth;
};

LOL_PRINTF(2, 3) void write_line(struct writer *writer, const char *format, ...);
void write_blank_line(struct writer *writer);

/* Writes the line with " {" after it, and indents what follows. */
LOL_PRINTF(2, 3) void write_open(struct writer *writer, const char *format, ...);

void write_else(struct writer *writer);

/* Ends the indentation with "}" and then `after`. */
void write_close(struct writer *writer, const char *after);

/* Any text, of any number of lines, as a comment. */
void write_comment(struct writer *writer, const char *text);

#endif
