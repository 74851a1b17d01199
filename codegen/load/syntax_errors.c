/* Puts what YAML refuses into a designer's words, with the way to write it. */
#include "codegen/load/traps.h"

#include "codegen/base/unicode.h"

#include <string.h>

static const char *text_at(struct place place) {
  return place.source->text + place.offset;
}

static struct place place_after(struct place place, size_t bytes) {
  return (struct place){place.source, place.offset + (uint32_t)bytes, place.length - (uint32_t)bytes};
}

/* The line of a place, without its indentation. */
static struct place line_content(struct place place) {
  struct place line = place_line(place);
  return place_after(line, strspn(text_at(line), " \t"));
}

/* Passes over blank lines and comments. Empty if there is none. */
static struct place previous_content(struct place place) {
  for (struct place line = place_line(place); line.offset > 0;) {
    line = place_line((struct place){line.source, line.offset - 1, 0});
    struct place content = line_content(line);
    if (content.length && *text_at(content) != '#') {
      return content;
    }
  }
  return (struct place){place.source, 0, 0};
}

/* What follows the line's first "key: " or "- ", less any comment. Nowhere if it has neither. */
static struct place value_of_line(struct place content) {
  const char *text = text_at(content);
  size_t start = 0;
  bool is_entry = text[0] == '-' && space_length(text + 1);
  while (!is_entry && start < content.length && !(text[start] == ':' && space_length(text + start + 1))) {
    start++;
  }
  if (start >= content.length) {
    return (struct place){0};
  }
  struct place value = place_after(content, start + 1 + strspn(text + start + 1, " \t"));
  text = text_at(value);
  bool is_quoted = false;
  uint32_t length = 0;
  for (uint32_t i = 0; i < value.length && (is_quoted || text[i] != '#' || length == i); i++) {
    is_quoted = is_quoted != (text[i] == '"');
    length = text[i] == ' ' ? length : i + 1;
  }
  value.length = length;
  return value;
}

uint32_t report_missing_space(struct diagnostics *diagnostics, struct place start) {
  const char *text = text_at(start);
  uint32_t length = 0;
  while (is_name_byte(text[length])) {
    length++;
  }
  if (length == 0 || text[length] != ':' || strchr(" \t\n", text[length + 1])) {
    return 0;
  }
  struct place colon = {start.source, start.offset + length, 1};
  report_error(diagnostics, colon, "YAML needs %s space after this colon",
               space_length(text + length + 1) ? "an ordinary, not a no-break," : "a");
  report_hint(diagnostics, "write '%.*s: ' and then the value", (int)length, text);
  return length;
}

void report_yaml_mark(struct diagnostics *diagnostics, struct place place) {
  char mark = *text_at(place);
  place.length = (uint32_t)strcspn(text_at(place), " \t\n,]}");
  if (mark == '!') {
    report_error(diagnostics, place, "YAML reads '!' as the start of a tag, which a spec cannot have");
    report_hint(diagnostics, "for the opposite of a condition, write 'not'; put a text that starts so in quotes");
  } else {
    report_error(diagnostics, place, "YAML reads '%c' as the start of an %s, which a spec cannot have", mark,
                 mark == '*' ? "alias" : "anchor");
    report_hint(diagnostics, "share a value through 'constants', and parts of a class through 'extends'; put a text "
                             "that starts so in quotes");
  }
}

static bool report_tab(struct diagnostics *diagnostics, struct place place) {
  struct place line = place_line(place);
  struct place tab = *text_at(place) == '\t' ? place : place_after(line, strspn(text_at(line), " "));
  if (*text_at(tab) != '\t') {
    return false;
  }
  tab.length = 1;
  report_error(diagnostics, tab, "YAML does not allow a tab as indentation");
  report_hint(diagnostics, "indent with spaces");
  return true;
}

static void report_missing_colon(struct diagnostics *diagnostics, struct place content) {
  if (!report_missing_space(diagnostics, content)) {
    report_error(diagnostics, content, "this line should be 'key: value', but has no colon with a space after it");
    report_hint(diagnostics, "if it goes on from the line above, indent it more");
  }
}

/* YAML takes a line that is indented under a value as more of that value, and only then trips on its colon. */
static void report_run_on(struct diagnostics *diagnostics, struct place place) {
  struct place previous = previous_content(place);
  if (previous.length && !value_of_line(previous).source) {
    if (report_missing_space(diagnostics, previous)) {
      return;
    }
    report_error(diagnostics, place, "YAML reads this line as more of the one above, and so cannot take this colon");
    report_note(diagnostics, previous, "if this is a key, put a colon after it");
  } else {
    report_error(diagnostics, line_content(place), "this line is indented under a key that has its value already");
    report_hint(diagnostics, "line it up with the keys beside it");
  }
  report_hint(diagnostics, "for statements on several lines, put | after their key");
}

static bool report_quoting_error(struct diagnostics *diagnostics, const struct syntax_error *error) {
  if (!strstr(error->context, "quoted scalar")) {
    return false;
  }
  if (strstr(error->problem, "unexpected")) {
    report_error(diagnostics, error->context_place, "this quote is never closed");
  } else {
    report_error(diagnostics, error->place, "YAML does not know this escape inside double quotes");
    report_hint(diagnostics, "write the backslash twice, or use single quotes");
  }
  return true;
}

static void report_in_brackets(struct diagnostics *diagnostics, const struct syntax_error *error) {
  bool is_later = place_line(error->place).offset != place_line(error->context_place).offset;
  report_error(diagnostics, error->place, "YAML cannot read this inside brackets: it %s", error->problem);
  if (is_later) {
    report_note(diagnostics, error->context_place, "check that this bracket is closed");
  }
  report_hint(diagnostics, "inside { } or [ ], put a formula that has brackets, commas or colons in quotes: "
                           "{first: 'sizes[0]'}; if it gives a text, in braces too: '{names[0]}'");
}

void report_syntax_error(struct arena *arena, struct diagnostics *diagnostics, const struct syntax_error *error) {
  if (report_quoting_error(diagnostics, error) || report_tab(diagnostics, error->place)) {
    return;
  }
  struct place content = line_content(error->place);
  struct place value = value_of_line(content);
  if (strstr(error->problem, "expected ':'")) {
    report_missing_colon(diagnostics, line_content(error->context_place));
  } else if (strstr(error->context, "flow")) {
    report_in_brackets(diagnostics, error);
  } else if (value.source && value.length && error->place.offset >= value.offset) {
    report_error(diagnostics, error->place, "YAML gives this a meaning of its own, so the value needs quotes or a |");
    hint_quotes(arena, diagnostics, value, false);
  } else if (strstr(error->problem, "mapping values")) {
    report_run_on(diagnostics, error->place);
  } else if (error->place.offset == content.offset && strstr(error->context, "parsing a block")) {
    report_error(diagnostics, content, "the indentation of this line fits none of the lines above it");
    report_hint(diagnostics, "line it up with the keys or entries beside it");
    report_hint(diagnostics, "for statements on several lines, put | after their key");
  } else {
    report_error(diagnostics, error->place, "YAML cannot read this: %s", error->problem);
    report_hint(diagnostics, "put a text in single quotes, and a formula on lines of its own under a |");
  }
}
