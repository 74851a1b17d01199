/* Finds the formulas of a unit that change only when one of its fields is written or an item comes or goes, and which
   fields and which stats' items those are. Whatever it does not recognise counts as unsteady. */
#include "codegen/passes/caches.h"

#include "codegen/check/types.h"

/* A formula that leads to more nodes than this is not looked into, so the search takes constant time. */
enum { MOST_NODES = 2000 };

struct search {
  const struct analysis *analysis;
  struct dependence *dependence;
  size_t nodes;
  bool is_steady;
};

static void search_node(void *context, struct node *node);

static void search_method(struct search *search, const struct method *method) {
  EACH (struct body, body, method->bodies) {
    if (search->is_steady && body->code->kind != NODE_LITERAL) {
      search_node(search, body->code);
    }
  }
}

static void search_stat(struct search *search, const struct member *stat) {
  search->is_steady &= stat->parameters.count == 0;
  search_method(search, &stat->value);
  search_method(search, &stat->final);
}

static void search_shares(struct search *search, const struct member *stat) {
  const struct modifier *modifier = modifiers_of(search->analysis->game, stat);
  search->is_steady &= !modifier || (modifier->auras.count == 0 && !modifier->can_be_off);
  for (lol_layer layer = 0; modifier && search->is_steady && layer < LOL_LAYER_COUNT; layer++) {
    EACH (struct body, body, modifier->layers[layer].bodies) {
      search->is_steady &= !(body->vertex->facts & FACT_OUTSIDE);
    }
  }
  if (modifier) {
    PUSH(search->dependence->arena, search->dependence->members, stat);
  }
}

static void search_node(void *context, struct node *node) {
  struct search *search = context;
  const lol_type *innermost = node->type ? type_innermost(node->type) : NULL;
  search->is_steady &= ++search->nodes <= MOST_NODES && !(innermost && innermost->kind == LOL_OBJECT);
  bool is_of_self = node->left && node->left->kind == NODE_SELF;
  if (!search->is_steady || (node->kind == NODE_IS && is_of_self)) {
    return;
  }
  if (node->kind == NODE_FIELD && is_of_self) {
    search->is_steady &= !search->analysis->fields[node->member->id].drifts;
    PUSH(search->dependence->arena, search->dependence->members, node->member);
  } else if (node->kind == NODE_STAT && is_of_self) {
    search_shares(search, node->member);
    search_stat(search, node->member);
  } else if (node->kind == NODE_SUPER) {
    search_node(search, node->body->code);
  } else {
    search->is_steady &= node->kind != NODE_NOW && node->kind != NODE_CALL;
    node_visit_children(node, search_node, search);
  }
}

bool stat_is_steady(const struct analysis *analysis, const struct member *stat, struct dependence *dependence) {
  struct search search = {analysis, dependence, 0, true};
  search_stat(&search, stat);
  return search.is_steady;
}

bool body_is_steady(const struct analysis *analysis, const struct body *body, struct dependence *dependence) {
  struct search search = {analysis, dependence, 0, true};
  if (body) {
    search_node(&search, body->code);
  }
  return search.is_steady;
}
