/* Matches a game with the earlier version whose <game>.h a host was compiled with. */
#ifndef CODEGEN_LIBRARY_HEADER_MAP_H
#define CODEGEN_LIBRARY_HEADER_MAP_H

#include "codegen/base/memory.h"

const lol_header *map_header(struct arena *arena, const lol_game *old_game, const lol_game *game);

#endif
