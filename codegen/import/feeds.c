/* Decides what each column of an imported table gives, and puts its cells into the classes. */
#include "codegen/base/unicode.h"
#include "codegen/check/types.h"
#include "codegen/import/import.h"

/* The keys of a class that a column gives by its header alone. The modifiers are the others. */
static const char *const own_keys[] = {"extends", "tags", "slot", "doc", "with"};

static const struct yaml *source_of(const struct yaml_entry *column) {
  return column->value->kind == YAML_MAP ? document_find(column->value, "from") : column->value;
}

static const struct yaml *listed_columns(const struct import *import) {
  static const struct yaml no_columns = {.kind = YAML_MAP};
  const struct yaml *columns = document_find(import->entry, "columns");
  return columns ? columns : &no_columns;
}

/* A table of JSON with no rows has no columns either, and lacks nothing. */
static bool is_blank(const struct table *table) {
  return table->format == TABLE_JSON && !table->rows.count;
}

static void advise_on_columns(const struct table *table, const char *name) {
  enum { MOST_SHOWN = 30 };
  if (table_suggest_column(table, name)) {
    return;
  }
  struct buffer names = {0};
  for (size_t i = 0; i < table->header->cells.count && i < MOST_SHOWN; i++) {
    buffer_format(&names, "%s'%s'", i ? ", " : "", table->header->cells.at[i].text);
  }
  report_hint(table->diagnostics, "its columns are %s%s", buffer_text(&names),
              table->header->cells.count > MOST_SHOWN ? ", ..." : "");
  buffer_free(&names);
}

static const struct table_cell *take_column(const struct import *import, const char *name, struct place place) {
  struct table *table = import->table;
  const struct table_cell *column = table_take_column(table, name);
  if (!column && !is_blank(table)) {
    report_error(import->diagnostics, place, "%s%s%s has no column '%s'", table->source->path, table->sheet ? "#" : "",
                 table->sheet ? table->sheet : "", name);
    advise_on_columns(table, name);
  }
  return column;
}

bool feeds_find_header(struct import *import) {
  struct table *table = import->table;
  const struct yaml *naming = document_find(import->entry, "name");
  VECTOR(const char *) names = {0};
  PUSH(import->arena, names, naming ? naming->scalar.text : "name");
  const struct yaml *listed = listed_columns(import);
  EACH (struct yaml_entry, column, listed->entries) {
    PUSH(import->arena, names, source_of(column)->scalar.text);
  }
  PUSH(import->arena, names, "extends");
  bool has_header = table_find_header(table, names.at, names.count);
  if (has_header) {
    import->naming = take_column(import, names.at[0], (naming ? naming : import->entry)->place);
  }
  if (!import->naming) {
    if (!naming && !is_blank(table) && !table->misquoted.source) {
      report_hint(import->diagnostics, "say which column names the rows, as in 'name: %s'",
                  table->rows.count && table->rows.at[0]->key ? "key" : "Identifier");
    }
    return is_blank(table);
  }
  import_skip_rows(import, import->naming->column);
  if (!table_settle(table, false)) {
    return false;
  }
  table_warn_of_bare_names(table, import->naming->column);
  return true;
}

bool feed_gives(const struct feed *feed, const char *key) {
  return feed->target->path.length == 1 && strcmp(feed->target->path.keys[0], key) == 0;
}

/* Follows a short form, such as a field, to the part of the long form that it gives. */
static struct key_path leaf_of(struct key_path path) {
  while (path.length && main_key(path.value) && !is_mostly_short(path.value)) {
    const struct key *key = key_find(long_form_keys(path.value), main_key(path.value));
    path.keys[path.length++] = key->name;
    path.value = key->value;
  }
  return path;
}

static bool holds_formula(const struct key_path *leaf) {
  return leaf->value == KEY_FORMULA || leaf->value == KEY_MODIFIER || leaf->value == KEY_STACKS ||
         leaf->value == KEY_EVERY;
}

/* The name of the field or stat whose value the path gives, or NULL. */
static const char *member_valued_by(const struct key_path *leaf) {
  const char *last = leaf->length == 3 ? leaf->keys[2] : "";
  bool is_value = strcmp(last, "default") == 0 || strcmp(last, "own") == 0 || strcmp(last, "final") == 0;
  return is_value && path_names_a_member(leaf) ? leaf->keys[1] : NULL;
}

static bool same_path(const struct key_path *a, const struct key_path *b) {
  bool same = a->length == b->length;
  for (size_t i = 0; same && i < a->length; i++) {
    same = strcmp(a->keys[i], b->keys[i]) == 0;
  }
  return same;
}

