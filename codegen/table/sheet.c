/* Reads the cells of one sheet of a workbook, and lists them as the table's source. */
#include "codegen/table/readers.h"
#include "codegen/table/workbook.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

enum {
  MAX_SHEET_ROWS = 1 << 20, /* as in Excel */
  MAX_SHEET_COLUMNS = 1 << 14,
  KEPT_DIGITS = 15, /* of a number, as a spreadsheet shows it; the rest are the noise of binary fractions */
  LONGEST_NUMBER = 40
};

/* What the `t` of a cell says that its value is. */
enum stored { STORED_NUMBER, STORED_SHARED, STORED_TEXT, STORED_INLINE, STORED_BOOL, STORED_ERROR, STORED_DATE };

struct address {
  uint32_t row, column; /* both from 1 */
};

struct sheet_reader {
  struct workbook *workbook;
  struct table *table;
  struct buffer listing;
  uint32_t line; /* of the listing */
  size_t cell_count;
  struct address at;                     /* of the cell at hand, or of the last one */
  struct address array_start, array_end; /* of the last formula that fills a range */
  bool is_in_rows;

  /* Of the cell at hand. */
  enum stored stored;
  bool is_date, has_formula, has_value;
  struct rich_text value;
};

/* Reads an address such as C7, and gives what follows it. A part that is missing or too large is 0. */
static const char *read_address(const char *text, struct address *address) {
  size_t letters = strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
  *address = (struct address){0};
  for (size_t i = 0; letters <= 3 && i < letters; i++) {
    address->column = address->column * 26 + (uint32_t)(text[i] - 'A' + 1);
  }
  size_t digits = strspn(text + letters, DIGITS);
  address->row = digits > 0 && digits <= 7 ? (uint32_t)strtoul(text + letters, NULL, 10) : 0;
  return text + letters + digits;
}

static void read_range(const char *text, struct address *start, struct address *end) {
  text = read_address(text, start);
  *end = *start;
  if (*text == ':') {
    read_address(text + 1, end);
  }
}

/* A row or a cell that does not give its place follows the one before. */
static void start_row(struct sheet_reader *reader, const char *number) {
  struct address address = {.row = reader->at.row + 1};
  if (*number) {
    read_address(number, &address);
  }
  if (address.row <= reader->at.row || address.row > MAX_SHEET_ROWS) {
    package_fail(reader->workbook->package, "the row after row %u of %s is out of order", (unsigned)reader->at.row,
                 reader->table->sheet);
  }
  reader->at = (struct address){.row = address.row};
}

static void start_cell(struct sheet_reader *reader, const char **attributes) {
  static const char *const kinds[] = {
      [STORED_NUMBER] = "n", [STORED_SHARED] = "s", [STORED_TEXT] = "str", [STORED_INLINE] = "inlineStr",
      [STORED_BOOL] = "b",   [STORED_ERROR] = "e",  [STORED_DATE] = "d"};
  const struct workbook *workbook = reader->workbook;
  struct address address = {reader->at.row, reader->at.column + 1};
  const char *reference = attribute(attributes, "r");
  if (*reference) {
    read_address(reference, &address);
  }
  const char *kind = attribute(attributes, "t");
  size_t stored = 0;
  while (*kind && stored < COUNT_OF(kinds) && strcmp(kind, kinds[stored]) != 0) {
    stored++;
  }
  if (address.row != reader->at.row || address.row == 0 || address.column <= reader->at.column ||
      address.column > MAX_SHEET_COLUMNS || stored == COUNT_OF(kinds)) {
    package_fail(workbook->package, "a cell in row %u of %s is out of order, or of no known kind",
                 (unsigned)reader->at.row, reader->table->sheet);
    return;
  }
  size_t style = strtoul(attribute(attributes, "s"), NULL, 10);
  reader->at = address;
  reader->stored = (enum stored)stored;
  reader->is_date = style < workbook->shows_date.count && workbook->shows_date.at[style];
  reader->has_formula = address.row <= reader->array_end.row && address.column >= reader->array_start.column &&
                        address.column <= reader->array_end.column;
  reader->has_value = false;
  buffer_truncate(&reader->value.bytes, 0);
}

