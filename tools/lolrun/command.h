/* The commands of lolrun, their flags, and one command line as it was read. */
#ifndef TOOLS_LOLRUN_COMMAND_H
#define TOOLS_LOLRUN_COMMAND_H

#include "tools/common/passes.h"

enum exit_status {
  STATUS_OK = 0,
  STATUS_FAILED = 1,       /* a failed `expect`, a run-time error, findings, or output that could not be written */
  STATUS_INVALID = 2,      /* a bad spec, script or command line */
  STATUS_INTERRUPTED = 130 /* Ctrl-C, as shells report it */
};

extern const struct flag flag_spec, flag_set, flag_seed, flag_json, flag_watch;
extern const struct flag flag_max_steps, flag_max_depth, flag_max_memory, flag_engine;

/* The flags of every command that runs a game, for its list. */
#define WORLD_FLAGS &flag_seed, &flag_max_steps, &flag_max_depth, &flag_max_memory, &flag_engine, &flag_no_pass

struct invocation;

struct command {
  const char *name;
  const char *operands; /* as the help shows them: "SCRIPT.lol" */
  size_t least_operands, most_operands;
  const char *summary;             /* one short sentence */
  const char *details;             /* more lines for --help, or NULL */
  const char *example;             /* whole command lines, one a line */
  const struct flag *const *flags; /* ends with NULL; --help needs no listing, and --watch needs nothing more */

  /* The caller then prints the diagnostics that are left, and checks that standard output was written. */
  enum exit_status (*run)(struct invocation *invocation);
};

extern const struct command run_command, check_command, test_command, list_command, show_command, repl_command;
extern const struct command sim_command, optimize_command, audit_command, merge_command, lsp_command;
extern const struct command diff_command, table_command;

struct invocation {
  struct arena *arena; /* lasts until the program ends */
  struct diagnostics *diagnostics;
  char *const *words; /* argv */
  const struct command *command;
  VECTOR(const char *) operands;
  VECTOR(struct given_flag *) flags;   /* in the order given */
  FILE *watcher;                       /* under --watch, where to name each file that is read */
  struct inputs *inputs;               /* see files.h */
  struct engines *engines;             /* see engines/engines.h */
  const struct loaded_game *spec_game; /* the game of --spec, once it is open */
};

/* The value of a flag, or NULL if it was not given. */
const char *flag_text(const struct invocation *invocation, const struct flag *flag);
bool flag_given(const struct invocation *invocation, const struct flag *flag);

/* Reads a whole number from `least` to `most`, and leaves `value` if the flag was not given. False after an error. */
bool flag_count(struct invocation *invocation, const struct flag *flag, uint64_t least, uint64_t most, uint64_t *value);

/* The same for any text; it reports nothing. Digits may be grouped with _. */
bool parse_count(const char *text, uint64_t *value);

/* Reports an error that has no place in a file. report_hint and report_suggestion may follow. */
#define report_problem(invocation, ...) report_error((invocation)->diagnostics, (struct place){0}, __VA_ARGS__)

/* Prints the diagnostics so far, after whatever waits on standard output. */
void print_diagnostics(struct diagnostics *diagnostics);

/* lol_default_options with what WORLD_FLAGS say. It makes room on the main thread's stack. False after an error. */
bool read_world_options(struct invocation *invocation, lol_options *options);

/* lol_world_create, with an error if that gives NULL. */
lol_world *open_world(struct invocation *invocation, const lol_game *game, const lol_options *options);

/* For a run that ended in OUTCOME_ERROR: if the world passed a limit, adds the flag that raises it. */
void hint_at_limit(struct diagnostics *diagnostics, const lol_world *world);

/* The stack that a thread needs to run a world with these options, in bytes. */
size_t world_stack_size(const lol_options *options);

#endif
