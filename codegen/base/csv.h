/* Tables, as spreadsheets save them. Every message at a place in a table's source also names its row and column. */
#ifndef CODEGEN_BASE_CSV_H
#define CODEGEN_BASE_CSV_H

#include "codegen/base/diagnostics.h"
#include "codegen/base/map.h"
#include "lol_tables.h"

enum {
  MAX_TABLE_CELLS = 1000 * 1000, /* that are not empty */
  MAX_TITLE_ROWS = 50            /* above the header, and not empty */
};

struct table_cell {
  const char *text; /* without its quotes or the white space around it; never empty */
  struct place place;
  uint32_t column; /* from 0 */
};

struct table_row {
  uint32_t number; /* as a spreadsheet shows it */
  uint32_t width;  /* with its empty cells */
  struct place place;
  VECTOR(struct table_cell) cells; /* those that are not empty, from left to right */
};

struct table {
  struct arena *arena;
  struct diagnostics *diagnostics;
  struct table_row *header;
  VECTOR(struct table_row *) rows; /* below the header; none is empty */
  char separator;
  unsigned char *decimals; /* for each column, the enum decimal_mark bits of its unmistakable numbers */
  unsigned char marks;     /* the same for the whole table */
  struct map headers;      /* by folded name, the first cell */
  struct map second_headers;
};

/* `names` are the headers that the caller knows. The row with the most of them is the header, and what is above it is
   a title. Gives NULL after an error, as when no row has any of them. */
struct table *table_parse(struct arena *arena, struct diagnostics *diagnostics, struct source *source,
                          const char *const *names, size_t name_count);

/* The cell of the header that has this name, whatever its letter case, accents and spaces (see text_fold), or NULL.
   Reports an error if two have it. */
const struct table_cell *table_column(const struct table *table, const char *name);

/* NULL if the cell is empty. */
const struct table_cell *table_cell_at(const struct table_row *row, uint32_t column);

/* Reads a cell as a plain value of a number, whole, bool, enum or text type. Sets `number` as lol_cell.number has it;
   a text is cell->text. Gives false after an error, as for any other type. */
bool table_read_value(const struct table *table, const struct table_cell *cell, const lol_type *type,
                      lol_number *number);

/* A cell that holds a formula, as the language spells it: `2,5 %` is "0.025" and VERDADERO is "true". What is more than
   one value stays as it is. Gives NULL after an error. */
const char *table_read_formula(const struct table *table, const struct table_cell *cell);

#endif
