/* Finds the formulas that YAML splits or empties without a word. The parser finds those that it folds or cuts. */
#include "codegen/load/traps.h"

#include "codegen/base/unicode.h"

#include <ctype.h>
#include <string.h>

#define DIGITS "0123456789"

/* What a formula has left open so far. */
struct nesting {
  long brackets;
  bool in_text;
};

static bool stays_open(struct nesting *nesting, const char *text) {
  for (; *text; text++) {
    if (!nesting->in_text) {
      nesting->brackets += (*text == '(') - (*text == ')');
    }
    nesting->in_text = nesting->in_text != (*text == '"');
    text += nesting->in_text && text[0] == '\\' && text[1];
  }
  return nesting->in_text || nesting->brackets > 0;
}

static bool is_plain(const struct yaml *node) {
  return node->kind == YAML_SCALAR && node->scalar.style == SNIPPET_PLAIN;
}

static const char *text_after(struct place place) {
  return place.source->text + place.offset + place.length;
}

static struct place span(struct place first, struct place last) {
  return (struct place){first.source, first.offset, last.offset + last.length - first.offset};
}

static bool report_curly_quote(struct diagnostics *diagnostics, const struct yaml *node) {
  uint32_t character = 0;
  size_t length = utf8_read(node->scalar.text, &character);
  if (character < 0x2018 || character > 0x201F) {
    return false;
  }
  report_error(diagnostics, snippet_place(&node->scalar, 0, length), "this is a curly quote, which YAML does not know");
  report_hint(diagnostics, "use straight quotes: \" or '");
  return true;
}

/* A key alone on its line, like `life:5`, which YAML takes for a text. */
static bool report_joined_key(struct diagnostics *diagnostics, const struct yaml *node) {
  if (!strchr(node->scalar.text, ':')) {
    return false;
  }
  const char *text = node->place.source->text;
  uint32_t start = node->place.offset;
  while (start > 0 && text[start - 1] == ' ') {
    start--;
  }
  return (start == 0 || text[start - 1] == '\n') && report_missing_space(diagnostics, node->place);
}

/* >5 */
static bool report_block_header(struct diagnostics *diagnostics, const struct yaml *node) {
  const char *header = node->place.source->text + node->place.offset;
  uint32_t length = (uint32_t)strcspn(header, " \t\n");
  if (node->scalar.length || strcspn(header, DIGITS) >= length) {
    return false;
  }
  report_error(diagnostics, (struct place){node->place.source, node->place.offset, length},
               "YAML reads '%.*s' as the start of a block of text, which is empty", (int)length, header);
  report_hint(diagnostics, "a comparison needs both of its sides, as in 'level > 5'; put a text in quotes");
  return true;
}

void check_scalar(struct diagnostics *diagnostics, struct yaml *scalar) {
  bool is_broken = false;
  if (scalar->scalar.style == SNIPPET_PLAIN) {
    is_broken = report_curly_quote(diagnostics, scalar) || report_joined_key(diagnostics, scalar);
  } else if (scalar->scalar.style == SNIPPET_FOLDED) {
    is_broken = report_block_header(diagnostics, scalar);
  }
  if (is_broken) {
    scalar->kind = YAML_BROKEN;
  }
}

/* Whether only a comma parts two numbers, as in 1,000 or 2,5. */
static bool is_split_number(const struct yaml *left, const struct yaml *right) {
  return is_plain(left) && is_plain(right) && left->scalar.length &&
         isdigit((unsigned char)left->scalar.text[left->scalar.length - 1]) &&
         isdigit((unsigned char)right->scalar.text[0]) &&
         right->place.offset == left->place.offset + left->place.length + 1;
}

static void report_split_number(struct diagnostics *diagnostics, struct yaml *first, struct place last) {
  report_error(diagnostics, span(first->place, last), "inside brackets, YAML splits this number at its comma");
  report_hint(diagnostics, "write thousands as 1000 or 1_000, and decimals with a point: 2.5");
  first->kind = YAML_BROKEN;
}

static void report_split(struct arena *arena, struct diagnostics *diagnostics, struct yaml *first, struct place last) {
  report_error(diagnostics, span(first->place, last), "inside brackets, YAML splits this value at its comma");
  hint_quotes(arena, diagnostics, span(first->place, last), true);
  first->kind = YAML_BROKEN;
}

void check_flow_list(struct arena *arena, struct diagnostics *diagnostics, struct yaml *list) {
  struct yaml **items = list->items.at;
  size_t kept = 0;
  for (size_t first = 0, last = 0; first < list->items.count; first = ++last) {
    struct nesting nesting = {0};
    while (last + 1 < list->items.count && items[last]->kind == YAML_SCALAR && is_plain(items[first]) &&
           stays_open(&nesting, items[last]->scalar.text)) {
      last++;
    }
    if (last > first) {
      report_split(arena, diagnostics, items[first], items[last]->place);
    } else if (last + 1 < list->items.count && is_split_number(items[last], items[last + 1]) &&
               items[last + 1]->scalar.text[0] == '0' && strspn(items[last + 1]->scalar.text, DIGITS) == 3) {
      last++;
      report_split_number(diagnostics, items[first], items[last]->place);
    }
    items[kept++] = items[first];
  }
  list->items.count = kept;
}

/* A key that no colon follows. */
static bool is_stray(const struct yaml_entry *entry) {
  const char *rest = text_after(entry->key->place);
  return entry->key->kind == YAML_SCALAR && is_plain(entry->value) && entry->value->scalar.length == 0 &&
         rest[strspn(rest, " \t\n")] != ':';
}

/* Gives whether the entry still stands, for a name that others may use. */
static bool report_stray(struct arena *arena, struct diagnostics *diagnostics, struct yaml_entry *entry) {
  struct snippet *key = &entry->key->scalar;
  uint32_t name_length = is_plain(entry->key) ? report_missing_space(diagnostics, entry->key->place) : 0;
  if (name_length && name_length < key->length) {
    key->text = arena_copy(arena, key->text, name_length);
    key->length = name_length;
    entry->value->kind = YAML_BROKEN;
    return true;
  }
  report_error(diagnostics, entry->key->place, "'%s' has no value", key->text);
  report_hint(diagnostics, "inside { }, write 'key: value'; if the braces are part of a text, put it in quotes");
  return false;
}

/* A piece of the value before it, unless it is like `life:5`. */
static bool is_split_off(const struct yaml_entry *entry) {
  return is_stray(entry) && !(is_plain(entry->key) && strchr(entry->key->scalar.text, ':'));
}

void check_flow_map(struct arena *arena, struct diagnostics *diagnostics, struct yaml *map) {
  struct yaml_entry **entries = map->entries.at;
  size_t kept = 0;
  for (size_t first = 0, last = 0; first < map->entries.count; first = ++last) {
    struct yaml *value = entries[first]->value;
    if (is_stray(entries[first]) && !report_stray(arena, diagnostics, entries[first])) {
      continue;
    }
    while (is_plain(value) && value->scalar.length && last + 1 < map->entries.count &&
           is_split_off(entries[last + 1])) {
      last++;
    }
    struct nesting nesting = {0};
    if (last > first && is_split_number(value, entries[first + 1]->key) && !stays_open(&nesting, value->scalar.text)) {
      report_split_number(diagnostics, value, entries[last]->key->place);
    } else if (last > first) {
      report_split(arena, diagnostics, value, entries[last]->key->place);
    }
    entries[kept++] = entries[first];
  }
  map->entries.count = kept;
}
