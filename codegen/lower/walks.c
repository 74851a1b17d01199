/* Loops over ranges, items and lists, and what they cost in steps. */
#include "codegen/lower/function.h"

#include "codegen/analysis/graph.h"
#include "codegen/check/builtins.h"
#include "lol_blocks.h"

/* A script always runs as bytecode, where so many nodes take about as long as a step should. */
enum { SCRIPT_NODES_A_STEP = 8, CONSTRUCTOR_NODES = 8 };

struct script_weight {
  struct analysis *analysis;
  uint64_t own, called;
};

/* This only reads the analysis, which threads share while they lower answers. */
static void weigh_script(void *context, struct node *node) {
  struct script_weight *weight = context;
  weight->own += node->kind == NODE_CONSTRUCT ? CONSTRUCTOR_NODES : 1;
  if (node->kind == NODE_CALL || node->kind == NODE_STAT) {
    weight->called += member_vertex(weight->analysis, node->member, node->member->class)->weight;
  }
  node_visit_children(node, weigh_script, weight);
}

struct ir_value *cost_of_pass(struct function *function, const struct node *tree, uint32_t nodes_a_step) {
  struct lowering *lowering = function->lowering;
  struct script_weight weight = {.analysis = lowering->analysis};
  if (tree && lowering->options.target == LOWER_GAME) {
    weight.called = weight_of(lowering->analysis, tree);
  } else if (tree) {
    weigh_script(&weight, (struct node *)tree);
  }
  return integer(lowering, (int64_t)(1 + weight.called / nodes_a_step + weight.own / SCRIPT_NODES_A_STEP));
}

void spend_on_nodes(struct function *function, uint64_t nodes) {
  if (nodes > FREE_NODES) {
    RUN(function, NULL, spend, integer(function->lowering, (int64_t)(nodes / NODES_A_STEP)));
  }
}

struct ir_value *lower_list_formula(struct function *function, const struct node *formula) {
  if (function->lowering->options.target != LOWER_SCRIPT) {
    spend_on_nodes(function, weight_of(function->lowering->analysis, formula));
  }
  return lower_value(function, formula);
}

uint64_t body_weight(const struct body *body) {
  return body ? 1 + (uint64_t)body->vertex->weight : 0;
}

uint64_t bodies_weight(struct body_list bodies) {
  uint64_t weight = 0;
  EACH (struct body, body, bodies.all) {
    weight += body_weight(body);
  }
  return weight;
}

static uint64_t bound_weight(const struct method *bound, const struct class *class) {
  if (class) {
    return body_weight(method_body(bound, class));
  }
  uint64_t most = 0;
  EACH (struct body, body, bound->bodies) {
    most = body_weight(body) > most ? body_weight(body) : most;
  }
  return most;
}

uint64_t bounds_weight(struct member *const *fields, size_t count, const struct class *class) {
  uint64_t weight = 0;
  for (size_t index = 0; index < count; index++) {
    weight += bound_weight(&fields[index]->min, class) + bound_weight(&fields[index]->max, class);
  }
  return weight;
}

struct ir_value *open_counting(struct function *function, struct ir_value *count) {
  struct ir_value *index = LET(function, "i", IR_INTEGER, integer(function->lowering, 0));
  ir_open_loop(&function->code, VALUE(function, less, index, count), index,
               VALUE(function, plus, index, integer(function->lowering, 1)));
  return index;
}

struct ir_value *open_over_items(struct function *function, struct ir_value *holder, struct ir_value *first,
                                 bool equipped) {
  struct ir_value *item = LET(function, "item", IR_OBJECT, first);
  ir_open_loop(&function->code, VALUE(function, exists, item), item,
               equipped ? VALUE(function, next_equipped, holder, item) : VALUE(function, next_held, item));
  return item;
}

/* A script's variable may be assigned while its list is walked, which would free the list. */
static struct ir_value *walked_list(struct function *function, const struct node *node) {
  struct ir_value *list = LET(function, "list", IR_BLOCK, lower_value(function, node));
  if (function->script && !function->borrowing) {
    RUN(function, node, hold, list);
  }
  return list;
}

