/* Finds the game that a command works on, built in or from --spec, and loads scripts against it. */
#include "tools/lolrun/games.h"

#include "codegen/base/unicode.h"
#include "tools/lolrun/engines/engines.h"
#include "tools/lolrun/files.h"
#include "tools/lolrun/settings.h"

#include <string.h>

const struct flag flag_mod = {"--mod", "FILE", "Read this spec file after the game. Repeat it for more.", FLAG_REPEATS};

const char *game_operand(const struct invocation *invocation) {
  return invocation->operands.count > 0 ? invocation->operands.at[0] : NULL;
}

bool names_a_game(const struct invocation *invocation) {
  return game_operand(invocation) || flag_given(invocation, &flag_spec) || flag_given(invocation, &flag_mod);
}

static void add_mods(struct invocation *invocation, const struct flag *more, struct spec_request *request) {
  const char **mods = NEW_ARRAY(invocation->arena, const char *, invocation->flags.count);
  const struct flag *const flags[] = {&flag_mod, more};
  for (size_t index = 0; index < COUNT_OF(flags); index++) {
    EACH (struct given_flag, given, invocation->flags) {
      if (given->flag == flags[index]) {
        mods[request->mod_count++] = given->text;
      }
    }
  }
  request->mods = mods;
  request->mod_reader = &disk_reader;
}

static bool check_spec(struct invocation *invocation, const struct spec_request *request, struct loaded_game *game) {
  struct checked_spec spec;
  bool is_sound = pipeline_check(invocation->arena, invocation->diagnostics, request, &spec);
  if (!request->reader) {
    note_input(invocation, request->path);
  }
  EACH (const char, file, spec.files.paths) {
    note_input(invocation, file);
  }
  EACH (const char, folder, spec.files.folders) {
    note_input(invocation, folder);
  }
  print_diagnostics(invocation->diagnostics);
  *game = (struct loaded_game){.game = spec.game, .analysis = spec.analysis, .files = spec.files};
  return is_sound;
}

/* The build has checked it, and given its warnings. */
static struct checked_spec check_built_in(struct arena *arena, const struct built_in_game *game) {
  struct diagnostics unheard = {.arena = arena};
  struct file_reader reader = memory_reader(game->files);
  struct checked_spec spec;
  pipeline_check(arena, &unheard, &(struct spec_request){.path = game->files[0]->name, .reader = &reader}, &spec);
  return spec;
}

const char *built_in_doc(struct arena *arena, const struct built_in_game *game) {
  return check_built_in(arena, game).game->doc;
}

static void hint_at_games(struct invocation *invocation) {
  struct buffer names = {0};
  for (const struct built_in_game *game = built_in_games; game->fast; game++) {
    buffer_format(&names, "%s%s", names.length ? ", " : "", game->fast->name);
  }
  if (names.length) {
    report_hint(invocation->diagnostics, "the built-in games are %s", buffer_text(&names));
  }
  report_hint(invocation->diagnostics, "for a game of your own, add --spec FILE.yaml");
  buffer_free(&names);
}

static const struct built_in_game *find_built_in(struct invocation *invocation, struct game_choice choice) {
  struct suggestion suggestion = {.wanted = choice.name};
  for (const struct built_in_game *candidate = built_in_games; candidate->fast; candidate++) {
    if (strcmp(candidate->fast->name, choice.name) == 0) {
      return candidate;
    }
    suggestion_consider(&suggestion, candidate->fast->name);
  }
  report_error(invocation->diagnostics, choice.place, "there is no built-in game called '%s'", choice.name);
  report_suggestion(invocation->diagnostics, &suggestion);
  hint_at_games(invocation);
  return NULL;
}

static bool check_built_in_with_mods(struct invocation *invocation, const struct built_in_game *built_in,
                                     struct spec_request request, struct loaded_game *game) {
  if (request.mod_count == 0) {
    struct checked_spec spec = check_built_in(invocation->arena, built_in);
    *game = (struct loaded_game){
        .game = spec.game, .analysis = spec.analysis, .files = spec.files, .built_in = built_in->fast};
    return true;
  }
  struct file_reader reader = memory_reader(built_in->files);
  request.path = built_in->files[0]->name;
  request.reader = &reader;
  return check_spec(invocation, &request, game);
}

static bool check_name(struct invocation *invocation, struct game_choice choice, const struct loaded_game *game) {
  bool fits = !choice.name || names_match(choice.name, game->game->name);
  if (!fits) {
    report_error(invocation->diagnostics, choice.place, "the game in %s is called '%s', not '%s'", choice.spec,
                 game->game->name, choice.name);
  }
  return fits;
}

