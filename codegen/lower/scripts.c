/* What a script has that a game's own code has not: variables that outlast a function, statements that are each kept or
   undone whole, and calls through the game's tables.

   A script runs as several functions, since the runner steps in at each `param` and the prompt at each line. Its
   objects and lists live in the lol_script, where the collector finds them. Its other variables live in the function:
   those that were declared at the top level are fetched as it starts, and put back however it ends. */
#include "codegen/lower/function.h"

#include "codegen/check/builtins.h"
#include "lol_blocks.h"

#include <string.h>

struct script_state {
  struct ir_value *handle;        /* the lol_script */
  struct ir_statement *whole;     /* what a `return` leaves */
  struct ir_builder fetching;     /* at the start of the function */
  VECTOR(struct local *) fetched; /* those that have to be put back */
  const struct node *top;         /* the statement of the top level that is being lowered */
  uint32_t spare_local;           /* an index that none of its locals has */
};

/* A stretch of a script. */
struct script_piece {
  struct node *const *nodes;
  size_t count;
  uint32_t local_count;
};

struct ir_value *serve(struct function *function, struct request request, size_t count,
                       struct ir_value *const *values) {
  struct arena *arena = function->code.arena;
  struct request *kept = NEW(arena, struct request);
  *kept = request;
  for (const struct open_scope *scope = function->scopes; scope; scope = scope->outer) {
    kept->is_caught |= scope->node->kind == NODE_EXPECT_ERROR;
  }
  struct ir_value **cells = NEW_ARRAY(arena, struct ir_value *, count);
  for (size_t index = 0; index < count; index++) {
    cells[index] = to_cell(function, values[index]);
  }
  struct ir_value *handle = function->script
                                ? function->script->handle
                                : ir_pointer(arena, IR_FOREIGN, IR_POINTER, function->lowering->options.script);
  struct ir_value *const operands[] = {handle, ir_pointer(arena, IR_FOREIGN, IR_DATA, kept),
                                       ir_cells(arena, count, cells)};
  return run(function, request.node,
             ir_operate(arena, request.kind == REQUEST_LOAD ? OP_serve_change : OP_serve, operands));
}

static bool lives_in_script(const struct function *function, const struct local *local) {
  return function->script && !function->locals[local->index] && lol_shape_of(local->type) != 'n';
}

static struct ir_value *stored_cell(struct function *function, const struct local *local) {
  return VALUE(function, variable, function->script->handle, integer(function->lowering, local->index));
}

static void store_in_script(struct function *function, const struct local *local, struct ir_value *value) {
  RUN(function, NULL, set_variable, function->script->handle, integer(function->lowering, local->index),
      shape_of(function->lowering, local->type), to_cell(function, value));
}

static struct ir_value *variable_of(struct function *function, const struct local *local) {
  if (function->script && !function->locals[local->index]) {
    function->locals[local->index] = ir_let(&function->script->fetching, local->name, ir_type_of(local->type),
                                            VALUE(function, cell_number, stored_cell(function, local)));
    PUSH(function->code.arena, function->script->fetched, (struct local *)local);
  }
  return function->locals[local->index];
}

static bool lives_in_frame(const struct function *function, const struct local *local) {
  return function->frame && !function->locals[local->index] && is_block(local->type);
}

struct ir_value *read_local(struct function *function, const struct local *local) {
  if (lives_in_frame(function, local)) {
    struct ir_value *cells = VALUE(function, members, function->frame);
    return from_cell(function, local->type, VALUE(function, cell_at, cells, integer(function->lowering, local->index)));
  }
  return lives_in_script(function, local) ? from_cell(function, local->type, stored_cell(function, local))
                                          : variable_of(function, local);
}

void write_local(struct function *function, const struct local *local, struct ir_value *value) {
  if (lives_in_script(function, local)) {
    store_in_script(function, local, value);
  } else if (lives_in_frame(function, local)) {
    RUN(function, NULL, frame_store, function->frame, integer(function->lowering, local->index), value);
  } else {
    SET(function, variable_of(function, local), value);
  }
}

void declare_local(struct function *function, const struct local *local, struct ir_value *value) {
  const struct node *top = function->script ? function->script->top : NULL;
  if (lives_in_script(function, local) || lives_in_frame(function, local) ||
      (top && top->kind == NODE_LET && top->local == local)) {
    write_local(function, local, value);
  } else {
    function->locals[local->index] =
        LET(function, FORMAT(function->lowering, "v_%s", local->name), ir_type_of(local->type), value);
  }
}

