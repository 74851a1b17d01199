/* Runs the passes of the analysis in order. */
#include "codegen/analysis/graph.h"

/* A body that only calls `super` uses `self` as much as that version does. Parents come first in a method. */
static void inherit_use_from_super(const struct body *body) {
  if (body->replaced) {
    inherit_use_from_super(body->replaced);
  }
  EACH (struct body, piece, body->pieces) {
    inherit_use_from_super(piece);
  }
  for (size_t index = 0; (body_super(body) || body->pieces.count) && index < body->vertex->edges.count; index++) {
    const struct vertex *target = body->vertex->edges.at[index].target;
    body->vertex->uses_self |= target->body && target->uses_self;
  }
}

static void inherit_use_of_self(const struct method *method) {
  EACH (struct body, body, method->bodies) {
    inherit_use_from_super(body);
  }
}

struct analysis *spec_analyse(struct game *game, struct diagnostics *diagnostics) {
  struct analysis *analysis = game->analysis = NEW(game->arena, struct analysis);
  *analysis = (struct analysis){.game = game, .arena = game->arena, .diagnostics = diagnostics};
  EACH (struct body, body, game->bodies) {
    body->vertex = vertex_new(analysis);
    body->vertex->body = body;
  }
  EACH (struct body, body, game->bodies) {
    record_reads(analysis, body);
    check_nesting(analysis, body);
  }
  EACH (struct member, member, game->members) {
    if (member->kind != LOL_FIELD) {
      member_vertex(analysis, member, member->class);
    }
  }
  EACH (struct modifier, modifier, game->modifiers) {
    for (int layer = 0; layer < LOL_LAYER_COUNT; layer++) {
      inherit_use_of_self(&modifier->layers[layer]);
    }
  }
  analysis->can_destroy |= game->hooks[METHOD_LASTS].bodies.count > 0;
  EACH (struct class, class, game->classes) {
    analysis->can_destroy |= class->most != NULL;
  }
  EACH (struct setting, setting, game->settings) {
    analysis->can_destroy |= setting->kind == SETTING_STACKS;
  }
  spread_facts(analysis);
  EACH (struct member, member, game->members) {
    member->pure = member->kind == LOL_FIELD || !(member_vertex(analysis, member, member->class)->facts & FACT_IMPURE);
  }
  report_stat_cycles(analysis);
  plan_fields(analysis);
  plan_bounds(analysis);
  plan_classes(analysis);
  plan_memories(analysis);
  if (diagnostics->error_count == 0) {
    warn_of_idle_parts(analysis);
  }
  return analysis;
}
