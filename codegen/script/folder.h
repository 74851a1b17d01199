/* What fold.c, which works out constants, shares with readings.c, which works out what a class has. Either may need
   the other at any point. */
#ifndef CODEGEN_SCRIPT_FOLDER_H
#define CODEGEN_SCRIPT_FOLDER_H

#include "codegen/script/fold.h"
#include "codegen/script/machine.h"

struct folder {
  lol_script state; /* first, so that its `serve` finds the rest */
  struct game *game;
  struct lowering *lowering;
  lol_game outline; /* has only the names and the ranges of the classes, which is all that a constant needs */

  /* The whole game, once a reading needs an object. It asks `state` for the constants that were unknown by then. */
  struct lowering *whole;

  uint64_t max_steps; /* for all the work together, or 0 */
  int64_t steps_left;

  /* Of the work at hand. */
  struct diagnostics *diagnostics;
  lol_world *world;
  const struct pending *pending;
  uintptr_t stack_start;
  bool reported, wanted_now;
};

/* The game's folder, ready for work that is not inside any other. */
struct folder *folder_start(struct game *game, struct diagnostics *diagnostics);

/* Makes folder->world a new one, and gives the one that it was. */
lol_world *folder_open_world(struct folder *folder, const lol_game *tables);
void folder_close_world(struct folder *folder, lol_world *outer);

/* Runs a function that takes nothing in folder->world. Gives its value, with any block copied into the game's arena. */
lol_cell folder_run(struct folder *folder, struct lowering *lowering, const struct ir_function *function,
                    const lol_type *type);

/* Gives what the class has, or fails in folder->world. */
lol_cell serve_reading(struct folder *folder, struct reading *reading, lol_number class_value);

#endif
