/* A sorted array of keys, each with a tally. */
#include "tools/lolrun/balance/statistics/keys.h"

#include <string.h>

static const struct measure any_number = {.name = ""};

int report_key_compare(const struct report_key *a, const struct report_key *b) {
  return a->order != b->order ? (a->order > b->order) - (a->order < b->order) : strcmp(a->text.bytes, b->text.bytes);
}

const char *keyed_name(struct arena *arena, const char *report, const struct report_key *key) {
  return arena_format(arena, "%s[%s]", report, key->text.bytes);
}

/* The place of the key, or where it would go. */
static size_t place_of(const struct report_keys *keys, const struct report_key *key) {
  size_t low = 0;
  size_t high = keys->all.count;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (report_key_compare(&keys->all.at[middle]->key, key) < 0) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

static struct keyed_tally *find(const struct report_keys *keys, const struct report_key *key) {
  size_t place = place_of(keys, key);
  return place < keys->all.count && report_key_compare(&keys->all.at[place]->key, key) == 0 ? keys->all.at[place]
                                                                                            : NULL;
}

/* Makes a place at the end, from the memory of a key that is no longer there if it can. */
static struct keyed_tally *take_room(struct arena *arena, struct report_keys *keys) {
  if (keys->all.count == MAX_REPORT_KEYS) {
    keys->has_more = true;
  } else if (keys->all.count < keys->made) {
    keys->all.count++;
  } else {
    struct keyed_tally *room = NEW(arena, struct keyed_tally);
    room->tally = tally_create(arena, &any_number);
    PUSH(arena, keys->all, room);
    keys->made++;
  }
  return keys->all.at[keys->all.count - 1];
}

/* A new key starts with the runs of `zeros`, which may be NULL. Gives NULL for a key that is one too many. */
static struct keyed_tally *find_or_add(struct arena *arena, struct report_keys *keys, const struct report_key *key,
                                       const struct tally *zeros) {
  struct keyed_tally *entry = find(keys, key);
  if (entry) {
    return entry;
  }
  size_t place = place_of(keys, key);
  if (place == MAX_REPORT_KEYS) {
    keys->has_more = true;
    return NULL;
  }
  entry = take_room(arena, keys);
  memmove(&keys->all.at[place + 1], &keys->all.at[place], (keys->all.count - 1 - place) * sizeof(*keys->all.at));
  keys->all.at[place] = entry;
  entry->key = *key;
  tally_clear(&entry->tally);
  if (zeros) {
    tally_merge(arena, &entry->tally, zeros);
  }
  return entry;
}

void keys_add(struct arena *arena, struct tally *tally, const struct reading *reading, uint64_t run) {
  for (size_t index = 0; index < reading->entries.count; index++) {
    find_or_add(arena, &tally->keys, &reading->entries.at[index].key, tally);
  }
  size_t next = 0;
  EACH (struct keyed_tally, entry, tally->keys.all) {
    bool is_given =
        next < reading->entries.count && report_key_compare(&reading->entries.at[next].key, &entry->key) == 0;
    tally_add(arena, &entry->tally, &(struct reading){.value = is_given ? reading->entries.at[next++].value : 0}, run);
  }
}

void keys_merge(struct arena *arena, struct tally *into, const struct tally *from) {
  EACH (struct keyed_tally, entry, from->keys.all) {
    find_or_add(arena, &into->keys, &entry->key, into);
  }
  EACH (struct keyed_tally, entry, into->keys.all) {
    tally_merge(arena, &entry->tally, tally_of_key(from, &entry->key));
  }
  into->keys.has_more |= from->keys.has_more;
}

void keys_add_pair(struct arena *arena, struct report_keys *keys, const struct reading *first,
                   const struct reading *second) {
  size_t before = 0;
  size_t after = 0;
  while (before < first->entries.count || after < second->entries.count) {
    int order = before == first->entries.count ? 1 : -1;
    if (before < first->entries.count && after < second->entries.count) {
      order = report_key_compare(&first->entries.at[before].key, &second->entries.at[after].key);
    }
    const struct report_key *key = order <= 0 ? &first->entries.at[before].key : &second->entries.at[after].key;
    lol_number baseline = order <= 0 ? first->entries.at[before++].value : 0;
    lol_number value = order >= 0 ? second->entries.at[after++].value : 0;
    struct keyed_tally *entry = find_or_add(arena, keys, key, NULL);
    if (entry) {
      moments_add(&entry->tally.moments, value, baseline);
    }
  }
}

void keys_merge_pairs(struct arena *arena, struct report_keys *into, const struct report_keys *from) {
  EACH (struct keyed_tally, theirs, from->all) {
    struct keyed_tally *ours = find_or_add(arena, into, &theirs->key, NULL);
    if (ours) {
      moments_merge(&ours->tally.moments, &theirs->tally.moments);
    }
  }
}

void keys_gather(struct arena *arena, struct report_keys *into, const struct report_keys *from) {
  EACH (struct keyed_tally, entry, from->all) {
    find_or_add(arena, into, &entry->key, NULL);
  }
  into->has_more |= from->has_more;
}

void keys_transfer(struct wire *wire, struct report_keys *keys, uint64_t count, bool of_pairs) {
  uint64_t length = keys->all.count;
  bool has_more = keys->has_more && !of_pairs;
  wire_bool(wire, &has_more);
  keys->has_more |= has_more;
  wire_count(wire, &length, MAX_REPORT_KEYS);
  for (size_t index = 0; index < length && !wire->broken; index++) {
    struct keyed_tally *entry = wire->out ? keys->all.at[index] : take_room(wire->arena, keys);
    const char *text = entry->key.text.bytes;
    wire_number(wire, &entry->key.order);
    wire_text(wire, &text);
    entry->key.text = shorten_text(text);
    wire_require(wire, index == 0 || report_key_compare(&keys->all.at[index - 1]->key, &entry->key) < 0);
    if (of_pairs) {
      moments_transfer(wire, &entry->tally.moments, count);
    } else {
      tally_transfer(wire, &entry->tally);
      wire_require(wire, entry->tally.count == count);
    }
  }
}

const struct tally *tally_of_key(const struct tally *tally, const struct report_key *key) {
  const struct keyed_tally *entry = key ? find(&tally->keys, key) : NULL;
  return entry ? &entry->tally : tally;
}

struct moments contrast_of_key(const struct contrast *contrast, const struct report_key *key) {
  const struct keyed_tally *entry = find(&contrast->keys, key);
  struct moments moments = entry ? entry->tally.moments : (struct moments){0};
  moments.count = contrast->pairs;
  return moments;
}

bool keys_cover(const struct report_keys *keys, const struct report_key *key) {
  return !key || !keys->has_more || place_of(keys, key) < keys->all.count;
}
