/* Tarjan's strongly connected components, with a stack of its own so that a long chain of calls cannot overflow. */
#include "codegen/analysis/graph.h"

#include <stdlib.h>

struct visit {
  struct vertex *vertex;
  size_t next_edge;
};

struct search {
  struct visit *path;
  struct vertex **waiting, **finished;
  size_t path_length, waiting_count, finished_count;
  uint32_t visited, components;
};

static void enter(struct search *search, struct vertex *vertex) {
  vertex->order = ++search->visited;
  vertex->low = vertex->order;
  search->waiting[search->waiting_count++] = vertex;
  search->path[search->path_length++] = (struct visit){vertex, 0};
}

static void lower(struct vertex *vertex, uint32_t low) {
  vertex->low = low < vertex->low ? low : vertex->low;
}

static void leave(struct search *search, struct vertex *vertex) {
  if (--search->path_length > 0) {
    lower(search->path[search->path_length - 1].vertex, vertex->low);
  }
  if (vertex->low != vertex->order) {
    return;
  }
  search->components++;
  while (vertex->component == 0) {
    struct vertex *member = search->waiting[--search->waiting_count];
    member->component = search->components;
    search->finished[search->finished_count++] = member;
  }
}

static void search_from(struct search *search, struct vertex *root, enum step widest) {
  enter(search, root);
  while (search->path_length > 0) {
    struct visit *visit = &search->path[search->path_length - 1];
    if (visit->next_edge == visit->vertex->edges.count) {
      leave(search, visit->vertex);
      continue;
    }
    struct edge edge = visit->vertex->edges.at[visit->next_edge++];
    if (edge.step <= widest && edge.target->order == 0) {
      enter(search, edge.target);
    } else if (edge.step <= widest && edge.target->component == 0) {
      lower(visit->vertex, edge.target->order);
    }
  }
}

void visit_components(struct analysis *analysis, enum step widest, component_visitor *visit) {
  size_t count = analysis->vertices.count;
  struct search search = {.path = reallocate(NULL, count, sizeof(struct visit)),
                          .waiting = reallocate(NULL, count, sizeof(struct vertex *)),
                          .finished = reallocate(NULL, count, sizeof(struct vertex *))};
  EACH (struct vertex, vertex, analysis->vertices) {
    vertex->order = 0;
    vertex->component = 0;
  }
  EACH (struct vertex, vertex, analysis->vertices) {
    if (vertex->order == 0) {
      search_from(&search, vertex, widest);
    }
  }
  size_t start = 0;
  for (size_t end = 1; end <= search.finished_count; end++) {
    if (end == search.finished_count || search.finished[end]->component != search.finished[start]->component) {
      visit(analysis, search.finished + start, end - start, widest);
      start = end;
    }
  }
  memory_free(search.path);
  memory_free(search.waiting);
  memory_free(search.finished);
}
