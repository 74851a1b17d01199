/* One function of the IR as a routine of bytecode. runtime/vm/lol_bytecode.h has the format.

   Each variable has a register until its block ends, and the temporaries of a statement lie above those. A variable
   that is never written again and only copies another, or a constant, takes no register of its own. */
#include "codegen/bytecode/bytecode.h"

#include <string.h>

enum {
  REGISTER = sizeof(lol_register),
  DISCARD = 0,
  EAGER_CONSTANTS = 6, /* outside loops, no more are copied into every frame: the rest are loaded where they are used */
  MOST_SHARED = 64,    /* constants that are searched for an equal one */
  SPARSEST_SWITCH = 64 /* entries of a jump table for each label */
};

/* The jumps to a place that is not written yet. Each keeps the position of the one before in its distance. */
struct jumps {
  int32_t last; /* plus 1; 0 if there is none */
};

struct exit {
  struct jumps end, next_pass;
};

struct assembler {
  struct arena *arena, scratch;
  const struct ir_program *program;
  struct usage *usage;
  int32_t *registers;              /* by variable */
  const struct ir_value **aliases; /* by variable: the constant that it stands for */
  struct exit *exits;              /* by label */
  VECTOR(int32_t) code;
  VECTOR(lol_register) constants;
  VECTOR(lol_handler) handlers;
  int32_t top, highest; /* in bytes */
  unsigned loops, cases, tries;
};

static int32_t here(const struct assembler *assembler) {
  return (int32_t)assembler->code.count;
}

static void put_words(struct assembler *assembler, size_t count, const int32_t *words) {
  for (size_t index = 0; index < count; index++) {
    PUSH(&assembler->scratch, assembler->code, words[index]);
  }
}

#define PUT(assembler, ...)                                                                                            \
  put_words(assembler, COUNT_OF(((const int32_t[]){__VA_ARGS__})), (const int32_t[]){__VA_ARGS__})

static void put_register(struct assembler *assembler, lol_register bits) {
  int32_t words[REGISTER / sizeof(int32_t)];
  memcpy(words, &bits, sizeof(words));
  put_words(assembler, COUNT_OF(words), words);
}

/* Starts an instruction whose first operand is a distance. */
static void put_jump(struct assembler *assembler, int32_t opcode, struct jumps *jumps) {
  int32_t before = jumps->last;
  jumps->last = here(assembler) + 1;
  PUT(assembler, opcode, before);
}

static void land(struct assembler *assembler, struct jumps jumps, int32_t target) {
  while (jumps.last) {
    int32_t start = jumps.last - 1;
    jumps.last = assembler->code.at[start + 1];
    assembler->code.at[start + 1] = target - start;
  }
}

static int32_t reserve(struct assembler *assembler, size_t bytes) {
  int32_t first = assembler->top;
  assembler->top += (int32_t)((bytes + REGISTER - 1) / REGISTER * REGISTER);
  assembler->highest = assembler->top > assembler->highest ? assembler->top : assembler->highest;
  return first;
}

/* ---- Values ---- */

static void compute(struct assembler *assembler, const struct ir_value *value, int32_t result,
                    const struct ir_site *site);

static const struct ir_value *seen_through(const struct assembler *assembler, const struct ir_value *value) {
  while (ir_effects(value) & IR_RETYPES) {
    value = value->operands[0];
  }
  return value->kind == IR_VARIABLE && assembler->aliases[value->number] ? assembler->aliases[value->number] : value;
}

static bool is_constant_value(const struct ir_value *value) {
  return value->kind < IR_VARIABLE;
}

