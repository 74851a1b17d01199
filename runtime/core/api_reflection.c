/* Finds what a game declares by name, and describes it to the host. */
#include "lol_host.h"

const lol_class *lol_class_named(const lol_game *game, const char *name) {
  for (uint32_t i = 0; game && name && i < game->class_count; i++) {
    if (strcmp(game->classes[i].name, name) == 0) {
      return &game->classes[i];
    }
  }
  return NULL;
}

const lol_class *lol_parent_of(const lol_game *game, const lol_class *class_of) {
  return class_of->parent == LOL_NO_CLASS ? NULL : &game->classes[class_of->parent];
}

const lol_tag *lol_tag_named(const lol_game *game, const char *name) {
  for (uint32_t i = 0; name && i < game->tag_count; i++) {
    if (strcmp(game->tags[i].name, name) == 0) {
      return &game->tags[i];
    }
  }
  return NULL;
}

const lol_modifier *lol_modifier_named(const lol_game *game, const char *stat) {
  for (uint32_t i = 0; i < game->modifier_count; i++) {
    if (strcmp(game->modifiers[i].stat, stat) == 0) {
      return &game->modifiers[i];
    }
  }
  return NULL;
}

const lol_enum *lol_enum_named(const lol_game *game, const char *name) {
  for (uint32_t i = 0; game && name && i < game->enum_count; i++) {
    if (strcmp(game->enums[i].name, name) == 0) {
      return &game->enums[i];
    }
  }
  return NULL;
}

uint32_t lol_enum_position(const lol_enum *enumeration, const char *name) {
  uint32_t position = 0;
  while (position < enumeration->count && strcmp(enumeration->values[position], name) != 0) {
    position++;
  }
  return position;
}

static const lol_member *member_among(const lol_game *game, uint32_t first, uint32_t count, const char *name) {
  for (uint32_t i = first; name && i < first + count; i++) {
    if (strcmp(game->members[i].name, name) == 0) {
      return &game->members[i];
    }
  }
  return NULL;
}

const lol_member *lol_member_named(const lol_game *game, const lol_class *class_of, const char *name) {
  if (!class_of) {
    return member_among(game, game->first_rule, game->member_count - game->first_rule, name);
  }
  const lol_member *member = NULL;
  for (; class_of && !member; class_of = lol_parent_of(game, class_of)) {
    member = member_among(game, class_of->first_member, class_of->member_count, name);
  }
  return member;
}

/* The members that a class adds start with its fields, in order. */
const lol_member *lol_field_at(const lol_game *game, const lol_class *class_of, uint32_t index) {
  const lol_class *parent = lol_parent_of(game, class_of);
  while (parent && index < parent->field_count) {
    class_of = parent;
    parent = lol_parent_of(game, class_of);
  }
  return &game->members[class_of->first_member + index - (parent ? parent->field_count : 0)];
}

static const char *leaf_name(const lol_game *game, const lol_type *leaf) {
  switch (leaf->kind) {
  case LOL_NUMBER:
    return leaf->whole ? "whole" : "number";
  case LOL_BOOL:
    return "bool";
  case LOL_TEXT:
    return "text";
  case LOL_ENUM:
    return leaf->enumeration->name;
  case LOL_OBJECT:
  case LOL_CLASS:
    return leaf->class_id < game->class_count ? game->classes[leaf->class_id].name : NULL;
  case LOL_LIST:
  case LOL_MAP:
    break;
  }
  return NULL;
}

const lol_type *lol_inside_lists(const lol_type *type, uint32_t *depth) {
  for (*depth = 0; type && type->kind == LOL_LIST; type = type->element) {
    ++*depth;
  }
  return type;
}

lol_type_info lol_type_describe(const lol_game *game, const lol_type *type) {
  lol_type_info info = {0};
  const lol_type *leaf = lol_inside_lists(type, &info.list_depth);
  if (game && leaf) {
    info.kind = leaf->kind;
    info.name = leaf_name(game, leaf);
    info.parts = leaf->kind == LOL_MAP ? leaf : NULL;
  }
  return info;
}

bool lol_game_map_type(const lol_game *game, lol_type_info map, lol_type_info *key, lol_type_info *value) {
  const lol_type *type = game ? map.parts : NULL;
  if (key) {
    *key = lol_type_describe(game, type ? type->key : NULL);
  }
  if (value) {
    *value = lol_type_describe(game, type ? type->element : NULL);
  }
  return type != NULL;
}

const char *lol_game_name(const lol_game *game) {
  return game ? game->name : NULL;
}

uint64_t lol_game_fingerprint(const lol_game *game) {
  return game ? game->fingerprint : 0;
}

bool lol_game_class(const lol_game *game, size_t index, lol_class_info *info) {
  bool found = game && index < game->class_count;
  lol_class_info described = {0};
  if (found) {
    const lol_class *class_of = &game->classes[index];
    const lol_class *parent = lol_parent_of(game, class_of);
    described = (lol_class_info){.name = class_of->name,
                                 .parent = parent ? parent->name : NULL,
                                 .holds = class_of->traits & LOL_HOLDER ? game->classes[class_of->holds].name : NULL,
                                 .is_item = class_of->traits & LOL_ITEM,
                                 .is_abstract = class_of->traits & LOL_ABSTRACT};
  }
  if (info) {
    *info = described;
  }
  return found;
}

static const lol_member *member_at(const lol_game *game, const lol_class *class_of, size_t index) {
  if (!class_of) {
    return index < game->member_count - game->first_rule ? &game->members[game->first_rule + index] : NULL;
  }
  while (class_of && index >= class_of->member_count) {
    index -= class_of->member_count;
    class_of = lol_parent_of(game, class_of);
  }
  return class_of ? &game->members[class_of->first_member + index] : NULL;
}

bool lol_game_member(const lol_game *game, const char *class_name, size_t index, lol_member_info *info) {
  const lol_class *class_of = lol_class_named(game, class_name);
  const lol_member *member = game && (class_of || !class_name) ? member_at(game, class_of, index) : NULL;
  lol_member_info described = {0};
  if (member) {
    described = (lol_member_info){.name = member->name,
                                  .kind = member->kind,
                                  .type = lol_type_describe(game, member->type),
                                  .required = class_of && member->kind == LOL_FIELD &&
                                              class_of->required[member->index] == LOL_GIVEN,
                                  .pure = member->kind == LOL_FIELD || member->kind == LOL_STAT || member->pure};
  }
  if (info) {
    *info = described;
  }
  return member != NULL;
}

bool lol_game_parameter(const lol_game *game, const char *class_name, const char *member, size_t index,
                        lol_parameter_info *info) {
  const lol_class *class_of = lol_class_named(game, class_name);
  const lol_member *callee = game && (class_of || !class_name) ? lol_member_named(game, class_of, member) : NULL;
  bool found = callee && index < callee->parameter_count;
  lol_parameter_info described = {0};
  if (found) {
    const lol_parameter *parameter = &callee->parameters[index];
    described = (lol_parameter_info){parameter->name, lol_type_describe(game, parameter->type), !parameter->optional};
  }
  if (info) {
    *info = described;
  }
  return found;
}

const char *lol_game_enum_value(const lol_game *game, const char *enumeration, size_t position) {
  const lol_enum *found = lol_enum_named(game, enumeration);
  return found && position < found->count ? found->values[position] : NULL;
}
