/* Shares numbered tasks among threads, shows their progress on a terminal, and stops early on Ctrl-C. */
#ifndef TOOLS_LOLRUN_BALANCE_POOL_H
#define TOOLS_LOLRUN_BALANCE_POOL_H

#include "codegen/base/memory.h"

enum { MAX_JOBS = 1024 };

/* Until it is destroyed, Ctrl-C stops the pool and not the program; a second one, later, ends the program. */
struct pool *pool_create(size_t jobs, size_t stack_size);
void pool_destroy(struct pool *pool);

/* The cores that this process may use. */
size_t pool_default_jobs(void);

/* Starts a stage of `total` units of progress. */
void pool_begin(struct pool *pool, const char *stage, uint64_t total);

/* Does the tasks from `first` to before `end` as job number `job`, and gives the units of progress that they were
   worth. Where the ranges fall and who gets them depends on timing, so neither may show in a result. */
typedef uint64_t pool_work(void *context, size_t job, uint64_t first, uint64_t end);

/* Returns when tasks 0 to count - 1 are done, or soon after Ctrl-C. */
void pool_run(struct pool *pool, uint64_t count, pool_work *work, void *context);

/* Whether Ctrl-C was pressed. Work that takes long asks this as it goes. */
bool pool_interrupted(void);

#endif
