/* Tells the rows of data from comments and totals, checks their shape, and learns how they write numbers. */
#include "codegen/base/numeral.h"
#include "codegen/base/unicode.h"
#include "codegen/table/columns.h"
#include "codegen/table/readers.h"

#include <string.h>

/* A separator that should have been in quotes moves all the later cells of its row under the wrong headers. */
static void check_width(const struct table *table, const struct table_row *row, bool is_padded) {
  const struct table_cell *last = &row->cells.at[row->cells.count - 1];
  if (last->column >= table->header->width || (row->width > table->header->width && !is_padded)) {
    report_error(table->diagnostics, last->place, "this row has %u cells, but the header has %u", (unsigned)row->width,
                 (unsigned)table->header->width);
    report_hint(table->diagnostics, "put a cell that holds %s in double quotes, or give each column a header",
                table->separator == '\t' ? "a tab" : arena_format(table->arena, "'%c'", table->separator));
  }
}

static void check_widths(const struct table *table) {
  bool is_padded = true; /* some programs end every row but the header with a separator */
  EACH (struct table_row, row, table->rows) {
    is_padded = is_padded && row->width > table->header->width && row->width == table->rows.at[0]->width;
  }
  EACH (struct table_row, row, table->rows) {
    check_width(table, row, is_padded && table->rows.count > 1);
  }
}

static void survey_numbers(struct table *table) {
  EACH (struct table_row, row, table->rows) {
    for (size_t i = 0; i < row->cells.count && row->cells.at[i].column < table->header->width; i++) {
      const struct table_cell *cell = &row->cells.at[i];
      if (cell->kind != CELL_TEXT) {
        continue;
      }
      struct numeral numeral = numeral_read(cell->text);
      table->columns[cell->column].is_prose |= numeral.kind == NUMERAL_NONE;
      if (!numeral.is_ambiguous) {
        table->columns[cell->column].marks |= (unsigned char)numeral.mark;
      }
    }
  }
  table_gather_marks(table);
}

/* Whether a cell of the last row is the sum of the numbers above it. */
static bool is_column_sum(const struct table *table, const struct table_cell *total) {
  struct numeral numeral = numeral_read(total->text);
  uint64_t rest = (uint64_t)numeral.value;
  for (size_t i = 0; numeral.kind == NUMERAL_EXACT && i + 1 < table->rows.count; i++) {
    const struct table_cell *cell = table_cell_at(table->rows.at[i], total->column);
    rest -= cell ? (uint64_t)numeral_read(cell->text).value : 0;
  }
  return numeral.kind == NUMERAL_EXACT && rest == 0;
}

static void drop_totals(struct table *table) {
  enum { MOST_SUMS_TRIED = 20 };
  static const char *const labels[] = {"total", "total:", "totals", "totales", "grand_total", "sum", "suma"};
  const struct table_row *last = table->rows.at[table->rows.count - 1];
  const char *label = text_fold(table->arena, last->cells.at[0].text);
  bool is_labelled = false;
  for (size_t i = 0; i < COUNT_OF(labels); i++) {
    is_labelled = is_labelled || strcmp(label, labels[i]) == 0;
  }
  if (!is_labelled) {
    return;
  }
  bool adds_up = false;
  for (size_t i = 1; i < last->cells.count && i <= MOST_SUMS_TRIED; i++) {
    adds_up = adds_up || is_column_sum(table, &last->cells.at[i]);
  }
  report_warning(table->diagnostics, last->cells.at[0].place,
                 adds_up ? "this row holds the totals of the others, so it is not read"
                         : "this row is read like the others, though it is labelled as their totals");
  table->rows.count -= adds_up;
}

/* An error value starts with # too, but it stands for a cell of data, unless it is alone and may be a rule: ######. */
static bool is_comment(const struct table *table, const struct table_row *row) {
  const struct table_cell *first = row->cells.at;
  const char *text = first->text;
  if (first->column > table->header->cells.at[0].column || first->kind != CELL_TEXT || text[0] != '#') {
    return false;
  }
  bool is_rule = row->cells.count == 1 && text[strspn(text, "#")] == '\0';
  return is_rule || !((text[1] >= '0' && text[1] <= '9') || is_error_value(text));
}

static void report_comments(const struct table *table, const struct table_row *first, size_t count, bool are_kept) {
  const char *subject = count == 1   ? "this row starts"
                        : count == 2 ? "this row and 1 more start"
                                     : arena_format(table->arena, "this row and %zu more start", count - 1);
  const char *pronoun = count == 1 ? "it is" : "they are";
  if (are_kept) {
    report_warning(table->diagnostics, first->cells.at[0].place, "%s with #, but %s read like the others", subject,
                   pronoun);
    report_hint(table->diagnostics, "this column is read as text; to switch a row off, put its # in a first column "
                                    "that nothing reads");
  } else {
    report_warning(table->diagnostics, first->cells.at[0].place, "%s with #, so %s not read", subject, pronoun);
  }
}

/* Deals with the comments that are kept, or with the others. One to the left of the header is never kept. */
static void settle_comments(struct table *table, bool keeps_comments, bool are_kept) {
  const struct table_row *first = NULL;
  size_t count = 0;
  size_t left = 0;
  struct table_row **rows = NEW_ARRAY(table->arena, struct table_row *, table->rows.count);
  EACH (struct table_row, row, table->rows) {
    bool is_kept = keeps_comments && row->cells.at[0].column == table->header->cells.at[0].column;
    bool is_meant = is_kept == are_kept && is_comment(table, row);
    first = is_meant && !first ? row : first;
    count += is_meant;
    if (!is_meant || are_kept) {
      rows[left++] = row;
    }
  }
  if (first) {
    report_comments(table, first, count, are_kept);
    table->rows.at = rows;
    table->rows.count = left;
    table->rows.capacity = left;
  }
}

bool table_settle(struct table *table, bool keeps_comments) {
  size_t errors_before = table->diagnostics->error_count;
  if (table->format != TABLE_JSON) {
    settle_comments(table, keeps_comments, false);
    settle_comments(table, keeps_comments, true);
  }
  if (table->format != TABLE_JSON && table->rows.count > 1) {
    drop_totals(table);
  }
  if (table->format == TABLE_TEXT) {
    check_widths(table);
  }
  survey_numbers(table);
  return table->diagnostics->error_count == errors_before;
}

void table_warn_of_bare_names(const struct table *table, uint32_t column) {
  size_t full = 0;
  size_t bare = 0;
  EACH (struct table_row, row, table->rows) {
    bool is_judged = !is_comment(table, row);
    full += is_judged && row->cells.count > 1;
    bare += is_judged && row->cells.count == 1;
  }
  EACH (struct table_row, row, table->rows) {
    if (full >= bare && row->cells.count == 1 && row->cells.at[0].column == column && !is_comment(table, row)) {
      report_warning(table->diagnostics, row->cells.at[0].place,
                     "this row has only its name, but it is read like the others");
      report_hint(table->diagnostics, "if it is a heading, remove it, or name it under 'skip' in an import");
    }
  }
}
