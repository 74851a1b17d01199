/* Counting a report's values, alone and in pairs. */
#include "tools/lolrun/balance/statistics/tally.h"

#include "tools/lolrun/balance/statistics/keys.h"

#include <string.h>

struct tally tally_create(struct arena *arena, const struct measure *measure) {
  return (struct tally){.measure = measure, .shares = NEW_ARRAY(arena, struct share, measure->labels.count)};
}

void tally_clear(struct tally *tally) {
  tally->count = 0;
  tally->moments = (struct moments){0};
  tally->histogram.coarseness = 0;
  tally->histogram.bins.count = 0;
  tally->texts.all.count = 0;
  tally->keys.all.count = 0;
  tally->keys.has_more = false;
  memset(tally->shares, 0, tally->measure->labels.count * sizeof(struct share));
}

static void widen(struct tally *tally, struct extreme least, struct extreme most) {
  if (tally->count == 0 || least.value < tally->least.value ||
      (least.value == tally->least.value && least.run < tally->least.run)) {
    tally->least = least;
  }
  if (tally->count == 0 || most.value > tally->most.value ||
      (most.value == tally->most.value && most.run < tally->most.run)) {
    tally->most = most;
  }
}

void tally_add(struct arena *arena, struct tally *tally, const struct reading *reading, uint64_t run) {
  lol_number value = reading->value;
  if (tally->measure->is_map) {
    keys_add(arena, tally, reading, run);
  }
  if (tally->measure->is_text) {
    texts_add(arena, &tally->texts, &reading->text, (struct share){1, run});
  }
  if (tally->measure->labels.count > 0) {
    share_add(&tally->shares[value], (struct share){1, run});
  } else {
    widen(tally, (struct extreme){value, run}, (struct extreme){value, run});
    moments_add(&tally->moments, value, 0);
    histogram_add(arena, &tally->histogram, value, 1);
  }
  tally->count++;
}

void tally_merge(struct arena *arena, struct tally *into, const struct tally *from) {
  if (from->count == 0) {
    return;
  }
  if (into->measure->is_map) {
    keys_merge(arena, into, from);
  }
  for (size_t label = 0; label < into->measure->labels.count; label++) {
    share_add(&into->shares[label], from->shares[label]);
  }
  if (into->measure->labels.count == 0) {
    widen(into, from->least, from->most);
    moments_merge(&into->moments, &from->moments);
    histogram_merge(arena, &into->histogram, &from->histogram);
  }
  texts_merge(arena, &into->texts, &from->texts);
  into->count += from->count;
}

lol_number tally_percentile(const struct tally *tally, uint64_t percent) {
  lol_number value = histogram_at_rank(&tally->histogram, (tally->count * percent + 99) / 100);
  if (value < tally->least.value) {
    return tally->least.value;
  }
  return value > tally->most.value ? tally->most.value : value;
}

lol_number tally_typical(const struct tally *tally) {
  if (tally->measure->labels.count == 0) {
    return tally->count == 1 ? tally->least.value : estimate_mean(&tally->moments).value;
  }
  size_t commonest = 0;
  for (size_t label = 1; label < tally->measure->labels.count; label++) {
    commonest = tally->shares[label].count > tally->shares[commonest].count ? label : commonest;
  }
  return (lol_number)commonest;
}

void measure_transfer(struct wire *wire, struct measure *measure) {
  wire_text(wire, &measure->name);
  wire_bool(wire, &measure->is_bool);
  wire_bool(wire, &measure->is_text);
  WIRE_TEXTS(wire, measure->labels);
  if (!wire->has_first_layout) {
    wire_bool(wire, &measure->is_class);
    wire_bool(wire, &measure->is_map);
  }
  wire_require(wire, !measure->is_map || measure->labels.count == 0);
  wire_require(wire, !measure->is_class || (measure->labels.count > 0 && !measure->is_text));
  wire_require(wire, !measure->is_bool || measure->labels.count == 2);
  wire_require(wire, !measure->is_text || measure->labels.count == 1);
}

void moments_transfer(struct wire *wire, struct moments *moments, uint64_t count) {
  moments->count = count;
  for (size_t index = 0; index < 2 * WIDE_LIMBS; index++) {
    uint32_t *limb = &(index < WIDE_LIMBS ? &moments->sum : &moments->squares)->limbs[index % WIDE_LIMBS];
    uint64_t value = *limb;
    wire_count(wire, &value, UINT32_MAX);
    *limb = (uint32_t)value;
  }
}

static void transfer_extreme(struct wire *wire, struct extreme *extreme) {
  wire_number(wire, &extreme->value);
  wire_count(wire, &extreme->run, MAX_RUNS);
}