/* Puts a statement before those that have been written since `start`, of which there is at least one. */
static struct ir_value *insert_at(struct function *function, struct ir_statement **start, struct ir_value *value) {
  struct ir_builder earlier = ir_builder_at(function->code.arena, function->code.function, start);
  return ir_run(&earlier, (struct place){0}, value);
}

static bool changes_world(struct ir_statement *block) {
  return ir_block_effects(block) & IR_CHANGES;
}

struct ir_statement **transaction_begin(struct function *function) {
  return function->code.link;
}

void transaction_commit(struct function *function, struct ir_statement **start) {
  if (!function->script || !changes_world(*start)) {
    return;
  }
  if (!function->scopes) {
    insert_at(function, start, VALUE(function, statement_begin, function->script->handle));
    RUN(function, NULL, statement_commit, function->script->handle);
  }
  RUN(function, NULL, collect_if_due, function->script->handle);
}

struct ir_value *mark_temporaries(struct function *function, struct ir_statement **start) {
  return insert_at(function, start, VALUE(function, temporary_count, NULL));
}

void sweep_statement(struct function *function, struct ir_statement **start) {
  if ((function->script || function->counts_references) && (ir_block_effects(*start) & IR_LEAVES) &&
      !ir_block_leaves(*start)) {
    RUN(function, NULL, sweep, mark_temporaries(function, start));
  }
}

void trial_begin(struct function *function) {
  if (function->script) {
    RUN(function, NULL, statement_begin, function->script->handle);
  }
}

void trial_commit(struct function *function) {
  if (function->script) {
    RUN(function, NULL, statement_commit, function->script->handle);
  }
}

void leave_script(struct function *function) {
  close_scopes(function, NULL);
  ir_jump(&function->code, IR_BREAK, function->script->whole);
}

struct ir_value *cells_and_given(struct function *function, size_t count, struct ir_value **values,
                                 struct ir_value **given) {
  struct lowering *lowering = function->lowering;
  struct ir_value **cells = NEW_ARRAY(lowering->arena, struct ir_value *, count);
  char *letters = NEW_ARRAY(lowering->arena, char, count + 1);
  for (size_t index = 0; index < count; index++) {
    cells[index] = to_cell(function, values[index] ? values[index] : number(lowering, 0));
    letters[index] = values[index] ? LOL_GIVEN : LOL_DEFAULTED;
  }
  *given = string(lowering, letters);
  return ir_cells(lowering->arena, count, cells);
}

struct ir_value *call_through_table(struct function *function, const struct node *node, const struct member *member,
                                    struct ir_value *object, size_t count, struct ir_value **values) {
  struct lowering *lowering = function->lowering;
  struct ir_value *given = NULL;
  struct ir_value *cells = cells_and_given(function, count, values, &given);
  bool is_pure_call = member->pure && member->kind != LOL_FIELD;
  struct ir_value *const operands[] = {integer(lowering, member->id), object ? object : zero(lowering, IR_OBJECT),
                                       cells, given};
  return run(function, node, ir_operate(lowering->arena, is_pure_call ? OP_read_member : OP_call_member, operands));
}

struct ir_value *lower_load(struct function *function, const struct node *node) {
  struct arguments texts = {0};
  EACH (struct node, child, node->children) {
    add_argument(function, &texts, lower_value(function, child->kind == NODE_ARGUMENT ? child->left : child));
  }
  return from_cell(
      function, node->type,
      serve(function, (struct request){.kind = REQUEST_LOAD, .node = node}, texts.all.count, texts.all.at));
}

/* The object and each argument are worked out once, for the stat and for its explanation. */
static void explain_call(struct function *function, const struct node *node) {
  const struct node *call = node->left;
  size_t count = call->member->parameters.count;
  struct ir_value **values = NEW_ARRAY(function->code.arena, struct ir_value *, count + 2);
  struct ir_value **arguments = values + 2;
  struct ir_value *object = lower_object(function, call->left);
  EACH (struct node, argument, call->children) {
    arguments[argument->index] = lower_value(function, argument->left);
  }
  values[1] = need_object(function, call, object, call->member->name);
  values[0] = lower_invocation(function, call, call->member, values[1], arguments, NULL);
  for (size_t index = 0; index < count; index++) {
    arguments[index] = arguments[index] ? arguments[index] : number(function->lowering, 0);
  }
  serve(function, (struct request){.kind = REQUEST_EXPLAIN, .node = node}, count + 2, values);
}