/* The register of a constant that every frame starts with, or 0 if it is better loaded where it is used. */
static int32_t constant_in_frame(struct assembler *assembler, lol_register bits) {
  size_t count = assembler->constants.count;
  size_t index = count > MOST_SHARED ? count - MOST_SHARED : 0;
  while (index < count && assembler->constants.at[index].number != bits.number) {
    index++;
  }
  if (index == count && (assembler->cases > 0 || (assembler->loops == 0 && count >= EAGER_CONSTANTS))) {
    return 0;
  }
  if (index == count) {
    PUSH(&assembler->scratch, assembler->constants, bits);
  }
  return -(int32_t)(index + 1) * REGISTER;
}

/* A register that holds the value. */
static int32_t operand(struct assembler *assembler, const struct ir_value *value) {
  value = seen_through(assembler, value);
  if (value->kind == IR_VARIABLE && !value->by_reference) {
    return assembler->registers[value->number];
  }
  int32_t place =
      is_constant_value(value) ? constant_in_frame(assembler, constant_register(assembler->arena, value)) : 0;
  if (place == 0) {
    place = reserve(assembler, REGISTER);
    compute(assembler, value, place, NULL);
  }
  return place;
}

static int32_t *operands_of(struct assembler *assembler, const struct ir_value *value) {
  int32_t *places = NEW_ARRAY(&assembler->scratch, int32_t, value->count);
  for (size_t index = 0; index < value->count; index++) {
    places[index] = operand(assembler, value->operands[index]);
  }
  return places;
}

/* Goes just before an instruction that can fail. */
static void add_handler(struct assembler *assembler, const struct ir_site *site) {
  lol_handler handler = {.instruction = (uint32_t)here(assembler)};
  if (!assembler->program->is_game) {
    handler.culprit = site ? &site->place : NULL;
  } else if (site) {
    for (const struct ir_site *outer = site; outer; outer = outer->outer) {
      handler.site_count++;
    }
    lol_site *sites = NEW_ARRAY(assembler->arena, lol_site, handler.site_count);
    handler.sites = sites;
    for (const struct ir_site *outer = site; outer; outer = outer->outer) {
      struct position position = place_position(outer->place);
      *sites++ = LOL_SITE(outer->place.source->index, position.line, position.column);
    }
  }
  if (site || assembler->tries > 0) {
    PUSH(&assembler->scratch, assembler->handlers, handler);
  }
}

static int32_t lay_out_array(struct assembler *assembler, const struct ir_data *data) {
  int32_t start = reserve(assembler, data->rows.count * data->row_size);
  EACH (struct ir_row, row, data->rows) {
    for (size_t index = 0; index < row->columns.count; index++) {
      const struct ir_column *column = &row->columns.at[index];
      int32_t place = start + (int32_t)(row_index * data->row_size + column->offset);
      if (column->size == REGISTER) {
        compute(assembler, column->value, place, NULL);
      } else {
        int32_t pointer = operand(assembler, column->value);
        PUT(assembler, OP_PUT_POINTER, place, pointer);
      }
    }
  }
  return start;
}

static void compute_application(struct assembler *assembler, const struct ir_value *value, int32_t result,
                                const struct ir_site *site) {
  const int32_t *places = operands_of(assembler, value);
  if (value->kind == IR_CALL || (ir_effects(value) & IR_FAILS)) {
    add_handler(assembler, site);
  }
  PUT(assembler, value->kind == IR_CALL ? OP_CALL : (int32_t)value->operation);
  if (value->kind == IR_CALL || value->type != IR_VOID) {
    PUT(assembler, result);
  }
  if (value->kind == IR_CALL) {
    put_register(assembler, (lol_register){.data = routine_of_function(assembler->arena, value->function)});
  }
  put_words(assembler, value->count, places);
}

