/* Gives each row of the imported tables its name, its parent and its kind, and then has its cells read. */
#include "codegen/check/types.h"
#include "codegen/import/import.h"
#include "codegen/syntax/parser.h"

static const char rename_advice[] =
    "give the import a 'prefix' for its classes, or another column under 'name'; 'skip' leaves a row out";

static bool is_chart(const struct import *import) {
  return document_find(import->entry, "constant") != NULL;
}

static const char *row_words(const struct imported_row *row) {
  return table_row_name(row->import->arena, row->import->table, row->cells);
}

static void report_repeated_name(const struct imported_row *row, const struct imported_row *first) {
  struct diagnostics *diagnostics = row->import->diagnostics;
  bool is_elsewhere = first->import != row->import;
  report_error(diagnostics, row->label->place, "%s%s%s and %s would both be the class '%s'", row_words(first),
               is_elsewhere ? " in " : "", is_elsewhere ? first->import->table->source->path : "", row_words(row),
               row->name);
  report_note(diagnostics, first->label->place, "the first is here");
  report_hint(diagnostics, "%s", rename_advice);
}

static const char *fault_of_name(const struct imported_row *row) {
  if (!*row->row_name) {
    return "it has no letter or digit";
  }
  if (!is_name(row->name)) {
    return "a name is letters, digits and _, and does not start with a digit";
  }
  return is_reserved(row->name) || type_built_in(row->name) ? "that is a word of the language" : NULL;
}

/* `named` has the rows of all the tables, by the names of their classes. */
static bool name_row(struct import *import, const struct table_row *cells, struct map *named) {
  const struct table_cell *label = table_cell_at(cells, import->naming->column);
  if (!label || !table_read_name(import->table, label)) {
    return !label;
  }
  const char *prefix = document_text(document_find(import->entry, "prefix"));
  struct imported_row *row = NEW(import->arena, struct imported_row);
  *row = (struct imported_row){import, cells, label, .row_name = class_name_from(import->arena, label->text)};
  row->name = prefix ? arena_format(import->arena, "%s%s", prefix, row->row_name) : row->row_name;
  if (fault_of_name(row)) {
    report_error(import->diagnostics, label->place, "'%s' would be the class '%s', but %s", label->text, row->name,
                 fault_of_name(row));
    report_hint(import->diagnostics, "%s", rename_advice);
    return false;
  }
  if (map_get(named, row->name)) {
    report_repeated_name(row, map_get(named, row->name));
    return false;
  }
  map_put(import->arena, named, row->name, row);
  map_put(import->arena, &import->rows_by_name, row->row_name, row);
  PUSH(import->arena, import->rows, row);
  return true;
}

/* A cell names a parent as the naming column would: first in its own table, then by a whole name, then in any table. */
static const char *parent_named(const struct imports *imports, const struct outline *outline, const struct map *named,
                                const struct imported_row *row, const char *text) {
  const char *plain = class_name_from(outline->arena, text);
  const struct imported_row *other = map_get(&row->import->rows_by_name, plain);
  if (other && other != row) {
    return other->name;
  }
  const char *const names[] = {text, plain};
  for (size_t i = 0; i < COUNT_OF(names); i++) {
    if (map_get(&outline->classes, names[i]) || map_get(named, names[i])) {
      return names[i];
    }
  }
  const char *found = NULL;
  EACH (struct import, import, imports->all) {
    other = map_get(&import->rows_by_name, plain);
    if (other && other != row && found) {
      return text; /* which is then reported as unknown */
    }
    found = other && other != row ? other->name : found;
  }
  return found ? found : text;
}

/* NULL if it has none. */
static struct yaml *parent_of(const struct imports *imports, const struct outline *outline, const struct map *named,
                              const struct imported_row *row) {
  const struct import *import = row->import;
  EACH (struct feed, feed, import->feeds) {
    const struct table_cell *cell =
        feed_gives(feed, "extends") ? table_cell_at(row->cells, feed->header->column) : NULL;
    if (cell && !table_read_name(import->table, cell)) {
      return document_node(import->arena, YAML_BROKEN, cell->place);
    }
    if (cell) {
      return row_tree_scalar(import->arena, cell->place, parent_named(imports, outline, named, row, cell->text));
    }
  }
  return document_find(import->entry, "extends");
}

/* A row with no parent is an item if something holds it or if it has a key of items, and otherwise a unit. */
static enum class_kind kind_of_root(const struct outline *outline, const struct imported_row *row) {
  bool is_item = map_get(&outline->held, row->name) != NULL;
  EACH (struct feed, feed, row->import->feeds) {
    const struct key *key = feed->target->path.length ? feed->target->key : NULL;
    is_item =
        is_item || (key && (key->items_only || key->items_first) && table_cell_at(row->cells, feed->header->column));
  }
  return is_item ? KIND_ITEM : KIND_UNIT;
}

