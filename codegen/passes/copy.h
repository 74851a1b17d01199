/* Copying code, for the passes that inline and specialise functions. */
#ifndef CODEGEN_PASSES_COPY_H
#define CODEGEN_PASSES_COPY_H

#include "codegen/ir/ir.h"

struct copier {
  struct ir_builder code;
  const struct ir_site *site;    /* of the call that the copy replaces, if any */
  struct ir_value **variables;   /* by their index in the original */
  struct ir_statement **targets; /* by their label in the original */
  bool keeps_returns;            /* if not, the next two say what becomes of them */
  struct ir_statement *whole;    /* what a return leaves; NULL if the only one is the last statement */
  struct ir_value *result;
};

/* The caller sets `variables` for the parameters. */
struct copier copier_of(const struct ir_function *original, struct ir_builder code);
void copy_block(struct copier *copier, const struct ir_statement *statement);

struct ir_function *copy_function(struct arena *arena, const struct ir_function *original, const char *name);

#endif
