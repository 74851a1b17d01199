/* Reports a name that means nothing where it stands, and works out what the designer may have meant. */
#include "codegen/check/checker.h"

#include "codegen/check/reactions.h"
#include "lol_blocks.h"

const char *symbol_noun(const struct symbol *symbol) {
  static const char *const nouns[] = {[SYMBOL_CONSTANT] = "a constant",
                                      [SYMBOL_ENUM] = "an enum",
                                      [SYMBOL_CLASS] = "a class",
                                      [SYMBOL_RULE] = "a rule",
                                      [SYMBOL_TAG] = "a tag"};
  return symbol->kind == SYMBOL_TAG && symbol->tag->is_mixin ? "a mixin" : nouns[symbol->kind];
}

const char *member_noun(lol_member_kind kind) {
  static const char *const nouns[] = {
      [LOL_FIELD] = "a field", [LOL_STAT] = "a stat", [LOL_ACTION] = "an action", [LOL_RULE] = "a rule"};
  return nouns[kind];
}

static void consider_symbols(struct suggestion *suggestion, const struct game *game, unsigned kinds) {
  EACH (struct symbol, symbol, game->symbols) {
    if (kinds & 1U << symbol->kind) {
      suggestion_consider(suggestion, symbol->name);
    }
  }
}

bool suggest_symbol(const struct game *game, struct diagnostics *diagnostics, const char *name, unsigned kinds) {
  struct suggestion suggestion = {.wanted = name};
  if (!diagnostics_full(diagnostics)) {
    consider_symbols(&suggestion, game, kinds);
  }
  return report_suggestion(diagnostics, &suggestion);
}

static void consider_builtins(struct suggestion *suggestion, enum builtin_receiver receiver) {
  for (size_t index = 0; index < builtin_count; index++) {
    if (builtins[index].receiver == receiver) {
      suggestion_consider(suggestion, builtins[index].name);
    }
  }
}

void consider_members(struct suggestion *suggestion, const struct class *class) {
  static const char *const built_in[] = {"items", "equipped", "owner", "remaining", "equip", "unequip", "replace"};
  for (const struct class *level = class; level; level = level->parent) {
    EACH (struct member, member, level->members) {
      suggestion_consider(suggestion, member->name);
    }
  }
  for (size_t index = 0; class && index < COUNT_OF(built_in); index++) {
    if (is_built_in_member(class, built_in[index])) {
      suggestion_consider(suggestion, built_in[index]);
    }
  }
}

static void consider_layers(struct suggestion *suggestion, const struct game *game) {
  EACH (struct member, member, game->members) {
    if (member->kind == LOL_STAT && !member->class->is_item) {
      suggestion_consider(suggestion, member->name);
    }
  }
}

/* Whether an earlier error may be why the name is missing, or no more errors will be shown. Then it is dealt with. */
static bool rejected_quietly(struct checker *checker, struct node *node, bool is_echo) {
  if (is_echo) {
    invalidate(node);
  } else if (diagnostics_full(checker->diagnostics)) {
    reject(checker, node, node->place, "unknown name '%s'", node->name);
  }
  return node->kind == NODE_INVALID;
}

static bool bare_name_is_echo(const struct checker *checker) {
  const struct member *member = checker->body ? checker->body->method->member : NULL;
  return checker->game->names_missing || (member && member->incomplete && member->kind != LOL_FIELD) ||
         (checker->class && checker->class->incomplete);
}

static bool advise_on_owner(struct checker *checker, const char *name) {
  const struct class *class = checker->class;
  if (!class || !class->is_item) {
    return false;
  }
  const struct class *owner = game_class_of(checker->game, class->owner_type);
  if (item_has_layers(checker->game, class, name, false)) {
    report_hint(checker->diagnostics, "write owner.%s for the owner's, or self.%s for what this item adds to it", name,
                name);
    return true;
  }
  if (owner && (class_member(owner, name) || is_built_in_member(owner, name))) {
    report_hint(checker->diagnostics, "did you mean owner.%s?", name);
    return true;
  }
  return false;
}

