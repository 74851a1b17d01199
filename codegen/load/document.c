/* Builds the tree of a YAML file from libyaml's events. Its own trees allow repeated keys, cycles and alias bombs. */
#include "codegen/load/document.h"

#include "codegen/load/traps.h"

#include <string.h>
#include <yaml.h>

struct reader {
  struct arena *arena;
  struct diagnostics *diagnostics;
  const struct source *source;
  yaml_parser_t parser;
  yaml_event_t event; /* the next one to deal with */
  size_t value_count;
  bool stopped;
};

struct yaml *document_node(struct arena *arena, int kind, struct place place) {
  struct yaml *node = NEW(arena, struct yaml);
  node->kind = kind;
  node->place = place;
  return node;
}

void document_add(struct arena *arena, struct yaml *map, struct yaml *key, struct yaml *value) {
  struct yaml_entry *entry = NEW(arena, struct yaml_entry);
  *entry = (struct yaml_entry){key, value};
  PUSH(arena, map->entries, entry);
}

struct yaml *document_find(const struct yaml *map, const char *key) {
  if (map && map->kind == YAML_MAP) {
    EACH (struct yaml_entry, entry, map->entries) {
      if (entry->key->scalar.text[0] == key[0] && strcmp(entry->key->scalar.text, key) == 0) {
        return entry->value;
      }
    }
  }
  return NULL;
}

const char *document_text(const struct yaml *scalar) {
  return scalar && scalar->kind == YAML_SCALAR ? scalar->scalar.text : NULL;
}

static bool is_one_of(const struct yaml *value, const char *lower, const char *title, const char *upper) {
  const char *text = document_text(value);
  return text && value->scalar.style == SNIPPET_PLAIN &&
         (strcmp(text, lower) == 0 || strcmp(text, title) == 0 || strcmp(text, upper) == 0);
}

bool document_is_null(const struct yaml *value) {
  return is_one_of(value, "null", "Null", "NULL") || is_one_of(value, "~", "~", "~");
}

const char *document_truth(const struct yaml *value) {
  if (is_one_of(value, "true", "True", "TRUE")) {
    return "true";
  }
  return is_one_of(value, "false", "False", "FALSE") ? "false" : NULL;
}

static struct place place_of_mark(const struct reader *reader, yaml_mark_t mark) {
  return place_at(reader->source, (struct position){(uint32_t)mark.line + 1, (uint32_t)mark.column + 1});
}

static struct place event_place(const struct reader *reader) {
  struct place place = place_of_mark(reader, reader->event.start_mark);
  place.length = place_of_mark(reader, reader->event.end_mark).offset - place.offset;
  return place;
}

static void advance(struct reader *reader) {
  yaml_event_delete(&reader->event);
  if (!reader->stopped && !yaml_parser_parse(&reader->parser, &reader->event)) {
    const yaml_parser_t *parser = &reader->parser;
    if (!parser->problem) {
      out_of_memory();
    }
    struct syntax_error error = {
        .problem = parser->problem,
        .context = parser->context ? parser->context : "",
        .place = place_of_mark(reader, parser->problem_mark),
        .context_place = place_of_mark(reader, parser->context_mark),
    };
    report_syntax_error(reader->arena, reader->diagnostics, &error);
    reader->stopped = true;
  }
}

static enum snippet_style style_of(yaml_scalar_style_t style) {
  switch (style) {
  case YAML_SINGLE_QUOTED_SCALAR_STYLE:
    return SNIPPET_SINGLE_QUOTED;
  case YAML_DOUBLE_QUOTED_SCALAR_STYLE:
    return SNIPPET_DOUBLE_QUOTED;
  case YAML_LITERAL_SCALAR_STYLE:
    return SNIPPET_LITERAL;
  case YAML_FOLDED_SCALAR_STYLE:
    return SNIPPET_FOLDED;
  default:
    return SNIPPET_PLAIN;
  }
}

