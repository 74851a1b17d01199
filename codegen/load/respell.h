/* Gives a spec one spelling of each name: see base/spellings.h. */
#ifndef CODEGEN_LOAD_RESPELL_H
#define CODEGEN_LOAD_RESPELL_H

#include "codegen/spec.h"

/* If some name is spelt in two ways, rewrites the keys and names of the documents, tells the sources how the names in
   their formulas are to be read, and gives true. */
bool spec_respell(struct arena *arena, const struct spec_files *files);

#endif
