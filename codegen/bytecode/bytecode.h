/* The back end for the VM: the IR as bytecode, and its tables laid out in memory. It all lives in the program's arena,
   and no run changes it, so any number of worlds and threads may share it. */
#ifndef CODEGEN_BYTECODE_BYTECODE_H
#define CODEGEN_BYTECODE_BYTECODE_H

#include "codegen/lower/lower.h"

/* A game that plays as its compiled C does, with no C compiler. It refers to `game`, which must outlast it. */
const lol_game *bytecode_game(struct arena *arena, const struct game *game, struct analysis *analysis,
                              struct lowering_options options);

/* Finishes the lowering, and gives `routine` to each of its functions that lacks one. */
void bytecode_finish(struct lowering *lowering);

/* ---- Between the files of this folder ---- */

/* A function's routine, which is empty until it is assembled. */
lol_routine *routine_of_function(struct arena *arena, struct ir_function *function);
void assemble_function(const struct ir_program *program, struct ir_function *function);

/* The bits of a value that is the same wherever it is used. */
lol_register constant_register(struct arena *arena, const struct ir_value *value);

#endif
