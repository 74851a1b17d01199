/* Splits a text into rows and cells with libcsv. */
#include "codegen/table/readers.h"

#include <csv.h>
#include <string.h>
#include <strings.h>

struct splitter {
  struct table *table;
  uint32_t cell_start, at; /* `at` is the last byte that libcsv was given */
  struct table_row row;
  size_t cell_count;
};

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
  struct table *table = splitter->table;
  const char *spelling = table->source->text + splitter->cell_start;
  size_t end = splitter->at - splitter->cell_start;
  size_t start = leading_space(spelling, end);
  while (end > start && (spelling[end - 1] == ' ' || spelling[end - 1] == '\t')) {
    end--;
  }
  struct place place = {table->source, splitter->cell_start + (uint32_t)start, (uint32_t)(end - start)};
  bool is_quoted = start < end && spelling[strspn(spelling, " \t")] == '"';
  if (is_quoted && !has_paired_quotes(spelling + start, end - start) && !table->misquoted.source) {
    table->misquoted = (struct place){place.source, place.offset, 1};
  }
  const char *text = cell_text_copy(table->arena, bytes, length);
  if (text) {
    PUSH(table->arena, splitter->row.cells,
         (struct table_cell){.text = text, .place = place, .column = splitter->row.width});
    splitter->cell_count++;
  }
  splitter->row.width++;
  splitter->cell_start = splitter->at + 1;
}

static void end_row(int terminator, void *context) {
  (void)terminator;
  struct splitter *splitter = context;
  struct table *table = splitter->table;
  if (splitter->row.cells.count) {
    struct table_row *row = NEW(table->arena, struct table_row);
    *row = splitter->row;
    row->place.length = splitter->at - row->place.offset;
    PUSH(table->arena, table->rows, row);
  }
  splitter->cell_start = splitter->at + 1;
  splitter->row =
      (struct table_row){.number = splitter->row.number + 1, .place = {table->source, splitter->cell_start, 0}};
}

static void *resize(void *memory, size_t size) {
  return reallocate(memory, size, 1);
}

/* Where the separator is in Excel's own first line, `sep=;`, which may be in quotes. NULL if there is no such line. */
static const char *stated_separator(const struct source *source) {
  const char *word = source->text + (*source->text == '"');
  size_t length = strlen("sep=");
  bool is_stated = strncasecmp(word, "sep=", length) == 0 && word[length] && strchr(",;\t|:", word[length]);
  return is_stated ? word + length : NULL;
}

const char *csv_separators(struct arena *arena, const struct source *source, const char *usual) {
  const char *stated = stated_separator(source);
  return stated ? arena_copy(arena, stated, 1) : usual;
}

/* libcsv tells no positions, so it is given one byte at a time. */
bool csv_split(struct table *table, size_t most_rows) {
  const struct source *source = table->source;
  struct place start = {source, 0, 0};
  if (stated_separator(source)) {
    start.offset = (uint32_t)strcspn(source->text, "\n");
    start.offset += source->text[start.offset] == '\n';
  }
  struct splitter splitter = {.table = table, .cell_start = start.offset, .row = {.number = 1, .place = start}};
  struct csv_parser parser;
  csv_init(&parser, CSV_REPALL_NL | CSV_APPEND_NULL);
  csv_set_delim(&parser, (unsigned char)table->separator);
  csv_set_realloc_func(&parser, resize);
  csv_set_free_func(&parser, memory_free);
  csv_set_blk_size(&parser, source->length + 2); /* its buffer grows by this much, not by doubling */
  for (splitter.at = start.offset; splitter.at < source->length; splitter.at++) {
    if (table->rows.count == most_rows || splitter.cell_count > MAX_TABLE_CELLS) {
      break;
    }
    check_time();
    csv_parse(&parser, source->text + splitter.at, 1, end_cell, end_row, &splitter);
  }
  csv_fini(&parser, end_cell, end_row, &splitter);
  csv_free(&parser);
  if (splitter.cell_count > MAX_TABLE_CELLS && most_rows == SIZE_MAX) {
    report_too_many_cells(table->diagnostics, start);
    return false;
  }
  return true;
}
