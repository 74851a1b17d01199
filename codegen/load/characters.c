/* The characters of a YAML file that nobody sees: refuses some, and tidies the others away. */
#include "codegen/load/traps.h"

#include "codegen/base/unicode.h"

#include <string.h>

static bool is_printable_ascii(char byte) {
  return byte >= ' ' && byte <= '~';
}

static bool is_forbidden(uint32_t character) {
  if (character < ' ') {
    return character != '\t' && character != '\n';
  }
  return (character >= 0x7F && character <= 0x9F) || character == 0x2028 || character == 0x2029 ||
         character == 0xFEFF || character == 0xFFFE || character == 0xFFFF;
}

bool check_characters(struct diagnostics *diagnostics, const struct source *source) {
  for (uint32_t offset = 0; offset < source->length;) {
    if (is_printable_ascii(source->text[offset])) {
      offset++;
      continue;
    }
    uint32_t character = 0;
    uint32_t length = (uint32_t)utf8_read(source->text + offset, &character);
    if (length == 0 || is_forbidden(character)) {
      report_error(diagnostics, (struct place){source, offset, length},
                   "there is an invisible character here (U+%04X), which a spec cannot hold", (unsigned)character);
      report_hint(diagnostics, "delete it, or type the line again");
      return false;
    }
    offset += length;
  }
  return true;
}

/* A no-break space that a text in quotes may hold is kept. Elsewhere it would join a key to its value. */
static void tidy_line(const char *at, const char *end, struct buffer *out) {
  const char *first = at;
  while (first < end && space_length(first)) {
    first += space_length(first);
  }
  size_t visible_length = out->length;
  bool follows_quote = false;
  while (at < end) {
    size_t space = space_length(at);
    bool stays = *at == '\t' ? at > first || *first != '#' : follows_quote;
    if (space && !stays) {
      buffer_add_character(out, ' ');
    } else {
      buffer_add_bytes(out, at, space ? space : 1);
    }
    visible_length = space ? visible_length : out->length;
    follows_quote = follows_quote || *at == '"' || *at == '\'';
    at += space ? space : 1;
  }
  buffer_truncate(out, visible_length);
}

/* Nearly every line is, and copying it whole is many times quicker. */
static bool is_tidy(const char *line, const char *end) {
  const char *at = line;
  while (is_printable_ascii(*at)) {
    at++;
  }
  return at == end && (end == line || end[-1] != ' ');
}

void tidy_white_space(const struct source *source, struct buffer *out) {
  for (const char *line = source->text; *line;) {
    const char *end = line + strcspn(line, "\n");
    if (is_tidy(line, end)) {
      buffer_add_bytes(out, line, (size_t)(end - line));
    } else {
      tidy_line(line, end, out);
    }
    buffer_add_character(out, '\n');
    line = *end ? end + 1 : end;
  }
}
