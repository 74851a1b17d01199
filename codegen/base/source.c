/* Finds lines and columns in a source, and the source of each byte of a snippet. */
#include "codegen/base/source.h"

#include "codegen/base/unicode.h"

#include <string.h>

/* Finding a column counts at most this many bytes, however long its line is. */
enum { MILESTONE_BYTES = 64 };

struct source *source_from_text(struct arena *arena, const char *path, const char *text) {
  struct source *source = NEW(arena, struct source);
  source->path = path;
  source->text = text;
  source->length = strlen(text);
  uint32_t *milestones = NEW_ARRAY(arena, uint32_t, source->length / MILESTONE_BYTES + 1);
  uint32_t characters = 0;
  PUSH(arena, source->line_starts, 0);
  for (uint32_t offset = 0; offset <= source->length; offset++) {
    if (offset % MILESTONE_BYTES == 0) {
      milestones[offset / MILESTONE_BYTES] = characters;
    }
    characters += !lol_continues_character(text[offset]);
    if (text[offset] == '\n') {
      PUSH(arena, source->line_starts, offset + 1);
    }
  }
  source->milestones = milestones;
  return source;
}

/* In ascending numbers that start with 0. */
static size_t last_not_above(const uint32_t *numbers, size_t count, size_t wanted) {
  size_t low = 0;
  while (count - low > 1) {
    size_t middle = low + (count - low) / 2;
    if (numbers[middle] <= wanted) {
      low = middle;
    } else {
      count = middle;
    }
  }
  return low;
}

static uint32_t characters_before(const struct source *source, size_t offset) {
  offset = offset < source->length ? offset : source->length;
  uint32_t characters = source->milestones[offset / MILESTONE_BYTES];
  for (size_t i = offset - offset % MILESTONE_BYTES; i < offset; i++) {
    characters += !lol_continues_character(source->text[i]);
  }
  return characters;
}

static size_t offset_of_character(const struct source *source, size_t wanted) {
  size_t milestone = last_not_above(source->milestones, source->length / MILESTONE_BYTES + 1, wanted);
  size_t characters = source->milestones[milestone];
  size_t offset = milestone * MILESTONE_BYTES;
  while (offset < source->length && (characters < wanted || lol_continues_character(source->text[offset]))) {
    characters += !lol_continues_character(source->text[offset++]);
  }
  return offset;
}

static size_t line_index(struct place place) {
  return last_not_above(place.source->line_starts.at, place.source->line_starts.count, place.offset);
}

static struct place line_at(const struct source *source, size_t index) {
  uint32_t start = source->line_starts.at[index];
  size_t end = index + 1 < source->line_starts.count ? source->line_starts.at[index + 1] - 1 : source->length;
  return (struct place){source, start, (uint32_t)(end - start)};
}

struct place place_line(struct place place) {
  return line_at(place.source, line_index(place));
}

struct position place_position(struct place place) {
  if (!place.source) {
    return (struct position){0};
  }
  size_t line = line_index(place);
  uint32_t before_line = characters_before(place.source, place.source->line_starts.at[line]);
  return (struct position){(uint32_t)line + 1, characters_before(place.source, place.offset) - before_line + 1};
}

/* It goes by the milestones around them, so it may give false for bytes that are. */
static bool is_ascii_between(const struct source *source, size_t start, size_t end) {
  size_t first = start / MILESTONE_BYTES;
  size_t last = end / MILESTONE_BYTES + 1;
  return last <= source->length / MILESTONE_BYTES &&
         source->milestones[last] - source->milestones[first] == (last - first) * MILESTONE_BYTES;
}

struct place place_at(const struct source *source, struct position position) {
  if (position.line > source->line_starts.count) {
    return (struct place){source, (uint32_t)source->length, 0};
  }
  struct place line = line_at(source, position.line ? position.line - 1 : 0);
  size_t columns = position.column ? position.column - 1 : 0;
  uint32_t end = line.offset + line.length;
  size_t offset = is_ascii_between(source, line.offset, end)
                      ? line.offset + columns
                      : offset_of_character(source, characters_before(source, line.offset) + columns);
  return (struct place){source, offset < end ? (uint32_t)offset : end, 0};
}

