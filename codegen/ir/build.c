/* Making values, tables and statements. */
#include "codegen/ir/ir.h"

static struct ir_value *value_new(struct arena *arena, enum ir_value_kind kind, enum ir_type type) {
  struct ir_value *value = NEW(arena, struct ir_value);
  value->kind = kind;
  value->type = type;
  return value;
}

static void set_operands(struct arena *arena, struct ir_value *value, size_t count, struct ir_value *const *operands) {
  value->count = (uint32_t)count;
  value->operands = NEW_ARRAY(arena, struct ir_value *, count);
  for (size_t index = 0; index < count; index++) {
    value->operands[index] = operands[index];
  }
}

struct ir_value *ir_constant(struct arena *arena, enum ir_type type, int64_t number, const char *spelling) {
  struct ir_value *value = value_new(arena, IR_CONSTANT, type);
  value->number = number;
  value->name = spelling;
  return value;
}

struct ir_value *ir_pointer(struct arena *arena, enum ir_value_kind kind, enum ir_type type, const void *pointer) {
  struct ir_value *value = value_new(arena, pointer ? kind : IR_CONSTANT, type);
  value->pointer = pointer;
  return value;
}

struct ir_value *ir_row_address(struct arena *arena, struct ir_data *data, size_t row, const char *spelling) {
  struct ir_value *value = value_new(arena, IR_ROW, IR_DATA);
  value->data = data;
  value->number = (int64_t)row;
  value->name = spelling;
  return value;
}

struct ir_value *ir_entry(struct arena *arena, struct ir_function *function) {
  if (!function) {
    return NULL;
  }
  struct ir_value *value = value_new(arena, IR_ENTRY, IR_DATA);
  value->function = function;
  return value;
}

struct ir_value *ir_address(struct arena *arena, struct ir_value *variable) {
  struct ir_value *value = value_new(arena, IR_ADDRESS, IR_POINTER);
  set_operands(arena, value, 1, &variable);
  return value;
}

struct ir_value *ir_array(struct arena *arena, enum ir_type type, struct ir_data *data) {
  struct ir_value *value = value_new(arena, data->rows.count ? IR_ARRAY : IR_CONSTANT, type);
  value->data = data;
  return value;
}

struct ir_value *ir_cells(struct arena *arena, size_t count, struct ir_value *const *cells) {
  struct ir_data *data = ir_data_new(arena, NULL, "lol_cell", sizeof(lol_cell));
  for (size_t index = 0; index < count; index++) {
    ir_scalar_row(arena, data, cells[index]);
  }
  return ir_array(arena, IR_CELLS, data);
}

struct ir_value *ir_operate(struct arena *arena, enum lol_operation operation, struct ir_value *const *operands) {
  const struct ir_operation *row = &ir_operations[operation];
  size_t count = 0;
  while (row->operands[count] != IR_VOID) {
    count++;
  }
  struct ir_value *value = value_new(arena, IR_OPERATION, row->result);
  value->operation = operation;
  set_operands(arena, value, count, operands);
  return value;
}

struct ir_value *ir_call(struct arena *arena, struct ir_function *function, size_t count,
                         struct ir_value *const *arguments) {
  struct ir_value *value = value_new(arena, IR_CALL, function->result);
  value->function = function;
  set_operands(arena, value, count, arguments);
  return value;
}

struct ir_data *ir_data_new(struct arena *arena, const char *name, const char *c_type, size_t row_size) {
  struct ir_data *data = NEW(arena, struct ir_data);
  *data = (struct ir_data){.name = name, .c_type = c_type, .row_size = row_size};
  return data;
}

struct ir_row *ir_row_new(struct arena *arena, struct ir_data *data) {
  struct ir_row *row = NEW(arena, struct ir_row);
  PUSH(arena, data->rows, row);
  return row;
}

void ir_column_add(struct arena *arena, struct ir_row *row, struct ir_column column) {
  if (column.value) {
    PUSH(arena, row->columns, column);
  }
}

