/* A hash of what a game's IR does. Its comments and its fingerprint do not count. */
#include "codegen/base/hash.h"
#include "codegen/ir/ir.h"
#include "lol_engine.h"

#include <string.h>

static void add_number(uint64_t *hash, uint64_t number) {
  *hash = (*hash ^ number) * UINT64_C(0x9E3779B97F4A7C15);
  *hash ^= *hash >> 32;
}

static void add_text(uint64_t *hash, const char *text) {
  *hash = hash_text(*hash, text ? text : "");
}

static void add_literal(uint64_t *hash, const lol_block *block) {
  add_number(hash, lol_length(block));
  if (!block) {
    return;
  }
  if (block->shape == 't') {
    *hash = hash_bytes(*hash, lol_characters(block), block->count);
    return;
  }
  for (uint32_t index = 0; index < block->count; index++) {
    if (block->shape == 'b') {
      add_literal(hash, lol_cells(block)[index].block);
    } else {
      add_number(hash, (uint64_t)lol_cells(block)[index].number);
    }
  }
}

static void add_value(uint64_t *hash, const struct ir_value *value);

static void add_rows(uint64_t *hash, const struct ir_data *data) {
  add_number(hash, data->rows.count);
  EACH (const struct ir_row, row, data->rows) {
    for (size_t index = 0; index < row->columns.count; index++) {
      const struct ir_column *column = &row->columns.at[index];
      if (!column->name || strcmp(column->name, "fingerprint") != 0) {
        add_number(hash, column->offset);
        add_value(hash, column->value);
      }
    }
  }
}

static void add_value(uint64_t *hash, const struct ir_value *value) {
  add_number(hash, value ? value->kind + 1 : 0);
  if (!value) {
    return;
  }
  add_number(hash, (uint64_t)value->number);
  switch (value->kind) {
  case IR_CONSTANT:
  case IR_VARIABLE:
  case IR_ADDRESS:
    break;
  case IR_TEXT:
    add_text(hash, value->pointer);
    break;
  case IR_LITERAL:
    add_literal(hash, value->pointer);
    break;
  case IR_FOREIGN:
    add_text(hash, value->name);
    break;
  case IR_ROW:
    add_text(hash, value->data->name);
    break;
  case IR_ARRAY:
    add_rows(hash, value->data);
    break;
  case IR_OPERATION:
    add_number(hash, value->operation);
    break;
  case IR_ENTRY:
  case IR_CALL:
    add_text(hash, value->function->name);
    break;
  }
  for (uint32_t index = 0; index < value->count; index++) {
    add_value(hash, value->operands[index]);
  }
}

static void add_block(uint64_t *hash, const struct ir_statement *statement) {
  for (; statement; statement = statement->next) {
    add_number(hash, statement->kind + 1);
    add_number(hash, statement->target ? statement->target->label : statement->label);
    add_value(hash, statement->variable);
    add_value(hash, statement->value);
    EACH (const struct ir_value, label, statement->labels) {
      add_value(hash, label);
    }
    for (const struct ir_site *site = statement->site; site && site->place.source; site = site->outer) {
      add_number(hash, (uint64_t)site->place.source->index << 32 | site->place.offset);
    }
    add_block(hash, statement->body);
    add_block(hash, statement->other);
  }
  add_number(hash, 0);
}

uint64_t ir_hash(const struct ir_program *program) {
  uint64_t hash = HASH_START;
  EACH (const struct ir_function, function, program->functions) {
    add_text(&hash, function->name);
    add_block(&hash, function->body);
  }
  EACH (const struct ir_data, data, program->data) {
    add_text(&hash, data->name);
    add_rows(&hash, data);
  }
  return hash;
}
