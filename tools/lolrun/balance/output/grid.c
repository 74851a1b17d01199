/* A table of texts, written with aligned columns or as CSV. */
#include "tools/lolrun/balance/output/grid.h"

#include "codegen/base/unicode.h"

#include <string.h>

void grid_add(struct grid *grid, const char *text) {
  PUSH(grid->arena, grid->cells, (struct grid_cell){text, false});
}

void grid_format(struct grid *grid, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  grid_add(grid, arena_format_list(grid->arena, format, arguments));
  va_end(arguments);
}

void grid_end_row(struct grid *grid) {
  grid->cells.at[grid->cells.count - 1].ends_row = true;
  grid->rows++;
}

struct column {
  size_t width;
  bool has_words;
};

static struct column *measure_columns(const struct grid *grid) {
  size_t count = 1;
  while (!grid->cells.at[count - 1].ends_row) {
    count++;
  }
  struct column *columns = NEW_ARRAY(grid->arena, struct column, count);
  struct column *column = columns;
  for (size_t index = 0; index < grid->cells.count; index++) {
    struct grid_cell cell = grid->cells.at[index];
    size_t width = utf8_count(cell.text);
    column->width = width > column->width ? width : column->width;
    column->has_words |= index >= count && strspn(cell.text, "-0123456789.% to") < strlen(cell.text);
    column = cell.ends_row ? columns : column + 1;
  }
  return columns;
}

void grid_write_text(const struct grid *grid, struct buffer *out) {
  if (grid->rows < 2) {
    return;
  }
  const struct column *columns = measure_columns(grid);
  const struct column *column = columns;
  size_t spaces = 0; /* owed to the next text, so that no line ends in any */
  buffer_add_character(out, '\n');
  for (size_t index = 0; index < grid->cells.count; index++) {
    struct grid_cell cell = grid->cells.at[index];
    size_t padding = column->width - utf8_count(cell.text);
    spaces += column->has_words ? 0 : padding;
    if (cell.text[0]) {
      buffer_format(out, "%*s%s", (int)spaces, "", cell.text);
      spaces = 0;
    }
    spaces = cell.ends_row ? 0 : spaces + 2 + (column->has_words ? padding : 0);
    buffer_add(out, cell.ends_row ? "\n" : "");
    column = cell.ends_row ? columns : column + 1;
  }
}

static bool runs_as_formula(const char *text) {
  bool is_negative_number = text[0] == '-' && text[1] && strspn(text + 1, ".0123456789") == strlen(text + 1);
  char first = text[strspn(text, " ")];
  return first && strchr("=+-@\t\r\n", first) && !is_negative_number;
}

void grid_write_csv(const struct grid *grid, struct buffer *out) {
  for (size_t index = 0; index < grid->cells.count; index++) {
    struct grid_cell cell = grid->cells.at[index];
    const char *quote = strpbrk(cell.text, ",;\"\t\r\n") ? "\"" : "";
    buffer_add(out, quote);
    buffer_add(out, runs_as_formula(cell.text) ? "'" : "");
    for (const char *next = cell.text; *next; next++) {
      buffer_add(out, *next == '"' ? "\"" : "");
      buffer_add_character(out, *next);
    }
    buffer_add(out, quote);
    buffer_add(out, cell.ends_row ? "\r\n" : ",");
  }
}
