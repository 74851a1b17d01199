/* Lowers a checked game, its examples, its constants and scripts to the IR. Every rule of the language that is not the
   checker's or the runtime's lives in this folder, once, and both engines get it from here. */
#ifndef CODEGEN_LOWER_LOWER_H
#define CODEGEN_LOWER_LOWER_H

#include "codegen/analysis/analysis.h"
#include "codegen/ir/ir.h"
#include "codegen/passes/passes.h"

enum lowering_target {
  LOWER_GAME,
  LOWER_SCRIPT,   /* which reaches the game through its tables */
  LOWER_CONSTANTS /* before the game has tables, and while some constants are still unknown */
};

struct lowering_options {
  enum lowering_target target;
  unsigned passes; /* of enum pass */
  bool traces;     /* tells world->tracer of each action, effect and changed field */
  void *script;    /* with LOWER_CONSTANTS, the lol_script that serves the reads of unknown constants */
};

struct lowering *lowering_new(struct arena *arena, const struct game *game, struct analysis *analysis,
                              struct lowering_options options);

/* Each of the functions below gives a function that is only complete after this. It may be called again and again. */
struct ir_program *lowering_finish(struct lowering *lowering);

/* The game's tables, and so all of its code. */
void lower_game(struct lowering *lowering);

/* A formula or block of the spec, such as a constant or an example. */
struct ir_function *lower_body(struct lowering *lowering, const struct body *body);

/* After lower_game: makes an object of the class as far as the plan goes, and gives the reading of it. */
struct ir_function *lower_sample(struct lowering *lowering, const struct reading *reading, const struct class *class,
                                 const struct plan *plan);

/* These take a lol_script. The first gives false if it met a `return`. The second gives its formula's value as a cell,
   and leaves any change to the world in the open statement. `local_count` is above the index of every local. */
struct ir_function *lower_script_statements(struct lowering *lowering, struct node *const *statements, size_t count,
                                            uint32_t local_count);
struct ir_function *lower_script_formula(struct lowering *lowering, const struct node *formula, uint32_t local_count);

/* What lowered code asks of lol_script.serve. */
struct request {
  enum request_kind {
    REQUEST_CONSTANT,     /* node is a NODE_CONSTANT or NODE_NOW; gives its value */
    REQUEST_READING,      /* node is a NODE_READING, and the value is its class; gives what that has */
    REQUEST_CHECK_TIME,   /* the work on a constant goes on */
    REQUEST_FAILED_CHECK, /* node is an `expect`; part of it is false, and the values are the sides of test */
    REQUEST_CAUGHT,       /* node is an `expect error`; the values are whether its block failed, and the text */
    REQUEST_EXPLAIN, /* the values are that of the formula, the object if it reads a stat or a layer, and the stat's
                        arguments */
    REQUEST_REPORT,
    REQUEST_LOAD /* the values are the path and the columns' names; gives the list */
  } kind;
  const struct node *node, *part, *test;
  bool is_caught; /* it stands inside an `expect error` */
};

#endif
