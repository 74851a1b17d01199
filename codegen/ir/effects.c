/* What code does, as it follows from the table of operations. */
#include "codegen/ir/ir.h"

#include "codegen/base/map.h"

void ir_visit(struct ir_statement **block, void (*visit)(void *context, struct ir_statement **link), void *context) {
  while (*block) {
    struct ir_statement *statement = *block;
    visit(context, block);
    ir_visit(&statement->body, visit, context);
    ir_visit(&statement->other, visit, context);
    block = &statement->next;
  }
}

unsigned ir_effects(const struct ir_value *value) {
  if (value && value->kind == IR_CALL) {
    const struct ir_function *callee = value->function;
    return IR_READS | IR_WRITES | IR_CHANGES | (callee->can_fail ? IR_FAILS : 0) |
           (callee->keeps_temporaries || callee->result == IR_BLOCK ? IR_LEAVES : 0);
  }
  return value && value->kind == IR_OPERATION ? ir_operations[value->operation].effects : 0;
}

static void add_effects(void *effects, struct ir_statement **link) {
  *(unsigned *)effects |= ir_effects((*link)->value);
}

unsigned ir_block_effects(struct ir_statement *block) {
  unsigned effects = 0;
  ir_visit(&block, add_effects, &effects);
  return effects;
}

bool ir_is_operation(const struct ir_value *value, enum lol_operation operation) {
  return value && value->kind == IR_OPERATION && value->operation == operation;
}

bool ir_is_constant(const struct ir_value *value, int64_t number) {
  return value->kind == IR_CONSTANT && value->number == number;
}

bool ir_block_leaves(const struct ir_statement *block) {
  while (block && block->next) {
    block = block->next;
  }
  if (block && block->kind == IR_IF) {
    return ir_block_leaves(block->body) && ir_block_leaves(block->other);
  }
  return block && (block->kind == IR_RETURN || block->kind == IR_BREAK || block->kind == IR_CONTINUE);
}

struct functions {
  VECTOR(struct ir_function *) all;
};

struct call_graph {
  struct arena arena;
  struct map callers; /* by the name of the callee */
  struct ir_function *caller;
  struct functions failing;
};

static void mark_failing(struct call_graph *graph, struct ir_function *function) {
  if (!function->can_fail) {
    function->can_fail = true;
    PUSH(&graph->arena, graph->failing.all, function);
  }
}

static void note_statement(void *context, struct ir_statement **link) {
  struct call_graph *graph = context;
  const struct ir_value *value = (*link)->value;
  if (ir_effects(value) & IR_FAILS) {
    mark_failing(graph, graph->caller);
  } else if (value && value->kind == IR_CALL) {
    struct functions *callers = map_get(&graph->callers, value->function->name);
    if (!callers) {
      callers = NEW(&graph->arena, struct functions);
      map_put(&graph->arena, &graph->callers, value->function->name, callers);
    }
    PUSH(&graph->arena, callers->all, graph->caller);
  }
}

void ir_find_failures(struct ir_program *program, size_t first) {
  struct call_graph graph = {0};
  for (size_t index = first; index < program->functions.count; index++) {
    program->functions.at[index]->can_fail = false;
  }
  for (size_t index = first; index < program->functions.count; index++) {
    graph.caller = program->functions.at[index];
    ir_visit(&graph.caller->body, note_statement, &graph);
  }
  EACH (struct ir_function, function, graph.failing.all) {
    const struct functions *callers = map_get(&graph.callers, function->name);
    for (size_t index = 0; callers && index < callers->all.count; index++) {
      mark_failing(&graph, callers->all.at[index]);
    }
  }
  arena_free(&graph.arena);
}
