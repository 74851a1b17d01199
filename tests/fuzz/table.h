/* What the targets for each format of table share: any bytes as a table, with each cell read as each type. */
#ifndef TESTS_FUZZ_TABLE_H
#define TESTS_FUZZ_TABLE_H

#include "codegen/table/cells.h"
#include "codegen/table/columns.h"
#include "lol_blocks.h"

#include <stdlib.h>

static inline void read_cell(struct table *table, const struct table_cell *cell) {
  static const char *const values[] = {"gate", "wall", "WALL", "área"};
  static const lol_enum post = {"post", COUNT_OF(values), values};
  static const lol_type post_type = {.kind = LOL_ENUM, .enumeration = &post};
  static const lol_type numbers = {.kind = LOL_LIST, .element = &lol_number_type};
  static const lol_type texts = {.kind = LOL_LIST, .element = &lol_text_type};
  static const lol_type grid = {.kind = LOL_LIST, .element = &numbers};
  const lol_type *const types[] = {&lol_number_type, &lol_whole_type, &lol_bool_type, &lol_text_type,
                                   &post_type,       &numbers,        &texts,         &grid};
  for (size_t i = 0; i < COUNT_OF(types); i++) {
    lol_cell value = {0};
    size_t errors_before = table->diagnostics->error_count;
    if (table_read_value(table, cell, types[i], &value) != (table->diagnostics->error_count == errors_before)) {
      abort();
    }
  }
  class_name_from(table->arena, cell->text);
  const char *formula = table->format == TABLE_TEXT ? table_read_formula(table, cell) : NULL;
  struct place place = cell->place;
  if (formula) {
    struct snippet snippet = snippet_from_scalar(table->arena, place.source, place.offset, SNIPPET_CELL, formula);
    place = snippet_place(&snippet, 0, snippet.length);
  }
  if (!*cell->text || place.offset + place.length > place.source->length) {
    abort();
  }
}

static inline void read_table(struct table_file file) {
  static const char *const names[] = {"name", "extends", "min_damage"};
  struct arena arena = {0};
  struct diagnostics diagnostics = {.arena = &arena};
  struct table *table = table_open(&arena, &diagnostics, &file);
  if (table &&
      (file.is_chart ? table_find_chart_header(table, true) : table_find_header(table, names, COUNT_OF(names))) &&
      table_settle(table, file.length % 4 == 0)) {
    struct binding bindings[] = {{.name = "name", .type = &lol_text_type},
                                 {.name = "min_damage", .type = &lol_number_type}};
    table_bind(table, bindings, COUNT_OF(bindings));
    table_confirm(table, bindings, COUNT_OF(bindings));
    table_warn_of_bare_names(table, 0);
    EACH (struct table_row, row, table->rows) {
      for (size_t i = 0; i < row->cells.count; i++) {
        read_cell(table, &row->cells.at[i]);
      }
    }
  } else if (diagnostics.error_count == 0) {
    abort();
  }
  struct buffer messages = {0};
  diagnostics_render(&diagnostics, true, &messages);
  buffer_free(&messages);
  arena_free(&arena);
}

#endif