static struct table_cell *find_cell(const struct table *table, struct address address) {
  size_t low = 0;
  for (size_t high = table->rows.count; low < high;) {
    size_t middle = low + (high - low) / 2;
    if (table->rows.at[middle]->number < address.row) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  struct table_row *row = low < table->rows.count ? table->rows.at[low] : NULL;
  const struct table_cell *cell = row && row->number == address.row ? table_cell_at(row, address.column - 1) : NULL;
  return cell ? row->cells.at + (cell - row->cells.at) : NULL;
}

static void note_merge(const struct sheet_reader *reader, const char *range) {
  struct address start;
  struct address end;
  read_range(range, &start, &end);
  struct table_cell *cell = find_cell(reader->table, start);
  if (cell) {
    cell->is_merged = end.row != start.row || end.column != start.column;
  }
}

static void start_in_sheet(void *context, const char *name, const char **attributes) {
  struct sheet_reader *reader = context;
  if (!reader->is_in_rows) {
    reader->is_in_rows = strcmp(name, "sheetData") == 0;
    if (strcmp(name, "mergeCell") == 0) {
      note_merge(reader, attribute(attributes, "ref"));
    }
  } else if (strcmp(name, "c") == 0) {
    start_cell(reader, attributes);
  } else if (strcmp(name, "row") == 0) {
    start_row(reader, attribute(attributes, "r"));
  } else if (strcmp(name, "f") == 0) {
    reader->has_formula = true;
    if (strcmp(attribute(attributes, "t"), "array") == 0) {
      read_range(attribute(attributes, "ref"), &reader->array_start, &reader->array_end);
    }
  } else {
    rich_text_start(&reader->value, name);
  }
}

/* 1.1000000000000001 is 1.1. No decimal point goes through the C library, whose own follows the locale. */
static const char *as_shown(struct arena *arena, const char *number) {
  size_t whole = strspn(number, "-" DIGITS);
  size_t places = number[whole] == '.' ? strspn(number + whole + 1, DIGITS) : 0;
  const char *rest = number + whole + 1 + places;
  if (places == 0 || whole + places <= KEPT_DIGITS || strlen(number) > LONGEST_NUMBER ||
      (*rest && *rest != 'e' && *rest != 'E')) {
    return number;
  }
  long exponent = *rest ? strtol(rest + 1, NULL, 10) : 0;
  if (exponent < -LONGEST_NUMBER || exponent > LONGEST_NUMBER) {
    return number;
  }
  char digits[2 * LONGEST_NUMBER];
  snprintf(digits, sizeof(digits), "%.*s%.*se%ld", (int)whole, number, (int)places, number + whole + 1,
           exponent - (long)places);
  char *shown = arena_format(arena, "%.*g", KEPT_DIGITS, strtod(digits, NULL));
  char *comma = strchr(shown, ',');
  if (comma) {
    *comma = '.';
  }
  return shown;
}

static struct table_cell shared_cell(const struct sheet_reader *reader, const char *index) {
  const struct workbook *workbook = reader->workbook;
  unsigned long position = strtoul(index, NULL, 10);
  if (index[strspn(index, DIGITS)] || position >= workbook->strings.count) {
    package_fail(workbook->package, "the text of %s!%s is missing", reader->table->sheet,
                 cell_address(workbook->scratch, reader->at.row, reader->at.column - 1));
    return (struct table_cell){0};
  }
  return workbook->strings.at[position];
}

/* A program that cannot work out formulas stores nothing for them, or a 0 and a request to recalculate. */
static bool is_uncomputed(const struct sheet_reader *reader) {
  const struct buffer *value = &reader->value.bytes;
  if (!reader->has_formula) {
    return false;
  }
  if (reader->stored == STORED_TEXT || reader->stored == STORED_INLINE) {
    return !reader->has_value;
  }
  return value->length == 0 || (reader->workbook->awaits_calculation && reader->stored == STORED_NUMBER &&
                                strcmp(buffer_text(value), "0") == 0);
}

/* Its text is NULL if it is empty. */
static struct table_cell finish_value(const struct sheet_reader *reader) {
  struct arena *arena = reader->table->arena;
  if (is_uncomputed(reader)) {
    return (struct table_cell){.text = "(a formula)", .kind = CELL_UNCOMPUTED};
  }
  struct table_cell cell = text_cell(arena, &reader->value.bytes);
  if (!cell.text) {
    return cell;
  }
  if (reader->stored == STORED_DATE || (reader->stored == STORED_NUMBER && reader->is_date)) {
    return (struct table_cell){.text = "(a date)", .kind = CELL_DATE};
  }
  switch (reader->stored) {
  case STORED_NUMBER:
    return (struct table_cell){.text = as_shown(arena, cell.text), .kind = CELL_NUMBER};
  case STORED_SHARED:
    return shared_cell(reader, cell.text);
  case STORED_BOOL:
    return (struct table_cell){.text =
                                   strcmp(cell.text, "0") == 0 || strcmp(cell.text, "false") == 0 ? "FALSE" : "TRUE"};
  case STORED_ERROR:
    return (struct table_cell){.text = cell.text, .kind = CELL_ERROR};
  case STORED_TEXT:
  case STORED_INLINE:
  case STORED_DATE:
    break;
  }
  return cell;
}

static struct table_row *row_at_hand(struct sheet_reader *reader) {
  struct table *table = reader->table;
  if (table->rows.count && table->rows.at[table->rows.count - 1]->number == reader->at.row) {
    buffer_add(&reader->listing, " | ");
    return table->rows.at[table->rows.count - 1];
  }
  for (; reader->line < reader->at.row; reader->line++) {
    buffer_add_character(&reader->listing, '\n');
  }
  struct table_row *row = NEW(table->arena, struct table_row);
  *row = (struct table_row){.number = reader->at.row, .place = {table->source, (uint32_t)reader->listing.length, 0}};
  PUSH(table->arena, table->rows, row);
  return row;
}

/* With the line ends that a text file's cell would have. */
static const char *without_returns(struct arena *arena, const char *text) {
  if (!strchr(text, '\r')) {
    return text;
  }
  char *clean = NEW_ARRAY(arena, char, strlen(text) + 1);
  for (char *to = clean; *text; text++) {
    if (text[0] != '\r' || text[1] != '\n') {
      *to++ = *text == '\r' ? '\n' : *text;
    }
  }
  return clean;
}

static void add_cell(struct sheet_reader *reader, struct table_cell cell) {
  struct table *table = reader->table;
  struct buffer *listing = &reader->listing;
  struct table_row *row = row_at_hand(reader);
  cell.text = without_returns(table->arena, cell.text);
  cell.column = reader->at.column - 1;
  cell.place = (struct place){table->source, (uint32_t)listing->length, (uint32_t)strlen(cell.text)};
  buffer_add(listing, cell.text);
  for (char *at = strchr(listing->bytes + cell.place.offset, '\n'); at; at = strchr(at, '\n')) {
    *at = ' ';
  }
  PUSH(table->arena, row->cells, cell);
  row->width = reader->at.column;
  row->place.length = (uint32_t)listing->length - row->place.offset;
  if (++reader->cell_count > MAX_TABLE_CELLS) {
    report_too_many_cells(table->diagnostics, (struct place){table->source, 0, 0});
    package_stop(reader->workbook->package);
  } else if (listing->length > MAX_SOURCE_BYTES) {
    report_error(table->diagnostics, (struct place){table->source, 0, 0},
                 "the cells of the sheet '%s' hold more than the limit of %d MB", table->sheet,
                 MAX_SOURCE_BYTES / (1000 * 1000));
    package_stop(reader->workbook->package);
  }
}

static void end_in_sheet(void *context, const char *name, const struct buffer *content) {
  struct sheet_reader *reader = context;
  if (!reader->is_in_rows) {
    return;
  }
  if (strcmp(name, "v") == 0) {
    reader->has_value = true;
    buffer_add_bytes(&reader->value.bytes, buffer_text(content), content->length);
  } else if (strcmp(name, "c") == 0) {
    struct table_cell cell = finish_value(reader);
    if (cell.text && reader->at.column > 0) {
      add_cell(reader, cell);
    }
    reader->has_formula = false;
    buffer_truncate(&reader->value.bytes, 0);
  } else {
    reader->has_value = reader->has_value || strcmp(name, "is") == 0;
    reader->is_in_rows = strcmp(name, "sheetData") != 0;
    rich_text_end(&reader->value, name, content);
  }
}

bool sheet_read(struct workbook *workbook, const char *part) {
  struct table *table = workbook->table;
  struct sheet_reader reader = {.workbook = workbook, .table = table, .line = 1};
  bool is_read = package_read(workbook->package, part, (struct part_reader){start_in_sheet, end_in_sheet, &reader});
  if (is_read) {
    *table->source = *source_from_text(table->arena, table->source->path, buffer_finish(&reader.listing, table->arena));
  } else {
    buffer_free(&reader.listing);
  }
  buffer_free(&reader.value.bytes);
  return is_read;
}
