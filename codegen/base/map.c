/* A hash table with open addressing. */
#include "codegen/base/map.h"

#include "codegen/base/hash.h"

struct map_entry {
  const char *key;
  void *value;
  uint64_t hash;
};

static uint64_t hash_of(const char *key) {
  uint64_t hash = hash_text(HASH_START, key);
  return hash ^ hash >> 32;
}

static struct map_entry *find(const struct map *map, const char *key, uint64_t hash) {
  for (size_t index = (size_t)hash;; index++) {
    check_time();
    struct map_entry *entry = &map->entries[index & (map->capacity - 1)];
    if (!entry->key || (entry->hash == hash && strcmp(entry->key, key) == 0)) {
      return entry;
    }
  }
}

void *map_get(const struct map *map, const char *key) {
  return map->count ? find(map, key, hash_of(key))->value : NULL;
}

static void grow(struct arena *arena, struct map *map) {
  struct map old = *map;
  map->capacity = old.capacity ? 2 * old.capacity : 8;
  map->entries = NEW_ARRAY(arena, struct map_entry, map->capacity);
  for (size_t index = 0; index < old.capacity; index++) {
    if (old.entries[index].key) {
      *find(map, old.entries[index].key, old.entries[index].hash) = old.entries[index];
    }
  }
}

void map_put(struct arena *arena, struct map *map, const char *key, void *value) {
  if (2 * map->count >= map->capacity) {
    grow(arena, map);
  }
  uint64_t hash = hash_of(key);
  struct map_entry *entry = find(map, key, hash);
  map->count += !entry->key;
  *entry = (struct map_entry){key, value, hash};
}

struct map map_copy(struct arena *arena, const struct map *map) {
  struct map copy = {NEW_ARRAY(arena, struct map_entry, map->capacity), map->count, map->capacity};
  for (size_t index = 0; index < map->capacity; index++) {
    copy.entries[index] = map->entries[index];
  }
  return copy;
}
