/* <game>_tools.c: a copy of the game with trace hooks. */
#include "codegen/emit/tables.h"

void write_tools_file(struct emitter *emitter, struct writer *writer) {
  const char *prefix = c_game_prefix(emitter->arena, emitter->game->name);
  write_line(writer, "\nextern const lol_tools %s_tools;", prefix);
  write_line(writer, "const lol_tools %s_tools = {.format = %d, .game = &%s_game};", prefix, LOL_TABLE_FORMAT, prefix);
}
