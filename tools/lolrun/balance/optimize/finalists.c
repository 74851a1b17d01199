/* The runs that come after a search. */
#include "tools/lolrun/balance/optimize/finalists.h"

#include "tools/lolrun/balance/output/words.h"
#include "tools/lolrun/balance/statistics/keys.h"
#include "tools/lolrun/json.h"

#include <string.h>

struct report_list {
  struct arena *arena;
  struct named_values *values;
  const struct judge *judge;
};

static void add_report(struct arena *arena, struct named_values *reports, const char *name, const char *text,
                       const char *json) {
  PUSH(arena, reports->all, (struct named_value){arena_format(arena, "%s", name), text, text, json});
}

static void add_number(struct arena *arena, struct named_values *reports, const char *name, lol_number number) {
  const char *text = number_text(arena, number);
  add_report(arena, reports, name, text, text);
}

/* False if the report is no map of numbers. */
static bool list_keys(const struct report_list *list, const char *name) {
  const struct reports *reports = &list->judge->goal->study->reports;
  for (size_t measure = 0; measure < reports->measures.count; measure++) {
    const struct reading *reading = &list->judge->player->readings[measure];
    if (reports->measures.at[measure].is_map && strcmp(reports->measures.at[measure].name, name) == 0) {
      for (size_t index = 0; index < reading->entries.count && index < MAX_REPORT_KEYS; index++) {
        const struct report_entry *entry = &reading->entries.at[index];
        add_number(list->arena, list->values, keyed_name(list->arena, name, &entry->key), entry->value);
      }
      return true;
    }
  }
  return false;
}

static void list_report(void *context, lol_world *world, const lol_datum *report) {
  struct report_list *list = context;
  if (list_keys(list, report->name)) {
    return;
  }
  struct buffer text = {0};
  struct buffer json = {0};
  value_format(world, report->type, report->value, &text);
  json_value(&json, world, report->type, report->value);
  add_report(list->arena, list->values, report->name, buffer_finish(&text, list->arena),
             buffer_finish(&json, list->arena));
}

/* A number's mean, a bool's share of true, or an enum's commonest value. */
static void list_tally(struct arena *arena, const char *name, const struct tally *tally, struct named_values *reports) {
  const struct measure *measure = tally->measure;
  if (measure->is_map) {
    EACH (const struct keyed_tally, entry, tally->keys.all) {
      list_tally(arena, keyed_name(arena, name, &entry->key), &entry->tally, reports);
    }
  } else if (measure->labels.count > 0 && !measure->is_bool) {
    const char *label = measure->labels.at[tally_typical(tally)];
    struct buffer json = {0};
    json_string(&json, label);
    add_report(arena, reports, name, label, buffer_finish(&json, arena));
  } else {
    struct estimate estimate = tally_estimate(tally, measure_parts(measure) - 1);
    add_report(arena, reports, name, estimate_text(arena, estimate, measure->is_bool),
               number_text(arena, estimate.value));
  }
}

/* The seeds that follow those of the search are fresh. After Ctrl-C the search's own figure has to do. */
static void confirm(struct judge *judge, struct build *build) {
  const struct goal *goal = judge->goal;
  struct arena *arena = &judge->player->arena;
  struct candidate again = judge_point(judge, build->candidate.digits.at, goal->runs, goal->runs);
  if (again.verdict == VERDICT_UNFINISHED) {
    return;
  }
  build->holds = again.verdict == VERDICT_FEASIBLE;
  build->objective = judge_objective(judge);
  for (size_t measure = 0; measure < goal->study->reports.measures.count; measure++) {
    if (judge->tallies[measure].count > 0 && !judge->tallies[measure].measure->is_text) {
      list_tally(arena, judge->tallies[measure].measure->name, &judge->tallies[measure], &build->reports);
    }
  }
}

static void complete(struct judge *judge, struct build *build) {
  build->holds = true;
  build->objective.value = build->candidate.objective;
  struct report_list list = {&judge->player->arena, &build->reports, judge};
  if (build->candidate.used_chance) {
    confirm(judge, build);
  } else {
    player_play(judge->player,
                &(struct play){.digits = build->candidate.digits.at, .on_report = list_report, .context = &list});
  }
  const char *objective = judge->goal->objective.name;
  bool is_listed = !build->holds;
  for (size_t index = 0; index < build->reports.all.count; index++) {
    is_listed |= strcmp(build->reports.all.at[index].name, objective) == 0;
  }
  if (!is_listed) {
    add_number(list.arena, &build->reports, objective, build->objective.value);
  }
}

struct completion {
  struct search *search;
  struct builds *builds;
};

static uint64_t complete_range(void *context, size_t job, uint64_t first, uint64_t end) {
  struct completion *completion = context;
  for (uint64_t index = first; index < end; index++) {
    complete(search_judge(completion->search, job), completion->builds->all.at[index]);
  }
  return end - first;
}

static struct builds name_builds(struct search *search, const struct ranking *ranking, uint64_t most) {
  struct arena *arena = search->goal->study->task->invocation->arena;
  struct builds builds = {0};
  for (size_t index = 0; index < ranking->all.count && index < most; index++) {
    struct build *build = NEW(arena, struct build);
    build->candidate = ranking->all.at[index];
    player_describe(search_judge(search, 0)->player, (struct play){.digits = build->candidate.digits.at}, arena,
                    &build->params);
    PUSH(arena, builds.all, build);
  }
  return builds;
}