static void compute(struct assembler *assembler, const struct ir_value *value, int32_t result,
                    const struct ir_site *site) {
  value = seen_through(assembler, value);
  switch (value->kind) {
  case IR_CONSTANT:
  case IR_TEXT:
  case IR_LITERAL:
  case IR_FOREIGN:
  case IR_ROW:
  case IR_ENTRY:
    PUT(assembler, OP_CONSTANT, result);
    put_register(assembler, constant_register(assembler->arena, value));
    break;
  case IR_VARIABLE:
    PUT(assembler, value->by_reference ? OP_LOAD : OP_MOVE, result, assembler->registers[value->number]);
    break;
  case IR_ADDRESS:
    value = value->operands[0];
    PUT(assembler, value->by_reference ? OP_MOVE : OP_ADDRESS, result, assembler->registers[value->number]);
    break;
  case IR_ARRAY: {
    int32_t start = lay_out_array(assembler, value->data);
    PUT(assembler, OP_ADDRESS, result, start);
    break;
  }
  case IR_OPERATION:
  case IR_CALL:
    compute_application(assembler, value, result, site);
    break;
  }
}

/* Jumps if the condition comes out as `outcome`. */
static void jump_on(struct assembler *assembler, const struct ir_value *condition, bool outcome, struct jumps *jumps) {
  condition = seen_through(assembler, condition);
  bool is_test = condition->kind == IR_OPERATION && condition->type == IR_BOOL;
  if (!is_test) {
    int32_t place = operand(assembler, condition);
    put_jump(assembler, OP_JUMP_IF, jumps);
    PUT(assembler, place, outcome);
  } else if (condition->operation == OP_not) {
    jump_on(assembler, condition->operands[0], !outcome, jumps);
  } else if (condition->operation == OP_both || condition->operation == OP_either) {
    bool decisive = condition->operation == OP_either;
    struct jumps decided = {0};
    jump_on(assembler, condition->operands[0], decisive, outcome == decisive ? jumps : &decided);
    jump_on(assembler, condition->operands[1], outcome, jumps);
    land(assembler, decided, here(assembler));
  } else {
    const int32_t *places = operands_of(assembler, condition);
    put_jump(assembler, OP_JUMP_ON + (int32_t)condition->operation, jumps);
    put_words(assembler, condition->count, places);
    PUT(assembler, outcome);
  }
}

/* ---- Statements ---- */

static void assemble_block(struct assembler *assembler, const struct ir_statement *statement);

static void assemble_let(struct assembler *assembler, const struct ir_statement *statement) {
  const struct ir_value *variable = statement->variable;
  const struct ir_value *value = statement->value ? seen_through(assembler, statement->value) : NULL;
  if (value && !assembler->usage[variable->number].written) {
    if (is_constant_value(value)) {
      assembler->aliases[variable->number] = value;
      return;
    }
    if (value->kind == IR_VARIABLE && !assembler->usage[value->number].written) {
      assembler->registers[variable->number] = assembler->registers[value->number];
      return;
    }
  }
  int32_t place = reserve(assembler, variable->type == IR_RECORD ? variable->size : REGISTER);
  int32_t top = assembler->top;
  assembler->registers[variable->number] = place;
  if (value) {
    compute(assembler, value, place, statement->site);
  }
  assembler->top = top;
}

static void assemble_set(struct assembler *assembler, const struct ir_statement *statement) {
  int32_t place = assembler->registers[statement->variable->number];
  int32_t result = statement->variable->by_reference ? reserve(assembler, REGISTER) : place;
  compute(assembler, statement->value, result, statement->site);
  if (result != place) {
    PUT(assembler, OP_STORE, place, result);
  }
}

static struct jumps *jumps_of(const struct assembler *assembler, const struct ir_statement *jump) {
  struct exit *exit = &assembler->exits[jump->target->label];
  return jump->kind == IR_BREAK ? &exit->end : &exit->next_pass;
}

