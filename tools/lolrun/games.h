/* Finds the game that a command works on, built in or compiled from --spec, and loads scripts against it. */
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

/* Whether a spec is worth optimising. Where it is not, and under --watch, `fast` runs on the VM. */
enum purpose {
  PURPOSE_INSPECT,   /* no */
  PURPOSE_PLAY_ONCE, /* only if the script turns out to be long */
  PURPOSE_PLAY       /* yes */
};

extern const struct flag flag_mod;

struct loaded_game {
  struct game *game;
  struct analysis *analysis;
  const lol_game *fast;    /* for worlds. Its classes and members have the ids of those of `game`. */
  struct spec_files files; /* with those of its mods */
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

/* The two halves of open_game. The first leaves `fast` NULL, unless the game is built in and has no mods. */
bool check_game(struct invocation *invocation, struct game_choice choice, struct loaded_game *game);
bool start_game(struct invocation *invocation, enum purpose purpose, const struct source *script,
                struct loaded_game *game);

struct loaded_script {
  struct loaded_game game;
  const struct source *source;
  struct script *script;
  struct tunings tunings;    /* the numbers of the spec that --set names, which `game` has as patches */
  struct spec_files untuned; /* the files of the game without those */
};

/* Reads a script ("-" is standard input), opens the game that it names as --set tunes it, and checks it. */
bool open_script(struct invocation *invocation, const char *path, enum purpose purpose, struct loaded_script *script);

/* The same, but it leaves the game to be started. */
bool read_script(struct invocation *invocation, const char *path, struct loaded_script *script);

#endif
