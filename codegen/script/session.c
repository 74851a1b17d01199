/* Checks and runs what is typed at a prompt, one statement at a time. */
#include "codegen/script/session.h"

#include "codegen/check/check.h"
#include "codegen/script/fold.h"
#include "codegen/script/machine.h"
#include "codegen/syntax/parser.h"
#include "codegen/table/objects.h"

#include <stdlib.h>

static const char input_name[] = "<input>";

struct session {
  struct machine machine;
  struct script_scope scope;
};

static void print_report(void *context, lol_world *world, size_t index, const lol_datum *report) {
  (void)context;
  (void)index;
  print_named(world, report->name, report->type, report->value);
}

struct session *session_create(struct game *game, lol_world *world) {
  struct session *session = reallocate(NULL, 1, sizeof(*session));
  *session =
      (struct session){.machine = {.world = world, .game = game, .folder = ".", .hooks = {.on_report = print_report}},
                       .scope = {.arena = game->arena, .game = game, .kind = SCRIPT_REPL}};
  return session;
}

void session_read_with(struct session *session, const struct file_reader *reader) {
  session->machine.reader = reader;
}

void session_destroy(struct session *session) {
  if (session) {
    machine_clear(&session->machine);
    machine_free(&session->machine);
    memory_free(session);
  }
}

/* `if c then a else b` on one line is a whole formula, though as a statement it would lack its `end`. */
static struct node *parse_lone_choice(struct arena *arena, const struct snippet *snippet) {
  struct diagnostics unheard = {.arena = arena};
  const char *after_line = snippet->text + strcspn(snippet->text, "\n");
  struct node *formula = after_line[strspn(after_line, " \n")] ? NULL : parse_formula(arena, &unheard, snippet);
  return formula && formula->kind == NODE_CHOICE ? formula : NULL;
}

bool session_wants_more(const char *text) {
  struct arena arena = {0};
  struct snippet snippet = snippet_of_source(source_from_text(&arena, input_name, text));
  bool wants_more = statements_are_unfinished(&snippet) && !parse_lone_choice(&arena, &snippet);
  arena_free(&arena);
  return wants_more;
}

/* Forgets any older variable with the name of the newest. */
static void drop_shadowed(struct session *session) {
  struct local **locals = session->scope.locals.at;
  size_t newest = session->scope.locals.count - 1;
  for (size_t index = 0; index < newest; index++) {
    if (strcmp(locals[index]->name, locals[newest]->name) == 0) {
      memmove(locals + index, locals + index + 1, (newest - index) * sizeof(struct local *));
      session->scope.locals.count--;
      return;
    }
  }
}

/* Lets go of what is in no variable of the top level. */
static void release_hidden(struct session *session) {
  lol_script *state = &session->machine.state;
  size_t next = 0;
  for (size_t index = 0; index < state->variable_count; index++) {
    if (next < session->scope.locals.count && session->scope.locals.at[next]->index == index) {
      next++;
    } else {
      lol_set_variable(session->machine.world, state, index, 0, lol_number_cell(0));
    }
  }
}

static struct node *block_of(struct arena *arena, struct node *statement) {
  struct node *block = node_new(arena, NODE_BLOCK, statement->place);
  PUSH(arena, block->children, statement);
  return block;
}

/* A `let` is checked under a name that nothing has, since it may take the place of a variable that it reads. */
static bool check_statement(struct session *session, struct node *statement) {
  struct script_scope *scope = &session->scope;
  const char *name = statement->name;
  bool declares = statement->kind == NODE_LET;
  EACH (struct local, local, scope->locals) {
    if (declares && strcmp(local->name, name) == 0) {
      statement->name = arena_format(scope->arena, "%s ", name);
    }
  }
  size_t local_count = scope->locals.count;
  if (!check_script(scope, block_of(scope->arena, statement)) ||
      !readings_evaluate(scope->game, scope->diagnostics, statement)) {
    scope->locals.count = local_count;
    return false;
  }
  if (declares) {
    statement->local->name = name;
  }
  return true;
}

