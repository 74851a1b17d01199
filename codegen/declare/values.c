/* Reads the plain values of a spec: maps, flags, names and types. */
#include "codegen/declare/declarer.h"

bool is_empty(const struct yaml *value) {
  return value->kind == YAML_SCALAR && value->scalar.length == 0 && !is_quoted(value);
}

bool is_quoted(const struct yaml *value) {
  return value->kind == YAML_SCALAR &&
         (value->scalar.style == SNIPPET_SINGLE_QUOTED || value->scalar.style == SNIPPET_DOUBLE_QUOTED);
}

const char *key_of(const struct yaml_entry *entry) {
  return entry->key->scalar.text;
}

static void report_shape(struct declarer *declarer, const struct yaml *value, const char *what, const char *wanted) {
  static const char *const shapes[] = {[YAML_SCALAR] = "a single value", [YAML_LIST] = "a list", [YAML_MAP] = "a map"};
  if (value->kind != YAML_BROKEN) {
    report_error(declarer->diagnostics, value->place, "%s must be %s, but YAML reads this as %s", what, wanted,
                 shapes[value->kind]);
  }
}

const struct yaml *read_map(struct declarer *declarer, const struct yaml *value, const char *key, bool *lost) {
  static const struct yaml no_entries = {.kind = YAML_MAP};
  if (value && value->kind == YAML_MAP) {
    return value;
  }
  if (value && !is_empty(value) && !document_is_null(value)) {
    report_shape(declarer, value, arena_format(declarer->arena, "'%s'", key), "a map");
    if (value->kind != YAML_BROKEN) {
      report_hint(declarer->diagnostics, "write 'name: value' on each line below it, indented and with no dash");
    }
    if (lost) {
      *lost = true;
    }
  }
  return &no_entries;
}

static void advise_on_key(struct declarer *declarer, const char *name, const struct key_table *table) {
  if (table == &aura_keys && strcmp(name, "base") == 0) {
    report_hint(declarer->diagnostics, "an aura has 'bonus', 'percent' and 'multiply', so that it may read the base");
  } else if (table != &class_keys && key_find(&class_keys, name)) {
    report_hint(declarer->diagnostics, "it is a key of a class: is this line indented as it should be?");
  } else if (table != &spec_keys && key_find(&spec_keys, name)) {
    report_hint(declarer->diagnostics, "it is a key of the spec itself, so it starts at the left edge");
  } else if (table == &class_keys && strchr(name, '.')) {
    report_hint(declarer->diagnostics, "write a path as maps inside each other: bonus: {attack: 5}");
  } else {
    struct buffer names = {0};
    for (size_t index = 0; index < table->count; index++) {
      buffer_format(&names, "%s%s", index ? ", " : "", table->keys[index].name);
    }
    report_hint(declarer->diagnostics, "the keys are %s", buffer_text(&names));
    buffer_free(&names);
    if (table == &class_keys) {
      report_hint(declarer->diagnostics, "a field goes under 'fields', and a stat under 'stats'");
    }
  }
  if (table == &field_keys || table == &stat_keys) {
    report_hint(declarer->diagnostics, "if this is meant as a map, write {%s: {%s: ...}}",
                table == &field_keys ? "default" : "own", name);
  }
}

const struct key *report_unknown_key(struct declarer *declarer, const struct yaml_entry *entry,
                                     const struct key_table *table) {
  report_error(declarer->diagnostics, entry->key->place, "%s has no key '%s'", table->owner, key_of(entry));
  struct suggestion suggestion = {.wanted = key_of(entry)};
  for (size_t index = 0; index < table->count; index++) {
    suggestion_consider(&suggestion, table->keys[index].name);
  }
  if (report_suggestion(declarer->diagnostics, &suggestion)) {
    return key_find(table, suggestion.best);
  }
  advise_on_key(declarer, key_of(entry), table);
  return NULL;
}

const char *action_in_key(const char *key) {
  static const char *const prefixes[] = {"on_", "before_", "after_"};
  for (size_t index = 0; index < COUNT_OF(prefixes); index++) {
    if (strncmp(key, prefixes[index], strlen(prefixes[index])) == 0) {
      return key + strlen(prefixes[index]);
    }
  }
  return NULL;
}

bool check_keys(struct declarer *declarer, const struct yaml *map, const struct key_table *table, bool is_item) {
  bool complete = true;
  EACH (struct yaml_entry, entry, map->entries) {
    const struct key *key = key_find(table, key_of(entry));
    if (!key && is_item && action_in_key(key_of(entry))) {
      continue; /* declare_item reports it, once the actions of its carriers are known */
    }
    if (!key) {
      key = report_unknown_key(declarer, entry, table);
      bool is_harmless =
          key && (key->items_only || key->items_first || key->value == KEY_TEXT || key->value == KEY_STATEMENTS);
      complete = complete && is_harmless && table != &action_keys && table != &trigger_keys;
    } else if (key->items_only && !is_item) {
      report_error(declarer->diagnostics, entry->key->place, "only an item class has '%s', and this is a unit",
                   key->name);
      report_hint(declarer->diagnostics, "move the class under 'items', or give the unit an item that has it");
    } else if (key->units_only && is_item) {
      report_error(declarer->diagnostics, entry->key->place, "only a unit class has '%s', and this is an item",
                   key->name);
      report_hint(declarer->diagnostics, "write it on the units that this item's auras and triggers are to reach");
    }
  }
  return complete;
}

