/* lolrun repl: a prompt at which to try a game, a statement at a time. */
#include "codegen/check/types.h"
#include "lol_maps.h"
#include "lol_objects.h"
#include "lol_roots.h"
#include "tools/lolrun/engines/interrupter.h"
#include "tools/lolrun/files.h"
#include "tools/lolrun/games.h"
#include "tools/lolrun/repl/prompt.h"
#include "tools/lolrun/settings.h"

#include <string.h>

#define PROMPT_COMMANDS                                                                                                \
  "Type any statement of a script, or a formula to see its value. Tab completes names.\n"                              \
  "  :vars              list the variables\n"                                                                          \
  "  :save FILE         save the world and the variables\n"                                                            \
  "  :load FILE         go back to a save\n"                                                                           \
  "  :load --drop FILE  the same, without the classes and fields that the game no longer has\n"                        \
  "  :help              show this\n"                                                                                   \
  "  :quit              leave, as Ctrl-D does\n"

enum { CTRL_C_MILLISECONDS = 50, CTRL_C_STACK = 1024 * 1024 };

struct repl {
  struct invocation *invocation;
  struct game *game;
  lol_world *world;
  struct vocabulary vocabulary;
  struct interrupter interrupter;
  atomic_bool quitting;
};

/* A signal handler can reach nothing but a global. */
static atomic_bool is_ctrl_c_pressed;

static void on_interrupt(void) {
  is_ctrl_c_pressed = true;
}

static void watch_for_ctrl_c(void *context) {
  struct repl *repl = context;
  for (; !repl->quitting; os_sleep(CTRL_C_MILLISECONDS)) {
    if (atomic_exchange(&is_ctrl_c_pressed, false)) {
      interrupt_run(&repl->interrupter);
    }
  }
}

static void on_print(void *context, const char *line, size_t length) {
  const struct repl *repl = context;
  fwrite(line, 1, length, stdout);
  putchar('\n');
  if (ferror(stdout)) {
    lol_fail(repl->world, LOL_ERROR_USAGE, "the output was lost");
  }
}

static void list_variables(const struct repl *repl) {
  struct buffer text = {0};
  for (size_t index = 0; index < session_variable_count(repl->vocabulary.session); index++) {
    lol_datum variable = session_variable(repl->vocabulary.session, index);
    buffer_format(&text, "%s: %s = ", variable.name, type_name(repl->invocation->arena, repl->game, variable.type));
    value_format(repl->world, variable.type, variable.value, &text);
    buffer_add(&text, "\n");
  }
  fputs(buffer_text(&text), stdout);
  buffer_free(&text);
}

/* The variables go into the save as the world's roots, so a host game can read them by name. */
static enum exit_status save(struct repl *repl, const char *path) {
  if (!check_output(repl->invocation, ":save", path)) {
    return STATUS_INVALID;
  }
  bool saved = true;
  for (size_t index = 0; saved && index < session_variable_count(repl->vocabulary.session); index++) {
    lol_datum variable = session_variable(repl->vocabulary.session, index);
    saved = lol_root_put(repl->world, &variable);
  }
  repl->world->failed = false;
  saved = saved && lol_world_save_file(repl->world, path) == LOL_OK;
  if (!saved) {
    report_problem(repl->invocation, "cannot save: %s", lol_error_message(repl->world));
  }
  lol_roots_clear(repl->world);
  return saved ? STATUS_OK : STATUS_FAILED;
}

static bool has_any_class(const lol_type *type) {
  return type && (((type->kind == LOL_OBJECT || type->kind == LOL_CLASS) && type->class_id == LOL_ANY_OBJECT) ||
                  has_any_class(type->key) || has_any_class(type->element));
}

static const lol_type *usable_type(const struct repl *repl, const lol_type *type, lol_cell value);

static const lol_type *usable_list_type(const struct repl *repl, const lol_type *element, const lol_block *list) {
  struct arena *arena = repl->invocation->arena;
  const lol_type *joined = &empty_list_type;
  for (uint32_t index = 0; joined && index < lol_length(list); index++) {
    const lol_type *member = usable_type(repl, element, lol_cells(list)[index]);
    joined = member ? type_join(arena, repl->game, joined, type_list_of(arena, member)) : NULL;
  }
  return joined;
}

