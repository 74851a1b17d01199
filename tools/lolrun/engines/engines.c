/* Starts games on the engine that is asked for, or on the VM with machine code to follow. */
#include "tools/lolrun/engines/engines.h"

#include "codegen/bytecode/bytecode.h"
#include "codegen/lower/tuned.h"
#include "tools/common/passes.h"
#include "tools/lolrun/engines/interrupter.h"
#include "tools/lolrun/engines/native.h"

#include <stdatomic.h>
#include <string.h>

/* Times since the game started, in milliseconds. */
enum {
  LOOK_IN_CACHE_BY = 100,
  COMPILE_AFTER = 400,
  WAIT_NEXT_TIME_AFTER = 1000, /* if such a job ends before the compiler does, the next on the same game waits for it */
  WAIT_AFTER = 3000,           /* and such a job waits itself */
  POLL_EVERY = 2
};

enum {
  UPGRADE_STACK = 16 * 1024 * 1024,
  MOST_TUNED_BUILDS = 4 /* that are compiled unasked; the tuned games that need yet others stay on the VM */
};

struct engines {
  enum { ENGINE_EITHER, ENGINE_VM, ENGINE_NATIVE } choice;
  unsigned passes;
  struct upgrade *upgrades;
  struct os_lock *lock; /* on that list, while threads start tuned games */
  size_t tuned_builds;
};

/* A game on the VM whose machine code is being fetched by a thread. */
struct upgrade {
  struct upgrade *next;
  struct os_thread *thread;
  int64_t started_at, look_in_cache_after;
  unsigned passes;
  _Atomic(const lol_game *) native;
  struct interrupter interrupter;
  atomic_bool is_over; /* the job is */
  bool may_wait;       /* set before is_over */

  /* Of a build that tuned games share. */
  struct arena arena;
  uint64_t code;
  uint32_t first_varied; /* 0 in any other */
  VECTOR(struct embedded_file) patches;

  struct os_lock *lock; /* on the rest */
  struct spec_files files;
  bool is_forgotten;
};

/* A shared build's tables, with one game's own numbers. */
struct tuned_copy {
  struct tuned_game tuned;
  lol_game native;
  atomic_bool has_native;
};

static void copy_tables(const lol_game *shared, struct tuned_game tuned, lol_game *copy) {
  *copy = *shared;
  copy->tuned = tuned.values;
  copy->fingerprint = tuned.fingerprint;
}

bool engines_open(struct invocation *invocation) {
  struct engines *engines = NEW(invocation->arena, struct engines);
  *engines = (struct engines){.passes = ALL_PASSES, .lock = os_lock_create()};
  invocation->engines = engines;
  EACH (struct given_flag, given, invocation->flags) {
    if (given->flag == &flag_no_pass && !drop_pass(invocation->diagnostics, given->text, &engines->passes)) {
      return false;
    }
  }
  const char *name = flag_text(invocation, &flag_engine);
  if (name && strcmp(name, "vm") != 0 && strcmp(name, "native") != 0) {
    report_problem(invocation, "--engine takes vm or native, not '%s'", name);
    return false;
  }
  if (name) {
    engines->choice = strcmp(name, "vm") == 0 ? ENGINE_VM : ENGINE_NATIVE;
  }
  return true;
}

#ifdef OS_LIBRARY_FLAGS

static const lol_game *compile_now(struct invocation *invocation, const struct loaded_game *game,
                                   struct lowering_options options) {
  struct native_build build;
  native_open(&build, &(struct checked_spec){game->files, game->game, game->analysis}, options);
  const lol_game *native = native_find(&build);
  if (!native && native_start(&build, false)) {
    native = native_finish(&build);
  }
  print_diagnostics(invocation->diagnostics);
  print_diagnostics(&build.diagnostics);
  native_close(&build);
  return native;
}

/* False if the job ends first. */
static bool wait_until(const struct upgrade *upgrade, int64_t time) {
  while (!upgrade->is_over && os_milliseconds() - upgrade->started_at < time) {
    os_sleep(POLL_EVERY);
  }
  return !upgrade->is_over;
}

/* The job's own checked game is in use, so whoever compiles it checks the same documents again. */
static bool check_again(struct arena *arena, const struct upgrade *upgrade, struct checked_spec *spec) {
  struct diagnostics unheard = {.arena = arena};
  bool is_sound = pipeline_patch(arena, &unheard, &upgrade->files, upgrade->patches.at, upgrade->patches.count, spec);
  if (is_sound && upgrade->first_varied) {
    mark_tuned(spec->game, spec->analysis, upgrade->first_varied);
  }
  return is_sound;
}

