/* The results of `sim` as a JSON document, from which its page of charts is drawn too. */
#include "tools/lolrun/json.h"

#include "codegen/base/map.h"
#include "lol_number.h"
#include "tools/lolrun/balance/sim/result.h"
#include "tools/lolrun/balance/work/dice.h"

enum { MOST_EXACT_BARS = 64, MOST_RANGES = 48 };

static void write_bar(lol_number low, lol_number high, uint64_t count, struct buffer *out) {
  json_open_object(out);
  json_number(json_key(out, "low"), low);
  json_number(json_key(out, "high"), high);
  json_count(json_key(out, "count"), count);
  json_close_object(out);
}

/* The least of 1, 2, 5, 10, 20... millionths that covers the span in few enough ranges. */
static lol_number range_width(const struct tally *tally) {
  uint64_t least = ((uint64_t)tally->most.value - (uint64_t)tally->least.value) / MOST_RANGES + 1;
  uint64_t power = 1;
  while (5 * power < least) {
    power *= 10;
  }
  if (power >= least) {
    return (lol_number)power;
  }
  return (lol_number)(2 * power >= least ? 2 * power : 5 * power);
}

static void write_ranges(const struct tally *tally, struct buffer *out) {
  const struct histogram *histogram = &tally->histogram;
  lol_number width = range_width(tally);
  lol_number low = 0;
  if (lol_difference_overflows(tally->least.value, (tally->least.value % width + width) % width, &low)) {
    low = INT64_MIN;
  }
  size_t bin = 0;
  for (bool last = false; !last;) {
    last = low > INT64_MAX - width || low + width > tally->most.value;
    lol_number high = low > INT64_MAX - width ? INT64_MAX : low + width;
    uint64_t count = 0;
    for (; bin < histogram->bins.count && (last || histogram_middle(histogram, bin) < high); bin++) {
      count += histogram->bins.at[bin].count;
    }
    write_bar(low, high, count, out);
    low = high;
  }
}

static void write_histogram(const struct tally *tally, struct buffer *out) {
  const struct histogram *histogram = &tally->histogram;
  json_open_array(out);
  if (histogram->coarseness > 0 || histogram->bins.count > MOST_EXACT_BARS) {
    write_ranges(tally, out);
  } else {
    for (size_t bin = 0; bin < histogram->bins.count; bin++) {
      write_bar(histogram->bins.at[bin].value, histogram->bins.at[bin].value, histogram->bins.at[bin].count, out);
    }
  }
  json_close_array(out);
}

static void write_extreme(struct extreme extreme, uint64_t seed, struct buffer *out) {
  json_open_object(out);
  json_number(json_key(out, "value"), extreme.value);
  json_count(json_key(out, "seed"), seed_of_run(seed, extreme.run));
  json_close_object(out);
}

static void write_estimate(const char *name, struct estimate estimate, struct buffer *out) {
  json_number(json_key(out, name), estimate.value);
  json_raw(json_key(out, "low"), estimate.bounded ? lol_digits_of(estimate.low, -1).text : "null");
  json_raw(json_key(out, "high"), estimate.bounded ? lol_digits_of(estimate.high, -1).text : "null");
}

static void write_number_tally(const struct tally *tally, uint64_t seed, struct buffer *out) {
  write_estimate("mean", tally_estimate(tally, 0), out);
  json_number(json_key(out, "deviation"), moments_deviation(&tally->moments));
  write_extreme(tally->least, seed, json_key(out, "min"));
  write_extreme(tally->most, seed, json_key(out, "max"));
  json_open_object(json_key(out, "percentiles"));
  for (size_t index = 0; index < PERCENTILE_COUNT; index++) {
    lol_digits percent = lol_digits_of(sim_percentiles[index] * LOL_ONE, -1);
    json_number(json_key(out, percent.text), tally_percentile(tally, sim_percentiles[index]));
  }
  json_close_object(out);
  json_double(json_key(out, "percentile_error"), histogram_error(&tally->histogram));
  write_histogram(tally, json_key(out, "histogram"));
}

static void write_label(const struct measure *measure, size_t part, struct buffer *out) {
  if (measure->is_bool) {
    json_bool(out, part == 1);
  } else {
    json_string(out, measure->labels.count ? measure->labels.at[part] : NULL);
  }
}

static void write_shares(const struct tally *tally, uint64_t seed, struct buffer *out) {
  json_open_array(json_key(out, "shares"));
  for (size_t part = 0; part < tally->measure->labels.count; part++) {
    struct share share = tally->shares[part];
    json_open_object(out);
    write_label(tally->measure, part, json_key(out, "value"));
    json_count(json_key(out, "count"), share.count);
    write_estimate("share", tally_estimate(tally, part), out);
    if (share.count > 0 && share.first_run != UNKNOWN_RUN) {
      json_count(json_key(out, "seed"), seed_of_run(seed, share.first_run));
    } else {
      json_null(json_key(out, "seed"));
    }
    json_close_object(out);
  }
  json_close_array(out);
}

static void write_side(const struct sim_result *result, const struct side *side, struct buffer *out) {
  uint64_t seed = result->heading.seed;
  json_count(json_key(out, "runs"), side->runs);
  json_count(json_key(out, "failed"), side->failed);
  json_open_array(json_key(out, "failures"));
  for (size_t index = 0; index < side_failures_kept(side); index++) {
    json_open_object(out);
    json_count(json_key(out, "seed"), seed_of_run(seed, side->failures[index].run));
    json_string(json_key(out, "message"), side->failures[index].message);
    json_close_object(out);
  }
  json_close_array(out);
  json_open_object(json_key(out, "reports"));
  for (size_t index = 0; index < result->measures.count; index++) {
    const struct tally *tally = &side->tallies[index];
    if (tally->count == 0) {
      continue;
    }
    bool is_number = tally->measure->labels.count == 0;
    json_open_object(json_key(out, tally->measure->name));
    json_string(json_key(out, "kind"), is_number ? "number" : "share");
    json_count(json_key(out, "count"), tally->count);
    if (is_number) {
      write_number_tally(tally, seed, out);
    } else {
      write_shares(tally, seed, out);
    }
    json_close_object(out);
  }
  json_close_object(out);
}

