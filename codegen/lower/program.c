/* The program under construction: the names in it, and the list of functions that are still to be written. */
#include "codegen/lower/function.h"

#include "codegen/passes/caches.h"
#include "lol_primitives.h"

#include <assert.h>
#include <ctype.h>

struct pending_function {
  struct ir_function *function;
  function_writer *write;
  const void *subject, *detail;
};

/* Names start with lol_g_ or LOL_G_, which the runtime never uses. */
const char *unique_name(struct lowering *lowering, const char *hint) {
  return c_unique_name(lowering->arena, &lowering->taken,
                       FORMAT(lowering, "lol_g_%s", c_identifier(lowering->arena, hint)));
}

static const char *constant_name(struct lowering *lowering, const char *hint) {
  char *name = FORMAT(lowering, "LOL_G_%s", c_identifier(lowering->arena, hint));
  for (char *letter = name; *letter; letter++) {
    *letter = (char)toupper((unsigned char)*letter);
  }
  return c_unique_name(lowering->arena, &lowering->taken, name);
}

const char *member_title(struct lowering *lowering, const struct member *member) {
  return member->class ? FORMAT(lowering, "%s.%s", member->class->name, member->name) : member->name;
}

static struct ir_names *names_new(struct lowering *lowering, const char *comment) {
  struct ir_names *names = NEW(lowering->arena, struct ir_names);
  names->comment = comment;
  PUSH(lowering->arena, lowering->program.names, names);
  return names;
}

static void name_everything(struct lowering *lowering) {
  struct arena *arena = lowering->arena;
  const struct game *game = lowering->game;
  struct ir_names *names = names_new(lowering, "The spec's files.");
  EACH (struct source, source, game->sources) {
    const char *wanted = FORMAT(lowering, "LOL_G_FILE_%s", c_identifier(arena, source->spec_path));
    const char *name = c_unique_name(arena, &lowering->taken, wanted);
    lowering->program.file_names[source->index] = name + strlen("LOL_G_FILE_");
    PUSH(arena, names->definitions, (struct ir_definition){name, NULL});
  }
  names = names_new(lowering, "The classes, in tree order.");
  EACH (struct class, class, game->classes) {
    lowering->class_names[class->id] = constant_name(lowering, class->name);
    PUSH(arena, names->definitions, (struct ir_definition){lowering->class_names[class->id], NULL});
  }
  names = names_new(lowering, "Where each field is in its object.");
  EACH (struct member, member, game->members) {
    if (member->kind == LOL_FIELD) {
      const char *name = lowering->field_names[member->id] = constant_name(lowering, member_title(lowering, member));
      const char *offset = FORMAT(lowering, "LOL_%s_SIZE(%u)", member->class->is_item ? "ITEM" : "UNIT", member->index);
      PUSH(arena, names->definitions, (struct ir_definition){name, offset});
    }
  }
}

struct lowering *lowering_new(struct arena *arena, const struct game *game, struct analysis *analysis,
                              struct lowering_options options) {
  struct lowering *lowering = NEW(arena, struct lowering);
  *lowering = (struct lowering){.arena = arena, .game = game, .analysis = analysis, .options = options};
  lowering->program = (struct ir_program){.arena = arena, .is_game = options.target == LOWER_GAME};
  if (options.target != LOWER_SCRIPT) {
    lowering->fill_classes = NEW_ARRAY(arena, const struct class *, game->classes.count);
    lowering->caches = plan_caches(arena, analysis, options.passes);
  }
  if (options.target == LOWER_GAME) {
    lowering->program.file_names = NEW_ARRAY(arena, const char *, game->sources.count);
    lowering->class_names = NEW_ARRAY(arena, const char *, game->classes.count);
    lowering->field_names = NEW_ARRAY(arena, const char *, game->members.count);
    name_everything(lowering);
  }
  return lowering;
}