static bool generate(struct upgrade *upgrade, struct native_build *build) {
  struct arena arena = {0};
  struct checked_spec spec;
  os_lock(upgrade->lock);
  bool is_sound = !upgrade->is_forgotten && check_again(&arena, upgrade, &spec) && !upgrade->is_over;
  if (is_sound) {
    native_open(build, &spec, (struct lowering_options){.passes = upgrade->passes});
  }
  os_unlock(upgrade->lock);
  arena_free(&arena);
  return is_sound;
}

static bool is_worth_the_wait(const struct upgrade *upgrade, const struct native_build *build) {
  int64_t time = os_milliseconds() - upgrade->started_at;
  bool is_worth = upgrade->may_wait && build->cache.folder && time >= WAIT_NEXT_TIME_AFTER &&
                  (time >= WAIT_AFTER || cache_was_wanted(&build->cache, &build->recipe));
  if (is_worth && os_is_terminal(stderr)) {
    fputs("-- compiling the game, so that the next run is faster; Ctrl-C skips this --\n", stderr);
  }
  return is_worth;
}

/* A failure is not told, since the job goes on without it. */
static const lol_game *compile_meanwhile(const struct upgrade *upgrade, struct native_build *build) {
  if (!wait_until(upgrade, COMPILE_AFTER) || !native_start(build, true)) {
    return NULL;
  }
  while (!os_process_has_ended(build->process)) {
    if (upgrade->is_over) {
      return is_worth_the_wait(upgrade, build) ? native_finish(build) : NULL;
    }
    os_sleep(POLL_EVERY);
  }
  return native_finish(build);
}

static void fetch_machine_code(void *context) {
  struct upgrade *upgrade = context;
  struct native_build build;
  if (!wait_until(upgrade, upgrade->look_in_cache_after) || !generate(upgrade, &build)) {
    return;
  }
  const lol_game *native = native_find(&build);
  upgrade->native = native ? native : compile_meanwhile(upgrade, &build);
  native_close(&build);
  if (upgrade->native) {
    interrupt_run(&upgrade->interrupter);
  }
}

static void start_upgrade(struct upgrade *upgrade) {
  upgrade->thread = os_thread_start(fetch_machine_code, upgrade, UPGRADE_STACK);
}

#else

static const lol_game *compile_now(struct invocation *invocation, const struct loaded_game *game,
                                   struct lowering_options options) {
  (void)game;
  (void)options;
  report_problem(invocation, "on this system only a built-in game, unchanged and untraced, has --engine native");
  report_hint(invocation->diagnostics, "leave out --engine: the VM plays the same");
  return NULL;
}

static void start_upgrade(struct upgrade *upgrade) {
  (void)upgrade;
}

#endif

static struct upgrade *add_upgrade(struct engines *engines, const struct spec_files *files) {
  struct upgrade *upgrade = reallocate(NULL, 1, sizeof(*upgrade));
  *upgrade = (struct upgrade){.next = engines->upgrades,
                              .started_at = os_milliseconds(),
                              .look_in_cache_after = LOOK_IN_CACHE_BY,
                              .passes = engines->passes,
                              .interrupter.lock = os_lock_create(),
                              .lock = os_lock_create(),
                              .files = *files};
  engines->upgrades = upgrade;
  return upgrade;
}

void engines_close(struct invocation *invocation, bool may_wait) {
  struct engines *engines = invocation->engines;
  for (struct upgrade *upgrade = engines->upgrades; upgrade; upgrade = upgrade->next) {
    upgrade->may_wait = may_wait;
    upgrade->is_over = true;
  }
  while (engines->upgrades) {
    struct upgrade *upgrade = engines->upgrades;
    engines->upgrades = upgrade->next;
    if (upgrade->thread) {
      os_thread_join(upgrade->thread);
    }
    os_lock_destroy(upgrade->interrupter.lock);
    os_lock_destroy(upgrade->lock);
    arena_free(&upgrade->arena);
    memory_free(upgrade);
  }
  os_lock_destroy(engines->lock);
  invocation->engines = NULL;
}

void engine_prepare_scripts(const struct invocation *invocation, struct game *game) {
  unsigned passes_off = ALL_PASSES & ~invocation->engines->passes;
  if (game->passes_off != passes_off) { /* a game that threads share has it already */
    game->passes_off = passes_off;
  }
}

/* A look in the cache means checking and translating the game again, so it waits until the job has taken about as long.
   Neither a short job nor a long one then loses much. */
static int64_t time_before_looking(int64_t time_to_translate) {
  int64_t time = 3 * (time_to_translate + 1);
  return time < LOOK_IN_CACHE_BY ? time : LOOK_IN_CACHE_BY;
}