static bool advise_on_enum_value(struct checker *checker, const char *name) {
  EACH (const lol_enum, enumeration, checker->game->enums) {
    for (uint32_t index = 0; index < enumeration->count; index++) {
      if (strcmp(enumeration->values[index], name) == 0) {
        report_hint(checker->diagnostics, "did you mean %s.%s?", enumeration->name, name);
        return true;
      }
    }
  }
  return false;
}

const char *enum_advice(const struct checker *checker, const struct node *text, const lol_type *wanted) {
  wanted = type_innermost(wanted);
  while (text->kind == NODE_LIST && text->children.count) {
    text = text->children.at[0];
  }
  if (!wanted || wanted->kind != LOL_ENUM || !wanted->enumeration->count || !text->type ||
      text->type->kind != LOL_TEXT) {
    return NULL;
  }
  const lol_enum *enumeration = wanted->enumeration;
  struct suggestion suggestion = {.wanted = text->kind == NODE_LITERAL ? lol_characters(text->value.block) : ""};
  const char *value = NULL;
  for (uint32_t index = 0; index < enumeration->count; index++) {
    suggestion_consider(&suggestion, enumeration->values[index]);
    value = strcmp(enumeration->values[index], suggestion.wanted) == 0 ? suggestion.wanted : value;
  }
  value = value ? value : suggestion.best;
  return arena_format(checker->arena, "an enum's value is written with no quotes, as in %s.%s", enumeration->name,
                      value ? value : enumeration->values[0]);
}

static bool advise_on_command(struct checker *checker, const char *name) {
  bool leaves = strcmp(name, "quit") == 0 || strcmp(name, "exit") == 0;
  bool applies = checker->kind == SCRIPT_REPL && (leaves || strcmp(name, "help") == 0 || strcmp(name, "vars") == 0);
  if (applies) {
    report_hint(checker->diagnostics, "a command of the prompt starts with a colon: type :%s", leaves ? "quit" : name);
  }
  return applies;
}

/* Words that mean something elsewhere, in this language or in others. */
static bool advise_on_word(struct checker *checker, const char *name) {
  static const struct {
    const char *word, *advice;
  } words[] = {{"it",
                "'it' is only known in the formula of a list function, in a stat's 'final', in an aura, in 'accepts' "
                "and 'on_renew', and in a trigger that has 'of'"},
               {"owner", "only an item has an owner; in a unit's own auras, triggers and timers it is the unit itself"},
               {"items", "only a class that 'holds' items has them"},
               {"result", "'result' is only known in an 'after' trigger, of an action that 'gives'"},
               {"abstract", "only a whole stat can be the word 'abstract'"},
               {"base", "a layer is read after a dot, as in self.base.name"},
               {"bonus", "a layer is read after a dot, as in self.bonus.name"},
               {"percent", "a layer is read after a dot, as in self.percent.name"},
               {"multiply", "a layer is read after a dot, as in self.multiply.name"},
               {"class", "the class of an object is read after a dot, as in self.class"},
               {"yes", "write true"},
               {"no", "write false"},
               {"null", "write none"},
               {"nil", "write none"},
               {"this", "write self"}};
  for (size_t index = 0; index < COUNT_OF(words); index++) {
    if (strcmp(name, words[index].word) == 0) {
      report_hint(checker->diagnostics, "%s", words[index].advice);
      return true;
    }
  }
  return false;
}

/* For `name: number`, where a field's default or a stat's formula is meant to stand. */
static bool advise_on_type(struct checker *checker, const struct node *node, bool is_type) {
  const struct body *body = checker->body;
  bool applies = is_type && body && body->code == node && body->method->kind == METHOD_DEFAULT;
  if (applies) {
    report_hint(checker->diagnostics, "this is the field's default; to give only its type, write %s: {type: %s}",
                body->method->name, node->name);
  }
  return applies;
}