static void assemble_if(struct assembler *assembler, const struct ir_statement *statement) {
  const struct ir_statement *body = statement->body;
  if (body && !statement->other && (body->kind == IR_BREAK || body->kind == IR_CONTINUE)) {
    jump_on(assembler, statement->value, true, jumps_of(assembler, body));
    return;
  }
  struct jumps otherwise = {0};
  struct jumps end = {0};
  jump_on(assembler, statement->value, false, &otherwise);
  assemble_block(assembler, body);
  if (statement->other && !ir_block_leaves(body)) {
    put_jump(assembler, OP_JUMP, &end);
  }
  land(assembler, otherwise, here(assembler));
  assemble_block(assembler, statement->other);
  land(assembler, end, here(assembler));
}

/* The test comes last, so that a pass takes one jump. */
static void assemble_loop(struct assembler *assembler, const struct ir_statement *loop) {
  struct exit *exit = &assembler->exits[loop->label];
  struct jumps again = {0};
  if (loop->value) {
    jump_on(assembler, loop->value, false, &exit->end);
  }
  int32_t start = here(assembler);
  assembler->loops++;
  assemble_block(assembler, loop->body);
  land(assembler, exit->next_pass, here(assembler));
  assemble_block(assembler, loop->other);
  if (loop->value) {
    jump_on(assembler, loop->value, true, &again);
  } else {
    put_jump(assembler, OP_JUMP, &again);
  }
  assembler->loops--;
  land(assembler, again, start);
  land(assembler, exit->end, here(assembler));
}

/* Writes a jump table that sends every value to `end` for now, and gives its lowest value. It writes nothing, and gives
   -1, if the labels are too far apart. */
static int64_t put_jump_table(struct assembler *assembler, const struct ir_statement *statement, int32_t value,
                              struct jumps *end) {
  int64_t lowest = INT64_MAX;
  int64_t highest = 0;
  int64_t labels = 0;
  for (const struct ir_statement *branch = statement->body; branch; branch = branch->next) {
    EACH (struct ir_value, label, branch->labels) {
      lowest = label->number < lowest ? label->number : lowest;
      highest = label->number > highest ? label->number : highest;
      labels++;
    }
  }
  if (labels == 0 || highest - lowest > labels * SPARSEST_SWITCH) {
    return -1;
  }
  int32_t count = (int32_t)(highest - lowest + 1);
  put_jump(assembler, OP_SWITCH, end);
  PUT(assembler, value, (int32_t)lowest, count);
  for (int32_t index = 0; index < count; index++) {
    PUT(assembler, 0);
  }
  return lowest;
}

static void assemble_switch(struct assembler *assembler, const struct ir_statement *statement) {
  enum { TABLE_COUNT = 4, TABLE_DISTANCES };
  struct jumps end = {0};
  int32_t value = operand(assembler, statement->value);
  int32_t table = here(assembler);
  int64_t lowest = put_jump_table(assembler, statement, value, &end);
  assembler->cases++;
  for (const struct ir_statement *branch = statement->body; branch; branch = branch->next) {
    struct jumps matched = {0};
    struct jumps unmatched = {0};
    EACH (struct ir_value, label, branch->labels) {
      if (lowest >= 0) {
        assembler->code.at[table + TABLE_DISTANCES + label->number - lowest] = here(assembler) - table;
        continue;
      }
      int32_t constant = operand(assembler, label);
      put_jump(assembler, OP_JUMP_ON + OP_equal, &matched);
      PUT(assembler, value, constant, true);
    }
    if (lowest < 0) {
      put_jump(assembler, OP_JUMP, &unmatched);
    }
    land(assembler, matched, here(assembler));
    assemble_block(assembler, branch->body);
    if (branch->next && !ir_block_leaves(branch->body)) {
      put_jump(assembler, OP_JUMP, &end);
    }
    land(assembler, unmatched, here(assembler));
  }
  assembler->cases--;
  land(assembler, end, here(assembler));
  for (int32_t index = 0; lowest >= 0 && index < assembler->code.at[table + TABLE_COUNT]; index++) {
    int32_t *distance = &assembler->code.at[table + TABLE_DISTANCES + index];
    *distance = *distance ? *distance : here(assembler) - table;
  }
}

