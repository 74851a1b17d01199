/* Works out constants on the VM. Each is lowered when it is first read, with the rules that it calls. */
#include "codegen/script/folder.h"

enum {
  MAX_CONSTANT_CELLS = 1000 * 1000, /* members and bytes, at all depths: each becomes part of a C initializer */
  MAX_STACK_BYTES = 3 * 1024 * 1024 /* a constant that reads another re-enters the compiler and the VM */
};

/* A constant that is being worked out. */
struct pending {
  const struct constant *constant;
  const struct pending *reader;
};

static uintptr_t stack_position(void) {
  return (uintptr_t)__builtin_frame_address(0);
}

/* Copies a text or a list into the arena, and takes its size from `room`. */
static const lol_block *keep(struct folder *folder, const lol_block *block, size_t *room) {
  struct arena *arena = folder->game->arena;
  uint32_t count = lol_length(block);
  if (count > *room) {
    lol_fail(folder->world, LOL_ERROR_LIMIT, "it is too large: the limit is %d members and bytes", MAX_CONSTANT_CELLS);
  }
  if (count == 0 || folder->world->failed) {
    return NULL;
  }
  *room -= count;
  if (block->shape == 't') {
    return constant_text(arena, arena_copy(arena, lol_characters(block), count), count);
  }
  lol_cell *cells = NEW_ARRAY(arena, lol_cell, count);
  for (uint32_t index = 0; index < count; index++) {
    lol_cell member = lol_cells(block)[index];
    cells[index] = block->shape == 'b' ? lol_block_cell(keep(folder, member.block, room)) : member;
  }
  return constant_list(arena, block->shape, cells, count);
}

lol_cell folder_run(struct folder *folder, struct lowering *lowering, const struct ir_function *function,
                    const lol_type *type) {
  lol_world *world = folder->world;
  uintptr_t here = stack_position();
  lol_descend(world);
  if ((here < folder->stack_start ? folder->stack_start - here : here - folder->stack_start) > MAX_STACK_BYTES) {
    lol_fail(world, LOL_ERROR_LIMIT, "passed the depth limit for working out a constant");
  }
  bytecode_finish(lowering);
  if (world->failed) {
    return lol_number_cell(0);
  }
  lol_register result = lol_interpret(world, function->routine, NULL);
  world->depth--;
  if (world->failed || function->result == IR_OBJECT) {
    return lol_number_cell(0); /* the only object that a constant can give is none */
  }
  size_t room = MAX_CONSTANT_CELLS;
  return lol_shape_of(type) == 'b' ? lol_block_cell(keep(folder, result.block, &room)) : result.cell;
}

static void report_failure(struct folder *folder, const struct constant *constant) {
  report_error(folder->diagnostics, constant->place, "cannot work out '%s': %s", constant->name,
               folder->world->message);
  if (folder->world->culprit) {
    report_note(folder->diagnostics, *(const struct place *)folder->world->culprit, "it failed here");
  }
}

static void work_out(struct folder *folder, struct constant *constant) {
  lol_world *world = folder->world;
  struct pending pending = {constant, folder->pending};
  folder->pending = &pending;
  constant->state = CONSTANT_WORKING;
  constant->value = folder_run(folder, folder->lowering, lower_body(folder->lowering, constant->body), constant->type);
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

static lol_cell read_constant(struct folder *folder, const struct node *node) {
  struct constant *constant = node->constant;
  if (constant->state == CONSTANT_PENDING) {
    work_out(folder, constant);
    return constant->value;
  }
  if (constant->state == CONSTANT_KNOWN) {
    return constant->value;
  }
  if (constant->state == CONSTANT_WORKING) {
    struct buffer path = {0};
    write_cycle(folder->pending, constant, &path);
    report_error(folder->diagnostics, constant->place, "the constant '%s' is defined by itself, in a cycle: %s%s",
                 constant->name, buffer_text(&path), constant->name);
    report_note(folder->diagnostics, node->place, "it is read here");
    buffer_free(&path);
  }
  folder->reported = true;
  lol_fail(folder->world, LOL_ERROR_RULE, "a constant is broken");
  return lol_number_cell(0);
}

static lol_cell serve_folder(lol_script *state, const void *asked, const lol_cell *values) {
  struct folder *folder = (struct folder *)state;
  const struct request *request = asked;
  if (request->kind == REQUEST_CHECK_TIME) {
    check_time();
    return lol_number_cell(0);
  }
  if (request->kind == REQUEST_READING) {
    return serve_reading(folder, request->node->reading, values[0].number);
  }
  if (request->node->kind == NODE_NOW) {
    folder->wanted_now = true;
    lol_fail(folder->world, LOL_ERROR_RULE, "there is no 'now' at build time");
    return lol_number_cell(0);
  }
  return read_constant(folder, request->node);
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

lol_world *folder_open_world(struct folder *folder, const lol_game *tables) {
  lol_options options = lol_default_options();
  options.allocate = allocate;
  options.deallocate = deallocate;
  lol_world *outer = folder->world;
  folder->world = lol_world_create(tables, &options);
  if (folder->max_steps) {
    folder->world->steps_left = outer ? outer->steps_left : folder->steps_left;
  }
  return outer;
}

void folder_close_world(struct folder *folder, lol_world *outer) {
  if (folder->max_steps) {
    *(outer ? &outer->steps_left : &folder->steps_left) = folder->world->steps_left;
  }
  lol_world_destroy(folder->world);
  folder->world = outer;
}

void limit_folding(struct game *game, uint64_t max_steps) {
  struct folder *folder = folder_start(game, NULL);
  folder->max_steps = max_steps;
  folder->steps_left = max_steps < INT64_MAX ? (int64_t)max_steps : INT64_MAX;
}

bool folding_passed_limit(const struct game *game) {
  return game->folder && game->folder->steps_left < 0;
}

static lol_game outline_of(const struct game *game) {
  lol_class *classes = NEW_ARRAY(game->arena, lol_class, game->classes.count);
  EACH (const struct class, class, game->classes) {
    classes[class->id] = (lol_class){.name = class->name, .id = class->id, .last = class->last};
  }
  return (lol_game){
      .format = LOL_TABLE_FORMAT, .name = "", .class_count = (uint32_t)game->classes.count, .classes = classes};
}

/* One serves all of a game's constants, so that a rule that many of them call is lowered once. */
struct folder *folder_start(struct game *game, struct diagnostics *diagnostics) {
  if (!game->folder) {
    struct folder *folder = game->folder = NEW(game->arena, struct folder);
    struct lowering_options options = {.target = LOWER_CONSTANTS, .passes = PASS_FUSE_WALKS, .script = folder};
    *folder = (struct folder){.state.serve = serve_folder,
                              .game = game,
                              .lowering = lowering_new(game->arena, game, game->analysis, options),
                              .outline = outline_of(game)};
  }
  game->folder->diagnostics = diagnostics;
  game->folder->world = NULL;
  game->folder->stack_start = stack_position();
  game->folder->reported = false;
  return game->folder;
}

bool constant_evaluate(struct game *game, struct diagnostics *diagnostics, struct constant *constant) {
  if (constant->state == CONSTANT_PENDING && constant->body->code->kind == NODE_LITERAL) {
    constant->value = constant->body->code->value;
    constant->state = CONSTANT_KNOWN;
  }
  if (constant->state == CONSTANT_PENDING) {
    struct folder *folder = folder_start(game, diagnostics);
    folder_open_world(folder, &folder->outline);
    work_out(folder, constant);
    folder_close_world(folder, NULL);
  }
  return constant->state == CONSTANT_KNOWN;
}