static const lol_type *reject_kind_as_value(struct checker *checker, struct node *node, const struct symbol *symbol) {
  reject(checker, node, node->place, "'%s' is %s, not a value", node->name,
         symbol->kind == SYMBOL_CLASS ? "an abstract class" : symbol_noun(symbol));
  if (symbol->kind == SYMBOL_TAG || !advise_on_type(checker, node, true)) {
    report_hint(checker->diagnostics, "test for it with x is %s, or list its classes with %s.classes", node->name,
                node->name);
  }
  return NULL;
}

/* The class whose `stacks`, `priority` or count of a slot is being checked; otherwise NULL. */
static const struct class *class_of_setting(const struct checker *checker) {
  EACH (struct setting, setting, checker->game->settings) {
    if (checker->body && setting->constant.body == checker->body) {
      return setting->class;
    }
  }
  EACH (struct reaction, reaction, checker->game->reactions) {
    if (reaction->priority && reaction->priority->body == checker->body) {
      return reaction->class;
    }
  }
  return NULL;
}

const lol_type *reject_unknown_name(struct checker *checker, struct node *node) {
  const char *name = node->name;
  if (rejected_quietly(checker, node, bare_name_is_echo(checker))) {
    return NULL;
  }
  const struct symbol *symbol = map_get(&checker->game->symbols_by_name, name);
  if (symbol) {
    return reject_kind_as_value(checker, node, symbol);
  }
  const struct class *configured = class_of_setting(checker);
  if (configured && (class_member(configured, name) || is_built_in_member(configured, name))) {
    reject(checker, node, node->place, "'%s' is a constant, worked out at build time, so it cannot read '%s'",
           checker->body->method->name, name);
    if (strcmp(checker->body->method->name, "stacks") == 0) {
      report_hint(checker->diagnostics, "to read it at each equip, write stacks: {most: %s}", checker->body->text);
    }
    return NULL;
  }
  reject(checker, node, node->place, "unknown name '%s'", name);
  if (!advise_on_type(checker, node, type_built_in(name)) && !advise_on_owner(checker, name) &&
      !advise_on_enum_value(checker, name) && !advise_on_word(checker, name) && !advise_on_command(checker, name)) {
    struct suggestion suggestion = {.wanted = name};
    for (size_t index = 0; index < checker->bindings.count; index++) {
      suggestion_consider(&suggestion, checker->bindings.at[index].local->name);
    }
    consider_members(&suggestion, checker->class);
    consider_symbols(&suggestion, checker->game, 1U << SYMBOL_CONSTANT | 1U << SYMBOL_ENUM | 1U << SYMBOL_CLASS);
    static const char *const words[] = {"true", "false", "none", "self", "super", "now", "nothing", "cancel"};
    for (size_t index = 0; index < COUNT_OF(words); index++) {
      suggestion_consider(&suggestion, words[index]);
    }
    report_suggestion(checker->diagnostics, &suggestion);
  }
  if (node == checker->being_set) {
    report_hint(checker->diagnostics, "for a new variable, write let %s = ...", name);
  }
  if (checker->body && checker->body->advice) {
    report_hint(checker->diagnostics, "%s", checker->body->advice);
  }
  return NULL;
}

