/* The start and end of a run, its variables, and the reporting of what went wrong in it. */
#include "codegen/script/machine.h"

#include <stdlib.h>

void frame_reserve(struct frame *frame, size_t count) {
  if (count > frame->count) {
    frame->at = reallocate(frame->at, count, sizeof(*frame->at));
    memset(frame->at + frame->count, 0, (count - frame->count) * sizeof(*frame->at));
    frame->count = count;
  }
}

void frame_clear(lol_world *world, struct frame *frame) {
  for (size_t index = 0; index < frame->count; index++) {
    variable_store(world, &frame->at[index], 0, number_cell(0));
  }
}

static void mark_variables(void *context, lol_world *world) {
  const struct frame *frame = context;
  for (size_t index = 0; index < frame->count; index++) {
    lol_mark(world, frame->at[index].shape, frame->at[index].value);
  }
}

void machine_collect(struct machine *machine) {
  lol_collect_garbage(machine->world, mark_variables, &machine->frame);
}

void machine_start(struct machine *machine, lol_world *world, struct diagnostics *diagnostics) {
  machine->world = world;
  machine->diagnostics = diagnostics;
  machine->work = 0;
  machine->culprit = NULL;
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
  machine_will_change(machine);
  if (machine->in_scope) {
    lol_scope_undo(world, &machine->scope);
    machine->in_scope = false;
    world->scratch.count = machine->first_scratch;
    world->depth = machine->first_depth;
  }
}

enum outcome machine_stop(struct machine *machine) {
  lol_world *world = machine->world;
  if (world->failed) {
    if (machine->outcome != OUTCOME_INVALID) {
      struct place place = machine->culprit ? machine->culprit->place : (struct place){0};
      machine_complain(machine, OUTCOME_ERROR, place, "%s", world->message);
      machine_report_chain(machine);
    }
    undo_statement(machine);
  }
  lol_sweep(world, machine->first_temporary);
  return machine->outcome;
}

void machine_free(struct machine *machine) {
  memory_free(machine->frame.at);
  memory_free(machine->arguments);
  memory_free(machine->given);
  buffer_free(&machine->message);
  asking_free(machine->asking);
  tables_free(machine->tables);
}
