/* Says what a name is, for a hover or a completion. */
#include "codegen/check/builtins.h"
#include "codegen/keys.h"
#include "tools/lolrun/editor/features.h"

#include <string.h>

enum { LONGEST_FORMULA_SHOWN = 200 };

static const char *typed(struct arena *arena, const struct game *game, const char *name, const lol_type *type) {
  return type ? arena_format(arena, "%s: %s", name, type_name(arena, game, type)) : name;
}

static struct description describe_member(struct arena *arena, const struct game *game, const struct member *member) {
  static const char *const nouns[] = {
      [LOL_FIELD] = "field", [LOL_STAT] = "stat", [LOL_ACTION] = "action", [LOL_RULE] = "rule"};
  static const enum thing things[] = {
      [LOL_FIELD] = THING_FIELD, [LOL_STAT] = THING_STAT, [LOL_ACTION] = THING_ACTION, [LOL_RULE] = THING_FUNCTION};
  struct buffer text = {0};
  buffer_format(&text, "%s %s%s%s", nouns[member->kind], member->class ? member->class->name : "",
                member->class ? "." : "", member->name);
  bool is_called = member->kind == LOL_ACTION || member->kind == LOL_RULE || member->parameters.count > 0;
  buffer_add(&text, is_called ? "(" : "");
  EACH (struct parameter, parameter, member->parameters) {
    buffer_format(&text, "%s%s%s", parameter_index ? ", " : "", typed(arena, game, parameter->name, parameter->type),
                  parameter->optional ? " = ..." : "");
  }
  buffer_add(&text, is_called ? ")" : "");
  return (struct description){things[member->kind], member->name,
                              typed(arena, game, buffer_finish(&text, arena), member->type), member->doc};
}

static const char *enum_signature(struct arena *arena, const lol_enum *enumeration) {
  struct buffer text = {0};
  buffer_format(&text, "enum %s: [", enumeration->name);
  for (uint32_t index = 0; index < enumeration->count; index++) {
    buffer_format(&text, "%s%s", index ? ", " : "", enumeration->values[index]);
  }
  buffer_add(&text, "]");
  return buffer_finish(&text, arena);
}

static struct description describe_symbol(struct arena *arena, const struct game *game, const struct symbol *symbol) {
  const char *name = symbol->name;
  const struct class *class = symbol->class;
  switch (symbol->kind) {
  case SYMBOL_CLASS:
    return (struct description){THING_CLASS, name,
                                arena_format(arena, "%s%s %s%s%s", class->is_abstract ? "abstract " : "",
                                             class->is_item ? "item" : "unit", name, class->parent ? " extends " : "",
                                             class->parent ? class->parent->name : ""),
                                class->doc};
  case SYMBOL_RULE:
    return describe_member(arena, game, symbol->rule);
  case SYMBOL_ENUM:
    return (struct description){THING_ENUM, name, enum_signature(arena, symbol->enum_type->enumeration), NULL};
  case SYMBOL_CONSTANT: {
    const char *formula = symbol->constant->body->text;
    return (struct description){THING_CONSTANT, name,
                                arena_format(arena, "constant %s = %s",
                                             typed(arena, game, name, symbol->constant->type),
                                             strlen(formula) > LONGEST_FORMULA_SHOWN ? "..." : formula),
                                NULL};
  }
  case SYMBOL_TAG:
    break;
  }
  return (struct description){
      THING_TAG, name, arena_format(arena, "%s %s", symbol->tag->is_mixin ? "mixin" : "tag", name), symbol->tag->doc};
}

static const char *doc_of_parameter(const struct member *member, const char *name) {
  EACH (struct parameter, parameter, member->parameters) {
    if (strcmp(parameter->name, name) == 0) {
      return parameter->doc;
    }
  }
  return NULL;
}

static const char *doc_of_word(const char *name) {
  static const struct {
    const char *word, *doc;
  } words[] = {{"owner", "The unit that carries the item, through any containers, or none."},
               {"items", "What it holds directly, oldest first."},
               {"equipped", "What it holds, with each active container followed by its contents."},
               {"remaining", "The seconds until it expires."},
               {"now", "The world's clock, in seconds."},
               {"result", "What the action gave."},
               {"class", "The object's exact class."},
               {"classes", "All the classes at or below this one that are not abstract."},
               {"make", "Creates an object of this class."}};
  for (size_t index = 0; index < COUNT_OF(words); index++) {
    if (strcmp(words[index].word, name) == 0) {
      return words[index].doc;
    }
  }
  return NULL;
}

struct description describe(struct arena *arena, const struct game *game, const struct reference *reference) {
  const char *name = reference->name;
  const char *signature = reference->type ? typed(arena, game, name, reference->type) : NULL;
  switch (reference->kind) {
  case REFERS_TO_SYMBOL:
    return describe_symbol(arena, game, reference->symbol);
  case REFERS_TO_MEMBER:
  case REFERS_BY_NAME:
    return describe_member(arena, game, reference->member);
  case REFERS_TO_PARAMETER:
    return (struct description){THING_VARIABLE, name, arena_format(arena, "argument %s", signature ? signature : name),
                                doc_of_parameter(reference->member, name)};
  case REFERS_TO_ENUM_VALUE:
    return (struct description){THING_ENUM_VALUE, name, signature, NULL};
  case REFERS_TO_LOCAL:
    return (struct description){THING_VARIABLE, name, signature, NULL};
  case REFERS_TO_BUILTIN:
    return (struct description){THING_FUNCTION, name, typed(arena, game, reference->builtin->usage, reference->type),
                                reference->builtin->doc};
  case REFERS_TO_KEY:
    return (struct description){THING_KEY, name, NULL, reference->key->doc};
  case REFERS_TO_WORD:
    break;
  }
  return (struct description){THING_WORD, name, signature, doc_of_word(name)};
}
