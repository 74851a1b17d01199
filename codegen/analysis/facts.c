/* Spreads facts from what is called to its callers: purity, destruction, recursion and cost. */
#include "codegen/analysis/graph.h"

#include "codegen/check/builtins.h"
#include "codegen/check/check.h"

/* A call that may run more nodes than this is charged steps of its own. */
enum { HEAVY_CALL = 4096 };

bool has_effect(const struct node *node) {
  switch (node->kind) {
  case NODE_ASSIGN:
    return node_without_indexes(node->left)->kind != NODE_LOCAL;
  case NODE_BUILTIN:
    return node->builtin->impure;
  case NODE_CONSTRUCT:
  case NODE_MAKE:
  case NODE_EXPECT:
  case NODE_EXPECT_ERROR:
  case NODE_EXPLAIN:
    return true;
  default:
    return statement_effect(node->kind) != NULL;
  }
}

struct effect_search {
  bool allows_chance, found;
};

static void look_for_effect(void *context, struct node *node) {
  struct effect_search *search = context;
  bool is_allowed = search->allows_chance && node->kind == NODE_BUILTIN && node->builtin->draws;
  search->found = search->found || (has_effect(node) && !is_allowed) ||
                  (node->kind == NODE_CALL && !node->member->pure) ||
                  (node->kind == NODE_SUPER && (node->body->vertex->facts & FACT_IMPURE));
  if (!search->found) {
    node_visit_children(node, look_for_effect, search);
  }
}

bool is_pure(const struct node *node) {
  struct effect_search search = {.allows_chance = false};
  look_for_effect(&search, (struct node *)node);
  return !search.found;
}

bool is_pure_but_for_chance(const struct node *node) {
  struct effect_search search = {.allows_chance = true};
  look_for_effect(&search, (struct node *)node);
  return !search.found;
}

static uint32_t heavier(uint32_t weight, uint32_t extra) {
  return weight > UINT32_MAX - extra ? UINT32_MAX : weight + extra;
}

struct scale {
  struct analysis *analysis;
  uint32_t weight;
};

static void weigh(void *context, struct node *node) {
  struct scale *scale = context;
  const struct vertex *callee = callee_vertex(scale->analysis, node);
  scale->weight = heavier(scale->weight, heavier(1, callee ? callee->weight : 0));
  node_visit_children(node, weigh, scale);
}

uint32_t weight_of(struct analysis *analysis, const struct node *node) {
  struct scale scale = {analysis, 0};
  weigh(&scale, (struct node *)node);
  return scale.weight;
}

/* Callers count the weight of what they name, and of nothing that the runtime runs on the way. */
static uint32_t most_unpaid(const struct body *body) {
  return body->method->kind == METHOD_DO || body->method->kind == METHOD_OWN ? HEAVY_CALL : FREE_NODES;
}

/* A body runs all that it calls; a choice runs about one of its versions. */
static void settle_weight(struct vertex *vertex) {
  uint32_t most = 0;
  for (size_t index = 0; index < vertex->edges.count; index++) {
    const struct vertex *target = vertex->edges.at[index].target;
    uint32_t weight = target->component == vertex->component ? 0 : target->weight;
    vertex->weight = vertex->body ? heavier(vertex->weight, weight) : 0;
    most = weight > most ? weight : most;
  }
  if (!vertex->body) {
    vertex->weight = most;
  } else if (vertex->weight > most_unpaid(vertex->body)) {
    vertex->cost = vertex->weight / NODES_A_STEP;
    vertex->weight = 1;
  }
}

static void settle_component(struct analysis *analysis, struct vertex **members, size_t count, enum step widest) {
  (void)analysis;
  (void)widest;
  unsigned facts = 0;
  bool recursive = false;
  for (size_t member = 0; member < count; member++) {
    const struct vertex *vertex = members[member];
    unsigned own = vertex->facts;
    for (size_t index = 0; index < vertex->edges.count; index++) {
      const struct vertex *target = vertex->edges.at[index].target;
      own |= target->facts;
      recursive |= target->component == vertex->component;
    }
    /* An impure stat is reported where it is written, so it does not make its readers impure as well. */
    facts |= is_stat(vertex) ? own & ~(unsigned)FACT_IMPURE : own;
  }
  for (size_t member = 0; member < count; member++) {
    members[member]->facts = facts;
    members[member]->recursive = recursive;
    settle_weight(members[member]);
  }
}

void spread_facts(struct analysis *analysis) {
  visit_components(analysis, STEP_OTHER, settle_component);
  static const enum method_kind effects[] = {METHOD_ON_EQUIP, METHOD_ON_UNEQUIP, METHOD_ON_RENEW};
  for (size_t index = 0; index < COUNT_OF(effects); index++) {
    EACH (struct body, body, analysis->game->hooks[effects[index]].bodies) {
      analysis->effect_facts |= body->vertex->facts;
    }
  }
}
