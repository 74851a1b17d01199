/* Reads the rows of a JSON file with json-c.

   Its trees tell no positions, and keep only the last of two members with one key. So the text is also cut into tokens,
   which are walked beside the tree: each value has one, and each member of an object has one before that for its key.
 */
#include "codegen/table/readers.h"

#include <json-c/json.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_JSON_DEPTH = 64, LONGEST_COLUMN_NAME = 1000, MOST_KEYS_SHOWN = 12 };

struct token {
  uint32_t offset, length; /* an array or an object runs to its closing bracket */
  uint32_t next;           /* the index of the token after all of it */
};

struct value {
  json_object *tree; /* NULL for null */
  uint32_t token;
};

struct json_reader {
  struct table *table;
  struct arena *scratch;
  VECTOR(struct token) tokens;
  struct map columns; /* by name, a uint32_t */
  struct buffer path; /* of the member at hand, in its row */
  bool has_told_of_key;
};

/* The members of an array or an object in turn. */
struct walk {
  struct value parent, value;
  struct json_object_iterator iterator;
  size_t index;
  const char *key; /* NULL in an array */
  uint32_t key_token;
};

static struct place place_of(const struct json_reader *reader, uint32_t token) {
  return (struct place){reader->table->source, reader->tokens.at[token].offset, reader->tokens.at[token].length};
}

static size_t scalar_length(const char *text) {
  if (*text != '"' && *text != '\'') {
    return 1 + strcspn(text + 1, " \t\n,:[]{}\"'");
  }
  size_t length = 1;
  while (text[length] && text[length] != *text) {
    length += text[length] == '\\' && text[length + 1] ? 2 : 1;
  }
  return length + (text[length] != '\0');
}

/* It comes before json-c, which takes much memory for each value, so it takes any text. What is not JSON is left for
   json-c to report. */
static bool cut_tokens(struct json_reader *reader) {
  static const char between[] = " \t\n,:";
  const struct source *source = reader->table->source;
  uint32_t open[MAX_JSON_DEPTH + 1];
  size_t depth = 0;
  size_t value_count = 0;
  for (size_t at = strspn(source->text, between); source->text[at]; at += strspn(source->text + at, between)) {
    uint32_t index = (uint32_t)reader->tokens.count;
    char first = source->text[at];
    size_t length = strchr("[]{}", first) ? 1 : scalar_length(source->text + at);
    if (first != ']' && first != '}') {
      PUSH(reader->scratch, reader->tokens, (struct token){(uint32_t)at, (uint32_t)length, index + 1});
      value_count += source->text[at + length + strspn(source->text + at + length, " \t\n")] != ':';
    } else if (depth > 0) {
      struct token *opening = &reader->tokens.at[open[--depth]];
      *opening = (struct token){opening->offset, (uint32_t)at + 1 - opening->offset, index};
    }
    if (first == '[' || first == '{') {
      open[depth++] = index;
    }
    if (depth > MAX_JSON_DEPTH || value_count > MAX_TABLE_CELLS) {
      report_error(reader->table->diagnostics, (struct place){source, (uint32_t)at, 1},
                   "this file has more than the limit of %d %s",
                   depth > MAX_JSON_DEPTH ? MAX_JSON_DEPTH : MAX_TABLE_CELLS,
                   depth > MAX_JSON_DEPTH ? "arrays and objects inside one another" : "values");
      return false;
    }
    at += length;
  }
  return true;
}

static void free_tree(void *tree) {
  json_object_put(*(json_object **)tree);
}

/* About what json-c will take. It gives each object a hash table and each array a vector, however empty. */
static size_t tree_size(const struct json_reader *reader) {
  enum { OBJECT_BYTES = 850, ARRAY_BYTES = 400, SCALAR_BYTES = 100 };
  const struct source *source = reader->table->source;
  size_t size = source->length;
  for (size_t index = 0; index < reader->tokens.count; index++) {
    char first = source->text[reader->tokens.at[index].offset];
    size += first == '{' ? OBJECT_BYTES : first == '[' ? ARRAY_BYTES : SCALAR_BYTES;
  }
  return size;
}

