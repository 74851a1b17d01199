/* `unique`: whether an item is the first, or the best, of its kind among all that its owner has equipped. */
#include "codegen/lower/function.h"

/* What a formula reads, apart from the game's state. */
struct inputs {
  VECTOR(const struct local *) own;
  struct arena *arena;
  bool depends_on_asker;
};

static void find_inputs(void *context, struct node *node) {
  struct inputs *inputs = context;
  if (node->kind == NODE_OWNER && node->left->kind == NODE_SELF) {
    return;
  }
  bool is_own = false;
  EACH (const struct local, local, inputs->own) {
    is_own |= local == node->local;
  }
  if (node->kind != NODE_LOCAL && node->local) {
    PUSH(inputs->arena, inputs->own, node->local);
  }
  inputs->depends_on_asker |=
      node->kind == NODE_SELF || node->kind == NODE_SUPER || (node->kind == NODE_LOCAL && !is_own);
  node_visit_children(node, find_inputs, inputs);
}

/* Whether all of an owner's items would find the same winner. */
static bool has_one_winner(const struct function *function, const struct node *node) {
  struct inputs inputs = {.arena = function->lowering->arena};
  if (node->right) {
    PUSH(inputs.arena, inputs.own, node->local);
    find_inputs(&inputs, node->right);
  }
  return (function->lowering->options.passes & PASS_CACHE_SUMS) && !inputs.depends_on_asker &&
         (!node->right || is_pure(node->right));
}

static void find_winner(struct function *function, const struct node *node, struct ir_value *owner,
                        struct ir_value *winner) {
  struct lowering *lowering = function->lowering;
  struct ir_value *record = node->right ? LET(function, "record", IR_NUMBER, number(lowering, 0)) : NULL;
  struct node equipped = {.kind = NODE_EQUIPPED, .place = node->place};
  struct walk walk = {
      .list = &equipped, .source = &equipped, .kind = WALK_ITEMS, .subject = owner, .may_stop = !record};
  struct ir_value *item = walk_open(function, &walk, NULL);
  IF(function, kind_test(function, node, item));
  if (lowering->game->hooks[METHOD_WHILE].bodies.count > 0) {
    IF(function, VALUE(function, not, RUN(function, node, is_on, item)));
    ir_jump(&function->code, IR_CONTINUE, walk.loop);
    END(function);
  }
  if (record) {
    function->locals[node->local->index] = item;
    struct ir_value *value = lower_list_formula(function, node->right);
    IF(function, VALUE(function, either, VALUE(function, not, VALUE(function, exists, winner)),
                       VALUE(function, greater, value, record)));
    SET(function, record, value);
    SET(function, winner, item);
    END(function);
  } else {
    SET(function, winner, item);
    ir_jump(&function->code, IR_BREAK, walk.loop);
  }
  END(function);
  END(function);
}

/* A unit with many items remembers the winner, or each of them would walk all the others. */
static void recall_winner(struct function *function, const struct node *node, struct ir_value *owner,
                          struct ir_value *winner) {
  struct lowering *lowering = function->lowering;
  struct ir_value *contest = integer(lowering, lowering->contests++);
  struct ir_value *known = RUN(function, NULL, known_winner, owner, contest);
  IF(function, VALUE(function, is_known, known));
  SET(function, winner, VALUE(function, winning_item, known));
  ELSE(function);
  find_winner(function, node, owner, winner);
  IF(function, VALUE(function, carries_many, owner, function->self));
  RUN(function, NULL, note_winner, owner, contest, winner);
  END(function);
  END(function);
}

struct ir_value *lower_unique(struct function *function, const struct node *node) {
  struct ir_value *owner = RUN(function, NULL, owner_of, function->self);
  struct ir_value *winner = LET(function, "winner", IR_OBJECT, zero(function->lowering, IR_OBJECT));
  IF(function, VALUE(function, exists, owner));
  if (has_one_winner(function, node)) {
    recall_winner(function, node, owner, winner);
  } else {
    find_winner(function, node, owner, winner);
  }
  END(function);
  return RUN(function, NULL, same, winner, function->self);
}
