/* `lolrun audit`: exploits in the items of any game. */
#include "tools/lolrun/balance/audit/items.h"
#include "tools/lolrun/balance/optimize/finalists.h"

#include <string.h>

/* The score of every build is kept, so the budget bounds the memory. */
enum { MAX_BUILDS = 1000 * 1000 };

static bool refuse_goal_flags(struct invocation *invocation) {
  const struct flag *const flags[] = {GOAL_FLAGS};
  for (size_t index = 0; index < COUNT_OF(flags); index++) {
    if (flag_given(invocation, flags[index])) {
      report_problem(invocation, "%s needs --script FILE, a script with a `choose`", flags[index]->name);
      return false;
    }
  }
  return true;
}

static enum exit_status audit_game(struct task *task, const char *name) {
  struct loaded_game game;
  if (!refuse_goal_flags(task->invocation) || !open_game(task->invocation, name, PURPOSE_PLAY, &game)) {
    return STATUS_INVALID;
  }
  struct audit_result result = {.game = game.fast->name};
  task_start(task, &game, 0);
  audit_items(task, &game, &result);
  result.interrupted = pool_interrupted();
  return task_finish(task, &result);
}

static bool list_choices(const struct study *study, struct audit_result *result) {
  struct invocation *invocation = study->task->invocation;
  EACH (const struct axis, axis, study->space.axes) {
    if (axis_is_choice(axis)) {
      /* Where the options differ from build to build, the builds are judged but the options are not. */
      struct choice choice = {.first_digit = axis->first_digit, .length = axis->options.count ? axis->length : 0};
      EACH (const char, label, axis->options) {
        PUSH(invocation->arena, choice.options, label);
      }
      PUSH(invocation->arena, result->choices, choice);
    }
  }
  if (result->choices.count == 0) {
    report_problem(invocation, "%s has no `choose` left to vary, so it has no builds to judge",
                   study->loaded.source->path);
  }
  return result->choices.count > 0;
}

static enum exit_status audit_study(struct study *study, const char *name) {
  struct task *task = study->task;
  struct loaded_script *loaded = &study->loaded;
  struct goal goal;
  struct audit_result result = {.game = loaded->game.game->name};
  if (name && strcmp(name, result.game) != 0) {
    report_problem(task->invocation, "%s is a script for the game '%s', not '%s'", loaded->source->path, result.game,
                   name);
    return STATUS_INVALID;
  }
  if (!list_choices(study, &result) || !goal_read(study, &goal) ||
      !flag_count(task->invocation, &flag_budget, 1, MAX_BUILDS, &goal.budget) ||
      !start_game(task->invocation, PURPOSE_PLAY, &loaded->game)) {
    return STATUS_INVALID;
  }
  struct search search;
  task_start(task, &loaded->game, study->fingerprint);
  audit_items(task, &loaded->game, &result);
  search_run(&goal, MAX_BUILDS, &search);
  result.search = search_conclude(&search, 1);
  result.builds.at = search.best.all.at;
  result.builds.count = search.best.all.count;
  result.interrupted = pool_interrupted();
  enum exit_status status = task_finish(task, &result);
  search_destroy(&search);
  return status;
}

static enum exit_status audit_with_script(struct task *task, const char *name, const char *path) {
  struct study study;
  enum exit_status status = study_open(task, path, VARY_CHOICES, &study);
  status = status == STATUS_OK ? audit_study(&study, name) : status;
  study_close(&study);
  return status;
}

static enum exit_status run_audit(struct invocation *invocation) {
  struct task task;
  if (!task_read(invocation, &audit_kind, &task)) {
    return STATUS_INVALID;
  }
  const char *name = invocation->operands.count > 0 ? invocation->operands.at[0] : NULL;
  const char *path = flag_text(invocation, &flag_audited_script);
  return path ? audit_with_script(&task, name, path) : audit_game(&task, name);
}

const struct command audit_command = {
    .name = "audit",
    .operands = "[GAME]",
    .most_operands = 1,
    .summary = "Look for exploits in the items of a game.",
    .details =
        "It tries each item on its holders from many states, alone and beside others, and prints each finding as\n"
        "a script that shows it. The exit status is 1 if there is one.",
    .example = "lolrun audit --spec game.yaml\n"
               "lolrun audit --spec game.yaml --script duel.lol --maximize score",
    .flags = (const struct flag *const[]){&flag_audited_script, GOAL_FLAGS, TASK_FLAGS, NULL},
    .run = run_audit,
};