static bool parse(const struct json_reader *reader, json_object **tree) {
  const struct source *source = reader->table->source;
  check_room(tree_size(reader));
  json_tokener *tokener = json_tokener_new_ex(MAX_JSON_DEPTH + 1);
  if (!tokener) {
    out_of_memory();
  }
  json_tokener_set_flags(tokener, JSON_TOKENER_STRICT);
  *tree = json_tokener_parse_ex(tokener, source->text, (int)source->length + 1);
  enum json_tokener_error error = json_tokener_get_error(tokener);
  size_t end = json_tokener_get_parse_end(tokener);
  json_tokener_free(tokener);
  if (error != json_tokener_success) {
    struct place place = {source, (uint32_t)(end < source->length ? end : source->length), 0};
    report_error(reader->table->diagnostics, place, "this is not JSON: %s", json_tokener_error_desc(error));
    report_hint(reader->table->diagnostics,
                "JSON is one value, with texts in double quotes, no comments, and no comma after a last member");
  }
  return error == json_tokener_success;
}

static bool is_object(struct value value) {
  return json_object_is_type(value.tree, json_type_object);
}

static bool is_array(struct value value) {
  return json_object_is_type(value.tree, json_type_array);
}

static void report_repeated_key(const struct json_reader *reader, struct value object) {
  const struct table *table = reader->table;
  struct map seen = {0};
  for (uint32_t key = object.token + 1; key < reader->tokens.at[object.token].next;
       key = reader->tokens.at[key + 1].next) {
    struct place place = place_of(reader, key);
    json_object *tree =
        json_tokener_parse(arena_copy(reader->scratch, table->source->text + place.offset, place.length));
    struct cleanup freeing;
    cleanup_push(&freeing, free_tree, (void *)&tree);
    const char *name = arena_format(reader->scratch, "%s", tree ? json_object_get_string(tree) : "");
    cleanup_pop(&freeing);
    const struct token *first = map_get(&seen, name);
    if (first) {
      report_error(table->diagnostics, place, "the key '%s' is repeated", name);
      report_note(table->diagnostics, (struct place){table->source, first->offset, first->length}, "the first is here");
      return;
    }
    map_put(reader->scratch, &seen, name, &reader->tokens.at[key]);
  }
  report_error(table->diagnostics, place_of(reader, object.token), "this object has a key twice");
}

/* False after an error. */
static bool walk_start(const struct json_reader *reader, struct value parent, struct walk *walk) {
  *walk = (struct walk){.parent = parent};
  size_t tokens = 0;
  for (uint32_t at = parent.token + 1; at < reader->tokens.at[parent.token].next; at = reader->tokens.at[at].next) {
    tokens++;
  }
  if (!is_object(parent)) {
    return tokens == json_object_array_length(parent.tree);
  }
  walk->iterator = json_object_iter_begin(parent.tree);
  if (tokens != 2 * (size_t)json_object_object_length(parent.tree)) {
    report_repeated_key(reader, parent);
    return false;
  }
  return true;
}

static bool walk_next(const struct json_reader *reader, struct walk *walk) {
  uint32_t token = walk->index ? reader->tokens.at[walk->value.token].next : walk->parent.token + 1;
  if (token == reader->tokens.at[walk->parent.token].next) {
    return false;
  }
  walk->key_token = token;
  if (is_object(walk->parent)) {
    walk->key = json_object_iter_peek_name(&walk->iterator);
    walk->value = (struct value){json_object_iter_peek_value(&walk->iterator), token + 1};
    json_object_iter_next(&walk->iterator);
  } else {
    walk->value = (struct value){json_object_array_get_idx(walk->parent.tree, walk->index), token};
  }
  walk->index++;
  return true;
}

/* Its text is NULL if it is empty. A number keeps the digits that it is written with. */
static struct table_cell cell_of(struct json_reader *reader, struct value value) {
  struct arena *arena = reader->table->arena;
  struct table_cell cell = {.place = place_of(reader, value.token)};
  const char *spelling = cell.place.source->text + cell.place.offset;
  struct walk walk;
  if (json_object_is_type(value.tree, json_type_string)) {
    const char *text = json_object_get_string(value.tree);
    bool has_nul = strlen(text) < (size_t)json_object_get_string_len(value.tree);
    cell.kind = has_nul ? CELL_WITH_NUL : CELL_TEXT;
    cell.text = has_nul ? "(NUL)" : cell_text_copy(arena, text, strlen(text));
  } else if (is_array(value) && walk_start(reader, value, &walk)) {
    struct table_row *members = NEW(arena, struct table_row);
    while (walk_next(reader, &walk)) {
      struct table_cell member = cell_of(reader, walk.value);
      member.text = member.text ? member.text : walk.value.tree ? "" : "null";
      member.kind = walk.value.tree ? member.kind : CELL_OBJECT;
      member.column = UINT32_MAX;
      PUSH(arena, members->cells, member);
    }
    cell = (struct table_cell){.text = "[...]", .place = cell.place, .kind = CELL_LIST, .members = members};
  } else if (is_object(value) || is_array(value)) {
    cell = (struct table_cell){.text = "{...}", .place = cell.place, .kind = CELL_OBJECT};
  } else if (value.tree) {
    cell.kind = json_object_is_type(value.tree, json_type_boolean) ? CELL_TEXT : CELL_NUMBER;
    cell.text = arena_copy(arena, spelling, cell.place.length);
  }
  return cell;
}

