/* The C back end, which writes the IR out as it is. It knows operations and tables, and nothing of items or stats. */
#ifndef CODEGEN_EMIT_EMITTER_H
#define CODEGEN_EMIT_EMITTER_H

#include "codegen/emit/writer.h"
#include "codegen/ir/ir.h"

struct emitter {
  struct arena *arena;
  const struct ir_program *program;
  size_t functions_written, data_written;

  struct buffer literals; /* the constant texts and lists that what is being written needs */
  struct map literal_names;
  size_t literal_count;

  const char **variables; /* of the function at hand, by index */
};

#define FORMAT(emitter, ...) arena_format((emitter)->arena, __VA_ARGS__)

/* values.c */

const char *c_type(enum ir_type type); /* ends so that a name can follow */
const char *c_value(struct emitter *emitter, const struct ir_value *value);
void write_data(struct emitter *emitter, struct writer *writer, const struct ir_data *data);

/* functions.c */

void write_prototype(struct emitter *emitter, struct writer *writer, const struct ir_function *function);
void write_function(struct emitter *emitter, struct writer *writer, const struct ir_function *function);

/* Tells the C compiler, and so Criterion, that the next line is this place in the spec. */
void write_position(struct emitter *emitter, struct writer *writer, struct place place);

#endif
