/* How types are made, and how they relate to one another. */
#include "codegen/check/types.h"

#include <string.h>

const lol_type none_type = {.kind = LOL_OBJECT, .class_id = LOL_NO_CLASS};
const lol_type empty_list_type = {.kind = LOL_LIST};
const lol_type empty_map_type = {.kind = LOL_MAP};
const lol_type any_class_type = {.kind = LOL_CLASS, .class_id = LOL_ANY_OBJECT};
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
  case LOL_MAP:
    if (!type->key) {
      return "{}";
    }
    return arena_format(arena, "map of %s to %s", type_name(arena, game, type->key),
                        type_name(arena, game, type->element));
  case LOL_CLASS:
    return type_bound(game, type) ? arena_format(arena, "class of %s", type_bound(game, type)->name) : "a class";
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

const lol_type *type_map_of(struct arena *arena, const lol_type *key, const lol_type *value) {
  lol_type *map = NEW(arena, lol_type);
  *map = (lol_type){.kind = LOL_MAP, .key = key, .element = value};
  return map;
}

const lol_type *type_class_of(struct arena *arena, const struct class *class) {
  lol_type *type = NEW(arena, lol_type);
  *type = (lol_type){.kind = LOL_CLASS, .class_id = class->id};
  return type;
}

struct class *type_bound(const struct game *game, const lol_type *type) {
  bool has_one = game && type && type->kind == LOL_CLASS && type->class_id < game->classes.count;
  return has_one ? game->classes.at[type->class_id] : NULL;
}

struct class *type_members_class(const struct game *game, const lol_type *type) {
  return type && type->kind == LOL_CLASS ? type_bound(game, type) : game_class_of(game, type);
}

bool type_has_members(const lol_type *type) {
  return type && (type->kind == LOL_LIST || type->kind == LOL_MAP);
}

bool type_is_key(const lol_type *type) {
  return type->kind == LOL_NUMBER || type->kind == LOL_TEXT || type->kind == LOL_ENUM || type->kind == LOL_CLASS;
}

unsigned type_list_depth(const lol_type *type) {
  unsigned depth = 0;
  for (; type_has_members(type); type = type->element) {
    depth++;
  }
  return depth;
}

const lol_type *type_innermost(const lol_type *type) {
  while (type_has_members(type)) {
    type = type->element;
  }
  return type;
}

bool type_has_whole(const lol_type *type) {
  return type && (type->whole || type_has_whole(type->key) || type_has_whole(type->element));
}

bool type_has_whole_values(const lol_type *type) {
  return type_innermost(type) && type_innermost(type)->whole;
}

const lol_type *type_without_whole(struct arena *arena, const lol_type *type) {
  if (!type_has_whole(type)) {
    return type;
  }
  if (type->kind == LOL_MAP) {
    return type_map_of(arena, type_without_whole(arena, type->key), type_without_whole(arena, type->element));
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
  case LOL_CLASS:
    return a->class_id == b->class_id;
  case LOL_LIST:
  case LOL_MAP:
    return type_equals(a->key, b->key) && type_equals(a->element, b->element);
  case LOL_BOOL:
  case LOL_TEXT:
    break;
  }
  return true;
}

/* For two types of objects, or two of classes. */
static bool reference_passes(const struct game *game, const lol_type *type, const lol_type *wanted) {
  if (type->class_id >= game->classes.count) {
    return type->class_id == LOL_NO_CLASS || type->class_id == wanted->class_id;
  }
  if (wanted->class_id >= game->classes.count) {
    return wanted->class_id == LOL_ANY_OBJECT;
  }
  const struct class *class = game->classes.at[type->class_id];
  return class->incomplete || class_is(class, game->classes.at[wanted->class_id]);
}

static bool part_passes(const struct game *game, const lol_type *part, const lol_type *wanted) {
  return !part || (wanted && type_passes(game, part, wanted));
}

bool type_passes(const struct game *game, const lol_type *type, const lol_type *wanted) {
  if (type->kind != wanted->kind) {
    return wanted->kind == LOL_CLASS && type_equals(type, &none_type);
  }
  switch (type->kind) {
  case LOL_ENUM:
    return type->enumeration == wanted->enumeration;
  case LOL_OBJECT:
  case LOL_CLASS:
    return reference_passes(game, type, wanted);
  case LOL_LIST:
  case LOL_MAP:
    return part_passes(game, type->key, wanted->key) && part_passes(game, type->element, wanted->element);
  case LOL_NUMBER:
  case LOL_BOOL:
  case LOL_TEXT:
    break;
  }
  return true;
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
  if (a->kind == LOL_MAP && b->kind == LOL_MAP) {
    const lol_type *key = type_join(arena, game, a->key, b->key);
    const lol_type *value = type_join(arena, game, a->element, b->element);
    return key && value ? type_map_of(arena, key, value) : NULL;
  }
  const struct class *bound = class_common_parent(type_bound(game, a), type_bound(game, b));
  if (bound) {
    return type_class_of(arena, bound);
  }
  const struct class *common = class_common_parent(game_class_of(game, a), game_class_of(game, b));
  return common ? common->type : NULL;
}
