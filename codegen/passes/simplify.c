/* Removes the temporaries that the lowering makes freely, and the branches that a constant decides. This makes the C
   shorter to read, and the bytecode shorter to run. */
#include "codegen/passes/passes.h"

#include <string.h>

/* A value is not moved into one that is this deep already, so that any code may recurse over values. */
enum { DEEPEST_VALUE = 6 };

static void count_reads(struct usage *usage, const struct ir_value *value) {
  if (value->kind == IR_VARIABLE) {
    usage[value->number].reads++;
  } else if (value->kind == IR_ADDRESS) {
    usage[value->operands[0]->number].written = true;
  } else if (value->kind == IR_ARRAY) {
    EACH (struct ir_row, row, value->data->rows) {
      for (size_t index = 0; index < row->columns.count; index++) {
        count_reads(usage, row->columns.at[index].value);
      }
    }
  }
  for (size_t index = 0; index < value->count; index++) {
    count_reads(usage, value->operands[index]);
  }
}

static void count_in_statement(void *context, struct ir_statement **link) {
  struct usage *usage = context;
  if ((*link)->kind == IR_SET) {
    usage[(*link)->variable->number].written = true;
  }
  if ((*link)->value) {
    count_reads(usage, (*link)->value);
  }
}

struct usage *count_usage(struct ir_function *function) {
  struct usage *usage = reallocate(NULL, function->variable_count + 1, sizeof(struct usage));
  memset(usage, 0, function->variable_count * sizeof(struct usage));
  EACH (struct ir_value, parameter, function->parameters) {
    usage[parameter->number].written = parameter->by_reference;
  }
  ir_visit(&function->body, count_in_statement, usage);
  return usage;
}

static bool reads_near_root(const struct ir_value *value, const struct ir_value *variable, unsigned depth) {
  for (size_t index = 0; depth < DEEPEST_VALUE && index < value->count; index++) {
    if (reads_near_root(value->operands[index], variable, depth + 1)) {
      return true;
    }
  }
  return value == variable;
}

static unsigned height_of(const struct ir_value *value) {
  unsigned height = 0;
  for (size_t index = 0; index < value->count; index++) {
    unsigned below = 1 + height_of(value->operands[index]);
    height = below > height ? below : height;
  }
  return height;
}

/* Moves the value of a temporary into the next statement, if that is its one reader. True if `let` is then needless. */
static bool forward(const struct usage *usage, struct ir_statement *let) {
  struct ir_statement *next = let->next;
  struct ir_value *variable = let->variable;
  if (let->kind != IR_LET || !let->value || variable->name || usage[variable->number].written) {
    return false;
  }
  bool only_reads = !(ir_effects(let->value) & ~(unsigned)IR_HARMLESS);
  if (usage[variable->number].reads == 0) {
    return only_reads;
  }
  if (usage[variable->number].reads > 1 || !next || !next->value || next->kind == IR_LOOP) {
    return false;
  }
  if (next->value == variable && (next->kind == IR_LET || next->kind == IR_SET)) {
    next->value = let->value;
    next->site = let->site;
    return true;
  }
  if (only_reads && height_of(let->value) < DEEPEST_VALUE / 2 && reads_near_root(next->value, variable, 0)) {
    *variable = *let->value;
    return true;
  }
  return false;
}

/* 1 or 0 if the condition is known to be true or false, and else -1. */
static int known_outcome(const struct ir_value *value) {
  if (value->kind == IR_CONSTANT) {
    return value->number != 0;
  }
  if (ir_is_operation(value, OP_not)) {
    int outcome = known_outcome(value->operands[0]);
    return outcome < 0 ? outcome : !outcome;
  }
  if (ir_is_operation(value, OP_is_defaulted) && value->operands[0]->kind == IR_TEXT) {
    return ((const char *)value->operands[0]->pointer)[value->operands[1]->number] == LOL_DEFAULTED;
  }
  return -1;
}

static void take_known_branch(struct ir_statement **link) {
  while (*link && (*link)->kind == IR_IF && known_outcome((*link)->value) >= 0) {
    struct ir_statement *rest = (*link)->next;
    *link = known_outcome((*link)->value) ? (*link)->body : (*link)->other;
    struct ir_statement **end = link;
    while (*end) {
      end = &(*end)->next;
    }
    *end = rest;
  }
}

/* The block is turned round, and then simplified from its end to its start as it is turned back. */
static void simplify_block(const struct usage *usage, struct ir_statement **block) {
  struct ir_statement *reversed = NULL;
  for (take_known_branch(block); *block; take_known_branch(block)) {
    struct ir_statement *statement = *block;
    *block = statement->next;
    statement->next = reversed;
    reversed = statement;
  }
  while (reversed) {
    struct ir_statement *statement = reversed;
    reversed = statement->next;
    statement->next = *block;
    simplify_block(usage, &statement->body);
    simplify_block(usage, &statement->other);
    if (!forward(usage, statement)) {
      *block = statement;
    }
  }
}

void simplify_function(struct arena *arena, struct ir_function *function) {
  (void)arena;
  struct usage *usage = count_usage(function);
  simplify_block(usage, &function->body);
  memory_free(usage);
}
