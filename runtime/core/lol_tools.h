/* What <game>_tools.c adds for `lolrun`. A shipped game has none of it. */
#ifndef LOL_TOOLS_H
#define LOL_TOOLS_H

#include "lol_tables.h"

/* <game>_tools.c exports one of these as `<game>_tools`; <game>.c exports the lol_game `<game>_game`. */
typedef struct lol_tools {
  uint32_t format;
  const lol_game *game; /* the same game, with the same layout, built with trace hooks */
} lol_tools;

#endif
