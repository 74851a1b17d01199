/* Finds a table's header among its first rows, and with it the separator of a text. */
#include "codegen/base/unicode.h"
#include "codegen/table/columns.h"
#include "codegen/table/readers.h"

#include <string.h>

enum { SCORE_PARTS = 3 };

/* How much a row looks like the header. An earlier part outweighs all the later ones, and the first row wins a tie. */
struct guess {
  size_t score[SCORE_PARTS];
  size_t row;
  char separator;
};

/* What to look for: some names, or else the shape of a chart. */
struct search {
  struct map folded_names, loose_names;
  bool is_chart, is_grid;
};

/* Each name counts once. */
static size_t count_known(struct arena *arena, const struct table_row *row, const struct map *known,
                          char *(*key_of)(struct arena *, const char *)) {
  struct map found = {0};
  for (size_t i = 0; i < row->cells.count; i++) {
    char *name = key_of(arena, row->cells.at[i].text);
    if (map_get(known, name)) {
      map_put(arena, &found, name, name);
    }
  }
  return found.count;
}

static struct guess judge_by_names(const struct search *search, const struct table_row *row) {
  struct arena scratch = {0};
  size_t exact = count_known(&scratch, row, &search->folded_names, text_fold);
  size_t loose = exact ? 0 : count_known(&scratch, row, &search->loose_names, loose_name);
  arena_free(&scratch);
  return (struct guess){.score = {exact, loose, exact + loose ? row->cells.count : 0}};
}

/* The header of a chart is the first row with a cell beside the keys; in a grid, the first with the most of them. */
static struct guess judge_by_shape(const struct search *search, const struct table_row *row, uint32_t key_column,
                                   size_t split_rows) {
  size_t beside = 0;
  for (size_t i = 0; i < row->cells.count; i++) {
    beside += row->cells.at[i].column > key_column;
  }
  return (struct guess){.score = {beside ? split_rows : 0, search->is_grid ? beside : beside > 0}};
}

static bool is_better(const struct guess *a, const struct guess *b) {
  size_t part = 0;
  while (part + 1 < SCORE_PARTS && a->score[part] == b->score[part]) {
    part++;
  }
  return a->score[part] > b->score[part];
}

static void judge_rows(const struct search *search, const struct table *table, struct guess *best) {
  size_t count = table->rows.count < MAX_TITLE_ROWS + 1 ? table->rows.count : MAX_TITLE_ROWS + 1;
  size_t split_rows = 0;
  uint32_t key_column = UINT32_MAX;
  for (size_t i = 0; i < count; i++) {
    const struct table_row *row = table->rows.at[i];
    split_rows += row->width > 1;
    if (row->cells.count > 1 && row->cells.at[0].column < key_column) {
      key_column = row->cells.at[0].column;
    }
  }
  key_column = key_column == UINT32_MAX ? 0 : key_column;
  for (size_t i = 0; i < count; i++) {
    struct guess guess = search->is_chart ? judge_by_shape(search, table->rows.at[i], key_column, split_rows)
                                          : judge_by_names(search, table->rows.at[i]);
    guess.row = i;
    guess.separator = table->separator;
    *best = is_better(&guess, best) ? guess : *best;
  }
}

static struct guess guess_header(const struct search *search, const struct table *table) {
  struct guess best = {0};
  if (table->format != TABLE_TEXT) {
    judge_rows(search, table, &best);
    return best;
  }
  /* With one column the first separator wins, so a comma must not be first: it would split 2,5. */
  const char *separator = csv_separators(table->arena, table->source, search->is_chart ? "\t;,|" : ";,\t|");
  for (; *separator; separator++) {
    struct arena scratch = {0};
    struct table sample = {.arena = &scratch, .source = table->source, .separator = *separator};
    csv_split(&sample, MAX_TITLE_ROWS + 1);
    judge_rows(search, &sample, &best);
    arena_free(&scratch);
  }
  return best;
}

static bool same_cells(const struct table_row *a, const struct table_row *b) {
  bool same = a->cells.count == b->cells.count;
  for (size_t i = 0; same && i < a->cells.count; i++) {
    same = a->cells.at[i].column == b->cells.at[i].column && strcmp(a->cells.at[i].text, b->cells.at[i].text) == 0;
  }
  return same;
}

static void take_rows(struct table *table, size_t header_index) {
  table->header = table->rows.at[header_index];
  size_t kept = 0;
  EACH (struct table_row, row, table->rows) {
    if (row_index > header_index && !same_cells(row, table->header)) {
      table->rows.at[kept++] = row;
    } else if (row_index < header_index && row->cells.count > 1 && 2 * row->cells.count > table->header->cells.count) {
      report_warning(table->diagnostics, row->place, "%s is above the header, so it is not read",
                     table_row_name(table->arena, table, row));
    }
  }
  table->rows.count = kept;
}

/* JSON has its header from the start, so it takes no guess. */
static bool adopt_header(struct table *table, const struct guess *guess) {
  table->separator = guess->separator;
  if (table->format == TABLE_TEXT && !csv_split(table, SIZE_MAX)) {
    return false;
  }
  if (table->format != TABLE_JSON) {
    take_rows(table, guess->row);
  }
  table->source->locate = table_locate;
  table->source->layout = table;
  if (table->misquoted.source) {
    report_error(table->diagnostics, table->misquoted,
                 "this cell starts with a quote, but does not end at the closing one");
    report_hint(table->diagnostics, "put the whole cell in double quotes, and write each quote inside it twice");
    return false;
  }
  table_index_header(table);
  return true;
}

static void report_no_header(const struct table *table, const char *cause) {
  const char *subject = table->sheet ? arena_format(table->arena, "the sheet '%s'", table->sheet) : "this table";
  report_error(table->diagnostics, (struct place){table->source, 0, 0}, "%s has no header row: %s", subject, cause);
  report_hint(table->diagnostics, "name the columns in one of the first %d rows, %s", MAX_TITLE_ROWS + 1,
              table->sheet ? "or choose another sheet" : "with commas, semicolons or tabs between them");
}

bool table_find_header(struct table *table, const char *const *names, size_t name_count) {
  struct search search = {0};
  for (size_t i = 0; i < name_count; i++) {
    map_put(table->arena, &search.folded_names, text_fold(table->arena, names[i]), table);
    map_put(table->arena, &search.loose_names, loose_name(table->arena, names[i]), table);
  }
  struct guess guess = table->header ? (struct guess){0} : guess_header(&search, table);
  if (table->header || guess.score[0] + guess.score[1] > 0) {
    return adopt_header(table, &guess);
  }
  struct buffer cause = {0};
  buffer_add(&cause, name_count == 1 ? "no column is called " : "no column is called any of ");
  for (size_t i = 0; i < name_count; i++) {
    buffer_format(&cause, "%s'%s'", i ? ", " : "", names[i]);
  }
  report_no_header(table, buffer_finish(&cause, table->arena));
  return false;
}

bool table_find_chart_header(struct table *table, bool is_grid) {
  struct search search = {.is_chart = true, .is_grid = is_grid};
  struct guess guess = table->header ? (struct guess){0} : guess_header(&search, table);
  if (table->header || guess.score[0] > 0) {
    return adopt_header(table, &guess);
  }
  report_no_header(table, "it needs a column of keys, and values beside them");
  return false;
}