/* Gives how many numbers are in it. */
static uint64_t transfer_histogram(struct wire *wire, struct histogram *histogram) {
  uint64_t total = 0;
  wire_count(wire, &histogram->coarseness, MAX_COARSENESS);
  WIRE_LENGTH(wire, histogram->bins);
  for (size_t index = 0; index < histogram->bins.count; index++) {
    struct bin *bin = &histogram->bins.at[index];
    wire_number(wire, &bin->value);
    wire_count(wire, &bin->count, MAX_RUNS);
    wire_require(wire, index < MAX_BINS && bin->count > 0 && (index == 0 || bin[-1].value < bin->value));
    total += bin->count;
  }
  return total;
}

void tally_transfer(struct wire *wire, struct tally *tally) {
  uint64_t total = 0;
  wire_count(wire, &tally->count, MAX_RUNS);
  for (size_t label = 0; label < tally->measure->labels.count; label++) {
    share_transfer(wire, &tally->shares[label]);
    total += tally->shares[label].count;
  }
  if (tally->measure->labels.count == 0) {
    moments_transfer(wire, &tally->moments, tally->count);
    transfer_extreme(wire, &tally->least);
    transfer_extreme(wire, &tally->most);
    total = transfer_histogram(wire, &tally->histogram);
  }
  texts_transfer(wire, &tally->texts, tally->count);
  if (tally->measure->is_map) {
    keys_transfer(wire, &tally->keys, tally->count, false);
  }
  wire_require(wire, total == tally->count && tally->least.value <= tally->most.value);
}

struct contrast contrast_create(struct arena *arena, const struct measure *measure) {
  return (struct contrast){.measure = measure,
                           .gained = NEW_ARRAY(arena, uint64_t, measure->labels.count),
                           .lost = NEW_ARRAY(arena, uint64_t, measure->labels.count)};
}

void contrast_clear(struct contrast *contrast) {
  contrast->pairs = 0;
  contrast->keys.all.count = 0;
  contrast->gained_texts.all.count = 0;
  contrast->lost_texts.all.count = 0;
  contrast->moments = (struct moments){0};
  memset(contrast->gained, 0, contrast->measure->labels.count * sizeof(uint64_t));
  memset(contrast->lost, 0, contrast->measure->labels.count * sizeof(uint64_t));
}

void contrast_add(struct arena *arena, struct contrast *contrast, const struct reading *first,
                  const struct reading *second) {
  contrast->pairs++;
  keys_add_pair(arena, &contrast->keys, first, second);
  if (contrast->measure->labels.count == 0) {
    moments_add(&contrast->moments, second->value, first->value);
  } else if (first->value != second->value) {
    contrast->lost[first->value]++;
    contrast->gained[second->value]++;
  } else if (strcmp(first->text.bytes, second->text.bytes) != 0) {
    texts_add(arena, &contrast->lost_texts, &first->text, (struct share){.count = 1});
    texts_add(arena, &contrast->gained_texts, &second->text, (struct share){.count = 1});
  }
}

void contrast_merge(struct arena *arena, struct contrast *into, const struct contrast *from) {
  into->pairs += from->pairs;
  keys_merge_pairs(arena, &into->keys, &from->keys);
  texts_merge(arena, &into->gained_texts, &from->gained_texts);
  texts_merge(arena, &into->lost_texts, &from->lost_texts);
  moments_merge(&into->moments, &from->moments);
  for (size_t label = 0; label < into->measure->labels.count; label++) {
    into->gained[label] += from->gained[label];
    into->lost[label] += from->lost[label];
  }
}

void contrast_transfer(struct wire *wire, struct contrast *contrast) {
  wire_count(wire, &contrast->pairs, MAX_RUNS);
  texts_transfer(wire, &contrast->gained_texts, contrast->pairs);
  texts_transfer(wire, &contrast->lost_texts, contrast->pairs);
  for (size_t label = 0; label < contrast->measure->labels.count; label++) {
    wire_count(wire, &contrast->gained[label], contrast->pairs);
    wire_count(wire, &contrast->lost[label], contrast->pairs - contrast->gained[label]);
  }
  if (contrast->measure->labels.count == 0) {
    moments_transfer(wire, &contrast->moments, contrast->pairs);
  }
  if (contrast->measure->is_map) {
    keys_transfer(wire, &contrast->keys, contrast->pairs, true);
  }
}

size_t measure_parts(const struct measure *measure) {
  return measure->labels.count > 0 ? measure->labels.count : 1;
}

struct estimate tally_estimate(const struct tally *tally, size_t part) {
  if (tally->measure->labels.count == 0) {
    return estimate_mean(&tally->moments);
  }
  return estimate_share(tally->shares[part].count, tally->count);
}

struct estimate contrast_estimate(const struct contrast *contrast, size_t part) {
  if (contrast->measure->labels.count == 0) {
    return estimate_mean(&contrast->moments);
  }
  return estimate_share_change(contrast->gained[part], contrast->lost[part], contrast->pairs);
}
