/* What only the files of this folder share, such as the reader of each format. Each gives false after an error. */
#ifndef CODEGEN_TABLE_READERS_H
#define CODEGEN_TABLE_READERS_H

#include "codegen/table/table.h"

/* The separators that a text may have, in the order in which they win a tie. */
const char *csv_separators(struct arena *arena, const struct source *source, const char *usual);

/* Splits table->source at table->separator into at most so many rows. */
bool csv_split(struct table *table, size_t most_rows);

/* These two set the source and the rows. JSON has no title, so its reader sets the header too. */
bool workbook_read(struct table *table, const struct table_file *file);
bool json_table_read(struct table *table, const struct table_file *file);

/* A copy without the white space around it, or NULL if that is all there is. */
char *cell_text_copy(struct arena *arena, const char *text, size_t length);
size_t leading_space(const char *text, size_t length);

/* Such as #N/A, #DIV/0! or #NV, in any language. */
bool is_error_value(const char *text);

/* The parts of table_read_value. The last reports an error with a hint. */
bool cell_read_class(struct table *table, const struct table_cell *cell, const lol_type *type, lol_number *value);
bool cell_read_list(struct table *table, const struct table_cell *cell, const lol_type *type, lol_cell *value);
bool cell_refuse(const struct table *table, const struct table_cell *cell, const char *cause, const char *advice);

void report_too_many_cells(struct diagnostics *diagnostics, struct place place);

/* Names the cell at a place in a table's source. See source->locate. */
void table_locate(const void *layout, uint32_t offset, uint32_t length, struct buffer *message);

/* As a spreadsheet names it: "C7". */
const char *cell_address(struct arena *arena, uint32_t row, uint32_t column);

#endif
