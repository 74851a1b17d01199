/* One run of a script's bytecode, and what the files of this folder call in each other.

   It fails as generated code does: world->failed is set, and each function returns at once. A text or list that a
   formula gives is a temporary, a constant, or borrowed from a variable, so it lasts until its statement ends. */
#ifndef CODEGEN_SCRIPT_MACHINE_H
#define CODEGEN_SCRIPT_MACHINE_H

#include "codegen/bytecode/bytecode.h"
#include "codegen/script/script.h"
#include "lol_primitives.h"
#include "runtime/vm/lol_script.h"

struct machine {
  lol_script state; /* first, so that its `serve` finds the rest */
  lol_world *world;
  struct game *game;
  const struct script *script; /* NULL in a session */
  const char *folder;
  const struct file_reader *reader; /* of the tables that it loads; NULL for the disk */
  struct script_hooks hooks;
  struct diagnostics *diagnostics;  /* may be NULL */
  size_t param_count, report_count; /* met so far */
  unsigned refills;                 /* how often an `expect error` has caught the end of the steps */
  bool is_trying;                   /* an answer, so that a bad table only refuses it */
  size_t first_temporary, first_scratch;
  uint32_t first_depth;

  enum outcome outcome;
  struct buffer message;
  struct place place;

  struct asking *asking;       /* params.c */
  struct loaded_table *tables; /* load.c */
};

/* compile.c. What these give runs only after bytecode_finish. */

struct lowering *script_lowering(struct arena *arena, const struct game *game);
struct formula compile_formula(struct lowering *lowering, const struct node *node, uint32_t local_count);

/* Gives the script its routines, and its params their formulas. */
void compile_script(struct arena *arena, struct script *script);

/* machine.c. A run lies between machine_start and machine_stop, which undoes and reports a failed statement. */

void machine_start(struct machine *machine, lol_world *world, struct diagnostics *diagnostics);
enum outcome machine_stop(struct machine *machine);
void machine_free(struct machine *machine);

/* False if the statements failed, or met a `return`. */
bool machine_run(struct machine *machine, const struct ir_function *statements);
lol_cell evaluate(struct machine *machine, struct formula formula);

/* Keeps what the statement at hand has done. False if it failed. */
bool machine_commit(struct machine *machine);

void machine_reserve(struct machine *machine, size_t variable_count);
void machine_store(struct machine *machine, const struct local *local, lol_cell value);
void machine_clear(struct machine *machine);

/* Sets the outcome with its one-line message, unless a graver one is set, and reports that as an error. */
LOL_PRINTF(4, 5)
void machine_complain(struct machine *machine, enum outcome outcome, struct place place, const char *format, ...);

/* Adds the places in the spec that the last failure passed through to the last diagnostic. */
void machine_report_chain(const struct machine *machine);

/* show.c */

/* Adds a piece of source, with each line break and the indentation after it as one space. */
void add_on_one_line(struct buffer *out, const char *text, size_t length);
void add_source(struct buffer *out, struct place place);

/* Prints `name = value`. */
void print_named(lol_world *world, const char *name, const lol_type *type, lol_cell value);

/* expect.c, explain.c and load.c serve the requests of lower.h. */

void report_failed_check(struct machine *machine, const struct request *request, const lol_cell *sides);
void judge_caught_error(struct machine *machine, const struct node *node, bool failed, const lol_block *wanted);
void explain_value(struct machine *machine, const struct request *request, const lol_cell *values);
lol_cell load_table(struct machine *machine, const struct request *request, const lol_cell *texts);

/* params.c */

/* Asks for the next param. False if the run ends there. */
bool ask_param(struct machine *machine);
void asking_free(struct asking *asking);

/* Whether a path is, or starts with, a text that was typed in as the answer to a param. */
bool path_was_typed(const struct machine *machine, const lol_block *path);

#endif
