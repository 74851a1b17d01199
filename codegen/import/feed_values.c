/* Gives the rows their values, each read as the type that the draft has for it. */
#include "codegen/base/unicode.h"
#include "codegen/import/import.h"

static const struct member *valued_member(const struct class *class, const char *name) {
  const struct member *member = class_member(class, name);
  return member && (member->kind == LOL_FIELD || member->kind == LOL_STAT) ? member : NULL;
}

static struct key_path leaf_of_member(const struct member *member) {
  const struct key *section = key_find(&class_keys, member->kind == LOL_FIELD ? "fields" : "stats");
  return leaf_of((struct key_path){{section->name, member->name}, 2, section->value});
}

/* NULL if an error has lost it. */
static const lol_type *type_at(const struct import *import, const struct class *class, const struct key_path *leaf,
                               struct feed *feed) {
  const char *name = leaf_member(leaf);
  if (name) {
    const struct member *member = valued_member(class, name);
    return member ? member->type : NULL;
  }
  const char *first = leaf->keys[0];
  if (strcmp(first, "requires") == 0 || strcmp(first, "accepts") == 0 || strcmp(first, "while") == 0 ||
      strcmp(leaf->keys[leaf->length - 1], "if") == 0) {
    return &lol_bool_type;
  }
  return strcmp(first, "actions") == 0 ? feed_cell_type(import, feed) : &lol_number_type;
}

static const struct member *member_for_target(const struct outline *outline, const struct class *class,
                                              const struct column *target) {
  const struct member *member = valued_member(class, target->header->text);
  return member ? member : valued_member(class, outline_spelling(outline, target->header->text, true));
}

static void report_unknown_target(const struct import *import, const struct imported_row *row,
                                  const struct class *class, const struct feed *feed) {
  const char *cause =
      arena_format(import->arena, "is not a key of a class, nor a field or stat that %s inherits", row->name);
  if (class->incomplete || !feed_refuse_once(import, feed, cause)) {
    return;
  }
  const char *folded = feed->target->folded;
  struct suggestion suggestion = {.wanted = folded};
  for (; class; class = class->parent) {
    EACH (struct member, member, class->members) {
      suggestion_consider(&suggestion, member->name);
    }
  }
  if (!report_suggestion(import->diagnostics, &suggestion)) {
    report_hint(import->diagnostics, "write 'fields.%s' for a new field, or 'bonus.%s' for what an item adds to a stat",
                folded, folded);
  }
}

static void give_value(const struct import *import, const struct outline *outline, const struct imported_row *row,
                       const struct class *class, struct feed *feed) {
  const struct table_cell *cell = table_cell_at(row->cells, feed->header->column);
  if (!cell) {
    return;
  }
  struct key_path leaf = feed_leaf(outline, row, feed);
  if (leaf.length && (feed->formula || !leaf_holds_formula(&leaf))) {
    return;
  }
  const struct member *member = leaf.length ? NULL : member_for_target(outline, class, feed->target);
  if (member) {
    leaf = leaf_of_member(member);
  } else if (!leaf.length) {
    if (feed->is_listed) {
      report_unknown_target(import, row, class, feed);
    }
    return;
  }
  const lol_type *type = type_at(import, class, &leaf, feed);
  if (feed->formula || type) {
    feed_put(import, row, leaf, feed->formula ? import_formula(import, cell, feed) : import_value(import, cell, type));
  } else {
    feed_put(import, row, leaf, document_node(import->arena, YAML_BROKEN, cell->place));
  }
}

static const struct class *class_of(const struct game *draft, const struct imported_row *row) {
  return ((const struct symbol *)map_get(&draft->symbols_by_name, row->name))->class;
}

struct bindings {
  VECTOR(struct binding) all;
  struct map by_name; /* those, and the members that a feed gives */
};

static void add_bindings(const struct import *import, const struct class *class, struct bindings *bindings) {
  EACH (struct member, member, class->members) {
    if (!valued_member(class, member->name) || !member->type || map_get(&bindings->by_name, member->name)) {
      continue;
    }
    map_put(import->arena, &bindings->by_name, member->name, bindings);
    bool is_named = false;
    const struct table_cell *naming = NULL;
    if (strcmp(loose_name(import->arena, member->name), loose_name(import->arena, import->naming->text)) == 0) {
      is_named = strcmp(text_fold(import->arena, member->name), text_fold(import->arena, import->naming->text)) == 0 ||
                 member->type->kind == LOL_TEXT;
      naming = is_named ? import->naming : NULL;
    }
    PUSH(import->arena, bindings->all,
         (struct binding){.name = member->name, .type = member->type, .is_named = is_named, .column = naming});
  }
}

