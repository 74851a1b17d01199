/* Finds the game that a command works on, built in or compiled from --spec, and loads scripts against it. */
#include "tools/lolrun/games.h"

#include "lol_tools.h"
#include "tools/lolrun/spec/compile.h"
#include "tools/lolrun/watch.h"

#include <string.h>

const char *game_operand(const struct invocation *invocation) {
  return invocation->operands.count > 0 ? invocation->operands.at[0] : NULL;
}

bool names_a_game(const struct invocation *invocation) {
  return game_operand(invocation) || flag_given(invocation, &flag_spec);
}

static bool check_spec(struct invocation *invocation, const char *path, struct checked_spec *spec) {
  bool is_sound =
      pipeline_check(invocation->arena, invocation->diagnostics, &(struct spec_request){.path = path}, spec);
  watch_file(invocation, path);
  EACH (const char, file, spec->files.paths) {
    watch_file(invocation, file);
  }
  EACH (const char, folder, spec->files.folders) {
    watch_file(invocation, folder);
  }
  print_diagnostics(invocation->diagnostics);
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

/* `name`, if there is one, must be that of the spec's game. `place` is in the script, if there is one. */
static bool open_spec(struct invocation *invocation, const char *name, struct place place, enum purpose purpose,
                      struct loaded_game *game) {
  const char *path = flag_text(invocation, &flag_spec);
  if (!invocation->spec_game) {
    struct checked_spec spec;
    struct loaded_game *opened = NEW(invocation->arena, struct loaded_game);
    if (!check_spec(invocation, path, &spec) ||
        !compile_spec(invocation, &spec, invocation->watcher ? PURPOSE_INSPECT : purpose, place.source, opened)) {
      return false;
    }
    invocation->spec_game = opened;
    print_diagnostics(invocation->diagnostics);
  }
  *game = *invocation->spec_game;
  if (name && strcmp(name, game->fast->name) != 0) {
    report_error(invocation->diagnostics, place, "the game in %s is called '%s', not '%s'", path, game->fast->name,
                 name);
    return false;
  }
  return true;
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

static bool open_built_in(struct invocation *invocation, const char *name, struct place place,
                          struct loaded_game *game) {
  struct suggestion suggestion = {.wanted = name};
  for (const struct built_in_game *candidate = built_in_games; candidate->fast; candidate++) {
    if (strcmp(candidate->fast->name, name) == 0) {
      struct checked_spec spec = check_built_in(invocation->arena, candidate);
      *game = (struct loaded_game){spec.game, spec.analysis, candidate->fast, candidate->tools->game};
      return true;
    }
    suggestion_consider(&suggestion, candidate->fast->name);
  }
  report_error(invocation->diagnostics, place, "there is no built-in game called '%s'", name);
  report_suggestion(invocation->diagnostics, &suggestion);
  hint_at_games(invocation);
  return false;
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
  if (flag_given(invocation, &flag_spec)) {
    return open_spec(invocation, name, (struct place){0}, purpose, game);
  }
  if (!name) {
    report_problem(invocation, "'lolrun %s' needs the name of a game", invocation->command->name);
    hint_at_games(invocation);
    return false;
  }
  return open_built_in(invocation, name, (struct place){0}, game);
}

static bool open_game_of(struct invocation *invocation, const struct source *source, enum purpose purpose,
                         struct loaded_game *game) {
  struct place place = {0};
  const char *name = script_game_name(invocation->arena, source, &place);
  place.source = source;
  if (flag_given(invocation, &flag_spec)) {
    return open_spec(invocation, name, place, purpose, game);
  }
  if (!name) {
    report_error(invocation->diagnostics, place,
                 "a script must start by naming its game, in a line such as 'game my_game'");
    hint_at_games(invocation);
    return false;
  }
  return open_built_in(invocation, name, place, game);
}

bool open_script(struct invocation *invocation, const char *path, enum purpose purpose, struct loaded_script *script) {
  *script = (struct loaded_script){0};
  if (has_extension(path, ".yaml") || has_extension(path, ".yml")) {
    report_problem(invocation, "%s is a spec, and 'lolrun %s' takes a script", path, invocation->command->name);
    report_hint(invocation->diagnostics, "to check a spec and run its examples: lolrun test --spec %s", path);
    return false;
  }
  watch_file(invocation, path);
  script->source = source_read(invocation->arena, invocation->diagnostics, path, (struct place){0});
  if (!script->source || !open_game_of(invocation, script->source, purpose, &script->game)) {
    return false;
  }
  script->script = script_load(invocation->arena, invocation->diagnostics, script->game.game, script->source);
  if (script->script) {
    print_diagnostics(invocation->diagnostics);
  }
  return script->script != NULL;
}
