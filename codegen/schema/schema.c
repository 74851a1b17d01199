/* Writes the JSON Schema of specs from the table of keys. forms.json has the definitions that are the same for all.

   The only texts in it are names and the docs of keys, and neither holds anything that JSON must escape. */
#include "codegen/base/embedded.h"
#include "codegen/keys.h"
#include "codegen/spec.h"

#include <string.h>

extern const struct embedded_file embedded_forms_json;

struct name_list {
  VECTOR(const char *) names;
};

/* The name of a definition. `is_item` is of the class that has the key. */
static const char *definition_of(enum key_value value, bool is_item) {
  static const char *const definitions[] = {
      [KEY_FORMAT] = "format",       [KEY_FILES] = "files",        [KEY_TEXT] = "text",
      [KEY_NAME] = "scalar",         [KEY_NAMES] = "names",        [KEY_CLASS_NAME] = "unit_name",
      [KEY_ITEM_NAME] = "item_name", [KEY_FLAG] = "flag",          [KEY_TYPE] = "type",
      [KEY_FORMULA] = "formula",     [KEY_MODIFIER] = "modifiers", [KEY_STATEMENTS] = "statements",
      [KEY_TRIGGER] = "triggers",    [KEY_UNIT] = "unit",          [KEY_ITEM] = "item",
      [KEY_FIELD] = "field",         [KEY_STAT] = "stat",          [KEY_ACTION] = "action",
      [KEY_ARGUMENT] = "argument",   [KEY_AURA] = "aura",          [KEY_AUDIENCE] = "audience",
      [KEY_SLOTS] = "names",         [KEY_STACKS] = "stacks",      [KEY_EVERY] = "every",
      [KEY_RENEWS] = "renews",       [KEY_PATCH] = "patch",        [KEY_RENAMES] = "renames",
      [KEY_MIXIN] = "mixin",         [KEY_COLUMN] = "column",
  };
  return definitions[value == KEY_CLASS_NAME && is_item ? KEY_ITEM_NAME : value];
}

static void add_reference(struct buffer *out, const char *definition) {
  buffer_format(out, "{\"$ref\": \"#/definitions/%s\"}", definition);
}

/* Draft 7 ignores whatever stands beside a $ref, so that goes inside an allOf. */
static void add_key(struct buffer *out, const struct key *key, bool is_item) {
  buffer_format(out, "\"%s\": {\"description\": \"%s\", ", key->name, key->doc);
  if (key->value == KEY_CHOICE) {
    buffer_format(out, "\"enum\": [\"%s\", \"%s\"]}", key->choices[0], key->choices[1]);
  } else if (key->is_map && key->value != KEY_MODIFIER && key->value != KEY_TRIGGER) {
    buffer_add(out, "\"type\": [\"object\", \"null\"], \"additionalProperties\": ");
    add_reference(out, definition_of(key->value, is_item));
    buffer_add(out, "}");
  } else {
    buffer_add(out, "\"allOf\": [");
    add_reference(out, strcmp(key->name, "with") == 0 ? "mixin_names" : definition_of(key->value, is_item));
    buffer_add(out, "]}");
  }
}

static void open_map(struct buffer *out, const char *definition) {
  buffer_format(out, "  \"%s\": {\"type\": [\"object\", \"null\"], \"properties\": {", definition);
}

static void define_keys(struct buffer *out, const char *definition, const struct key_table *table, bool is_item) {
  open_map(out, definition);
  const char *comma = "";
  for (size_t i = 0; i < table->count; i++) {
    if (is_item ? !table->keys[i].units_only : !table->keys[i].items_only) {
      buffer_format(out, "%s\n    ", comma);
      add_key(out, &table->keys[i], is_item);
      comma = ",";
    }
  }
  buffer_add(out, "\n  }, \"additionalProperties\": false},\n");
}

/* A mixin may be for units or for items. */
static void define_mixin(struct buffer *out) {
  open_map(out, "mixin");
  const char *comma = "";
  for (size_t i = 0; i < class_keys.count; i++) {
    if (class_keys.keys[i].in_mixin != MIXIN_CANNOT_HAVE) {
      buffer_format(out, "%s\n    ", comma);
      add_key(out, &class_keys.keys[i], true);
      comma = ",";
    }
  }
  buffer_add(out, "\n  }, \"additionalProperties\": false},\n");
}

