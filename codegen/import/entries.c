/* Checks a map under `include`, and opens the table that it names. */
#include "codegen/import/import.h"

static bool check_known_keys(struct diagnostics *diagnostics, const struct yaml *map, const struct key_table *keys) {
  bool is_valid = true;
  EACH (struct yaml_entry, entry, map->entries) {
    is_valid = find_or_report_key(diagnostics, keys, entry->key->scalar.text, entry->key->place) && is_valid;
  }
  return is_valid;
}

static bool check_scalar(struct diagnostics *diagnostics, const struct yaml *value, const char *key) {
  const char *text = document_text(value);
  if (value->kind != YAML_BROKEN && !(text && *text)) {
    report_error(diagnostics, value->place, "'%s' needs a single value here", key);
  }
  return text && *text;
}

static bool check_column(struct diagnostics *diagnostics, const struct yaml_entry *column) {
  const struct yaml *form = column->value;
  if (form->kind != YAML_MAP) {
    return check_scalar(diagnostics, form, column->key->scalar.text);
  }
  if (!check_known_keys(diagnostics, form, &column_keys)) {
    return false;
  }
  const struct yaml *from = document_find(form, "from");
  if (!from) {
    report_error(diagnostics, column->key->place, "'%s' does not say which column it comes from",
                 column->key->scalar.text);
    report_hint(diagnostics, "add 'from', as in {from: Haste, number: it / 100}");
    return false;
  }
  if (document_find(form, "number") && document_find(form, "text")) {
    report_error(diagnostics, document_find(form, "text")->place, "a column has 'number' or 'text', but not both");
    report_hint(diagnostics, "the key says how the cell is read, whatever the formula gives");
    return false;
  }
  return check_scalar(diagnostics, from, "from");
}

static bool check_value(struct diagnostics *diagnostics, const struct yaml_entry *entry) {
  const char *key = entry->key->scalar.text;
  const struct yaml *value = entry->value;
  bool is_valid = value->kind != YAML_BROKEN;
  bool is_empty = value->kind == YAML_SCALAR && value->scalar.length == 0;
  if (strcmp(key, "columns") == 0) {
    EACH (struct yaml_entry, column, value->entries) {
      is_valid = check_column(diagnostics, column) && is_valid;
    }
    if (is_valid && value->kind != YAML_MAP && !is_empty) {
      report_error(diagnostics, value->place, "'columns' must be a map, such as {bonus.attack: Max Dmg}");
      return false;
    }
  } else if (strcmp(key, "skip") == 0 && value->kind == YAML_LIST) {
    EACH (struct yaml, item, value->items) {
      is_valid = check_scalar(diagnostics, item, key) && is_valid;
    }
  } else if (!is_empty || (strcmp(key, "skip") != 0 && strcmp(key, "prefix") != 0)) {
    is_valid = check_scalar(diagnostics, value, key);
  }
  return is_valid;
}

/* A table is either classes or a constant, and each has keys of its own. */
static bool check_purpose(struct diagnostics *diagnostics, const struct yaml *entry) {
  static const char *const for_classes[] = {"extends", "name", "prefix", "columns"};
  const struct yaml *constant = document_find(entry, "constant");
  const struct yaml *type = document_find(entry, "type");
  if (!constant != !type) {
    report_error(diagnostics, (constant ? constant : type)->place,
                 "a table that is a constant needs both 'constant' and 'type'");
    report_hint(diagnostics, "for example: {table: prices.csv, constant: prices, type: map of text to number}");
    return false;
  }
  for (size_t i = 0; constant && i < COUNT_OF(for_classes); i++) {
    const struct yaml *value = document_find(entry, for_classes[i]);
    if (value) {
      report_error(diagnostics, value->place, "'%s' is for a table of classes, but this one is a constant",
                   for_classes[i]);
      return false;
    }
  }
  return true;
}

