/* Reads a table into the arguments of a constructor, and calls it for each row. */
#include "codegen/table/objects.h"

#include "codegen/base/hash.h"
#include "codegen/table/cells.h"
#include "codegen/table/columns.h"
#include "lol_blocks.h"
#include "lol_objects.h"

#include <errno.h>
#include <string.h>

/* The value of one cell. A block is copied into the world when it is used, since the world may outlast the table. */
struct entry {
  uint32_t field;
  bool is_block;
  lol_cell value;
};

struct record {
  const struct table_row *row;
  VECTOR(struct entry) entries;
};

struct loaded_table {
  struct place place;
  struct loaded_table *next;
  struct buffer request; /* the path, the class and the named columns; empty after an error */
  uint64_t hash;         /* of the file */
  struct arena arena;
  const struct table *table;
  VECTOR(struct record) records;
  lol_cell *arguments; /* room for those of one row */
  char *given;
};

struct reading {
  const struct load_call *call;
  struct table *table;
  struct binding *bindings; /* by field */
  const char **headers;     /* the same; each is its field's name unless the call gives another */
};

static void report_missing_column(const struct reading *reading, uint32_t field) {
  const struct table *table = reading->table;
  const char *name = reading->bindings[field].name;
  if (table->format == TABLE_JSON && !table->rows.count) {
    return;
  }
  report_error(table->diagnostics, table->header->place, "there is no column '%s' for the field '%s' of %s",
               reading->headers[field], name, reading->call->class->name);
  if (!table_suggest_column(table, reading->headers[field]) && reading->headers[field] == name) {
    report_hint(table->diagnostics, "it has no default: add the column, or name another in 'load' with %s = \"%s\"",
                name, table->rows.count && table->rows.at[0]->key ? "key" : "header");
  }
}

static void bind_columns(const struct reading *reading) {
  const struct load_call *call = reading->call;
  for (size_t i = 0; i < call->column_count; i++) {
    struct binding *binding = &reading->bindings[call->columns[i].field->index];
    binding->column = table_take_column(reading->table, call->columns[i].header);
    binding->is_named = true;
    binding->is_needed = true;
  }
  table_bind(reading->table, reading->bindings, call->class->field_count);
  for (uint32_t field = 0; field < call->class->field_count; field++) {
    if (!reading->bindings[field].column && reading->bindings[field].is_needed) {
      report_missing_column(reading, field);
    }
  }
}

/* The leftmost column that feeds a text, which is taken for the names of the rows; NULL if there is none. */
static const struct table_cell *first_text_column(const struct reading *reading) {
  const struct table_cell *first = NULL;
  for (uint32_t field = 0; field < reading->call->class->field_count; field++) {
    const struct binding *binding = &reading->bindings[field];
    if (binding->column && binding->type->kind == LOL_TEXT && (!first || binding->column < first)) {
      first = binding->column;
    }
  }
  return first;
}

static struct record read_record(const struct reading *reading, const struct table_row *row) {
  struct table *table = reading->table;
  struct record record = {.row = row};
  for (uint32_t field = 0; field < reading->call->class->field_count; field++) {
    const struct binding *binding = &reading->bindings[field];
    const struct table_cell *cell = binding->column ? table_cell_at(row, binding->column->column) : NULL;
    struct entry entry = {.field = field, .is_block = lol_shape_of(binding->type) == 'b'};
    if (cell && table_read_value(table, cell, binding->type, &entry.value)) {
      PUSH(table->arena, record.entries, entry);
    } else if (binding->column && !cell && reading->call->class->required[field] == LOL_GIVEN) {
      report_error(table->diagnostics, row->place, "%s under '%s' is empty, and the field '%s' has no default",
                   table_empty_cell_name(table, row, binding->column->column), binding->column->text, binding->name);
    }
  }
  return record;
}

static struct reading start_reading(const struct load_call *call, struct table *table) {
  uint32_t count = call->class->field_count;
  struct member **fields = NEW_ARRAY(table->arena, struct member *, count);
  struct reading reading = {call, table, NEW_ARRAY(table->arena, struct binding, count),
                            NEW_ARRAY(table->arena, const char *, count)};
  class_fields(call->class, fields);
  for (uint32_t field = 0; field < count; field++) {
    reading.bindings[field] = (struct binding){.name = fields[field]->name,
                                               .type = fields[field]->type,
                                               .is_needed = call->class->required[field] == LOL_GIVEN};
    reading.headers[field] = fields[field]->name;
  }
  for (size_t i = 0; i < call->column_count; i++) {
    reading.headers[call->columns[i].field->index] = call->columns[i].header;
  }
  table->game = call->game;
  return reading;
}

