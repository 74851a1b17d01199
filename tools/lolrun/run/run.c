/* lolrun run: plays a script once. */
#include "tools/lolrun/engines/engines.h"
#include "tools/lolrun/files.h"
#include "tools/lolrun/run/ask.h"
#include "tools/lolrun/run/recording.h"
#include "tools/lolrun/run/trace.h"
#include "tools/lolrun/settings.h"

#include <string.h>

static const struct flag flag_ask = {"--ask", NULL, "Ask for each param that is not set.", false};
static const struct flag flag_trace = {"--trace", NULL, "Tell each action, effect, trigger and changed field.", false};

/* A run that the arrival of machine code interrupts starts again on it, and does just what it did before. So the things
   that it tells are counted, and those that were heard the first time are passed over. */
struct run {
  struct invocation *invocation;
  const struct loaded_game *game;
  const struct param_setting *settings;
  const char **typed; /* by param: what --ask was told, or NULL */
  lol_world *world;
  bool may_be_interrupted;
  uint64_t told, heard;
  struct map dropped_events;
  struct recording recording;
  struct tracer tracer;
};

static bool is_interrupted(const struct run *run) {
  return run->may_be_interrupted && engine_has_interrupted(run->game);
}

static bool is_news(struct run *run) {
  bool is_new = !is_interrupted(run) && ++run->told > run->heard;
  run->heard += is_new;
  return is_new;
}

/* Once the output or the events cannot be written, there is no use in going on. */
static bool has_lost_output(const struct run *run) {
  return run->recording.output_error || run->recording.events.error;
}

static void stop_if_unheard(struct run *run) {
  if (has_lost_output(run)) {
    lol_fail(run->world, LOL_ERROR_USAGE, "the output was lost");
  }
}

static void on_print(void *context, const char *line, size_t length) {
  struct run *run = context;
  if (is_news(run)) {
    record_line(&run->recording, line, length);
  }
  stop_if_unheard(run);
}

static void on_event(void *context, lol_world *world, const lol_event *event) {
  struct run *run = context;
  if (is_news(run)) {
    record_event(&run->recording, world, event);
  }
  stop_if_unheard(run);
}

static void on_dropped_event(void *context, lol_world *world, const char *name) {
  struct run *run = context;
  struct arena *arena = run->invocation->arena;
  if (is_news(run) && !map_get(&run->dropped_events, name)) {
    map_put(arena, &run->dropped_events, arena_format(arena, "%s", name), run);
    report_warning(run->invocation->diagnostics, game_place(run->game->game, world->chain_length ? world->chain[0] : 0),
                   "the event '%s' was dropped, because one of its values failed: %s", name, world->message);
  }
}

static void on_trace(void *context, lol_world *world, const lol_trace *trace) {
  struct run *run = context;
  struct buffer line = {0};
  trace_describe(&run->tracer, world, trace, &line);
  if (line.length > 0) {
    record_trace(&run->recording, line.bytes, line.length);
  }
  buffer_free(&line);
  stop_if_unheard(run);
}

static bool on_param(void *context, struct question *question) {
  struct run *run = context;
  const struct answer *answer = run->settings[question->index].answer;
  if (answer) {
    question_offer(question, answer);
  } else if (!flag_given(run->invocation, &flag_ask)) {
    question_offer_default(question);
  } else if (run->typed[question->index]) {
    offer_typed(question, run->typed[question->index]);
  } else if (is_interrupted(run) || !ask(question, run->invocation->diagnostics, &run->typed[question->index])) {
    run->typed[question->index] = NULL;
    return false;
  }
  if (question->answered && is_news(run)) {
    record_param(&run->recording, question);
  }
  return true;
}

static void on_report(void *context, lol_world *world, size_t index, const lol_datum *report) {
  struct run *run = context;
  (void)index;
  if (is_news(run)) {
    record_report(&run->recording, world, report);
  }
}

