/* Reads the goal from the command line, and runs points against it. */
#include "tools/lolrun/balance/optimize/judge.h"

#include "tools/lolrun/balance/statistics/keys.h"
#include "tools/lolrun/balance/work/vary.h"

#include <string.h>

enum { DEFAULT_RUNS = 100, DEFAULT_BUDGET = 100 * 1000, DEFAULT_EXHAUSTIVE_LIMIT = 1000 * 1000 };
#define MAX_BUDGET UINT64_C(1000000000000)

const struct flag flag_maximize = {"--maximize", "REPORT", "Look for the highest value of this report.", false};
const struct flag flag_minimize = {"--minimize", "REPORT", "Look for the lowest value of this report.", false};
const struct flag flag_target = {"--target", "REPORT=VALUE", "Look for the mean or share that is closest to this.", 0};
const struct flag flag_runs_each = {"--runs", "N", "Runs of each setting that uses chance; 100 by default.", false};
const struct flag flag_budget = {
    "--budget", "RUNS", "The most runs to search with; by default 100000, or 1000000 if that tries all.", false};

static bool find_objective(struct invocation *invocation, const char *name, struct goal *goal) {
  const struct reports *reports = &goal->study->reports;
  if (!reports_find(invocation, reports, name, &goal->objective)) {
    return false;
  }
  const struct script_report *report = reports->script->reports.at[goal->objective.index];
  goal->measure = reports->readers[goal->objective.index].measure;
  if (report->type->kind != LOL_NUMBER && report->type->kind != LOL_BOOL && !goal->objective.key) {
    report_error(invocation->diagnostics, report->place, "'%s' has no best value: it is not a number or a bool", name);
    if (goal->measure != NO_MEASURE && report->type->kind == LOL_MAP) {
      report_hint(invocation->diagnostics, "name one of its keys, as in '%s[KEY]'", name);
    } else {
      report_hint(invocation->diagnostics, "add a report that compares or counts it");
    }
    return false;
  }
  return true;
}

static bool read_target(struct invocation *invocation, const char *text, struct goal *goal) {
  const char *equals = strrchr(text, '=');
  if (!equals || !read_plain_number(invocation->arena, equals + 1, &goal->aim.target)) {
    report_problem(invocation, "--target takes a report and a number, such as won=50%%, not '%s'", text);
    return false;
  }
  size_t length = (size_t)(equals - text);
  while (length > 0 && text[length - 1] == ' ') {
    length--;
  }
  goal->aim.target_text = equals + 1 + strspn(equals + 1, " ");
  if (!find_objective(invocation, arena_copy(invocation->arena, text, length), goal)) {
    return false;
  }
  if (goal->study->reports.measures.at[goal->measure].is_bool && (goal->aim.target < 0 || goal->aim.target > LOL_ONE)) {
    report_problem(invocation, "--target %s: '%s' is a bool, so its target is a share from 0%% to 100%%", text,
                   goal->objective.name);
    return false;
  }
  return true;
}

static bool read_aim(struct invocation *invocation, struct goal *goal) {
  const char *highest = flag_text(invocation, &flag_maximize);
  const char *lowest = flag_text(invocation, &flag_minimize);
  const char *target = flag_text(invocation, &flag_target);
  if (!!highest + !!lowest + !!target != 1) {
    report_problem(invocation, "give either --maximize REPORT or --minimize REPORT%s",
                   invocation->command == &optimize_command ? " or --target REPORT=VALUE" : "");
    return false;
  }
  goal->aim.maximize = highest != NULL;
  return target ? read_target(invocation, target, goal) : find_objective(invocation, highest ? highest : lowest, goal);
}

bool goal_read(struct study *study, struct goal *goal) {
  struct invocation *invocation = study->task->invocation;
  *goal = (struct goal){.study = study, .runs = DEFAULT_RUNS, .budget = DEFAULT_BUDGET};
  if (!read_aim(invocation, goal) || !flag_count(invocation, &flag_runs_each, 1, MAX_RUNS, &goal->runs) ||
      !flag_count(invocation, &flag_budget, 1, MAX_BUDGET, &goal->budget)) {
    return false;
  }
  goal->exhaustive_limit = flag_given(invocation, &flag_budget) ? goal->budget : DEFAULT_EXHAUSTIVE_LIMIT;
  return conditions_read(study, &goal->conditions);
}

