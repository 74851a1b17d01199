/* Loads scripts and examples, and runs them. */
#include "codegen/base/files.h"
#include "codegen/check/check.h"
#include "codegen/check/types.h"
#include "codegen/script/fold.h"
#include "codegen/script/machine.h"
#include "codegen/syntax/lexer.h"
#include "codegen/syntax/parser.h"
#include "codegen/table/objects.h"

#include <stdlib.h>

struct runner {
  struct machine machine;
};

const char *script_game_name(struct arena *arena, const struct source *source, struct place *place) {
  static const char word[] = "game";
  struct token first = {.kind = TOKEN_NEWLINE};
  while (first.kind == TOKEN_NEWLINE || first.kind == TOKEN_COMMENT || first.kind == TOKEN_SEMICOLON) {
    first = token_at(source->text, source->length, first.end);
  }
  struct token name = token_at(source->text, source->length, first.end);
  bool is_game_line = first.end - first.start == strlen(word) &&
                      memcmp(source->text + first.start, word, strlen(word)) == 0 && name.kind == TOKEN_NAME;
  struct token shown = is_game_line ? name : first;
  if (place) {
    *place = (struct place){source, (uint32_t)shown.start, (uint32_t)(shown.end - shown.start)};
  }
  return is_game_line ? arena_copy(arena, source->text + name.start, name.end - name.start) : NULL;
}

static uint32_t known_length(const struct node *node) {
  const struct node *count = node->kind == NODE_CHOOSE ? node->left : node;
  if (count->kind == NODE_LIST) {
    return (uint32_t)count->children.count;
  }
  if (count->kind != NODE_LITERAL && count->kind != NODE_CONSTANT) {
    return 0;
  }
  lol_cell value = count->kind == NODE_LITERAL ? count->value : count->constant->value;
  if (node->kind != NODE_CHOOSE) {
    return lol_length(value.block);
  }
  return value.number > 0 && value.number <= MAX_CHOICE_LENGTH * LOL_ONE ? (uint32_t)(value.number / LOL_ONE) : 0;
}

static void add_param(struct arena *arena, struct script *script, const struct node *node) {
  const lol_type *type = node->local->type;
  struct script_param *param = NEW(arena, struct script_param);
  *param = (struct script_param){.name = node->name,
                                 .prompt = node->prompt,
                                 .place = node->name_place,
                                 .type = type,
                                 .is_choice = node->left->kind == NODE_CHOOSE,
                                 .node = node};
  param->chooses_classes = param->is_choice && node->left->right;
  param->is_different = param->is_choice && node->left->different;
  const lol_type *answered = param->chooses_classes ? node->left->right->type : type;
  const struct class *bound = type_bound(script->game, answered->kind == LOL_LIST ? answered->element : answered);
  if (bound) {
    param->classes = classes_in(arena, script->game, &(lol_class_range){bound->id, bound->last}, 1);
  }
  param->has_members =
      type->kind == LOL_LIST && (!node->right || type_list_depth(node->right->type) <= type_list_depth(type));
  param->member_type = param->has_members ? type->element : type;
  param->length = param->has_members ? known_length(node->left) : 0;
  for (size_t index = 0; param->is_choice && index < node->left->children.count; index++) {
    struct place place = node->left->children.at[index]->place;
    struct buffer text = {0};
    add_source(&text, place);
    PUSH(arena, param->options, buffer_finish(&text, arena));
  }
  PUSH(arena, script->params, param);
}

static void add_report(struct arena *arena, struct script *script, const struct node *node) {
  struct script_report *report = NEW(arena, struct script_report);
  *report = (struct script_report){node->name, node->name_place, node->left->type, node};
  PUSH(arena, script->reports, report);
}

static struct script *check_code(struct script_scope *scope, struct node *code, size_t earlier_errors) {
  struct arena *arena = scope->arena;
  if (!check_script(scope, code) || scope->diagnostics->error_count > earlier_errors ||
      !readings_evaluate(scope->game, scope->diagnostics, code)) {
    return NULL;
  }
  struct script *script = NEW(arena, struct script);
  *script = (struct script){.game = scope->game, .folder = ".", .code = code, .local_count = scope->local_count};
  EACH (struct local, local, scope->locals) {
    PUSH(arena, script->locals, local);
  }
  EACH (struct node, statement, code->children) {
    if (statement->kind == NODE_PARAM) {
      add_param(arena, script, statement);
    } else if (statement->kind == NODE_REPORT) {
      add_report(arena, script, statement);
    }
  }
  compile_script(arena, script);
  return script;
}

struct script *script_load(struct arena *arena, struct diagnostics *diagnostics, struct game *game,
                           const struct source *source) {
  struct script_scope scope = {.arena = arena, .diagnostics = diagnostics, .game = game, .kind = SCRIPT_FILE};
  size_t earlier_errors = diagnostics->error_count;
  struct snippet snippet = snippet_of_source(source);
  struct script *script = check_code(&scope, parse_statements(arena, diagnostics, &snippet), earlier_errors);
  if (script) {
    script->folder = path_folder(arena, source->path);
  }
  return script;
}

struct script *script_of_example(struct arena *arena, struct diagnostics *diagnostics, struct game *game,
                                 const struct example *example) {
  struct script_scope scope = {.arena = arena, .diagnostics = diagnostics, .game = game, .kind = SCRIPT_EXAMPLE};
  size_t earlier_errors = diagnostics->error_count;
  struct node *code = node_new(arena, NODE_BLOCK, example->place);
  for (size_t index = 0; index < example->passages.count; index++) {
    struct node *block = parse_statements(arena, diagnostics, &example->passages.at[index]);
    EACH (struct node, statement, block->children) {
      PUSH(arena, code->children, statement);
    }
  }
  return check_code(&scope, code, earlier_errors);
}

struct runner *runner_create(const struct script *script) {
  struct runner *runner = reallocate(NULL, 1, sizeof(*runner));
  *runner =
      (struct runner){{.game = script->game, .script = script, .folder = script->folder, .reader = script->reader}};
  return runner;
}

void runner_destroy(struct runner *runner) {
  if (runner) {
    machine_free(&runner->machine);
    memory_free(runner);
  }
}

enum outcome runner_run(struct runner *runner, lol_world *world, const struct script_hooks *hooks,
                        struct diagnostics *diagnostics) {
  struct machine *machine = &runner->machine;
  machine->hooks = hooks ? *hooks : (struct script_hooks){0};
  machine_reserve(machine, machine->script->local_count);
  machine_start(machine, world, diagnostics);
  EACH (const struct ir_function, part, machine->script->parts) {
    if ((part_index > 0 && !ask_param(machine)) || (part && !machine_run(machine, part))) {
      break;
    }
  }
  machine_clear(machine);
  return machine_stop(machine);
}

const char *runner_message(const struct runner *runner) {
  return buffer_text(&runner->machine.message);
}

uint64_t runner_tables_hash(const struct runner *runner) {
  return tables_hash(runner->machine.tables);
}

struct place runner_place(const struct runner *runner) {
  return runner->machine.place;
}
