/* `load`: one constructor call for each row of a table. A table is read once, and kept for later runs. */
#include "codegen/base/csv.h"
#include "codegen/base/files.h"
#include "codegen/base/hash.h"
#include "codegen/script/machine.h"

#include <errno.h>
#include <stdlib.h>

/* The value of one cell. A text is copied into the world when it is used, since the world may outlast the table. */
struct entry {
  const struct member *field;
  lol_number number;
  const char *text;
};

struct record {
  uint32_t number;
  VECTOR(struct entry) entries;
};

/* What one `load` of a script read last. */
struct loaded_table {
  const struct node *node;
  struct loaded_table *next;
  struct buffer request; /* the path, then each column that is named, each with its NUL */
  uint64_t hash;         /* of the file */
  struct buffer wanted;  /* the same for the call at hand */
  struct arena arena;
  VECTOR(struct record) records;
};

struct reading {
  struct arena *arena;
  struct diagnostics *diagnostics;
  const struct node *node;
  struct member **fields;
  const char **names; /* of each field's column */
  const struct table_cell **columns;
  struct table *table;
};

static bool is_required(const struct reading *reading, uint32_t field) {
  return reading->node->class->required[field] == LOL_GIVEN;
}

static bool is_renamed(const struct reading *reading, uint32_t field) {
  return reading->names[field] != reading->fields[field]->name;
}

static void name_columns(struct reading *reading, const char *request) {
  const struct node *node = reading->node;
  uint32_t count = node->class->field_count;
  reading->fields = NEW_ARRAY(reading->arena, struct member *, count);
  reading->names = NEW_ARRAY(reading->arena, const char *, count);
  reading->columns = NEW_ARRAY(reading->arena, const struct table_cell *, count);
  class_fields(node->class, reading->fields);
  for (uint32_t field = 0; field < count; field++) {
    reading->names[field] = reading->fields[field]->name;
  }
  for (size_t index = 1; index < node->children.count; index++) {
    request += strlen(request) + 1;
    reading->names[node->children.at[index]->member->index] = request;
  }
}

static bool is_claimed(const struct reading *reading, const struct table_cell *column) {
  for (size_t index = 1; index < reading->node->children.count; index++) {
    if (reading->columns[reading->node->children.at[index]->member->index] == column) {
      return true;
    }
  }
  return false;
}

static void report_missing_column(const struct reading *reading, uint32_t field) {
  const struct table_row *header = reading->table->header;
  const char *name = reading->fields[field]->name;
  report_error(reading->diagnostics, header->place, "there is no column '%s' for the field '%s' of %s",
               reading->names[field], name, reading->node->class->name);
  struct suggestion suggestion = {.wanted = reading->names[field]};
  for (size_t index = 0; index < header->cells.count; index++) {
    suggestion_consider(&suggestion, header->cells.at[index].text);
  }
  if (!report_suggestion(reading->diagnostics, &suggestion) && !is_renamed(reading, field)) {
    report_hint(reading->diagnostics,
                "it has no default: add the column, or name another in 'load' with %s = \"header\"", name);
  }
}

static void find_columns(struct reading *reading) {
  uint32_t count = reading->node->class->field_count;
  for (uint32_t field = 0; field < count; field++) {
    reading->columns[field] = table_column(reading->table, reading->names[field]);
  }
  for (uint32_t field = 0; field < count; field++) {
    bool is_needed = is_renamed(reading, field) || is_required(reading, field);
    if (!reading->columns[field] && is_needed) {
      report_missing_column(reading, field);
    } else if (!is_needed && is_claimed(reading, reading->columns[field])) {
      reading->columns[field] = NULL;
    }
  }
}

