/* Which column of a table feeds what, and the names that people type in headers and cells. */
#ifndef CODEGEN_TABLE_COLUMNS_H
#define CODEGEN_TABLE_COLUMNS_H

#include "codegen/table/table.h"

/* Folded, and with no marks but % and +: "Min. Damage" and "minDamage" are both "mindamage". */
char *loose_name(struct arena *arena, const char *text);

/* In lower case, with no apostrophes and with _ for other marks: "Archer's Bow +1" is "archers_bow_1". */
char *class_name_from(struct arena *arena, const char *text);

void table_index_header(struct table *table);

/* Works out the marks of the table from those of its columns. */
void table_gather_marks(struct table *table);

/* The cell of the header that has this name, whatever its letter case, accents and spaces (see text_fold), or NULL.
   Reports an error if two have it. */
const struct table_cell *table_column(const struct table *table, const char *name);

/* The same for a column that is asked for by name: one that is spelt just so wins, and a loose match will do. The
   column is then taken. */
const struct table_cell *table_take_column(struct table *table, const char *name);

/* Adds to the last error the header that is nearest to the name, and gives true, if one is near enough. */
bool table_suggest_column(const struct table *table, const char *name);

/* A field or a stat, and the column of its name that feeds it. */
struct binding {
  const char *name;
  const lol_type *type;
  bool is_needed;                  /* it has no other value, so its column is never passed over */
  bool is_named;                   /* its column is asked for by another name */
  bool is_loose;                   /* see loose_name */
  const struct table_cell *column; /* NULL if it has none */
};

/* Gives each binding that is not named the column of its name, among those that are not taken. */
void table_bind(struct table *table, struct binding *bindings, size_t count);

/* Once the table is settled: lets go of the loose matches whose cells do not parse, and warns of the columns that
   nothing reads if they are close to a binding that nothing feeds. */
void table_confirm(struct table *table, struct binding *bindings, size_t count);

#endif