/* Its bytecode goes in `code`, which has to last until any failure is reported. */
static bool run_statement(struct session *session, struct arena *code, struct node *statement) {
  struct arena *arena = session->scope.arena;
  if (statement->kind < NODE_BLOCK && statement->type) {
    struct node *shown = node_new(arena, NODE_PRINT, statement->place);
    PUSH(arena, shown->children, statement);
    statement = shown;
  }
  struct lowering *lowering = script_lowering(code, session->machine.game);
  const struct ir_function *function = lower_script_statements(lowering, &statement, 1, session->scope.local_count);
  bytecode_finish(lowering);
  machine_reserve(&session->machine, session->scope.local_count);
  bool goes_on = machine_run(&session->machine, function);
  if (statement->kind == NODE_LET && goes_on) {
    drop_shadowed(session);
  } else if (statement->kind == NODE_LET) {
    session->scope.locals.count--;
  }
  return goes_on;
}

static struct node *parse_input(struct arena *arena, struct diagnostics *diagnostics, const char *text) {
  const struct source *source = source_decode(arena, diagnostics, input_name, text, strlen(text));
  if (!source) {
    return NULL;
  }
  size_t earlier_errors = diagnostics->error_count;
  struct snippet snippet = snippet_of_source(source);
  struct node *choice = parse_lone_choice(arena, &snippet);
  struct node *block = choice ? block_of(arena, choice) : parse_statements(arena, diagnostics, &snippet);
  return diagnostics->error_count == earlier_errors ? block : NULL;
}

enum outcome session_run(struct session *session, struct diagnostics *diagnostics, const char *text) {
  struct machine *machine = &session->machine;
  struct node *block = parse_input(session->scope.arena, diagnostics, text);
  if (!block) {
    return OUTCOME_INVALID;
  }
  session->scope.diagnostics = diagnostics;
  machine_start(machine, machine->world, diagnostics);
  struct arena code = {0};
  bool goes_on = true;
  for (size_t index = 0; index < block->children.count && goes_on; index++) {
    if (!check_statement(session, block->children.at[index])) {
      machine->outcome = OUTCOME_INVALID;
      break;
    }
    arena_free(&code);
    goes_on = run_statement(session, &code, block->children.at[index]);
  }
  release_hidden(session);
  tables_free(machine->tables);
  machine->tables = NULL;
  enum outcome outcome = machine_stop(machine);
  arena_free(&code);
  return outcome;
}

size_t session_variable_count(const struct session *session) {
  return session->scope.locals.count;
}

lol_datum session_variable(const struct session *session, size_t index) {
  const struct local *local = session->scope.locals.at[index];
  return (lol_datum){local->name, local->type, session->machine.state.variables[local->index].value};
}

/* The running game has its own table of each enum, and a script is checked against the spec's. */
static const lol_type *copy_type(const struct game *game, const lol_type *type) {
  if (type->kind == LOL_ENUM) {
    const struct symbol *symbol = map_get(&game->symbols_by_name, type->enumeration->name);
    return symbol->enum_type;
  }
  lol_type *copy = NEW(game->arena, lol_type);
  *copy = *type;
  copy->whole = false;
  copy->element = type->element ? copy_type(game, type->element) : NULL;
  copy->key = type->key ? copy_type(game, type->key) : NULL;
  return copy;
}

void session_define(struct session *session, const lol_datum *variable) {
  struct arena *arena = session->scope.arena;
  const char *name = arena_copy(arena, variable->name, strlen(variable->name));
  const struct local *local = script_scope_add(&session->scope, name, copy_type(session->scope.game, variable->type));
  machine_reserve(&session->machine, session->scope.local_count);
  machine_store(&session->machine, local, variable->value);
  drop_shadowed(session);
}