static struct yaml *read_scalar(struct reader *reader, struct place place) {
  const char *text = (const char *)reader->event.data.scalar.value;
  size_t length = reader->event.data.scalar.length;
  struct yaml *node = document_node(reader->arena, YAML_SCALAR, place);
  node->scalar =
      snippet_from_scalar(reader->arena, reader->source, place.offset, style_of(reader->event.data.scalar.style),
                          arena_copy(reader->arena, text, length));
  if (node->scalar.length < length) {
    report_error(reader->diagnostics, place, "an escape here gives a NUL character, which a spec cannot hold");
    node->kind = YAML_BROKEN;
  }
  return node;
}

static struct yaml *read_node(struct reader *reader, int depth, const char *key);

static struct yaml *read_list(struct reader *reader, struct place place, int depth) {
  bool is_flow = reader->event.data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
  struct yaml *list = document_node(reader->arena, YAML_LIST, place);
  advance(reader);
  while (!reader->stopped && reader->event.type != YAML_SEQUENCE_END_EVENT) {
    struct yaml *item = read_node(reader, depth + 1, "");
    PUSH(reader->arena, list->items, item);
  }
  if (is_flow && !reader->stopped) {
    check_flow_list(reader->arena, reader->diagnostics, list);
  }
  return list;
}

static bool check_key(struct reader *reader, const struct yaml *key, const struct map *earlier) {
  if (key->kind != YAML_SCALAR) {
    if (key->kind != YAML_BROKEN) {
      report_error(reader->diagnostics, key->place, "a key must be a name or a text, not a list or a map");
      report_hint(reader->diagnostics, "if these brackets are part of the key, put it in quotes");
    }
    return false;
  }
  if (key->scalar.style == SNIPPET_PLAIN && strcmp(key->scalar.text, "<<") == 0) {
    report_error(reader->diagnostics, key->place, "a spec cannot merge maps with <<");
    report_hint(reader->diagnostics, "put what classes share in a parent, and name it with 'extends'");
    return false;
  }
  const struct yaml *first = map_get(earlier, key->scalar.text);
  if (first) {
    report_error(reader->diagnostics, key->place, "the key '%s' is repeated", key->scalar.text);
    report_note(reader->diagnostics, first->place, "it is first given here");
  }
  return !first;
}

static void drop_bad_keys(struct reader *reader, struct yaml *map) {
  struct arena scratch = {0};
  struct map earlier = {0};
  size_t kept = 0;
  EACH (struct yaml_entry, entry, map->entries) {
    if (check_key(reader, entry->key, &earlier)) {
      map_put(&scratch, &earlier, entry->key->scalar.text, entry->key);
      map->entries.at[kept++] = entry;
    }
  }
  map->entries.count = kept;
  arena_free(&scratch);
}

static struct yaml *read_map(struct reader *reader, struct place place, int depth) {
  bool is_flow = reader->event.data.mapping_start.style == YAML_FLOW_MAPPING_STYLE;
  struct yaml *map = document_node(reader->arena, YAML_MAP, place);
  advance(reader);
  while (!reader->stopped && reader->event.type != YAML_MAPPING_END_EVENT) {
    struct yaml *key = read_node(reader, depth + 1, NULL);
    struct yaml *value = read_node(reader, depth + 1, document_text(key) ? document_text(key) : "");
    document_add(reader->arena, map, key, value);
  }
  if (!reader->stopped) {
    if (is_flow) {
      check_flow_map(reader->arena, reader->diagnostics, map);
    }
    drop_bad_keys(reader, map);
  }
  return map;
}

static bool has_anchor_or_tag(const yaml_event_t *event) {
  switch (event->type) {
  case YAML_SCALAR_EVENT:
    return event->data.scalar.anchor || event->data.scalar.tag;
  case YAML_SEQUENCE_START_EVENT:
    return event->data.sequence_start.anchor || event->data.sequence_start.tag;
  case YAML_MAPPING_START_EVENT:
    return event->data.mapping_start.anchor || event->data.mapping_start.tag;
  default:
    return event->type == YAML_ALIAS_EVENT;
  }
}

