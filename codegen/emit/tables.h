/* The const tables that describe a game to the runtime. */
#ifndef CODEGEN_EMIT_TABLES_H
#define CODEGEN_EMIT_TABLES_H

#include "codegen/emit/emitter.h"

/* An array under construction. C has no empty ones, so a table with no rows is left out. */
struct table {
  const char *type, *name;
  struct buffer rows;
  size_t count;
};

LOL_PRINTF(2, 3) void table_add(struct table *table, const char *format, ...);

/* Writes the table and frees its rows. Gives its name, or "NULL" if it is empty. */
const char *table_finish(struct table *table, struct writer *writer);

/* Texts that get one number each, in order of first use, with a row of a table for each. */
struct numbering {
  struct table table;
  struct map numbers;
};

struct class_tables {
  struct table classes;
  struct numbering pools, slots;
};

void add_class_rows(struct emitter *emitter, struct writer *writer, struct class_tables *tables);
void add_member_rows(struct emitter *emitter, struct writer *writer, struct table *members);

#endif