/* A column is there once any row has its key, even with no value. */
static void add_cell(struct json_reader *reader, struct table_row *row, const char *name, struct place name_place,
                     struct table_cell cell) {
  struct table *table = reader->table;
  name = *name ? name : "\"\"";
  uint32_t *column = map_get(&reader->columns, name);
  if (!column) {
    column = NEW(reader->scratch, uint32_t);
    *column = table->header->width++;
    name = arena_format(table->arena, "%s", name);
    map_put(reader->scratch, &reader->columns, name, column);
    PUSH(table->arena, table->header->cells, (struct table_cell){.text = name, .place = name_place, .column = *column});
  }
  cell.column = *column;
  if (cell.text) {
    PUSH(table->arena, row->cells, cell);
  }
}

static void pass_over_own_key(struct json_reader *reader, const struct table_row *row, const struct walk *walk) {
  struct table_cell cell = cell_of(reader, walk->value);
  if (cell.text && strcmp(cell.text, row->key) != 0 && !reader->has_told_of_key) {
    reader->has_told_of_key = true;
    report_warning(reader->table->diagnostics, place_of(reader, walk->key_token),
                   "this member is not read in any row, since the column 'key' holds the key of the row itself");
  }
}

static bool add_members(struct json_reader *reader, struct table_row *row, struct value object) {
  struct walk walk;
  bool is_read = walk_start(reader, object, &walk);
  size_t path_length = reader->path.length;
  while (is_read && walk_next(reader, &walk)) {
    struct place key_place = place_of(reader, walk.key_token);
    buffer_truncate(&reader->path, path_length);
    buffer_add(&reader->path, walk.key);
    if (reader->path.length > LONGEST_COLUMN_NAME) {
      report_error(reader->table->diagnostics, key_place,
                   "the path of this member is longer than the limit of %d bytes", LONGEST_COLUMN_NAME);
      is_read = false;
    } else if (is_object(walk.value)) {
      buffer_add_character(&reader->path, '.');
      is_read = add_members(reader, row, walk.value);
    } else if (row->key && strcmp(buffer_text(&reader->path), "key") == 0) {
      pass_over_own_key(reader, row, &walk);
    } else {
      add_cell(reader, row, buffer_text(&reader->path), key_place, cell_of(reader, walk.value));
    }
  }
  buffer_truncate(&reader->path, path_length);
  return is_read;
}

static int compare_columns(const void *a, const void *b) {
  const struct table_cell *first = a;
  const struct table_cell *second = b;
  if (first->column != second->column) {
    return first->column < second->column ? -1 : 1;
  }
  return (first->place.offset > second->place.offset) - (first->place.offset < second->place.offset);
}

static bool finish_row(struct table *table, struct table_row *row) {
  if (!row->cells.count) {
    return true;
  }
  qsort(row->cells.at, row->cells.count, sizeof(*row->cells.at), compare_columns);
  for (size_t i = 1; i < row->cells.count; i++) {
    const struct table_cell *cell = &row->cells.at[i];
    if (cell->column == cell[-1].column) {
      report_error(table->diagnostics, cell->place, "%s gives the column '%s' twice",
                   table_row_name(table->arena, table, row), table->header->cells.at[cell->column].text);
      return false;
    }
  }
  row->width = table->header->width;
  PUSH(table->arena, table->rows, row);
  return true;
}

