/* Turns each report that is a map into a report for each of its keys, and drops the classes that no run gave. */
#include "tools/lolrun/balance/sim/result.h"
#include "tools/lolrun/balance/statistics/keys.h"

/* Where a measure of the new result comes from. */
struct origin {
  size_t measure;
  const struct report_key *key; /* or NULL */
  VECTOR(size_t) labels;        /* of a class: the positions of those that stay */
};

struct origins {
  VECTOR(struct origin) all;
};

static const struct tally *tally_at(const struct sim_result *result, size_t row, size_t measure) {
  return &result->points.at[row / sim_sides(result)].sides[row % sim_sides(result)].tallies[measure];
}

static void add_keys(struct arena *arena, const struct sim_result *from, size_t index, struct sim_result *into,
                     struct origins *origins) {
  const char *name = from->measures.at[index].name;
  struct report_keys keys = {0};
  for (size_t row = 0; row < from->points.count * sim_sides(from); row++) {
    keys_gather(arena, &keys, &tally_at(from, row, index)->keys);
  }
  EACH (const struct keyed_tally, entry, keys.all) {
    PUSH(arena, into->measures, (struct measure){.name = keyed_name(arena, name, &entry->key)});
    PUSH(arena, origins->all, (struct origin){.measure = index, .key = &entry->key});
  }
  if (keys.has_more) {
    PUSH(arena, into->cut_maps, name);
  }
}

static void add_classes(struct arena *arena, const struct sim_result *from, size_t index, struct sim_result *into,
                        struct origins *origins) {
  const struct measure *all = &from->measures.at[index];
  struct measure measure = {.name = all->name};
  struct origin origin = {.measure = index};
  for (size_t label = 0; label < all->labels.count; label++) {
    bool came_up = label + 1 == all->labels.count && measure.labels.count == 0;
    for (size_t row = 0; !came_up && row < from->points.count * sim_sides(from); row++) {
      came_up = tally_at(from, row, index)->shares[label].count > 0;
    }
    if (came_up) {
      PUSH(arena, measure.labels, all->labels.at[label]);
      PUSH(arena, origin.labels, label);
    }
  }
  PUSH(arena, into->measures, measure);
  PUSH(arena, origins->all, origin);
}

static void fill_tally(const struct tally *from, const struct origin *origin, struct tally *into) {
  struct tally prepared = *into;
  *into = *tally_of_key(from, origin->key);
  into->measure = prepared.measure;
  for (size_t label = 0; label < origin->labels.count; label++) {
    prepared.shares[label] = from->shares[origin->labels.at[label]];
    into->shares = prepared.shares;
  }
}

static void fill_contrast(const struct contrast *from, const struct origin *origin, struct contrast *into) {
  struct contrast prepared = *into;
  *into = *from;
  into->measure = prepared.measure;
  into->moments = origin->key ? contrast_of_key(from, origin->key) : from->moments;
  for (size_t label = 0; label < origin->labels.count; label++) {
    prepared.gained[label] = from->gained[origin->labels.at[label]];
    prepared.lost[label] = from->lost[origin->labels.at[label]];
    into->gained = prepared.gained;
    into->lost = prepared.lost;
  }
}

const struct sim_result *sim_with_keys(struct arena *arena, const struct sim_result *result) {
  struct sim_result *spread = NEW(arena, struct sim_result);
  *spread = *result;
  spread->measures.count = spread->measures.capacity = 0;
  struct origins origins = {0};
  bool differs = false;
  for (size_t index = 0; index < result->measures.count; index++) {
    const struct measure *measure = &result->measures.at[index];
    differs |= measure->is_map || measure->is_class;
    if (measure->is_map) {
      add_keys(arena, result, index, spread, &origins);
    } else if (measure->is_class) {
      add_classes(arena, result, index, spread, &origins);
    } else {
      PUSH(arena, spread->measures, *measure);
      PUSH(arena, origins.all, (struct origin){.measure = index});
    }
  }
  if (!differs) {
    return result;
  }
  spread->points.at = NEW_ARRAY(arena, struct point, result->points.count);
  for (size_t point = 0; point < result->points.count; point++) {
    spread->points.at[point] = point_like(arena, spread, &result->points.at[point]);
    for (size_t side = 0; side < sim_sides(result); side++) {
      const struct side *from = &result->points.at[point].sides[side];
      struct side *into = &spread->points.at[point].sides[side];
      for (size_t index = 0; index < origins.all.count; index++) {
        const struct origin *origin = &origins.all.at[index];
        fill_tally(&from->tallies[origin->measure], origin, &into->tallies[index]);
        if (side > 0) {
          fill_contrast(&from->contrasts[origin->measure], origin, &into->contrasts[index]);
        }
      }
    }
  }
  return spread;
}