const lol_type *reject_unknown_call(struct checker *checker, struct node *node) {
  const char *name = node->name;
  if (rejected_quietly(checker, node, bare_name_is_echo(checker))) {
    return NULL;
  }
  const struct member *member = class_member(checker->class, name);
  const struct symbol *symbol = map_get(&checker->game->symbols_by_name, name);
  if (member || symbol || map_get(&checker->locals, name) || strcmp(name, "now") == 0) {
    const char *noun = symbol ? symbol_noun(symbol) : "a value";
    return reject(checker, node, name_place_of(node), "'%s' is %s, so it takes no brackets", name,
                  member ? member_noun(member->kind) : noun);
  }
  reject(checker, node, name_place_of(node), "unknown action, rule, class or function '%s'", name);
  const struct builtin *builtin = builtin_find(name, BUILTIN_ON_LIST);
  builtin = builtin ? builtin : builtin_find(name, BUILTIN_ON_HOLDER);
  if (advise_on_owner(checker, name) || advise_on_command(checker, name)) {
    return NULL;
  }
  if (builtin) {
    report_hint(checker->diagnostics, "it goes after a dot: %s", builtin->usage);
    return NULL;
  }
  struct suggestion suggestion = {.wanted = name};
  consider_members(&suggestion, checker->class);
  consider_symbols(&suggestion, checker->game, 1U << SYMBOL_CLASS | 1U << SYMBOL_RULE);
  consider_builtins(&suggestion, BUILTIN_ALONE);
  report_suggestion(checker->diagnostics, &suggestion);
  return NULL;
}

/* A class that has the member, and that an object of this type could be. */
static const struct class *subclass_with(const struct game *game, const lol_type *type, const char *name) {
  EACH (struct class, class, game->classes) {
    if (type_passes(game, class->type, type) &&
        (map_get(&class->members_by_name, name) || is_built_in_member(class, name))) {
      return class;
    }
  }
  return NULL;
}

static bool is_fixed_owner(const struct checker *checker, const struct node *node) {
  return node->kind == NODE_LOCAL && checker->body && node->local == checker->body->owner;
}

static void advise_on_object(struct checker *checker, const struct node *object, const char *name) {
  const struct class *class = game_class_of(checker->game, object->type);
  const struct class *subclass = subclass_with(checker->game, object->type, name);
  const struct member *member = subclass ? map_get(&subclass->members_by_name, name) : NULL;
  if (class && member && member->place.source && member->place.source->mixin) {
    report_hint(checker->diagnostics,
                "each class that takes the mixin %s has one of its own; to read it on any, declare it in %s too",
                member->place.source->mixin, class->name);
  }
  if (subclass) {
    report_hint(checker->diagnostics, "%s has one, so test for that first: if x is %s then ...", subclass->name,
                subclass->name);
    if (!checker->pure && object->kind != NODE_SELF && !is_fixed_owner(checker, object)) {
      report_hint(checker->diagnostics, "here x must be a local that the branch does not assign, as after let x = ...");
    }
    return;
  }
  if (class && (strcmp(name, "base") == 0 || strcmp(name, "bonus") == 0 || strcmp(name, "percent") == 0 ||
                strcmp(name, "multiply") == 0)) {
    report_hint(checker->diagnostics, "a layer is read with the name of a stat after it, as in x.%s.name", name);
    return;
  }
  struct suggestion suggestion = {.wanted = name};
  consider_members(&suggestion, class);
  if (class && class->is_item) {
    consider_layers(&suggestion, checker->game);
  }
  if (!report_suggestion(checker->diagnostics, &suggestion) && !class && object->kind != NODE_LITERAL) {
    report_hint(checker->diagnostics, "an owner has the members of the class that 'holds' the item, and here there is "
                                      "no such class, or there are several with no common parent");
  }
}

/* The words that change a list in other languages. */
static bool is_list_change(const char *name) {
  static const char *const words[] = {"add", "append", "push", "insert", "remove", "delete", "erase", "pop", "clear"};
  for (size_t index = 0; index < COUNT_OF(words); index++) {
    if (strcmp(name, words[index]) == 0) {
      return true;
    }
  }
  return false;
}

static void advise_on_list(struct checker *checker, const struct node *object, const char *name) {
  const lol_type *list = object->type;
  struct suggestion suggestion = {.wanted = name};
  consider_builtins(&suggestion, BUILTIN_ON_LIST);
  if (class_member(type_members_class(checker->game, list->element), name)) {
    report_hint(checker->diagnostics, "its members have one: use a list function such as map(it.%s), or a 'for'", name);
  } else if (strcmp(name, "length") == 0 || strcmp(name, "size") == 0 || strcmp(name, "len") == 0) {
    report_hint(checker->diagnostics, "did you mean 'count'?");
  } else if (is_list_change(name) && (object->kind == NODE_ITEMS || object->kind == NODE_EQUIPPED)) {
    report_hint(checker->diagnostics, "an item moves by holder.equip(x) and holder.unequip(x)");
  } else if (is_list_change(name)) {
    report_hint(checker->diagnostics, "a list never changes, so assign a new one: xs += [x], xs -= [x], or xs[i] = x");
  } else {
    report_suggestion(checker->diagnostics, &suggestion);
  }
}

