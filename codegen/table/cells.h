/* What the cells of a settled table mean. Each of these gives false or NULL after an error. */
#ifndef CODEGEN_TABLE_CELLS_H
#define CODEGEN_TABLE_CELLS_H

#include "codegen/table/table.h"

/* A plain value. A text or a list is a constant block in the table's arena. A class needs table->game. */
bool table_read_value(struct table *table, const struct table_cell *cell, const lol_type *type, lol_cell *value);

/* Whether that would succeed. It reports nothing. */
bool table_cell_fits(struct table *table, const struct table_cell *cell, const lol_type *type);

const char *table_read_text(const struct table *table, const struct table_cell *cell);
const char *table_read_name(const struct table *table, const struct table_cell *cell); /* never an error value */
const char *table_read_statements(const struct table *table, const struct table_cell *cell);

/* A cell that holds a formula, as the language spells it: `2,5 %` is "0.025" and VERDADERO is "true". What is more than
   one value stays as it is. */
const char *table_read_formula(const struct table *table, const struct table_cell *cell);

/* Number or bool if all the cells of the column are that, and otherwise text. */
const lol_type *table_column_type(const struct table *table, uint32_t column);

#endif
