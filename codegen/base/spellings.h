/* Unicode has two ways to write ñ: as one character, or as an n and a tilde. Text from a Mac often has the second.
   A name keeps the spelling that declares it, which its C symbols and saves follow, and the other one finds it. */
#ifndef CODEGEN_BASE_SPELLINGS_H
#define CODEGEN_BASE_SPELLINGS_H

#include "codegen/base/map.h"

/* Starts as {0}. It holds only names that go beyond ASCII. */
struct spellings {
  struct map known;  /* each name that was added */
  struct map chosen; /* the composed form of each, to the first spelling that was added */
};

void spellings_add(struct arena *arena, struct spellings *spellings, const char *name);

/* The chosen spelling of the name, or the name itself if it has none. */
const char *spellings_choose(struct arena *arena, const struct spellings *spellings, const char *name);

#endif