/* One for each name of a field or stat that some row has, and that no feed gives. */
static struct bindings bind_members(const struct import *import, const struct outline *outline,
                                    const struct game *draft) {
  struct bindings bindings = {0};
  EACH (struct feed, feed, import->feeds) {
    struct key_path leaf = leaf_of(feed->target->path);
    const char *name =
        leaf.length > 1 ? leaf_member(&leaf) : outline_spelling(outline, feed->target->header->text, true);
    if (name && (leaf.length != 3 || strcmp(leaf.keys[2], "final") != 0)) {
      map_put(import->arena, &bindings.by_name, name, &bindings);
    }
    const struct member *member =
        name && import->rows.count ? valued_member(class_of(draft, import->rows.at[0]), name) : NULL;
    if (member && member->type && !feed->formula) {
      import->table->columns[feed->header->column].is_prose |= member->type->kind != LOL_NUMBER;
    }
  }
  bool *is_seen = NEW_ARRAY(import->arena, bool, draft->classes.count);
  EACH (struct imported_row, row, import->rows) {
    for (const struct class *class = class_of(draft, row); class && !is_seen[class->id]; class = class->parent) {
      is_seen[class->id] = true;
      add_bindings(import, class, &bindings);
    }
  }
  table_bind(import->table, bindings.all.at, bindings.all.count);
  table_confirm(import->table, bindings.all.at, bindings.all.count);
  size_t bound = 0;
  for (size_t i = 0; i < bindings.all.count; i++) {
    if (bindings.all.at[i].column) {
      bindings.all.at[bound++] = bindings.all.at[i];
    }
  }
  bindings.all.count = bound;
  return bindings;
}

/* A row with no name is only passed over if others have one and nothing would read it, as with a note beside the table.
 */
static void report_nameless_rows(const struct import *import) {
  const struct table *table = import->table;
  EACH (struct table_row, row, table->rows) {
    const struct table_cell *read = NULL;
    for (size_t i = 0; !read && i < row->cells.count && !table_cell_at(row, import->naming->column); i++) {
      const struct table_cell *cell = &row->cells.at[i];
      bool is_taken = cell->column < table->header->width && table->columns[cell->column].is_taken;
      read = is_taken || !import->rows.count ? cell : NULL;
    }
    if (read) {
      report_error(import->diagnostics, read->place, "this row has no name: %s under '%s' is empty",
                   table_empty_cell_name(table, row, import->naming->column), import->naming->text);
    }
  }
}

static void warn_of_idle_modifier(const struct import *import, const struct table_cell *header, lol_layer layer,
                                  const char *stat) {
  report_warning(import->diagnostics, header->place, "the column '%s' is not read", header->text);
  report_hint(import->diagnostics, "if it should be, call it '%s.%s', or name it for that under 'columns'",
              layer_names[layer], stat);
}

static bool is_changed_by_rows(const struct import *import, const struct game *draft, const char *stat) {
  const struct modifier *modifier = map_get(&draft->modifiers_by_name, stat);
  bool is_changed = false;
  EACH (struct feed, feed, import->feeds) {
    is_changed |= feed->target->path.length == 2 && strcmp(feed->target->path.keys[1], stat) == 0;
  }
  for (lol_layer layer = 0; modifier && layer < LOL_LAYER_COUNT; layer++) {
    for (size_t i = 0; !is_changed && i < import->rows.count; i++) {
      is_changed = method_body(&modifier->layers[layer], class_of(draft, import->rows.at[i])) != NULL;
    }
  }
  return is_changed;
}

/* `Bonus Attack` is no path, so it is ignored, but bonus.attack is what it seems to mean. So does `Attack`, if nothing
   else has the rows change that stat. */
static void warn_of_idle_modifiers(const struct import *import, const struct outline *outline,
                                   const struct game *draft) {
  const struct table *table = import->table;
  for (size_t i = 0; i < table->header->cells.count; i++) {
    const struct table_cell *header = &table->header->cells.at[i];
    const char *loose = table->columns[header->column].is_taken ? "" : loose_name(import->arena, header->text);
    const char *stat = outline_spelling(outline, loose, true);
    const struct member *member = map_get(&draft->number_stats, stat);
    if (member && !is_changed_by_rows(import, draft, stat)) {
      warn_of_idle_modifier(import, header, LOL_BONUS, stat);
    }
    for (lol_layer layer = 0; !member && layer < LOL_LAYER_COUNT; layer++) {
      size_t length = strlen(layer_names[layer]);
      stat = strncmp(loose, layer_names[layer], length) == 0 ? outline_spelling(outline, loose + length, true) : "";
      if (map_get(&draft->number_stats, stat)) {
        warn_of_idle_modifier(import, header, layer, stat);
      }
    }
  }
}

void feeds_give_values(struct import *import, const struct outline *outline, const struct game *draft) {
  if (!import->naming) {
    return;
  }
  struct bindings bindings = bind_members(import, outline, draft);
  report_nameless_rows(import);
  if (import->rows.count && class_of(draft, import->rows.at[0])->is_item) {
    warn_of_idle_modifiers(import, outline, draft);
  }
  EACH (struct imported_row, row, import->rows) {
    const struct class *class = class_of(draft, row);
    EACH (struct feed, feed, import->feeds) {
      give_value(import, outline, row, class, feed);
    }
    for (size_t i = 0; i < bindings.all.count; i++) {
      const struct binding *binding = &bindings.all.at[i];
      const struct table_cell *cell = table_cell_at(row->cells, binding->column->column);
      const struct member *member = cell ? valued_member(class, binding->name) : NULL;
      if (member && member->type) {
        feed_put(import, row, leaf_of_member(member), import_value(import, cell, member->type));
      }
    }
  }
}
