/* Reads answers and commands, a line at a time. */
#include "tools/lolrun/lines.h"

#include <string.h>

enum { LONGEST_LINE = 1024 * 1024 };

static bool is_blank(int character) {
  return character == ' ' || character == '\t' || character == '\r';
}

bool read_line(FILE *stream, struct buffer *line) {
  buffer_truncate(line, 0);
  size_t count = 0;
  int character = getc(stream);
  for (; character != '\n' && character != EOF; character = getc(stream)) {
    if (++count > LONGEST_LINE) {
      fputs("error: a line of input is longer than a megabyte\n", stderr);
      return false;
    }
    if (line->length > 0 || !is_blank(character)) {
      buffer_add_character(line, (char)character);
    }
    if (count == 3 && strcmp(buffer_text(line), "\xEF\xBB\xBF") == 0) {
      buffer_truncate(line, 0);
    }
  }
  while (line->length > 0 && is_blank(line->bytes[line->length - 1])) {
    buffer_truncate(line, line->length - 1);
  }
  return character == '\n' || count > 0;
}
