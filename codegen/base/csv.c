/* Splits a table into cells with libcsv, and finds its separator and its header. */
#include "codegen/base/csv.h"

#include "codegen/base/numeral.h"
#include "codegen/base/unicode.h"

#include <csv.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_HEADER = 200 };

struct splitter {
  struct arena *arena;
  const struct source *source;
  uint32_t cell_start, at; /* `at` is the last byte that libcsv was given */
  struct table_row row;
  VECTOR(struct table_row *) rows;
  size_t cell_count;
  struct place misquoted; /* the first cell whose quotes do not pair up */
};

static size_t leading_space(const char *text, size_t length) {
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

/* libcsv's strict mode would check this, but it also refuses a quote inside a bare cell, as in: 6" blade. */
static bool has_paired_quotes(const char *text, size_t length) {
  size_t at = 1;
  while (at < length && (text[at] != '"' || (at + 1 < length && text[at + 1] == '"'))) {
    at += text[at] == '"' ? 2 : 1;
  }
  return at + 1 == length;
}

static void end_cell(void *bytes, size_t length, void *context) {
  struct splitter *splitter = context;
  const char *spelling = splitter->source->text + splitter->cell_start;
  size_t end = splitter->at - splitter->cell_start;
  size_t start = leading_space(spelling, end);
  while (end > start && (spelling[end - 1] == ' ' || spelling[end - 1] == '\t')) {
    end--;
  }
  struct place place = {splitter->source, splitter->cell_start + (uint32_t)start, (uint32_t)(end - start)};
  bool is_quoted = start < end && spelling[strspn(spelling, " \t")] == '"';
  if (is_quoted && !has_paired_quotes(spelling + start, end - start) && !splitter->misquoted.source) {
    splitter->misquoted = (struct place){place.source, place.offset, 1};
  }
  size_t skipped = leading_space(bytes, length);
  if (skipped < length) {
    const char *text = (const char *)bytes + skipped;
    text = arena_copy(splitter->arena, text, without_trailing_space(text, length - skipped));
    PUSH(splitter->arena, splitter->row.cells, (struct table_cell){text, place, splitter->row.width});
    splitter->cell_count++;
  }
  splitter->row.width++;
  splitter->cell_start = splitter->at + 1;
}

static void end_row(int terminator, void *context) {
  (void)terminator;
  struct splitter *splitter = context;
  if (splitter->row.cells.count) {
    struct table_row *row = NEW(splitter->arena, struct table_row);
    *row = splitter->row;
    row->place.length = splitter->at - row->place.offset;
    PUSH(splitter->arena, splitter->rows, row);
  }
  splitter->cell_start = splitter->at + 1;
  splitter->row =
      (struct table_row){.number = splitter->row.number + 1, .place = {splitter->source, splitter->cell_start, 0}};
}

static void *resize(void *memory, size_t size) {
  return reallocate(memory, size, 1);
}

/* libcsv tells no positions, so it is given one byte at a time. */
static struct splitter split(struct arena *arena, struct place start, char separator, size_t most_rows) {
  const struct source *source = start.source;
  struct splitter splitter = {
      .arena = arena, .source = source, .cell_start = start.offset, .row = {.number = 1, .place = start}};
  struct csv_parser parser;
  csv_init(&parser, CSV_REPALL_NL | CSV_APPEND_NULL);
  csv_set_delim(&parser, (unsigned char)separator);
  csv_set_realloc_func(&parser, resize);
  csv_set_blk_size(&parser, source->length + 2); /* its buffer grows by this much, not by doubling */
  for (splitter.at = start.offset; splitter.at < source->length; splitter.at++) {
    if (splitter.rows.count == most_rows || splitter.cell_count > MAX_TABLE_CELLS) {
      break;
    }
    csv_parse(&parser, source->text + splitter.at, 1, end_cell, end_row, &splitter);
  }
  csv_fini(&parser, end_cell, end_row, &splitter);
  csv_free(&parser);
  return splitter;
}

struct header_guess {
  char separator;
  size_t row, known, cells;
};

/* `known` holds folded names. Each counts once. */
static size_t count_known(struct arena *arena, const struct table_row *row, const struct map *known) {
  struct map found = {0};
  for (size_t i = 0; i < row->cells.count; i++) {
    char *name = text_fold(arena, row->cells.at[i].text);
    if (map_get(known, name)) {
      map_put(arena, &found, name, name);
    }
  }
  return found.count;
}

static struct header_guess guess_header(struct place start, const char *separators, const struct map *known) {
  struct header_guess best = {0};
  for (const char *separator = separators; *separator; separator++) {
    struct arena scratch = {0};
    struct splitter splitter = split(&scratch, start, *separator, MAX_TITLE_ROWS + 1);
    EACH (struct table_row, row, splitter.rows) {
      struct header_guess guess = {*separator, row_index, count_known(&scratch, row, known), row->cells.count};
      if (guess.known > best.known || (guess.known == best.known && guess.cells > best.cells)) {
        best = guess;
      }
    }
    arena_free(&scratch);
  }
  return best;
}

/* Excel's own first line, `sep=;`, perhaps in quotes. Moves `start` past it. */
static const char *possible_separators(struct arena *arena, struct place *start) {
  const char *line = start->source->text;
  const char *word = line + (*line == '"');
  size_t length = strlen("sep=");
  if (strncasecmp(word, "sep=", length) != 0 || !word[length] || !strchr(",;\t|:", word[length])) {
    return ";,\t|"; /* with one column the first wins, which leaves 2,5 in one piece */
  }
  start->offset = (uint32_t)strcspn(line, "\n");
  start->offset += line[start->offset] == '\n';
  return arena_copy(arena, word + length, 1);
}

static void add_column_letters(struct buffer *out, uint32_t column) {
  enum { LETTERS = 26 };
  if (column >= LETTERS) {
    add_column_letters(out, column / LETTERS - 1);
  }
  buffer_add_character(out, (char)('A' + column % LETTERS));
}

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
  return low ? table->rows.at[low - 1] : table->header;
}

