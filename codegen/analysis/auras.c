/* What a stat depends on through auras and through `while`. */
#include "codegen/analysis/graph.h"

static const struct place nowhere;

static void link_body(struct analysis *analysis, struct vertex *from, const struct body *body) {
  vertex_link(analysis, from, body ? body->vertex : NULL, STEP_LEVEL, nowhere);
}

/* An active container that is off switches off all that it holds. */
static bool switches_contents(const struct game *game, const struct body *condition, const struct class *item) {
  for (uint32_t id = condition->class->id; id <= condition->class->last; id++) {
    const struct class *class = game->classes.at[id];
    if (class->active && class->holds && can_be_inside(game, item, class, true)) {
      return true;
    }
    id = class->active && class->holds ? class->last : id;
  }
  return false;
}

static struct vertex *switch_vertex(struct analysis *analysis, const struct class *item) {
  const struct method *conditions = &analysis->game->hooks[METHOD_WHILE];
  struct vertex *vertex = NULL;
  if (!item->is_item || !conditions->bodies.count || !vertex_is_new(analysis, 'w', NULL, item, &vertex)) {
    return vertex && vertex->edges.count ? vertex : NULL;
  }
  struct vertex *own =
      hook_is_near(analysis->game, METHOD_WHILE, item) ? method_vertex(analysis, conditions, item) : NULL;
  vertex_link(analysis, vertex, own, STEP_LEVEL, nowhere);
  EACH (struct body, condition, conditions->bodies) {
    if (switches_contents(analysis->game, condition, item)) {
      link_body(analysis, vertex, condition);
    }
  }
  return vertex->edges.count ? vertex : NULL;
}

bool can_be_off(struct analysis *analysis, const struct class *class) {
  return switch_vertex(analysis, class) != NULL;
}

void link_switches(struct analysis *analysis, struct vertex *from, const struct class *class, enum step step,
                   struct place place) {
  vertex_link(analysis, from, switch_vertex(analysis, class), step, place);
}

/* It leads to all of the aura, whichever stat is read, since no part of it may depend on any stat that it changes. */
static struct vertex *aura_vertex(struct analysis *analysis, const struct aura *aura) {
  struct vertex *vertex = NULL;
  if (!vertex_is_new(analysis, 'a', aura, NULL, &vertex)) {
    return vertex;
  }
  vertex->aura = aura;
  vertex->facts |= FACT_OUTSIDE | FACT_GOES_UP | FACT_FOREIGN;
  link_body(analysis, vertex, aura->condition);
  EACH (struct body, share, aura->shares) {
    link_body(analysis, vertex, share);
  }
  link_switches(analysis, vertex, aura->class, STEP_LEVEL, nowhere);
  EACH (struct class, root, aura->to->roots) {
    vertex_link(analysis, vertex, method_vertex(analysis, &analysis->game->hooks[METHOD_AMONG], root), STEP_UP,
                nowhere);
  }
  return vertex;
}

bool aura_changes(const struct aura *aura, const struct member *stat, lol_layer layer) {
  return aura_share(aura, stat->name, layer) && reach_meets(aura_reach(aura), stat->class);
}

void link_auras(struct analysis *analysis, struct vertex *from, const struct member *stat, lol_layer layer) {
  const struct modifier *modifier = modifiers_of(analysis->game, stat);
  from->stat = modifier ? stat : NULL;
  for (size_t index = 0; modifier && index < modifier->auras.count; index++) {
    const struct aura *aura = modifier->auras.at[index];
    bool changes = layer == LAYER_BOTH ? reach_meets(aura_reach(aura), stat->class) : aura_changes(aura, stat, layer);
    if (changes) {
      vertex_link(analysis, from, aura_vertex(analysis, aura), STEP_AURA, nowhere);
    }
  }
}

void link_reactions(struct analysis *analysis, struct vertex *from, const struct member *action) {
  const struct trigger *trigger = triggers_of(analysis->game, action);
  for (size_t index = 0; trigger && index < trigger->reactions.count; index++) {
    const struct reaction *reaction = trigger->reactions.at[index];
    if (!reach_meets(reaction_reach(reaction), action->class)) {
      continue;
    }
    const struct body *parts[] = {reaction->code, reaction->condition, reaction->cooldown};
    for (size_t part = 0; part < COUNT_OF(parts); part++) {
      vertex_link(analysis, from, parts[part] ? parts[part]->vertex : NULL, STEP_OTHER, nowhere);
    }
    link_switches(analysis, from, reaction->class, STEP_OTHER, nowhere);
    from->facts |= FACT_IMPURE;
  }
}