bool check_game(struct invocation *invocation, struct game_choice choice, struct loaded_game *game) {
  struct spec_request request = {.path = choice.spec};
  add_mods(invocation, choice.more_mods, &request);
  if (!choice.spec) {
    const struct built_in_game *built_in = find_built_in(invocation, choice);
    return built_in && check_built_in_with_mods(invocation, built_in, request, game);
  }
  if (choice.more_mods) {
    return check_spec(invocation, &request, game) && check_name(invocation, choice, game);
  }
  if (!invocation->spec_game) {
    struct loaded_game *checked = NEW(invocation->arena, struct loaded_game);
    if (!check_spec(invocation, &request, checked)) {
      return false;
    }
    invocation->spec_game = checked;
  }
  *game = *invocation->spec_game;
  return check_name(invocation, choice, game);
}

bool start_game(struct invocation *invocation, enum purpose purpose, struct loaded_game *game) {
  if (game->fast) {
    return true;
  }
  bool is_started = engine_start(invocation, purpose, game);
  if (is_started && invocation->spec_game && invocation->spec_game->game == game->game) {
    struct loaded_game *started = NEW(invocation->arena, struct loaded_game);
    *started = *game;
    invocation->spec_game = started;
  }
  return is_started;
}

struct script *load_script(const struct invocation *invocation, struct diagnostics *diagnostics, struct game *game,
                           const struct source *source) {
  engine_prepare_scripts(invocation, game);
  struct script *script = script_load(diagnostics->arena, diagnostics, game, source);
  if (script) {
    script->reader = input_reader(invocation);
  }
  return script;
}

static bool has_extension(const char *path, const char *wanted) {
  const char *extension = strrchr(path, '.');
  return extension && strcmp(extension, wanted) == 0;
}

static void report_script_as_game(struct invocation *invocation, const char *path) {
  const struct command *command = invocation->command;
  report_problem(invocation, "%s is a script, and 'lolrun %s' takes a game", path, command->name);
  for (const struct flag *const *flag = command->flags; *flag; flag++) {
    if (strcmp((*flag)->name, "--script") == 0) {
      report_hint(invocation->diagnostics, "write --script %s", path);
      return;
    }
  }
  report_hint(invocation->diagnostics, "to play it: lolrun run %s", path);
}

bool open_game(struct invocation *invocation, const char *name, enum purpose purpose, struct loaded_game *game) {
  if (name && has_extension(name, ".lol")) {
    report_script_as_game(invocation, name);
    return false;
  }
  struct game_choice choice = {.spec = flag_text(invocation, &flag_spec), .name = name};
  if (!name && !choice.spec) {
    report_problem(invocation, "'lolrun %s' needs the name of a game", invocation->command->name);
    hint_at_games(invocation);
    return false;
  }
  return check_game(invocation, choice, game) && check_outputs(invocation) && start_game(invocation, purpose, game);
}

static bool check_game_of(struct invocation *invocation, const struct source *source, struct loaded_game *game) {
  struct game_choice choice = {.spec = flag_text(invocation, &flag_spec)};
  choice.name = script_game_name(invocation->arena, source, &choice.place);
  if (!choice.name && !choice.spec) {
    report_error(invocation->diagnostics, choice.place,
                 "a script must start by naming its game, in a line such as 'game my_game'");
    hint_at_games(invocation);
    return false;
  }
  return check_game(invocation, choice, game);
}

/* The game and the script have given their warnings already, so only what is new is passed on. */
static bool tune_script(struct invocation *invocation, struct loaded_script *script) {
  struct diagnostics found = {.arena = invocation->arena};
  bool is_sound = tune_game(invocation->arena, &found, &script->untuned, script->tunings, &script->game);
  script->script = is_sound ? load_script(invocation, &found, script->game.game, script->source) : NULL;
  EACH (struct diagnostic, diagnostic, found.all) {
    const struct source *source = diagnostic->place.source;
    if (diagnostic->is_error || (source && source->index >= script->untuned.sources.count)) {
      PUSH(invocation->arena, invocation->diagnostics->all, diagnostic);
    }
  }
  invocation->diagnostics->error_count += found.error_count;
  return script->script != NULL;
}

bool read_script(struct invocation *invocation, const char *path, struct loaded_script *script) {
  *script = (struct loaded_script){0};
  if (has_extension(path, ".yaml") || has_extension(path, ".yml")) {
    report_problem(invocation, "%s is a spec, and 'lolrun %s' takes a script", path, invocation->command->name);
    report_hint(invocation->diagnostics, "to check a spec and run its examples: lolrun test --spec %s", path);
    return false;
  }
  note_input(invocation, path);
  script->source = source_read(invocation->arena, invocation->diagnostics, path, (struct place){0});
  if (!script->source || !check_game_of(invocation, script->source, &script->game)) {
    return false;
  }
  script->script = load_script(invocation, invocation->diagnostics, script->game.game, script->source);
  script->untuned = script->game.files;
  if (!script->script || !read_tunings(invocation, script->script, &script->tunings) ||
      (script->tunings.all.count > 0 && !tune_script(invocation, script))) {
    return false;
  }
  print_diagnostics(invocation->diagnostics);
  return check_outputs(invocation);
}

bool open_script(struct invocation *invocation, const char *path, enum purpose purpose, struct loaded_script *script) {
  return read_script(invocation, path, script) && start_game(invocation, purpose, &script->game);
}
