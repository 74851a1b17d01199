/* Reads a name as a constant, or as a class and a path of keys, and writes the patch that gives it a value. */
#include "tools/lolrun/tuning/numbers.h"

#include "codegen/base/unicode.h"
#include "codegen/check/check.h"
#include "codegen/check/respell.h"
#include "codegen/keys.h"
#include "tools/lolrun/games.h"

#include <string.h>

struct path_reader {
  struct invocation *invocation;
  const struct game *game;
  const struct flag *flag;
  struct spec_number *number;
  const struct class *class;
  const struct member *member; /* that the path has gone through */
  const lol_type *type;        /* of that, or of its argument */
  const char *rest;            /* of the name; NULL at its end */
};

LOL_PRINTF(2, 3) static bool refuse(const struct path_reader *reader, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report_problem(reader->invocation, "%s %s: %s", reader->flag->name, reader->number->name,
                 arena_format_list(reader->invocation->arena, format, arguments));
  va_end(arguments);
  return false;
}

static const char *next_part(struct path_reader *reader) {
  const char *part = reader->rest;
  size_t length = strcspn(part, ".");
  reader->rest = part[length] ? part + length + 1 : NULL;
  return game_spelling(reader->game, arena_copy(reader->invocation->arena, part, length));
}

static void add_key(struct path_reader *reader, const char *key) {
  PUSH(reader->invocation->arena, reader->number->keys, key);
}

/* As in a table's header, a name that is not spelt exactly may be in any letter case. */
static const char *folded(const struct path_reader *reader, const char *name) {
  return text_fold(reader->invocation->arena, name);
}

static const struct member *find_member(const struct path_reader *reader, const char *name) {
  const struct member *member = class_member(reader->class, name);
  return member ? member : class_member(reader->class, folded(reader, name));
}

static const char *section_of(const struct member *member) {
  static const char *const sections[] = {[LOL_FIELD] = "fields", [LOL_STAT] = "stats", [LOL_ACTION] = "actions"};
  return sections[member->kind];
}

static bool refuse_member(const struct path_reader *reader, const char *name) {
  const struct class *class = reader->class;
  struct diagnostics *diagnostics = reader->invocation->diagnostics;
  refuse(reader, "%s has no '%s'", reader->number->keys.at[0], name);
  if (class->is_item && map_get(&reader->game->number_stats, name)) {
    report_hint(diagnostics, "for what it adds to its owner's stat, write %s.bonus.%s", reader->number->keys.at[0],
                name);
    return false;
  }
  struct suggestion suggestion = {.wanted = name};
  for (; class; class = class->parent) {
    EACH (struct member, member, class->members) {
      suggestion_consider(&suggestion, member->name);
    }
  }
  for (size_t index = 0; index < class_keys.count; index++) {
    suggestion_consider(&suggestion, class_keys.keys[index].name);
  }
  report_suggestion(diagnostics, &suggestion);
  return false;
}

static bool has_slot(const struct class *class, const char *name) {
  bool found = false;
  for (size_t index = 0; index < class->capacities.count; index++) {
    found |= strcmp(class->capacities.at[index].slot, name) == 0;
  }
  return found;
}

/* The designer's own name under a key. A patch would take a misspelt one for something new, so it must be known. */
static bool read_name(struct path_reader *reader, const struct key *key) {
  const char *name = next_part(reader);
  if (key->value == KEY_FIELD || key->value == KEY_STAT || key->value == KEY_ACTION) {
    reader->member = find_member(reader, name);
    if (!reader->member || strcmp(section_of(reader->member), key->name) != 0) {
      return reader->member ? refuse(reader, "'%s' is %s", name, member_noun(reader->member->kind))
                            : refuse_member(reader, name);
    }
    name = reader->member->name;
    reader->type = reader->member->type;
  } else if (key->value == KEY_ARGUMENT && reader->member) {
    reader->type = NULL;
    EACH (struct parameter, parameter, reader->member->parameters) {
      reader->type = strcmp(parameter->name, name) == 0 ? parameter->type : reader->type;
    }
    if (!reader->type) {
      return refuse(reader, "'%s' takes no '%s'", reader->member->name, name);
    }
  } else if (key->value == KEY_MODIFIER && !map_get(&reader->game->number_stats, name)) {
    name = folded(reader, name);
  } else if (strcmp(key->name, "slots") == 0 && !has_slot(reader->class, name)) {
    return refuse(reader, "%s has no slot '%s'", reader->class->name, name);
  }
  add_key(reader, name);
  return true;
}

