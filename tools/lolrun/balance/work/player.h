/* Runs a study's script again and again in a world for each arm, which is put back after each run. One thread's own. */
#ifndef TOOLS_LOLRUN_BALANCE_PLAYER_H
#define TOOLS_LOLRUN_BALANCE_PLAYER_H

#include "tools/lolrun/balance/work/study.h"

/* One run. The callbacks may be NULL. */
struct play {
  const uint64_t *digits;
  size_t arm;
  const struct named_value *values; /* the point as the first arm describes it, by axis; or NULL */
  uint64_t run;                     /* for seed_of_run */
  bool (*on_param)(void *context, const struct question *question); /* after the offer; false stops the run */
  void (*on_report)(void *context, lol_world *world, const lol_datum *report);
  void *context;
  struct diagnostics *diagnostics; /* for its errors in full, or NULL */
};

enum play_result {
  PLAY_DONE,
  PLAY_FAILED,  /* an error, an `expect` that did not hold, or numbers that the spec cannot have */
  PLAY_REFUSED, /* the point is outside a domain, or fails a `where` */
  PLAY_STOPPED  /* by on_param */
};

struct player {
  struct arena arena; /* for whatever else its thread keeps */
  const struct study *study;
  struct seat *seats; /* by arm */
  struct seat *seat;  /* of the last run */
  const struct play *play;
  VECTOR(uint64_t) positions; /* of the offer at hand */

  /* Of the last run. */
  struct reading *readings; /* by measure; they last until the next run of the same arm */
  const struct variant *variant;
  bool used_chance, passed_limit, met_bad_table;
  const struct script_param *lacking; /* the param whose domain has no such position, if that refused it */

  bool missed_values; /* some run met a domain that is larger than its axis */
};

struct player *player_create(const struct study *study);
void player_destroy(struct player *player); /* NULL is allowed */

enum play_result player_play(struct player *player, const struct play *play);

/* Adds the readings of the last run to a tally for each measure. The tallies grow in the player's arena. */
void player_count(struct player *player, struct tally *tallies, uint64_t run);

/* Runs one of study->asides in the game and the world of the last run. Gives NULL, or why it failed. */
const char *player_run_aside(struct player *player, size_t index, const struct script_hooks *hooks);

/* runner_tables_hash, of the last run. */
uint64_t player_tables_hash(const struct player *player);

/* Runs only as far as the last param, and gives the values of those that vary: one for each axis. */
enum play_result player_describe(struct player *player, struct play play, struct arena *arena,
                                 struct named_values *values);

/* Why the last run failed or was refused: as a diagnostic, or as its first line in LOL_MESSAGE_SIZE bytes. */
void player_report(const struct player *player, struct diagnostics *diagnostics);
void player_message(const struct player *player, char *message);

#endif
