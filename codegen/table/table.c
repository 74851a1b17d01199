/* Opens a table of any format, and names the places in it. */
#include "codegen/base/unicode.h"
#include "codegen/table/readers.h"

#include <string.h>
#include <strings.h>

enum { LONGEST_HEADER = 200, COLUMN_LETTERS = 26 };

size_t leading_space(const char *text, size_t length) {
  size_t start = 0;
  while (start < length && space_length(text + start)) {
    start += space_length(text + start);
  }
  return start;
}

static size_t without_trailing_space(const char *text, size_t length) {
  for (size_t at = length; at > 0 && (lol_continues_character(text[at - 1]) || space_length(text + at - 1)); at--) {
    length = lol_continues_character(text[at - 1]) ? length : at - 1;
  }
  return length;
}

char *cell_text_copy(struct arena *arena, const char *text, size_t length) {
  size_t skipped = leading_space(text, length);
  if (skipped >= length) {
    return NULL;
  }
  return arena_copy(arena, text + skipped, without_trailing_space(text + skipped, length - skipped));
}

void report_too_many_cells(struct diagnostics *diagnostics, struct place place) {
  report_error(diagnostics, place, "this table has more than the limit of %d cells", MAX_TABLE_CELLS);
}

enum table_format table_format_of(const char *path) {
  const char *extension = strrchr(path, '.');
  if (extension && strcasecmp(extension, ".xlsx") == 0) {
    return TABLE_WORKBOOK;
  }
  return extension && strcasecmp(extension, ".json") == 0 ? TABLE_JSON : TABLE_TEXT;
}

struct table *table_open_text(struct arena *arena, struct diagnostics *diagnostics, struct source *source) {
  struct table *table = NEW(arena, struct table);
  *table = (struct table){.arena = arena, .diagnostics = diagnostics, .source = source};
  return table;
}

struct table *table_open(struct arena *arena, struct diagnostics *diagnostics, const struct table_file *file) {
  struct table *table = table_open_text(arena, diagnostics, NULL);
  table->format = table_format_of(file->path);
  if (table->format == TABLE_WORKBOOK) {
    return workbook_read(table, file) ? table : NULL;
  }
  if (table->format == TABLE_TEXT && file->sheet) {
    report_error(diagnostics, file->sheet_place, "%s is read as text with separators, so it has no sheets", file->path);
    report_hint(diagnostics, "only an .xlsx workbook or a .json file takes 'sheet'");
    return NULL;
  }
  table->source = source_decode(arena, diagnostics, file->path, file->bytes, file->length);
  return table->source && (table->format == TABLE_TEXT || json_table_read(table, file)) ? table : NULL;
}

const struct table_cell *table_cell_at(const struct table_row *row, uint32_t column) {
  size_t low = 0;
  for (size_t high = row->cells.count; low < high;) {
    size_t middle = low + (high - low) / 2;
    if (row->cells.at[middle].column < column) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low < row->cells.count && row->cells.at[low].column == column ? &row->cells.at[low] : NULL;
}

static void add_column_letters(struct buffer *out, uint32_t column) {
  if (column >= COLUMN_LETTERS) {
    add_column_letters(out, column / COLUMN_LETTERS - 1);
  }
  buffer_add_character(out, (char)('A' + column % COLUMN_LETTERS));
}

const char *cell_address(struct arena *arena, uint32_t row, uint32_t column) {
  struct buffer address = {0};
  add_column_letters(&address, column);
  buffer_format(&address, "%u", (unsigned)row);
  return buffer_finish(&address, arena);
}

static void add_row_name(const struct table *table, const struct table_row *row, struct buffer *out) {
  if (row->key) {
    buffer_format(out, "row '%.*s'", (int)utf8_start(row->key, strnlen(row->key, LONGEST_HEADER)), row->key);
  } else if (table->sheet) {
    buffer_format(out, "row %u of %s", (unsigned)row->number, table->sheet);
  } else {
    buffer_format(out, "row %u", (unsigned)row->number);
  }
}

const char *table_row_name(struct arena *arena, const struct table *table, const struct table_row *row) {
  struct buffer name = {0};
  add_row_name(table, row, &name);
  return buffer_finish(&name, arena);
}

const char *table_empty_cell_name(const struct table *table, const struct table_row *row, uint32_t column) {
  return table->sheet
             ? arena_format(table->arena, "%s!%s", table->sheet, cell_address(table->arena, row->number, column))
             : "the cell";
}

/* NULL if the offset is in no row that is still part of the table. */
static const struct table_row *row_at(const struct table *table, uint32_t offset) {
  size_t low = 0;
  for (size_t high = table->rows.count; low < high;) {
    size_t middle = low + (high - low) / 2;
    if (table->rows.at[middle]->place.offset <= offset) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  if (!low && table->format == TABLE_JSON) {
    return NULL;
  }
  const struct table_row *row = low ? table->rows.at[low - 1] : table->header;
  return offset >= row->place.offset && offset - row->place.offset <= row->place.length ? row : NULL;
}

/* The last that starts by that offset. In JSON they are not in the order of their columns. */
static const struct table_cell *cell_by_offset(const struct table_row *row, uint32_t offset) {
  const struct table_cell *found = NULL;
  for (size_t i = 0; i < row->cells.count; i++) {
    const struct table_cell *cell = &row->cells.at[i];
    if (cell->place.offset <= offset && (!found || cell->place.offset > found->place.offset)) {
      found = cell;
    }
  }
  return found ? found : row->cells.at;
}

static void add_cell_name(const struct table *table, const struct table_row *row, uint32_t column, struct buffer *out) {
  switch (table->format) {
  case TABLE_TEXT:
    buffer_format(out, "row %u, column ", (unsigned)row->number);
    add_column_letters(out, column);
    break;
  case TABLE_WORKBOOK:
    buffer_format(out, "%s!", table->sheet);
    add_column_letters(out, column);
    buffer_format(out, "%u", (unsigned)row->number);
    break;
  case TABLE_JSON:
    add_row_name(table, row, out);
    break;
  }
  const struct table_cell *header = row == table->header ? NULL : table_cell_at(table->header, column);
  if (header && strlen(header->text) <= LONGEST_HEADER) {
    buffer_format(out, ", %s'%s'", table->format == TABLE_JSON ? "key " : "", header->text);
  }
}

/* The header of a table of JSON points at the first use of each key, which names itself. */
static bool is_json_header(const struct table *table, uint32_t offset) {
  for (size_t i = 0; table->format == TABLE_JSON && i < table->header->cells.count; i++) {
    if (table->header->cells.at[i].place.offset == offset) {
      return true;
    }
  }
  return false;
}

void table_locate(const void *layout, uint32_t offset, uint32_t length, struct buffer *message) {
  const struct table *table = layout;
  const struct table_row *row = row_at(table, offset);
  if (!row || is_json_header(table, offset)) {
    return;
  }
  buffer_add(message, " (");
  if (length == row->place.length && row->width > 1 && length != row->cells.at[0].place.length) {
    add_row_name(table, row, message);
  } else {
    add_cell_name(table, row, cell_by_offset(row, offset)->column, message);
  }
  buffer_add_character(message, ')');
}