static bool check_number(const struct path_reader *reader, const lol_type *type) {
  if (!type || type->kind == LOL_NUMBER) {
    return true;
  }
  refuse(reader, "this is %s, not a number", type_name(reader->invocation->arena, reader->game, type));
  report_hint(reader->invocation->diagnostics, "a mod can change it: write a 'patch', and give the file with --mod");
  return false;
}

/* path = key ["." name] ["." path] */
static bool read_path(struct path_reader *reader, const struct key *key) {
  add_key(reader, key->name);
  if (key->is_map && !reader->rest) {
    return refuse(reader, "'%s' needs a dot and a name after it", key->name);
  }
  if (key->is_map && !read_name(reader, key)) {
    return false;
  }
  const struct key_table *keys = long_form_keys(key->value);
  if (keys) {
    const char *main = key->value == KEY_ARGUMENT ? "default" : main_key(key->value);
    const char *part = reader->rest ? folded(reader, next_part(reader)) : main;
    key = part ? key_find(keys, part) : NULL;
    return key ? read_path(reader, key) : refuse(reader, "%s has no number '%s'", keys->owner, part ? part : "");
  }
  if (reader->rest) {
    return refuse(reader, "it has no part '%s'", reader->rest);
  }
  if (key->value != KEY_FORMULA && key->value != KEY_MODIFIER) {
    return refuse(reader, "'%s' is not a number", key->name);
  }
  return check_number(reader, reader->type);
}

static bool read_class_path(struct path_reader *reader) {
  const char *start = reader->rest;
  const char *first = next_part(reader);
  const struct key *key = key_find(&class_keys, folded(reader, first));
  const struct member *member = find_member(reader, first);
  if (member && (!key || (key->items_only && !reader->class->is_item) || (key->is_map && !reader->rest))) {
    reader->rest = start;
    key = key_find(&class_keys, section_of(member));
  }
  return key ? read_path(reader, key) : refuse_member(reader, first);
}

static const char *join_keys(struct arena *arena, const struct spec_number *number, size_t first) {
  struct buffer path = {0};
  for (size_t index = first; index < number->keys.count; index++) {
    buffer_format(&path, "%s%s", index > first ? "." : "", number->keys.at[index]);
  }
  return buffer_finish(&path, arena);
}

static bool is_written(const struct path_reader *reader, bool is_mixin) {
  struct arena *arena = reader->invocation->arena;
  bool found = false;
  if (is_mixin) {
    const char *path = arena_format(arena, "mixins.%s", join_keys(arena, reader->number, 0));
    for (size_t index = 0; index < reader->game->parts.count; index++) {
      found |= strcmp(reader->game->parts.at[index].path, path) == 0;
    }
    return found;
  }
  const char *path = join_keys(arena, reader->number, 1);
  for (const struct class *class = reader->class; class; class = class->parent) {
    found |= class_part(class, path) != NULL;
  }
  return found;
}

static const char *value_before(const struct path_reader *reader, bool is_mixin) {
  const struct spec_number *number = reader->number;
  if (is_written(reader, is_mixin)) {
    return "super";
  }
  for (lol_layer layer = 0; layer < LOL_LAYER_COUNT; layer++) {
    if (!reader->member && strcmp(number->keys.at[number->keys.count - 2], layer_names[layer]) == 0) {
      return layer == LOL_MULTIPLY ? "1" : "0";
    }
  }
  return strcmp(number->keys.at[1], "priority") == 0 ? "0" : "super";
}