static void plan_listed(struct import *import, const struct outline *outline, const struct yaml_entry *entry) {
  const struct yaml *source = source_of(entry);
  struct table_cell *target = NEW(import->arena, struct table_cell);
  *target = (struct table_cell){.text = entry->key->scalar.text, .place = entry->key->place};
  const struct yaml *of_number = document_find(entry->value, "number");
  struct feed *feed = NEW(import->arena, struct feed);
  *feed = (struct feed){.header = take_column(import, source->scalar.text, source->place),
                        .target = column_read(outline, import->diagnostics, target),
                        .is_listed = true,
                        .formula = of_number ? of_number : document_find(entry->value, "text")};
  if (feed->formula) {
    feed->cell_type = of_number ? &lol_number_type : &lol_text_type;
  }
  if (feed->header && feed->target) {
    import->table->columns[feed->header->column].is_prose |= feed->cell_type == &lol_text_type;
    PUSH(import->arena, import->feeds, feed);
  }
}

static bool gives_a_key_by_itself(struct arena *arena, const char *header) {
  const char *folded = text_fold(arena, header);
  size_t length = strcspn(folded, ".");
  bool is_dotted = folded[length] != '\0';
  while (length > 0 && folded[length - 1] == '_') {
    length--;
  }
  const struct key *key = key_find(&class_keys, arena_copy(arena, folded, length));
  bool is_own = key && is_dotted && key->value == KEY_MODIFIER;
  for (size_t i = 0; key && i < COUNT_OF(own_keys); i++) {
    is_own = is_own || strcmp(folded, own_keys[i]) == 0;
  }
  return is_own;
}

static void plan_unlisted(struct import *import, const struct outline *outline, const struct table_cell *header) {
  struct table *table = import->table;
  if (table->columns[header->column].is_taken || !gives_a_key_by_itself(import->arena, header->text) ||
      table_column(table, header->text) != header) {
    return;
  }
  table->columns[header->column].is_taken = true;
  struct column *target = column_read(outline, import->diagnostics, header);
  EACH (struct feed, other, import->feeds) {
    if (!target || !other->is_listed) {
      break;
    }
    target = same_path(&other->target->path, &target->path) ? NULL : target;
  }
  if (target) {
    struct feed *feed = NEW(import->arena, struct feed);
    *feed = (struct feed){.header = header, .target = target};
    PUSH(import->arena, import->feeds, feed);
  }
}

bool feeds_plan(struct import *import, const struct outline *outline) {
  size_t errors_before = import->diagnostics->error_count;
  const struct table_row *header = import->table->header;
  const struct yaml *listed = listed_columns(import);
  EACH (struct yaml_entry, entry, listed->entries) {
    plan_listed(import, outline, entry);
  }
  for (size_t i = 0; i < header->cells.count && import->feeds.count <= MAX_TABLE_COLUMNS; i++) {
    plan_unlisted(import, outline, &header->cells.at[i]);
  }
  if (import->feeds.count > MAX_TABLE_COLUMNS) {
    report_error(import->diagnostics, header->place, "this table has more than the limit of %d columns",
                 MAX_TABLE_COLUMNS);
  }
  table_gather_marks(import->table);
  return import->diagnostics->error_count == errors_before;
}

/* ---- What a class needs before the draft: all that is not a formula, and the types of its new members ---- */

static void put(const struct import *import, const struct imported_row *row, struct key_path leaf, struct yaml *value) {
  row_tree_put(import->arena, import->diagnostics, row->body, leaf, value);
}

static bool refuse_once(const struct import *import, const struct feed *feed, const char *cause) {
  bool is_first = !feed->target->is_reported;
  if (is_first) {
    report_error(import->diagnostics, feed->target->header->place, "'%s' %s", feed->target->header->text, cause);
  }
  feed->target->is_reported = true;
  return is_first;
}

/* Empty if the column can only feed a member in this row. */
static struct key_path leaf_in_row(const struct outline *outline, const struct imported_row *row,
                                   const struct feed *feed) {
  const struct column *target = feed->target;
  enum class_kind kind = outline_kind(outline, row->class);
  if (!target->path.length) {
    return target->path;
  }
  struct key_path path = column_path(outline, row->class, target, kind);
  bool is_stray = !feed->is_listed && path.length == 1 && kind == KIND_UNIT && target->key->items_only;
  return is_stray ? (struct key_path){0} : leaf_of(path);
}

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

