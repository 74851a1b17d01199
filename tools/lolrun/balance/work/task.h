/* What `sim`, `optimize` and `audit` do alike: read the flags that say how to work, and hand over the result. */
#ifndef TOOLS_LOLRUN_BALANCE_TASK_H
#define TOOLS_LOLRUN_BALANCE_TASK_H

#include "tools/lolrun/balance/work/pool.h"
#include "tools/lolrun/balance/work/shard.h"
#include "tools/lolrun/games.h"

extern const struct flag flag_jobs, flag_shard, flag_out, flag_csv, flag_charts, flag_audited_script;
extern const struct flag flag_versus_mod, flag_versus_spec;

#define TASK_FLAGS &flag_spec, &flag_mod, &flag_json, &flag_jobs, &flag_shard, &flag_out, &flag_watch, WORLD_FLAGS

struct task {
  struct invocation *invocation;
  lol_options options;
  size_t jobs;
  struct shard shard;   /* 1 of 1 unless --shard says otherwise */
  uint64_t other_specs; /* a hash of the files of the games that it compares with */
  uint64_t order;       /* a hash of the flags whose order bears on the result */
  struct pool *pool;    /* from task_start to task_finish */
};

/* Reads TASK_FLAGS. False after an error. */
bool task_read(struct invocation *invocation, const struct result_kind *kind, struct task *task);

/* Prints the warnings so far, and makes the pool. `script` is the fingerprint of a study, or 0. */
void task_start(struct task *task, const struct loaded_game *game, uint64_t script);

/* Ends the pool. Then writes the result as a shard if --out asks for one, and otherwise presents it. */
enum exit_status task_finish(struct task *task, void *result);

/* Prints a result, and writes the files of --csv and --html. */
enum exit_status present_result(struct invocation *invocation, const struct result_kind *kind, const void *result);

/* Whether --csv has no file, so that its table is what is printed. */
bool prints_csv(const struct invocation *invocation);

/* Like lol_world_create, but running out of memory ends the program. */
lol_world *task_create_world(const struct task *task, const lol_game *game);

#endif
