/* A whole program for the VM: its functions assembled, and its tables in memory as the C compiler would lay them out.
 */
#include "codegen/bytecode/bytecode.h"

#include <string.h>

lol_routine *routine_of_function(struct arena *arena, struct ir_function *function) {
  if (!function->routine) {
    function->routine = NEW(arena, lol_routine);
  }
  return function->routine;
}

static void *memory_of(struct arena *arena, struct ir_data *data) {
  if (!data->memory) {
    data->memory = arena_allocate(arena, data->rows.count, data->row_size);
  }
  return data->memory;
}

lol_register constant_register(struct arena *arena, const struct ir_value *value) {
  lol_register bits = {0};
  if (value->kind == IR_CONSTANT) {
    bits.number = value->number;
  } else if (value->kind == IR_ROW) {
    bits.data = (char *)memory_of(arena, value->data) + (size_t)value->number * value->data->row_size;
  } else {
    bits.data = value->pointer;
  }
  return bits;
}

#define PUT(place, type, ...) memcpy(place, &(type){__VA_ARGS__}, sizeof(type))

/* The function's signature tells which kind of entry its column is. */
static void put_entry(struct arena *arena, void *place, struct ir_function *function) {
  const lol_routine *routine = routine_of_function(arena, function);
  if (function->result == IR_CELL) {
    PUT(place, lol_function, lol_interpret_function, routine);
  } else if (function->result == IR_NUMBER) {
    PUT(place, lol_formula, lol_interpret_formula, routine);
  } else if (function->parameters.count == 1) {
    PUT(place, lol_procedure, lol_interpret_procedure, routine);
  } else if (function->parameters.at[1]->type == IR_OBJECT) {
    PUT(place, lol_effect, lol_interpret_effect, routine);
  } else {
    PUT(place, lol_filling, lol_interpret_filling, routine);
  }
}

static void put_column(struct arena *arena, char *row, const struct ir_column *column) {
  void *place = row + column->offset;
  if (column->value->kind == IR_ENTRY) {
    put_entry(arena, place, column->value->function);
    return;
  }
  lol_register bits = constant_register(arena, column->value);
  if (column->value->kind != IR_CONSTANT) {
    PUT(place, const void *, bits.data);
  } else if (column->size == sizeof(uint8_t)) {
    PUT(place, uint8_t, (uint8_t)bits.number);
  } else if (column->size == sizeof(uint16_t)) {
    PUT(place, uint16_t, (uint16_t)bits.number);
  } else if (column->size == sizeof(uint32_t)) {
    PUT(place, uint32_t, (uint32_t)bits.number);
  } else {
    PUT(place, int64_t, bits.number);
  }
}

void bytecode_finish(struct lowering *lowering) {
  struct ir_program *program = lowering_finish(lowering);
  for (; program->assembled < program->functions.count; program->assembled++) {
    assemble_function(program, program->functions.at[program->assembled]);
  }
  for (; program->laid_out < program->data.count; program->laid_out++) {
    struct ir_data *data = program->data.at[program->laid_out];
    EACH (struct ir_row, row, data->rows) {
      for (size_t index = 0; index < row->columns.count; index++) {
        put_column(program->arena, (char *)memory_of(program->arena, data) + row_index * data->row_size,
                   &row->columns.at[index]);
      }
    }
  }
}

const lol_game *bytecode_game(struct arena *arena, const struct game *game, struct analysis *analysis,
                              struct lowering_options options) {
  struct lowering *lowering = lowering_new(arena, game, analysis, options);
  lower_game(lowering);
  bytecode_finish(lowering);
  return lowering_finish(lowering)->game->memory;
}