/* Leaves run->world NULL if there is no memory for one. */
static enum outcome play_on(struct run *run, const lol_game *game, struct runner *runner, const lol_options *options) {
  run->world = open_world(run->invocation, game, options);
  if (!run->world) {
    return OUTCOME_INVALID;
  }
  run->world->tracer = flag_given(run->invocation, &flag_trace) ? on_trace : NULL;
  run->world->on_dropped_event = on_dropped_event;
  run->told = 0;
  const struct script_hooks hooks = {.on_param = on_param, .on_report = on_report, .context = run};
  engine_may_interrupt(run->game, run->may_be_interrupted ? run->world : NULL);
  enum outcome outcome = runner_run(runner, run->world, &hooks, run->invocation->diagnostics);
  engine_may_interrupt(run->game, NULL);
  return outcome;
}

/* The errors will come again. The warnings will not, since they are of tables that the runner keeps and of events. */
static void forget_errors(struct diagnostics *diagnostics) {
  struct diagnostics warnings = {.arena = diagnostics->arena};
  EACH (struct diagnostic, diagnostic, diagnostics->all) {
    if (!diagnostic->is_error) {
      PUSH(warnings.arena, warnings.all, diagnostic);
    }
  }
  *diagnostics = warnings;
}

static enum exit_status play(struct run *run, const struct loaded_script *script, lol_options options) {
  struct diagnostics *diagnostics = run->invocation->diagnostics;
  options.context = run;
  options.on_print = on_print;
  options.on_event = recording_wants_events(&run->recording) ? on_event : NULL;
  struct runner *runner = runner_create(script->script);
  const lol_game *game = fastest_game(run->game);
  run->may_be_interrupted = game == run->game->fast;
  enum outcome outcome = play_on(run, game, runner, &options);
  if (is_interrupted(run)) {
    lol_world_destroy(run->world);
    forget_errors(diagnostics);
    run->may_be_interrupted = false;
    outcome = play_on(run, fastest_game(run->game), runner, &options);
  }
  if (outcome == OUTCOME_ERROR && has_lost_output(run) && diagnostics->all.count > 0) {
    diagnostics->all.count--; /* the script is not to blame, and the recording tells the cause */
  } else if (outcome == OUTCOME_ERROR) {
    hint_at_limit(diagnostics, run->world);
  }
  enum exit_status status = check_outputs(run->invocation) ? status_of_outcome(outcome) : STATUS_INVALID;
  if (!recording_finish(&run->recording, status) && status == STATUS_OK) {
    status = STATUS_FAILED;
  }
  print_diagnostics(diagnostics); /* they may point into a table that the runner has read */
  runner_destroy(runner);
  lol_world_destroy(run->world);
  return status;
}

static enum exit_status run_script(struct invocation *invocation) {
  const char *path = invocation->operands.at[0];
  if (flag_given(invocation, &flag_ask) && strcmp(path, "-") == 0) {
    report_problem(invocation, "--ask reads its answers from standard input, so the script must be a file");
    return STATUS_INVALID;
  }
  lol_options options;
  struct loaded_script script;
  enum purpose purpose = flag_given(invocation, &flag_trace) ? PURPOSE_TRACE : PURPOSE_PLAY;
  if (!read_world_options(invocation, &options) || !open_script(invocation, path, purpose, &script)) {
    return STATUS_INVALID;
  }
  struct run run = {.invocation = invocation,
                    .game = &script.game,
                    .typed = NEW_ARRAY(invocation->arena, const char *, script.script->params.count),
                    .settings = read_settings(invocation, script.script),
                    .tracer = {.game = script.game.game}};
  if (!run.settings || !recording_start(&run.recording, invocation, &script, options.seed)) {
    return STATUS_INVALID;
  }
  return play(&run, &script, options);
}

const struct command run_command = {
    .name = "run",
    .operands = "SCRIPT.lol",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Play a script.",
    .details = "The word 'run' may be left out, and - reads the script from standard input.",
    .example = "lolrun run duel.lol --set rounds=10 --seed 7\n"
               "lolrun duel.lol --spec my_game.yaml --html duel.html --watch",
    .flags = (const struct flag *const[]){&flag_spec, &flag_mod, &flag_set, &flag_ask, &flag_json, &flag_trace,
                                          &flag_events, &flag_replay, &flag_watch, WORLD_FLAGS, NULL},
    .run = run_script};