const char *read_text(struct declarer *declarer, const struct yaml *map, const char *key) {
  const struct yaml *value = document_find(map, key);
  if (value && value->kind != YAML_SCALAR) {
    report_shape(declarer, value, arena_format(declarer->arena, "'%s'", key), "a single value");
    return NULL;
  }
  return value ? value->scalar.text : NULL;
}

static int read_either(struct declarer *declarer, const struct yaml *map, const char *key, const char *const words[2]) {
  const char *truth = document_truth(document_find(map, key));
  const char *text = truth ? truth : read_text(declarer, map, key);
  for (int index = 0; text && index < 2; index++) {
    if (strcmp(text, words[index]) == 0) {
      return index;
    }
  }
  if (text) {
    report_error(declarer->diagnostics, document_find(map, key)->place, "'%s' must be %s or %s, not '%s'", key,
                 words[0], words[1], text);
  }
  return -1;
}

bool read_flag(struct declarer *declarer, const struct yaml *map, const char *key, bool fallback) {
  int index = read_either(declarer, map, key, (const char *const[]){"true", "false"});
  return index < 0 ? fallback || document_find(map, key) : index == 0;
}

int read_choice(struct declarer *declarer, const struct yaml *map, const struct key *key) {
  return read_either(declarer, map, key->name, key->choices);
}

bool check_new_name(struct declarer *declarer, const struct yaml *name) {
  if (name->kind != YAML_SCALAR) {
    report_shape(declarer, name, "a name", "one word");
    return false;
  }
  const char *text = name->scalar.text;
  if (!is_name(text)) {
    report_error(declarer->diagnostics, name->place, "'%s' is not a name", text);
    report_hint(declarer->diagnostics, "a name is letters, digits and _, and does not start with a digit");
    return false;
  }
  if (is_reserved(text)) {
    report_error(declarer->diagnostics, name->place, "'%s' is a reserved word of the language, so it cannot be a name",
                 text);
    return false;
  }
  return true;
}

const struct yaml *read_names(struct declarer *declarer, const struct yaml *value) {
  static const char separators[] = "[], \t\n";
  if (value && value->kind == YAML_LIST) {
    return value;
  }
  struct yaml *list = NEW(declarer->arena, struct yaml);
  list->kind = YAML_LIST;
  if (value && value->kind != YAML_SCALAR) {
    report_shape(declarer, value, "this", "a list of names");
    declarer->game->names_missing = true;
  } else if (value && (!document_is_null(value) || is_name(value->scalar.text))) {
    /* One name needs no brackets, and a table's cell has no other way to hold several. */
    const char *text = value->scalar.text;
    for (size_t at = strspn(text, separators); text[at]; at += strspn(text + at, separators)) {
      size_t length = strcspn(text + at, separators);
      struct yaml *name = NEW(declarer->arena, struct yaml);
      name->place = snippet_place(&value->scalar, at, length);
      name->scalar = (struct snippet){.text = arena_copy(declarer->arena, text + at, length), .length = length};
      PUSH(declarer->arena, list->items, name);
      at += length;
    }
  }
  return list;
}

static struct node *parse_yaml_type(struct declarer *declarer, const struct yaml *value) {
  if (value->kind == YAML_SCALAR && !is_empty(value)) {
    return parse_type(declarer->arena, declarer->diagnostics, &value->scalar);
  }
  if (value->kind == YAML_LIST && value->items.count == 1) {
    struct node *list = node_new(declarer->arena, NODE_TYPE, value->place);
    list->left = parse_yaml_type(declarer, value->items.at[0]);
    return list;
  }
  if (value->kind != YAML_BROKEN) {
    report_error(declarer->diagnostics, value->place,
                 "a type is needed here: a name, or a list of one such as [number]");
  }
  return node_new(declarer->arena, NODE_INVALID, value->place);
}

const lol_type *read_type(struct declarer *declarer, const struct yaml *value) {
  return check_type(declarer->arena, declarer->diagnostics, declarer->game, parse_yaml_type(declarer, value));
}

const struct yaml *form_part(const struct yaml *form, enum key_value kind, const char *key) {
  if (form->kind == YAML_MAP) {
    return document_find(form, key);
  }
  return strcmp(key, main_key(kind)) == 0 ? form : NULL;
}
