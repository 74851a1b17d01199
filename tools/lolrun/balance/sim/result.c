/* Adding up and storing the results of `sim`. */
#include "tools/lolrun/balance/sim/result.h"

#include "tools/lolrun/balance/work/shard.h"

#include <string.h>

const unsigned sim_percentiles[PERCENTILE_COUNT] = {1, 5, 25, 50, 75, 95, 99};

size_t sim_sides(const struct sim_result *result) {
  return 1 + result->comparisons.count;
}

bool sim_weighs(const struct sim_result *result) {
  return result->comparisons.count > 0 && result->comparisons.at[0].step != 0;
}

const char *sim_replay(struct arena *arena, const struct sim_result *result, const struct point *point, size_t side,
                       uint64_t seed) {
  struct heading heading = result->heading;
  struct named_values settings = {0};
  if (side > 0) {
    heading.replay = result->comparisons.at[side - 1].replay;
    settings = result->comparisons.at[side - 1].settings;
  }
  return replay_command(arena, &heading, point->params, settings, seed);
}

struct side sim_totals(const struct sim_result *result) {
  struct side totals = {0};
  for (size_t index = 0; index < result->points.count; index++) {
    for (size_t side = 0; side < sim_sides(result); side++) {
      totals.runs += result->points.at[index].sides[side].runs;
      totals.failed += result->points.at[index].sides[side].failed;
    }
  }
  return totals;
}

static void side_prepare(struct arena *arena, const struct sim_result *result, bool is_base, struct side *side) {
  size_t count = result->measures.count;
  side->tallies = NEW_ARRAY(arena, struct tally, count);
  side->contrasts = is_base ? NULL : NEW_ARRAY(arena, struct contrast, count);
  for (size_t measure = 0; measure < count; measure++) {
    side->tallies[measure] = tally_create(arena, &result->measures.at[measure]);
    if (!is_base) {
      side->contrasts[measure] = contrast_create(arena, &result->measures.at[measure]);
    }
  }
}

void point_prepare(struct arena *arena, const struct sim_result *result, struct point *point) {
  point->sides = NEW_ARRAY(arena, struct side, sim_sides(result));
  for (size_t side = 0; side < sim_sides(result); side++) {
    side_prepare(arena, result, side == 0, &point->sides[side]);
  }
}

struct point point_like(struct arena *arena, const struct sim_result *result, const struct point *from) {
  struct point point = *from;
  point.sides = NEW_ARRAY(arena, struct side, sim_sides(result));
  for (size_t side = 0; side < sim_sides(result); side++) {
    point.sides[side] = from->sides[side];
    side_prepare(arena, result, side == 0, &point.sides[side]);
  }
  return point;
}

void point_clear(const struct sim_result *result, struct point *point) {
  point->used_chance = false;
  for (struct side *side = point->sides; side < point->sides + sim_sides(result); side++) {
    side->runs = 0;
    side->failed = 0;
    for (size_t measure = 0; measure < result->measures.count; measure++) {
      tally_clear(&side->tallies[measure]);
      if (side->contrasts) {
        contrast_clear(&side->contrasts[measure]);
      }
    }
  }
}

size_t side_failures_kept(const struct side *side) {
  return side->failed < FAILURES_KEPT ? (size_t)side->failed : FAILURES_KEPT;
}

bool side_would_keep(const struct side *side, uint64_t run) {
  return side->failed < FAILURES_KEPT || side->failures[FAILURES_KEPT - 1].run >= run;
}

void side_add_failure(struct arena *arena, struct side *side, uint64_t run, const char *message) {
  size_t place = side->failed < FAILURES_KEPT ? (size_t)side->failed : FAILURES_KEPT - 1;
  bool is_kept = side_would_keep(side, run);
  side->failed++;
  if (!is_kept) {
    return;
  }
  char *room = side->failures[place].message;
  room = room ? room : arena_allocate(arena, LOL_MESSAGE_SIZE, 1);
  snprintf(room, LOL_MESSAGE_SIZE, "%s", message);
  for (; place > 0 && side->failures[place - 1].run > run; place--) {
    side->failures[place] = side->failures[place - 1];
  }
  side->failures[place] = (struct failure){run, room};
}

static void side_merge(struct arena *arena, size_t measures, struct side *into, const struct side *from) {
  for (size_t index = 0; index < side_failures_kept(from); index++) {
    side_add_failure(arena, into, from->failures[index].run, from->failures[index].message);
  }
  into->failed += from->failed - side_failures_kept(from);
  into->runs += from->runs;
  for (size_t measure = 0; measure < measures; measure++) {
    tally_merge(arena, &into->tallies[measure], &from->tallies[measure]);
    if (into->contrasts) {
      contrast_merge(arena, &into->contrasts[measure], &from->contrasts[measure]);
    }
  }
}

void point_merge(struct arena *arena, const struct sim_result *result, struct point *into, const struct point *from) {
  for (size_t side = 0; side < sim_sides(result); side++) {
    side_merge(arena, result->measures.count, &into->sides[side], &from->sides[side]);
  }
  into->used_chance |= from->used_chance;
}

