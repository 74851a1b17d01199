/* How types are made, and how they relate to one another. */
#include "codegen/check/types.h"

#include <string.h>

const lol_type none_type = {.kind = LOL_OBJECT, .class_id = LOL_NO_CLASS};
const lol_type empty_list_type = {.kind = LOL_LIST};
const lol_type any_object_type = {.kind = LOL_OBJECT, .class_id = LOL_ANY_OBJECT};

const lol_type *type_built_in(const char *name) {
  static const lol_type *const types[] = {&lol_number_type, &lol_whole_type, &lol_bool_type, &lol_text_type};
  for (size_t index = 0; index < COUNT_OF(types); index++) {
    if (strcmp(name, type_name(NULL, NULL, types[index])) == 0) {
      return types[index];
    }
  }
  return NULL;
}

const char *type_name(struct arena *arena, const struct game *game, const lol_type *type) {
  if (!type) {
    return "nothing";
  }
  switch (type->kind) {
  case LOL_NUMBER:
    return type->whole ? "whole" : "number";
  case LOL_BOOL:
    return "bool";
  case LOL_TEXT:
    return "text";
  case LOL_ENUM:
    return type->enumeration->name;
  case LOL_LIST:
    return type->element ? arena_format(arena, "[%s]", type_name(arena, game, type->element)) : "[]";
  case LOL_OBJECT:
    break;
  }
  const struct class *class = game_class_of(game, type);
  if (class) {
    return class->name;
  }
  return type->class_id == LOL_ANY_OBJECT ? "an object of unknown class" : "none";
}

const lol_type *type_list_of(struct arena *arena, const lol_type *element) {
  lol_type *list = NEW(arena, lol_type);
  *list = (lol_type){.kind = LOL_LIST, .element = element};
  return list;
}

unsigned type_list_depth(const lol_type *type) {
  unsigned depth = 0;
  for (; type && type->kind == LOL_LIST; type = type->element) {
    depth++;
  }
  return depth;
}

const lol_type *type_innermost(const lol_type *type) {
  while (type && type->kind == LOL_LIST) {
    type = type->element;
  }
  return type;
}

bool type_has_whole(const lol_type *type) {
  const lol_type *innermost = type_innermost(type);
  return innermost && innermost->kind == LOL_NUMBER && innermost->whole;
}

const lol_type *type_without_whole(struct arena *arena, const lol_type *type) {
  if (!type_has_whole(type)) {
    return type;
  }
  return type->kind == LOL_LIST ? type_list_of(arena, type_without_whole(arena, type->element)) : &lol_number_type;
}

bool type_is_vague(const lol_type *type) {
  const lol_type *innermost = type_innermost(type);
  return !innermost || (innermost->kind == LOL_OBJECT && innermost->class_id == LOL_NO_CLASS);
}

bool type_equals(const lol_type *a, const lol_type *b) {
  if (!a || !b || a->kind != b->kind) {
    return a == b;
  }
  switch (a->kind) {
  case LOL_NUMBER:
    return a->whole == b->whole;
  case LOL_ENUM:
    return a->enumeration == b->enumeration;
  case LOL_OBJECT:
    return a->class_id == b->class_id;
  case LOL_LIST:
    return type_equals(a->element, b->element);
  default:
    return true;
  }
}

static bool reference_passes(const struct game *game, const lol_type *type, const lol_type *wanted) {
  const struct class *class = game_class_of(game, type);
  const struct class *wanted_class = game_class_of(game, wanted);
  if (!class) {
    return type->class_id == LOL_NO_CLASS || type->class_id == wanted->class_id;
  }
  if (!wanted_class) {
    return wanted->class_id == LOL_ANY_OBJECT;
  }
  return class->incomplete || class_is(class, wanted_class);
}

bool type_passes(const struct game *game, const lol_type *type, const lol_type *wanted) {
  if (type->kind != wanted->kind) {
    return false;
  }
  switch (type->kind) {
  case LOL_ENUM:
    return type->enumeration == wanted->enumeration;
  case LOL_OBJECT:
    return reference_passes(game, type, wanted);
  case LOL_LIST:
    return !type->element || (wanted->element && type_passes(game, type->element, wanted->element));
  default:
    return true;
  }
}

const lol_type *type_join(struct arena *arena, const struct game *game, const lol_type *a, const lol_type *b) {
  if (type_passes(game, b, a)) {
    return a;
  }
  if (type_passes(game, a, b)) {
    return b;
  }
  if (a->kind == LOL_LIST && b->kind == LOL_LIST) {
    const lol_type *element = type_join(arena, game, a->element, b->element);
    return element ? type_list_of(arena, element) : NULL;
  }
  const struct class *common = class_common_parent(game_class_of(game, a), game_class_of(game, b));
  return common ? common->type : NULL;
}
