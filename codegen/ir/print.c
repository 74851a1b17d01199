/* The IR as text, for `lolgen --dump-ir`. */
#include "codegen/ir/ir.h"

#include "codegen/ir/names.h"
#include "lol_engine.h"

#include <inttypes.h>
#include <string.h>

struct printer {
  struct arena *arena;
  struct buffer *out;
  int depth;
};

static const char *const type_names[] = {
    [IR_VOID] = "nothing",  [IR_NUMBER] = "number",     [IR_INTEGER] = "integer", [IR_BOOL] = "bool",
    [IR_OBJECT] = "object", [IR_NEW_LIST] = "new_list", [IR_BLOCK] = "block",     [IR_CELL] = "cell",
    [IR_CELLS] = "cells",   [IR_STRING] = "string",     [IR_DATA] = "data",       [IR_POINTER] = "pointer",
    [IR_RECORD] = "record"};

static void print_value(struct printer *printer, const struct ir_value *value);

static void print_row(struct printer *printer, const struct ir_row *row) {
  buffer_add(printer->out, "{");
  for (size_t index = 0; index < row->columns.count; index++) {
    const struct ir_column *column = &row->columns.at[index];
    buffer_format(printer->out, "%s%s%s", index ? ", " : "", column->name ? column->name : "", column->name ? " " : "");
    print_value(printer, column->value);
  }
  buffer_add(printer->out, "}");
}

static void print_constant(struct printer *printer, const struct ir_value *value) {
  if (value->name) {
    buffer_add(printer->out, value->name);
  } else if (value->type == IR_NUMBER) {
    buffer_add(printer->out, lol_digits_of(value->number, -1).text);
  } else if (value->type == IR_INTEGER) {
    buffer_format(printer->out, "#%" PRId64, value->number);
  } else if (value->type == IR_BOOL) {
    buffer_add(printer->out, value->number ? "true" : "false");
  } else {
    buffer_add(printer->out, "null");
  }
}

static void print_application(struct printer *printer, const char *name, const struct ir_value *value) {
  buffer_format(printer->out, "%s(", name);
  for (size_t index = 0; index < value->count; index++) {
    buffer_add(printer->out, index ? ", " : "");
    print_value(printer, value->operands[index]);
  }
  buffer_add(printer->out, ")");
}

static void print_value(struct printer *printer, const struct ir_value *value) {
  struct buffer *out = printer->out;
  switch (value->kind) {
  case IR_CONSTANT:
    print_constant(printer, value);
    break;
  case IR_TEXT:
    buffer_add(out, c_string(printer->arena, value->pointer));
    break;
  case IR_LITERAL: {
    const lol_block *block = value->pointer;
    if (block->shape == 't') {
      buffer_format(out, "text %s", c_string(printer->arena, arena_copy(printer->arena, block->data, block->count)));
    } else {
      buffer_format(out, "list of %" PRIu32, block->count);
    }
    break;
  }
  case IR_FOREIGN:
    buffer_add(out, value->name ? value->name : "foreign");
    break;
  case IR_ROW:
    buffer_format(out, "&%s[%" PRId64 "]", value->data->name, value->number);
    break;
  case IR_ENTRY:
    buffer_add(out, value->function->name);
    break;
  case IR_VARIABLE:
    buffer_format(out, "%s%%%" PRId64, value->name ? value->name : "", value->number);
    break;
  case IR_ADDRESS:
    print_application(printer, "address", value);
    break;
  case IR_ARRAY:
    buffer_add(out, "[");
    EACH (struct ir_row, row, value->data->rows) {
      print_row(printer, row);
    }
    buffer_add(out, "]");
    break;
  case IR_OPERATION:
    print_application(printer, ir_operations[value->operation].name, value);
    break;
  case IR_CALL:
    print_application(printer, value->function->name, value);
    break;
  }
}

static void print_head(struct printer *printer, const struct ir_statement *statement) {
  static const char *const words[] = {
      [IR_LET] = "let",           [IR_SET] = "set",       [IR_DO] = "do",       [IR_IF] = "if",   [IR_CASE] = "case",
      [IR_LOOP] = "loop",         [IR_SWITCH] = "switch", [IR_GROUP] = "group", [IR_TRY] = "try", [IR_BREAK] = "break",
      [IR_CONTINUE] = "continue", [IR_RETURN] = "return"};
  struct buffer *out = printer->out;
  buffer_format(out, "%*s%s", 2 * printer->depth, "", words[statement->kind]);
  if (statement->label || statement->target) {
    buffer_format(out, " @%" PRIu32, statement->target ? statement->target->label : statement->label);
  }
  if (statement->variable) {
    buffer_add(out, " ");
    print_value(printer, statement->variable);
    if (statement->kind == IR_LET) {
      buffer_format(out, ": %s", type_names[statement->variable->type]);
    }
    buffer_add(out, statement->value ? " =" : "");
  }
  EACH (struct ir_value, label, statement->labels) {
    buffer_add(out, " ");
    print_value(printer, label);
  }
  if (statement->value) {
    buffer_add(out, " ");
    print_value(printer, statement->value);
  }
  if (statement->site && (ir_effects(statement->value) & IR_FAILS)) {
    struct position position = place_position(statement->site->place);
    buffer_format(out, "  ! %" PRIu32 ":%" PRIu32, position.line, position.column);
  }
  buffer_add(out, "\n");
}

static void print_block(struct printer *printer, const struct ir_statement *statement) {
  printer->depth++;
  for (; statement; statement = statement->next) {
    print_head(printer, statement);
    print_block(printer, statement->body);
    if (statement->other) {
      buffer_format(printer->out, "%*s%s\n", 2 * printer->depth, "", statement->kind == IR_IF ? "else" : "next");
      print_block(printer, statement->other);
    }
  }
  printer->depth--;
}

static void print_function(struct printer *printer, const struct ir_function *function) {
  for (const char *line = function->comment; line && *line;) {
    int length = (int)strcspn(line, "\n");
    buffer_format(printer->out, "# %.*s\n", length, line);
    line += length + (line[length] == '\n');
  }
  buffer_format(printer->out, "function %s(", function->name);
  EACH (struct ir_value, parameter, function->parameters) {
    buffer_add(printer->out, parameter_index ? ", " : "");
    print_value(printer, parameter);
    buffer_format(printer->out, ": %s%s", parameter->by_reference ? "&" : "", type_names[parameter->type]);
  }
  buffer_format(printer->out, ") gives %s\n", type_names[function->result]);
  print_block(printer, function->body);
  buffer_add(printer->out, "\n");
}

void ir_print(const struct ir_program *program, struct buffer *out) {
  struct printer printer = {program->arena, out, 0};
  EACH (struct ir_function, function, program->functions) {
    print_function(&printer, function);
  }
  EACH (struct ir_data, data, program->data) {
    buffer_format(out, "data %s: %s\n", data->name, data->c_type);
    EACH (struct ir_row, row, data->rows) {
      buffer_add(out, "  ");
      print_row(&printer, row);
      buffer_add(out, "\n");
    }
  }
}