static void advise_on_map(struct checker *checker, const char *name) {
  struct suggestion suggestion = {.wanted = name};
  consider_builtins(&suggestion, BUILTIN_ON_MAP);
  if (builtin_find(name, BUILTIN_ON_LIST)) {
    report_hint(checker->diagnostics, "its lists have one: write m.values.%s or m.keys.%s", name, name);
  } else if (is_list_change(name) || strcmp(name, "set") == 0 || strcmp(name, "put") == 0) {
    report_hint(checker->diagnostics, "write m[key] = value, or m -= [key]");
  } else if (!report_suggestion(checker->diagnostics, &suggestion)) {
    report_hint(checker->diagnostics,
                "a map is read with m[key], m.get(key, fallback), key in m, m.count, m.keys and m.values");
  }
}

static bool member_is_echo(const struct checker *checker, const struct node *object) {
  const struct class *class = game_class_of(checker->game, object->type);
  bool is_owner = object->kind == NODE_OWNER || is_fixed_owner(checker, object);
  return object->type->kind == LOL_OBJECT && (checker->facts_missing || (class && class->incomplete) ||
                                              ((is_owner || !class) && checker->game->carriers_missing));
}

const lol_type *reject_unknown_member(struct checker *checker, struct node *node) {
  const struct node *object = node->left;
  const char *name = node->name;
  if (rejected_quietly(checker, node, member_is_echo(checker, object))) {
    return NULL;
  }
  const struct class *class = game_class_of(checker->game, object->type);
  const struct member *member = class_member(class, name);
  if (member || (class && is_built_in_member(class, name))) {
    return reject(checker, node, name_place_of(node), "'%s' is %s, so it takes no brackets", name,
                  member ? member_noun(member->kind) : "a value");
  }
  reject(checker, node, name_place_of(node), "%s has no member '%s'", shown_type(checker, object->type), name);
  if (object->type->kind == LOL_OBJECT) {
    advise_on_object(checker, object, name);
  } else if (object->type->kind == LOL_LIST) {
    advise_on_list(checker, object, name);
  } else if (object->type->kind == LOL_MAP) {
    advise_on_map(checker, name);
  }
  return NULL;
}

const lol_type *reject_unknown_value(struct checker *checker, struct node *node, const lol_enum *enumeration) {
  if (rejected_quietly(checker, node, checker->game->names_missing)) {
    return NULL;
  }
  reject(checker, node, name_place_of(node), "the enum %s has no value '%s'", enumeration->name, node->name);
  struct suggestion suggestion = {.wanted = node->name};
  for (uint32_t index = 0; index < enumeration->count; index++) {
    suggestion_consider(&suggestion, enumeration->values[index]);
  }
  report_suggestion(checker->diagnostics, &suggestion);
  return NULL;
}

const lol_type *reject_unknown_layer(struct checker *checker, struct node *node) {
  const struct class *class = game_class_of(checker->game, node->left->type);
  if (rejected_quietly(checker, node, class->incomplete || checker->game->carriers_missing)) {
    return NULL;
  }
  reject(checker, node, name_place_of(node), "only a unit's number stats have layers, and '%s' is not one%s%s",
         node->name, class->is_item ? "" : " of ", class->is_item ? "" : class->name);
  struct suggestion suggestion = {.wanted = node->name};
  consider_layers(&suggestion, checker->game);
  report_suggestion(checker->diagnostics, &suggestion);
  return NULL;
}