/* These two offer the game's names and allow any other, since the spec may have grown since it was generated. */
static void define_name(struct buffer *out, const char *definition, struct name_list list) {
  buffer_format(out, "  \"%s\": {\"anyOf\": [", definition);
  EACH (const char, name, list.names) {
    buffer_format(out, "%s\n    \"%s\"", name_index ? "," : "{\"enum\": [", name);
  }
  buffer_add(out, list.names.count ? "\n  ]}, " : "");
  add_reference(out, "scalar");
  buffer_add(out, "]},\n");
}

static void define_map(struct buffer *out, const char *definition, struct name_list list, const char *value) {
  open_map(out, definition);
  EACH (const char, name, list.names) {
    buffer_format(out, "%s\n    \"%s\": ", name_index ? "," : "", name);
    add_reference(out, value);
  }
  buffer_add(out, "\n  }, \"additionalProperties\": ");
  add_reference(out, value);
  buffer_add(out, "},\n");
}

static struct name_list class_names(const struct game *game, bool of_items) {
  struct name_list list = {0};
  EACH (struct class, class, game->classes) {
    if (class->is_item == of_items) {
      PUSH(game->arena, list.names, class->name);
    }
  }
  return list;
}

static struct name_list audience_names(const struct game *game) {
  struct name_list list = class_names(game, false);
  EACH (struct tag, tag, game->tags) {
    PUSH(game->arena, list.names, tag->name);
  }
  return list;
}

static struct name_list mixin_names(const struct game *game) {
  struct name_list list = {0};
  EACH (struct tag, tag, game->tags) {
    if (tag->is_mixin) {
      PUSH(game->arena, list.names, tag->name);
    }
  }
  return list;
}

static struct name_list enum_names(const struct game *game) {
  struct name_list list = {0};
  EACH (const lol_enum, enumeration, game->enums) {
    PUSH(game->arena, list.names, enumeration->name);
  }
  return list;
}

/* The actions, or the number stats, of units. */
static struct name_list unit_member_names(const struct game *game, lol_member_kind kind) {
  struct name_list list = {0};
  struct map seen = {0};
  EACH (struct member, member, game->members) {
    bool fits =
        member->kind == kind && !member->class->is_item && (kind != LOL_STAT || member->type->kind == LOL_NUMBER);
    if (fits && !map_get(&seen, member->name)) {
      map_put(game->arena, &seen, member->name, member);
      PUSH(game->arena, list.names, member->name);
    }
  }
  return list;
}

void emit_schema(const struct game *game, struct buffer *out) {
  buffer_format(out,
                "{\n\"$schema\": \"http://json-schema.org/draft-07/schema#\",\n"
                "\"title\": \"A file of the game %s\",\n\"allOf\": [",
                game->name);
  add_reference(out, "spec");
  buffer_add(out, "],\n\"definitions\": {\n");
  define_keys(out, "spec", &spec_keys, false);
  define_keys(out, "unit", &class_keys, false);
  define_keys(out, "item", &class_keys, true);
  define_mixin(out);
  define_name(out, "mixin_name", mixin_names(game));
  define_keys(out, "long_field", &field_keys, false);
  define_keys(out, "long_stat", &stat_keys, false);
  define_keys(out, "long_action", &action_keys, false);
  define_keys(out, "long_argument", &argument_keys, false);
  buffer_add(out, "  \"patch\": {\"type\": [\"object\", \"null\"]},\n");
  define_keys(out, "long_trigger", &trigger_keys, false);
  define_keys(out, "import", &import_keys, false);
  define_keys(out, "long_column", &column_keys, false);
  define_keys(out, "aura", &aura_keys, false);
  define_keys(out, "long_stacks", &stacks_keys, false);
  define_keys(out, "long_every", &every_keys, false);
  define_name(out, "audience", audience_names(game));
  define_name(out, "enum_name", enum_names(game));
  define_name(out, "unit_name", class_names(game, false));
  define_name(out, "item_name", class_names(game, true));
  define_map(out, "modifiers", unit_member_names(game, LOL_STAT), "formula");
  define_map(out, "triggers", unit_member_names(game, LOL_ACTION), "trigger");
  buffer_add(out, strchr(embedded_forms_json.text, '\n') + 1); /* its closing brace ends the definitions */
  buffer_add(out, "}\n");
}
