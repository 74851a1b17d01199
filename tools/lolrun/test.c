/* lolrun test: runs the examples of a game. */
#include "tools/lolrun/documents.h"
#include "tools/lolrun/games.h"
#include "tools/lolrun/json.h"

#include <string.h>

enum { MOST_OUTPUT = 1024 * 1024 }; /* bytes kept of what one example prints */

static const struct flag flag_only = {"--only", "TEXT", "Run the examples whose class or title holds this text.",
                                      false};
static const struct flag flag_verbose = {"--verbose", NULL, "Name the examples that pass too, with what they print.",
                                         false};

struct testing {
  struct invocation *invocation;
  lol_options options;
  size_t passed, failed;
  struct buffer output; /* of the example that is running */
  struct buffer document;
};

static void keep_output(void *context, const char *line, size_t length) {
  struct buffer *output = context;
  if (output->length < MOST_OUTPUT) {
    buffer_format(output, "    %.*s\n", (int)length, line);
  }
}

static const char *example_name(struct arena *arena, const struct example *example) {
  const char *title = example->body->method->name;
  return example->class ? arena_format(arena, "%s: %s", example->class->name, title) : title;
}

static void tell_result(struct testing *testing, const struct loaded_game *game, const char *name, bool passed,
                        struct diagnostics *diagnostics) {
  testing->passed += passed;
  testing->failed += !passed;
  if (flag_given(testing->invocation, &flag_json)) {
    struct buffer *document = &testing->document;
    json_open_object(document);
    json_string(json_key(document, "game"), game->fast->name);
    json_string(json_key(document, "name"), name);
    json_bool(json_key(document, "ok"), passed);
    json_errors(json_key(document, "errors"), diagnostics);
    json_close_object(document);
  } else if (!passed || flag_given(testing->invocation, &flag_verbose)) {
    printf("%s %s: %s\n%s", passed ? "ok    " : "FAILED", game->fast->name, name, buffer_text(&testing->output));
  }
  if (!passed) { /* its warnings were given with those of the spec */
    print_diagnostics(diagnostics);
  }
}

static void run_example(struct testing *testing, const struct loaded_game *game, const struct example *example,
                        const char *name) {
  struct arena *arena = testing->invocation->arena;
  struct diagnostics diagnostics = {.arena = arena};
  const struct script *script = script_of_example(arena, &diagnostics, game->game, example);
  lol_world *world = script ? open_world(testing->invocation, game->fast, &testing->options) : NULL;
  buffer_truncate(&testing->output, 0);
  if (!world) {
    tell_result(testing, game, name, false, &diagnostics);
    return;
  }
  struct runner *runner = runner_create(script);
  enum outcome outcome = runner_run(runner, world, NULL, &diagnostics);
  if (outcome == OUTCOME_ERROR) {
    hint_at_limit(&diagnostics, world);
  }
  tell_result(testing, game, name, outcome == OUTCOME_OK, &diagnostics);
  runner_destroy(runner);
  lol_world_destroy(world);
}

static bool test_game(struct testing *testing, const char *game_name) {
  struct loaded_game game;
  if (!open_game(testing->invocation, game_name, PURPOSE_INSPECT, &game)) {
    return false;
  }
  const char *only = flag_text(testing->invocation, &flag_only);
  EACH (const struct example, example, game.game->examples) {
    const char *name = example_name(testing->invocation->arena, example);
    if (!only || strstr(name, only)) {
      run_example(testing, &game, example, name);
    }
  }
  return true;
}

static bool test_chosen_games(struct testing *testing) {
  struct invocation *invocation = testing->invocation;
  if (names_a_game(invocation)) {
    return test_game(testing, game_operand(invocation));
  }
  fputs("Testing the built-in games. For a game of your own, add --spec FILE.yaml.\n", stderr);
  bool opened = true;
  for (const struct built_in_game *game = built_in_games; opened && game->fast; game++) {
    opened = test_game(testing, game->fast->name);
  }
  return opened;
}

static enum exit_status conclude(struct testing *testing) {
  struct invocation *invocation = testing->invocation;
  if (testing->passed + testing->failed == 0) {
    if (flag_given(invocation, &flag_only)) {
      report_problem(invocation, "no example has '%s' in its class or title", flag_text(invocation, &flag_only));
      return STATUS_INVALID;
    }
    report_warning(invocation->diagnostics, (struct place){0}, "there are no examples to run");
  }
  print_diagnostics(invocation->diagnostics);
  if (flag_given(invocation, &flag_json)) {
    json_close_array(&testing->document);
    json_count(json_key(&testing->document, "passed"), testing->passed);
    json_count(json_key(&testing->document, "failed"), testing->failed);
    json_close_object(&testing->document);
    json_print(&testing->document);
  } else {
    printf("%zu passed, %zu failed\n", testing->passed, testing->failed);
  }
  return testing->failed > 0 ? STATUS_FAILED : STATUS_OK;
}

static enum exit_status run_examples(struct invocation *invocation) {
  struct testing testing = {.invocation = invocation};
  if (!read_world_options(invocation, &testing.options)) {
    return STATUS_INVALID;
  }
  testing.options.on_print = keep_output;
  testing.options.context = &testing.output;
  json_open_object(&testing.document);
  json_open_array(json_key(&testing.document, "examples"));
  enum exit_status status = test_chosen_games(&testing) ? conclude(&testing) : STATUS_INVALID;
  buffer_free(&testing.output);
  buffer_free(&testing.document);
  return status;
}

const struct command test_command = {.name = "test",
                                     .operands = "[GAME]",
                                     .most_operands = 1,
                                     .summary = "Run a game's examples.",
                                     .details = "With no game and no --spec, it runs those of every built-in game.",
                                     .example = "lolrun test --spec my_game.yaml --watch",
                                     .flags =
                                         (const struct flag *const[]){&flag_spec, &flag_mod, &flag_only, &flag_verbose,
                                                                      &flag_json, &flag_watch, WORLD_FLAGS, NULL},
                                     .run = run_examples};