/* The type that a script can use for a root. A host's root may hold any object or class, so there the value has to
   tell. NULL for a list or a map whose members have no common parent. */
static const lol_type *usable_type(const struct repl *repl, const lol_type *type, lol_cell value) {
  struct arena *arena = repl->invocation->arena;
  if (!has_any_class(type)) {
    return type;
  }
  if (type->kind == LOL_OBJECT) {
    const lol_object *object = lol_resolve(repl->world, value.ref);
    return object ? repl->game->classes.at[object->class_id]->type : &none_type;
  }
  if (type->kind == LOL_CLASS) {
    return value.number ? type_class_of(arena, repl->game->classes.at[value.number - 1]) : &none_type;
  }
  if (type->kind == LOL_LIST) {
    return usable_list_type(repl, type->element, value.block);
  }
  const lol_type *keys = usable_list_type(repl, type->key, lol_map_keys(repl->world, value.block));
  const lol_type *values = usable_list_type(repl, type->element, lol_map_values(repl->world, value.block));
  return keys && values ? type_map_of(arena, keys->element, values->element) : NULL;
}

static void start_session(struct repl *repl) {
  session_destroy(repl->vocabulary.session);
  repl->vocabulary = (struct vocabulary){repl->game, session_create(repl->game, repl->world)};
  session_read_with(repl->vocabulary.session, input_reader(repl->invocation));
}

static void take_variables_from_roots(struct repl *repl) {
  start_session(repl);
  for (size_t index = 0; index < repl->world->host.roots.count; index++) {
    lol_datum variable = repl->world->host.roots.at[index]->datum;
    variable.type = usable_type(repl, variable.type, variable.value);
    if (variable.type) {
      session_define(repl->vocabulary.session, &variable);
    } else {
      report_warning(repl->invocation->diagnostics, (struct place){0},
                     "'%s' is left out, because its members have no class in common", variable.name);
    }
  }
  lol_roots_clear(repl->world);
}

static enum exit_status load(struct repl *repl, const char *argument) {
  bool drops = strncmp(argument, "--drop ", strlen("--drop ")) == 0;
  const char *path = drops ? argument + strlen("--drop ") : argument;
  if (lol_world_load_file(repl->world, path, drops ? LOL_LOAD_DROP : LOL_LOAD_STRICT) != LOL_OK) {
    report_problem(repl->invocation, "cannot load: %s", lol_error_message(repl->world));
    return STATUS_FAILED;
  }
  take_variables_from_roots(repl);
  return STATUS_OK;
}

/* Runs a line that starts with a colon. */
static enum exit_status obey(struct repl *repl, const char *line) {
  size_t length = strcspn(line, " ");
  const char *word = arena_copy(repl->invocation->arena, line, length);
  const char *argument = line + length + strspn(line + length, " ");
  bool saves = strcmp(word, ":save") == 0;
  if (saves || strcmp(word, ":load") == 0) {
    if (*argument) {
      return saves ? save(repl, argument) : load(repl, argument);
    }
    report_problem(repl->invocation, "%s needs a file: %s FILE", word, word);
    return STATUS_INVALID;
  }
  if (strcmp(word, ":vars") == 0) {
    list_variables(repl);
  } else if (strcmp(word, ":help") == 0) {
    fputs(PROMPT_COMMANDS, stdout);
  } else if (strcmp(word, ":quit") == 0) {
    repl->quitting = true;
  } else {
    report_problem(repl->invocation, "the prompt has no command %s", word);
    report_hint(repl->invocation->diagnostics, ":help lists the commands");
    return STATUS_INVALID;
  }
  return STATUS_OK;
}

