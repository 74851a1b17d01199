/* Tables as people keep them: text with separators, a sheet of a workbook, or JSON.

   A table is read in three steps: table_open, one of the two that find its header, and table_settle. Every message at
   a place in its source also names the cell. A workbook has no text to point into, so its source is a listing of the
   sheet, with each row on the line of its number. */
#ifndef CODEGEN_TABLE_TABLE_H
#define CODEGEN_TABLE_TABLE_H

#include "codegen/base/diagnostics.h"
#include "codegen/base/map.h"
#include "lol_tables.h"

enum {
  MAX_TABLE_CELLS = 1000 * 1000, /* that are not empty */
  MAX_TITLE_ROWS = 50            /* above the header, and not empty */
};

enum table_format { TABLE_TEXT, TABLE_WORKBOOK, TABLE_JSON };

enum cell_kind {
  CELL_TEXT,
  CELL_NUMBER, /* stored as one, so its point can only mark decimals */
  CELL_LIST,   /* an array of JSON */

  /* These are refused where they would be read. */
  CELL_DATE,
  CELL_ERROR,
  CELL_UNCOMPUTED,
  CELL_OBJECT, /* inside an array of JSON */
  CELL_WITH_NUL
};

struct table_cell {
  const char *text; /* without its quotes or the white space around it; never empty */
  struct place place;
  uint32_t column; /* from 0 */
  enum cell_kind kind;
  bool is_merged;                  /* with the cells below it or to its right */
  const struct table_row *members; /* of a list */
};

struct table_row {
  uint32_t number; /* as a spreadsheet shows it */
  uint32_t width;  /* with its empty cells */
  const char *key; /* in an object of JSON */
  struct place place;
  VECTOR(struct table_cell) cells; /* those that are not empty, from left to right */
};

struct table_column {
  unsigned char marks; /* the enum decimal_mark bits that its unmistakable numbers show */
  bool is_prose;       /* it has more than numbers, so its commas and points say nothing of the other columns */
  bool is_ignored;     /* it is known that nothing will read it */
  bool is_taken;       /* something reads it */
};

struct table {
  struct arena *arena;
  struct diagnostics *diagnostics;
  struct source *source;
  enum table_format format;
  const char *sheet; /* of a workbook */
  char separator;    /* of a text */
  struct table_row *header;
  VECTOR(struct table_row *) rows; /* none is empty; once the header is found, those below it */
  struct table_column *columns;
  unsigned char marks, sure_marks; /* of all the columns, and of those that are read and are not prose */
  unsigned char idle_marks;        /* of those that are ignored and are not prose */
  struct map headers;              /* by folded name, the cells that have it */
  struct map loose_headers;        /* the same by loose name */
  struct place misquoted;          /* the first cell whose quotes do not pair up */
  bool has_told_of_fractions;

  const struct game *game; /* the reader sets it, if cells may name classes */
  struct map classes;      /* those of the game, by each name that a cell may give them */
};

/* A file's bytes, and which table of them is wanted. */
struct table_file {
  const char *path;
  const char *sheet; /* or NULL */
  const char *bytes;
  size_t length;
  struct place sheet_place; /* where the sheet is named, if anywhere */
  bool is_chart;            /* so in JSON, an object of plain values is a table too: of the columns `key` and `value` */
};

enum table_format table_format_of(const char *path);

/* Gives NULL after an error. The bytes are not kept. */
struct table *table_open(struct arena *arena, struct diagnostics *diagnostics, const struct table_file *file);
struct table *table_open_text(struct arena *arena, struct diagnostics *diagnostics, struct source *source);

/* The header is the row with the most of these names, and what is above it is a title. False after an error. */
bool table_find_header(struct table *table, const char *const *names, size_t name_count);

/* The same for a table whose first column holds keys. In a grid, the header holds keys too. */
bool table_find_chart_header(struct table *table, bool is_grid);

/* Drops the rows that are not data, checks the shape of the others, and learns how they write numbers. With
   `keeps_comments`, a row that starts with # only gets a warning. False after an error. */
bool table_settle(struct table *table, bool keeps_comments);

/* Warns of each row that has a cell only in this column, if most rows have more. */
void table_warn_of_bare_names(const struct table *table, uint32_t column);

/* NULL if the cell is empty. */
const struct table_cell *table_cell_at(const struct table_row *row, uint32_t column);

/* As messages name them: "row 7", and "the cell" or "Weapons!C7". */
const char *table_row_name(struct arena *arena, const struct table *table, const struct table_row *row);
const char *table_empty_cell_name(const struct table *table, const struct table_row *row, uint32_t column);

#endif
