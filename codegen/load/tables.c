/* Turns each row of an included table into the tree that the same class would have in YAML. */
#include "codegen/load/tables.h"

#include "codegen/load/document.h"
#include "codegen/load/row_trees.h"
#include "codegen/table/cells.h"
#include "codegen/table/columns.h"

#include <string.h>

struct class_row {
  const struct table_row *row;
  const struct table_cell *name;
  struct outline_class *class;
};

struct class_table {
  struct table *table;
  struct yaml *document;
  const struct table_cell *name, *extends;   /* in the header */
  struct column *columns[MAX_TABLE_COLUMNS]; /* NULL where the header is empty or wrong */
  VECTOR(struct class_row *) rows;
};

struct converter {
  struct arena *arena;
  struct diagnostics *diagnostics;
  struct outline outline;
  bool is_whole;
};

struct yaml *class_tables_add(struct arena *arena, struct diagnostics *diagnostics, struct class_tables *tables,
                              struct source *source) {
  static const char *const names[] = {"name", "extends"};
  struct table *table = table_open_text(arena, diagnostics, source);
  if (!table_find_header(table, names, COUNT_OF(names))) {
    return NULL;
  }
  struct class_table *added = NEW(arena, struct class_table);
  added->table = table;
  added->name = table_column(table, "name");
  added->extends = table_column(table, "extends");
  if (!added->name) {
    report_error(diagnostics, table->header->place, "this table has no column 'name', for the names of its classes");
    return NULL;
  }
  const struct table_cell *first = table->header->cells.at;
  if (!table_settle(table, first != added->name && first != added->extends)) {
    return NULL;
  }
  table_warn_of_bare_names(table, added->name->column);
  const struct table_cell *last = &table->header->cells.at[table->header->cells.count - 1];
  if (last->column >= MAX_TABLE_COLUMNS) {
    report_error(diagnostics, last->place, "this table has more than the limit of %d columns", MAX_TABLE_COLUMNS);
    return NULL;
  }
  added->document = document_node(arena, YAML_MAP, (struct place){source, 0, 0});
  PUSH(arena, tables->all, added);
  return added->document;
}

static struct column *column_of(const struct class_table *table, const struct table_cell *cell) {
  return cell->column < MAX_TABLE_COLUMNS ? table->columns[cell->column] : NULL;
}

/* A row with no parent is an item if something holds it or if it has a key of items, and otherwise a unit. */
static void outline_row(struct converter *converter, const struct class_table *table, struct class_row *row) {
  const struct table_cell *parent = table->extends ? table_cell_at(row->row, table->extends->column) : NULL;
  row->class = outline_add_class(&converter->outline, row->name->text, parent ? parent->text : NULL);
  for (size_t i = 0; i < row->row->cells.count; i++) {
    const struct table_cell *cell = &row->row->cells.at[i];
    const struct column *column = column_of(table, cell);
    if (!column || !column->path.length) {
      continue;
    }
    const struct key_path *path = &column->path;
    if (path_names_a_member(path)) {
      bool is_text = path->value == KEY_TYPE && strcmp(cell->text, "text") == 0;
      outline_add_member(&converter->outline, row->class,
                         (struct outline_member){path->keys[1], path->keys[0], is_text});
    } else if (strcmp(path->keys[0], "with") == 0) {
      outline_add_mixins(&converter->outline, row->class, row_tree_names(converter->arena, cell));
    } else if (path->value == KEY_ITEM_NAME) {
      map_put(converter->arena, &converter->outline.held, cell->text, row);
    } else if (!parent && column->key->units_only) {
      row->class->kind = KIND_UNIT;
    } else if (!parent && (column->key->items_only || (column->key->items_first && row->class->kind != KIND_UNIT))) {
      row->class->kind = KIND_ITEM;
    }
  }
}

static void outline_table(struct converter *converter, struct class_table *table) {
  const struct table_row *header = table->table->header;
  for (size_t i = 0; i < header->cells.count; i++) {
    const struct table_cell *cell = &header->cells.at[i];
    if (table_column(table->table, cell->text) == cell && cell != table->name) {
      table->columns[cell->column] = column_read(&converter->outline, converter->diagnostics, cell);
    }
  }
  EACH (struct table_row, cells, table->table->rows) {
    struct class_row *row = NEW(converter->arena, struct class_row);
    *row = (struct class_row){.row = cells, .name = table_cell_at(cells, table->name->column)};
    if (row->name) {
      outline_row(converter, table, row);
      PUSH(converter->arena, table->rows, row);
    } else {
      report_error(converter->diagnostics, cells->cells.at[0].place, "this row has no name");
      converter->is_whole = false;
    }
  }
}

static bool holds_text(const struct converter *converter, const struct class_row *row, const struct key_path *path) {
  if (!path_names_a_member(path)) {
    return false;
  }
  const struct outline_member *member = outline_find_member(&converter->outline, row->class, path->keys[1], "");
  return member && member->is_text;
}