struct snippet snippet_of_source(const struct source *source) {
  return (struct snippet){.text = source->text, .length = source->length, .source = source};
}

/* A scalar's source, as it is walked beside its value. */
struct walk {
  const char *at;
  char quote;
  bool has_escapes;
};

static size_t source_space_length(const struct walk *walk) {
  if (walk->has_escapes && walk->at[0] == '\\' && walk->at[1] && strchr("ntr_ \t\n", walk->at[1])) {
    return 2;
  }
  return space_length(walk->at);
}

/* How many bytes of the source spell its next character. */
static size_t spelling_length(const struct walk *walk) {
  const char *at = walk->at;
  if (walk->has_escapes && at[0] == '\\') {
    size_t digits = 2 * (size_t)(at[1] == 'x') + 4 * (size_t)(at[1] == 'u') + 8 * (size_t)(at[1] == 'U');
    return strnlen(at, 2 + digits);
  }
  if (!walk->has_escapes && walk->quote && at[0] == walk->quote && at[1] == walk->quote) {
    return 2;
  }
  uint32_t character = 0;
  return *at ? utf8_read(at, &character) : 0;
}

static struct walk start_walk(const char *at, enum snippet_style style) {
  if (style == SNIPPET_LITERAL || style == SNIPPET_FOLDED) {
    at += strcspn(at, "\n");
    return (struct walk){.at = at + strspn(at, "\n ")};
  }
  if (style == SNIPPET_SINGLE_QUOTED || style == SNIPPET_DOUBLE_QUOTED || (style == SNIPPET_CELL && *at == '"')) {
    return (struct walk){.at = at + (*at != '\0'), .quote = *at, .has_escapes = style == SNIPPET_DOUBLE_QUOTED};
  }
  return (struct walk){.at = at};
}

/* Folding and indentation change only white space, so the other characters of the value and its source pair up. */
static const uint32_t *pair_offsets(struct arena *arena, const struct snippet *snippet) {
  uint32_t *offsets = NEW_ARRAY(arena, uint32_t, snippet->length + 1);
  const char *origin = snippet->source->text;
  struct walk walk = start_walk(origin + snippet->start, snippet->style);
  uint32_t end = snippet->start;
  for (size_t i = 0; i < snippet->length;) {
    bool is_space = space_length(snippet->text + i) != 0;
    while (!is_space && source_space_length(&walk)) {
      walk.at += source_space_length(&walk);
    }
    size_t spelling = is_space ? source_space_length(&walk) : spelling_length(&walk);
    uint32_t offset = (uint32_t)(walk.at - origin);
    size_t byte = 0;
    do {
      offsets[i++] = offset + (uint32_t)(byte < spelling ? byte++ : 0);
    } while (lol_continues_character(snippet->text[i]));
    walk.at += spelling;
    end = is_space ? end : offset + (uint32_t)spelling;
  }
  offsets[snippet->length] = end;
  return offsets;
}

struct snippet snippet_from_scalar(struct arena *arena, const struct source *source, uint32_t start,
                                   enum snippet_style style, const char *text) {
  struct snippet snippet = {.text = text, .length = strlen(text), .style = style, .source = source, .start = start};
  if (strncmp(source->text + start, text, snippet.length) != 0) {
    snippet.offsets = pair_offsets(arena, &snippet);
  }
  return snippet;
}

struct place snippet_place(const struct snippet *snippet, size_t offset, size_t length) {
  offset = offset < snippet->length ? offset : snippet->length;
  length = length < snippet->length - offset ? length : snippet->length - offset;
  if (!snippet->offsets) {
    return (struct place){snippet->source, snippet->start + (uint32_t)offset, (uint32_t)length};
  }
  uint32_t start = snippet->offsets[offset];
  uint32_t end = length ? snippet->offsets[offset + length - 1] + 1 : start;
  end = end < snippet->source->length ? end : (uint32_t)snippet->source->length;
  return (struct place){snippet->source, start, end > start ? end - start : 0};
}