/* "balance.xlsx#Weapons" is a sheet. In the path of any other kind of file, a # is part of its name. */
static struct table_file split_path(struct arena *arena, const char *path) {
  for (const char *mark = strchr(path, '#'); mark; mark = strchr(mark + 1, '#')) {
    const char *file = arena_copy(arena, path, (size_t)(mark - path));
    if (table_format_of(file) != TABLE_TEXT) {
      return (struct table_file){.path = file, .sheet = mark[1] ? arena_format(arena, "%s", mark + 1) : NULL};
    }
  }
  return (struct table_file){.path = arena_format(arena, "%s", path)};
}

static void read_records(struct diagnostics *diagnostics, const struct load_call *call, const struct buffer *bytes,
                         struct loaded_table *loaded) {
  struct arena *arena = diagnostics->arena;
  struct table_file file = split_path(arena, call->path);
  file.bytes = buffer_text(bytes);
  file.length = bytes->length;
  struct table *table = table_open(arena, diagnostics, &file);
  if (!table) {
    return;
  }
  struct reading reading = start_reading(call, table);
  if (!table_find_header(table, reading.headers, call->class->field_count)) {
    return;
  }
  bind_columns(&reading);
  const struct table_cell *names = first_text_column(&reading);
  if (!table_settle(table, names && names == table->header->cells.at)) {
    return;
  }
  table_confirm(table, reading.bindings, call->class->field_count);
  if (names) {
    table_warn_of_bare_names(table, names->column);
  }
  loaded->table = table;
  EACH (struct table_row, row, table->rows) {
    struct record record = read_record(&reading, row);
    PUSH(arena, loaded->records, record);
  }
}

static void fail_as_table_did(lol_world *world, const struct diagnostics *found, const char *path) {
  EACH (struct diagnostic, diagnostic, found->all) {
    if (diagnostic->is_error) {
      lol_fail(world, LOL_ERROR_USAGE, "%s: %s", path, diagnostic->message);
    }
  }
}

static struct load_result read_table(struct loaded_table *loaded, lol_world *world, const struct load_call *call) {
  arena_free(&loaded->arena);
  memset(&loaded->records, 0, sizeof(loaded->records));
  loaded->arguments = NEW_ARRAY(&loaded->arena, lol_cell, call->class->field_count + 1);
  loaded->given = NEW_ARRAY(&loaded->arena, char, call->class->field_count + 1);
  const struct file_reader *reader = call->reader ? call->reader : &disk_reader;
  const char *path = split_path(&loaded->arena, call->path).path;
  struct buffer bytes = {0};
  struct diagnostics found = {.arena = &loaded->arena};
  int error = reader->read(reader->context, strcmp(path, "-") == 0 ? "./-" : path, MAX_SOURCE_BYTES, &bytes);
  if (error == EFBIG) {
    lol_fail(world, LOL_ERROR_USAGE, "cannot read '%s': it passes the limit of %d bytes", path, MAX_SOURCE_BYTES);
  } else if (error) {
    lol_fail(world, LOL_ERROR_USAGE, "cannot read '%s': %s", path, strerror(error));
  } else {
    read_records(&found, call, &bytes, loaded);
    fail_as_table_did(world, &found, path);
  }
  /* The caller's diagnostics may outlast the table, so what is wrong with it is found again in their own arena. */
  if (found.all.count > 0 && call->diagnostics) {
    read_records(call->diagnostics, call, &bytes, &(struct loaded_table){0});
    report_note(call->diagnostics, call->place, "the table is loaded here");
  }
  loaded->hash = hash_bytes(HASH_START, bytes.bytes, bytes.length);
  struct load_result result = {.outcome = error ? LOAD_UNREADABLE : LOAD_BAD_TABLE,
                               .work = (uint32_t)bytes.length + BUFSIZ};
  buffer_free(&bytes);
  return result;
}

