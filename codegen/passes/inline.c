/* Puts the code of a small function in place of each call of it. Only bytecode needs this: a C compiler does its own,
   and the C stays as the spec is. Steps, depth and blame are explicit in the IR, so they do not change. */
#include "codegen/passes/passes.h"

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

/* One call that is being replaced. */
struct copier {
  struct ir_builder code;
  const struct ir_site *site;    /* of the call */
  struct ir_value **variables;   /* by their index in the callee */
  struct ir_statement **targets; /* by their label in the callee */
  struct ir_statement *whole;    /* what a return leaves; NULL if the only one is the last statement */
  struct ir_value *result;
};

static struct ir_value *copy_value(struct copier *copier, struct ir_value *value) {
  struct arena *arena = copier->code.arena;
  if (!value || (value->count == 0 && value->kind != IR_VARIABLE && value->kind != IR_ARRAY)) {
    return value;
  }
  if (value->kind == IR_VARIABLE) {
    return copier->variables[value->number];
  }
  struct ir_value *copy = NEW(arena, struct ir_value);
  *copy = *value;
  copy->operands = NEW_ARRAY(arena, struct ir_value *, value->count);
  for (size_t index = 0; index < value->count; index++) {
    copy->operands[index] = copy_value(copier, value->operands[index]);
  }
  if (value->kind == IR_ARRAY) {
    copy->data = ir_data_new(arena, NULL, value->data->c_type, value->data->row_size);
    EACH (struct ir_row, row, value->data->rows) {
      struct ir_row *copied = ir_row_new(arena, copy->data);
      for (size_t index = 0; index < row->columns.count; index++) {
        struct ir_column column = row->columns.at[index];
        column.value = copy_value(copier, column.value);
        ir_column_add(arena, copied, column);
      }
    }
  }
  return copy;
}

static const struct ir_site *copy_site(struct copier *copier, const struct ir_site *site) {
  if (!site || !copier->site) {
    return site ? site : copier->site;
  }
  struct ir_site *copy = NEW(copier->code.arena, struct ir_site);
  *copy = (struct ir_site){site->place, copy_site(copier, site->outer)};
  return copy;
}

static void copy_block(struct copier *copier, const struct ir_statement *statement);

static void copy_compound(struct copier *copier, const struct ir_statement *statement, struct ir_value *value) {
  struct ir_statement *copy = copier->targets[statement->label] = ir_open(&copier->code, statement->kind, value);
  copy->labels = statement->labels;
  copy_block(copier, statement->body);
  ir_else(&copier->code);
  copy_block(copier, statement->other);
  ir_close(&copier->code);
}

static void copy_block(struct copier *copier, const struct ir_statement *statement) {
  for (; statement; statement = statement->next) {
    struct ir_value *value = copy_value(copier, statement->value);
    struct ir_value *variable = statement->variable;
    switch (statement->kind) {
    case IR_LET:
      copier->variables[variable->number] = ir_variable(&copier->code, variable->name, variable->type);
      copier->variables[variable->number]->size = variable->size;
      /* fall through */
    case IR_SET:
    case IR_DO:
      ir_add(&copier->code, (struct ir_statement){.kind = statement->kind,
                                                  .variable = copy_value(copier, variable),
                                                  .value = value,
                                                  .site = copy_site(copier, statement->site)});
      break;
    case IR_IF:
    case IR_SWITCH:
    case IR_CASE:
    case IR_LOOP:
    case IR_GROUP:
    case IR_TRY:
      copy_compound(copier, statement, value);
      break;
    case IR_BREAK:
    case IR_CONTINUE:
      ir_jump(&copier->code, statement->kind, copier->targets[statement->target->label]);
      break;
    case IR_RETURN:
      if (copier->whole && value) {
        ir_set(&copier->code, copier->result, value);
      }
      if (copier->whole) {
        ir_jump(&copier->code, IR_BREAK, copier->whole);
      } else {
        copier->result = value;
      }
      break;
    }
  }
}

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
  struct copier copier = {.code = ir_builder_at(arena, inliner->function, link),
                          .site = statement->site,
                          .variables = NEW_ARRAY(arena, struct ir_value *, callee->variable_count),
                          .targets = NEW_ARRAY(arena, struct ir_statement *, callee->label_count + 1)};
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
