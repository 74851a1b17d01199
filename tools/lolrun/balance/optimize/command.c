/* `lolrun optimize`: the best values of a script's params. */
#include "tools/lolrun/balance/optimize/finalists.h"

enum { DEFAULT_TOP = 5 };

static const struct flag flag_top = {"--top", "N", "How many of the best to show; 5 by default.", false};

static enum exit_status optimize(struct study *study, uint64_t top) {
  struct goal goal;
  if (!goal_read(study, &goal)) {
    return STATUS_INVALID;
  }
  struct search search;
  task_start(study->task, &study->loaded.game, study->fingerprint);
  search_run(&goal, top + SPARE_FINALISTS, &search);
  struct optimize_result result = search_conclude(&search, top);
  search_add_swaps(&search, &result);
  enum exit_status status = task_finish(study->task, &result);
  search_destroy(&search);
  return status;
}

static enum exit_status run_optimize(struct invocation *invocation) {
  struct task task;
  struct study study;
  uint64_t top = DEFAULT_TOP;
  if (!task_read(invocation, &optimize_kind, &task) || !flag_count(invocation, &flag_top, 1, MAX_TOP, &top)) {
    return STATUS_INVALID;
  }
  bool has_target = flag_given(invocation, &flag_target);
  if (has_target && !flag_given(invocation, &flag_vary)) {
    report_problem(invocation, "--target searches only what --vary names, and there is no --vary");
    report_hint(invocation->diagnostics, "add one, such as --vary sword.bonus.attack=20..50");
    return STATUS_INVALID;
  }
  enum exit_status status = study_open(&task, invocation->operands.at[0], has_target ? VARY_NAMED : VARY_ALL, &study);
  status = status == STATUS_OK ? optimize(&study, top) : status;
  study_close(&study);
  return status;
}

const struct command optimize_command = {
    .name = "optimize",
    .operands = "SCRIPT.lol",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Find the values of the params that give the best report.",
    .details = "It searches every param that has a domain and no --set. Where the budget allows it tries them all,\n"
               "and the answer is proven. Ctrl-C stops early and prints the best so far.\n"
               "With --target it searches only what --vary names, which may be numbers of the spec.",
    .example = "lolrun optimize duel.lol --maximize score --where \"cost <= 3000\" --top 10\n"
               "lolrun optimize duel.lol --vary sword.bonus.attack=20..50 --target won=50%",
    .flags =
        (const struct flag *const[]){GOAL_FLAGS, &flag_target, &flag_top, &flag_csv, &flag_charts, TASK_FLAGS, NULL},
    .run = run_optimize,
};
