/* The choice between the VM and machine code.

   Left to itself, lolrun starts every job on the VM. If the job goes on, another thread finds the game's machine code
   in the cache or has it compiled, and the job moves over. The engines play alike, so only the time shows it. */
#ifndef TOOLS_LOLRUN_ENGINES_ENGINES_H
#define TOOLS_LOLRUN_ENGINES_ENGINES_H

#include "tools/lolrun/games.h"

/* These set and end invocation->engines. The first gives false after an error in --engine or --no-pass. The second may
   wait for a compiler that is at work, if the next run would gain by it and `may_wait`. */
bool engines_open(struct invocation *invocation);
void engines_close(struct invocation *invocation, bool may_wait);

/* Makes --no-pass hold for the scripts that are loaded against the game. Starting it does this too. */
void engine_prepare_scripts(const struct invocation *invocation, struct game *game);

/* Sets game->fast, and perhaps game->upgrade. False after an error. One thread at a time may call it. */
bool engine_start(struct invocation *invocation, enum purpose purpose, struct loaded_game *game);

/* The same for one of many games that differ in the plain numbers of their last patches, from `first_varied` on among
   their sources. Those that can, share one build. `untuned` are its files but for some patches at the end, and last as
   long as the invocation. Any thread may call it. */
bool engine_start_tuned(struct invocation *invocation, const struct spec_files *untuned, uint32_t first_varied,
                        struct loaded_game *game);

/* Call it before freeing a started game that does not last as long as the invocation. */
void engine_forget(const struct loaded_game *game);

/* The fastest form of the game so far, for a new world. Any thread may ask. */
const lol_game *fastest_game(const struct loaded_game *game);

/* From now on, the arrival of machine code takes this world's steps away, so that its run ends and can start again.
   With NULL, it is left in peace. */
void engine_may_interrupt(const struct loaded_game *game, lol_world *world);

/* Whether that has begun for a world. Nothing that the run does after it is to be believed. */
bool engine_has_interrupted(const struct loaded_game *game);

#endif
