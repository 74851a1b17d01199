/* Adding up and storing the results of `sim`. */
#include "tools/lolrun/balance/sim/result.h"

#include "tools/lolrun/balance/work/shard.h"

#include <string.h>

const unsigned sim_percentiles[PERCENTILE_COUNT] = {1, 5, 25, 50, 75, 95, 99};

size_t sim_sides(const struct sim_result *result) {
  return result->versus.all.count > 0 ? 2 : 1;
}

struct side sim_totals(const struct sim_result *result) {
  struct side totals = {0};
  for (size_t index = 0; index < result->points.count; index++) {
    const struct side *sides = result->points.at[index].sides;
    totals.runs += sides[0].runs + sides[1].runs;
    totals.failed += sides[0].failed + sides[1].failed;
  }
  return totals;
}

void point_prepare(struct arena *arena, const struct sim_result *result, struct point *point) {
  size_t count = result->measures.count;
  for (size_t side = 0; side < sim_sides(result); side++) {
    point->sides[side].tallies = NEW_ARRAY(arena, struct tally, count);
    for (size_t measure = 0; measure < count; measure++) {
      point->sides[side].tallies[measure] = tally_create(arena, &result->measures.at[measure]);
    }
  }
  point->contrasts = sim_sides(result) == 2 ? NEW_ARRAY(arena, struct contrast, count) : NULL;
  for (size_t measure = 0; point->contrasts && measure < count; measure++) {
    point->contrasts[measure] = contrast_create(arena, &result->measures.at[measure]);
  }
}

void point_clear(const struct sim_result *result, struct point *point) {
  for (size_t side = 0; side < sim_sides(result); side++) {
    point->sides[side].runs = 0;
    point->sides[side].failed = 0;
    for (size_t measure = 0; measure < result->measures.count; measure++) {
      tally_clear(&point->sides[side].tallies[measure]);
    }
  }
  for (size_t measure = 0; point->contrasts && measure < result->measures.count; measure++) {
    contrast_clear(&point->contrasts[measure]);
  }
}

size_t side_failures_kept(const struct side *side) {
  return side->failed < FAILURES_KEPT ? (size_t)side->failed : FAILURES_KEPT;
}

void side_add_failure(struct arena *arena, struct side *side, uint64_t run, const char *message) {
  size_t place = side_failures_kept(side);
  side->failed++;
  if (place == FAILURES_KEPT && side->failures[--place].run < run) {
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
  }
}

void point_merge(struct arena *arena, const struct sim_result *result, struct point *into, const struct point *from) {
  for (size_t side = 0; side < sim_sides(result); side++) {
    side_merge(arena, result->measures.count, &into->sides[side], &from->sides[side]);
  }
  for (size_t measure = 0; into->contrasts && measure < result->measures.count; measure++) {
    contrast_merge(arena, &into->contrasts[measure], &from->contrasts[measure]);
  }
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
  if (!wire->out) {
    point_prepare(wire->arena, result, point);
  }
  values_transfer(wire, &point->params);
  wire_require(wire, point->params.all.count == result->points.at[0].params.all.count);
  for (size_t side = 0; side < sim_sides(result); side++) {
    transfer_side(wire, result->measures.count, &point->sides[side]);
  }
  for (size_t measure = 0; point->contrasts && measure < result->measures.count; measure++) {
    contrast_transfer(wire, &point->contrasts[measure]);
    wire_require(wire, point->contrasts[measure].pairs <= point->sides[0].runs);
  }
}

static void transfer(struct wire *wire, void *sim_result) {
  struct sim_result *result = sim_result;
  heading_transfer(wire, &result->heading);
  values_transfer(wire, &result->versus);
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
    fits = into->measures.at[measure].labels.count == from->measures.at[measure].labels.count;
  }
  for (size_t index = 0; fits && index < into->points.count; index++) {
    const struct side *ours = into->points.at[index].sides;
    const struct side *theirs = from->points.at[index].sides;
    fits = ours[0].runs + theirs[0].runs <= MAX_RUNS && ours[1].runs + theirs[1].runs <= MAX_RUNS;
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
