/* A table that is a constant: a map from its first column to its second, or a grid as a map of maps. */
#include "codegen/import/import.h"

struct chart {
  const struct import *import;
  const lol_type *type;
  uint32_t key_column;
  struct yaml **inner_keys; /* of a grid, by column; NULL where there is none */
};

void chart_declare(const struct import *import) {
  struct arena *arena = import->arena;
  struct place start = import->document->place;
  struct imported *imported = NEW(arena, struct imported);
  imported->type = document_find(import->entry, "type");
  struct yaml *map = document_node(arena, YAML_MAP, start);
  map->imported = imported;
  document_add(arena, row_tree_map(arena, import->document, "constants", start),
               document_find(import->entry, "constant"), map);
}

/* NULL after an error. `seen` has the earlier keys. */
static struct yaml *read_key(const struct import *import, const struct table_cell *cell, const lol_type *type,
                             struct map *seen) {
  struct yaml *key = import_key(import, cell, type);
  if (key->kind != YAML_SCALAR) {
    return NULL;
  }
  if (type->kind == LOL_CLASS && !key->imported->value.number) {
    report_error(import->diagnostics, cell->place, "a key cannot be none");
    return NULL;
  }
  const struct yaml *first = map_get(seen, key->scalar.text);
  if (first) {
    report_error(import->diagnostics, cell->place, "the key '%s' is repeated", cell->text);
    report_note(import->diagnostics, first->place, "it is first given here");
    return NULL;
  }
  map_put(import->arena, seen, key->scalar.text, key);
  return key;
}

static void read_inner_keys(struct chart *chart) {
  const struct table_row *header = chart->import->table->header;
  struct map seen = {0};
  chart->inner_keys = NEW_ARRAY(chart->import->arena, struct yaml *, header->width);
  for (size_t i = 0; i < header->cells.count; i++) {
    const struct table_cell *cell = &header->cells.at[i];
    if (cell->column != chart->key_column) {
      chart->inner_keys[cell->column] = read_key(chart->import, cell, chart->type->element->key, &seen);
    }
  }
}

static struct yaml *read_grid_row(const struct chart *chart, const struct table_row *row, struct place place) {
  const struct import *import = chart->import;
  static const struct imported part_of_table;
  struct yaml *map = document_node(import->arena, YAML_MAP, place);
  map->imported = &part_of_table;
  for (size_t i = 1; i < row->cells.count; i++) {
    const struct table_cell *cell = &row->cells.at[i];
    if (!table_cell_at(import->table->header, cell->column)) {
      report_warning(import->diagnostics, cell->place, "this cell has no header, so it is not read");
    } else if (chart->inner_keys[cell->column]) {
      document_add(import->arena, map, chart->inner_keys[cell->column],
                   import_value(import, cell, chart->type->element->element));
    }
  }
  return map;
}

/* The cell of the header over the values of a plain map. */
static const struct table_cell *value_header(const struct chart *chart) {
  const struct table_row *header = chart->import->table->header;
  size_t index = header->cells.count && header->cells.at[0].column == chart->key_column;
  return index < header->cells.count ? &header->cells.at[index] : NULL;
}

static void add_row(const struct chart *chart, const struct table_row *row, struct yaml *map, struct map *seen) {
  const struct import *import = chart->import;
  const struct table_cell *header = value_header(chart);
  const struct table_cell *value = header ? table_cell_at(row, header->column) : NULL;
  if (!chart->inner_keys && !value) {
    return;
  }
  const struct table_cell *label = table_cell_at(row, chart->key_column);
  if (!label) {
    report_error(import->diagnostics, row->cells.at[0].place, "this row has no key in its first column");
    return;
  }
  struct yaml *key = read_key(import, label, chart->type->key, seen);
  if (key) {
    document_add(import->arena, map, key,
                 chart->inner_keys ? read_grid_row(chart, row, label->place)
                                   : import_value(import, value, chart->type->element));
  }
}

/* A first row that reads as a key and a value is no header, unless any text would read so. */
static bool is_data(const struct chart *chart, const struct table_row *header) {
  struct table *table = chart->import->table;
  const lol_type *value = chart->type->element;
  const struct table_cell *key = table_cell_at(header, chart->key_column);
  bool takes_any =
      chart->type->key->kind == LOL_TEXT && (value->kind == LOL_LIST ? value->element : value)->kind == LOL_TEXT;
  return table->format != TABLE_JSON && !takes_any && key && value_header(chart) &&
         table_cell_fits(table, key, chart->type->key) && table_cell_fits(table, value_header(chart), value);
}

static uint32_t leftmost_column(const struct table *table) {
  uint32_t column = table->header->cells.count ? table->header->cells.at[0].column : 0;
  EACH (struct table_row, row, table->rows) {
    column = row->cells.count > 1 && row->cells.at[0].column < column ? row->cells.at[0].column : column;
  }
  return column;
}

bool chart_fill(struct import *import, const struct game *draft) {
  const struct yaml_entry *entry = document_find(import->document, "constants")->entries.at[0];
  const struct symbol *symbol = map_get(&draft->symbols_by_name, entry->key->scalar.text);
  bool is_declared = symbol && symbol->kind == SYMBOL_CONSTANT && symbol->place.source == entry->key->place.source &&
                     symbol->place.offset == entry->key->place.offset;
  const lol_type *type = is_declared ? symbol->constant->body->type : NULL;
  if (!type || (type->kind == LOL_MAP && !type->key)) {
    return true; /* its name or its type is wrong, which is reported when the spec is declared */
  }
  if (type->kind != LOL_MAP) {
    report_error(import->diagnostics, entry->value->imported->type->place, "a table that is a constant must be a map");
    report_hint(import->diagnostics,
                "for example: map of text to number, or map of element to map of element to number");
    return false;
  }
  struct table *table = import->table;
  bool is_grid = type->element->kind == LOL_MAP;
  if (!table_find_chart_header(table, is_grid)) {
    return false;
  }
  struct chart chart = {.import = import, .type = type, .key_column = leftmost_column(table)};
  import_skip_rows(import, chart.key_column);
  if (!table_settle(table, false)) {
    return false;
  }
  struct map seen = {0};
  if (is_grid) {
    read_inner_keys(&chart);
  } else if (is_data(&chart, table->header)) {
    report_warning(import->diagnostics, table->header->place, "this table has no header, so its first row is read too");
    report_hint(import->diagnostics, "add a row above it that names the two columns");
    add_row(&chart, table->header, entry->value, &seen);
  }
  EACH (struct table_row, row, table->rows) {
    add_row(&chart, row, entry->value, &seen);
  }
  return true;
}