static struct loaded_table *table_of(struct loaded_table **tables, struct place place) {
  struct loaded_table *loaded = *tables;
  while (loaded && (loaded->place.source != place.source || loaded->place.offset != place.offset)) {
    loaded = loaded->next;
  }
  if (!loaded) {
    loaded = reallocate(NULL, 1, sizeof(*loaded));
    *loaded = (struct loaded_table){.place = place, .next = *tables};
    *tables = loaded;
  }
  return loaded;
}

static const lol_block *copy_into(lol_world *world, const lol_block *block) {
  if (!block || block->shape == 't') {
    return block ? lol_text_new(world, lol_characters(block), block->count) : NULL;
  }
  lol_block *list = lol_list_new(world, block->shape, block->count);
  for (uint32_t i = 0; i < block->count && !world->failed; i++) {
    lol_cell member = lol_cells(block)[i];
    if (block->shape == 'b') {
      member.block = copy_into(world, member.block);
    }
    lol_list_push(list, member);
  }
  return list;
}

static lol_object *construct_record(lol_world *world, const struct loaded_table *loaded, const lol_class *class_of,
                                    const struct record *record) {
  memset(loaded->arguments, 0, class_of->field_count * sizeof(lol_cell));
  memset(loaded->given, LOL_DEFAULTED, class_of->field_count);
  for (size_t i = 0; i < record->entries.count && !world->failed; i++) {
    const struct entry *entry = &record->entries.at[i];
    loaded->arguments[entry->field] = entry->value;
    if (entry->is_block) {
      loaded->arguments[entry->field].block = copy_into(world, entry->value.block);
    }
    loaded->given[entry->field] = LOL_GIVEN;
  }
  lol_spend(world, 1 + (int64_t)record->entries.count);
  return world->failed ? NULL : lol_construct(world, class_of, loaded->arguments, loaded->given, NULL);
}

/* Puts the row before the message of a constructor that failed, and keeps its chain. */
static void blame_row(lol_world *world, const struct table *table, const struct table_row *row) {
  char cause[LOL_MESSAGE_SIZE];
  uint32_t chain_length = world->chain_length;
  memcpy(cause, world->message, sizeof(cause));
  world->failed = false;
  struct arena scratch = {0};
  lol_fail(world, world->status, "%s, %s: %s", table->source->path, table_row_name(&scratch, table, row), cause);
  arena_free(&scratch);
  world->chain_length = chain_length;
}

static const lol_block *construct_all(lol_world *world, const struct loaded_table *loaded, const lol_class *class_of) {
  lol_block *list = lol_list_new(world, 'o', loaded->records.count);
  size_t mark = world->temporaries.count;
  for (size_t i = 0; list && i < loaded->records.count && !world->failed; i++) {
    lol_object *object = construct_record(world, loaded, class_of, &loaded->records.at[i]);
    lol_list_push(list, (lol_cell){.ref = lol_ref_of(object)});
    lol_sweep(world, mark);
    if (world->failed) {
      blame_row(world, loaded->table, loaded->records.at[i].row);
    }
  }
  return list;
}

struct load_result load_objects(struct loaded_table **tables, lol_world *world, const struct load_call *call) {
  struct loaded_table *loaded = table_of(tables, call->place);
  struct buffer request = {0};
  buffer_format(&request, "%s%c%s%c", call->path, '\0', call->class->name, '\0');
  for (size_t i = 0; i < call->column_count; i++) {
    buffer_format(&request, "%s=%s%c", call->columns[i].field->name, call->columns[i].header, '\0');
  }
  bool is_current = request.length == loaded->request.length &&
                    memcmp(buffer_text(&request), buffer_text(&loaded->request), request.length) == 0;
  struct load_result result = is_current ? (struct load_result){0} : read_table(loaded, world, call);
  buffer_free(&loaded->request);
  if (world->failed) {
    buffer_free(&request);
    return result;
  }
  loaded->request = request;
  result.objects = construct_all(world, loaded, &world->classes[call->class->id]);
  result.outcome = world->failed ? LOAD_FAILED : LOAD_DONE;
  return result;
}

uint64_t tables_hash(const struct loaded_table *tables) {
  uint64_t hash = 0;
  for (; tables; tables = tables->next) {
    hash = 31 * hash + tables->hash;
  }
  return hash;
}

void tables_free(struct loaded_table *tables) {
  while (tables) {
    struct loaded_table *next = tables->next;
    arena_free(&tables->arena);
    buffer_free(&tables->request);
    memory_free(tables);
    tables = next;
  }
}