/* `step` is that of --weigh, or 0. */
static void write_differences(const struct contrast *contrast, lol_number step, struct buffer *out) {
  for (size_t part = 0; contrast->pairs > 0 && part < measure_parts(contrast->measure); part++) {
    struct estimate difference = contrast_estimate(contrast, part);
    json_open_object(out);
    json_string(json_key(out, "report"), contrast->measure->name);
    write_label(contrast->measure, part, json_key(out, "value"));
    json_count(json_key(out, "pairs"), contrast->pairs);
    write_estimate("mean", difference, out);
    json_bool(json_key(out, "significant"), estimate_is_significant(difference));
    if (step != 0) {
      json_open_object(json_key(out, "per_point"));
      write_estimate("mean", estimate_per_unit(difference, step), out);
      json_close_object(out);
    }
    json_close_object(out);
  }
}

static void write_weight(const struct comparison *comparison, struct buffer *out) {
  json_string(json_key(out, "name"), comparison->settings.all.at[0].name);
  json_number(json_key(out, "step"), comparison->step);
}

static void write_comparison(struct arena *arena, const struct sim_result *result, const struct point *point,
                             size_t side, struct buffer *out) {
  const struct comparison *comparison = &result->comparisons.at[side - 1];
  json_open_object(out);
  if (sim_weighs(result)) {
    write_weight(comparison, out);
  }
  json_string(json_key(out, "replay"), sim_replay(arena, result, point, side, 0));
  write_side(result, &point->sides[side], out);
  json_open_array(json_key(out, "differences"));
  for (size_t measure = 0; measure < result->measures.count; measure++) {
    write_differences(&point->sides[side].contrasts[measure], comparison->step, out);
  }
  json_close_array(out);
  json_close_object(out);
}

static void write_point(struct arena *arena, const struct sim_result *result, const struct point *point,
                        struct buffer *out) {
  json_open_object(out);
  values_write_json(point->params, json_key(out, "params"));
  json_string(json_key(out, "replay"), sim_replay(arena, result, point, 0, 0));
  write_side(result, &point->sides[0], out);
  if (sim_weighs(result)) {
    json_open_array(json_key(out, "weights"));
    for (size_t side = 1; side < sim_sides(result); side++) {
      write_comparison(arena, result, point, side, out);
    }
    json_close_array(out);
  } else if (sim_sides(result) > 1) {
    write_comparison(arena, result, point, 1, json_key(out, "versus"));
  }
  json_close_object(out);
}

static void write_arms(const struct sim_result *result, struct buffer *out) {
  if (sim_sides(result) > 1 && !sim_weighs(result)) {
    values_write_json(result->comparisons.at[0].settings, json_key(out, "versus"));
    json_string(json_key(out, "versus_label"), result->comparisons.at[0].label);
  } else {
    json_null(json_key(out, "versus"));
  }
  json_open_array(json_key(out, "weighed"));
  for (size_t index = 0; sim_weighs(result) && index < result->comparisons.count; index++) {
    json_open_object(out);
    write_weight(&result->comparisons.at[index], out);
    json_close_object(out);
  }
  json_close_array(out);
}

/* Each value of one param, in the order in which the points first have it. */
static void write_axis(struct arena *arena, const struct sim_result *result, size_t axis, struct buffer *out) {
  struct map seen = {0};
  json_open_object(out);
  json_string(json_key(out, "name"), result->points.at[0].params.all.at[axis].name);
  json_open_array(json_key(out, "values"));
  for (size_t index = 0; index < result->points.count; index++) {
    const char *value = result->points.at[index].params.all.at[axis].json;
    if (!map_get(&seen, value)) {
      map_put(arena, &seen, value, &seen);
      json_raw(out, value);
    }
  }
  json_close_array(out);
  json_close_object(out);
}

static void write_until(const struct sim_result *result, struct buffer *out) {
  if (!result->until) {
    json_null(out);
    return;
  }
  json_open_object(out);
  json_number(json_key(out, "error"), result->until_error);
  json_bool(json_key(out, "relative"), result->until_is_relative);
  json_bool(json_key(out, "reached"), result->until_reached);
  json_close_object(out);
}

void sim_write_json(struct arena *arena, const void *sim_result, struct buffer *out) {
  const struct sim_result *result = sim_with_labels(arena, sim_result);
  heading_write_json(&result->heading, "sim", result->interrupted, out);
  write_until(result, json_key(out, "until"));
  write_arms(result, out);
  json_open_array(json_key(out, "cut_reports"));
  EACH (const char, name, result->cut_maps) {
    json_string(out, name);
  }
  json_close_array(out);
  json_open_array(json_key(out, "varied"));
  for (size_t axis = 0; axis < result->points.at[0].params.all.count; axis++) {
    write_axis(arena, result, axis, out);
  }
  json_close_array(out);
  struct side totals = sim_totals(result);
  json_count(json_key(out, "runs"), totals.runs);
  json_count(json_key(out, "failed"), totals.failed);
  json_count(json_key(out, "skipped"), result->skipped);
  json_open_array(json_key(out, "points"));
  for (size_t index = 0; index < result->points.count; index++) {
    write_point(arena, result, &result->points.at[index], out);
  }
  json_close_array(out);
  json_close_object(out);
}
