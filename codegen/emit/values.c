/* Values and tables as C. */
#include "codegen/emit/emitter.h"

#include "lol_blocks.h"

#include <inttypes.h>

enum { WIDEST_ROW = 116 };

const char *c_type(enum ir_type type) {
  static const char *const types[] = {[IR_VOID] = "void ",
                                      [IR_NUMBER] = "lol_number ",
                                      [IR_INTEGER] = "int64_t ",
                                      [IR_BOOL] = "bool ",
                                      [IR_OBJECT] = "lol_object *",
                                      [IR_BLOCK] = "const lol_block *",
                                      [IR_NEW_LIST] = "lol_block *",
                                      [IR_CELL] = "lol_cell ",
                                      [IR_CELLS] = "const lol_cell *",
                                      [IR_STRING] = "const char *",
                                      [IR_DATA] = "const void *",
                                      [IR_POINTER] = "void *",
                                      [IR_RECORD] = ""};
  return types[type];
}

static const char *c_number(struct emitter *emitter, lol_number number) {
  if (number == INT64_MIN || number == 0) {
    return number ? "INT64_MIN" : "0";
  }
  return number % LOL_ONE ? FORMAT(emitter, "INT64_C(%" PRId64 ")", number)
                          : FORMAT(emitter, "%" PRId64 " * LOL_ONE", number / LOL_ONE);
}

static const char *c_constant(struct emitter *emitter, const struct ir_value *value) {
  if (value->name) {
    return value->name;
  }
  if (value->type == IR_NUMBER) {
    return c_number(emitter, value->number);
  }
  if (value->type == IR_INTEGER) {
    return FORMAT(emitter, "%" PRId64, value->number);
  }
  if (value->type == IR_BOOL) {
    return value->number ? "true" : "false";
  }
  return value->type == IR_CELL ? "(lol_cell){0}" : "NULL";
}

static const char *c_literal(struct emitter *emitter, const lol_block *block);

static const char *list_initialiser(struct emitter *emitter, const lol_block *list) {
  struct buffer cells = {0};
  for (uint32_t index = 0; index < list->count; index++) {
    lol_cell cell = lol_cells(list)[index];
    if (list->shape == 'b') {
      buffer_format(&cells, "  {.block = %s},\n", c_literal(emitter, cell.block));
    } else {
      buffer_format(&cells, "  {.number = %s},\n", c_number(emitter, cell.number));
    }
  }
  size_t serial = ++emitter->literal_count;
  buffer_format(&emitter->literals, "static const lol_cell lol_k_cells_%zu[] = {\n%s};\n", serial, buffer_text(&cells));
  buffer_free(&cells);
  return FORMAT(emitter, "LOL_CONSTANT_LIST('%c', lol_k_cells_%zu)", list->shape, serial);
}

/* Each text is written once, and so is each list, which a constant may hold many times over. */
static const char *c_literal(struct emitter *emitter, const lol_block *block) {
  if (lol_length(block) == 0) {
    return "NULL";
  }
  bool is_text = block->shape == 't';
  const char *key = is_text ? c_string(emitter->arena, arena_copy(emitter->arena, block->data, block->count))
                            : FORMAT(emitter, "%p", (const void *)block);
  char *address = map_get(&emitter->literal_names, key);
  if (!address) {
    const char *initialiser =
        is_text ? FORMAT(emitter, "LOL_CONSTANT_TEXT(%s)", key) : list_initialiser(emitter, block);
    address = FORMAT(emitter, "&lol_k_%s_%zu", is_text ? "text" : "list", ++emitter->literal_count);
    buffer_format(&emitter->literals, "static const lol_block %s = %s;\n", address + 1, initialiser);
    map_put(emitter->arena, &emitter->literal_names, key, address);
  }
  return address;
}

static void add_value(struct emitter *emitter, struct buffer *out, const struct ir_value *value);

static void add_column(struct emitter *emitter, struct buffer *out, const struct ir_column *column) {
  if (column->name) {
    buffer_format(out, ".%s = ", column->name);
  }
  add_value(emitter, out, column->value);
}

