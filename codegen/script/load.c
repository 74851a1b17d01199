/* Evaluates the arguments of `load`, and tells of its failure. */
#include "codegen/os/os.h"
#include "codegen/script/machine.h"
#include "codegen/table/objects.h"

static const char *evaluate_path(struct machine *machine, struct arena *arena, const struct node *node) {
  const lol_block *path = evaluate(machine, node).block;
  bool is_relative = !os_root_length(lol_characters(path)) && strcmp(machine->folder, ".") != 0;
  bool is_from_script = is_relative && !path_was_typed(machine, path);
  return arena_format(arena, "%s%s%s", is_from_script ? machine->folder : "", is_from_script ? "/" : "",
                      lol_characters(path));
}

lol_cell evaluate_load(struct machine *machine, const struct node *node) {
  lol_world *world = machine->world;
  struct arena scratch = {0};
  struct load_column *columns = NEW_ARRAY(&scratch, struct load_column, node->children.count);
  struct load_call call = {.game = machine->game,
                           .class = node->class,
                           .path = evaluate_path(machine, &scratch, node->children.at[0]),
                           .columns = columns,
                           .place = node->place,
                           .reader = machine->script ? machine->script->reader : NULL,
                           .diagnostics = machine->catching ? NULL : machine->diagnostics};
  for (size_t index = 1; index < node->children.count && !world->failed; index++) {
    const struct node *argument = node->children.at[index];
    const char *header = lol_characters(evaluate(machine, argument->left).block);
    columns[call.column_count++] = (struct load_column){argument->member, arena_format(&scratch, "%s", header)};
  }
  machine_will_change(machine);
  struct load_result result = world->failed ? (struct load_result){0} : load_objects(&machine->tables, world, &call);
  arena_free(&scratch);
  machine->work += result.work;
  if (result.outcome == LOAD_UNREADABLE && !machine->catching) {
    machine_complain(machine, OUTCOME_INVALID, node->children.at[0]->place, "%s", world->message);
  } else if (result.outcome == LOAD_BAD_TABLE && !machine->catching) {
    machine->diagnostics = NULL;
    machine_complain(machine, OUTCOME_INVALID, node->place, "%s", world->message);
    machine->diagnostics = call.diagnostics;
  }
  return block_cell(result.objects);
}
