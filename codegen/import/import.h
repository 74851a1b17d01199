/* What the files that import tables share. */
#ifndef CODEGEN_IMPORT_IMPORT_H
#define CODEGEN_IMPORT_IMPORT_H

#include "codegen/import/imports.h"
#include "codegen/load/columns.h"
#include "codegen/load/document.h"
#include "codegen/load/row_trees.h"
#include "codegen/table/cells.h"
#include "codegen/table/columns.h"

#include <string.h>

/* A column, and the part of each class that it gives. */
struct feed {
  const struct table_cell *header;
  struct column *target;
  bool is_listed;             /* under `columns` */
  const struct yaml *formula; /* under `number` or `text`, or NULL */
  const lol_type *cell_type;  /* that of `it` in the formula; otherwise what the column holds, once that is needed */
};

struct imported_row {
  const struct import *import;
  const struct table_row *cells;
  const struct table_cell *label; /* in the naming column */
  const char *row_name, *name;    /* without the prefix, and with it */
  struct outline_class *class;
  struct yaml *body;
};

struct import {
  struct arena *arena;
  struct diagnostics *diagnostics;
  const struct yaml *entry;
  struct table *table;
  struct yaml *document;

  /* Of a table of classes. */
  const struct table_cell *naming; /* in the header */
  VECTOR(struct feed *) feeds;     /* all but those that feed a member by its name */
  VECTOR(struct imported_row *) rows;
  struct map rows_by_name; /* by row_name */
};

/* entries.c. Leaves out the rows that `skip` names by their cell in this column. */
void import_skip_rows(struct import *import, uint32_t column);

/* values.c. A cell as a tree of scalars that are not parsed again. It is broken after an error. */
struct yaml *import_value(const struct import *import, const struct table_cell *cell, const lol_type *type);
struct yaml *import_key(const struct import *import, const struct table_cell *cell, const lol_type *type);
struct yaml *import_formula(const struct import *import, const struct table_cell *cell, const struct feed *feed);

/* feeds.c. These two give false after an error. */
bool feeds_find_header(struct import *import);
bool feeds_plan(struct import *import, const struct outline *outline);

/* Whether the feed gives this very key of a class, such as "extends". */
bool feed_gives(const struct feed *feed, const char *key);

/* Follows a short form, such as a field, to the part of the long form that it gives. */
struct key_path leaf_of(struct key_path path);

bool leaf_holds_formula(const struct key_path *leaf);

/* The name of the field or stat whose value the path gives, or NULL. */
const char *leaf_member(const struct key_path *leaf);

void feed_put(const struct import *import, const struct imported_row *row, struct key_path leaf, struct yaml *value);

/* Reports what is wrong with its target, and gives true, unless that is done. */
bool feed_refuse_once(const struct import *import, const struct feed *feed, const char *cause);

/* Empty if the column can only feed a member in this row. */
struct key_path feed_leaf(const struct outline *outline, const struct imported_row *row, const struct feed *feed);

const lol_type *feed_cell_type(const struct import *import, struct feed *feed);

/* feed_keys.c, before the draft, and feed_values.c, after it. */
void feeds_give_keys(const struct import *import, const struct outline *outline, const struct imported_row *row);
void feeds_give_values(struct import *import, const struct outline *outline, const struct game *draft);

/* charts.c. A table that is a constant: first its name and type, then its values. */
void chart_declare(const struct import *import);
bool chart_fill(struct import *import, const struct game *draft);

#endif
