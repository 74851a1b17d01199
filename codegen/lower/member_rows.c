/* The row of each field, stat, action and rule in the table, with the function through which scripts and hosts call it.
 */
#include "codegen/lower/function.h"

#include "lol_blocks.h"

#define COLUMN(member, value) IR_COLUMN(lowering->arena, row, lol_member, member, value)

static struct ir_value *argument_at(struct function *function, struct ir_value *cells, size_t index,
                                    const lol_type *type) {
  return from_cell(function, type, VALUE(function, cell_at, cells, integer(function->lowering, (int64_t)index)));
}

/* The arguments as they come in the cells, each optional one with the condition that it was given. */
struct cell_arguments {
  struct ir_value **values, **given;
};

static struct cell_arguments read_cells(struct function *function, const struct member *member, struct ir_value *cells,
                                        struct ir_value *letters) {
  struct lowering *lowering = function->lowering;
  struct ir_value **values = NEW_ARRAY(lowering->arena, struct ir_value *, member->parameters.count);
  struct ir_value **given = NEW_ARRAY(lowering->arena, struct ir_value *, member->parameters.count);
  EACH (struct parameter, declared, member->parameters) {
    values[declared_index] = argument_at(function, cells, declared_index, declared->type);
    if (declared->optional) {
      struct ir_value *position = integer(lowering, (int64_t)declared_index);
      given[declared_index] = VALUE(function, not, VALUE(function, is_defaulted, letters, position));
    }
  }
  return (struct cell_arguments){values, given};
}

struct arguments open_entry(struct function *function, const struct member *member) {
  function->code.function->keeps_temporaries = true;
  take_self(function);
  struct ir_value *cells = parameter(function, "arguments", IR_CELLS);
  struct cell_arguments read = read_cells(function, member, cells, parameter(function, "given", IR_STRING));
  return complete_arguments(function, NULL, member, function->self, read.values, read.given);
}

static void write_entry(struct function *function, const void *subject, const void *detail) {
  (void)detail;
  const struct member *member = subject;
  function->code.function->keeps_temporaries = true;
  take_self(function);
  struct ir_value *cells = parameter(function, "arguments", IR_CELLS);
  struct ir_value *given = parameter(function, "given", IR_STRING);
  struct ir_value *result = NULL;
  if (member->kind == LOL_FIELD) {
    trace_write(function, NULL);
    write_field(function, NULL, member, function->self, argument_at(function, cells, 0, member->type));
  } else if (member->kind == LOL_STAT && member->parameters.count == 0) {
    result = read_stat(function, NULL, member, member->class, function->self);
  } else {
    struct cell_arguments read = read_cells(function, member, cells, given);
    result = lower_invocation(function, NULL, member, member->class ? function->self : NULL, read.values, read.given);
  }
  RETURN(function, to_cell(function, result ? result : number(function->lowering, 0)));
}

static void write_own(struct function *function, const void *subject, const void *detail) {
  (void)detail;
  const struct member *stat = subject;
  take_self(function);
  RETURN(function,
         run_method(function, NULL, &stat->value, stat->class, arguments_of(function, function->self), stat->type));
}

static void write_bound(struct function *function, const void *subject, const void *detail) {
  (void)detail;
  const struct member *field = subject;
  take_self(function);
  struct ir_value *cells = parameter(function, "arguments", IR_CELLS);
  parameter(function, "given", IR_STRING);
  struct ir_value *value = argument_at(function, cells, 0, field->type);
  RETURN(function, to_cell(function, lower_bounding(function, field, NULL, value)));
}

static struct ir_value *parameter_table(struct lowering *lowering, const struct member *member) {
  struct arena *arena = lowering->arena;
  struct ir_data *table = TABLE(lowering, FORMAT(lowering, "%s_takes", member_title(lowering, member)), lol_parameter);
  EACH (struct parameter, declared, member->parameters) {
    struct ir_row *row = ir_row_new(arena, table);
    IR_COLUMN(arena, row, lol_parameter, name, string(lowering, declared->name));
    IR_COLUMN(arena, row, lol_parameter, type, type_address(lowering, declared->type));
    IR_COLUMN(arena, row, lol_parameter, optional, truth(lowering, declared->optional));
  }
  return table_finish(lowering, table);
}

static void add_member_row(struct lowering *lowering, struct ir_row *row, const struct member *member) {
  static const char *const kinds[] = {
      [LOL_FIELD] = "LOL_FIELD", [LOL_STAT] = "LOL_STAT", [LOL_ACTION] = "LOL_ACTION", [LOL_RULE] = "LOL_RULE"};
  const char *title = member_title(lowering, member);
  COLUMN(name, string(lowering, member->name));
  COLUMN(kind, named_integer(lowering, member->kind, kinds[member->kind]));
  COLUMN(class_id, class_id(lowering, member->class));
  COLUMN(type, type_address(lowering, member->type));
  COLUMN(pure, truth(lowering, member->pure));
  COLUMN(call, ir_entry(lowering->arena, function_for(lowering, write_entry, member, NULL, IR_CELL,
                                                      FORMAT(lowering, "enter_%s", title))));
  if (member->kind == LOL_FIELD) {
    COLUMN(index, integer(lowering, member->index));
  }
  if (member->min.bodies.count > 0 || member->max.bodies.count > 0) {
    COLUMN(bound, ir_entry(lowering->arena, function_for(lowering, write_bound, member, NULL, IR_CELL,
                                                         FORMAT(lowering, "bound_%s", title))));
  }
  if (member->is_host) {
    COLUMN(is_host, truth(lowering, true));
  }
  if (member->better != LOL_BETTER_UNSTATED) {
    COLUMN(better, member->better == LOL_BETTER_HIGHER ? NAMED(lowering, LOL_BETTER_HIGHER)
                                                       : NAMED(lowering, LOL_BETTER_LOWER));
  }
  if (member->kind == LOL_STAT && !member->class->is_item && member->type->kind == LOL_NUMBER &&
      member->parameters.count == 0) {
    COLUMN(own, ir_entry(lowering->arena, function_for(lowering, write_own, member, NULL, IR_NUMBER,
                                                       FORMAT(lowering, "own_%s", title))));
  }
  if (lowering->analysis->fields[member->id].drifts) {
    COLUMN(own, ir_entry(lowering->arena, drift_reader(lowering, member)));
  }
  if (lists_portions(lowering->game, member)) {
    COLUMN(portions, lister_table(lowering, member));
  }
  if (member->parameters.count) {
    COLUMN(parameter_count, integer(lowering, (int64_t)member->parameters.count));
    COLUMN(parameters, parameter_table(lowering, member));
  }
}

void add_member_table(struct lowering *lowering, struct ir_row *game) {
  struct arena *arena = lowering->arena;
  struct ir_data *members = TABLE(lowering, "members", lol_member);
  int64_t first_rule = 0;
  EACH (struct member, member, lowering->game->members) {
    add_member_row(lowering, ir_row_new(arena, members), member);
    first_rule += member->kind != LOL_RULE;
  }
  IR_COLUMN(arena, game, lol_game, member_count, integer(lowering, (int64_t)members->rows.count));
  IR_COLUMN(arena, game, lol_game, members, table_finish(lowering, members));
  IR_COLUMN(arena, game, lol_game, first_rule, integer(lowering, first_rule));
}
