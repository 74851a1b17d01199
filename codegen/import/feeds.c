/* Finds the header of an imported table, and decides what each column gives. */
#include "codegen/base/unicode.h"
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

struct key_path leaf_of(struct key_path path) {
  while (path.length && main_key(path.value) && !is_mostly_short(path.value)) {
    const struct key *key = key_find(long_form_keys(path.value), main_key(path.value));
    path.keys[path.length++] = key->name;
    path.value = key->value;
  }
  return path;
}

bool leaf_holds_formula(const struct key_path *leaf) {
  return leaf->value == KEY_FORMULA || leaf->value == KEY_MODIFIER || leaf->value == KEY_STACKS ||
         leaf->value == KEY_EVERY;
}

const char *leaf_member(const struct key_path *leaf) {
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

void feed_put(const struct import *import, const struct imported_row *row, struct key_path leaf, struct yaml *value) {
  row_tree_put(import->arena, import->diagnostics, row->body, leaf, value);
}

bool feed_refuse_once(const struct import *import, const struct feed *feed, const char *cause) {
  bool is_first = !feed->target->is_reported;
  if (is_first) {
    report_error(import->diagnostics, feed->target->header->place, "'%s' %s", feed->target->header->text, cause);
  }
  feed->target->is_reported = true;
  return is_first;
}

struct key_path feed_leaf(const struct outline *outline, const struct imported_row *row, const struct feed *feed) {
  const struct column *target = feed->target;
  enum class_kind kind = outline_kind(outline, row->class);
  if (!target->path.length) {
    return target->path;
  }
  struct key_path path = column_path(outline, row->class, target, kind);
  bool is_stray = !feed->is_listed && path.length == 1 && kind == KIND_UNIT && target->key->items_only;
  return is_stray ? (struct key_path){0} : leaf_of(path);
}

const lol_type *feed_cell_type(const struct import *import, struct feed *feed) {
  if (!feed->cell_type) {
    feed->cell_type = table_column_type(import->table, feed->header->column);
  }
  return feed->cell_type;
}
