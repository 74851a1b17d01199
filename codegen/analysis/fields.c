/* Works out, class by class, the order of defaults and of bounds, and which writes move which bounds. */
#include "codegen/analysis/graph.h"

#include <stdlib.h>

struct stop {
  struct vertex *vertex;
  bool at_self;     /* else it is at something that the object holds */
  bool is_optional; /* the way here led through an aura or a `while`, which may read the very field that it bounds */
};

enum progress { WAITING, STARTED, PLACED };

struct field {
  struct member *member;
  VECTOR(struct field *) needs;
  VECTOR(struct field *) wishes; /* what it reads only through an aura or a `while` */
  uint64_t visit;
  size_t next_need;
  enum progress progress;
};

struct planner {
  struct analysis *analysis;
  struct arena scratch;
  const struct class *class;
  struct field *fields; /* by member->index */
  VECTOR(struct stop) stops;
  VECTOR(struct stop) optional_stops; /* visited last, so that what is read anyway counts as needed */
  VECTOR(struct field *) path;
};

/* Whether a step from here ends at the object itself (1), at something that it holds (0), or out of sight (-1). */
static int arrival(const struct planner *planner, bool at_self, enum step step) {
  bool is_unit = !planner->class->is_item;
  switch (step) {
  case STEP_LEVEL:
    return at_self;
  case STEP_UP:
    return is_unit ? 1 : -1;
  case STEP_DOWN:
  case STEP_AURA:
  case STEP_ACROSS:
    return is_unit ? 0 : -1; /* what an item holds cannot reach it: `owner` is always a unit */
  default:
    return -1;
  }
}

static void add_stop(struct planner *planner, struct vertex *vertex, int at_self, bool is_optional) {
  if (vertex->aura && at_self == 0) {
    at_self = class_is(planner->class, vertex->aura->class);
  }
  if (at_self < 0 || (!at_self && !(vertex->facts & FACT_GOES_UP)) ||
      vertex->visits[at_self] == planner->analysis->searches) {
    return;
  }
  vertex->visits[at_self] = planner->analysis->searches;
  if (is_optional || (vertex->body && vertex->body->method->kind == METHOD_WHILE)) {
    PUSH(&planner->scratch, planner->optional_stops, (struct stop){vertex, at_self, true});
  } else {
    PUSH(&planner->scratch, planner->stops, (struct stop){vertex, at_self, false});
  }
}

static void visit_stop(struct planner *planner, struct stop stop, struct field *reader) {
  const struct vertex *vertex = stop.vertex;
  if (vertex->method && stop.at_self) {
    const struct body *version = method_body(vertex->method, planner->class);
    if (version) {
      add_stop(planner, version->vertex, true, stop.is_optional);
    }
    return;
  }
  for (size_t index = 0; index < vertex->edges.count; index++) {
    struct edge edge = vertex->edges.at[index];
    if (!edge.target->aura || !stop.at_self || audience_covers(edge.target->aura->to, planner->class)) {
      add_stop(planner, edge.target, arrival(planner, stop.at_self, edge.step),
               stop.is_optional || edge.step == STEP_AURA);
    }
  }
  for (size_t index = 0; index < vertex->reads.count; index++) {
    struct field_read read = vertex->reads.at[index];
    if (arrival(planner, stop.at_self, read.step) != 1 || !class_is(planner->class, read.field->class)) {
      continue;
    }
    if (stop.is_optional) {
      PUSH(&planner->scratch, reader->wishes, &planner->fields[read.field->index]);
    } else {
      PUSH(&planner->scratch, reader->needs, &planner->fields[read.field->index]);
    }
  }
}

/* Adds to a field's needs the fields of the same object that this method's formula reads. Gives whether it has one. */
static bool find_needs(struct planner *planner, struct field *field, const struct method *method) {
  const struct body *body = method_body(method, planner->class);
  if (body) {
    planner->analysis->searches++;
    add_stop(planner, body->vertex, true, false);
  }
  while (planner->stops.count > 0) {
    visit_stop(planner, planner->stops.at[--planner->stops.count], field);
  }
  while (planner->optional_stops.count > 0) {
    visit_stop(planner, planner->optional_stops.at[--planner->optional_stops.count], field);
  }
  return body != NULL;
}

static void add_dependent(struct analysis *analysis, const struct member *written, struct member *bounded) {
  struct field_facts *facts = &analysis->fields[written->id];
  EACH (struct member, known, facts->dependents) {
    if (known == bounded) {
      return;
    }
  }
  if (written != bounded) {
    PUSH(analysis->arena, facts->dependents, bounded);
  }
}

static bool leads_to(struct planner *planner, struct field *start, const struct field *goal) {
  uint64_t search = ++planner->analysis->searches;
  VECTOR(struct field *) reached = {0};
  PUSH(&planner->scratch, reached, start);
  EACH (struct field, field, reached) {
    if (field == goal) {
      return true;
    }
    EACH (struct field, needed, field->needs) {
      if (needed->visit != search) {
        needed->visit = search;
        PUSH(&planner->scratch, reached, needed);
      }
    }
  }
  return false;
}