static struct record read_record(const struct reading *reading, const struct table_row *row) {
  struct record record = {.number = row->number};
  for (uint32_t field = 0; field < reading->node->class->field_count; field++) {
    const struct table_cell *column = reading->columns[field];
    const struct table_cell *cell = column ? table_cell_at(row, column->column) : NULL;
    struct entry entry = {.field = reading->fields[field], .text = cell ? cell->text : NULL};
    if (cell && table_read_value(reading->table, cell, entry.field->type, &entry.number)) {
      PUSH(reading->arena, record.entries, entry);
    } else if (column && !cell && is_required(reading, field)) {
      report_error(reading->diagnostics, row->place, "the cell under '%s' is empty, and the field '%s' has no default",
                   column->text, entry.field->name);
    }
  }
  return record;
}

static void read_records(struct arena *arena, struct diagnostics *diagnostics, const struct buffer *bytes,
                         struct loaded_table *loaded) {
  struct reading reading = {.arena = arena, .diagnostics = diagnostics, .node = loaded->node};
  const char *request = arena_copy(arena, loaded->wanted.bytes, loaded->wanted.length);
  struct source *source = source_decode(arena, diagnostics, request, buffer_text(bytes), bytes->length);
  name_columns(&reading, request);
  reading.table =
      source ? table_parse(arena, diagnostics, source, reading.names, loaded->node->class->field_count) : NULL;
  if (!reading.table) {
    return;
  }
  find_columns(&reading);
  EACH (struct table_row, row, reading.table->rows) {
    struct record record = read_record(&reading, row);
    PUSH(arena, loaded->records, record);
  }
}

static void fail_as_table_did(struct machine *machine, const struct diagnostics *found, const char *path) {
  EACH (struct diagnostic, diagnostic, found->all) {
    if (diagnostic->is_error) {
      lol_fail(machine->world, LOL_ERROR_USAGE, "%s: %s", path, diagnostic->message);
    }
  }
}

/* The run's diagnostics may outlast the table, so what is wrong with it is found again in their own arena. */
static void report_again(struct machine *machine, const struct loaded_table *loaded, const struct buffer *bytes) {
  struct diagnostics *diagnostics = machine->diagnostics;
  if (machine->world->failed) {
    machine->diagnostics = NULL;
    machine_complain(machine, OUTCOME_INVALID, loaded->node->place, "%s", machine->world->message);
    machine->diagnostics = diagnostics;
  }
  if (diagnostics) {
    read_records(diagnostics->arena, diagnostics, bytes,
                 &(struct loaded_table){.node = loaded->node, .wanted = loaded->wanted});
    report_note(diagnostics, loaded->node->place, "the table is loaded here");
  }
}

static void fail_to_read(struct machine *machine, const struct node *node, const char *path, int error) {
  if (error == EFBIG) {
    lol_fail(machine->world, LOL_ERROR_USAGE, "cannot read '%s': it passes the limit of %d bytes", path,
             MAX_SOURCE_BYTES);
  } else {
    lol_fail(machine->world, LOL_ERROR_USAGE, "cannot read '%s': %s", path, strerror(error));
  }
  if (!machine->catching) {
    machine_complain(machine, OUTCOME_INVALID, node->children.at[0]->place, "%s", machine->world->message);
  }
}

static void read_table(struct machine *machine, struct loaded_table *loaded) {
  const char *path = buffer_text(&loaded->wanted);
  arena_free(&loaded->arena);
  memset(&loaded->records, 0, sizeof(loaded->records));
  buffer_truncate(&loaded->request, 0);
  struct buffer bytes = {0};
  struct diagnostics found = {.arena = &loaded->arena};
  if (file_read(path, MAX_SOURCE_BYTES, &bytes)) {
    read_records(&loaded->arena, &found, &bytes, loaded);
    fail_as_table_did(machine, &found, path);
  } else {
    fail_to_read(machine, loaded->node, path, errno);
  }
  if (found.all.count > 0 && !machine->catching) {
    report_again(machine, loaded, &bytes);
  }
  if (!machine->world->failed) {
    buffer_add_bytes(&loaded->request, loaded->wanted.bytes, loaded->wanted.length);
  }
  loaded->hash = hash_bytes(HASH_START, bytes.bytes, bytes.length);
  machine->work += (uint32_t)bytes.length + BUFSIZ;
  buffer_free(&bytes);
}

