/* `lolrun sim`: reads its flags, and lays out the points of the sweep. */
#include "tools/lolrun/balance/sim/sweep.h"
#include "tools/lolrun/balance/work/player.h"
#include "tools/lolrun/balance/work/vary.h"

#include <string.h>

enum { DEFAULT_RUNS = 1000, DEFAULT_MOST_RUNS = 1000 * 1000 };

static const struct flag flag_runs = {"--runs", "N", "Runs of each point: 1000, or with --until at most 1000000.",
                                      false};
static const struct flag flag_until = {"--until", "ERROR", "Run until every interval is this tight: 0.5 or 1%.", false};
static const struct flag flag_versus = {"--vs", "NAME=VALUE", "Compare with this setting, on the same seeds.", true};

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

static bool read_versus(struct invocation *invocation, struct sweep_plan *plan, struct sim_result *result) {
  const struct script *script = plan->study->loaded.script;
  struct param_setting *versus = NEW_ARRAY(invocation->arena, struct param_setting, script->params.count);
  EACH (struct given_flag, given, invocation->flags) {
    struct param_setting setting;
    if (given->flag != &flag_versus) {
      continue;
    }
    if (!read_setting(invocation, script, &flag_versus, given->text, &setting)) {
      return false;
    }
    if (versus[setting.index].answer || plan->study->axes[setting.index]) {
      report_problem(invocation, "--vs: '%s' has a --vary or a --vs already", script->params.at[setting.index]->name);
      return false;
    }
    versus[setting.index] = setting;
    plan->versus = versus;
  }
  result->versus = typed_values(invocation->arena, script, versus);
  return true;
}

static bool check_study(struct invocation *invocation, const struct study *study) {
  if (study->space.size > MAX_POINTS) {
    report_problem(invocation, "this sweep has more than %d points", MAX_POINTS);
    report_hint(invocation->diagnostics, "take larger steps, as in --vary \"size=0..1000 by 50\", or use `optimize`");
    return false;
  }
  EACH (const struct script_report, report, study->loaded.script->reports) {
    if (study->measure_of_report[report_index] == NO_MEASURE && !flag_given(invocation, &flag_report)) {
      report_warning(invocation->diagnostics, report->place, "'%s' is left out: sim cannot count a list or an object",
                     report->name);
    }
  }
  return true;
}

/* Leaves out the points that a param refuses. If that is all of them, it reports the reason for the last. */
static bool lay_out_points(struct invocation *invocation, struct sweep_plan *plan, struct sim_result *result) {
  struct arena *arena = invocation->arena;
  const struct space *space = &plan->study->space;
  struct player *player = player_create(plan->study);
  uint64_t *digits = NEW_ARRAY(arena, uint64_t, space->digit_count);
  for (uint64_t number = 0; number < space->size; number++) {
    struct point point = {0};
    space_point(space, number, digits);
    struct play versus = {.digits = digits, .overrides = plan->versus};
    if ((plan->versus && player_describe(player, versus, arena, &point.params) == PLAY_REFUSED) ||
        player_describe(player, (struct play){.digits = digits}, arena, &point.params) == PLAY_REFUSED) {
      result->skipped += !player->lacking;
      continue;
    }
    point_prepare(arena, result, &point);
    PUSH(arena, result->points, point);
    PUSH(arena, plan->numbers, number);
  }
  if (result->points.count == 0) {
    player_report(player, invocation->diagnostics);
  }
  player_destroy(player);
  return result->points.count > 0;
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
  if (status != STATUS_OK) {
    return status;
  }
  result.heading = study_heading(&study);
  result.measures.at = study.measures.at;
  result.measures.count = study.measures.count;
  if (!check_study(invocation, &study) || !read_versus(invocation, &plan, &result) ||
      !lay_out_points(invocation, &plan, &result)) {
    return STATUS_INVALID;
  }
  task_start(&task, &study.loaded.game, study.fingerprint);
  sweep_play(&plan, &result);
  return task_finish(&task, &result);
}

const struct command sim_command = {
    .name = "sim",
    .operands = "SCRIPT.lol",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Run a script many times, and give the spread of each report.",
    .details = "Every point of a sweep runs on the same seeds. Ctrl-C stops early and prints what there is.",
    .example = "lolrun sim duel.lol --runs 10000 --vary level --vary armour=0..10 --csv out.csv\n"
               "lolrun sim duel.lol --set weapon=axe --vs weapon=bow --until 1%",
    .flags = (const struct flag *const[]){&flag_runs, &flag_until, &flag_set, &flag_vary, &flag_versus, &flag_report,
                                          &flag_csv, &flag_charts, TASK_FLAGS, NULL},
    .run = run_sim,
};
