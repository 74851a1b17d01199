/* Turns the texts that a report had into labels, so that it can be shown as an enum would be. */
#include "tools/lolrun/balance/sim/result.h"

/* The texts of all points become the labels, and the one label that there was takes the runs that are left. */
static void choose_labels(struct arena *arena, const struct sim_result *result, size_t index, struct measure *measure) {
  struct texts *seen = NEW(arena, struct texts);
  for (size_t point = 0; point < result->points.count; point++) {
    for (size_t side = 0; side < sim_sides(result); side++) {
      texts_merge(arena, seen, &result->points.at[point].sides[side].tallies[index].texts);
    }
  }
  const char *rest = measure->labels.at[0];
  *measure = (struct measure){.name = measure->name, .is_text = true};
  for (size_t text = 0; text < seen->all.count; text++) {
    PUSH(arena, measure->labels, seen->all.at[text].text.bytes);
  }
  if (seen->all.count == 0 || seen->all.count == MAX_TEXTS) {
    PUSH(arena, measure->labels, rest);
  }
}

static void spread_tally(const struct tally *from, struct tally *into) {
  into->count = from->count;
  uint64_t left = from->count;
  for (size_t label = 0; label < into->measure->labels.count; label++) {
    into->shares[label] = label < MAX_TEXTS ? texts_find(&from->texts, into->measure->labels.at[label])
                                            : (struct share){left, UNKNOWN_RUN};
    left -= into->shares[label].count;
  }
}

/* Beyond MAX_TEXTS a contrast has lost track of what went where, so it gives none. */
static void spread_contrast(const struct contrast *from, struct contrast *into) {
  into->pairs = into->measure->labels.count <= MAX_TEXTS ? from->pairs : 0;
  for (size_t label = 0; label < into->measure->labels.count; label++) {
    into->gained[label] = texts_find(&from->gained_texts, into->measure->labels.at[label]).count;
    into->lost[label] = texts_find(&from->lost_texts, into->measure->labels.at[label]).count;
  }
}

static struct point label_point(struct arena *arena, const struct sim_result *labelled, const struct point *from) {
  struct point point = point_like(arena, labelled, from);
  for (size_t side = 0; side < sim_sides(labelled); side++) {
    const struct side *theirs = &from->sides[side];
    struct side *ours = &point.sides[side];
    for (size_t index = 0; index < labelled->measures.count; index++) {
      bool is_text = labelled->measures.at[index].is_text;
      if (is_text) {
        spread_tally(&theirs->tallies[index], &ours->tallies[index]);
      } else {
        ours->tallies[index] = theirs->tallies[index];
      }
      if (side > 0 && is_text) {
        spread_contrast(&theirs->contrasts[index], &ours->contrasts[index]);
      } else if (side > 0) {
        ours->contrasts[index] = theirs->contrasts[index];
      }
    }
  }
  return point;
}

const struct sim_result *sim_with_labels(struct arena *arena, const struct sim_result *result) {
  result = sim_with_keys(arena, result);
  struct sim_result *labelled = NEW(arena, struct sim_result);
  *labelled = *result;
  labelled->measures.at = NEW_ARRAY(arena, struct measure, result->measures.count);
  bool has_text = false;
  for (size_t index = 0; index < result->measures.count; index++) {
    labelled->measures.at[index] = result->measures.at[index];
    if (result->measures.at[index].is_text) {
      has_text = true;
      choose_labels(arena, result, index, &labelled->measures.at[index]);
    }
  }
  if (!has_text) {
    return result;
  }
  labelled->points.at = NEW_ARRAY(arena, struct point, result->points.count);
  for (size_t point = 0; point < result->points.count; point++) {
    labelled->points.at[point] = label_point(arena, labelled, &result->points.at[point]);
  }
  return labelled;
}
