/* Finds out whether one run of a script is worth the wait for the optimiser. */
#include "tools/lolrun/spec/rehearsal.h"

#include "tools/lolrun/settings.h"

#include <string.h>

enum { BRIEF_STEPS = 100000 };

static bool offer_setting(void *context, struct question *question) {
  const struct param_setting *settings = context;
  if (settings[question->index].answer) {
    question_offer(question, settings[question->index].answer);
  }
  return true;
}

static bool ends_soon(const lol_game *game, const struct script *script, struct param_setting *settings,
                      lol_options options) {
  options.max_steps = BRIEF_STEPS;
  lol_world *world = lol_world_create(game, &options);
  if (!world) {
    return false;
  }
  struct runner *runner = runner_create(script);
  runner_run(runner, world, &(struct script_hooks){.on_param = offer_setting, .context = settings}, NULL);
  bool ended = world->status != LOL_ERROR_LIMIT;
  runner_destroy(runner);
  lol_world_destroy(world);
  return ended;
}

bool script_is_brief(const struct invocation *invocation, const struct loaded_game *game, const struct source *source) {
  if (strstr(source->text, "load(")) {
    return false; /* the table may come from a pipe, which can be read only once */
  }
  struct arena arena = {0};
  struct diagnostics unheard = {.arena = &arena};
  struct invocation silent = *invocation;
  silent.arena = &arena;
  silent.diagnostics = &unheard;
  const struct script *script = script_load(&arena, &unheard, game->game, source);
  struct param_setting *settings = script ? read_settings(&silent, script) : NULL;
  lol_options options;
  bool brief = !settings || !read_world_options(&silent, &options) || ends_soon(game->fast, script, settings, options);
  arena_free(&arena);
  return brief;
}
