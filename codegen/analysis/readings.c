/* Finds which fields of a new object have to be filled in before a member of its class can be read. */
#include "codegen/analysis/graph.h"

#include "codegen/check/builtins.h"
#include "codegen/check/reading.h"

struct stop {
  struct vertex *vertex;
  bool at_self; /* else it is at an object that may or may not be this one */
};

struct search {
  struct analysis *analysis;
  struct arena scratch;
  const struct class *class;
  VECTOR(struct stop) stops;
  VECTOR(const struct member *) fields; /* that are read */
  bool *filled, *bounded;               /* by member->index */
  bool is_bounding;                     /* a default sees the other fields before their bounds apply */
  bool needs_owner;
};

static void add_stop(struct search *search, struct vertex *vertex, bool at_self) {
  if (vertex && vertex->visits[at_self] != search->analysis->searches) {
    vertex->visits[at_self] = search->analysis->searches;
    PUSH(&search->scratch, search->stops, (struct stop){vertex, at_self});
  }
}

static void add_version(struct search *search, const struct method *method) {
  const struct body *body = method_body(method, search->class);
  add_stop(search, body ? body->vertex : NULL, true);
}

static void add_field(struct search *search, const struct member *field) {
  if (search->filled[field->index]) {
    return;
  }
  search->filled[field->index] = true;
  search->bounded[field->index] = search->is_bounding;
  PUSH(&search->scratch, search->fields, field);
  if (search->is_bounding) {
    add_version(search, &field->min);
    add_version(search, &field->max);
  } else {
    add_version(search, &field->value);
  }
}

static void find_owner(void *found, struct node *node) {
  bool is_unique = node->kind == NODE_BUILTIN && node->builtin->form == BUILTIN_UNIQUE;
  *(bool *)found |= is_unique || (node->kind == NODE_OWNER && node->left->kind == NODE_SELF);
  node_visit_children(node, find_owner, found);
}

/* The object holds nothing and is among nobody, so no item and no aura but its own can change it. */
static bool leads_anywhere(const struct search *search, struct edge edge) {
  if (edge.step == STEP_AURA) {
    EACH (const struct aura, aura, search->class->auras) {
      if (aura == edge.target->aura) {
        return true;
      }
    }
  }
  return edge.step == STEP_LEVEL || edge.step == STEP_OTHER || (edge.step == STEP_UP && !search->class->is_item);
}

static void visit_stop(struct search *search, struct stop stop) {
  const struct vertex *vertex = stop.vertex;
  if (vertex->method && stop.at_self) {
    add_version(search, vertex->method);
    return;
  }
  if (vertex->body && stop.at_self && search->class->is_item) {
    find_owner(&search->needs_owner, vertex->body->code);
  }
  for (size_t index = 0; index < vertex->edges.count; index++) {
    struct edge edge = vertex->edges.at[index];
    if (leads_anywhere(search, edge)) {
      add_stop(search, edge.target, stop.at_self && edge.step != STEP_OTHER);
    }
  }
  for (size_t index = 0; index < vertex->reads.count; index++) {
    struct field_read read = vertex->reads.at[index];
    if (read.step != STEP_DOWN && class_is(search->class, read.field->class)) {
      add_field(search, read.field);
    }
  }
}

static void finish_search(struct search *search) {
  while (search->stops.count > 0) {
    visit_stop(search, search->stops.at[--search->stops.count]);
  }
}

static void find_fields(struct search *search, struct body *body) {
  struct analysis *analysis = search->analysis;
  if (!body->vertex) {
    body->vertex = vertex_new(analysis);
    body->vertex->body = body;
    record_reads(analysis, body);
  }
  analysis->searches++;
  search->is_bounding = true;
  add_stop(search, body->vertex, true);
  finish_search(search);
  analysis->searches++;
  search->is_bounding = false;
  EACH (const struct member, field, search->fields) {
    add_version(search, &field->value);
  }
  finish_search(search);
}

const char *plan_reading(struct analysis *analysis, const struct reading *reading, const struct class *class,
                         struct plan *plan) {
  struct search search = {.analysis = analysis, .class = class};
  search.filled = NEW_ARRAY(&search.scratch, bool, class->field_count);
  search.bounded = NEW_ARRAY(&search.scratch, bool, class->field_count);
  find_fields(&search, reading->body);
  const char *reason = search.needs_owner ? "it needs an owner" : NULL;
  EACH (const struct member, field, search.fields) {
    if (!reason && class->required[field->index] == LOL_GIVEN) {
      reason = arena_format(analysis->arena, "it needs '%s', which has no default", field->name);
    }
  }
  EACH (struct member, field, analysis->plans[class->id].defaults) {
    if (search.filled[field->index]) {
      PUSH(analysis->arena, plan->defaults, field);
    }
  }
  EACH (struct member, field, analysis->plans[class->id].bounded) {
    if (search.bounded[field->index]) {
      PUSH(analysis->arena, plan->bounded, field);
    }
  }
  arena_free(&search.scratch);
  return reason;
}
