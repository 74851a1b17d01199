/* What a workbook's sheets share, as its two readers see it. */
#ifndef CODEGEN_TABLE_WORKBOOK_H
#define CODEGEN_TABLE_WORKBOOK_H

#include "codegen/table/package.h"

/* The text of a cell, which may come in several runs. Starts as {0}. */
struct rich_text {
  struct buffer bytes;
  bool is_in_reading; /* a guide to pronunciation, which is not part of it */
};

struct workbook {
  struct table *table;
  struct arena *scratch;
  struct package *package;
  VECTOR(struct table_cell) strings; /* shared by the sheets; the text of a blank one is NULL */
  VECTOR(bool) shows_date;           /* for each style of cell */
  bool awaits_calculation;           /* its writer could not work out formulas, and left that to whoever opens it */
};

void rich_text_start(struct rich_text *text, const char *element);
void rich_text_end(struct rich_text *text, const char *element, const struct buffer *content);

/* A text as a cell, with its escapes read. */
struct table_cell text_cell(struct arena *arena, const struct buffer *bytes);

/* Sets the table's source and rows from this part. False after an error. */
bool sheet_read(struct workbook *workbook, const char *part);

#endif
