/* Looks things up in a game. */
#include "codegen/check/game.h"

#include <string.h>

const char *const layer_names[LOL_LAYER_COUNT] = {
    [LOL_BASE] = "base", [LOL_BONUS] = "bonus", [LOL_PERCENT] = "percent", [LOL_MULTIPLY] = "multiply"};

struct class *game_class_of(const struct game *game, const lol_type *type) {
  bool has_class = type && type->kind == LOL_OBJECT && type->class_id < game->classes.count;
  return has_class ? game->classes.at[type->class_id] : NULL;
}

void game_index_members(struct game *game) {
  if (game->members_by_name.count) {
    return;
  }
  for (size_t index = game->members.count; index-- > 0;) {
    struct member *member = game->members.at[index];
    if (member->class && !member->class->is_item) {
      member->next_of_name = map_get(&game->members_by_name, member->name);
      map_put(game->arena, &game->members_by_name, member->name, member);
    }
  }
}

struct class *class_common_parent(struct class *a, const struct class *b) {
  while (a && b && !class_is(b, a)) {
    a = a->parent;
  }
  return b ? a : NULL;
}

struct member *class_member(const struct class *class, const char *name) {
  for (; class; class = class->parent) {
    struct member *member = map_get(&class->members_by_name, name);
    if (member) {
      return member;
    }
  }
  return NULL;
}

void class_fields(const struct class *class, struct member **fields) {
  for (; class; class = class->parent) {
    EACH (struct member, member, class->members) {
      if (member->kind == LOL_FIELD) {
        fields[member->index] = member;
      }
    }
  }
}

size_t method_position(const struct method *method, uint32_t class_id) {
  size_t low = 0;
  size_t high = method->bodies.count;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (method->bodies.at[middle]->class->id < class_id) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

struct body *method_body(const struct method *method, const struct class *class) {
  if (!class) {
    return method->bodies.count ? method->bodies.at[0] : NULL;
  }
  /* In tree order, the version that a class inherits is also behind the last body that comes before it. */
  size_t after = method_position(method, class->id + 1);
  struct body *body = after ? method->bodies.at[after - 1] : NULL;
  while (body && !class_is(class, body->class)) {
    body = body->parent;
  }
  return body;
}

static void add_conditions(struct arena *arena, const struct class *class, enum method_kind kind, bool of_mixins,
                           struct body_list *list) {
  if (class->parent) {
    add_conditions(arena, class->parent, kind, of_mixins, list);
  }
  struct body *const *bodies = kind == METHOD_REQUIREMENT ? class->requirements.at : class->acceptances.at;
  size_t count = kind == METHOD_REQUIREMENT ? class->requirements.count : class->acceptances.count;
  for (size_t index = 0; index < count; index++) {
    if ((body_mixin(bodies[index]) != NULL) == of_mixins) {
      PUSH(arena, list->all, bodies[index]);
    }
  }
}

struct body_list class_conditions(struct arena *arena, const struct class *class, enum method_kind kind) {
  struct body_list list = {0};
  add_conditions(arena, class, kind, true, &list);
  add_conditions(arena, class, kind, false, &list);
  return list;
}

void body_add_parameter(struct arena *arena, struct body *body, const char *name, const lol_type *type) {
  struct local *local = NEW(arena, struct local);
  *local = (struct local){.name = name, .type = type, .index = (uint32_t)body->parameters.count};
  PUSH(arena, body->parameters, local);
}

const struct part *class_part(const struct class *class, const char *path) {
  for (size_t index = class->parts.count; index-- > 0;) {
    if (strcmp(class->parts.at[index].path, path) == 0) {
      return &class->parts.at[index];
    }
  }
  return NULL;
}

struct place game_place(const struct game *game, lol_site site) {
  if (site == 0 || LOL_SITE_FILE(site) >= game->sources.count) {
    return (struct place){0};
  }
  return place_at(game->sources.at[LOL_SITE_FILE(site)], (struct position){LOL_SITE_LINE(site), LOL_SITE_COLUMN(site)});
}