void walk_prepare(struct function *function, struct walk *walk, const struct node *list, enum fusion fusion) {
  const struct node *source = fused_source(list, fusion);
  *walk = (struct walk){.list = list, .source = source, .kind = WALK_CELLS};
  if (source->kind == NODE_RANGE) {
    struct ir_value *low = lower_value(function, source->left);
    struct ir_value *high = lower_value(function, source->right);
    walk->kind = WALK_RANGE;
    walk->subject = RUN(function, NULL, range_first, low);
    walk->second = RUN(function, NULL, range_last, high);
    walk->most = VALUE(function, range_size, walk->subject, walk->second);
  } else if (fusion >= FUSE_KINDS && (source->kind == NODE_ITEMS || source->kind == NODE_EQUIPPED)) {
    bool direct = source->kind == NODE_ITEMS;
    struct ir_value *holder =
        need_object(function, source, lower_object(function, source->left), direct ? "items" : "equipped");
    walk->kind = WALK_ITEMS;
    walk->subject = LET(function, "holder", IR_OBJECT, holder);
    walk->most = direct ? VALUE(function, held_count, walk->subject) : VALUE(function, equipped_count, walk->subject);
  } else if (fusion >= FUSE_JOINS && source->kind == NODE_BINARY && source->operation == OPERATION_ADD) {
    walk->subject = walked_list(function, source->left);
    walk->second = walked_list(function, source->right);
    walk->most = VALUE(function, plus, VALUE(function, length, walk->subject), VALUE(function, length, walk->second));
  } else {
    walk->subject = walked_list(function, source);
    walk->most = VALUE(function, length, walk->subject);
  }
}

static void skip_by_stages(struct function *function, const struct walk *walk, const struct node *stage,
                           struct ir_value *member) {
  if (stage == walk->source) {
    return;
  }
  skip_by_stages(function, walk, stage->left, member);
  if (stage->builtin->form == BUILTIN_FILTER) {
    function->locals[stage->local->index] = member;
  }
  struct ir_value *passes = stage->builtin->form == BUILTIN_OF ? kind_test(function, stage, member)
                                                               : lower_list_formula(function, stage->right);
  IF(function, VALUE(function, not, passes));
  ir_jump(&function->code, IR_CONTINUE, walk->loop);
  END(function);
}

/* A range may be as good as endless, but a loop that counts is charged less than a `while`. */
static struct ir_value *open_range(struct function *function, struct walk *walk, const struct node *body) {
  struct lowering *lowering = function->lowering;
  struct ir_value *index = LET(function, "i", IR_INTEGER, walk->subject);
  walk->loop = ir_open_loop(&function->code, VALUE(function, less_or_equal, index, walk->second), index,
                            VALUE(function, plus, index, integer(lowering, 1)));
  RUN(function, walk->source, spend, cost_of_pass(function, body, FREE_NODES));
  return LET(function, NULL, IR_NUMBER, VALUE(function, product, index, NAMED(lowering, LOL_ONE)));
}

/* A walk pays for all its members at the start, unless it may stop early: then it pays as it goes. */
static struct ir_value *open_items(struct function *function, struct walk *walk) {
  struct lowering *lowering = function->lowering;
  bool equipped = walk->source->kind == NODE_EQUIPPED;
  struct ir_value *item = NULL;
  if (!walk->may_stop) {
    item = open_over_items(function, walk->subject, RUN(function, walk->source, walk_held, walk->subject), equipped);
    walk->loop = function->code.open;
    return item;
  }
  RUN(function, walk->source, spend, integer(lowering, 1));
  struct ir_value *passes = LET(function, "passes", IR_INTEGER, integer(lowering, 0));
  item = open_over_items(function, walk->subject, VALUE(function, oldest_held, walk->subject), equipped);
  walk->loop = function->code.open;
  RUN(function, NULL, count_pass, passes);
  SET(function, passes, VALUE(function, plus, passes, integer(lowering, 1)));
  return item;
}

static struct ir_value *open_cells(struct function *function, struct walk *walk) {
  const lol_type *element = walk->source->type->element ? walk->source->type->element : &lol_number_type;
  struct ir_value *count = walk->most = LET(function, "count", IR_INTEGER, walk->most);
  struct ir_value *cells = LET(function, "cells", IR_CELLS, VALUE(function, members, walk->subject));
  struct ir_value *split = walk->second ? RUN(function, NULL, length, walk->subject) : NULL;
  struct ir_value *more = walk->second ? RUN(function, NULL, members, walk->second) : NULL;
  RUN(function, walk->source, spend_on_walk, walk->may_stop ? integer(function->lowering, 0) : count);
  struct ir_value *index = walk->index = open_counting(function, count);
  walk->loop = function->code.open;
  if (walk->may_stop) {
    RUN(function, NULL, count_pass, index);
  }
  walk->cell = more ? RUN(function, NULL, joined_cell_at, cells, split, more, index)
                    : RUN(function, NULL, cell_at, cells, index);
  return from_cell(function, element, walk->cell);
}

struct ir_value *walk_open(struct function *function, struct walk *walk, const struct node *body) {
  struct ir_value *member = NULL;
  switch (walk->kind) {
  case WALK_RANGE:
    member = open_range(function, walk, body);
    break;
  case WALK_ITEMS:
    member = open_items(function, walk);
    break;
  case WALK_CELLS:
    member = open_cells(function, walk);
    break;
  }
  if (walk->kind != WALK_RANGE && function->lowering->options.target != LOWER_GAME) {
    RUN(function, walk->source, spend, cost_of_pass(function, body, FREE_NODES));
  }
  skip_by_stages(function, walk, walk->list, member);
  return member;
}