struct judge *judge_create(const struct goal *goal) {
  const struct study *study = goal->study;
  struct player *player = player_create(study);
  struct judge *judge = NEW(&player->arena, struct judge);
  judge->goal = goal;
  judge->player = player;
  judge->digits = NEW_ARRAY(&player->arena, uint64_t, study->space.digit_count);
  judge->tallies = NEW_ARRAY(&player->arena, struct tally, study->reports.measures.count);
  for (size_t measure = 0; measure < study->reports.measures.count; measure++) {
    judge->tallies[measure] = tally_create(&player->arena, &study->reports.measures.at[measure]);
  }
  tester_create(&player->arena, &goal->conditions, &judge->tester);
  return judge;
}

void judge_destroy(struct judge *judge) {
  if (judge) {
    player_destroy(judge->player);
  }
}

struct estimate judge_objective(const struct judge *judge) {
  const struct tally *tally = tally_of_key(&judge->tallies[judge->goal->measure], judge->goal->objective.key);
  return tally_estimate(tally, measure_parts(tally->measure) - 1);
}

static bool note_param(void *tester, const struct question *question) {
  tester_note_param(tester, question);
  return true;
}

static enum verdict play_runs(struct judge *judge, uint64_t first_run, uint64_t runs, struct candidate *candidate) {
  struct player *player = judge->player;
  struct play play = {.digits = candidate->digits.at, .on_param = note_param, .context = &judge->tester};
  do {
    if (pool_interrupted()) {
      return VERDICT_UNFINISHED;
    }
    play.run = first_run + candidate->runs++;
    enum play_result result = player_play(player, &play);
    candidate->used_chance |= player->used_chance;
    judge->passed_limit |= player->passed_limit;
    if (result == PLAY_REFUSED && candidate->runs == 1) {
      return VERDICT_REFUSED;
    }
    if (result != PLAY_DONE) {
      player_message(player, judge->message);
      return VERDICT_FAILED;
    }
    player_count(player, judge->tallies, play.run);
  } while (candidate->used_chance && candidate->runs < runs);
  return VERDICT_FEASIBLE;
}

/* Of a point whose runs all ended well. */
static enum verdict weigh(struct judge *judge, struct candidate *candidate) {
  const struct tally *objective = &judge->tallies[judge->goal->measure];
  if (objective->count < candidate->runs) {
    snprintf(judge->message, sizeof(judge->message), "the script ended before it reported '%s'",
             objective->measure->name);
    return VERDICT_FAILED;
  }
  if (!keys_cover(&objective->keys, judge->goal->objective.key)) {
    snprintf(judge->message, sizeof(judge->message), "'%s' has more than the limit of %d keys",
             objective->measure->name, MAX_REPORT_KEYS);
    return VERDICT_FAILED;
  }
  candidate->objective = judge_objective(judge).value;
  const char *error = NULL;
  double distance = tester_distance(&judge->tester, judge->player, judge->tallies, &error);
  if (error) {
    snprintf(judge->message, sizeof(judge->message), "--where: %s", error);
    return VERDICT_FAILED;
  }
  if (distance > 0) {
    candidate->distance = distance;
    return VERDICT_RULED_OUT;
  }
  candidate->merit = merit_of(judge->goal->aim, candidate->objective);
  return VERDICT_FEASIBLE;
}

struct candidate judge_point(struct judge *judge, uint64_t *digits, uint64_t first_run, uint64_t runs) {
  const struct study *study = judge->goal->study;
  struct candidate candidate = {.digits = {.at = digits, .count = study->space.digit_count}};
  for (size_t measure = 0; measure < study->reports.measures.count; measure++) {
    tally_clear(&judge->tallies[measure]);
  }
  candidate.verdict = play_runs(judge, first_run, runs, &candidate);
  if (candidate.verdict == VERDICT_FEASIBLE) {
    candidate.verdict = weigh(judge, &candidate);
  }
  candidate.message = candidate.verdict == VERDICT_FAILED ? judge->message : NULL;
  return candidate;
}