static void add_row(struct emitter *emitter, struct buffer *out, const struct ir_row *row, bool wraps) {
  bool is_struct = row->columns.count == 0 || row->columns.at[0].name;
  size_t line_start = out->length;
  buffer_add(out, is_struct ? "{" : "");
  for (size_t index = 0; index < row->columns.count; index++) {
    size_t start = out->length;
    buffer_add(out, index ? ", " : "");
    add_column(emitter, out, &row->columns.at[index]);
    if (wraps && index && out->length - line_start > WIDEST_ROW) {
      buffer_truncate(out, start);
      buffer_add(out, ",\n   ");
      line_start = out->length;
      add_column(emitter, out, &row->columns.at[index]);
    }
  }
  buffer_add(out, row->columns.count ? "" : "0");
  buffer_add(out, is_struct ? "}" : "");
}

static const char *sign_of(const struct ir_value *value) {
  return value->kind == IR_OPERATION ? ir_operations[value->operation].sign : NULL;
}

static void add_operand(struct emitter *emitter, struct buffer *out, const struct ir_value *operand) {
  buffer_add(out, sign_of(operand) ? "(" : "");
  add_value(emitter, out, operand);
  buffer_add(out, sign_of(operand) ? ")" : "");
}

static void add_application(struct emitter *emitter, struct buffer *out, const struct ir_value *value) {
  const struct ir_operation *row = value->kind == IR_OPERATION ? &ir_operations[value->operation] : NULL;
  if (row && row->sign) {
    add_operand(emitter, out, value->operands[0]);
    buffer_format(out, " %s ", row->sign);
    add_operand(emitter, out, value->operands[1]);
  } else if (row && value->operation == OP_not) {
    buffer_add(out, "!");
    add_operand(emitter, out, value->operands[0]);
  } else {
    bool takes_world = !row || row->takes_world;
    buffer_format(out, "%s%s(%s", row ? "lol_" : "", row ? row->name : value->function->name,
                  takes_world ? "world" : "");
    for (size_t index = 0; index < value->count; index++) {
      buffer_add(out, index || takes_world ? ", " : "");
      add_value(emitter, out, value->operands[index]);
    }
    buffer_add(out, ")");
  }
}

static void add_row_address(struct buffer *out, const struct ir_value *value) {
  if (value->name) {
    buffer_format(out, "&%s[%s]", value->data->name, value->name);
  } else if (value->number) {
    buffer_format(out, "&%s[%" PRId64 "]", value->data->name, value->number);
  } else {
    buffer_format(out, "%s%s", value->data->single ? "&" : "", value->data->name);
  }
}

static void add_value(struct emitter *emitter, struct buffer *out, const struct ir_value *value) {
  switch (value->kind) {
  case IR_CONSTANT:
  case IR_FOREIGN:
    buffer_add(out, c_constant(emitter, value));
    break;
  case IR_TEXT:
    buffer_add(out, c_string(emitter->arena, value->pointer));
    break;
  case IR_LITERAL:
    buffer_add(out, c_literal(emitter, value->pointer));
    break;
  case IR_ROW:
    add_row_address(out, value);
    break;
  case IR_ENTRY:
    buffer_format(out, "{%s, NULL}", value->function->name);
    break;
  case IR_VARIABLE:
    buffer_format(out, value->by_reference ? "(*%s)" : "%s", emitter->variables[value->number]);
    break;
  case IR_ADDRESS:
    buffer_format(out, value->operands[0]->by_reference ? "%s" : "&%s", emitter->variables[value->operands[0]->number]);
    break;
  case IR_ARRAY:
    buffer_format(out, "(const %s[]){", value->data->c_type);
    EACH (struct ir_row, row, value->data->rows) {
      buffer_add(out, row_index ? ", " : "");
      add_row(emitter, out, row, false);
    }
    buffer_add(out, "}");
    break;
  case IR_OPERATION:
  case IR_CALL:
    add_application(emitter, out, value);
    break;
  }
}

const char *c_value(struct emitter *emitter, const struct ir_value *value) {
  struct buffer text = {0};
  add_value(emitter, &text, value);
  return buffer_finish(&text, emitter->arena);
}

void write_data(struct emitter *emitter, struct writer *writer, const struct ir_data *data) {
  struct buffer *out = writer->out;
  buffer_format(out, "%s const %s %s%s", data == emitter->program->game ? "\nLOL_GAME_LINKAGE" : "static", data->c_type,
                data->name, data->single ? " = " : "[] = {\n");
  EACH (struct ir_row, row, data->rows) {
    buffer_add(out, data->single ? "" : "  ");
    add_row(emitter, out, row, true);
    buffer_add(out, data->single ? "" : ",\n");
  }
  buffer_add(out, data->single ? ";\n" : "};\n\n");
}
