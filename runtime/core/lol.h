/* The public interface of the lol runtime: worlds, and the objects of a game by name. */
#ifndef LOL_H
#define LOL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define LOL_VERSION "1.0.0"

/* An exact decimal with six places: LOL_ONE is 1, and 2.5 is 2500000. */
typedef int64_t lol_number;
#define LOL_ONE INT64_C(1000000)

/* The rules of one game, as `lolgen` compiled them. Constant, so any number of worlds and threads may share it. */
typedef struct lol_game lol_game;

/* All the state of one running game. Worlds are independent; use each from one thread at a time. */
typedef struct lol_world lol_world;

/* What an `emit` statement sent. It lasts until the callback returns. */
typedef struct lol_event lol_event;

typedef enum lol_status {
  LOL_OK = 0,
  LOL_ERROR_RULE,    /* the game refused: a `require`, a full slot, an overflow, a member of none */
  LOL_ERROR_LIMIT,   /* the world passed its limit on steps, depth or memory */
  LOL_ERROR_MEMORY,  /* the allocator failed */
  LOL_ERROR_HANDLE,  /* a handle is stale, or belongs to another world */
  LOL_ERROR_USAGE,   /* an unknown name, a wrong type or a missing argument */
  LOL_ERROR_SNAPSHOT /* a save is damaged or does not fit the game, or its file cannot be used */
} lol_status;

typedef enum lol_kind { LOL_NUMBER = 1, LOL_BOOL, LOL_TEXT, LOL_ENUM, LOL_OBJECT, LOL_LIST } lol_kind;

typedef struct lol_options {
  uint64_t seed;
  uint64_t max_steps; /* loop passes, timer events and recursive calls in one outermost call */
  uint32_t max_depth; /* nested recursive calls; each takes a few hundred bytes of the C stack */
  size_t max_memory;  /* bytes taken from the allocator */

  /* Both or neither. `allocate` gives memory aligned as malloc's is, or NULL. */
  void *(*allocate)(void *context, size_t size);
  void (*deallocate)(void *context, void *memory, size_t size);

  void (*on_print)(void *context, const char *line, size_t length);
  void (*on_event)(void *context, lol_world *world, const lol_event *event);
  void *context; /* given to each of the four callbacks */
} lol_options;

/* Seed 0, the default limits, malloc and free, and no listeners. Start from these: later versions may add members. */
lol_options lol_default_options(void);

/* Gives an empty world at time 0, or NULL if there is no memory for it. `options` may be NULL. */
lol_world *lol_world_create(const lol_game *game, const lol_options *options);

/* Frees the world and all that it holds. NULL is allowed. */
void lol_world_destroy(lol_world *world);

#ifdef __cplusplus
}
#endif

#endif
