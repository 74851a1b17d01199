/* Frees the temporary lists and texts that code leaves on the world's stack: at the top of each pass of a loop, and as
   a function returns. What a variable from outside the loop may refer to, and a result, stay temporaries. */
#include "codegen/lower/function.h"

struct sweeper {
  struct arena *arena;
  struct ir_function *function;
  struct ir_value *mark; /* of the function */

  /* Of the loop at hand. */
  uint32_t *seen_in; /* by variable: the label of the last loop that declares or keeps it */
  uint32_t label;
  VECTOR(struct ir_value *) kept;
  bool fills_record; /* one from outside it, which may move into a temporary as it grows */
};

static void add_sweep(struct ir_builder *builder, struct ir_value *mark, size_t count, struct ir_value *const *cells) {
  struct arena *arena = builder->arena;
  struct ir_value *const operands[] = {mark, ir_constant(arena, IR_INTEGER, (int64_t)count, NULL),
                                       ir_cells(arena, count, cells)};
  ir_run(builder, (struct place){0}, ir_operate(arena, count ? OP_sweep_keeping : OP_sweep, operands));
}

static struct ir_value *add_mark(struct sweeper *sweeper, struct ir_statement **link) {
  struct ir_builder before = ir_builder_at(sweeper->arena, sweeper->function, link);
  return ir_let(&before, "mark", IR_INTEGER, ir_operate(sweeper->arena, OP_temporary_count, NULL));
}

static void keep(struct sweeper *sweeper, struct ir_value *variable) {
  if (variable->type == IR_BLOCK && sweeper->seen_in[variable->number] != sweeper->label) {
    sweeper->seen_in[variable->number] = sweeper->label;
    PUSH(sweeper->arena, sweeper->kept, ir_operate(sweeper->arena, OP_block_cell, &variable));
  }
}

static void find_survivors(void *context, struct ir_statement **link) {
  struct sweeper *sweeper = context;
  const struct ir_statement *statement = *link;
  if (statement->kind == IR_LET) {
    sweeper->seen_in[statement->variable->number] = sweeper->label;
  } else if (statement->kind == IR_SET) {
    keep(sweeper, statement->variable);
  }
  for (size_t index = 0; statement->value && index < statement->value->count; index++) {
    struct ir_value *operand = statement->value->operands[index];
    struct ir_value *variable = operand->kind == IR_ADDRESS ? operand->operands[0] : operand;
    if (operand->kind == IR_ADDRESS) {
      keep(sweeper, variable);
    }
    sweeper->fills_record |= (ir_effects(statement->value) & IR_LEAVES) && variable->kind == IR_VARIABLE &&
                             (variable->type == IR_RECORD || variable->type == IR_POINTER) &&
                             sweeper->seen_in[variable->number] != sweeper->label;
  }
}

static void sweep_loop(struct sweeper *sweeper, struct ir_statement **link) {
  struct ir_statement *loop = *link;
  sweeper->label = loop->label;
  sweeper->kept.count = 0;
  sweeper->fills_record = false;
  ir_visit(&loop->body, find_survivors, sweeper);
  if (sweeper->fills_record) {
    return;
  }
  struct ir_builder top = ir_builder_at(sweeper->arena, sweeper->function, &loop->body);
  add_sweep(&top, add_mark(sweeper, link), sweeper->kept.count, sweeper->kept.at);
}

static void sweep_before_return(struct sweeper *sweeper, struct ir_statement **link) {
  struct ir_statement *statement = *link;
  struct ir_builder before = ir_builder_at(sweeper->arena, sweeper->function, link);
  if (statement->value && statement->value->kind == IR_OPERATION) {
    statement->value = ir_let(&before, "result", sweeper->function->result, statement->value);
  }
  bool gives_block = sweeper->function->result == IR_BLOCK;
  struct ir_value *cell = gives_block ? ir_operate(sweeper->arena, OP_block_cell, &statement->value) : NULL;
  add_sweep(&before, sweeper->mark, gives_block, &cell);
}

static void sweep_statement_at(void *context, struct ir_statement **link) {
  struct sweeper *sweeper = context;
  if ((*link)->kind == IR_LOOP && (ir_block_effects((*link)->body) & IR_LEAVES)) {
    sweep_loop(sweeper, link);
  } else if ((*link)->kind == IR_RETURN && sweeper->mark) {
    sweep_before_return(sweeper, link);
  }
}

void add_sweeps(struct arena *arena, struct ir_function *function) {
  if (!(ir_block_effects(function->body) & IR_LEAVES)) {
    return;
  }
  struct sweeper sweeper = {arena, function, .seen_in = NEW_ARRAY(arena, uint32_t, function->variable_count)};
  if (!function->keeps_temporaries && !ir_block_leaves(function->body)) {
    struct ir_builder end = ir_builder_at(arena, function, &function->body);
    while (*end.link) {
      end.link = &(*end.link)->next;
    }
    ir_return(&end, NULL);
  }
  sweeper.mark = function->keeps_temporaries ? NULL : add_mark(&sweeper, &function->body);
  ir_visit(&function->body, sweep_statement_at, &sweeper);
}