void lower_script_statement(struct function *function, const struct node *node) {
  const struct node *formula = node->left;
  if (!function->script) {
    lower_value(function, formula); /* in a game's tests, an `explain` only has to work */
    return;
  }
  if (node->kind == NODE_EXPLAIN && formula->kind == NODE_CALL && formula->member->kind == LOL_STAT) {
    explain_call(function, node);
    return;
  }
  struct ir_value *object = zero(function->lowering, IR_OBJECT);
  struct ir_value *value = NULL;
  if (node->kind == NODE_EXPLAIN && (formula->kind == NODE_STAT || formula->kind == NODE_LAYER)) {
    /* The object is worked out once, and the member is then read of a local that stands for it. */
    struct local stand_in = {.index = function->script->spare_local, .type = formula->left->type};
    struct node read = *formula;
    read.left = &(struct node){.kind = NODE_LOCAL, .local = &stand_in, .type = stand_in.type};
    object = function->locals[stand_in.index] =
        LET(function, "object", IR_OBJECT, lower_value(function, formula->left));
    value = lower_value(function, &read);
  } else {
    value = lower_value(function, formula);
  }
  serve(function, (struct request){.kind = node->kind == NODE_REPORT ? REQUEST_REPORT : REQUEST_EXPLAIN, .node = node},
        2, IR_VALUES(value, object));
}

static void start_script(struct function *function, struct script_state *script, const struct script_piece *piece) {
  struct ir_function *made = function->code.function;
  made->keeps_temporaries = true;
  *script = (struct script_state){.handle = parameter(function, "script", IR_POINTER),
                                  .whole = ir_open(&function->code, IR_TRY, NULL),
                                  .fetching = ir_builder_at(function->code.arena, made, &made->body),
                                  .spare_local = piece->local_count};
  function->script = script;
  function->rechecks = true;
  function->locals = reallocate(NULL, piece->local_count + 1, sizeof(struct ir_value *));
  memset((void *)function->locals, 0, (piece->local_count + 1) * sizeof(struct ir_value *));
}

static void finish_script(struct function *function, struct ir_value *result) {
  END(function);
  EACH (struct local, local, function->script->fetched) {
    store_in_script(function, local, function->locals[local->index]);
  }
  RETURN(function, result);
  memory_free((void *)function->locals);
}

static void write_statements(struct function *function, const void *subject, const void *detail) {
  (void)detail;
  const struct script_piece *piece = subject;
  struct script_state script;
  start_script(function, &script, piece);
  struct ir_value *finished = ir_let(&script.fetching, "finished", IR_BOOL, truth(function->lowering, false));
  for (size_t index = 0; index < piece->count; index++) {
    script.top = piece->nodes[index];
    lower_statement(function, script.top);
  }
  SET(function, finished, truth(function->lowering, true));
  finish_script(function, finished);
}

static void write_formula(struct function *function, const void *piece, const void *formula) {
  struct script_state script;
  start_script(function, &script, piece);
  struct ir_value *result =
      ir_let(&script.fetching, "result", IR_CELL, to_cell(function, number(function->lowering, 0)));
  SET(function, result, to_cell(function, lower_value(function, formula)));
  if (changes_world(script.whole->body)) {
    insert_at(function, &script.whole->body, VALUE(function, statement_begin, script.handle));
  }
  finish_script(function, result);
}

static const struct script_piece *piece_new(struct lowering *lowering, struct script_piece piece) {
  struct script_piece *kept = NEW(lowering->arena, struct script_piece);
  *kept = piece;
  return kept;
}

struct ir_function *lower_script_statements(struct lowering *lowering, struct node *const *statements, size_t count,
                                            uint32_t local_count) {
  const struct script_piece *piece = piece_new(lowering, (struct script_piece){statements, count, local_count});
  return function_for(lowering, write_statements, piece, NULL, IR_BOOL, "script");
}

struct ir_function *lower_script_formula(struct lowering *lowering, const struct node *formula, uint32_t local_count) {
  const struct script_piece *piece = piece_new(lowering, (struct script_piece){.local_count = local_count});
  return function_for(lowering, write_formula, piece, formula, IR_CELL, "formula");
}