struct ir_function *function_for(struct lowering *lowering, function_writer *write, const void *subject,
                                 const void *detail, enum ir_type result, const char *name) {
  char key[96];
  snprintf(key, sizeof(key), "%llx %p %p", (unsigned long long)(uintptr_t)write, subject, detail);
  struct ir_function *function = map_get(&lowering->known, key);
  if (!function) {
    function = NEW(lowering->arena, struct ir_function);
    *function = (struct ir_function){.name = unique_name(lowering, name), .result = result, .can_fail = true};
    map_put(lowering->arena, &lowering->known, FORMAT(lowering, "%s", key), function);
    struct pending_function *pending = NEW(lowering->arena, struct pending_function);
    *pending = (struct pending_function){function, write, subject, detail};
    PUSH(lowering->arena, lowering->pending, pending);
    PUSH(lowering->arena, lowering->program.functions, function);
  }
  return function;
}

struct ir_program *lowering_finish(struct lowering *lowering) {
  struct ir_program *program = &lowering->program;
  EACH (struct pending_function, pending, lowering->pending) {
    struct function function = {.lowering = lowering,
                                .code = ir_builder_at(lowering->arena, pending->function, &pending->function->body)};
    pending->write(&function, pending->subject, pending->detail);
  }
  lowering->pending.count = 0;
  for (size_t index = lowering->finished; index < program->functions.count; index++) {
    add_sweeps(lowering->arena, program->functions.at[index]);
  }
  run_passes(program, lowering->finished, lowering->options.passes);
#ifndef NDEBUG
  for (size_t index = lowering->finished; index < program->functions.count; index++) {
    const char *problem = ir_verify(lowering->arena, program->functions.at[index]);
    assert(!problem || !fprintf(stderr, "%s\n", problem));
  }
#endif
  lowering->finished = program->functions.count;
  return program;
}

struct ir_value *run(struct function *function, const struct node *node, struct ir_value *value) {
  if (value->kind != IR_OPERATION && value->kind != IR_CALL) {
    return value;
  }
  /* Whatever can go on for long counts steps, so that is where a constant meets the compiler's limit on time. */
  if (function->lowering->options.target == LOWER_CONSTANTS && value->kind == IR_OPERATION &&
      (value->operation == OP_spend || value->operation == OP_descend)) {
    serve(function, (struct request){.kind = REQUEST_CHECK_TIME}, 0, NULL);
  }
  return ir_run(&function->code, node ? node->place : (struct place){0}, value);
}

struct ir_value *parameter(struct function *function, const char *name, enum ir_type type) {
  return ir_parameter(&function->code, name, type);
}

void take_self(struct function *function) {
  function->self = parameter(function, "self", IR_OBJECT);
}

void add_argument(struct function *function, struct arguments *arguments, struct ir_value *value) {
  PUSH(function->code.arena, arguments->all, value);
}

struct arguments arguments_of(struct function *function, struct ir_value *first) {
  struct arguments arguments = {0};
  if (first) {
    add_argument(function, &arguments, first);
  }
  return arguments;
}

struct arguments followed_by(struct function *function, struct arguments first, struct arguments rest) {
  struct arguments all = {0};
  EACH (struct ir_value, value, first.all) {
    add_argument(function, &all, value);
  }
  EACH (struct ir_value, value, rest.all) {
    add_argument(function, &all, value);
  }
  return all;
}

struct ir_value *call_with(struct function *function, struct ir_function *callee, struct arguments arguments) {
  return ir_call(function->code.arena, callee, arguments.all.count, arguments.all.at);
}

struct arguments take_arguments(struct function *function, const struct member *member) {
  struct arguments taken = {0};
  for (size_t index = 0; member && index < member->parameters.count; index++) {
    const struct parameter *declared = member->parameters.at[index];
    add_argument(function, &taken,
                 parameter(function, FORMAT(function->lowering, "v_%s", declared->name), ir_type_of(declared->type)));
  }
  return taken;
}
