/* Any text as a name or a string that C takes. The names in the IR are such names already. */
#ifndef CODEGEN_IR_NAMES_H
#define CODEGEN_IR_NAMES_H

#include "codegen/base/map.h"

/* A C string literal, quotes and all, in ASCII. */
const char *c_string(struct arena *arena, const char *text);

/* Any text as ASCII letters, digits and underscores: "bastón" is "baston", and what has no such spelling is "u4e2d". */
const char *c_identifier(struct arena *arena, const char *text);

/* What a game's files and C names start with: its identifier, after "game_" if that could be taken for the runtime's.
 */
const char *c_game_prefix(struct arena *arena, const char *name);

/* `wanted`, or that with _2, _3… if `taken` has it or it is a word that C or C++ keeps. Adds it to `taken`. */
const char *c_unique_name(struct arena *arena, struct map *taken, const char *wanted);

#endif