static const lol_type *type_of_cells(const struct import *import, struct feed *feed) {
  if (!feed->cell_type) {
    feed->cell_type = table_column_type(import->table, feed->header->column);
  }
  return feed->cell_type;
}

/* A member that a row adds takes the type that all the cells of its column have, unless another column gives one. */
static void give_type(const struct import *import, const struct outline *outline, const struct imported_row *row,
                      struct feed *feed) {
  const struct table_cell *cell = table_cell_at(row->cells, feed->header->column);
  struct key_path leaf = leaf_of(feed->target->path);
  const char *name = cell && !feed->formula ? member_valued_by(&leaf) : NULL;
  if (!name || outline_find_member(outline, row->class, name, "") ||
      document_find(document_find(document_find(row->body, leaf.keys[0]), name), "type")) {
    return;
  }
  leaf.keys[2] = "type";
  leaf.value = KEY_TEXT;
  put(import, row, leaf,
      row_tree_scalar(import->arena, cell->place, type_name(import->arena, NULL, type_of_cells(import, feed))));
}

void feeds_give_keys(const struct import *import, const struct outline *outline, const struct imported_row *row) {
  EACH (struct feed, feed, import->feeds) {
    const struct table_cell *cell = table_cell_at(row->cells, feed->header->column);
    struct key_path leaf = cell ? leaf_in_row(outline, row, feed) : (struct key_path){0};
    if (!leaf.length || (holds_formula(&leaf) && !feed->formula)) {
      continue;
    }
    if (leaf.value == KEY_STATEMENTS || leaf.value == KEY_TRIGGER) {
      if (refuse_once(import, feed, "takes statements, but the cells of an imported table are plain values")) {
        report_hint(import->diagnostics, "write them in the parent class or a mixin, with a field for what differs");
      }
    } else if (feed->formula && !holds_formula(&leaf)) {
      refuse_once(import, feed, "takes no formula, so its column cannot have 'number' or 'text'");
    } else if (leaf.value != KEY_CLASS_NAME) {
      struct yaml *value = feed->formula ? import_formula(import, cell, feed) : read_setting(import, cell, leaf.value);
      put(import, row, leaf, value ? value : document_node(import->arena, YAML_BROKEN, cell->place));
    }
  }
  EACH (struct feed, feed, import->feeds) {
    give_type(import, outline, row, feed);
  }
}

/* ---- What needs the draft's types ---- */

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
  const char *name = member_valued_by(leaf);
  if (name) {
    const struct member *member = valued_member(class, name);
    return member ? member->type : NULL;
  }
  const char *first = leaf->keys[0];
  if (strcmp(first, "requires") == 0 || strcmp(first, "accepts") == 0 || strcmp(first, "while") == 0 ||
      strcmp(leaf->keys[leaf->length - 1], "if") == 0) {
    return &lol_bool_type;
  }
  return strcmp(first, "actions") == 0 ? type_of_cells(import, feed) : &lol_number_type;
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
  if (class->incomplete || !refuse_once(import, feed, cause)) {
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
  struct key_path leaf = leaf_in_row(outline, row, feed);
  if (leaf.length && (feed->formula || !holds_formula(&leaf))) {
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
    put(import, row, leaf, feed->formula ? import_formula(import, cell, feed) : import_value(import, cell, type));
  } else {
    put(import, row, leaf, document_node(import->arena, YAML_BROKEN, cell->place));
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
        leaf.length > 1 ? member_valued_by(&leaf) : outline_spelling(outline, feed->target->header->text, true);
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

/* `Bonus Attack` is no path, so it is ignored, but bonus.attack is what it seems to mean. */
static void warn_of_idle_modifiers(const struct import *import, const struct outline *outline,
                                   const struct game *draft) {
  const struct table *table = import->table;
  for (size_t i = 0; i < table->header->cells.count; i++) {
    const struct table_cell *header = &table->header->cells.at[i];
    const char *loose = table->columns[header->column].is_taken ? "" : loose_name(import->arena, header->text);
    for (lol_layer layer = 0; layer < LOL_LAYER_COUNT; layer++) {
      size_t length = strlen(layer_names[layer]);
      const char *stat =
          strncmp(loose, layer_names[layer], length) == 0 ? outline_spelling(outline, loose + length, true) : "";
      if (map_get(&draft->number_stats, stat)) {
        report_warning(import->diagnostics, header->place, "the column '%s' is not read", header->text);
        report_hint(import->diagnostics, "if it should be, call it '%s.%s', or name it for that under 'columns'",
                    layer_names[layer], stat);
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
        put(import, row, leaf_of_member(member), import_value(import, cell, member->type));
      }
    }
  }
}
