/* Walks a body to find what it reads and calls, and how each of those objects stands to `self`. */
#include "codegen/analysis/graph.h"

#include "codegen/check/builtins.h"
#include "codegen/check/types.h"

#include <stdlib.h>

struct reader {
  struct analysis *analysis;
  struct body *body;
  struct vertex *vertex;
  enum step *locals; /* by local->index */
};

static enum step either(enum step a, enum step b) {
  return a == b ? a : STEP_OTHER;
}

/* How the object that a formula gives, or each member of the list that it gives, stands to `self`. */
static enum step step_of(const struct reader *reader, const struct node *node) {
  if (!node) {
    return STEP_OTHER;
  }
  switch (node->kind) {
  case NODE_SELF:
    return STEP_LEVEL;
  case NODE_LOCAL:
    return node->local->assigned ? STEP_OTHER : reader->locals[node->local->index];
  case NODE_OWNER:
    return step_of(reader, node->left) == STEP_OTHER ? STEP_OTHER : STEP_UP;
  case NODE_ITEMS:
  case NODE_EQUIPPED: {
    enum step holder = step_of(reader, node->left);
    if (holder == STEP_OTHER) {
      return STEP_OTHER;
    }
    return holder <= STEP_DOWN ? STEP_DOWN : STEP_ACROSS;
  }
  case NODE_INDEX:
    return step_of(reader, node->left);
  case NODE_CHOICE:
    return either(step_of(reader, node->right), step_of(reader, node->third));
  case NODE_BINARY:
    return node->operation == OPERATION_SUBTRACT ? step_of(reader, node->left)
                                                 : either(step_of(reader, node->left), step_of(reader, node->right));
  case NODE_BUILTIN:
    return step_of(reader, node->builtin->form == BUILTIN_MAP ? node->right : node->left);
  default:
    return STEP_OTHER;
  }
}

static bool holds_objects(const lol_type *type) {
  const lol_type *innermost = type ? type_innermost(type) : NULL;
  return innermost && innermost->kind == LOL_OBJECT;
}

/* Notes that a member of the node's object is used, and gives the step to that object. */
static enum step reach(struct reader *reader, const struct node *node) {
  enum step step = step_of(reader, node->left);
  if (node->left && step > STEP_DOWN) {
    reader->vertex->facts |= FACT_OUTSIDE | (step == STEP_OTHER ? FACT_FOREIGN : FACT_GOES_UP);
  }
  reader->vertex->facts |= step == STEP_DOWN ? FACT_GOES_DOWN : 0;
  return step;
}

static void read_layer(struct reader *reader, const struct node *node) {
  struct analysis *analysis = reader->analysis;
  const struct class *class = node->left ? game_class_of(analysis->game, node->left->type) : NULL;
  const struct modifier *modifier = map_get(&analysis->game->modifiers_by_name, node->name);
  enum step step = reach(reader, node);
  struct vertex *layers = vertex_new(analysis);
  vertex_link(analysis, reader->vertex, layers, step, node->place);
  if (node->member && node->layer != LOL_BASE) {
    link_auras(analysis, layers, node->member, node->layer);
  }
  if (node->member && node->layer == LOL_BASE) {
    vertex_link(analysis, layers, method_vertex(analysis, &node->member->value, class), STEP_LEVEL, (struct place){0});
  }
  for (lol_layer layer = LOL_BASE; modifier && class && layer < LOL_LAYER_COUNT; layer++) {
    const struct method *method = &modifier->layers[layer];
    if (node->layer == layer || (node->layer == LAYER_BOTH && layer <= LOL_BONUS)) {
      struct vertex *target =
          node->member ? carried_vertex(analysis, method, class) : method_vertex(analysis, method, class);
      vertex_link(analysis, layers, target, node->member ? STEP_DOWN : STEP_LEVEL, (struct place){0});
    }
  }
}

/* Whether the class is at the top of some of those that a `unique` compares. */
static bool is_compared(const struct node *unique, const struct class *class) {
  for (uint32_t index = 0; unique->tag && index < unique->tag->table.count; index++) {
    lol_class_range range = unique->tag->table.ranges[index];
    if (range.first <= class->id && class->id <= range.last) {
      return !class->parent || class->parent->id < range.first;
    }
  }
  return class == unique->class;
}

static void read_builtin(struct reader *reader, const struct node *node) {
  enum builtin_form form = node->builtin->form;
  if (form == BUILTIN_UNIQUE) {
    reader->vertex->facts |= FACT_OUTSIDE | FACT_GOES_UP | FACT_EQUIPMENT;
    EACH (struct class, class, reader->analysis->game->classes) {
      if (reader->analysis->game->hooks[METHOD_WHILE].bodies.count && is_compared(node, class)) {
        link_switches(reader->analysis, reader->vertex, class, STEP_ACROSS, node->place);
      }
    }
  }
  if (node->builtin->receiver == BUILTIN_ON_HOLDER || form == BUILTIN_WAIT || form == BUILTIN_DESTROY) {
    reader->vertex->facts |= FACT_DESTROYS;
  }
  reader->vertex->facts |= form == BUILTIN_WAIT ? FACT_WAITS : 0;
  if (form == BUILTIN_DESTROY && reader->body->method->kind != METHOD_EXAMPLE) {
    reader->analysis->can_destroy = true;
  }
}

static bool is_fixed_number(const struct node *node) {
  const struct node *magnitude = node->kind == NODE_NEGATE ? node->left : node;
  return (magnitude->kind == NODE_LITERAL || magnitude->kind == NODE_CONSTANT) && node->type &&
         node->type->kind == LOL_NUMBER;
}

