/* Writes C: indentation and comments. */
#include "codegen/emit/writer.h"

#include <string.h>

enum { MOST_INDENTS = 40 };

static void indent(struct writer *writer) {
  for (int level = 0; level < writer->depth && level < MOST_INDENTS; level++) {
    buffer_add(writer->out, "  ");
  }
}

LOL_PRINTF(2, 0) static void write_indented(struct writer *writer, const char *format, va_list arguments) {
  indent(writer);
  buffer_format_list(writer->out, format, arguments);
}

void write_line(struct writer *writer, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  write_indented(writer, format, arguments);
  va_end(arguments);
  buffer_add(writer->out, "\n");
}

void write_blank_line(struct writer *writer) {
  buffer_add(writer->out, "\n");
}

void write_open(struct writer *writer, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  write_indented(writer, format, arguments);
  va_end(arguments);
  buffer_add(writer->out, " {\n");
  writer->depth++;
}

void write_else(struct writer *writer) {
  writer->depth--;
  write_open(writer, "} else");
}

void write_close(struct writer *writer, const char *after) {
  writer->depth--;
  write_line(writer, "}%s", after);
}

/* The marks that reverse the direction of text make compilers warn, and can make code read as what it is not. */
static bool is_direction_mark(const unsigned char *bytes) {
  return bytes[0] == 0xE2 && ((bytes[1] == 0x80 && bytes[2] >= 0xAA && bytes[2] <= 0xAE) ||
                              (bytes[1] == 0x81 && bytes[2] >= 0xA6 && bytes[2] <= 0xA9));
}

/* Splits each pair of characters that could end the comment, start another, or begin a trigraph. */
static void add_comment_line(struct buffer *out, const char *line, size_t length) {
  char previous = ' ';
  for (size_t index = 0; index < length; index++) {
    char character = line[index];
    if (is_direction_mark((const unsigned char *)line + index)) {
      index += 2;
      continue;
    }
    if ((previous == '*' && character == '/') || (previous == '/' && character == '*') ||
        (previous == '?' && character == '?')) {
      buffer_add_character(out, ' ');
    }
    previous = (unsigned char)character < ' ' ? ' ' : character;
    buffer_add_character(out, previous);
  }
  while (out->length > 0 && out->bytes[out->length - 1] == ' ') {
    buffer_truncate(out, out->length - 1);
  }
  /* A backslash at the end would join the next line to this one. */
  if (out->length > 0 && out->bytes[out->length - 1] == '\\') {
    buffer_add(out, " .");
  }
}

void write_comment(struct writer *writer, const char *text) {
  const char *lead = "/* ";
  for (;;) {
    size_t length = strcspn(text, "\n");
    indent(writer);
    buffer_add(writer->out, lead);
    add_comment_line(writer->out, text, length);
    text += length;
    if (text[strspn(text, "\n ")] == '\0') {
      break;
    }
    buffer_add(writer->out, "\n");
    text++;
    lead = "   ";
  }
  buffer_add(writer->out, " */\n");
}
