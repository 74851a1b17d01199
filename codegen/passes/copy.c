/* Copies the code of a function, into one of its callers or into a new function. */
#include "codegen/passes/copy.h"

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

static struct ir_value *copy_variable(struct copier *copier, const struct ir_value *variable) {
  struct ir_value *copy = copier->variables[variable->number] = ir_variable(&copier->code, NULL, variable->type);
  int64_t number = copy->number;
  *copy = *variable;
  copy->number = number;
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

static void copy_return(struct copier *copier, struct ir_value *value) {
  if (copier->keeps_returns) {
    ir_return(&copier->code, value);
  } else if (copier->whole) {
    if (value) {
      ir_set(&copier->code, copier->result, value);
    }
    ir_jump(&copier->code, IR_BREAK, copier->whole);
  } else {
    copier->result = value;
  }
}

static void copy_compound(struct copier *copier, const struct ir_statement *statement, struct ir_value *value) {
  struct ir_statement *copy = copier->targets[statement->label] = ir_open(&copier->code, statement->kind, value);
  copy->labels = statement->labels;
  copy_block(copier, statement->body);
  ir_else(&copier->code);
  copy_block(copier, statement->other);
  ir_close(&copier->code);
}

void copy_block(struct copier *copier, const struct ir_statement *statement) {
  for (; statement; statement = statement->next) {
    struct ir_value *value = copy_value(copier, statement->value);
    struct ir_value *variable = statement->variable;
    switch (statement->kind) {
    case IR_LET:
      copy_variable(copier, variable);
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
      copy_return(copier, value);
      break;
    }
  }
}

struct copier copier_of(const struct ir_function *original, struct ir_builder code) {
  return (struct copier){.code = code,
                         .variables = NEW_ARRAY(code.arena, struct ir_value *, original->variable_count),
                         .targets = NEW_ARRAY(code.arena, struct ir_statement *, original->label_count + 1)};
}

struct ir_function *copy_function(struct arena *arena, const struct ir_function *original, const char *name) {
  struct ir_function *copy = NEW(arena, struct ir_function);
  *copy = (struct ir_function){.name = name,
                               .result = original->result,
                               .rare = original->rare,
                               .keeps_temporaries = original->keeps_temporaries,
                               .can_fail = true};
  struct copier copier = copier_of(original, ir_builder_at(arena, copy, &copy->body));
  copier.keeps_returns = true;
  EACH (struct ir_value, parameter, original->parameters) {
    PUSH(arena, copy->parameters, copy_variable(&copier, parameter));
  }
  copy_block(&copier, original->body);
  return copy;
}