static void locate(const void *layout, uint32_t offset, uint32_t length, struct buffer *message) {
  const struct table *table = layout;
  const struct table_row *row = row_at(table, offset);
  if (offset < row->place.offset) {
    return;
  }
  if (length == row->place.length && row->width > 1) {
    buffer_format(message, " (row %u)", (unsigned)row->number);
    return;
  }
  const struct table_cell *cell = row->cells.at;
  while (cell + 1 < row->cells.at + row->cells.count && cell[1].place.offset <= offset) {
    cell++;
  }
  const struct table_cell *header = row == table->header ? NULL : table_cell_at(table->header, cell->column);
  buffer_format(message, " (row %u, column ", (unsigned)row->number);
  add_column_letters(message, cell->column);
  if (header && strlen(header->text) <= LONGEST_HEADER) {
    buffer_format(message, ", '%s'", header->text);
  }
  buffer_add_character(message, ')');
}

static bool same_cells(const struct table_row *a, const struct table_row *b) {
  bool same = a->cells.count == b->cells.count;
  for (size_t i = 0; same && i < a->cells.count; i++) {
    same = a->cells.at[i].column == b->cells.at[i].column && strcmp(a->cells.at[i].text, b->cells.at[i].text) == 0;
  }
  return same;
}

static void index_header(struct table *table) {
  for (size_t i = 0; i < table->header->cells.count; i++) {
    struct table_cell *cell = &table->header->cells.at[i];
    const char *name = text_fold(table->arena, cell->text);
    map_put(table->arena, map_get(&table->headers, name) ? &table->second_headers : &table->headers, name, cell);
  }
}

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

