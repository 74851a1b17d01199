/* A hash table from names to pointers. It has no order: keep a vector beside it where order matters. */
#ifndef CODEGEN_BASE_MAP_H
#define CODEGEN_BASE_MAP_H

#include "codegen/base/memory.h"

/* Starts as {0}. Keys are not copied. */
struct map {
  struct map_entry *entries;
  size_t count, capacity;
};

/* NULL if the key is not there. */
void *map_get(const struct map *map, const char *key);
void map_put(struct arena *arena, struct map *map, const char *key, void *value);
struct map map_copy(struct arena *arena, const struct map *map);

#endif
