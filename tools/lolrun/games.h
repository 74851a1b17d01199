/* Finds the game that a command works on, built in or from --spec, and loads scripts against it. */
#ifndef TOOLS_LOLRUN_GAMES_H
#define TOOLS_LOLRUN_GAMES_H

#include "codegen/pipeline.h"
#include "codegen/script/script.h"
#include "tools/lolrun/tuning/numbers.h"

struct built_in_game {
  const lol_game *fast;
  const struct embedded_file *const *files; /* of its spec, with the main one first */
};

/* Ends with NULLs. The build writes it. */
extern const struct built_in_game built_in_games[];

const char *built_in_doc(struct arena *arena, const struct built_in_game *game);

/* What a game is started for. Without --engine, all but a built-in game start on the VM. */
enum purpose {
  PURPOSE_INSPECT, /* it stays there */
  PURPOSE_TRACE,   /* the same, and it tells world->tracer what it does */
  PURPOSE_PLAY     /* it moves to machine code if the job is long: see engines/engines.h */
};

extern const struct flag flag_mod;

struct loaded_game {
  struct game *game;
  struct analysis *analysis;
  const lol_game *fast;     /* for worlds. Its classes and members have the ids of those of `game`. */
  struct spec_files files;  /* with those of its mods */
  const lol_game *built_in; /* its machine code, if lolrun holds it */
  struct upgrade *upgrade;  /* see fastest_game */
  struct tuned_copy *tuned; /* see engine_start_tuned */
};

/* For a command whose one operand is [GAME]: that name or NULL, and whether it, --spec or --mod is given. */
const char *game_operand(const struct invocation *invocation);
bool names_a_game(const struct invocation *invocation);

/* These give false or NULL after an error, which calls for STATUS_INVALID, and print any warnings at once. */

/* The game of --spec, else the built-in one called `name`, with each --mod. With --spec, `name` may be NULL. */
bool open_game(struct invocation *invocation, const char *name, enum purpose purpose, struct loaded_game *game);

/* Which game to check. */
struct game_choice {
  const char *spec;             /* the path of its main file, or NULL for a built-in game */
  const char *name;             /* that it must have; it may be NULL with a spec */
  struct place place;           /* where a script names it */
  const struct flag *more_mods; /* a flag whose files apply after those of --mod, or NULL */
};

/* The two halves of open_game. The first leaves `fast` NULL. */
bool check_game(struct invocation *invocation, struct game_choice choice, struct loaded_game *game);
bool start_game(struct invocation *invocation, enum purpose purpose, struct loaded_game *game);

struct loaded_script {
  struct loaded_game game;
  const struct source *source;
  struct script *script;
  struct tunings tunings;    /* the numbers of the spec that --set names, which `game` has as patches */
  struct spec_files untuned; /* the files of the game without those */
};

/* script_load, with the tables that it loads counted among the command's inputs. */
struct script *load_script(const struct invocation *invocation, struct diagnostics *diagnostics, struct game *game,
                           const struct source *source);

/* Reads a script ("-" is standard input), opens the game that it names as --set tunes it, and checks it. */
bool open_script(struct invocation *invocation, const char *path, enum purpose purpose, struct loaded_script *script);

/* The same, but it leaves the game to be started. */
bool read_script(struct invocation *invocation, const char *path, struct loaded_script *script);

#endif
