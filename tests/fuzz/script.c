/* Any bytes as a script: it is checked and run, typed into a session, and its last comment offered to each param. */
#include "codegen/pipeline.h"
#include "codegen/script/session.h"
#include "lol_engine.h"

#include <stdlib.h>

extern const lol_game workshop_game;
extern const struct embedded_file *const embedded_workshop_files[];

static void ignore_event(void *context, lol_world *world, const lol_event *event) {
  (void)context;
  (void)world;
  (void)event;
}

static lol_world *create_world(void) {
  lol_options options = lol_default_options();
  options.max_steps = 2000;
  options.max_memory = 1 << 20;
  options.max_depth = 200;
  options.on_event = ignore_event;
  return lol_world_create(&workshop_game, &options);
}

/* However a run ends, it leaves nothing open. */
static void destroy_world(lol_world *world) {
  if (world->failed || world->open_scopes || world->depth || world->temporaries.count || world->scratch.count) {
    abort();
  }
  lol_world_destroy(world);
}

static bool answer(void *text, struct question *question) {
  if (question_offer_text(question, text)) {
    question_offer_default(question);
  }
  struct buffer spelt = {0};
  question_format(question, &spelt);
  buffer_free(&spelt);
  return true;
}

static void run_as_script(struct diagnostics *diagnostics, struct game *game, const struct source *source) {
  const struct script *script = script_load(game->arena, diagnostics, game, source);
  if (!script == !diagnostics->error_count) {
    abort();
  }
  if (script) {
    const char *comment = strrchr(source->text, '#');
    struct script_hooks hooks = {.on_param = answer, .context = (void *)(comment ? comment + 1 : "")};
    struct runner *runner = runner_create(script);
    lol_world *world = create_world();
    runner_run(runner, world, &hooks, diagnostics);
    runner_destroy(runner);
    destroy_world(world);
  }
}

static void run_in_session(struct diagnostics *diagnostics, struct game *game, const char *text) {
  lol_world *world = create_world();
  struct session *session = session_create(game, world);
  if (!session_wants_more(text)) {
    session_run(session, diagnostics, text);
  }
  session_destroy(session);
  destroy_world(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
  struct arena arena = {0};
  struct diagnostics diagnostics = {.arena = &arena};
  const struct source *source = source_decode(&arena, &diagnostics, "script.lol", (const char *)bytes, length);

  /* A made-up path could name any file of this machine, and tables have a target of their own. */
  if (source && !strstr(source->text, "load")) {
    struct file_reader reader = memory_reader(embedded_workshop_files);
    struct checked_spec spec;
    pipeline_check(&arena, &diagnostics,
                   &(struct spec_request){.path = embedded_workshop_files[0]->name, .reader = &reader}, &spec);
    struct game *game = spec.game;
    run_as_script(&diagnostics, game, source);
    run_in_session(&diagnostics, game, source->text);
  }
  struct buffer messages = {0};
  diagnostics_render(&diagnostics, false, &messages);
  buffer_free(&messages);
  arena_free(&arena);
  return 0;
}
