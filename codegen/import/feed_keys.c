/* Gives a row what its class needs before the draft: all that takes no type to read, and the types of its new members.
 */
#include "codegen/import/import.h"
#include "lol_blocks.h"

static struct yaml *read_names(const struct import *import, const struct table_cell *cell) {
  if (cell->kind != CELL_LIST) {
    return table_read_text(import->table, cell) ? row_tree_names(import->arena, cell) : NULL;
  }
  struct yaml *list = document_node(import->arena, YAML_LIST, cell->place);
  for (size_t i = 0; i < cell->members->cells.count; i++) {
    const struct table_cell *member = &cell->members->cells.at[i];
    if (table_read_text(import->table, member)) {
      struct yaml *name = row_tree_scalar(import->arena, member->place, member->text);
      PUSH(import->arena, list->items, name);
    }
  }
  return list;
}

/* NULL after an error. */
static struct yaml *read_setting(const struct import *import, const struct table_cell *cell, enum key_value kind) {
  if (kind == KEY_NAMES || (cell->kind == CELL_LIST && kind == KEY_SLOTS)) {
    return read_names(import, cell);
  }
  lol_cell truth = {0};
  bool is_flag = kind == KEY_FLAG || (kind == KEY_RENEWS && strcmp(cell->text, "soonest") != 0);
  const char *text = is_flag ? NULL : table_read_text(import->table, cell);
  if (is_flag && table_read_value(import->table, cell, &lol_bool_type, &truth)) {
    text = truth.number ? "true" : "false";
  }
  return text ? row_tree_scalar(import->arena, cell->place, text) : NULL;
}

/* A member that a row adds takes the type that all the cells of its column have, unless another column gives one. */
static void give_type(const struct import *import, const struct outline *outline, const struct imported_row *row,
                      struct feed *feed) {
  const struct table_cell *cell = table_cell_at(row->cells, feed->header->column);
  struct key_path leaf = leaf_of(feed->target->path);
  const char *name = cell && !feed->formula ? leaf_member(&leaf) : NULL;
  if (!name || outline_find_member(outline, row->class, name, "") ||
      document_find(document_find(document_find(row->body, leaf.keys[0]), name), "type")) {
    return;
  }
  leaf.keys[2] = "type";
  leaf.value = KEY_TEXT;
  feed_put(import, row, leaf,
           row_tree_scalar(import->arena, cell->place, type_name(import->arena, NULL, feed_cell_type(import, feed))));
}

void feeds_give_keys(const struct import *import, const struct outline *outline, const struct imported_row *row) {
  EACH (struct feed, feed, import->feeds) {
    const struct table_cell *cell = table_cell_at(row->cells, feed->header->column);
    struct key_path leaf = cell ? feed_leaf(outline, row, feed) : (struct key_path){0};
    if (!leaf.length || (leaf_holds_formula(&leaf) && !feed->formula)) {
      continue;
    }
    if (leaf.value == KEY_STATEMENTS || leaf.value == KEY_TRIGGER) {
      if (feed_refuse_once(import, feed, "takes statements, but the cells of an imported table are plain values")) {
        report_hint(import->diagnostics, "write them in the parent class or a mixin, with a field for what differs");
      }
    } else if (feed->formula && !leaf_holds_formula(&leaf)) {
      feed_refuse_once(import, feed, "takes no formula, so its column cannot have 'number' or 'text'");
    } else if (leaf.value != KEY_CLASS_NAME) {
      struct yaml *value = feed->formula ? import_formula(import, cell, feed) : read_setting(import, cell, leaf.value);
      feed_put(import, row, leaf, value ? value : document_node(import->arena, YAML_BROKEN, cell->place));
    }
  }
  EACH (struct feed, feed, import->feeds) {
    give_type(import, outline, row, feed);
  }
}
