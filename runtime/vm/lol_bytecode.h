/* The format of bytecode, which is private: it is made and run in one process, and never stored.

   A routine works on a frame of registers. Its instructions are runs of 32-bit words: the opcode, then operands, each
   of which is the offset in bytes of a register. An operation of the table is [opcode, result, operands...], with no
   word for a result that it lacks. One that gives a bool can also be a jump: [OP_JUMP_ON + operation, distance,
   operands..., the outcome on which it jumps]. A distance is in words, from the start of its instruction. */
#ifndef LOL_BYTECODE_H
#define LOL_BYTECODE_H

#include "lol_state.h"

enum lol_operation {
#define CALL(name, ...) OP_##name,
#define PLAIN CALL
#define INFIX CALL
#define ASSERT CALL
#include "operation_table.h"
#undef CALL
#undef PLAIN
#undef INFIX
#undef ASSERT
  OP_COUNT
};

/* The instructions that are no operation of the table. */
enum lol_opcode {
  OP_JUMP_ON = OP_COUNT,
  OP_MOVE = OP_JUMP_ON + OP_COUNT, /* to, from */
  OP_CONSTANT,                     /* to, and two words that hold a register */
  OP_ADDRESS,                      /* to, the register whose address it takes */
  OP_LOAD,                         /* to, the register that holds the address of a register */
  OP_STORE,                        /* the register that holds the address of a register, from */
  OP_PUT_POINTER,                  /* any offset in the frame, from */
  OP_JUMP,                         /* distance */
  OP_JUMP_IF,                      /* distance, condition, the outcome on which it jumps */
  OP_SWITCH,                       /* distance for any other value, value, lowest, count, and so many distances */
  OP_CALL,                         /* result, two words that hold the routine, arguments */
  OP_RETURN,                       /* result */
  OP_LIMIT
};

typedef union lol_register {
  lol_number number;
  lol_cell cell;
  lol_object *object;
  const lol_block *block;
  lol_block *list;
  const void *data;
  void *pointer;
} lol_register;

/* A frame starts with so many registers that are the VM's own, and goes on with the parameters. The routine's constants
   lie just below it. The first register takes any result that is not wanted. */
enum { LOL_FRAME_HEAD = 5 };

/* What happens when an instruction fails. */
typedef struct lol_handler {
  uint32_t instruction;
  uint32_t catcher; /* where to go on, or 0 to leave the routine */
  uint32_t site_count;
  const lol_site *sites; /* to blame, innermost first */
  const void *culprit;   /* in a script, what the compiler knows the place by */
} lol_handler;

typedef struct lol_routine {
  const int32_t *code;
  const lol_register *constants;
  const lol_handler *handlers; /* in order of their instructions */
  uint32_t parameter_count, constant_count, handler_count;
  uint32_t frame_size; /* in registers, without the constants */
} lol_routine;

/* Gives the routine's result, which is meaningless if world->failed. */
lol_register lol_interpret(lol_world *world, const lol_routine *routine, const lol_register *arguments);

/* What fills the entries of a game's tables, one for each signature. The entry's context is the routine. */
lol_cell lol_interpret_function(lol_world *world, lol_object *self, const lol_cell *arguments, const char *given);
lol_number lol_interpret_formula(lol_world *world, lol_object *self);
void lol_interpret_effect(lol_world *world, lol_object *self, lol_object *owner);
void lol_interpret_procedure(lol_world *world, lol_object *self);
void lol_interpret_filling(lol_world *world, lol_object *self, const char *given);

#endif
