/* Reads answers and commands, a line at a time. */
#ifndef TOOLS_LOLRUN_LINES_H
#define TOOLS_LOLRUN_LINES_H

#include "codegen/base/buffer.h"

#include <stdio.h>

/* Replaces `line` with the next line, without a byte order mark or the white space around it. False at the end of the
   input, which a line of more than a megabyte also is. */
bool read_line(FILE *stream, struct buffer *line);

#endif
