/* Keeps a short list on the stack of the function that builds it, so that it is never taken from a pool or swept.

   Nothing may keep the list: it must only be filled, read, given another name by a declaration, or passed to functions
   that do no more with it. So it is not used after the block that builds it has ended. It costs the same steps as any
   other list. */
#include "codegen/passes/passes.h"

#include "codegen/base/map.h"
#include "lol_blocks.h"

/* These bound the growth of a function's frame, and the depth to which the pass itself recurses. */
enum { MOST_ROOMS = 8, DEEPEST_CALL = 16 };

/* What one function does with its lists, by the index of each variable. */
struct survey {
  struct surveyor *surveyor;
  const struct ir_value **origins; /* the variable that this one is another name for, or NULL */
  bool *escapes;                   /* of those with no origin */
  bool is_done, is_recursive;
};

struct surveyor {
  struct arena arena;
  struct map surveys; /* by the function's name */
  unsigned depth;
};

static const struct survey *survey_of(struct surveyor *surveyor, struct ir_function *function);

static const struct ir_value *origin_of(const struct survey *survey, const struct ir_value *variable) {
  return survey->origins[variable->number] ? survey->origins[variable->number] : variable;
}

static bool only_borrows(struct survey *survey, const struct ir_value *user, size_t position) {
  if (user->kind == IR_CALL) {
    const struct survey *callee = survey_of(survey->surveyor, user->function);
    return callee && !callee->escapes[user->function->parameters.at[position]->number];
  }
  return ir_effects(user) & IR_BORROWS;
}

static void follow_value(struct survey *survey, const struct ir_value *value) {
  if (value->kind == IR_VARIABLE) {
    survey->escapes[origin_of(survey, value)->number] = true;
  }
  for (size_t index = 0; index < value->count; index++) {
    const struct ir_value *operand = value->operands[index];
    bool is_list = operand->kind == IR_VARIABLE && (operand->type == IR_BLOCK || operand->type == IR_NEW_LIST);
    if (!is_list || !only_borrows(survey, value, index)) {
      follow_value(survey, operand);
    }
  }
  for (size_t row = 0; value->kind == IR_ARRAY && row < value->data->rows.count; row++) {
    for (size_t index = 0; index < value->data->rows.at[row]->columns.count; index++) {
      follow_value(survey, value->data->rows.at[row]->columns.at[index].value);
    }
  }
}

static void follow_statement(void *context, struct ir_statement **link) {
  struct survey *survey = context;
  const struct ir_statement *statement = *link;
  if (!statement->value) {
    return;
  }
  const struct ir_value *named =
      ir_is_operation(statement->value, OP_list_trim) ? statement->value->operands[0] : statement->value;
  if (statement->kind == IR_LET && named->kind == IR_VARIABLE) {
    survey->origins[statement->variable->number] = origin_of(survey, named);
  } else {
    follow_value(survey, statement->value);
  }
  survey->is_recursive |= ir_is_operation(statement->value, OP_descend);
}

/* NULL for a call that comes round again, or that is too deep to follow. */
static const struct survey *survey_of(struct surveyor *surveyor, struct ir_function *function) {
  struct survey *survey = map_get(&surveyor->surveys, function->name);
  if (!survey && surveyor->depth < DEEPEST_CALL) {
    struct arena *arena = &surveyor->arena;
    survey = NEW(arena, struct survey);
    survey->surveyor = surveyor;
    survey->origins = NEW_ARRAY(arena, const struct ir_value *, function->variable_count);
    survey->escapes = NEW_ARRAY(arena, bool, function->variable_count);
    map_put(arena, &surveyor->surveys, function->name, survey);
    surveyor->depth++;
    ir_visit(&function->body, follow_statement, survey);
    surveyor->depth--;
    survey->is_done = true;
  }
  return survey && survey->is_done ? survey : NULL;
}

struct rewriter {
  struct arena *arena;
  struct surveyor *surveyor;
  struct ir_function *function;
  unsigned rooms;
};

/* A list of lists or texts has to release them, so it stays a temporary. */
static void consider(void *context, struct ir_statement **link) {
  struct rewriter *rewriter = context;
  struct ir_statement *statement = *link;
  if (statement->kind != IR_LET || !ir_is_operation(statement->value, OP_list_new) ||
      ir_is_constant(statement->value->operands[0], 'b') || rewriter->rooms == MOST_ROOMS) {
    return;
  }
  const struct survey *survey = survey_of(rewriter->surveyor, rewriter->function);
  if (survey->is_recursive || survey->escapes[statement->variable->number]) {
    return;
  }
  struct ir_builder before = ir_builder_at(rewriter->arena, rewriter->function, link);
  struct ir_value *room = IR_RECORD_OF(&before, "room", lol_local_list);
  struct ir_value *const *operands = statement->value->operands;
  statement->value = ir_operate(rewriter->arena, OP_list_new_local, IR_VALUES(operands[0], operands[1], room));
  rewriter->rooms++;
}

void localise_lists(struct ir_program *program) {
  struct surveyor surveyor = {0};
  EACH (struct ir_function, function, program->functions) {
    ir_visit(&function->body, consider, &(struct rewriter){program->arena, &surveyor, function, 0});
  }
  arena_free(&surveyor.arena);
}
