/* A script's `load`: where its path starts from, and how its failure is told. */
#include "codegen/os/os.h"
#include "codegen/script/machine.h"
#include "codegen/table/objects.h"

static const char *full_path(struct machine *machine, struct arena *arena, const lol_block *path) {
  bool is_relative = !os_root_length(lol_characters(path)) && strcmp(machine->folder, ".") != 0;
  bool is_from_script = is_relative && !path_was_typed(machine, path);
  return arena_format(arena, "%s%s%s", is_from_script ? machine->folder : "", is_from_script ? "/" : "",
                      lol_characters(path));
}

lol_cell load_table(struct machine *machine, const struct request *request, const lol_cell *texts) {
  const struct node *node = request->node;
  bool is_caught = request->is_caught || machine->is_trying;
  lol_world *world = machine->world;
  struct arena scratch = {0};
  struct load_column *columns = NEW_ARRAY(&scratch, struct load_column, node->children.count);
  struct load_call call = {.game = machine->game,
                           .class = node->class,
                           .path = full_path(machine, &scratch, texts[0].block),
                           .columns = columns,
                           .place = node->place,
                           .reader = machine->reader,
                           .diagnostics = is_caught ? NULL : machine->diagnostics};
  for (size_t index = 1; index < node->children.count; index++) {
    const struct node *argument = node->children.at[index];
    columns[call.column_count++] = (struct load_column){argument->member, lol_characters(texts[index].block)};
  }
  struct load_result result = load_objects(&machine->tables, world, &call);
  arena_free(&scratch);
  world->steps_left -= result.work / LOL_MEMBERS_A_STEP;
  if (result.outcome == LOAD_UNREADABLE && !is_caught) {
    machine_complain(machine, OUTCOME_INVALID, node->children.at[0]->place, "%s", world->message);
  } else if (result.outcome == LOAD_BAD_TABLE && !is_caught) {
    machine->diagnostics = NULL;
    machine_complain(machine, OUTCOME_INVALID, node->place, "%s", world->message);
    machine->diagnostics = call.diagnostics;
  }
  return lol_block_cell(result.objects);
}
