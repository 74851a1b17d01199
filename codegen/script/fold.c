/* Works out constants with the interpreter, which here runs the bodies of rules since nothing is compiled yet. */
#include "codegen/script/fold.h"

#include "codegen/script/machine.h"

#include <stdlib.h>

enum {
  MAX_CONSTANT_CELLS = 1000 * 1000, /* members and bytes, at all depths: each becomes part of a C initializer */
  MAX_STACK_BYTES = 3 * 1024 * 1024 /* deep formulas that call each other take more than the depth limit can tell */
};

/* A constant that is being worked out. */
struct pending {
  const struct constant *constant;
  const struct pending *reader;
};

struct folder {
  struct machine machine; /* first, so that its callbacks find the rest */
  const struct pending *pending;
  uintptr_t stack_start;
  bool reported;
};

static uintptr_t stack_position(void) {
  return (uintptr_t)__builtin_frame_address(0);
}

/* Runs a formula or a block in a frame of its own. Its parameters are the arguments from `first` on. */
static lol_cell run_body(struct folder *folder, const struct body *body, size_t first) {
  struct machine *machine = &folder->machine;
  lol_world *world = machine->world;
  uintptr_t here = stack_position();
  lol_descend(world);
  machine_charge(machine);
  if ((here < folder->stack_start ? folder->stack_start - here : here - folder->stack_start) > MAX_STACK_BYTES) {
    lol_fail(world, LOL_ERROR_LIMIT, "passed the depth limit for working out a constant");
  }
  if (world->failed) {
    return number_cell(0);
  }
  struct frame outer = machine->frame;
  machine->frame = (struct frame){0};
  frame_reserve(&machine->frame, body->local_count);
  EACH (struct local, parameter, body->parameters) {
    machine_store(machine, parameter, machine->arguments[first + parameter_index]);
  }
  bool is_block = lol_shape_of(body->type) == 'b';
  lol_cell result = {0};
  if (body->code->kind != NODE_BLOCK) {
    result = evaluate(machine, body->code);
    lol_block_retain(is_block ? result.block : NULL);
  } else if (execute(machine, body->code) == FLOW_RETURN) {
    result = machine->result;
  }
  lol_adopt(world, is_block ? result.block : NULL);
  world->depth--;
  frame_clear(world, &machine->frame);
  memory_free(machine->frame.at);
  machine->frame = outer;
  return result;
}

static lol_cell call_rule(struct machine *machine, const struct node *node, size_t first) {
  struct folder *folder = (struct folder *)machine;
  lol_world *world = machine->world;
  const struct member *rule = node->member;
  for (size_t index = 0; index < rule->parameters.count && !world->failed; index++) {
    const struct parameter *parameter = rule->parameters.at[index];
    if (machine->given[first + index] != LOL_GIVEN) {
      lol_cell value = run_body(folder, slot_body(&parameter->fallback, NULL), first);
      machine->arguments[first + index] = value;
    }
    check_declared(world, parameter->type, machine->arguments[first + index], parameter->name);
  }
  lol_cell result = world->failed ? number_cell(0) : run_body(folder, slot_body(&rule->value, NULL), first);
  if (rule->type && !world->failed) {
    check_declared(world, rule->type, result, rule->name);
  }
  return result;
}

/* Copies a text or a list into the arena, and takes its size from `room`. */
static const lol_block *keep(struct folder *folder, const lol_block *block, size_t *room) {
  struct arena *arena = folder->machine.game->arena;
  uint32_t count = lol_length(block);
  if (count > *room) {
    lol_fail(folder->machine.world, LOL_ERROR_LIMIT, "it is too large: the limit is %d members and bytes",
             MAX_CONSTANT_CELLS);
  }
  if (count == 0 || folder->machine.world->failed) {
    return NULL;
  }
  *room -= count;
  if (block->shape == 't') {
    return constant_text(arena, arena_copy(arena, lol_characters(block), count), count);
  }
  lol_cell *cells = NEW_ARRAY(arena, lol_cell, count);
  for (uint32_t index = 0; index < count; index++) {
    lol_cell member = lol_cells(block)[index];
    cells[index] = block->shape == 'b' ? block_cell(keep(folder, member.block, room)) : member;
  }
  return constant_list(arena, block->shape, cells, count);
}

static void report_failure(struct folder *folder, const struct constant *constant) {
  const struct machine *machine = &folder->machine;
  report_error(machine->diagnostics, constant->place, "cannot work out '%s': %s", constant->name,
               machine->world->message);
  if (machine->culprit) {
    report_note(machine->diagnostics, machine->culprit->place, "it failed here");
  }
}

static void work_out(struct folder *folder, struct constant *constant) {
  lol_world *world = folder->machine.world;
  struct pending pending = {constant, folder->pending};
  folder->pending = &pending;
  constant->state = CONSTANT_WORKING;
  constant->value = run_body(folder, constant->body, 0);
  if (lol_shape_of(constant->type) == 'b') {
    size_t room = MAX_CONSTANT_CELLS;
    constant->value = block_cell(keep(folder, constant->value.block, &room));
  }
  constant->state = world->failed ? CONSTANT_BROKEN : CONSTANT_KNOWN;
  folder->pending = pending.reader;
  if (world->failed && !folder->reported) {
    report_failure(folder, constant);
    folder->reported = true;
  }
}

static void write_cycle(const struct pending *pending, const struct constant *first, struct buffer *path) {
  if (pending->constant != first) {
    write_cycle(pending->reader, first, path);
  }
  buffer_format(path, "%s -> ", pending->constant->name);
}

static lol_cell read_constant(struct machine *machine, const struct node *node) {
  struct folder *folder = (struct folder *)machine;
  struct constant *constant = node->constant;
  if (constant->state == CONSTANT_PENDING) {
    work_out(folder, constant);
    return constant->value;
  }
  if (constant->state == CONSTANT_WORKING) {
    struct buffer path = {0};
    write_cycle(folder->pending, constant, &path);
    report_error(machine->diagnostics, constant->place, "the constant '%s' is defined by itself, in a cycle: %s%s",
                 constant->name, buffer_text(&path), constant->name);
    report_note(machine->diagnostics, node->place, "it is read here");
    buffer_free(&path);
  }
  folder->reported = true;
  lol_fail(machine->world, LOL_ERROR_RULE, "a constant is broken");
  return number_cell(0);
}

static void *allocate(void *context, size_t size) {
  (void)context;
  return reallocate(NULL, size, 1);
}

static void deallocate(void *context, void *memory, size_t size) {
  (void)context;
  (void)size;
  memory_free(memory);
}

bool constant_evaluate(struct game *game, struct diagnostics *diagnostics, struct constant *constant) {
  static const lol_game empty = {.format = LOL_TABLE_FORMAT, .name = ""};
  if (constant->state == CONSTANT_PENDING) {
    lol_options options = lol_default_options();
    options.allocate = allocate;
    options.deallocate = deallocate;
    struct folder folder = {.machine = {.game = game, .read_constant = read_constant, .call_rule = call_rule},
                            .stack_start = stack_position()};
    lol_world *world = lol_world_create(&empty, &options);
    machine_start(&folder.machine, world, diagnostics);
    work_out(&folder, constant);
    machine_free(&folder.machine);
    lol_world_destroy(world);
  }
  return constant->state == CONSTANT_KNOWN;
}