static void survey_rows(struct table *table) {
  bool is_padded = true; /* some programs end every row but the header with a separator */
  EACH (struct table_row, row, table->rows) {
    is_padded = is_padded && row->width > table->header->width && row->width == table->rows.at[0]->width;
  }
  table->decimals = NEW_ARRAY(table->arena, unsigned char, table->header->width);
  EACH (struct table_row, row, table->rows) {
    check_width(table, row, is_padded && table->rows.count > 1);
    for (size_t i = 0; i < row->cells.count && row->cells.at[i].column < table->header->width; i++) {
      struct numeral numeral = numeral_read(row->cells.at[i].text);
      if (!numeral.is_ambiguous) {
        table->decimals[row->cells.at[i].column] |= (unsigned char)numeral.mark;
        table->marks |= (unsigned char)numeral.mark;
      }
    }
  }
}

static void take_rows(struct table *table, const struct splitter *splitter, size_t header_index) {
  table->header = splitter->rows.at[header_index];
  EACH (struct table_row, row, splitter->rows) {
    if (row_index > header_index && !same_cells(row, table->header)) {
      PUSH(table->arena, table->rows, row);
    } else if (row_index < header_index && row->cells.count > 1 && 2 * row->cells.count > table->header->cells.count) {
      report_warning(table->diagnostics, row->place, "row %u is above the header, so it is not read",
                     (unsigned)row->number);
    }
  }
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

static void report_no_header(struct diagnostics *diagnostics, struct place start, const char *const *names,
                             size_t name_count) {
  struct buffer list = {0};
  for (size_t i = 0; i < name_count; i++) {
    buffer_format(&list, "%s'%s'", i ? ", " : "", names[i]);
  }
  report_error(diagnostics, start, "this table has no header row: no column is called any of %s", buffer_text(&list));
  report_hint(diagnostics, "name the columns in one of the first %d rows, with commas, semicolons or tabs between them",
              MAX_TITLE_ROWS + 1);
  buffer_free(&list);
}

struct table *table_parse(struct arena *arena, struct diagnostics *diagnostics, struct source *source,
                          const char *const *names, size_t name_count) {
  struct map known = {0};
  for (size_t i = 0; i < name_count; i++) {
    char *name = text_fold(arena, names[i]);
    map_put(arena, &known, name, name);
  }
  struct place start = {source, 0, 0};
  const char *separators = possible_separators(arena, &start);
  struct header_guess guess = guess_header(start, separators, &known);
  if (guess.known == 0) {
    report_no_header(diagnostics, start, names, name_count);
    return NULL;
  }
  struct splitter splitter = split(arena, start, guess.separator, SIZE_MAX);
  if (splitter.cell_count > MAX_TABLE_CELLS) {
    report_error(diagnostics, start, "this table has more than the limit of %d cells", MAX_TABLE_CELLS);
    return NULL;
  }
  struct table *table = NEW(arena, struct table);
  *table = (struct table){.arena = arena, .diagnostics = diagnostics, .separator = guess.separator};
  take_rows(table, &splitter, guess.row);
  source->locate = locate;
  source->layout = table;
  if (splitter.misquoted.source) {
    report_error(diagnostics, splitter.misquoted, "this cell starts with a quote, but does not end at the closing one");
    report_hint(diagnostics, "put the whole cell in double quotes, and write each quote inside it twice");
    return NULL;
  }
  size_t errors_before = diagnostics->error_count;
  index_header(table);
  if (table->rows.count > 1) {
    drop_totals(table);
  }
  survey_rows(table);
  return diagnostics->error_count == errors_before ? table : NULL;
}

const struct table_cell *table_column(const struct table *table, const char *name) {
  const char *folded = text_fold(table->arena, name);
  const struct table_cell *first = map_get(&table->headers, folded);
  const struct table_cell *second = map_get(&table->second_headers, folded);
  if (second) {
    report_error(table->diagnostics, second->place, "two columns are called '%s'", second->text);
    report_note(table->diagnostics, first->place, "the first is here");
  }
  return first;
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
