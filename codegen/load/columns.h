/* What the header of an included table's column means. */
#ifndef CODEGEN_LOAD_COLUMNS_H
#define CODEGEN_LOAD_COLUMNS_H

#include "codegen/keys.h"
#include "codegen/load/outline.h"
#include "codegen/table/table.h"

enum { MAX_TABLE_COLUMNS = 1000, LONGEST_PATH = 5 /* actions.strike.takes.target.default */ };

/* The keys from a class down to one scalar. */
struct key_path {
  const char *keys[LONGEST_PATH];
  size_t length;
  enum key_value value;
};

struct column {
  const struct table_cell *header;
  const char *folded;
  const struct key *key; /* of a class; NULL for the bare name of a field or stat */
  struct key_path path;  /* from `key` on; empty if the header stops short of a scalar */
  bool is_reported;      /* so that one bad header gives one error */
};

/* NULL after an error. */
struct column *column_read(const struct outline *outline, struct diagnostics *diagnostics,
                           const struct table_cell *header);

/* What the column gives in a class. A key wins over a member of the same name, where the class can have that key and it
   does not yield. Empty if it is neither. */
struct key_path column_path(const struct outline *outline, const struct outline_class *class,
                            const struct column *column, enum class_kind kind);

/* Whether it leads into a field or a stat. */
bool path_names_a_member(const struct key_path *path);

const struct key *find_or_report_key(struct diagnostics *diagnostics, const struct key_table *keys, const char *name,
                                     struct place place);

#endif
