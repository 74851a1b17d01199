/* Runs statements. Each simple one, and each head of a compound one, is kept or undone whole. */
#include "codegen/script/machine.h"

#include <stdlib.h>

/* Ends a simple statement or a head, whose temporaries start at `mark`. */
LOL_INLINE enum flow settle(struct machine *machine, const struct node *node, size_t mark) {
  lol_world *world = machine->world;
  if (!machine_commit(machine)) {
    machine_blame(machine, node);
    return FLOW_ABORT;
  }
  lol_sweep(world, mark);
  if (LOL_UNLIKELY(lol_collection_due(world))) {
    machine_collect(machine);
  }
  return FLOW_ON;
}

LOL_INLINE void assign_local(struct machine *machine, const struct node *node) {
  lol_world *world = machine->world;
  const struct local *local = node->left->local;
  lol_cell value = evaluate(machine, node->right);
  if (node->operation != OPERATION_NONE && !world->failed) {
    value = operate(world, node->operation, local->type, machine->frame.at[local->index].value, value);
  }
  if (machine->call_rule && !world->failed) {
    check_declared(world, local->type, value, local->name);
  }
  if (!world->failed) {
    machine_store(machine, local, value);
  }
}

static void require(struct machine *machine, const struct node *node) {
  if (!evaluate(machine, node->left).number && !machine->world->failed) {
    lol_fail_text(machine->world, evaluate(machine, node->right).block);
  }
}

static void print(struct machine *machine, const struct node *node) {
  size_t start = machine->world->scratch.count;
  write_pieces(machine, node, " ");
  if (!machine->world->failed) {
    lol_print_finish(machine->world, start);
  }
}

static void emit(struct machine *machine, const struct node *node) {
  lol_world *world = machine->world;
  if (!lol_listening(world)) {
    return;
  }
  lol_datum *values = reallocate(NULL, node->children.count, sizeof(*values));
  for (size_t index = 0; index < node->children.count && !world->failed; index++) {
    const struct node *argument = node->children.at[index];
    values[index] = (lol_datum){argument->name, argument->left->type, evaluate(machine, argument->left)};
  }
  lol_spend(world, LOL_OUTPUT_STEPS);
  if (!world->failed) {
    lol_emit(world, node->name, node->children.count, values);
  }
  memory_free(values);
}

static void report(struct machine *machine, const struct node *node) {
  lol_datum datum = {node->name, node->left->type, evaluate(machine, node->left)};
  if (!machine_commit(machine)) {
    return;
  }
  if (machine->hooks.on_report) {
    machine->hooks.on_report(machine->hooks.context, machine->world, machine->report_count, &datum);
  }
  machine->report_count++;
}

/* The value is retained, since the loops that it leaves sweep their temporaries. */
static void give(struct machine *machine, const struct node *node) {
  machine->result = node->left ? evaluate(machine, node->left) : number_cell(0);
  if (node->left && lol_shape_of(node->left->type) == 'b') {
    lol_block_retain(machine->result.block);
  }
}

static OUT_OF_LINE enum flow execute_rare(struct machine *machine, const struct node *node) {
  static void (*const simple[])(struct machine *, const struct node *) = {
      [NODE_RETURN] = give,           [NODE_REQUIRE] = require,         [NODE_PRINT] = print,  [NODE_EMIT] = emit,
      [NODE_EXPECT] = execute_expect, [NODE_EXPLAIN] = execute_explain, [NODE_REPORT] = report};
  size_t mark = machine->world->temporaries.count;
  enum flow flow = node->kind == NODE_RETURN ? FLOW_RETURN : FLOW_ON;
  if (node->kind == NODE_PARAM) {
    flow = execute_param(machine, node);
  } else if (node->kind == NODE_EXPECT_ERROR) {
    flow = execute_expect_error(machine, node);
  } else if (simple[node->kind]) {
    simple[node->kind](machine, node);
  }
  return settle(machine, node, mark) == FLOW_ON ? flow : FLOW_ABORT;
}

/* False if it does not hold, or failed. */
LOL_INLINE bool holds(struct machine *machine, const struct node *condition) {
  size_t mark = machine->world->temporaries.count;
  bool result = evaluate(machine, condition).number;
  return settle(machine, condition, mark) == FLOW_ON && result;
}