static void assemble_group(struct assembler *assembler, const struct ir_statement *group) {
  bool catches = group->kind == IR_TRY;
  size_t first_handler = assembler->handlers.count;
  assembler->tries += catches;
  assemble_block(assembler, group->body);
  assembler->tries -= catches;
  land(assembler, assembler->exits[group->label].end, here(assembler));
  for (size_t index = first_handler; catches && index < assembler->handlers.count; index++) {
    lol_handler *handler = &assembler->handlers.at[index];
    handler->catcher = handler->catcher ? handler->catcher : (uint32_t)here(assembler);
  }
}

static void assemble_statement(struct assembler *assembler, const struct ir_statement *statement) {
  switch (statement->kind) {
  case IR_LET:
    assemble_let(assembler, statement);
    break;
  case IR_SET:
    assemble_set(assembler, statement);
    break;
  case IR_DO:
    compute(assembler, statement->value, DISCARD, statement->site);
    break;
  case IR_IF:
    assemble_if(assembler, statement);
    break;
  case IR_SWITCH:
    assemble_switch(assembler, statement);
    break;
  case IR_LOOP:
    assemble_loop(assembler, statement);
    break;
  case IR_CASE:
  case IR_GROUP:
  case IR_TRY:
    assemble_group(assembler, statement);
    break;
  case IR_BREAK:
  case IR_CONTINUE:
    put_jump(assembler, OP_JUMP, jumps_of(assembler, statement));
    break;
  case IR_RETURN: {
    int32_t result = statement->value ? operand(assembler, statement->value) : DISCARD;
    PUT(assembler, OP_RETURN, result);
    break;
  }
  }
}

static void assemble_block(struct assembler *assembler, const struct ir_statement *statement) {
  int32_t first = assembler->top;
  for (; statement; statement = statement->next) {
    int32_t top = assembler->top;
    assemble_statement(assembler, statement);
    assembler->top = statement->kind == IR_LET ? assembler->top : top;
  }
  assembler->top = first;
}

static void *kept(struct arena *arena, const void *members, size_t count, size_t size) {
  return count ? memcpy(arena_allocate(arena, count, size), members, count * size) : NULL;
}

void assemble_function(const struct ir_program *program, struct ir_function *function) {
  struct arena *arena = program->arena;
  struct assembler assembler = {.arena = arena, .program = program, .usage = count_usage(function)};
  assembler.registers = NEW_ARRAY(&assembler.scratch, int32_t, function->variable_count);
  assembler.aliases = NEW_ARRAY(&assembler.scratch, const struct ir_value *, function->variable_count);
  assembler.exits = NEW_ARRAY(&assembler.scratch, struct exit, function->label_count + 1);
  reserve(&assembler, LOL_FRAME_HEAD * REGISTER);
  EACH (struct ir_value, parameter, function->parameters) {
    assembler.registers[parameter->number] = reserve(&assembler, REGISTER);
  }
  assemble_block(&assembler, function->body);
  PUT(&assembler, OP_RETURN, DISCARD);
  size_t count = assembler.constants.count;
  lol_register *constants = NEW_ARRAY(arena, lol_register, count);
  for (size_t index = 0; index < count; index++) {
    constants[count - 1 - index] = assembler.constants.at[index];
  }
  *routine_of_function(arena, function) =
      (lol_routine){.code = kept(arena, assembler.code.at, assembler.code.count, sizeof(int32_t)),
                    .constants = constants,
                    .handlers = kept(arena, assembler.handlers.at, assembler.handlers.count, sizeof(lol_handler)),
                    .parameter_count = (uint32_t)function->parameters.count,
                    .constant_count = (uint32_t)count,
                    .handler_count = (uint32_t)assembler.handlers.count,
                    .frame_size = (uint32_t)assembler.highest / REGISTER};
  memory_free(assembler.usage);
  arena_free(&assembler.scratch);
}