static struct loaded_table *table_of(struct machine *machine, const struct node *node) {
  struct loaded_table *loaded = machine->tables;
  while (loaded && loaded->node != node) {
    loaded = loaded->next;
  }
  if (!loaded) {
    loaded = reallocate(NULL, 1, sizeof(*loaded));
    *loaded = (struct loaded_table){.node = node, .next = machine->tables};
    machine->tables = loaded;
  }
  return loaded;
}

static void evaluate_request(struct machine *machine, const struct node *node, struct buffer *request) {
  const lol_block *path = evaluate(machine, node->children.at[0]).block;
  buffer_truncate(request, 0);
  if (lol_characters(path)[0] != '/' && strcmp(machine->folder, ".") != 0 && !path_was_typed(machine, path)) {
    buffer_add(request, machine->folder);
    buffer_add(request, "/");
  }
  buffer_add_bytes(request, lol_characters(path), strlen(lol_characters(path)) + 1);
  for (size_t index = 1; index < node->children.count && !machine->world->failed; index++) {
    const char *column = lol_characters(evaluate(machine, node->children.at[index]->left).block);
    buffer_add_bytes(request, column, strlen(column) + 1);
  }
}

static lol_object *construct_record(struct machine *machine, const lol_class *class_of, const struct record *record) {
  lol_world *world = machine->world;
  size_t first = machine_push_arguments(machine, class_of->field_count);
  for (size_t index = 0; index < record->entries.count; index++) {
    const struct entry *entry = &record->entries.at[index];
    bool is_text = entry->field->type->kind == LOL_TEXT;
    machine->arguments[first + entry->field->index] =
        is_text ? block_cell(lol_text_new(world, entry->text, strlen(entry->text))) : number_cell(entry->number);
    machine->given[first + entry->field->index] = LOL_GIVEN;
  }
  lol_spend(world, 1 + (int64_t)record->entries.count);
  machine->argument_count = first;
  return world->failed ? NULL
                       : lol_construct(world, class_of, machine->arguments + first, machine->given + first, NULL);
}

/* Puts the row before the message of a constructor that failed, and keeps its chain. */
static void blame_row(lol_world *world, const char *path, uint32_t row) {
  char cause[LOL_MESSAGE_SIZE];
  uint32_t chain_length = world->chain_length;
  memcpy(cause, world->message, sizeof(cause));
  world->failed = false;
  lol_fail(world, world->status, "%s, row %u: %s", path, (unsigned)row, cause);
  world->chain_length = chain_length;
}

lol_cell evaluate_load(struct machine *machine, const struct node *node) {
  lol_world *world = machine->world;
  struct loaded_table *loaded = table_of(machine, node);
  evaluate_request(machine, node, &loaded->wanted);
  bool is_current = loaded->request.length == loaded->wanted.length &&
                    memcmp(loaded->request.bytes, loaded->wanted.bytes, loaded->wanted.length) == 0;
  if (!world->failed && !is_current) {
    read_table(machine, loaded);
  }
  lol_block *list = world->failed ? NULL : lol_list_new(world, 'o', loaded->records.count);
  machine_will_change(machine);
  size_t mark = world->temporaries.count;
  for (size_t index = 0; list && index < loaded->records.count && !world->failed; index++) {
    const struct record *record = &loaded->records.at[index];
    lol_object *object = construct_record(machine, &world->classes[node->class->id], record);
    lol_list_push(list, (lol_cell){.ref = lol_ref_of(object)});
    lol_sweep(world, mark);
    if (world->failed) {
      blame_row(world, buffer_text(&loaded->request), record->number);
    }
  }
  return block_cell(list);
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
    buffer_free(&tables->wanted);
    free(tables);
    tables = next;
  }
}
