/* `load`: one constructor call for each row of a table. A table is read once, and kept for later runs. */
#ifndef CODEGEN_TABLE_OBJECTS_H
#define CODEGEN_TABLE_OBJECTS_H

#include "codegen/base/diagnostics.h"
#include "codegen/base/reader.h"
#include "codegen/check/game.h"

/* What each `load` of a script read last. Starts as NULL. */
struct loaded_table;

struct load_column {
  const struct member *field;
  const char *header;
};

struct load_call {
  const struct game *game;
  const struct class *class;
  const char *path; /* from the working folder; it may end in #sheet */
  const struct load_column *columns;
  size_t column_count;
  struct place place;               /* of the call, which tells it from the other calls */
  const struct file_reader *reader; /* NULL for the disk */
  struct diagnostics *diagnostics;  /* gets what is wrong inside the table, warnings too; may be NULL */
};

struct load_result {
  const lol_block *objects; /* a temporary list */

  /* The world has failed in all but the first. Only a bad table is told of in the diagnostics. */
  enum { LOAD_DONE, LOAD_UNREADABLE, LOAD_BAD_TABLE, LOAD_FAILED } outcome;
  uint32_t work; /* a measure of the reading, which is not charged: about one for each byte */
};

/* The world must have a scope open. */
struct load_result load_objects(struct loaded_table **tables, lol_world *world, const struct load_call *call);

uint64_t tables_hash(const struct loaded_table *tables);
void tables_free(struct loaded_table *tables);

#endif
