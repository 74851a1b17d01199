/* Looks up whom auras and triggers reach, and what can be inside a holder. */
#include "codegen/check/reactions.h"

#include "codegen/check/types.h"

#include <string.h>

static bool are_related(const struct class *a, const struct class *b) {
  return class_is(a, b) || class_is(b, a);
}

/* `roots` are in tree order, and none is below another. */
static bool any_related(struct class *const *roots, size_t count, const struct class *class) {
  size_t low = 0;
  size_t high = count;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (roots[middle]->last < class->id) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low < count && roots[low]->id <= class->last;
}

bool reach_meets(struct reach reach, const struct class *unit) {
  if (reach.audience) {
    return any_related(reach.audience->roots.at, reach.audience->roots.count, unit);
  }
  if (reach.class->is_item) {
    return any_related(reach.class->carriers.at, reach.class->carriers.count, unit);
  }
  return are_related(reach.class, unit);
}

struct member *reach_next(struct reach reach, struct member *member, lol_member_kind kind) {
  while (member && !(member->kind == kind && reach_meets(reach, member->class))) {
    member = member->next_of_name;
  }
  return member;
}

struct member *reach_first(const struct game *game, struct reach reach, const char *name, lol_member_kind kind) {
  return reach_next(reach, map_get(&game->members_by_name, name), kind);
}

bool audience_covers(const struct audience *audience, const struct class *class) {
  EACH (struct class, root, audience->roots) {
    if (class_is(class, root)) {
      return true;
    }
  }
  return false;
}

struct body *aura_share(const struct aura *aura, const char *stat, lol_layer layer) {
  EACH (struct body, share, aura->shares) {
    if (share->method->layer == layer && strcmp(share->method->name, stat) == 0) {
      return share;
    }
  }
  return NULL;
}

const char *reaction_name(struct arena *arena, const struct reaction *reaction) {
  return arena_format(arena, "%s%s%s.%s", reaction->mixin ? reaction->mixin : "", reaction->mixin ? "." : "",
                      reaction->is_before ? "before" : "after", reaction->trigger->name);
}

struct local *body_parameter(const struct body *body, const char *name) {
  EACH (struct local, parameter, body->parameters) {
    if (strcmp(parameter->name, name) == 0) {
      return parameter;
    }
  }
  return NULL;
}

bool body_can_call(const struct game *game, const struct body *caller, const struct body *callee) {
  if (callee->action && ((!callee->action->type && caller->action->type) ||
                         (callee->result && !type_equals(callee->result, caller->result)))) {
    return false;
  }
  EACH (struct local, wanted, callee->parameters) {
    const struct local *given = body_parameter(caller, wanted->name);
    if (!given || (given->type && wanted->type && !type_passes(game, given->type, wanted->type))) {
      return false;
    }
  }
  return true;
}

bool hook_is_near(const struct game *game, enum method_kind kind, const struct class *class) {
  const struct method *method = &game->hooks[kind];
  return method_body(method, class) || method_position(method, class->id) < method_position(method, class->last + 1);
}

bool class_is_timed(const struct game *game, const struct class *class) {
  return method_body(&game->hooks[METHOD_LASTS], class) || method_body(&game->hooks[METHOD_EVERY], class);
}

/* The classes that the holder holds, and those that any container among them holds, and so on. */
struct contents {
  struct arena arena;
  VECTOR(struct class *) roots;
};

static void find_contents(struct contents *contents, const struct game *game, const struct class *holder,
                          bool only_active) {
  struct map seen = {0};
  VECTOR(const struct class *) holders = {0};
  PUSH(&contents->arena, holders, holder);
  EACH (const struct class, next, holders) {
    for (uint32_t id = next->id; id <= next->last; id++) {
      const struct class *class = game->classes.at[id];
      bool counts = class->holds && (class->active || !only_active || next_index == 0);
      if (counts && !map_get(&seen, class->holds->name)) {
        map_put(&contents->arena, &seen, class->holds->name, class->holds);
        PUSH(&contents->arena, contents->roots, class->holds);
        PUSH(&contents->arena, holders, class->holds);
      }
    }
  }
}

bool can_be_inside(const struct game *game, const struct class *item, const struct class *holder, bool only_active) {
  struct contents contents = {0};
  find_contents(&contents, game, holder, only_active);
  bool found = false;
  EACH (struct class, root, contents.roots) {
    found |= are_related(root, item);
  }
  arena_free(&contents.arena);
  return found;
}

struct class *common_contents(const struct game *game, const struct class *holder) {
  struct contents contents = {0};
  find_contents(&contents, game, holder, false);
  struct class *common = NULL;
  EACH (struct class, root, contents.roots) {
    common = root_index == 0 ? root : class_common_parent(common, root);
  }
  arena_free(&contents.arena);
  return common;
}
