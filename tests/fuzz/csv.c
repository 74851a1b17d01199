/* Any bytes as a table, with each cell read as each type. */
#include "codegen/base/csv.h"
#include "lol_blocks.h"

#include <stdlib.h>

static void read_cell(const struct table *table, const struct table_cell *cell) {
  static const char *const values[] = {"gate", "wall", "WALL", "área"};
  static const lol_enum post = {"post", COUNT_OF(values), values};
  static const lol_type post_type = {.kind = LOL_ENUM, .enumeration = &post};
  const lol_type *const types[] = {&lol_number_type, &lol_whole_type, &lol_bool_type, &lol_text_type, &post_type};
  for (size_t i = 0; i < COUNT_OF(types); i++) {
    lol_number value = 0;
    size_t errors_before = table->diagnostics->error_count;
    if (table_read_value(table, cell, types[i], &value) != (table->diagnostics->error_count == errors_before)) {
      abort();
    }
  }
  const char *formula = table_read_formula(table, cell);
  struct snippet snippet = snippet_from_scalar(table->arena, cell->place.source, cell->place.offset, SNIPPET_CELL,
                                               formula ? formula : cell->text);
  struct place place = snippet_place(&snippet, 0, snippet.length);
  if (!*cell->text || place.offset + place.length > place.source->length) {
    abort();
  }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
  static const char *const names[] = {"name", "extends", "x"};
  struct arena arena = {0};
  struct diagnostics diagnostics = {.arena = &arena};
  struct source *source = source_decode(&arena, &diagnostics, "table.csv", (const char *)bytes, length);
  struct table *table = source ? table_parse(&arena, &diagnostics, source, names, COUNT_OF(names)) : NULL;
  if (table) {
    table_column(table, "name");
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
  return 0;
}
