/* Making and walking nodes. */
#include "codegen/syntax/tree.h"

struct node *node_new(struct arena *arena, enum node_kind kind, struct place place) {
  struct node *node = NEW(arena, struct node);
  node->kind = kind;
  node->place = place;
  node->name_place = place;
  node->places = -1;
  return node;
}

void node_visit_children(struct node *node, void (*visit)(void *context, struct node *child), void *context) {
  if (node->left) {
    visit(context, node->left);
  }
  EACH (struct node, child, node->children) {
    visit(context, child);
  }
  if (node->right) {
    visit(context, node->right);
  }
  if (node->third) {
    visit(context, node->third);
  }
}

static const lol_block *constant_block(struct arena *arena, char shape, const void *data, size_t count) {
  lol_block *block = NEW(arena, lol_block);
  *block = (lol_block){.data = data, .count = (uint32_t)count, .shape = shape};
  return block;
}

struct node *node_without_indexes(const struct node *target) {
  while (target->kind == NODE_INDEX) {
    target = target->left;
  }
  return (struct node *)target;
}

const lol_block *constant_text(struct arena *arena, const char *bytes, size_t length) {
  return constant_block(arena, 't', bytes, length);
}

const lol_block *constant_list(struct arena *arena, char shape, const lol_cell *cells, size_t count) {
  return constant_block(arena, shape, cells, count);
}
