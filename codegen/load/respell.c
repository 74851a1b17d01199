/* Gives a spec one spelling of each name. */
#include "codegen/load/respell.h"

#include "codegen/base/spellings.h"
#include "codegen/base/unicode.h"

#include <string.h>

struct respeller {
  struct arena *arena;
  struct spellings *spellings;
  enum { ADD_DECLARED, ADD_THE_REST, REWRITE } pass;
};

static bool declares_names(const char *key) {
  static const char *const keys[] = {"units", "items",   "mixins", "constants", "enums", "fields",
                                     "stats", "actions", "rules",  "takes",     "tags"};
  for (size_t index = 0; index < COUNT_OF(keys); index++) {
    if (strcmp(key, keys[index]) == 0) {
      return true;
    }
  }
  return false;
}

static size_t run_length(const char *text, bool of_name) {
  size_t length = 0;
  while (text[length] && is_name_byte(text[length]) == of_name) {
    length++;
  }
  return length;
}

static void add_names(struct respeller *respeller, const char *text) {
  while (*text) {
    size_t length = run_length(text, true);
    spellings_add(respeller->arena, respeller->spellings, arena_copy(respeller->arena, text, length));
    text += length + run_length(text + length, false);
  }
}

static void rewrite(struct respeller *respeller, struct snippet *scalar) {
  struct buffer rewritten = {0};
  for (const char *text = scalar->text; *text;) {
    size_t length = run_length(text, true);
    size_t gap = run_length(text + length, false);
    buffer_add(&rewritten,
               spellings_choose(respeller->arena, respeller->spellings, arena_copy(respeller->arena, text, length)));
    buffer_add_bytes(&rewritten, text + length, gap);
    text += length + gap;
  }
  const char *text = buffer_finish(&rewritten, respeller->arena);
  if (strcmp(text, scalar->text) != 0) {
    *scalar = snippet_from_scalar(respeller->arena, scalar->source, scalar->start, scalar->style, text);
  }
}

/* The parser sees to the names in a longer value, so that the texts among them stay as they are. */
static bool is_lone_name(const struct snippet *scalar) {
  bool is_quoted = scalar->style == SNIPPET_SINGLE_QUOTED || scalar->style == SNIPPET_DOUBLE_QUOTED;
  return !is_quoted && run_length(scalar->text, true) == scalar->length;
}

static void visit_scalar(struct respeller *respeller, struct snippet *scalar, bool is_key, bool is_declared) {
  if (text_is_ascii(scalar->text)) {
    return;
  }
  if (respeller->pass == ADD_THE_REST || (respeller->pass == ADD_DECLARED && is_declared)) {
    add_names(respeller, scalar->text);
  } else if (respeller->pass == REWRITE && (is_key || is_lone_name(scalar))) {
    rewrite(respeller, scalar);
  }
}

/* `key` is the one that the value stands under. */
static void visit(struct respeller *respeller, struct yaml *value, const char *key) {
  bool declares = declares_names(key);
  if (value->kind == YAML_SCALAR) {
    visit_scalar(respeller, &value->scalar, false, declares);
  }
  EACH (struct yaml, item, value->items) {
    visit(respeller, item, key);
  }
  EACH (struct yaml_entry, entry, value->entries) {
    visit_scalar(respeller, &entry->key->scalar, true, declares);
    visit(respeller, entry->value, strcmp(key, "enums") == 0 ? key : entry->key->scalar.text);
  }
}

static void visit_documents(struct respeller *respeller, const struct spec_files *files) {
  EACH (struct yaml, document, files->documents) {
    const char *text = files->sources.at[document_index]->text;
    if (!text_is_ascii(text) || strchr(text, '\\')) { /* an escape may stand for any letter */
      visit(respeller, document, "");
    }
  }
}

bool spec_respell(struct arena *arena, const struct spec_files *files) {
  struct spellings *spellings = NEW(arena, struct spellings);
  visit_documents(&(struct respeller){arena, spellings, ADD_DECLARED}, files);
  visit_documents(&(struct respeller){arena, spellings, ADD_THE_REST}, files);
  if (spellings->known.count == spellings->chosen.count) {
    return false;
  }
  visit_documents(&(struct respeller){arena, spellings, REWRITE}, files);
  EACH (struct source, source, files->sources) {
    source->spellings = spellings;
  }
  return true;
}
