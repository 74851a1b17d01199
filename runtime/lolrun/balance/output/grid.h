/* A table of texts, written with aligned columns or as CSV; and numbers and words as people and shells read them. */
#ifndef LOLRUN_BALANCE_GRID_H
#define LOLRUN_BALANCE_GRID_H

#include "lang/base/buffer.h"
#include "lolrun/balance/statistics/estimate.h"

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

const char *number_text(struct arena *arena, lol_number number); /* exact */

/* These keep only the places that the interval can tell apart. A share is a percentage. */
const char *estimate_text(struct arena *arena, struct estimate estimate, bool is_share);
const char *interval_text(struct arena *arena, struct estimate estimate, bool is_share);

/* "1 run", "2 runs". */
const char *count_text(struct arena *arena, uint64_t count, const char *noun);

/* A number, a bool or an enum's value, as a formula. */
void write_scalar(const lol_type *type, lol_number value, struct buffer *out);

/* Adds a space and one word of a POSIX shell, in quotes where it needs them. */
void add_shell_word(struct buffer *out, const char *word);

#endif
