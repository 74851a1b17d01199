/* The user's own store of compiled specs, keyed by all that went into each. */
#ifndef TOOLS_LOLRUN_ENGINES_CACHE_H
#define TOOLS_LOLRUN_ENGINES_CACHE_H

#include "codegen/base/diagnostics.h"

struct cache {
  struct arena *arena;
  const char *folder; /* NULL if there is none that can be trusted: nothing is then found or kept */
  const char *work;   /* an empty folder for this run alone, once there is room */
};

/* It warns if it has no folder that it can trust. */
void cache_open(struct cache *cache, struct arena *arena, struct diagnostics *diagnostics);

/* Makes the work folder. False after an error, if there is nowhere at all to work. */
bool cache_make_room(struct cache *cache, struct diagnostics *diagnostics);

/* Removes the work folder. */
void cache_close(struct cache *cache);

/* The path of the library that was made from exactly these bytes, or NULL if it is missing or damaged. */
const char *cache_find(const struct cache *cache, const struct buffer *recipe);

/* Notes that a run would have liked this library, and gives whether an earlier one did too. */
bool cache_was_wanted(const struct cache *cache, const struct buffer *recipe);

/* Moves a library from the work folder into the cache. A failure only costs the next run its time. */
void cache_store(const struct cache *cache, const struct buffer *recipe, const char *library);

#endif
