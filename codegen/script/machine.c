/* The start and end of a run, its variables, what its code asks for, and the reporting of what went wrong in it. */
#include "codegen/script/machine.h"

#include "codegen/table/objects.h"

void machine_reserve(struct machine *machine, size_t variable_count) {
  lol_script *state = &machine->state;
  if (variable_count > state->variable_count) {
    state->variables = reallocate(state->variables, variable_count, sizeof(*state->variables));
    memset(state->variables + state->variable_count, 0,
           (variable_count - state->variable_count) * sizeof(*state->variables));
    state->variable_count = variable_count;
  }
}

void machine_store(struct machine *machine, const struct local *local, lol_cell value) {
  lol_set_variable(machine->world, &machine->state, local->index, lol_shape_of(local->type), value);
}

void machine_clear(struct machine *machine) {
  for (size_t index = 0; index < machine->state.variable_count; index++) {
    lol_set_variable(machine->world, &machine->state, index, 0, lol_number_cell(0));
  }
}

static lol_register run_routine(struct machine *machine, const struct ir_function *function) {
  return lol_interpret(machine->world, function->routine, &(lol_register){.pointer = &machine->state});
}

bool machine_run(struct machine *machine, const struct ir_function *statements) {
  return run_routine(machine, statements).number && !machine->world->failed;
}

lol_cell evaluate(struct machine *machine, struct formula formula) {
  if (machine->world->failed) {
    return lol_number_cell(0);
  }
  return formula.code ? run_routine(machine, formula.code).cell : formula.node->value;
}

bool machine_commit(struct machine *machine) {
  if (!machine->world->failed) {
    lol_statement_commit(machine->world, &machine->state);
  }
  return !machine->world->failed;
}

static void report(struct machine *machine, const struct node *node, lol_cell value) {
  machine_commit(machine);
  if (machine->hooks.on_report) {
    machine->hooks.on_report(machine->hooks.context, machine->world, machine->report_count,
                             &(lol_datum){node->name, node->left->type, value});
  }
  machine->report_count++;
}

static lol_cell serve_script(lol_script *state, const void *asked, const lol_cell *values) {
  struct machine *machine = (struct machine *)state;
  const struct request *request = asked;
  switch (request->kind) {
  case REQUEST_FAILED_CHECK:
    report_failed_check(machine, request, values);
    break;
  case REQUEST_CAUGHT:
    judge_caught_error(machine, request->node, values[0].number, values[1].block);
    break;
  case REQUEST_EXPLAIN:
    explain_value(machine, request, values);
    break;
  case REQUEST_REPORT:
    report(machine, request->node, values[0]);
    break;
  case REQUEST_LOAD:
    return load_table(machine, request, values);
  case REQUEST_READING:
  case REQUEST_CHECK_TIME:
  case REQUEST_CONSTANT: /* a script is lowered only once all are known */
    break;
  }
  return lol_number_cell(0);
}

void machine_start(struct machine *machine, lol_world *world, struct diagnostics *diagnostics) {
  machine->world = world;
  machine->diagnostics = diagnostics;
  machine->state.serve = serve_script;
  machine->param_count = 0;
  machine->report_count = 0;
  machine->refills = 0;
  machine->first_temporary = world->temporaries.count;
  machine->first_scratch = world->scratch.count;
  machine->first_depth = world->depth;
  machine->outcome = OUTCOME_OK;
  machine->place = (struct place){0};
  buffer_truncate(&machine->message, 0);
  lol_refill_steps(world);
}

void machine_complain(struct machine *machine, enum outcome outcome, struct place place, const char *format, ...) {
  bool is_graver = machine->outcome == OUTCOME_OK || outcome != OUTCOME_EXPECT_FAILED;
  if (is_graver) {
    machine->outcome = outcome;
    machine->place = place;
    buffer_truncate(&machine->message, 0);
  }
  size_t start = machine->message.length;
  va_list arguments;
  va_start(arguments, format);
  buffer_format_list(&machine->message, format, arguments);
  va_end(arguments);
  if (machine->diagnostics) {
    report_error(machine->diagnostics, place, "%s", buffer_text(&machine->message) + start);
  }
  if (!is_graver) {
    buffer_truncate(&machine->message, start);
  }
}

void machine_report_chain(const struct machine *machine) {
  const lol_world *world = machine->world;
  for (uint32_t index = machine->diagnostics ? world->chain_length : 0; index > 0; index--) {
    const char *role = index == 1 ? "it failed here" : "by way of this";
    if (index == LOL_CHAIN_LENGTH) {
      role = "after more calls, by way of this";
    }
    report_note(machine->diagnostics, game_place(machine->game, world->chain[index - 1]), "%s", role);
  }
}

/* The scope of a statement opens late or never, so what came before it is put back by hand. */
static void undo_statement(struct machine *machine) {
  lol_world *world = machine->world;
  lol_statement_begin(world, &machine->state);
  if (machine->state.in_scope) {
    lol_scope_undo(world, &machine->state.scope);
    machine->state.in_scope = false;
    world->scratch.count = machine->first_scratch;
    world->depth = machine->first_depth;
  }
}

enum outcome machine_stop(struct machine *machine) {
  lol_world *world = machine->world;
  if (world->failed) {
    if (machine->outcome != OUTCOME_INVALID) {
      struct place place = world->culprit ? *(const struct place *)world->culprit : (struct place){0};
      machine_complain(machine, OUTCOME_ERROR, place, "%s", world->message);
      machine_report_chain(machine);
    }
    undo_statement(machine);
  }
  lol_sweep(world, machine->first_temporary);
  return machine->outcome;
}

void machine_free(struct machine *machine) {
  memory_free(machine->state.variables);
  buffer_free(&machine->message);
  asking_free(machine->asking);
  tables_free(machine->tables);
}
