/* Refuses code that would nest deeper in C than compilers allow: clang stops at 256 braces. */
#include "codegen/analysis/graph.h"

/* Each level opens at most three braces. */
enum { MAX_BLOCK_NESTING = 64 };

struct descent {
  const struct node *parent;
  unsigned depth;
  const struct node **too_deep;
};

/* Whether the child is emitted inside a block that its parent opens. An `elif` is not. */
static bool is_inside(const struct node *parent, const struct node *child) {
  switch (parent->kind) {
  case NODE_IF:
  case NODE_CHOICE:
    return child == parent->right || (child == parent->third && child->kind != parent->kind);
  case NODE_BINARY:
    return child == parent->right && (parent->operation == OPERATION_AND || parent->operation == OPERATION_OR);
  case NODE_WHILE:
  case NODE_EMIT:
    return true;
  case NODE_BUILTIN:
  case NODE_REQUIRE:
    return child == parent->right;
  default:
    return child->kind == NODE_BLOCK && parent->kind != NODE_BLOCK;
  }
}

static void descend(void *context, struct node *node) {
  const struct descent *above = context;
  struct descent here = {node, above->depth + (above->parent && is_inside(above->parent, node)), above->too_deep};
  if (here.depth <= MAX_BLOCK_NESTING) {
    node_visit_children(node, descend, &here);
  } else if (!*here.too_deep) {
    *here.too_deep = node;
  }
}

void check_nesting(struct analysis *analysis, const struct body *body) {
  const struct node *too_deep = NULL;
  if (body->code) {
    descend(&(struct descent){.too_deep = &too_deep}, body->code);
  }
  if (too_deep) {
    report_error(analysis->diagnostics, too_deep->place,
                 "branches and loops are nested too deeply here: the limit is %d levels", MAX_BLOCK_NESTING);
    report_hint(analysis->diagnostics, "use 'elif', or move the inner part into an action or a rule");
  }
}
