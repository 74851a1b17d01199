/* Makes half-typed YAML readable. It guesses at a few repairs, and the real reader says which of them works. */
#include "tools/lolrun/editor/mending.h"

#include "codegen/load/document.h"
#include "tools/lolrun/editor/spots.h"

#include <string.h>

enum { MOST_BLANKED_LINES = 8 };

static size_t line_start(const char *text, size_t offset) {
  while (offset > 0 && text[offset - 1] != '\n') {
    offset--;
  }
  return offset;
}

/* Blanks the line at the offset or, if that is blank already, the last before it that is not. */
static void blank_line(char *text, size_t offset) {
  size_t end = offset + strcspn(text + offset, "\n");
  while (end > 0 && (text[end - 1] == ' ' || text[end - 1] == '\n')) {
    end--;
  }
  size_t start = line_start(text, end);
  memset(text + start, ' ', end - start);
}

/* A note points to where the trouble began, such as a bracket that is never closed. */
static struct place place_to_blame(const struct diagnostic *diagnostic) {
  for (size_t index = 0; index < diagnostic->remarks.count; index++) {
    if (diagnostic->remarks.at[index].place.source) {
      return diagnostic->remarks.at[index].place;
    }
  }
  return diagnostic->place;
}

struct yaml *mend_yaml(struct arena *arena, char *text) {
  for (int blanked = 0;; blanked++) {
    struct diagnostics problems = {.arena = arena};
    struct yaml *document = document_parse(arena, &problems, source_from_text(arena, "", text));
    if (document || !problems.last || blanked == MOST_BLANKED_LINES) {
      return document;
    }
    blank_line(text, place_to_blame(problems.last).offset);
  }
}

struct marked_text mark_script(struct arena *arena, const char *text, size_t start) {
  const char *code = arena_copy(arena, text, start);
  struct open_code open = close_code(arena, code, true);
  return (struct marked_text){.text = arena_format(arena, "%s" CURSOR_MARK "%s\n", code, open.closers), .code = open};
}

/* ---- Finding the mark in the tree ---- */

struct search {
  struct arena *arena;
  struct marked_text marked;
  const struct yaml *scalar; /* that holds the mark, if it is in a value */
  struct spot spot;
};

static bool find_mark(struct search *search, const struct yaml *value, struct spot spot) {
  if (value->scalar.text && strstr(value->scalar.text, CURSOR_MARK)) {
    search->scalar = value;
    search->spot = spot;
    return true;
  }
  EACH (struct yaml, item, value->items) {
    if (find_mark(search, item, spot)) {
      return true;
    }
  }
  EACH (struct yaml_entry, entry, value->entries) {
    const char *key = entry->key->scalar.text;
    if (strcmp(key, CURSOR_MARK) == 0) {
      search->marked.map = value;
      return spot.has_names || spot_keys(spot);
    }
    PUSH(search->arena, search->marked.path, key);
    if (find_mark(search, entry->value, spot_enter(NULL, spot, key))) {
      return true;
    }
    search->marked.path.count--;
  }
  return false;
}

/* Ends the code at the mark, and closes it there. */
static void close_scalar(struct search *search, size_t mark_end) {
  struct marked_text *marked = &search->marked;
  const struct snippet *scalar = &search->scalar->scalar;
  const char *code =
      arena_copy(search->arena, scalar->text, (size_t)(strstr(scalar->text, CURSOR_MARK) - scalar->text));
  marked->code = close_code(search->arena, code, spot_value(search->spot) == KEY_STATEMENTS);
  size_t end = search->scalar->place.offset + search->scalar->place.length;
  while (end > mark_end && (marked->text[end - 1] == ' ' || marked->text[end - 1] == '\n')) {
    end--;
  }
  end -= scalar->style == SNIPPET_SINGLE_QUOTED || scalar->style == SNIPPET_DOUBLE_QUOTED;
  struct buffer text = {0};
  buffer_add_bytes(&text, marked->text, mark_end);
  for (const char *closer = marked->code.closers; *closer; closer++) {
    buffer_add(&text, *closer == '"' && scalar->style == SNIPPET_DOUBLE_QUOTED ? "\\" : "");
    buffer_add_character(&text, *closer);
  }
  buffer_add(&text, marked->text + (end > mark_end ? end : mark_end));
  marked->text = buffer_finish(&text, search->arena);
}

static struct marked_text try_text(struct arena *arena, const char *text, size_t mark_end) {
  struct diagnostics problems = {.arena = arena};
  const struct yaml *document = document_parse(arena, &problems, source_from_text(arena, "", text));
  struct search search = {arena, .marked.text = text};
  if (!document || !find_mark(&search, document, (struct spot){0})) {
    return (struct marked_text){0};
  }
  if (search.scalar) {
    search.marked.map = NULL;
  }
  if (search.scalar && spot_is_code(search.spot)) {
    close_scalar(&search, mark_end);
  }
  return search.marked;
}

