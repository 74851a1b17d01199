/* The vertices that stand for a choice among bodies, made when something first needs them. */
#include "codegen/analysis/graph.h"

static const struct place nowhere;

bool can_carry(const struct class *unit, const struct class *item) {
  EACH (struct class, carrier, item->carriers) {
    if (class_is(carrier, unit) || class_is(unit, carrier)) {
      return true;
    }
  }
  return false;
}

bool any_carried(const struct method *method, const struct class *unit) {
  EACH (struct body, body, method->bodies) {
    if (can_carry(unit, body->class)) {
      return true;
    }
  }
  return false;
}

const struct trigger *triggers_of(const struct game *game, const struct member *action) {
  if (action->kind != LOL_ACTION || action->class->is_item) {
    return NULL;
  }
  const struct trigger *trigger = map_get(&game->triggers_by_name, action->name);
  for (size_t index = 0; trigger && index < trigger->reactions.count; index++) {
    if (reach_meets(reaction_reach(trigger->reactions.at[index]), action->class)) {
      return trigger;
    }
  }
  return NULL;
}

const struct modifier *modifiers_of(const struct game *game, const struct member *stat) {
  bool modifiable = stat->kind == LOL_STAT && !stat->class->is_item && stat->type && stat->type->kind == LOL_NUMBER;
  return modifiable ? map_get(&game->modifiers_by_name, stat->name) : NULL;
}

struct vertex *vertex_new(struct analysis *analysis) {
  struct vertex *vertex = NEW(analysis->arena, struct vertex);
  PUSH(analysis->arena, analysis->vertices, vertex);
  return vertex;
}

void vertex_link(struct analysis *analysis, struct vertex *from, struct vertex *to, enum step step,
                 struct place place) {
  if (to) {
    PUSH(analysis->arena, from->edges, (struct edge){to, step, place});
  }
}

static void link_body(struct analysis *analysis, struct vertex *from, const struct body *body) {
  vertex_link(analysis, from, body ? body->vertex : NULL, STEP_LEVEL, nowhere);
}

bool vertex_is_new(struct analysis *analysis, char sort, const void *subject, const struct class *class,
                   struct vertex **vertex) {
  char key[64];
  snprintf(key, sizeof(key), "%c%p %p", sort, subject, (const void *)class);
  *vertex = map_get(&analysis->choices, key);
  if (*vertex) {
    return false;
  }
  *vertex = vertex_new(analysis);
  map_put(analysis->arena, &analysis->choices, arena_format(analysis->arena, "%s", key), *vertex);
  return true;
}

struct vertex *method_vertex(struct analysis *analysis, const struct method *method, const struct class *class) {
  struct vertex *vertex = NULL;
  if (method->bodies.count == 0 || !vertex_is_new(analysis, 's', method, class, &vertex)) {
    return vertex;
  }
  vertex->method = method;
  if (class) {
    link_body(analysis, vertex, method_body(method, class));
  }
  size_t end = class ? method_position(method, class->last + 1) : method->bodies.count;
  for (size_t index = class ? method_position(method, class->id + 1) : 0; index < end; index++) {
    link_body(analysis, vertex, method->bodies.at[index]);
  }
  return vertex;
}

struct vertex *carried_vertex(struct analysis *analysis, const struct method *layer, const struct class *unit) {
  while (unit->parent && unit->parent->holds) {
    unit = unit->parent;
  }
  struct vertex *vertex = NULL;
  if (layer->bodies.count == 0 || !vertex_is_new(analysis, 'c', layer, unit, &vertex)) {
    return vertex;
  }
  EACH (struct body, body, layer->bodies) {
    if (can_carry(unit, body->class)) {
      link_body(analysis, vertex, body);
      link_switches(analysis, vertex, body->class, STEP_LEVEL, nowhere);
    }
  }
  return vertex;
}

struct vertex *member_vertex(struct analysis *analysis, const struct member *member, const struct class *class) {
  struct vertex *vertex = NULL;
  if (!vertex_is_new(analysis, 'm', member, class, &vertex)) {
    return vertex;
  }
  vertex_link(analysis, vertex, method_vertex(analysis, &member->value, class), STEP_LEVEL, nowhere);
  vertex_link(analysis, vertex, method_vertex(analysis, &member->final, class), STEP_LEVEL, nowhere);
  EACH (struct parameter, parameter, member->parameters) {
    vertex_link(analysis, vertex, method_vertex(analysis, &parameter->fallback, class), STEP_LEVEL, nowhere);
  }
  const struct modifier *modifier = modifiers_of(analysis->game, member);
  for (int layer = 0; modifier && layer < LOL_LAYER_COUNT; layer++) {
    vertex_link(analysis, vertex, carried_vertex(analysis, &modifier->layers[layer], class), STEP_DOWN, nowhere);
  }
  link_auras(analysis, vertex, member, LAYER_BOTH);
  link_reactions(analysis, vertex, member);
  return vertex;
}

/* Bounds, requirements and timers are pure, so they cannot lead back to a constructor and need no edge. */
static struct vertex *constructor_vertex(struct analysis *analysis, const struct class *class) {
  struct vertex *vertex = NULL;
  if (!vertex_is_new(analysis, 'n', NULL, class, &vertex)) {
    return vertex;
  }
  for (const struct class *ancestor = class; ancestor; ancestor = ancestor->parent) {
    EACH (struct member, member, ancestor->members) {
      link_body(analysis, vertex, member->kind == LOL_FIELD ? method_body(&member->value, class) : NULL);
    }
  }
  link_body(analysis, vertex, method_body(&analysis->game->hooks[METHOD_ON_CREATE], class));
  return vertex;
}

/* The constructors of a class and of all below it. */
static struct vertex *any_constructor_vertex(struct analysis *analysis, const struct class *class) {
  struct vertex *vertex = NULL;
  if (vertex_is_new(analysis, 'k', NULL, class, &vertex)) {
    for (uint32_t id = class->id; id <= class->last; id++) {
      vertex_link(analysis, vertex, constructor_vertex(analysis, analysis->game->classes.at[id]), STEP_LEVEL, nowhere);
      vertex->facts |= analysis->game->classes.at[id]->holds ? FACT_DESTROYS : 0;
    }
  }
  return vertex;
}

struct vertex *callee_vertex(struct analysis *analysis, const struct node *node) {
  if (node->kind == NODE_STAT || node->kind == NODE_CALL) {
    const struct class *class = node->left ? game_class_of(analysis->game, node->left->type) : NULL;
    return member_vertex(analysis, node->member, class ? class : node->member->class);
  }
  if (node->kind == NODE_SUPER) {
    return node->body ? node->body->vertex : NULL;
  }
  if (node->kind == NODE_MAKE) {
    return any_constructor_vertex(analysis, node->class);
  }
  return node->kind == NODE_CONSTRUCT ? constructor_vertex(analysis, node->class) : NULL;
}
