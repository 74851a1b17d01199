/* Keeps each scalar of a class, rule or constant as it is written, under its path in long form. */
#include "codegen/declare/declarer.h"

static void add_text(struct buffer *text, const struct yaml *value, bool is_statements) {
  if (value->kind == YAML_SCALAR) {
    buffer_add(text, value->scalar.text);
    return;
  }
  if (value->kind == YAML_MAP) {
    buffer_add(text, "{");
    EACH (struct yaml_entry, entry, value->entries) {
      buffer_format(text, is_quoted(entry->key) ? "%s\"%s\": " : "%s%s: ", entry_index ? ", " : "", key_of(entry));
      add_text(text, entry->value, false);
    }
    buffer_add(text, "}");
    return;
  }
  buffer_add(text, is_statements ? "" : "[");
  EACH (struct yaml, item, value->items) {
    if (item_index > 0) {
      buffer_add(text, is_statements ? "\n" : ", ");
    }
    add_text(text, item, is_statements);
  }
  buffer_add(text, is_statements ? "" : "]");
}

const char *yaml_text(struct arena *arena, const struct yaml *value, bool is_statements) {
  const struct yaml *it = value->imported ? value->imported->it : NULL;
  if (value->kind == YAML_SCALAR && !it) {
    return value->scalar.text;
  }
  struct buffer text = {0};
  add_text(&text, value, is_statements);
  if (it) {
    buffer_format(&text, ", where it is %s", it->scalar.text);
  }
  return buffer_finish(&text, arena);
}

struct recorder {
  struct declarer *declarer;
  struct class *class;
};

static void record_key(struct recorder *recorder, const char *path, const struct key *key, const struct yaml *value);

static void record_value(struct recorder *recorder, const char *path, enum key_value kind, const struct yaml *value) {
  struct arena *arena = recorder->declarer->arena;
  const struct key_table *keys = long_form_keys(kind);
  if (value->kind == YAML_MAP && value->imported && !value->imported->it && value->entries.count) {
    EACH (struct yaml_entry, entry, value->entries) { /* a table, each of whose values has a cell of its own */
      record_value(recorder, arena_format(arena, "%s.%s", path, key_of(entry)), kind, entry->value);
    }
  } else if (keys && value->kind != YAML_MAP && is_mostly_short(kind)) {
    record_key(recorder, path, key_find(keys, main_key(kind)), value);
  } else if (keys && value->kind != YAML_MAP && main_key(kind)) {
    record_key(recorder, arena_format(arena, "%s.%s", path, main_key(kind)), key_find(keys, main_key(kind)), value);
  } else if (keys) {
    EACH (struct yaml_entry, entry, value->entries) {
      bool is_main = is_mostly_short(kind) && strcmp(key_of(entry), main_key(kind)) == 0;
      record_key(recorder, is_main ? path : arena_format(arena, "%s.%s", path, key_of(entry)),
                 key_find(keys, key_of(entry)), entry->value);
    }
  } else {
    if (value->replaced) {
      record_value(recorder, path, kind, value->replaced);
    }
    struct part part = {path, yaml_text(arena, value, kind == KEY_STATEMENTS), value->place, .class = recorder->class};
    if (recorder->class) {
      PUSH(arena, recorder->class->parts, part);
    } else {
      PUSH(arena, recorder->declarer->game->parts, part);
    }
  }
}

static void record_key(struct recorder *recorder, const char *path, const struct key *key, const struct yaml *value) {
  if (key && !key->is_map) {
    record_value(recorder, path, key->value, value);
  } else if (key) {
    EACH (struct yaml_entry, entry, value->entries) {
      record_value(recorder, arena_format(recorder->declarer->arena, "%s.%s", path, key_of(entry)), key->value,
                   entry->value);
    }
  }
}

void record_parts_under(struct declarer *declarer, struct class *class, const char *path,
                        const struct yaml_entry *entry) {
  record_key(&(struct recorder){declarer, class}, arena_format(declarer->arena, "%s.%s", path, key_of(entry)),
             key_find(&class_keys, key_of(entry)), entry->value);
}

void record_parts(struct declarer *declarer, struct class *class, const struct key *key, const struct yaml *value) {
  if (key && value) {
    record_key(&(struct recorder){declarer, class}, key->name, key, value);
  }
}

static void find_super(void *is_found, struct node *node) {
  *(bool *)is_found |= node->kind == NODE_SUPER;
  node_visit_children(node, find_super, is_found);
}

static const char *place_key(struct arena *arena, struct place place) {
  return arena_format(arena, "%u:%u", (unsigned)place.source->index, (unsigned)place.offset);
}

static void mark_among(struct arena *arena, const struct map *places, struct part *parts, size_t count) {
  for (size_t index = 0; index < count; index++) {
    struct part *part = &parts[index];
    part->uses_super = strstr(part->text, "super") && map_get(places, place_key(arena, part->place));
  }
}

void mark_parts_with_super(struct game *game) {
  struct arena scratch = {0};
  struct map places = {0};
  EACH (struct body, body, game->bodies) {
    bool is_found = false;
    if (body->code && body->place.source) {
      find_super(&is_found, body->code);
    }
    if (is_found) {
      map_put(&scratch, &places, place_key(&scratch, body->place), body);
    }
  }
  mark_among(&scratch, &places, game->parts.at, game->parts.count);
  EACH (struct class, class, game->classes) {
    mark_among(&scratch, &places, class->parts.at, class->parts.count);
  }
  arena_free(&scratch);
}
