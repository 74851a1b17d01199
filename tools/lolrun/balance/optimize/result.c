/* Ordering, adding up and storing the results of `optimize`. */
#include "tools/lolrun/balance/optimize/result.h"

#include "tools/lolrun/balance/work/dice.h"
#include "tools/lolrun/balance/work/shard.h"

#include <stdlib.h>

void effort_merge(struct effort *into, const struct effort *from) {
  into->tried += from->tried;
  into->feasible += from->feasible;
  into->failed += from->failed;
  into->runs += from->runs;
  into->used_chance |= from->used_chance;
  into->passed_limit |= from->passed_limit;
  into->missed_values |= from->missed_values;
}

static int compare_builds(const void *a, const void *b) {
  return candidate_compare(&(*(struct build *const *)a)->candidate, &(*(struct build *const *)b)->candidate);
}

static void keep_best(struct builds *builds, uint64_t keep) {
  struct build **all = builds->all.at;
  if (builds->all.count > 1) {
    qsort(all, builds->all.count, sizeof(*all), compare_builds);
  }
  size_t kept = 0;
  for (size_t index = 0; index < builds->all.count && kept < keep; index++) {
    if (kept == 0 || compare_builds(&all[kept - 1], &all[index]) != 0) {
      all[kept++] = all[index];
    }
  }
  builds->all.count = kept;
}

struct builds optimize_winners(struct arena *arena, const struct optimize_result *result) {
  struct builds winners = {0};
  EACH (const struct build, finalist, result->finalists.all) {
    if (finalist->holds) {
      struct build *winner = NEW(arena, struct build);
      *winner = *finalist;
      winner->candidate.merit = merit_of(result->aim, finalist->objective.value);
      PUSH(arena, winners.all, winner);
    }
  }
  keep_best(&winners, result->top);
  return winners;
}

bool optimize_is_proven(const struct optimize_result *result) {
  const struct effort *effort = &result->effort;
  return effort->exhaustive && !effort->used_chance && !effort->passed_limit && !effort->missed_values &&
         !effort->interrupted;
}

uint64_t build_seed(const struct optimize_result *result, const struct build *build) {
  if (!build->candidate.used_chance) {
    return 0;
  }
  return seed_of_run(result->heading.seed, build->candidate.message ? build->candidate.runs - 1 : result->runs);
}

const char *build_replay(struct arena *arena, const struct optimize_result *result, const struct build *build) {
  return replay_command(arena, &result->heading, build->params, (struct named_values){0}, build_seed(result, build));
}

static void transfer_effort(struct wire *wire, struct effort *effort) {
  wire_count(wire, &effort->tried, UINT64_MAX);
  wire_count(wire, &effort->feasible, effort->tried);
  wire_count(wire, &effort->failed, effort->tried - effort->feasible);
  wire_count(wire, &effort->runs, UINT64_MAX);
  wire_bool(wire, &effort->exhaustive);
  wire_bool(wire, &effort->used_chance);
  wire_bool(wire, &effort->passed_limit);
  wire_bool(wire, &effort->missed_values);
}

static void transfer_swaps(struct wire *wire, struct swaps *swaps) {
  WIRE_LENGTH(wire, swaps->all);
  for (size_t index = 0; index < swaps->all.count; index++) {
    struct swap *swap = &swaps->all.at[index];
    wire_text(wire, &swap->param);
    wire_text(wire, &swap->from);
    wire_text(wire, &swap->to);
    wire_number(wire, &swap->objective);
  }
}

static void transfer_finalist(struct wire *wire, struct build *build) {
  values_transfer(wire, &build->reports);
  wire_bool(wire, &build->holds);
  wire_number(wire, &build->objective.value);
  wire_number(wire, &build->objective.low);
  wire_number(wire, &build->objective.high);
  wire_bool(wire, &build->objective.bounded);
  transfer_swaps(wire, &build->swaps);
}

static void transfer_failure(struct wire *wire, struct build *build) {
  wire_count(wire, &build->candidate.runs, MAX_RUNS);
  wire_text(wire, &build->candidate.message);
  build->candidate.verdict = VERDICT_FAILED;
}

static void transfer_builds(struct wire *wire, size_t param_count, struct builds *builds,
                            void (*transfer_rest)(struct wire *wire, struct build *build)) {
  WIRE_LENGTH(wire, builds->all);
  for (size_t index = 0; index < builds->all.count && !wire->broken; index++) {
    struct build *build = builds->all.at[index] = wire_array(wire, builds->all.at[index], 1, sizeof(*build));
    candidate_transfer(wire, &build->candidate);
    values_transfer(wire, &build->params);
    wire_require(wire, build->params.all.count == param_count);
    transfer_rest(wire, build);
  }
}

/* This part comes last, and only with --where. The first release's shards end before it. */
static void transfer_excluded(struct wire *wire, struct optimize_result *result) {
  if (!wire->out) {
    result->lacks_excluded = result->conditions.count > 0 && wire->next == wire->end;
  }
  if (result->conditions.count == 0 || result->lacks_excluded) {
    return;
  }
  for (size_t finalist = 0; finalist < result->finalists.all.count && !wire->broken; finalist++) {
    struct swaps *excluded = &result->finalists.all.at[finalist]->excluded;
    wire_count(wire, &excluded->count, UINT64_MAX);
    transfer_swaps(wire, excluded);
    for (size_t index = 0; index < excluded->all.count; index++) {
      wire_text(wire, &excluded->all.at[index].breaks);
    }
  }
}

static void transfer_aim(struct wire *wire, struct aim *aim) {
  bool has_target = aim->target_text != NULL;
  wire_bool(wire, &aim->maximize);
  if (!wire->has_first_layout) {
    wire_bool(wire, &has_target);
  }
  if (has_target) {
    wire_text(wire, &aim->target_text);
    wire_number(wire, &aim->target);
  }
}

static void transfer(struct wire *wire, void *optimize_result) {
  struct optimize_result *result = optimize_result;
  heading_transfer(wire, &result->heading);
  wire_text(wire, &result->objective);
  transfer_aim(wire, &result->aim);
  WIRE_TEXTS(wire, result->conditions);
  WIRE_TEXTS(wire, result->searched);
  wire_count(wire, &result->top, MAX_TOP);
  wire_count(wire, &result->runs, MAX_RUNS);
  wire_count(wire, &result->space, UINT64_MAX);
  transfer_effort(wire, &result->effort);
  transfer_builds(wire, result->searched.count, &result->finalists, transfer_finalist);
  transfer_builds(wire, result->searched.count, &result->failures, transfer_failure);
  transfer_excluded(wire, result);
}

static void merge_builds(struct arena *arena, struct builds *into, const struct builds *from, uint64_t keep) {
  EACH (struct build, build, from->all) {
    PUSH(arena, into->all, build);
  }
  keep_best(into, keep);
}

static bool merge(struct arena *arena, void *into_result, const void *from_result) {
  struct optimize_result *into = into_result;
  const struct optimize_result *from = result_copy(arena, &optimize_kind, from_result);
  if (into->searched.count != from->searched.count || into->space != from->space ||
      into->effort.exhaustive != from->effort.exhaustive) {
    return false;
  }
  effort_merge(&into->effort, &from->effort);
  merge_builds(arena, &into->finalists, &from->finalists, into->top + SPARE_FINALISTS);
  merge_builds(arena, &into->failures, &from->failures, FAILED_BUILDS_KEPT);
  return true;
}

const struct result_kind optimize_kind = {
    "optimize",        sizeof(struct optimize_result), transfer, merge, optimize_write_text, optimize_write_json,
    optimize_write_csv};