struct optimize_result search_conclude(struct search *search, uint64_t top) {
  const struct goal *goal = search->goal;
  const struct study *study = goal->study;
  struct invocation *invocation = study->task->invocation;
  struct optimize_result result = {.heading = study_heading(study),
                                   .objective = goal->objective.name,
                                   .aim = goal->aim,
                                   .top = top,
                                   .runs = goal->runs,
                                   .space = study->space.size,
                                   .effort = search->effort,
                                   .finalists = name_builds(search, &search->best, top + SPARE_FINALISTS),
                                   .failures = name_builds(search, &search->failed, FAILED_BUILDS_KEPT)};
  EACH (const struct axis, axis, study->space.axes) {
    PUSH(invocation->arena, result.searched, axis->name);
  }
  EACH (struct given_flag, given, invocation->flags) {
    if (given->flag == &flag_where) {
      PUSH(invocation->arena, result.conditions, given->text);
    }
  }
  pool_begin(study->task->pool, "confirming", result.finalists.all.count);
  pool_run(study->task->pool, result.finalists.all.count, complete_range,
           &(struct completion){search, &result.finalists});
  EACH (struct build, build, result.finalists.all) {
    if (build->reports.all.count == 0 && build_index < top) {
      complete(search_judge(search, 0), build);
    }
  }
  result.effort.interrupted = pool_interrupted();
  return result;
}

/* The moves from one build, with how each did. */
struct neighbourhood {
  struct search *search;
  const struct build *build;
  struct moves moves;
  struct candidate *results; /* by move */
  size_t *broken;            /* by move: the condition that ruled it out */
};

static uint64_t try_moves(void *context, size_t job, uint64_t first, uint64_t end) {
  struct neighbourhood *near = context;
  const struct goal *goal = near->search->goal;
  struct judge *judge = search_judge(near->search, job);
  for (uint64_t index = first; index < end; index++) {
    space_apply(&goal->study->space, near->build->candidate.digits.at, near->moves.all.at[index], judge->digits);
    struct candidate result = judge_point(judge, judge->digits, goal->runs, goal->runs);
    near->results[index].verdict = result.verdict;
    near->results[index].objective = result.objective;
    if (result.verdict == VERDICT_RULED_OUT) {
      near->broken[index] = judge->tester.first_broken;
    }
  }
  return end - first;
}

static struct swap name_swap(struct judge *judge, const struct build *build, struct move move, lol_number objective) {
  const struct space *space = &judge->goal->study->space;
  struct swap swap = {.param = move.axis->name, .objective = objective};
  if (axis_is_choice(move.axis) && move.axis->param->length > 0 && move.axis->options.count > 0) {
    swap.from = move.axis->options.at[build->candidate.digits.at[move.digit]];
    swap.to = move.axis->options.at[move.value];
    return swap;
  }
  struct named_values params;
  space_apply(space, build->candidate.digits.at, move, judge->digits);
  player_describe(judge->player, (struct play){.digits = judge->digits}, &judge->player->arena, &params);
  EACH (const struct axis, axis, space->axes) {
    swap.from = axis == move.axis ? build->params.all.at[axis_index].text : swap.from;
    swap.to = axis == move.axis ? params.all.at[axis_index].text : swap.to;
  }
  return swap;
}

/* The best of the moves that got this verdict. */
static struct swaps best_swaps(const struct neighbourhood *near, const struct optimize_result *result,
                               enum verdict verdict) {
  struct arena *arena = near->search->goal->study->task->invocation->arena;
  struct swaps swaps = {0};
  struct ranking best = {.keep = SWAPS_KEPT};
  for (uint64_t index = 0; index < near->moves.all.count && !pool_interrupted(); index++) {
    if (near->results[index].verdict == verdict) {
      struct candidate ranked = {.digits = {.at = &index, .count = 1},
                                 .merit = merit_of(result->aim, near->results[index].objective)};
      ranking_add(arena, &best, &ranked);
      swaps.count++;
    }
  }
  ranking_sort(&best);
  for (size_t index = 0; index < best.all.count; index++) {
    uint64_t move = best.all.at[index].digits.at[0];
    struct swap swap =
        name_swap(search_judge(near->search, 0), near->build, near->moves.all.at[move], near->results[move].objective);
    swap.breaks = verdict == VERDICT_RULED_OUT ? result->conditions.at[near->broken[move]] : NULL;
    PUSH(arena, swaps.all, swap);
  }
  return swaps;
}

static void add_swaps(struct search *search, const struct optimize_result *result, struct build *build) {
  const struct study *study = search->goal->study;
  struct arena *arena = study->task->invocation->arena;
  struct neighbourhood near = {.search = search, .build = build};
  space_moves(arena, &study->space, build->candidate.digits.at, &near.moves);
  size_t count = near.moves.all.count;
  near.results = NEW_ARRAY(arena, struct candidate, count);
  near.broken = NEW_ARRAY(arena, size_t, count);
  pool_begin(study->task->pool, "trying swaps", count);
  pool_run(study->task->pool, count, try_moves, &near);
  build->swaps = best_swaps(&near, result, VERDICT_FEASIBLE);
  build->excluded = best_swaps(&near, result, VERDICT_RULED_OUT);
}

void search_add_swaps(struct search *search, struct optimize_result *result) {
  const struct task *task = search->goal->study->task;
  struct builds winners = optimize_winners(task->invocation->arena, result);
  bool any_may_win = task->shard.count > 1 && result->effort.used_chance;
  EACH (struct build, build, result->finalists.all) {
    if (build->holds && (any_may_win || build->candidate.digits.at == winners.all.at[0]->candidate.digits.at)) {
      add_swaps(search, result, build);
    }
  }
  result->effort.interrupted = pool_interrupted();
}
