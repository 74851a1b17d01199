/* `lolrun sim`: reads its flags, and lays out the points of the sweep. */
#include "tools/lolrun/balance/sim/arms.h"
#include "tools/lolrun/balance/sim/sweep.h"
#include "tools/lolrun/balance/work/player.h"
#include "tools/lolrun/balance/work/variants.h"
#include "tools/lolrun/balance/work/vary.h"
#include "tools/lolrun/files.h"

#include <string.h>

enum { DEFAULT_RUNS = 1000, DEFAULT_MOST_RUNS = 1000 * 1000 };

static const struct flag flag_runs = {"--runs", "N", "Runs of each point: 1000, or with --until at most 1000000.",
                                      false};
static const struct flag flag_until = {"--until", "ERROR", "Run until every interval is this tight: 0.5 or 1%.", false};

static bool read_length(struct invocation *invocation, struct sweep_plan *plan, struct sim_result *result) {
  result->until = flag_text(invocation, &flag_until);
  plan->runs = result->until ? DEFAULT_MOST_RUNS : DEFAULT_RUNS;
  if (result->until) {
    const struct node *error = parse_quietly(invocation->arena, result->until);
    if (!error || error->kind != NODE_LITERAL || error->type->kind != LOL_NUMBER || error->value.number <= 0) {
      report_problem(invocation, "--until takes a number above 0, such as 0.5 or 1%%, not '%s'", result->until);
      return false;
    }
    if (flag_given(invocation, &flag_out)) {
      report_problem(invocation, "--until cannot be sharded: no shard knows how tight the whole result is");
      report_hint(invocation->diagnostics, "use --runs");
      return false;
    }
    result->until_error = error->value.number;
    result->until_is_relative = strchr(result->until, '%') != NULL;
  }
  return flag_count(invocation, &flag_runs, 1, MAX_RUNS, &plan->runs);
}

static bool check_study(struct invocation *invocation, const struct study *study) {
  if (study->space.size > MAX_POINTS) {
    report_problem(invocation, "this sweep has more than %d points", MAX_POINTS);
    report_hint(invocation->diagnostics, "take larger steps, as in --vary \"size=0..1000 by 50\", or use `optimize`");
    return false;
  }
  EACH (const struct script_report, report, study->loaded.script->reports) {
    if (study->reports.readers[report_index].measure == NO_MEASURE && !flag_given(invocation, &flag_report)) {
      report_warning(invocation->diagnostics, report->place, "'%s' is left out: sim cannot count %s", report->name,
                     report->type->kind == LOL_MAP ? "a map of anything but numbers" : "a list or an object");
    }
  }
  return true;
}

/* Describes the point, and asks each arm about it. The first that has an objection ends that. */
static enum play_result try_point(struct arena *arena, struct player *player, const uint64_t *digits,
                                  struct point *point) {
  enum play_result result = player_describe(player, (struct play){.digits = digits}, arena, &point->params);
  for (size_t arm = 1; arm < player->study->arms.count; arm++) {
    if (result == PLAY_REFUSED || variant_error(player->variant)) {
      break;
    }
    struct arena scratch = {0};
    struct named_values unused;
    result = player_describe(player, (struct play){.digits = digits, .arm = arm, .values = point->params.all.at},
                             &scratch, &unused);
    arena_free(&scratch);
  }
  return result;
}

/* Leaves out the points that a param refuses. If that is all of them, it reports the reason for the last. */
static bool lay_out_points(struct invocation *invocation, struct sweep_plan *plan, struct sim_result *result) {
  struct arena *arena = invocation->arena;
  const struct space *space = &plan->study->space;
  struct player *player = player_create(plan->study);
  uint64_t *digits = NEW_ARRAY(arena, uint64_t, space->digit_count);
  struct point point = {0};
  bool is_broken = false;
  for (uint64_t number = 0; number < space->size && !is_broken; number++) {
    space_point(space, number, digits);
    if (try_point(arena, player, digits, &point) == PLAY_REFUSED) {
      result->skipped += !player->lacking || player->variant->arm > 0;
      continue;
    }
    is_broken = variant_error(player->variant) != NULL;
    point_prepare(arena, result, &point);
    PUSH(arena, result->points, point);
    PUSH(arena, plan->numbers, number);
  }
  if (is_broken || result->points.count == 0) {
    player_report(player, invocation->diagnostics);
  }
  if (is_broken && plan->study->number_count > 0) {
    point.params.all.count = plan->study->number_count;
    report_problem(invocation, "the game cannot have %s", values_text(arena, point.params));
  }
  player_destroy(player);
  return !is_broken && result->points.count > 0;
}

static enum exit_status simulate(struct study *study, struct sweep_plan *plan, struct sim_result *result) {
  struct invocation *invocation = study->task->invocation;
  result->heading = study_heading(study);
  if (!check_study(invocation, study) || !arms_read(study, result) || !check_outputs(invocation)) {
    return STATUS_INVALID;
  }
  result->measures.at = study->reports.measures.at;
  result->measures.count = study->reports.measures.count;
  if (!lay_out_points(invocation, plan, result)) {
    return STATUS_INVALID;
  }
  task_start(study->task, &study->loaded.game, study->fingerprint);
  sweep_play(plan, result);
  return task_finish(study->task, result);
}

static enum exit_status run_sim(struct invocation *invocation) {
  struct task task;
  struct study study;
  struct sweep_plan plan = {.study = &study};
  struct sim_result result = {0};
  if (!task_read(invocation, &sim_kind, &task) || !read_length(invocation, &plan, &result)) {
    return STATUS_INVALID;
  }
  enum exit_status status = study_open(&task, invocation->operands.at[0], VARY_NAMED, &study);
  status = status == STATUS_OK ? simulate(&study, &plan, &result) : status;
  study_close(&study);
  return status;
}

const struct command sim_command = {
    .name = "sim",
    .operands = "SCRIPT.lol",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Run a script many times, and give the spread of each report.",
    .details = "Every point of a sweep runs on the same seeds. Ctrl-C stops early and prints what there is.\n"
               "A NAME is a param, a constant, or a class and a path such as sword.bonus.attack.",
    .example = "lolrun sim duel.lol --runs 10000 --vary level --vary armour=0..10 --csv out.csv\n"
               "lolrun sim duel.lol --set weapon=axe --vs weapon=bow --until 1%\n"
               "lolrun sim duel.lol --vary sword.bonus.attack=30..40 --vs-mod patch.yaml\n"
               "lolrun sim duel.lol --weigh archer.attack=5 --weigh archer.armour=10",
    .flags = (const struct flag *const[]){&flag_runs, &flag_until, &flag_set, &flag_vary, &flag_versus,
                                          &flag_versus_mod, &flag_versus_spec, &flag_weigh, &flag_report, &flag_csv,
                                          &flag_charts, TASK_FLAGS, NULL},
    .run = run_sim,
};
