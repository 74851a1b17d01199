/* Finds the fields whose bounds can move with no change that would clamp them. Such a field is said to drift, and each
   read of it is clamped. Also finds the fields of items whose writes must clamp the owner. */
#include "codegen/analysis/graph.h"

static bool drifts_by(const struct method *bound) {
  EACH (struct body, body, bound->bodies) {
    unsigned elsewhere = FACT_FOREIGN | (body->class->is_item ? FACT_GOES_UP | FACT_GOES_DOWN : 0);
    if (body->vertex->facts & elsewhere) {
      return true;
    }
  }
  return false;
}

/* Gives whether it found one more. */
static bool find_drifting_fields(struct analysis *analysis) {
  bool found = false;
  EACH (struct member, field, analysis->game->members) {
    struct field_facts *facts = &analysis->fields[field->id];
    if (!facts->drifts && (drifts_by(&field->min) || drifts_by(&field->max))) {
      facts->drifts = true;
      found = true;
    }
  }
  return found;
}

static void spread_drift(struct analysis *analysis, struct vertex **members, size_t count, enum step widest) {
  (void)widest;
  unsigned facts = 0;
  for (size_t member = 0; member < count; member++) {
    const struct vertex *vertex = members[member];
    for (size_t index = 0; index < vertex->reads.count; index++) {
      facts |= analysis->fields[vertex->reads.at[index].field->id].drifts ? FACT_FOREIGN | FACT_OUTSIDE : 0;
    }
    for (size_t index = 0; index < vertex->edges.count; index++) {
      facts |= vertex->edges.at[index].target->facts & (FACT_FOREIGN | FACT_OUTSIDE);
    }
  }
  for (size_t member = 0; member < count; member++) {
    members[member]->facts |= facts;
  }
}

void find_drift(struct analysis *analysis) {
  while (find_drifting_fields(analysis)) {
    visit_components(analysis, STEP_OTHER, spread_drift);
  }
}

/* A field whose bounds read one that drifts, of the same object, drifts with it. */
static void find_chains(struct analysis *analysis) {
  EACH (struct member, field, analysis->game->members) {
    const struct field_facts *facts = &analysis->fields[field->id];
    for (size_t index = 0; facts->drifts && index < facts->dependents.count; index++) {
      analysis->fields[facts->dependents.at[index]->id].chained = true;
    }
  }
}

static void mark_what_bounds_read(struct analysis *analysis) {
  uint64_t search = ++analysis->searches;
  VECTOR(struct vertex *) reached = {0};
  EACH (struct body, body, analysis->game->bodies) {
    if ((body->method->kind == METHOD_MIN || body->method->kind == METHOD_MAX) && !body->class->is_item) {
      PUSH(analysis->arena, reached, body->vertex);
    }
  }
  EACH (struct vertex, vertex, reached) {
    if (vertex->stat) {
      analysis->fields[vertex->stat->id].moves_bounds = true;
    }
    for (size_t index = 0; index < vertex->reads.count; index++) {
      const struct member *field = vertex->reads.at[index].field;
      analysis->fields[field->id].clamps_owner |= field->class->is_item;
    }
    for (size_t index = 0; index < vertex->edges.count; index++) {
      struct vertex *target = vertex->edges.at[index].target;
      if (target->visits[0] != search) {
        target->visits[0] = search;
        PUSH(analysis->arena, reached, target);
      }
    }
  }
}

static void plan_settling(struct analysis *analysis, const struct class *class) {
  struct plan *plan = &analysis->plans[class->id];
  EACH (struct member, field, plan->bounded) {
    const struct body *bounds[] = {method_body(&field->min, class), method_body(&field->max, class)};
    plan->drifts |= analysis->fields[field->id].drifts;
    for (size_t index = 0; index < COUNT_OF(bounds); index++) {
      plan->settles |= bounds[index] && !class->is_item && (bounds[index]->vertex->facts & FACT_ITEM_FIELD);
    }
  }
  plan->settles |= plan->drifts;
}

void plan_bounds(struct analysis *analysis) {
  const struct game *game = analysis->game;
  VECTOR(const struct class *) drifting = {0}; /* the holders, less those below another of them */
  find_chains(analysis);
  mark_what_bounds_read(analysis);
  EACH (struct class, class, game->classes) {
    plan_settling(analysis, class);
    bool is_covered = drifting.count && class_is(class, drifting.at[drifting.count - 1]);
    if (analysis->plans[class->id].drifts && !class->is_item && class->holds && !is_covered) {
      PUSH(analysis->arena, drifting, class);
    }
  }
  /* Any write stores what the owner's drifting fields read as, whether or not it moves their bounds. */
  EACH (struct member, field, game->members) {
    for (size_t index = 0; field->kind == LOL_FIELD && field->class->is_item && index < drifting.count; index++) {
      analysis->fields[field->id].clamps_owner |= can_carry(drifting.at[index], field->class);
    }
  }
}