/* A field waits for what an aura or a `while` reads, unless that would make a circle. */
static void grant_wishes(struct planner *planner, bool defaults) {
  for (uint32_t index = 0; index < planner->class->field_count; index++) {
    struct field *field = &planner->fields[index];
    EACH (struct field, wish, field->wishes) {
      if (!defaults) {
        add_dependent(planner->analysis, wish->member, field->member);
      }
      if (!leads_to(planner, wish, field)) {
        PUSH(&planner->scratch, field->needs, wish);
      }
    }
  }
}

static void report_default_cycle(struct planner *planner, const struct field *needed) {
  struct buffer path = {0};
  const struct body *latest = NULL;
  bool inside = false;
  EACH (struct field, field, planner->path) {
    inside |= field == needed;
    const struct body *body = method_body(&field->member->value, planner->class);
    if (inside) {
      buffer_format(&path, "%s -> ", field->member->name);
      latest = !latest || body->class->id > latest->class->id ? body : latest;
    }
  }
  if (latest) {
    report_error(planner->analysis->diagnostics, latest->place, "the default of '%s' needs itself, in a cycle: %s%s",
                 needed->member->name, buffer_text(&path), needed->member->name);
    report_hint(planner->analysis->diagnostics, "give one of these fields a plain default, or none at all");
  }
  buffer_free(&path);
}

/* Lists the fields that are WAITING in the order declared, except that each comes after those that it needs. */
static void put_in_order(struct planner *planner, struct plan *plan, bool defaults) {
  for (uint32_t index = 0; index < planner->class->field_count; index++) {
    if (planner->fields[index].progress == WAITING) {
      PUSH(&planner->scratch, planner->path, &planner->fields[index]);
    }
    while (planner->path.count > 0) {
      struct field *field = planner->path.at[planner->path.count - 1];
      struct field *needed = field->next_need < field->needs.count ? field->needs.at[field->next_need++] : NULL;
      field->progress = needed ? STARTED : PLACED;
      planner->path.count -= !needed;
      if (!needed && defaults) {
        PUSH(planner->analysis->arena, plan->defaults, field->member);
      } else if (!needed) {
        PUSH(planner->analysis->arena, plan->bounded, field->member);
      } else if (needed->progress == WAITING) {
        PUSH(&planner->scratch, planner->path, needed);
      } else if (needed->progress == STARTED && defaults && !diagnostics_full(planner->analysis->diagnostics)) {
        report_default_cycle(planner, needed);
      }
    }
  }
}

static int by_declaration(const void *a, const void *b) {
  uint32_t first = (*(struct field *const *)a)->member->index;
  uint32_t second = (*(struct field *const *)b)->member->index;
  return (first > second) - (first < second);
}

static void plan_class(struct planner *planner, struct member **members, bool defaults) {
  for (uint32_t index = 0; index < planner->class->field_count; index++) {
    planner->fields[index] = (struct field){.member = members[index]};
  }
  for (uint32_t index = 0; index < planner->class->field_count; index++) {
    struct field *field = &planner->fields[index];
    bool wanted = find_needs(planner, field, defaults ? &field->member->value : &field->member->min);
    wanted |= !defaults && find_needs(planner, field, &field->member->max);
    field->progress = wanted ? WAITING : PLACED;
    if (field->needs.count > 1) {
      qsort(field->needs.at, field->needs.count, sizeof(*field->needs.at), by_declaration);
    }
    for (size_t need = 0; !defaults && need < field->needs.count; need++) {
      add_dependent(planner->analysis, field->needs.at[need]->member, field->member);
    }
  }
  grant_wishes(planner, defaults);
  put_in_order(planner, &planner->analysis->plans[planner->class->id], defaults);
}

/* Marks the fields that a cached modifier can read, so that their setters drop the owner's sums. */
static void mark_feeders(struct analysis *analysis) {
  uint64_t search = ++analysis->searches;
  VECTOR(struct vertex *) reached = {0};
  EACH (struct body, body, analysis->game->bodies) {
    if (body->method->kind == METHOD_MODIFIER && !(body->vertex->facts & FACT_OUTSIDE)) {
      PUSH(analysis->arena, reached, body->vertex);
    }
  }
  EACH (struct vertex, vertex, reached) {
    for (size_t index = 0; index < vertex->reads.count; index++) {
      analysis->fields[vertex->reads.at[index].field->id].feeds_sums = true;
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

void plan_fields(struct analysis *analysis) {
  analysis->plans = NEW_ARRAY(analysis->arena, struct plan, analysis->game->classes.count);
  analysis->fields = NEW_ARRAY(analysis->arena, struct field_facts, analysis->game->members.count);
  find_drift(analysis);
  EACH (struct class, class, analysis->game->classes) {
    struct planner planner = {.analysis = analysis, .class = class};
    struct member **members = NEW_ARRAY(&planner.scratch, struct member *, class->field_count);
    planner.fields = NEW_ARRAY(&planner.scratch, struct field, class->field_count);
    class_fields(class, members);
    plan_class(&planner, members, true);
    plan_class(&planner, members, false);
    arena_free(&planner.scratch);
  }
  mark_feeders(analysis);
}