static struct yaml *read_cell(struct converter *converter, const struct table *table, const struct class_row *row,
                              const struct table_cell *cell, const struct key_path *path) {
  const char *text = NULL;
  bool is_formula = path->value == KEY_FORMULA || path->value == KEY_MODIFIER || path->value == KEY_FIELD ||
                    path->value == KEY_STAT || path->value == KEY_FLAG || path->value == KEY_STACKS ||
                    path->value == KEY_EVERY || path->value == KEY_RENEWS;
  if (is_formula && !holds_text(converter, row, path)) {
    text = table_read_formula(table, cell);
  } else if (path->value == KEY_STATEMENTS || path->value == KEY_TRIGGER || path->value == KEY_ACTION) {
    text = table_read_statements(table, cell);
  } else {
    text = table_read_text(table, cell);
  }
  if (!text) {
    return document_node(converter->arena, YAML_BROKEN, cell->place);
  }
  return path->value == KEY_NAMES ? row_tree_names(converter->arena, cell)
                                  : row_tree_scalar(converter->arena, cell->place, text);
}

static void report_unknown_column(struct converter *converter, const struct class_row *row, struct column *column,
                                  const struct table_cell *cell) {
  if (column->is_reported || diagnostics_full(converter->diagnostics)) {
    return;
  }
  column->is_reported = true;
  report_error(converter->diagnostics, cell->place,
               "'%s' is not a key of a class, nor a field or stat that %s inherits", column->header->text,
               row->name->text);
  struct suggestion suggestion = {.wanted = column->folded};
  outline_suggest_member(&converter->outline, row->class, &suggestion);
  for (size_t i = 0; i < class_keys.count; i++) {
    suggestion_consider(&suggestion, class_keys.keys[i].name);
  }
  if (column->key) {
    report_hint(converter->diagnostics, "put a dot and a name after it, as in '%s.size'", column->key->name);
  } else if (!report_suggestion(converter->diagnostics, &suggestion)) {
    report_hint(converter->diagnostics,
                "call the column 'fields.%s' for a new field, 'bonus.%s' for what an item adds "
                "to a stat, or 'doc' for notes",
                column->folded, column->folded);
  }
}

static void convert_row(struct converter *converter, const struct class_table *table, const struct class_row *row) {
  enum class_kind kind = outline_kind(&converter->outline, row->class);
  struct yaml *body = document_node(converter->arena, YAML_MAP, row->name->place);
  struct yaml *section =
      row_tree_map(converter->arena, table->document, kind == KIND_UNIT ? "units" : "items", body->place);
  document_add(converter->arena, section, row_tree_scalar(converter->arena, body->place, row->name->text), body);
  for (size_t i = 0; i < row->row->cells.count; i++) {
    const struct table_cell *cell = &row->row->cells.at[i];
    struct column *column = column_of(table, cell);
    struct key_path path = column ? column_path(&converter->outline, row->class, column, kind) : (struct key_path){0};
    if (path.length && (kind != KIND_UNKNOWN || path.value == KEY_CLASS_NAME)) {
      row_tree_put(converter->arena, converter->diagnostics, body, path,
                   read_cell(converter, table->table, row, cell, &path));
    } else if (column && kind != KIND_UNKNOWN) {
      report_unknown_column(converter, row, column, cell);
    } else if (!table_cell_at(table->table->header, cell->column)) {
      report_warning(converter->diagnostics, cell->place, "this cell has no header, so it is not read");
    }
  }
}

static void settle_root_kinds(struct converter *converter, const struct class_table *table) {
  EACH (struct class_row, row, table->rows) {
    if (!row->class->parent && row->class->kind == KIND_UNKNOWN) {
      row->class->kind = map_get(&converter->outline.held, row->name->text) ? KIND_ITEM : KIND_UNIT;
    }
  }
}

static void convert_table(struct converter *converter, const struct class_table *table) {
  struct map earlier = {0};
  EACH (struct class_row, row, table->rows) {
    const struct class_row *first = map_get(&earlier, row->name->text);
    if (first) {
      report_error(converter->diagnostics, row->name->place, "'%s' is declared twice", row->name->text);
      report_note(converter->diagnostics, first->name->place, "it is first declared here");
    } else {
      map_put(converter->arena, &earlier, row->name->text, row);
      convert_row(converter, table, row);
    }
  }
}

bool class_tables_convert(struct arena *arena, struct diagnostics *diagnostics, const struct class_tables *tables,
                          const struct spec_files *files) {
  if (tables->all.count == 0 && tables->imports.all.count == 0) {
    return true;
  }
  struct converter converter = {
      .arena = arena, .diagnostics = diagnostics, .outline = outline_start(arena), .is_whole = true};
  EACH (struct yaml, document, files->documents) {
    outline_add_document(&converter.outline, document);
  }
  EACH (struct class_table, table, tables->all) {
    outline_table(&converter, table);
  }
  if (!imports_outline(&tables->imports, &converter.outline)) {
    return false;
  }
  EACH (struct yaml, document, files->documents) {
    outline_add_patches(&converter.outline, document);
  }
  EACH (struct class_table, table, tables->all) {
    settle_root_kinds(&converter, table);
  }
  EACH (struct class_table, table, tables->all) {
    convert_table(&converter, table);
  }
  return converter.is_whole && imports_convert(&tables->imports, &converter.outline, files);
}
