/* Finds what is tuned. A number that the marks miss, such as a class's `stacks`, stays in the code and so shows in its
   hash: the marks decide only how many builds it takes, and never a result. */
#include "codegen/lower/tuned.h"

#include "codegen/check/reading.h"
#include "codegen/lower/function.h"

struct marker {
  struct arena *arena;
  VECTOR(lol_cell) values;
};

static void mark(struct marker *marker, struct node *node, lol_cell value) {
  PUSH(marker->arena, marker->values, value);
  node->tuned = (uint32_t)marker->values.count;
  node->value = value;
}

static uint32_t mark_of(const struct constant *constant) {
  return constant->body ? constant->body->code->tuned : 0;
}

/* A rule or a class may read anything. */
static void find_tuned(void *found, struct node *node) {
  *(bool *)found |=
      node->kind == NODE_CALL || node->kind == NODE_READING || (node->kind == NODE_CONSTANT && mark_of(node->constant));
  node_visit_children(node, find_tuned, found);
}

/* Gives whether it marked any. */
static bool mark_followers(struct marker *marker, const struct game *game) {
  size_t count = marker->values.count;
  EACH (struct body, body, game->bodies) {
    bool follows = false;
    if (body->method->kind == METHOD_CONSTANT && !body->code->tuned &&
        body->method->constant->state == CONSTANT_KNOWN) {
      find_tuned(&follows, body->code);
    }
    if (follows) {
      mark(marker, body->code, body->method->constant->value);
    }
  }
  return marker->values.count > count;
}

static void mark_uses(void *marker, struct node *node) {
  if (node->kind == NODE_CONSTANT) {
    node->tuned = mark_of(node->constant);
    node->value = node->constant->value;
  } else if (node->kind == NODE_READING && node->reading->values) {
    mark(marker, node, (lol_cell){.block = node->reading->values});
  }
  node_visit_children(node, mark_uses, marker);
}

struct ir_value *lower_tuned(struct function *function, const struct node *node, const lol_type *type) {
  if (!function->lowering->program.is_game) {
    return literal(function->lowering, type, node->value);
  }
  return from_cell(function, type, VALUE(function, tuned, integer(function->lowering, node->tuned - 1)));
}

struct tuned_game mark_tuned(struct game *game, struct analysis *analysis, uint32_t first_source) {
  struct marker marker = {.arena = game->arena};
  EACH (struct body, body, game->bodies) {
    const struct node *number = body->code->kind == NODE_NEGATE ? body->code->left : body->code;
    lol_cell value;
    if (body->place.source->index >= first_source && number->kind == NODE_LITERAL && is_constant(body->code, &value)) {
      mark(&marker, body->code, value);
    }
  }
  for (bool goes_on = marker.values.count > 0; goes_on;) {
    goes_on = mark_followers(&marker, game);
  }
  EACH (struct body, body, game->bodies) {
    if (body->method->kind != METHOD_CONSTANT) {
      mark_uses(&marker, body->code);
    }
  }
  struct arena scratch = {0};
  struct lowering *lowering = lowering_new(&scratch, game, analysis, (struct lowering_options){0});
  lower_game(lowering);
  struct tuned_game tuned = {marker.values.at, ir_hash(lowering_finish(lowering)), game_fingerprint(game)};
  arena_free(&scratch);
  return tuned;
}