static void suggest_paths(const struct json_reader *reader, struct value parent, const char *advice) {
  struct buffer keys = {0};
  struct walk walk;
  size_t count = 0;
  bool has_keys = is_object(parent) && walk_start(reader, parent, &walk);
  while (has_keys && count < MOST_KEYS_SHOWN && walk_next(reader, &walk)) {
    if (is_object(walk.value) || is_array(walk.value)) {
      buffer_format(&keys, "%s'%s'", count++ ? ", " : ", such as ", walk.key);
    }
  }
  report_hint(reader->table->diagnostics, "%s%s", advice, buffer_text(&keys));
  buffer_free(&keys);
}

static bool add_row(struct json_reader *reader, const struct walk *walk, bool takes_plain_values) {
  struct table *table = reader->table;
  struct place start = place_of(reader, walk->key_token);
  struct place end = place_of(reader, walk->value.token);
  struct table_row *row = NEW(table->arena, struct table_row);
  row->number = (uint32_t)walk->index;
  row->place = (struct place){table->source, start.offset, end.offset + end.length - start.offset};
  if (walk->key) {
    row->key = arena_format(table->arena, "%s", walk->key);
    add_cell(reader, row, "key", table->header->place,
             (struct table_cell){.text = cell_text_copy(table->arena, row->key, strlen(row->key)), .place = start});
  }
  if (is_object(walk->value)) {
    return add_members(reader, row, walk->value) && finish_row(table, row);
  }
  if (walk->key && takes_plain_values) {
    add_cell(reader, row, "value", table->header->place, cell_of(reader, walk->value));
    return finish_row(table, row);
  }
  if (walk->value.tree) {
    report_error(table->diagnostics, end, "%s is not an object", table_row_name(table->arena, table, row));
    suggest_paths(reader, walk->parent,
                  "the rows are an array or an object of objects; 'sheet' gives the path to them");
  }
  return !walk->value.tree;
}

/* Takes one step along a dotted path. A key may have dots of its own, and an array's members count from 0. */
static bool step_along(struct json_reader *reader, struct value *value, const char **path) {
  struct walk walk;
  size_t longest = 0;
  bool has_members = (is_object(*value) || is_array(*value)) && walk_start(reader, *value, &walk);
  while (has_members && walk_next(reader, &walk)) {
    const char *key = walk.key ? walk.key : arena_format(reader->scratch, "%zu", walk.index - 1);
    size_t length = strlen(key);
    if (length > longest && strncmp(*path, key, length) == 0 && ((*path)[length] == '.' || !(*path)[length])) {
      longest = length;
      *value = walk.value;
    }
  }
  *path += longest + (longest && (*path)[longest] == '.');
  return longest > 0;
}

static bool read_rows(struct json_reader *reader, struct value rows, const struct table_file *file) {
  struct table *table = reader->table;
  size_t errors_before = table->diagnostics->error_count;
  for (const char *path = file->sheet ? file->sheet : ""; *path;) {
    if (step_along(reader, &rows, &path)) {
      continue;
    }
    if (table->diagnostics->error_count == errors_before) {
      report_error(table->diagnostics, file->sheet_place.source ? file->sheet_place : place_of(reader, rows.token),
                   "%s has nothing at '%s': there is no '%s'", file->path, file->sheet, path);
      suggest_paths(reader, rows, "give the keys that lead to the rows, with dots between them");
    }
    return false;
  }
  struct walk walk;
  table->header = NEW(table->arena, struct table_row);
  table->header->place = (struct place){table->source, place_of(reader, rows.token).offset, 1};
  bool is_read = (is_object(rows) || is_array(rows)) && walk_start(reader, rows, &walk);
  while (is_read && walk_next(reader, &walk)) {
    is_read = add_row(reader, &walk, file->is_chart);
  }
  if (!is_read && table->diagnostics->error_count == errors_before) {
    report_error(table->diagnostics, table->header->place, "the rows must be an array or an object of objects");
  }
  return is_read;
}

bool json_table_read(struct table *table, const struct table_file *file) {
  struct arena scratch = {0};
  struct json_reader reader = {.table = table, .scratch = &scratch};
  json_object *tree = NULL;
  struct cleanup freeing;
  cleanup_push(&freeing, free_tree, (void *)&tree);
  bool is_read = cut_tokens(&reader) && parse(&reader, &tree) && read_rows(&reader, (struct value){tree, 0}, file);
  cleanup_pop(&freeing);
  buffer_free(&reader.path);
  arena_free(&scratch);
  return is_read;
}
