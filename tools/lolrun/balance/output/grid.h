/* A table of texts, written with aligned columns or as CSV. */
#ifndef TOOLS_LOLRUN_BALANCE_GRID_H
#define TOOLS_LOLRUN_BALANCE_GRID_H

#include "codegen/base/buffer.h"

struct grid_cell {
  const char *text;
  bool ends_row;
};

/* Starts as {.arena = arena}. The first row is the header, and no other is longer. */
struct grid {
  struct arena *arena;
  VECTOR(struct grid_cell) cells;
  size_t rows;
};

void grid_add(struct grid *grid, const char *text); /* not copied */
LOL_PRINTF(2, 3) void grid_format(struct grid *grid, const char *format, ...);
void grid_end_row(struct grid *grid);

/* After an empty line, with columns of figures to the right. A table with only a header writes nothing. */
void grid_write_text(const struct grid *grid, struct buffer *out);

/* RFC 4180. Text that a spreadsheet would run as a formula gets an apostrophe before it. */
void grid_write_csv(const struct grid *grid, struct buffer *out);

#endif