const struct yaml *import_check_entry(struct diagnostics *diagnostics, const struct yaml *entry) {
  const struct yaml *path = document_find(entry, "table");
  if (!path) {
    report_error(diagnostics, entry->place,
                 "'include' takes the paths of files, or maps with 'table', but this has none");
    report_hint(diagnostics, "for example: {table: balance.xlsx, sheet: Weapons, extends: weapon}");
  }
  if (!path || !check_known_keys(diagnostics, entry, &import_keys)) {
    return NULL;
  }
  bool is_valid = true;
  EACH (struct yaml_entry, part, entry->entries) {
    is_valid = check_value(diagnostics, part) && is_valid;
  }
  return is_valid && check_purpose(diagnostics, entry) ? path : NULL;
}

struct skipped {
  const struct yaml *name;
  bool is_matched;
};

void import_skip_rows(struct import *import, uint32_t column) {
  struct table *table = import->table;
  struct yaml *skip = document_find(import->entry, "skip");
  if (!skip || (skip->kind == YAML_SCALAR && !skip->scalar.length)) {
    return;
  }
  size_t count = skip->kind == YAML_LIST ? skip->items.count : 1;
  struct skipped *all = NEW_ARRAY(import->arena, struct skipped, count);
  struct map exact = {0};
  struct map by_name = {0};
  for (size_t i = 0; i < count; i++) {
    all[i].name = skip->kind == YAML_LIST ? skip->items.at[i] : skip;
    all[i].is_matched = map_get(&exact, all[i].name->scalar.text) != NULL;
    if (!all[i].is_matched) {
      map_put(import->arena, &exact, all[i].name->scalar.text, &all[i]);
    }
  }
  /* A name that is spelt as some cell is means only that. Any other is taken as the name of a class would be. */
  EACH (struct table_row, row, table->rows) {
    const struct table_cell *cell = table_cell_at(row, column);
    struct skipped *skipped = cell ? map_get(&exact, cell->text) : NULL;
    if (skipped) {
      skipped->is_matched = true;
    }
  }
  for (size_t i = 0; i < count; i++) {
    const char *name = class_name_from(import->arena, all[i].name->scalar.text);
    if (!all[i].is_matched && *name) {
      map_put(import->arena, &by_name, name, &all[i]);
    }
  }
  size_t kept = 0;
  EACH (struct table_row, row, table->rows) {
    const struct table_cell *cell = table_cell_at(row, column);
    struct skipped *skipped = cell ? map_get(&exact, cell->text) : NULL;
    skipped =
        skipped || !cell || !by_name.count ? skipped : map_get(&by_name, class_name_from(import->arena, cell->text));
    if (skipped) {
      skipped->is_matched = true;
    } else {
      table->rows.at[kept++] = row;
    }
  }
  table->rows.count = kept;
  for (size_t i = 0; i < count; i++) {
    if (!all[i].is_matched) {
      report_warning(import->diagnostics, all[i].name->place, "%s has no row '%s' to skip", table->source->path,
                     all[i].name->scalar.text);
    }
  }
}

struct imported_table imports_add(struct arena *arena, struct diagnostics *diagnostics, struct imports *imports,
                                  const struct yaml *entry, const char *path, const struct buffer *bytes) {
  const struct yaml *sheet = document_find(entry, "sheet");
  struct table_file file = {.path = path,
                            .sheet = document_text(sheet),
                            .bytes = buffer_text(bytes),
                            .length = bytes->length,
                            .sheet_place = sheet ? sheet->place : (struct place){0},
                            .is_chart = document_find(entry, "constant") != NULL};
  struct import *import = NEW(arena, struct import);
  *import = (struct import){arena, diagnostics, .entry = entry, .table = table_open(arena, diagnostics, &file)};
  if (!import->table || (!file.is_chart && !feeds_find_header(import))) {
    return (struct imported_table){0};
  }
  import->document = document_node(arena, YAML_MAP, (struct place){import->table->source, 0, 0});
  PUSH(arena, imports->all, import);
  return (struct imported_table){import->table->source, import->document};
}