/* The constant reads nothing, so the field is the last that was read. */
static void note_threshold(struct vertex *vertex, const struct node *node) {
  const struct node *sides[] = {node->left, node->right};
  bool compares = node->operation >= OPERATION_EQUAL && node->operation <= OPERATION_GREATER_OR_EQUAL;
  for (size_t side = 0; compares && sides[0] && sides[1] && side < COUNT_OF(sides); side++) {
    if (sides[side]->kind == NODE_FIELD && is_fixed_number(sides[1 - side])) {
      vertex->reads.at[vertex->reads.count - 1].threshold = sides[1 - side];
    }
  }
}

static void read_one(struct reader *reader, const struct node *node) {
  struct vertex *vertex = reader->vertex;
  switch (node->kind) {
  case NODE_SELF:
    vertex->uses_self = true;
    break;
  case NODE_FIELD:
    PUSH(reader->analysis->arena, vertex->reads, (struct field_read){node->member, reach(reader, node), NULL, false});
    /* A stored reference turns to none with no write to its field. */
    vertex->facts |= holds_objects(node->member->type) ? FACT_OUTSIDE | FACT_FOREIGN : 0;
    vertex->facts |= node->member->class->is_item ? FACT_ITEM_FIELD : 0;
    break;
  case NODE_ASSIGN:
    reader->analysis->has_edits |= node->left->kind == NODE_INDEX && reader->body->method->kind != METHOD_EXAMPLE;
    break;
  case NODE_BINARY:
    note_threshold(vertex, node);
    break;
  case NODE_STAT:
  case NODE_CALL:
    vertex_link(reader->analysis, vertex, callee_vertex(reader->analysis, node), reach(reader, node), node->place);
    break;
  case NODE_SUPER:
    vertex_link(reader->analysis, vertex, callee_vertex(reader->analysis, node), STEP_LEVEL, node->place);
    break;
  case NODE_CONSTRUCT:
  case NODE_MAKE:
    vertex_link(reader->analysis, vertex, callee_vertex(reader->analysis, node), STEP_OTHER, node->place);
    vertex->facts |= node->class->holds ? FACT_DESTROYS : 0;
    break;
  case NODE_LAYER:
    read_layer(reader, node);
    vertex->facts |= FACT_EQUIPMENT;
    break;
  case NODE_ITEMS:
  case NODE_EQUIPPED:
    reach(reader, node);
    vertex->facts |= FACT_EQUIPMENT;
    break;
  case NODE_OWNER:
    vertex->facts |= FACT_EQUIPMENT;
    break;
  case NODE_NOW:
  case NODE_REMAINING:
    vertex->facts |= FACT_OUTSIDE | FACT_FOREIGN | FACT_CLOCK;
    break;
  case NODE_BUILTIN:
    read_builtin(reader, node);
    break;
  default:
    break;
  }
}

static void read_tree(void *context, struct node *node) {
  struct reader *reader = context;
  if (node->kind <= NODE_INVALID) {
    return;
  }
  reader->vertex->weight++;
  reader->vertex->facts |= has_effect(node) ? FACT_IMPURE : 0;
  if (node->kind == NODE_OWNER && node->left->kind == NODE_SELF) {
    return;
  }
  if (node->kind == NODE_ASSIGN && node->operation == OPERATION_NONE && node->left->kind == NODE_FIELD) {
    read_tree(reader, node->left->left);
    read_tree(reader, node->right);
    return;
  }
  /* The left operand goes first: it may declare the locals that the steps of this node depend on. */
  struct node rest = *node;
  rest.left = NULL;
  if (node->left) {
    read_tree(reader, node->left);
  }
  if (node->local && node->kind != NODE_LOCAL) {
    bool among_equipped = node->kind == NODE_BUILTIN && node->builtin->form == BUILTIN_UNIQUE;
    bool of_objects = holds_objects(node->local->type);
    reader->locals[node->local->index] = among_equipped ? STEP_ACROSS : step_of(reader, of_objects ? node->left : NULL);
  }
  node_visit_children(&rest, read_tree, reader);
  read_one(reader, node);
}

static void read_among(struct reader *reader, const struct node *entries) {
  reader->vertex->weight++;
  EACH (struct node, entry, entries->children) {
    read_tree(reader, entry);
    if (entry->kind == NODE_FIELD && entry->type->kind == LOL_LIST) {
      reader->vertex->reads.at[reader->vertex->reads.count - 1].is_entry = true;
    }
  }
}

void record_reads(struct analysis *analysis, struct body *body) {
  if (!body->code || body->state != BODY_CHECKED) {
    return;
  }
  struct reader reader = {analysis, body, body->vertex, reallocate(NULL, body->local_count, sizeof(enum step))};
  for (uint32_t index = 0; index < body->local_count; index++) {
    reader.locals[index] = body->owner && body->owner->index == index ? STEP_UP : STEP_OTHER;
  }
  if (body->method->kind == METHOD_AURA_CONDITION || body->method->kind == METHOD_AURA_SHARE) {
    reader.locals[body_parameter(body, "it")->index] = STEP_UP;
  }
  if (is_host_rule(body)) {
    body->vertex->facts |= FACT_OUTSIDE | FACT_FOREIGN; /* its answer can change when nothing in the world has */
  }
  if (body->method->kind == METHOD_BEFORE || body->method->kind == METHOD_AFTER) {
    body->vertex->facts |= FACT_REACTS;
  }
  if (body->method->kind == METHOD_AMONG) {
    read_among(&reader, body->code);
  } else {
    read_tree(&reader, body->code);
  }
  memory_free(reader.locals);
}
