/* The table of operations, as the compiler sees it. */
#include "codegen/ir/ir.h"

#include <string.h>

/* The table writes effects and types with no prefix, and leaves a list of no parameters empty. */
enum {
  PURE = IR_PURE,
  RETYPES = IR_RETYPES,
  READS = IR_READS,
  WRITES = IR_WRITES,
  CHANGES = IR_CHANGES,
  FAILS = IR_FAILS,
  LEAVES = IR_LEAVES,
  BORROWS = IR_BORROWS
};
#define IR_ IR_VOID

#define TYPES(a, b, c, d, e, f, ...) IR_##a, IR_##b, IR_##c, IR_##d, IR_##e, IR_##f
#define CALL(name, result, effects, ...)                                                                               \
  {#name, NULL, true, false, effects, IR_##result, {TYPES(__VA_ARGS__, , , , , , )}},
#define PLAIN(name, result, effects, ...)                                                                              \
  {#name, NULL, false, false, effects, IR_##result, {TYPES(__VA_ARGS__, , , , , , )}},
#define ASSERT(name, result, effects, ...)                                                                             \
  {#name, NULL, true, true, effects, IR_##result, {TYPES(__VA_ARGS__, , , , , , )}},
#define INFIX(name, sign, result, type) {#name, #sign, false, false, PURE, IR_##result, {IR_##type, IR_##type}},

const struct ir_operation ir_operations[OP_COUNT] = {
#include "runtime/vm/operation_table.h"
};

enum lol_operation ir_operation_named(const char *name) {
  enum lol_operation operation = 0;
  while (operation < OP_COUNT && strcmp(ir_operations[operation].name, name) != 0) {
    operation++;
  }
  return operation;
}