static void transfer_side(struct wire *wire, size_t measures, struct side *side) {
  wire_count(wire, &side->runs, MAX_RUNS);
  wire_count(wire, &side->failed, side->runs);
  for (size_t index = 0; index < side_failures_kept(side); index++) {
    struct failure *failure = &side->failures[index];
    const char *message = failure->message;
    wire_count(wire, &failure->run, MAX_RUNS);
    wire_text(wire, &message);
    if (!wire->out) {
      failure->message = arena_allocate(wire->arena, LOL_MESSAGE_SIZE, 1);
      snprintf(failure->message, LOL_MESSAGE_SIZE, "%s", message);
    }
  }
  for (size_t measure = 0; measure < measures; measure++) {
    tally_transfer(wire, &side->tallies[measure]);
    wire_require(wire, side->tallies[measure].count <= side->runs);
  }
}

static void transfer_point(struct wire *wire, const struct sim_result *result, struct point *point) {
  /* Each tally takes at least a byte, which bounds the memory. */
  wire_require(wire, wire->out || sim_sides(result) * result->measures.count <= (size_t)(wire->end - wire->next));
  if (wire->broken) {
    return;
  }
  if (!wire->out) {
    point_prepare(wire->arena, result, point);
  }
  values_transfer(wire, &point->params);
  wire_require(wire, point->params.all.count == result->points.at[0].params.all.count);
  for (size_t side = 0; side < sim_sides(result); side++) {
    transfer_side(wire, result->measures.count, &point->sides[side]);
  }
  for (size_t side = 1; side < sim_sides(result); side++) {
    for (size_t measure = 0; measure < result->measures.count; measure++) {
      contrast_transfer(wire, &point->sides[side].contrasts[measure]);
      wire_require(wire, point->sides[side].contrasts[measure].pairs <= point->sides[0].runs);
    }
  }
}

static void transfer_comparisons(struct wire *wire, struct sim_result *result) {
  if (wire->has_first_layout) {
    struct comparison versus = {.replay = result->heading.replay};
    values_transfer(wire, &versus.settings);
    versus.label = values_text(wire->arena, versus.settings);
    if (versus.settings.all.count > 0) {
      PUSH(wire->arena, result->comparisons, versus);
    }
    return;
  }
  WIRE_LENGTH(wire, result->comparisons);
  wire_require(wire, result->comparisons.count <= MAX_COMPARISONS);
  for (size_t index = 0; index < result->comparisons.count; index++) {
    struct comparison *comparison = &result->comparisons.at[index];
    wire_text(wire, &comparison->label);
    values_transfer(wire, &comparison->settings);
    wire_text(wire, &comparison->replay);
    wire_number(wire, &comparison->step);
    wire_require(wire, sim_weighs(result) ? comparison->step != 0 && comparison->settings.all.count == 1 : index == 0);
  }
}

static void transfer(struct wire *wire, void *sim_result) {
  struct sim_result *result = sim_result;
  heading_transfer(wire, &result->heading);
  transfer_comparisons(wire, result);
  wire_count(wire, &result->skipped, MAX_POINTS);
  wire_bool(wire, &result->used_chance);
  WIRE_LENGTH(wire, result->measures);
  for (size_t measure = 0; measure < result->measures.count; measure++) {
    measure_transfer(wire, &result->measures.at[measure]);
  }
  WIRE_LENGTH(wire, result->points);
  wire_require(wire, result->points.count > 0);
  for (size_t index = 0; index < result->points.count && !wire->broken; index++) {
    transfer_point(wire, result, &result->points.at[index]);
  }
}

static bool can_merge(const struct sim_result *into, const struct sim_result *from) {
  bool fits = into->measures.count == from->measures.count && into->points.count == from->points.count &&
              sim_sides(into) == sim_sides(from);
  for (size_t measure = 0; fits && measure < into->measures.count; measure++) {
    fits = into->measures.at[measure].labels.count == from->measures.at[measure].labels.count &&
           into->measures.at[measure].is_map == from->measures.at[measure].is_map;
  }
  for (size_t index = 0; fits && index < into->points.count; index++) {
    for (size_t side = 0; fits && side < sim_sides(into); side++) {
      fits = into->points.at[index].sides[side].runs + from->points.at[index].sides[side].runs <= MAX_RUNS;
    }
  }
  return fits;
}

static bool merge(struct arena *arena, void *into_result, const void *from_result) {
  struct sim_result *into = into_result;
  const struct sim_result *from = from_result;
  if (!can_merge(into, from)) {
    return false;
  }
  into->used_chance |= from->used_chance;
  for (size_t index = 0; index < into->points.count; index++) {
    point_merge(arena, into, &into->points.at[index], &from->points.at[index]);
  }
  return true;
}

const struct result_kind sim_kind = {
    "sim", sizeof(struct sim_result), transfer, merge, sim_write_text, sim_write_json, sim_write_csv};