/* Runs one pass of a loop. Gives FLOW_ON if there may be another. */
LOL_INLINE enum flow pass(struct machine *machine, const struct node *loop) {
  machine_charge(machine);
  if (LOL_UNLIKELY(machine->world->failed)) {
    machine_blame(machine, loop->left);
    return FLOW_ABORT;
  }
  enum flow flow = execute(machine, loop->right);
  return flow == FLOW_CONTINUE ? FLOW_ON : flow;
}

static OUT_OF_LINE enum flow execute_while(struct machine *machine, const struct node *node) {
  enum flow flow = FLOW_ON;
  while (flow == FLOW_ON && holds(machine, node->left)) {
    flow = pass(machine, node);
  }
  if (machine->world->failed) {
    return FLOW_ABORT;
  }
  return flow == FLOW_BREAK ? FLOW_ON : flow;
}

static enum flow walk_range(struct machine *machine, const struct node *node) {
  lol_number low = 0;
  lol_number high = 0;
  size_t mark = machine->world->temporaries.count;
  evaluate_range(machine, node->left, &low, &high);
  enum flow flow = settle(machine, node->left, mark);
  for (int64_t at = lol_range_first(low), last = lol_range_last(high); at <= last && flow == FLOW_ON; at++) {
    machine->frame.at[node->local->index].value.number = at * LOL_ONE;
    flow = pass(machine, node);
  }
  return flow;
}

static enum flow walk_members(struct machine *machine, const struct node *node) {
  lol_world *world = machine->world;
  size_t mark = world->temporaries.count;
  const lol_block *list = evaluate(machine, node->left).block;
  lol_hold(world, list);
  enum flow flow = settle(machine, node->left, world->temporaries.count);
  for (uint32_t index = 0; flow == FLOW_ON && index < lol_length(list); index++) {
    machine_store(machine, node->local, lol_cells(list)[index]);
    flow = pass(machine, node);
  }
  lol_sweep(world, mark);
  return flow;
}

static OUT_OF_LINE enum flow execute_for(struct machine *machine, const struct node *node) {
  enum flow flow = node->left->kind == NODE_RANGE ? walk_range(machine, node) : walk_members(machine, node);
  return flow == FLOW_BREAK ? FLOW_ON : flow;
}

static OUT_OF_LINE enum flow execute_trial(struct machine *machine, const struct node *node) {
  lol_world *world = machine->world;
  lol_scope scope;
  lol_trial_open(world, &scope);
  enum flow flow = execute(machine, node->right);
  if (world->failed) {
    lol_scope_undo(world, &scope);
    world->failed = true;
  } else {
    lol_trial_close(world, &scope);
  }
  return flow;
}

LOL_INLINE enum flow execute_if(struct machine *machine, const struct node *node) {
  while (node && node->kind == NODE_IF) {
    node = holds(machine, node->left) ? node->right : node->third;
    if (LOL_UNLIKELY(machine->world->failed)) {
      return FLOW_ABORT;
    }
  }
  return node ? execute(machine, node) : FLOW_ON;
}

LOL_INLINE enum flow execute_statement(struct machine *machine, const struct node *node) {
  size_t mark = machine->world->temporaries.count;
  machine->work++;
  switch (node->kind) {
  case NODE_LET: {
    lol_cell value = evaluate(machine, node->left);
    machine_store(machine, node->local, value);
    return settle(machine, node, mark);
  }
  case NODE_ASSIGN:
    if (node->left->kind == NODE_LOCAL) {
      assign_local(machine, node);
    } else {
      assign_member(machine, node);
    }
    return settle(machine, node, mark);
  case NODE_IF:
    return execute_if(machine, node);
  case NODE_FOR:
    return execute_for(machine, node);
  case NODE_WHILE:
    return execute_while(machine, node);
  case NODE_TRIAL:
    return execute_trial(machine, node);
  case NODE_BREAK:
    return FLOW_BREAK;
  case NODE_CONTINUE:
    return FLOW_CONTINUE;
  default:
    if (node->kind > NODE_BLOCK) {
      return execute_rare(machine, node);
    }
    evaluate(machine, node);
    return settle(machine, node, mark);
  }
}

enum flow execute(struct machine *machine, const struct node *block) {
  for (size_t index = 0; index < block->children.count; index++) {
    enum flow flow = execute_statement(machine, block->children.at[index]);
    if (flow != FLOW_ON) {
      return flow;
    }
  }
  return FLOW_ON;
}
