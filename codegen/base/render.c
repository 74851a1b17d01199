/* Prints diagnostics, each with its source line and a caret. */
#include "codegen/base/diagnostics.h"
#include "codegen/base/unicode.h"
#include "codegen/os/os.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum {
  LINE_BYTES = 160,     /* of a source line, past which only the part around the caret shows */
  MESSAGE_BYTES = 2000, /* a message may quote a name or a value of any length */
  GUTTER_WIDTH = 5
};

#define BOLD "\x1B[1m"
#define RED "\x1B[1;31m"
#define YELLOW "\x1B[1;33m"
#define CYAN "\x1B[1;36m"
#define PLAIN "\x1B[0m"

struct page {
  struct buffer *out;
  bool colour;
};

static void set_style(struct page *page, const char *style) {
  buffer_add(page->out, page->colour ? style : "");
}

/* Whether a terminal would act on it, or reorder the line around it. */
static bool is_control(uint32_t character) {
  return character < ' ' || (character >= 0x7F && character <= 0x9F) || (character >= 0x2028 && character <= 0x202E) ||
         (character >= 0x2066 && character <= 0x2069);
}

/* What is not shown as it is becomes one replacement character. */
static size_t width_of(uint32_t character) {
  return is_control(character) ? 1 : (size_t)utf8proc_charwidth((utf8proc_int32_t)character);
}

/* Adds text from a file so that it cannot steer the terminal, and gives its width. */
static size_t add_harmless(struct page *page, const char *text, size_t length) {
  size_t width = 0;
  for (size_t i = 0; i < length;) {
    uint32_t character = 0;
    size_t bytes = utf8_read(text + i, &character);
    if (character == '\t' || character == '\n') {
      buffer_add_character(page->out, ' ');
    } else if (bytes == 0 || is_control(character)) {
      buffer_add(page->out, "\xEF\xBF\xBD");
    } else {
      buffer_add_bytes(page->out, text + i, bytes);
    }
    width += width_of(character);
    i += bytes ? bytes : 1;
  }
  return width;
}

/* A long message loses its middle, since the cause is often at its end. */
static void add_message(struct page *page, const char *text) {
  size_t length = strlen(text);
  if (length > MESSAGE_BYTES) {
    add_harmless(page, text, utf8_start(text, MESSAGE_BYTES / 2));
    buffer_add(page->out, "...");
    text += utf8_start(text, length - MESSAGE_BYTES / 2);
  }
  add_harmless(page, text, strlen(text));
}

static void add_excerpt(struct page *page, struct place place, const char *style) {
  struct place line = place_line(place);
  const char *text = place.source->text + line.offset;
  size_t caret = utf8_start(text, place.offset - line.offset < line.length ? place.offset - line.offset : line.length);
  size_t start = line.length > LINE_BYTES && caret > LINE_BYTES / 2 ? utf8_start(text, caret - LINE_BYTES / 2) : 0;
  size_t end = line.length - start > LINE_BYTES ? utf8_start(text, start + LINE_BYTES) : line.length;
  size_t marked_end = place.length < end - caret ? utf8_start(text, caret + place.length) : end;

  size_t before_number = page->out->length;
  buffer_format(page->out, "%*u", GUTTER_WIDTH, (unsigned)place_position(place).line);
  int gutter = (int)(page->out->length - before_number);
  buffer_add(page->out, " | ");
  size_t indent = start ? add_harmless(page, "...", 3) : 0;
  indent += add_harmless(page, text + start, caret - start);
  size_t width = add_harmless(page, text + caret, marked_end - caret);
  add_harmless(page, text + marked_end, end - marked_end);
  buffer_format(page->out, "%s\n%*s | %*s", end < line.length ? "..." : "", gutter, "", (int)indent, "");
  set_style(page, style);
  buffer_add_character(page->out, '^');
  for (size_t i = 1; i < width; i++) {
    buffer_add_character(page->out, '~');
  }
  set_style(page, PLAIN);
  buffer_add_character(page->out, '\n');
}

static void add_located(struct page *page, struct place place, const char *label, const char *style, const char *text) {
  if (place.source) {
    struct position position = place_position(place);
    set_style(page, BOLD);
    add_message(page, place.source->path);
    buffer_format(page->out, ":%u:%u: ", (unsigned)position.line, (unsigned)position.column);
  }
  set_style(page, style);
  buffer_format(page->out, "%s: ", label);
  set_style(page, PLAIN);
  add_message(page, text);
  buffer_add_character(page->out, '\n');
  if (place.source && place.source->length > 0) {
    add_excerpt(page, place, style);
  }
}

static void add_diagnostic(struct page *page, const struct diagnostic *diagnostic) {
  bool is_error = diagnostic->is_error;
  add_located(page, diagnostic->place, is_error ? "error" : "warning", is_error ? RED : YELLOW, diagnostic->message);
  for (size_t i = 0; i < diagnostic->remarks.count; i++) {
    const struct remark *remark = &diagnostic->remarks.at[i];
    if (remark->place.source) {
      add_located(page, remark->place, "note", CYAN, remark->text);
    } else {
      buffer_format(page->out, "%*s = ", GUTTER_WIDTH, "");
      add_message(page, remark->text);
      buffer_add_character(page->out, '\n');
    }
  }
}

static bool comes_before(struct place a, struct place b) {
  if (!a.source || !b.source) {
    return !a.source && b.source;
  }
  if (a.source->index != b.source->index) {
    return a.source->index < b.source->index;
  }
  int order = strcmp(a.source->path, b.source->path);
  return order ? order < 0 : a.offset < b.offset;
}

void diagnostics_render(const struct diagnostics *diagnostics, bool colour, struct buffer *out) {
  const struct diagnostic *sorted[2 * MAX_DIAGNOSTICS];
  size_t count = 0;
  EACH (struct diagnostic, diagnostic, diagnostics->all) {
    size_t at = count++;
    for (; at > 0 && comes_before(diagnostic->place, sorted[at - 1]->place); at--) {
      sorted[at] = sorted[at - 1];
    }
    sorted[at] = diagnostic;
  }
  struct page page = {out, colour};
  for (size_t i = 0; i < count; i++) {
    add_diagnostic(&page, sorted[i]);
  }
  if (diagnostics->left_out) {
    buffer_format(out, "... and %zu more\n", diagnostics->left_out);
  }
}

void diagnostics_flush(struct diagnostics *diagnostics, FILE *stream) {
  if (diagnostics->all.count == 0) {
    return;
  }
  const char *no_colour = getenv("NO_COLOR");
  struct buffer text = {0};
  diagnostics_render(diagnostics, os_is_terminal(stream) && !(no_colour && *no_colour), &text);
  fputs(buffer_text(&text), stream);
  fflush(stream);
  buffer_free(&text);
  *diagnostics = (struct diagnostics){.arena = diagnostics->arena, .error_count = diagnostics->error_count};
}