/* The members of a mixin exist only in the classes that take it. */
static bool read_owned_path(struct path_reader *reader, const struct symbol *owner) {
  const struct tag *mixin = owner->kind == SYMBOL_TAG ? owner->tag : NULL;
  if (mixin && mixin->table.count == 0) {
    return refuse(reader, "no class takes the mixin %s", mixin->name);
  }
  reader->class = mixin ? reader->game->classes.at[mixin->table.ranges[0].first] : owner->class;
  if (!read_class_path(reader)) {
    return false;
  }
  reader->number->before = value_before(reader, mixin != NULL);
  return true;
}

bool names_spec_number(const struct script *script, const char *name) {
  EACH (struct script_param, param, script->params) {
    if (names_match(param->name, name)) {
      return false;
    }
  }
  const struct symbol *symbol = map_get(&script->game->symbols_by_name, game_spelling(script->game, name));
  return strchr(name, '.') || (symbol && symbol->kind == SYMBOL_CONSTANT);
}

const struct spec_number *find_spec_number(struct invocation *invocation, const struct game *game,
                                           const struct flag *flag, const char *name) {
  struct spec_number *number = NEW(invocation->arena, struct spec_number);
  *number = (struct spec_number){.name = name, .before = "super"};
  struct path_reader reader = {.invocation = invocation, .game = game, .flag = flag, .number = number, .rest = name};
  const char *owner = next_part(&reader);
  const struct symbol *symbol = map_get(&game->symbols_by_name, owner);
  add_key(&reader, owner);
  bool is_found = false;
  if (symbol && symbol->kind == SYMBOL_CONSTANT && !reader.rest) {
    is_found = check_number(&reader, symbol->constant->type);
  } else if (symbol && (symbol->kind == SYMBOL_CLASS || (symbol->kind == SYMBOL_TAG && symbol->tag->is_mixin)) &&
             reader.rest) {
    is_found = read_owned_path(&reader, symbol);
  } else if (symbol) {
    refuse(&reader, "'%s' is %s, and only a class or a mixin has a path after it", owner, symbol_noun(symbol));
  } else {
    refuse(&reader, "%s has no %s '%s'", game->name, reader.rest ? "class" : "constant", owner);
    suggest_symbol(game, invocation->diagnostics, owner, 1U << (reader.rest ? SYMBOL_CLASS : SYMBOL_CONSTANT));
  }
  number->path = join_keys(invocation->arena, number, 0);
  return is_found ? number : NULL;
}

struct tuning *find_tuning(struct tunings tunings, const struct spec_number *number) {
  for (size_t index = 0; index < tunings.all.count; index++) {
    if (strcmp(tunings.all.at[index].number->path, number->path) == 0) {
      return &tunings.all.at[index];
    }
  }
  return NULL;
}

/* patch: {sword: {bonus: {attack: '9'}}} */
static struct embedded_file write_patch(struct arena *arena, struct tuning tuning) {
  struct buffer text = {0};
  buffer_add(&text, "patch: ");
  EACH (const char, key, tuning.number->keys) {
    buffer_format(&text, "{%s: ", key);
  }
  buffer_add_character(&text, '\'');
  for (const char *next = tuning.formula; *next; next++) {
    buffer_add(&text, *next == '\'' ? "'" : "");
    buffer_add_character(&text, *next);
  }
  buffer_add_character(&text, '\'');
  for (size_t depth = 0; depth < tuning.number->keys.count; depth++) {
    buffer_add_character(&text, '}');
  }
  buffer_add_character(&text, '\n');
  size_t length = text.length;
  return (struct embedded_file){arena_format(arena, "%s %s", tuning.flag->name, tuning.number->name),
                                buffer_finish(&text, arena), length};
}

bool tune_game(struct arena *arena, struct diagnostics *diagnostics, const struct spec_files *files,
               struct tunings tunings, struct loaded_game *game) {
  struct embedded_file *mods = NEW_ARRAY(arena, struct embedded_file, tunings.all.count);
  for (size_t index = 0; index < tunings.all.count; index++) {
    mods[index] = write_patch(arena, tunings.all.at[index]);
  }
  struct checked_spec spec;
  bool is_sound = pipeline_patch(arena, diagnostics, files, mods, tunings.all.count, &spec);
  *game = (struct loaded_game){.game = spec.game, .analysis = spec.analysis, .files = spec.files};
  return is_sound;
}