static bool check_limits(struct reader *reader, struct place place, int depth) {
  bool is_nested = reader->event.type == YAML_SEQUENCE_START_EVENT || reader->event.type == YAML_MAPPING_START_EVENT;
  if (is_nested && depth >= MAX_YAML_DEPTH) {
    report_error(reader->diagnostics, place, "lists and maps are nested deeper than the limit of %d", MAX_YAML_DEPTH);
    reader->stopped = true;
  } else if (++reader->value_count > MAX_YAML_VALUES) {
    report_error(reader->diagnostics, place, "this file has more than the limit of %d keys and values",
                 MAX_YAML_VALUES);
    report_hint(reader->diagnostics, "split it into several files, and include them");
    reader->stopped = true;
  }
  return !reader->stopped;
}

/* `key` is that of the value: "" if it has none, and NULL if it is itself a key. */
static struct yaml *read_node(struct reader *reader, int depth, const char *key) {
  struct place place = event_place(reader);
  if (reader->stopped || !check_limits(reader, place, depth)) {
    return document_node(reader->arena, YAML_BROKEN, place);
  }
  bool is_marked = has_anchor_or_tag(&reader->event);
  if (is_marked && !(key && strcmp(key, "<<") == 0)) {
    report_yaml_mark(reader->diagnostics, place);
  }
  struct yaml *node = NULL;
  if (reader->event.type == YAML_SEQUENCE_START_EVENT) {
    node = read_list(reader, place, depth);
  } else if (reader->event.type == YAML_MAPPING_START_EVENT) {
    node = read_map(reader, place, depth);
  } else {
    node = is_marked ? document_node(reader->arena, YAML_BROKEN, place) : read_scalar(reader, place);
  }
  bool is_free_text = !key || strcmp(key, "doc") == 0;
  if (node->kind == YAML_SCALAR && !is_free_text) {
    check_scalar(reader->diagnostics, node);
  }
  advance(reader);
  return node;
}

/* Passes over empty documents, such as what follows a last `---`. */
static struct yaml *read_stream(struct reader *reader) {
  struct yaml *root = NULL;
  advance(reader);
  advance(reader);
  while (!reader->stopped && reader->event.type == YAML_DOCUMENT_START_EVENT) {
    struct place start = event_place(reader);
    advance(reader);
    struct yaml *node = read_node(reader, 0, "");
    advance(reader);
    bool is_empty = (node->kind == YAML_SCALAR && node->place.length == 0) || document_is_null(node);
    if (root && !is_empty && !reader->stopped) {
      report_error(reader->diagnostics, start, "a second YAML document starts here, but a file may hold only one");
      report_hint(reader->diagnostics, "remove this line, or move what follows to a file of its own and include it");
      reader->stopped = true;
    }
    root = is_empty ? root : node;
  }
  if (reader->stopped) {
    return NULL;
  }
  return root ? root : document_node(reader->arena, YAML_MAP, (struct place){reader->source, 0, 0});
}

static void close_reader(void *resource) {
  struct reader *reader = resource;
  yaml_event_delete(&reader->event);
  yaml_parser_delete(&reader->parser);
}

struct yaml *document_parse(struct arena *arena, struct diagnostics *diagnostics, const struct source *source) {
  struct reader reader = {.arena = arena, .diagnostics = diagnostics, .source = source};
  if (!check_characters(diagnostics, source)) {
    return NULL;
  }
  if (!yaml_parser_initialize(&reader.parser)) {
    out_of_memory();
  }
  struct cleanup cleanup;
  cleanup_push(&cleanup, close_reader, &reader);
  struct buffer text = {0};
  tidy_white_space(source, &text);
  yaml_parser_set_input_string(&reader.parser, (const unsigned char *)buffer_text(&text), text.length);
  struct yaml *root = read_stream(&reader);
  cleanup_pop(&cleanup);
  buffer_free(&text);
  if (root && root->kind != YAML_MAP && root->kind != YAML_BROKEN) {
    report_error(diagnostics, root->place, "a spec file is a map of keys, such as 'game: name' or 'items:'");
  }
  return root && root->kind == YAML_MAP ? root : NULL;
}
