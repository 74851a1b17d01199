/* Declares the names of the game as a whole: constants, enums, classes and rules. */
#include "codegen/declare/mixins.h"

struct symbol *add_symbol(struct declarer *declarer, const struct yaml *name, struct symbol symbol) {
  struct game *game = declarer->game;
  if (!check_new_name(declarer, name)) {
    game->names_missing = true;
    return NULL;
  }
  symbol.name = name->scalar.text;
  symbol.place = name->place;
  const struct symbol *other = map_get(&game->symbols_by_name, symbol.name);
  if (other) {
    report_error(declarer->diagnostics, name->place, "'%s' is declared twice", symbol.name);
    report_note(declarer->diagnostics, other->place, "it is also declared here, as %s", symbol_noun(other));
    if (other->kind != symbol.kind) {
      report_hint(declarer->diagnostics, "constants, enums, classes, rules and tags share one set of names");
      game->names_missing = true;
    } else if (symbol.kind != SYMBOL_ENUM && name->place.source->index >= declarer->first_of_mods) {
      report_hint(declarer->diagnostics, "to change it, a mod names it under 'patch'");
    }
    return NULL;
  }
  if ((symbol.kind == SYMBOL_CLASS || symbol.kind == SYMBOL_ENUM) && type_built_in(symbol.name)) {
    report_error(declarer->diagnostics, name->place, "'%s' is a built-in type, so it cannot name %s", symbol.name,
                 symbol_noun(&symbol));
  }
  struct symbol *added = NEW(declarer->arena, struct symbol);
  *added = symbol;
  PUSH(declarer->arena, game->symbols, added);
  map_put(declarer->arena, &game->symbols_by_name, symbol.name, added);
  return added;
}

static void declare_constant(struct declarer *declarer, const struct yaml_entry *entry) {
  struct constant *constant = NEW(declarer->arena, struct constant);
  if (add_symbol(declarer, entry->key, (struct symbol){.kind = SYMBOL_CONSTANT, .constant = constant})) {
    add_constant_body(declarer, constant, entry);
    PUSH(declarer->arena, declarer->game->constants, constant);
  }
}

static void read_enum_values(struct declarer *declarer, struct symbol *symbol, lol_enum *enumeration,
                             const struct yaml *names) {
  const char **values = NEW_ARRAY(declarer->arena, const char *, names->items.count);
  struct map seen = {0};
  EACH (struct yaml, name, names->items) {
    if (!check_new_name(declarer, name)) {
      declarer->game->names_missing = true;
      continue;
    }
    const struct yaml *other = map_get(&seen, name->scalar.text);
    if (other) {
      report_error(declarer->diagnostics, name->place, "the enum %s has '%s' twice", enumeration->name,
                   name->scalar.text);
      report_note(declarer->diagnostics, other->place, "the first is here");
    } else {
      map_put(declarer->arena, &seen, name->scalar.text, name);
      map_put(declarer->arena, &symbol->enum_values, name->scalar.text, (void *)&values[enumeration->count]);
      values[enumeration->count++] = name->scalar.text;
    }
  }
  enumeration->values = values;
}

static void declare_enum(struct declarer *declarer, const struct yaml_entry *entry) {
  lol_enum *enumeration = NEW(declarer->arena, lol_enum);
  lol_type *type = NEW(declarer->arena, lol_type);
  *type = (lol_type){.kind = LOL_ENUM, .enumeration = enumeration};
  struct symbol *symbol = add_symbol(declarer, entry->key, (struct symbol){.kind = SYMBOL_ENUM, .enum_type = type});
  if (!symbol) {
    return;
  }
  enumeration->name = key_of(entry);
  PUSH(declarer->arena, declarer->game->enums, enumeration);
  const struct yaml *names = read_names(declarer, entry->value);
  read_enum_values(declarer, symbol, enumeration, names);
  if (!names->items.count && (entry->value->kind == YAML_LIST || entry->value->kind == YAML_SCALAR)) {
    report_error(declarer->diagnostics, entry->key->place, "the enum %s needs at least one value", enumeration->name);
    declarer->game->names_missing = true;
  }
}

static void declare_class(struct declarer *declarer, const struct yaml_entry *entry, bool is_item) {
  struct class *class = NEW(declarer->arena, struct class);
  if (!add_symbol(declarer, entry->key, (struct symbol){.kind = SYMBOL_CLASS, .class = class})) {
    return;
  }
  *class = (struct class){.name = key_of(entry), .place = entry->key->place, .is_item = is_item};
  class->row_name = entry->key->imported ? entry->key->imported->row_name : NULL;
  struct draft *draft = NEW(declarer->arena, struct draft);
  draft->class = class;
  draft->map = read_map(declarer, entry->value, class->name, &class->incomplete);
  class->incomplete |= !check_keys(declarer, draft->map, &class_keys, is_item);
  class->doc = read_text(declarer, draft->map, "doc");
  class->is_abstract = read_flag(declarer, draft->map, "abstract", false);
  declarer->game->carriers_missing |= class->incomplete;
  PUSH(declarer->arena, declarer->drafts, draft);
  map_put(declarer->arena, &declarer->drafts_by_name, class->name, draft);
}

static void declare_entry(struct declarer *declarer, const struct key *key, struct yaml_entry *entry) {
  if (key->value == KEY_FORMULA) {
    declare_constant(declarer, entry);
  } else if (key->value == KEY_NAMES) {
    declare_enum(declarer, entry);
  } else if (key->value == KEY_MIXIN) {
    declare_mixin(declarer, entry);
  } else if (key->value != KEY_ACTION) {
    declare_class(declarer, entry, key->value == KEY_ITEM);
  } else if (add_symbol(declarer, entry->key, (struct symbol){.kind = SYMBOL_RULE})) {
    PUSH(declarer->arena, declarer->rules, entry);
  }
}

void declare_symbols(struct declarer *declarer, const struct yaml *document) {
  struct game *game = declarer->game;
  game->names_missing |= !check_keys(declarer, document, &spec_keys, false);
  EACH (struct yaml_entry, section, document->entries) {
    const struct key *key = key_find(&spec_keys, key_of(section));
    if (!key || !key_declares_names(key)) {
      continue;
    }
    const struct yaml *map = read_map(declarer, section->value, key->name, &game->names_missing);
    EACH (struct yaml_entry, entry, map->entries) {
      declare_entry(declarer, key, entry);
    }
    if (key->value == KEY_FORMULA || key->value == KEY_ACTION) {
      record_parts(declarer, NULL, key, map);
    }
  }
}