static void outline_row(const struct imports *imports, struct outline *outline, const struct map *named,
                        struct imported_row *row) {
  struct arena *arena = outline->arena;
  struct yaml *parent = parent_of(imports, outline, named, row);
  row->class = outline_add_class(outline, row->name, document_text(parent));
  row->body = document_node(arena, YAML_MAP, row->label->place);
  EACH (struct feed, feed, row->import->feeds) {
    const struct table_cell *cell = feed_gives(feed, "with") ? table_cell_at(row->cells, feed->header->column) : NULL;
    const struct table_row *list = cell && cell->kind == CELL_LIST ? cell->members : NULL;
    for (size_t i = 0; cell && i < (list ? list->cells.count : 1); i++) {
      outline_add_mixins(outline, row->class, row_tree_names(arena, list ? &list->cells.at[i] : cell));
    }
  }
  if (parent) {
    document_add(arena, row->body, row_tree_scalar(arena, parent->place, "extends"), parent);
  } else {
    row->class->kind = kind_of_root(outline, row);
  }
}

bool imports_outline(const struct imports *imports, struct outline *outline) {
  struct map named = {0};
  bool is_whole = true;
  EACH (struct import, import, imports->all) {
    if (!is_chart(import) && !import->table->rows.count) {
      report_warning(import->diagnostics, import->entry->place, "%s has no rows", import->table->source->path);
    }
    if (is_chart(import) || !import->naming) {
      continue;
    }
    is_whole = feeds_plan(import, outline) && is_whole;
    EACH (struct table_row, cells, import->table->rows) {
      is_whole = name_row(import, cells, &named) && is_whole;
    }
  }
  EACH (struct import, import, imports->all) {
    EACH (struct imported_row, row, import->rows) {
      outline_row(imports, outline, &named, row);
    }
  }
  return is_whole;
}

static void add_class(const struct import *import, const struct outline *outline, const struct imported_row *row) {
  struct arena *arena = import->arena;
  enum class_kind kind = outline_kind(outline, row->class);
  struct yaml *name = row_tree_scalar(arena, row->label->place, row->name);
  struct imported *imported = NEW(arena, struct imported);
  imported->row_name = row->row_name;
  name->imported = imported;
  document_add(arena, row_tree_map(arena, import->document, kind == KIND_UNIT ? "units" : "items", name->place), name,
               row->body);
  if (kind != KIND_UNKNOWN) {
    feeds_give_keys(import, outline, row);
  }
}

static void note_tags(struct arena *arena, struct map *taken, struct yaml *tags) {
  if (tags && tags->kind == YAML_SCALAR) {
    map_put(arena, taken, tags->scalar.text, tags);
  }
  for (size_t i = 0; tags && i < tags->items.count; i++) {
    note_tags(arena, taken, tags->items.at[i]);
  }
}

/* All the names of the game but those of the imported rows, each with where it is written. */
static struct map other_names(struct arena *arena, const struct spec_files *files) {
  struct map taken = {0};
  EACH (struct yaml, document, files->documents) {
    EACH (struct yaml_entry, section, document->entries) {
      const struct key *key = key_find(&spec_keys, section->key->scalar.text);
      if (!key || !key_declares_names(key)) {
        continue;
      }
      EACH (struct yaml_entry, entry, section->value->entries) {
        if (!entry->key->imported || !entry->key->imported->row_name) {
          map_put(arena, &taken, entry->key->scalar.text, entry->key);
        }
        note_tags(arena, &taken, key->value == KEY_FORMULA ? NULL : document_find(entry->value, "tags"));
      }
    }
  }
  return taken;
}

static bool check_names_are_free(const struct imports *imports, const struct map *taken) {
  bool are_free = true;
  EACH (struct import, import, imports->all) {
    EACH (struct imported_row, row, import->rows) {
      const struct yaml *other = map_get(taken, row->name);
      if (other) {
        report_error(import->diagnostics, row->label->place, "'%s' would be the class '%s', but that name is taken",
                     row->label->text, row->name);
        report_note(import->diagnostics, other->place, "it is declared here");
        report_hint(import->diagnostics, "%s", rename_advice);
        are_free = false;
      }
    }
  }
  return are_free;
}

bool imports_convert(const struct imports *imports, const struct outline *outline, const struct spec_files *files) {
  if (!imports->all.count) {
    return true;
  }
  EACH (struct import, import, imports->all) {
    if (is_chart(import)) {
      chart_declare(import);
    }
    EACH (struct imported_row, row, import->rows) {
      add_class(import, outline, row);
    }
  }
  struct map taken = other_names(outline->arena, files);
  if (!check_names_are_free(imports, &taken)) {
    return false;
  }
  struct arena scratch = {0};
  struct diagnostics unheard = {.arena = &scratch};
  const struct game *draft = spec_declare(&scratch, &unheard, files);
  bool is_whole = true;
  EACH (struct import, import, imports->all) {
    import->table->game = draft;
    if (is_chart(import)) {
      is_whole = chart_fill(import, draft) && is_whole;
    } else {
      feeds_give_values(import, outline, draft);
    }
    import->table->game = NULL;
  }
  arena_free(&scratch);
  return is_whole;
}