bool engine_start(struct invocation *invocation, enum purpose purpose, struct loaded_game *game) {
  struct engines *engines = invocation->engines;
  engine_prepare_scripts(invocation, game->game);
  struct lowering_options options = {.passes = engines->passes, .traces = purpose == PURPOSE_TRACE};
  if (game->built_in && engines->choice != ENGINE_VM && options.passes == ALL_PASSES && !options.traces) {
    game->fast = game->built_in;
  } else if (engines->choice == ENGINE_NATIVE) {
    game->fast = compile_now(invocation, game, options);
  } else {
    int64_t started_at = os_milliseconds();
    game->fast = bytecode_game(invocation->arena, game->game, game->analysis, options);
    if (engines->choice == ENGINE_EITHER && purpose == PURPOSE_PLAY) {
      game->upgrade = add_upgrade(engines, &game->files);
      game->upgrade->look_in_cache_after = time_before_looking(os_milliseconds() - started_at);
      start_upgrade(game->upgrade);
    }
  }
  return game->fast != NULL;
}

static struct upgrade *add_tuned_build(struct invocation *invocation, const struct spec_files *untuned,
                                       uint32_t first_varied, const struct loaded_game *game) {
  struct engines *engines = invocation->engines;
  struct upgrade *upgrade = add_upgrade(engines, untuned);
  upgrade->code = game->tuned->tuned.code;
  upgrade->first_varied = first_varied;
  engines->tuned_builds++;
  if (engines->choice == ENGINE_NATIVE) {
    upgrade->native = compile_now(invocation, game, (struct lowering_options){.passes = engines->passes});
    return upgrade;
  }
  for (size_t index = untuned->sources.count; index < game->files.sources.count; index++) {
    const struct source *source = game->files.sources.at[index];
    struct embedded_file patch = {arena_format(&upgrade->arena, "%s", source->path),
                                  arena_copy(&upgrade->arena, source->text, source->length), source->length};
    PUSH(&upgrade->arena, upgrade->patches, patch);
  }
  start_upgrade(upgrade);
  return upgrade;
}

bool engine_start_tuned(struct invocation *invocation, const struct spec_files *untuned, uint32_t first_varied,
                        struct loaded_game *game) {
  struct engines *engines = invocation->engines;
  if (engines->choice == ENGINE_VM) {
    return engine_start(invocation, PURPOSE_PLAY, game);
  }
  game->tuned = NEW(invocation->arena, struct tuned_copy);
  game->tuned->tuned = mark_tuned(game->game, game->analysis, first_varied);
  os_lock(engines->lock);
  struct upgrade *build = engines->upgrades;
  while (build && !(build->first_varied && build->code == game->tuned->tuned.code)) {
    build = build->next;
  }
  if (!build && (engines->choice == ENGINE_NATIVE || engines->tuned_builds < MOST_TUNED_BUILDS)) {
    build = add_tuned_build(invocation, untuned, first_varied, game);
  }
  os_unlock(engines->lock);
  game->upgrade = build;
  game->fast = fastest_game(game);
  if (!game->fast && engines->choice != ENGINE_NATIVE) {
    struct lowering_options options = {.passes = engines->passes};
    lol_game *copy = NEW(invocation->arena, lol_game);
    copy_tables(bytecode_game(invocation->arena, game->game, game->analysis, options), game->tuned->tuned, copy);
    game->fast = copy;
  }
  return game->fast != NULL;
}

void engine_forget(const struct loaded_game *game) {
  if (game->upgrade && !game->tuned) {
    os_lock(game->upgrade->lock);
    game->upgrade->is_forgotten = true;
    os_unlock(game->upgrade->lock);
  }
}

const lol_game *fastest_game(const struct loaded_game *game) {
  const lol_game *native = game->upgrade ? game->upgrade->native : NULL;
  struct tuned_copy *copy = game->tuned;
  if (!native || !copy) {
    return native ? native : game->fast;
  }
  if (!copy->has_native) {
    os_lock(game->upgrade->lock);
    if (!copy->has_native) {
      copy_tables(native, copy->tuned, &copy->native);
      copy->has_native = true;
    }
    os_unlock(game->upgrade->lock);
  }
  return &copy->native;
}

void engine_may_interrupt(const struct loaded_game *game, lol_world *world) {
  if (game->upgrade) {
    interrupter_set_world(&game->upgrade->interrupter, world);
  }
}

bool engine_has_interrupted(const struct loaded_game *game) {
  return game->upgrade && game->upgrade->interrupter.has_begun;
}
