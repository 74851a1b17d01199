/* Puts the code of a small function in place of each call of it. Only bytecode needs this: a C compiler does its own,
   and the C stays as the spec is. Steps, depth and blame are explicit in the IR, so they do not change. */
#include "codegen/passes/passes.h"

#include "codegen/passes/copy.h"

enum {
  LARGEST_INLINED = 40, /* statements, with what has been inlined into it */
  MOST_GROWTH = 2000,   /* statements that one function may gain */
  DEEPEST_INLINING = 8  /* callees that are made ready first, one within another */
};

struct inliner {
  struct arena *arena;
  struct ir_function *function;
  unsigned depth;
  size_t growth;
};

struct census {
  size_t statements, returns;
  bool catches;
};

static void count_statement(void *context, struct ir_statement **link) {
  struct census *census = context;
  census->statements++;
  census->returns += (*link)->kind == IR_RETURN;
  census->catches |= (*link)->kind == IR_TRY;
}

static void pass_arguments(struct copier *copier, const struct ir_value *call) {
  struct usage *usage = count_usage(call->function);
  EACH (struct ir_value, parameter, call->function->parameters) {
    struct ir_value *argument = call->operands[parameter_index];
    bool is_stable = argument->count == 0 && argument->kind != IR_OPERATION && argument->kind != IR_ARRAY;
    if (parameter->by_reference) {
      argument = argument->operands[0];
    } else if (!is_stable || usage[parameter->number].written) {
      argument = ir_let(&copier->code, NULL, parameter->type, argument);
    }
    copier->variables[parameter->number] = argument;
  }
  memory_free(usage);
}

static bool ends_with_return(const struct ir_statement *block) {
  while (block && block->next) {
    block = block->next;
  }
  return block && block->kind == IR_RETURN;
}

/* The statement stays, with the callee's result in place of the call. */
static void replace_call(struct inliner *inliner, struct ir_statement **link, size_t returns) {
  struct arena *arena = inliner->arena;
  struct ir_statement *statement = *link;
  const struct ir_function *callee = statement->value->function;
  struct copier copier = copier_of(callee, ir_builder_at(arena, inliner->function, link));
  copier.site = statement->site;
  pass_arguments(&copier, statement->value);
  if (returns > (size_t)ends_with_return(callee->body)) {
    if (callee->result != IR_VOID) {
      copier.result = ir_let(&copier.code, "result", callee->result, NULL);
    }
    copier.whole = ir_open(&copier.code, IR_GROUP, NULL);
  }
  copy_block(&copier, callee->body);
  if (copier.whole) {
    ir_close(&copier.code);
  }
  *statement = (struct ir_statement){.kind = copier.result && statement->variable ? statement->kind : IR_GROUP,
                                     .variable = statement->variable,
                                     .value = statement->variable ? copier.result : NULL,
                                     .next = statement->next};
}

static void inline_into(struct arena *arena, struct ir_function *function, unsigned depth);

static void consider(void *context, struct ir_statement **link) {
  struct inliner *inliner = context;
  const struct ir_value *call = (*link)->value;
  if (!call || call->kind != IR_CALL || call->function->rare) {
    return;
  }
  struct ir_function *callee = call->function;
  if (inliner->depth < DEEPEST_INLINING) {
    inline_into(inliner->arena, callee, inliner->depth + 1);
  }
  if (callee->inlining != IR_VISITED || callee->size > LARGEST_INLINED || inliner->growth > MOST_GROWTH) {
    return;
  }
  struct census census = {0};
  ir_visit(&callee->body, count_statement, &census);
  if (!census.catches) {
    inliner->growth += callee->size;
    replace_call(inliner, link, census.returns);
  }
}

static void inline_into(struct arena *arena, struct ir_function *function, unsigned depth) {
  if (function->inlining != IR_UNVISITED) {
    return;
  }
  function->inlining = IR_VISITING;
  struct inliner inliner = {arena, function, depth, 0};
  ir_visit(&function->body, consider, &inliner);
  if (inliner.growth > 0) {
    simplify_function(arena, function);
  }
  struct census census = {0};
  ir_visit(&function->body, count_statement, &census);
  function->size = census.statements;
  function->inlining = IR_VISITED;
}

void inline_calls(struct arena *arena, struct ir_function *function) {
  inline_into(arena, function, 0);
}