void ir_scalar_row(struct arena *arena, struct ir_data *data, struct ir_value *value) {
  struct ir_row *row = ir_row_new(arena, data);
  row->columns.at = NEW(arena, struct ir_column);
  row->columns.at[0] = (struct ir_column){NULL, 0, data->row_size, value};
  row->columns.count = row->columns.capacity = 1;
}

struct ir_builder ir_builder_at(struct arena *arena, struct ir_function *function, struct ir_statement **link) {
  return (struct ir_builder){.arena = arena, .function = function, .link = link};
}

struct ir_value *ir_variable(struct ir_builder *builder, const char *name, enum ir_type type) {
  struct ir_value *variable = value_new(builder->arena, IR_VARIABLE, type);
  variable->name = name;
  variable->number = builder->function->variable_count++;
  return variable;
}

struct ir_value *ir_parameter(struct ir_builder *builder, const char *name, enum ir_type type) {
  struct ir_value *parameter = ir_variable(builder, name, type);
  PUSH(builder->arena, builder->function->parameters, parameter);
  return parameter;
}

struct ir_statement *ir_add(struct ir_builder *builder, struct ir_statement statement) {
  struct ir_statement *added = NEW(builder->arena, struct ir_statement);
  *added = statement;
  added->next = *builder->link;
  *builder->link = added;
  builder->link = &added->next;
  return added;
}

struct ir_value *ir_let(struct ir_builder *builder, const char *name, enum ir_type type, struct ir_value *value) {
  struct ir_value *variable = ir_variable(builder, name, type);
  ir_add(builder, (struct ir_statement){.kind = IR_LET, .variable = variable, .value = value});
  return variable;
}

void ir_set(struct ir_builder *builder, struct ir_value *variable, struct ir_value *value) {
  ir_add(builder, (struct ir_statement){.kind = IR_SET, .variable = variable, .value = value});
}

struct ir_value *ir_record(struct ir_builder *builder, const char *name, const char *c_type, size_t size) {
  struct ir_value *record = ir_let(builder, name, IR_RECORD, NULL);
  record->c_type = c_type;
  record->size = (uint32_t)size;
  return ir_address(builder->arena, record);
}

struct ir_value *ir_run(struct ir_builder *builder, struct place blame, struct ir_value *value) {
  struct ir_site *site = blame.source ? NEW(builder->arena, struct ir_site) : NULL;
  if (site) {
    site->place = blame;
  }
  struct ir_value *result = value->type == IR_VOID ? NULL : ir_variable(builder, NULL, value->type);
  ir_add(builder,
         (struct ir_statement){.kind = result ? IR_LET : IR_DO, .variable = result, .value = value, .site = site});
  return result;
}

struct ir_statement *ir_open(struct ir_builder *builder, enum ir_statement_kind kind, struct ir_value *value) {
  uint32_t label = kind == IR_LOOP || kind == IR_GROUP || kind == IR_TRY ? ++builder->function->label_count : 0;
  builder->open =
      ir_add(builder, (struct ir_statement){.kind = kind, .label = label, .value = value, .target = builder->open});
  builder->link = &builder->open->body;
  return builder->open;
}

struct ir_statement *ir_open_loop(struct ir_builder *builder, struct ir_value *condition, struct ir_value *counter,
                                  struct ir_value *next) {
  struct ir_statement *loop = ir_open(builder, IR_LOOP, condition);
  struct ir_builder step = ir_builder_at(builder->arena, builder->function, &loop->other);
  ir_set(&step, counter, next);
  return loop;
}

void ir_else(struct ir_builder *builder) {
  builder->link = &builder->open->other;
}

void ir_close(struct ir_builder *builder) {
  struct ir_statement *closed = builder->open;
  builder->link = &closed->next;
  builder->open = closed->target;
  closed->target = NULL;
}

void ir_jump(struct ir_builder *builder, enum ir_statement_kind kind, struct ir_statement *target) {
  ir_add(builder, (struct ir_statement){.kind = kind, .target = target});
}

void ir_return(struct ir_builder *builder, struct ir_value *value) {
  ir_add(builder, (struct ir_statement){.kind = IR_RETURN, .value = value});
}