/* ---- The repairs ---- */

/* What closes the quotes and brackets that YAML has opened on a line. Only those at the start of a value count. */
static const char *yaml_closers(struct arena *arena, const char *line, size_t length) {
  char *closers = NEW_ARRAY(arena, char, length + 1) + length;
  bool starts_value = true;
  for (size_t index = 0; index < length; index++) {
    char character = line[index];
    bool is_quoted = *closers == '\'' || *closers == '"';
    bool is_spaced = index + 1 < length && line[index + 1] == ' ';
    if (character == *closers) {
      closers++;
    } else if (is_quoted) {
      index += character == '\\' && *closers == '"';
    } else if (starts_value && strchr("{['\"", character)) {
      *--closers = character == '{' ? '}' : character == '[' ? ']' : character;
    } else if (character != ' ') {
      starts_value =
          (is_spaced && (character == ':' || (character == '-' && starts_value))) || (*closers && character == ',');
    }
  }
  return closers;
}

static bool may_be_key(const char *text, size_t start) {
  while (start > 0 && text[start - 1] == ' ') {
    start--;
  }
  return start == 0 || strchr("\n{,-", text[start - 1]);
}

/* Tries the rest of the line as it is, and then closed at the mark; each with the mark as a key first. */
static struct marked_text try_repairs(struct arena *arena, const char *text, size_t start, size_t end) {
  size_t line = line_start(text, start);
  const char *const rests[] = {text + end, arena_format(arena, "%s%s", yaml_closers(arena, text + line, start - line),
                                                        text + end + strcspn(text + end, "\n"))};
  struct marked_text marked = {0};
  for (size_t rest = 0; rest < COUNT_OF(rests) && !marked.text; rest++) {
    bool may_lack_colon = may_be_key(text, start) && rests[rest][0] != ':';
    for (int colons = may_lack_colon; colons >= 0 && !marked.text; colons--) {
      const char *tried =
          arena_format(arena, "%.*s" CURSOR_MARK "%s%s", (int)start, text, colons ? ": " : "", rests[rest]);
      marked = try_text(arena, tried, start + strlen(CURSOR_MARK));
    }
  }
  return marked;
}

static bool is_idle(const char *line) {
  return strchr("#\n", line[strspn(line, " ")]) != NULL;
}

/* Each repair is tried by parsing, so a large file is cut down to the declaration that the word is deep inside, with
   the key of the top level above it. That also leaves out any errors elsewhere. */
static struct marked_text try_declaration(struct arena *arena, const char *text, size_t start, size_t end) {
  size_t own = line_start(text, start);
  size_t section = own;
  size_t first = own;
  size_t indent = strspn(text + own, " ") < start - own ? strspn(text + own, " ") : start - own;
  size_t least = indent;
  while (section > 0 && least > 0) {
    section = line_start(text, section - 1);
    if (!is_idle(text + section) && strspn(text + section, " ") < least) {
      least = strspn(text + section, " ");
      first = least > 0 ? section : first;
      indent = least > 0 ? least : indent;
    }
  }
  if (least > 0 || indent == 0 || (first == own && start - own == indent)) {
    return (struct marked_text){0};
  }
  size_t last = end + strcspn(text + end, "\n");
  while (text[last] && (is_idle(text + last + 1) || strspn(text + last + 1, " ") > indent)) {
    last += 1 + strcspn(text + last + 1, "\n");
  }
  size_t head = strcspn(text + section, "\n") + 1;
  const char *part = arena_format(arena, "%.*s%.*s", (int)head, text + section, (int)(last - first), text + first);
  struct marked_text marked = try_repairs(arena, part, head + start - first, head + end - first);
  if (marked.text) {
    marked.text = arena_format(arena, "%.*s%s%s", (int)first, text, marked.text + head, text + last);
  }
  return marked;
}

struct marked_text mark_yaml(struct arena *arena, const char *text, size_t start, size_t end) {
  struct marked_text marked = try_declaration(arena, text, start, end);
  marked = marked.text ? marked : try_repairs(arena, text, start, end);
  if (marked.text) {
    return marked;
  }
  /* Some other line is at fault. It is mended while this one is blank. */
  size_t line = line_start(text, start);
  size_t length = strcspn(text + line, "\n");
  char *mended = arena_copy(arena, text, strlen(text));
  memset(mended + line, ' ', length);
  mend_yaml(arena, mended);
  memcpy(mended + line, text + line, length);
  return strcmp(mended, text) == 0 ? marked : try_repairs(arena, mended, start, end);
}