static enum exit_status run_statements(struct repl *repl, const char *input) {
  struct diagnostics *diagnostics = repl->invocation->diagnostics;
  is_ctrl_c_pressed = false;
  interrupter_set_world(&repl->interrupter, repl->world);
  enum outcome outcome = session_run(repl->vocabulary.session, diagnostics, input);
  interrupter_set_world(&repl->interrupter, NULL);
  if (repl->interrupter.has_begun && outcome == OUTCOME_ERROR && diagnostics->all.count > 0) {
    diagnostics->all.at[diagnostics->all.count - 1]->message = "stopped by Ctrl-C";
  } else if (outcome == OUTCOME_ERROR) {
    hint_at_limit(diagnostics, repl->world);
  }
  return status_of_outcome(outcome);
}

static enum exit_status take_input(struct repl *repl, const char *input) {
  struct diagnostics *diagnostics = repl->invocation->diagnostics;
  *diagnostics = (struct diagnostics){.arena = diagnostics->arena};
  enum exit_status status = STATUS_OK;
  if (input[0] == ':') {
    status = obey(repl, input);
  } else {
    status = run_statements(repl, input);
  }
  print_diagnostics(diagnostics);
  fflush(stdout);
  return status;
}

/* Gathers lines until no block or bracket is open. False at the end, once all that came before it has been given. */
static bool read_input(struct prompt *prompt, struct buffer *input) {
  struct buffer line = {0};
  enum typed typed = TYPED_LINE;
  buffer_truncate(input, 0);
  do {
    typed = prompt_read(prompt, input->length > 0, &line);
    if (typed == TYPED_LINE) {
      buffer_format(input, "%s%s", input->length > 0 ? "\n" : "", buffer_text(&line));
    } else if (typed == TYPED_CANCEL) {
      buffer_truncate(input, 0);
    }
  } while (typed == TYPED_LINE && buffer_text(input)[0] != ':' && session_wants_more(buffer_text(input)));
  buffer_free(&line);
  return typed != TYPED_END || input->length > 0;
}

/* Gives the worst status of any input; but a mistake that was seen on a terminal is not held against the session. */
static enum exit_status converse(struct repl *repl) {
  struct prompt *prompt = prompt_open(repl->invocation->arena, &repl->vocabulary);
  bool interactive = prompt_is_interactive(prompt);
  struct os_thread *watcher = interactive ? os_thread_start(watch_for_ctrl_c, repl, CTRL_C_STACK) : NULL;
  if (interactive) {
    os_on_interrupt(on_interrupt, true);
    printf("lolrun %s with the game %s. Type :help for help.\n", LOL_VERSION, repl->game->name);
  }
  enum exit_status worst = STATUS_OK;
  struct buffer input = {0};
  while (!repl->quitting && !ferror(stdout) && read_input(prompt, &input)) {
    enum exit_status status = take_input(repl, buffer_text(&input));
    worst = status > worst ? status : worst;
  }
  buffer_free(&input);
  prompt_close(prompt);
  repl->quitting = true;
  if (watcher) {
    os_thread_join(watcher);
  }
  return interactive ? STATUS_OK : worst;
}

static enum exit_status run_repl(struct invocation *invocation) {
  lol_options options;
  struct loaded_game loaded;
  if (!read_world_options(invocation, &options) ||
      !open_game(invocation, game_operand(invocation), PURPOSE_INSPECT, &loaded)) {
    return STATUS_INVALID;
  }
  struct repl repl = {.invocation = invocation, .game = loaded.game};
  options.on_print = on_print;
  options.context = &repl;
  repl.world = open_world(invocation, loaded.fast, &options);
  if (!repl.world) {
    return STATUS_FAILED;
  }
  start_session(&repl);
  repl.interrupter.lock = os_lock_create();
  enum exit_status status = converse(&repl);
  os_lock_destroy(repl.interrupter.lock);
  session_destroy(repl.vocabulary.session);
  lol_world_destroy(repl.world);
  return status;
}

const struct command repl_command = {.name = "repl",
                                     .operands = "GAME",
                                     .most_operands = 1,
                                     .summary = "Try a game at a prompt.",
                                     .details = PROMPT_COMMANDS,
                                     .example = "lolrun repl --spec my_game.yaml",
                                     .flags = (const struct flag *const[]){&flag_spec, &flag_mod, WORLD_FLAGS, NULL},
                                     .run = run_repl};
