/* What Tab offers at the prompt. */
#include "tools/lolrun/repl/completion.h"

#include "codegen/base/unicode.h"
#include "codegen/check/builtins.h"
#include "codegen/check/types.h"

#include <stdlib.h>
#include <string.h>

struct search {
  struct arena *arena;
  const struct vocabulary *vocabulary;
  const char *prefix;
  struct completion result;
};

static void consider(struct search *search, const char *name) {
  if (strncmp(name, search->prefix, strlen(search->prefix)) == 0) {
    PUSH(search->arena, search->result.candidates, name);
  }
}

static void consider_builtins(struct search *search, enum builtin_receiver receiver) {
  for (size_t index = 0; index < builtin_count; index++) {
    if (builtins[index].receiver == receiver) {
      consider(search, builtins[index].name);
    }
  }
}

/* Where the name that ends at `end` starts. */
static size_t name_start(const char *text, size_t end) {
  while (end > 0 && is_name_byte(text[end - 1])) {
    end--;
  }
  return end;
}

static const struct symbol *symbol_before(struct search *search, const char *text, size_t end) {
  size_t start = name_start(text, end);
  return map_get(&search->vocabulary->game->symbols_by_name, arena_copy(search->arena, text + start, end - start));
}

/* The type of a path such as `hero.weapon` that ends at `end`, or NULL if that is something harder. */
static const lol_type *type_before(struct search *search, const char *text, size_t end) {
  size_t start = name_start(text, end);
  const char *name = arena_copy(search->arena, text + start, end - start);
  if (start > 0 && text[start - 1] == '.') {
    const lol_type *outer = *name ? type_before(search, text, start - 1) : NULL;
    const struct class *class = outer ? type_members_class(search->vocabulary->game, outer) : NULL;
    const struct member *member = class ? class_member(class, name) : NULL;
    return member ? member->type : NULL;
  }
  for (size_t index = 0; index < session_variable_count(search->vocabulary->session); index++) {
    lol_datum variable = session_variable(search->vocabulary->session, index);
    if (strcmp(variable.name, name) == 0) {
      return variable.type;
    }
  }
  const struct symbol *symbol = symbol_before(search, text, end);
  if (symbol && symbol->kind == SYMBOL_CLASS && !symbol->class->is_abstract) {
    return type_class_of(search->arena, symbol->class);
  }
  return symbol && symbol->kind == SYMBOL_CONSTANT ? symbol->constant->type : NULL;
}

static void consider_members(struct search *search, const struct class *class, bool fields_only) {
  if (class->holds) {
    consider(search, "items");
  }
  for (const struct class *above = class; above; above = above->parent) {
    EACH (struct member, member, above->members) {
      if (!fields_only || member->kind == LOL_FIELD) {
        consider(search, member->name);
      }
    }
  }
}

static void consider_after_dot(struct search *search, const char *text, size_t dot) {
  const struct symbol *symbol = symbol_before(search, text, dot);
  if (symbol && symbol->kind == SYMBOL_ENUM) {
    for (uint32_t index = 0; index < symbol->enum_type->enumeration->count; index++) {
      consider(search, symbol->enum_type->enumeration->values[index]);
    }
    return;
  }
  const lol_type *type = type_before(search, text, dot);
  const struct class *class = type_members_class(search->vocabulary->game, type);
  bool has_classes = symbol && (symbol->kind == SYMBOL_CLASS || symbol->kind == SYMBOL_TAG);
  if (has_classes) {
    consider(search, "classes");
  }
  if (!class) {
    if (!has_classes) {
      consider_builtins(search, type && type->kind == LOL_MAP ? BUILTIN_ON_MAP : BUILTIN_ON_LIST);
    }
    return;
  }
  consider_members(search, class, false);
  consider(search, type->kind == LOL_CLASS ? "make" : "class");
  if (type->kind == LOL_CLASS) {
    return;
  }
  if (class->holds) {
    consider(search, "equipped");
    consider_builtins(search, BUILTIN_ON_HOLDER);
  }
  if (class->is_item) {
    consider(search, "owner");
    EACH (struct modifier, modifier, search->vocabulary->game->modifiers) {
      consider(search, modifier->name);
    }
  }
}

/* Offers the names of the arguments, inside the brackets of a constructor or a rule. */
static void consider_arguments(struct search *search, const char *text, size_t end) {
  for (size_t open = 1; end > 0 && open > 0; end--) {
    open = open + (text[end - 1] == ')') - (text[end - 1] == '(');
  }
  const struct symbol *symbol = symbol_before(search, text, end);
  if (symbol && symbol->kind == SYMBOL_CLASS) {
    consider_members(search, symbol->class, true);
  } else if (symbol && symbol->kind == SYMBOL_RULE) {
    EACH (struct parameter, parameter, symbol->rule->parameters) {
      consider(search, parameter->name);
    }
  }
}

static void consider_names(struct search *search) {
  static const char *const words[] = {"let", "print", "explain", "expect", "for", "while", "trial", "true", "false"};
  for (size_t index = 0; index < COUNT_OF(words); index++) {
    consider(search, words[index]);
  }
  for (size_t index = 0; index < session_variable_count(search->vocabulary->session); index++) {
    consider(search, session_variable(search->vocabulary->session, index).name);
  }
  EACH (struct symbol, symbol, search->vocabulary->game->symbols) {
    consider(search, symbol->name);
  }
  consider_builtins(search, BUILTIN_ALONE);
}

static int in_byte_order(const void *left, const void *right) {
  return strcmp(*(const char *const *)left, *(const char *const *)right);
}

static void settle(struct search *search) {
  const char **names = search->result.candidates.at;
  qsort(names, search->result.candidates.count, sizeof(*names), in_byte_order);
  size_t count = 1;
  for (size_t index = 1; index < search->result.candidates.count; index++) {
    if (strcmp(names[index], names[count - 1]) != 0) {
      names[count++] = names[index];
    }
  }
  search->result.candidates.count = count;
  size_t typed = strlen(search->prefix);
  size_t common = typed;
  while (names[0][common] && names[0][common] == names[count - 1][common]) {
    common++;
  }
  while (common > typed && lol_continues_character(names[0][common])) {
    common--;
  }
  search->result.addition = arena_copy(search->arena, names[0] + typed, common - typed);
}

struct completion complete(struct arena *arena, const struct vocabulary *vocabulary, const char *typed) {
  size_t start = name_start(typed, strlen(typed));
  struct search search = {arena, vocabulary, typed + start, {.addition = ""}};
  bool after_dot = start > 0 && typed[start - 1] == '.' && !(start > 1 && typed[start - 2] == '.');
  if (after_dot) {
    consider_after_dot(&search, typed, start - 1);
  } else {
    consider_arguments(&search, typed, start);
    consider_names(&search);
  }
  if (search.result.candidates.count > 0) {
    settle(&search);
  }
  return search.result;
}
