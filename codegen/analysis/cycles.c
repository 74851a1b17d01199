/* Finds stats that depend on themselves. A cycle that only goes down ends with the innermost container, so the errors
   are those that stay level and those that go up. */
#include "codegen/analysis/graph.h"

#include <stdlib.h>

/* A longer cycle is shown by its start. */
enum { MOST_STEPS_SHOWN = 12 };

static const char *title_of(struct arena *arena, const struct body *body) {
  const struct method *method = body->method;
  const char *home = body->class ? body->class->name : "rules";
  const char *name = method->member ? method->member->name : method->name;
  if (method->kind == METHOD_AURA_CONDITION) {
    return arena_format(arena, "%s.auras.%s.if", home, name);
  }
  if (method->kind == METHOD_AURA_SHARE) {
    return arena_format(arena, "%s.auras.%s.%s.%s", home, method->aura, layer_names[method->layer], name);
  }
  return method->kind == METHOD_MODIFIER ? arena_format(arena, "%s.%s.%s", home, layer_names[method->layer], name)
                                         : arena_format(arena, "%s.%s", home, name);
}

static const char *step_title(struct arena *arena, const struct vertex *vertex) {
  return vertex->body ? title_of(arena, vertex->body)
                      : arena_format(arena, "%s.%s", vertex->stat->class->name, vertex->stat->name);
}

struct trail {
  struct vertex *vertex;
  size_t previous;    /* an index into the same array */
  struct place place; /* of the edge that led here */
};

/* Searches breadth first from where the edge leads, and gives the index of the trail's entry for `goal`. */
static size_t find_way_back(struct analysis *analysis, struct trail *trails, struct edge first,
                            const struct vertex *goal, enum step widest) {
  uint64_t search = ++analysis->searches;
  size_t count = 0;
  trails[count++] = (struct trail){first.target, 0, first.place};
  first.target->visits[0] = search;
  size_t next = 0;
  for (; trails[next].vertex != goal; next++) {
    const struct vertex *vertex = trails[next].vertex;
    for (size_t index = 0; index < vertex->edges.count; index++) {
      struct edge edge = vertex->edges.at[index];
      if (edge.step <= widest && edge.target->component == goal->component && edge.target->visits[0] != search) {
        edge.target->visits[0] = search;
        trails[count++] = (struct trail){edge.target, next, edge.place};
      }
    }
  }
  return next;
}

static void report_cycle(struct analysis *analysis, struct vertex *start, struct edge first, size_t size,
                         enum step widest) {
  struct trail *trails = reallocate(NULL, size, sizeof(*trails));
  VECTOR(struct trail) backwards = {0}; /* each body on the way, with the place where it reads the next */
  struct place onwards = first.place;
  /* A share has the name of its stat, but a `while` or a part of an aura may not. */
  bool shows_stats = widest == STEP_OTHER || start->body->method->kind == METHOD_WHILE;
  for (size_t index = find_way_back(analysis, trails, first, start, widest);; index = trails[index].previous) {
    if (trails[index].vertex->body || (trails[index].vertex->stat && shows_stats)) {
      PUSH(analysis->arena, backwards, (struct trail){trails[index].vertex, 0, onwards});
    }
    onwards = trails[index].place;
    if (index == 0) {
      break;
    }
  }
  memory_free(trails);
  const char *name = title_of(analysis->arena, start->body);
  size_t hidden = backwards.count > MOST_STEPS_SHOWN ? backwards.count - MOST_STEPS_SHOWN : 1;
  struct buffer path = {0};
  for (size_t index = backwards.count; index-- > hidden;) {
    buffer_format(&path, " -> %s", step_title(analysis->arena, backwards.at[index].vertex));
  }
  report_error(analysis->diagnostics, first.place, "%s depends on itself, in a cycle: %s%s%s -> %s", name, name,
               buffer_text(&path), hidden > 1 ? " -> ..." : "", name);
  buffer_free(&path);
  for (size_t index = backwards.count; index-- > hidden;) {
    if (backwards.at[index].vertex->body) {
      report_note(analysis->diagnostics, backwards.at[index].place, "%s leads on from here",
                  title_of(analysis->arena, backwards.at[index].vertex->body));
    }
  }
  if (widest != STEP_LEVEL && start->body->method->kind == METHOD_WHILE) {
    report_hint(analysis->diagnostics, "'while' decides whether the item's shares count, so it cannot read a stat that "
                                       "they change; read a field or another stat instead");
  } else if (widest == STEP_ACROSS) {
    report_hint(analysis->diagnostics, "an item's share is part of its owner's stat; read a field, another stat, or in "
                                       "a bonus the base layer (owner.base.NAME) instead");
  }
}

/* Reports one cycle of a component, if it has a stat and an edge that makes it an error. */
static void check_component(struct analysis *analysis, struct vertex **members, size_t count, enum step widest) {
  bool has_stat = false;
  struct vertex *start = NULL;
  struct edge first = {0};
  for (size_t member = 0; member < count; member++) {
    struct vertex *vertex = members[member];
    has_stat |= is_stat(vertex);
    for (size_t index = 0; vertex->body && index < vertex->edges.count; index++) {
      struct edge edge = vertex->edges.at[index];
      bool wrong = widest == STEP_LEVEL ? edge.step == STEP_LEVEL : edge.step == STEP_UP || edge.step == STEP_ACROSS;
      if (wrong && edge.target->component == vertex->component && (!start || !is_stat(start))) {
        start = vertex;
        first = edge;
      }
    }
  }
  if (has_stat && start) {
    report_cycle(analysis, start, first, count, widest);
  }
}

/* The part of an aura, or the `among` or `while` behind it, that leads back into the aura's own component. */
static struct vertex *part_in_circle(struct vertex *vertex) {
  while (!vertex->body) {
    size_t index = 0;
    while (vertex->edges.at[index].target->component != vertex->component) {
      index++;
    }
    vertex = vertex->edges.at[index].target;
  }
  return vertex;
}

static const char *changed_name(struct vertex **members, size_t count, const struct vertex *aura) {
  for (size_t member = 0; member < count; member++) {
    for (size_t index = 0; index < members[member]->edges.count; index++) {
      if (members[member]->edges.at[index].target == aura) {
        return members[member]->stat->name;
      }
    }
  }
  return "";
}

/* An aura reaches other units, so here a circle through any object is an error. */
static void check_aura_component(struct analysis *analysis, struct vertex **members, size_t count, enum step widest) {
  for (size_t member = 0; count > 1 && member < count; member++) {
    struct vertex *aura = members[member];
    struct vertex *start = aura->aura ? part_in_circle(aura) : NULL;
    for (size_t index = 0; start && index < start->edges.count; index++) {
      if (start->edges.at[index].target->component == start->component) {
        const char *stat = changed_name(members, count, aura);
        report_cycle(analysis, start, start->edges.at[index], count, widest);
        report_note(analysis->diagnostics, aura->aura->place, "the aura '%s' changes '%s'", aura->aura->name, stat);
        report_hint(analysis->diagnostics,
                    "an aura's 'if' and shares, and 'among', cannot depend on a stat that it changes, of any unit; "
                    "read a field or the base layer (x.base.%s) instead",
                    stat);
        return;
      }
    }
  }
}

void report_stat_cycles(struct analysis *analysis) {
  size_t errors = analysis->diagnostics->error_count;
  visit_components(analysis, STEP_LEVEL, check_component);
  visit_components(analysis, STEP_ACROSS, check_component);
  if (analysis->game->auras.count && analysis->diagnostics->error_count == errors) {
    visit_components(analysis, STEP_OTHER, check_aura_component);
  }
}
