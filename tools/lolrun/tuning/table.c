/* `lolrun table`: a row for each class below one, with formulas about a new object of it as the columns. */
#include "codegen/check/check.h"
#include "codegen/check/respell.h"
#include "codegen/syntax/parser.h"
#include "tools/lolrun/balance/output/grid.h"
#include "tools/lolrun/balance/output/heading.h"
#include "tools/lolrun/balance/work/task.h"
#include "tools/lolrun/files.h"
#include "tools/lolrun/json.h"
#include "tools/lolrun/tuning/specimens.h"

#include <string.h>

static const struct flag flag_column = {"--column", "[NAME=]FORMULA", "A column. Repeat it for more.", FLAG_REPEATS};

struct table_column {
  const char *title, *formula;
  const struct definition *definitions; /* the named columns before it */
  bool is_asked_for;
};

struct table_row {
  const struct class *class;
  const char *obstacle;      /* why it cannot be made, or NULL */
  struct measurement *cells; /* by column */
};

struct class_table {
  const char *game, *name;
  VECTOR(struct table_column *) columns;
  VECTOR(struct table_row *) rows;
};

static bool find_rows(struct invocation *invocation, const struct game *game, struct class_table *table) {
  table->name = game_spelling(game, table->name);
  const struct symbol *symbol = map_get(&game->symbols_by_name, table->name);
  if (!symbol || (symbol->kind != SYMBOL_CLASS && symbol->kind != SYMBOL_TAG)) {
    report_problem(invocation, "%s has no class or tag called '%s'", game->name, table->name);
    suggest_symbol(game, invocation->diagnostics, table->name, 1U << SYMBOL_CLASS | 1U << SYMBOL_TAG);
    return false;
  }
  EACH (const struct class, class, game->classes) {
    if (!class->is_abstract && (symbol->class ? class_is(class, symbol->class) : class_has_tag(class, symbol->tag))) {
      struct table_row *row = NEW(invocation->arena, struct table_row);
      row->class = class;
      PUSH(invocation->arena, table->rows, row);
    }
  }
  return true;
}

static struct table_column *add_column(struct arena *arena, struct class_table *table, const char *title,
                                       const char *formula) {
  EACH (struct table_column, other, table->columns) {
    if (strcmp(other->title, title) == 0) {
      return NULL;
    }
  }
  struct table_column *column = NEW(arena, struct table_column);
  *column = (struct table_column){.title = title, .formula = formula};
  PUSH(arena, table->columns, column);
  return column;
}

/* The length of the title in "title = formula"; 0 if there is none. */
static size_t title_length(const char *text) {
  size_t length = strcspn(text, "=<>!([{\"");
  return text[length] == '=' && text[length + 1] != '=' ? length : 0;
}

static const char *trimmed(struct arena *arena, const char *text, size_t length) {
  for (; length > 0 && text[0] == ' '; length--) {
    text++;
  }
  while (length > 0 && text[length - 1] == ' ') {
    length--;
  }
  return arena_copy(arena, text, length);
}

static bool read_columns(struct invocation *invocation, struct class_table *table) {
  struct arena *arena = invocation->arena;
  const struct definition *definitions = NULL;
  EACH (struct given_flag, given, invocation->flags) {
    if (given->flag != &flag_column) {
      continue;
    }
    size_t length = title_length(given->text);
    const char *rest = length ? given->text + length + 1 : given->text;
    const char *formula = trimmed(arena, rest, strlen(rest));
    const char *title = length ? trimmed(arena, given->text, length) : formula;
    struct table_column *column = add_column(arena, table, title, formula);
    if (!column) {
      report_problem(invocation, "there are two columns called '%s'", title);
      return false;
    }
    column->definitions = definitions;
    column->is_asked_for = true;
    if (length && is_name(title)) {
      struct definition *definition = NEW(arena, struct definition);
      *definition = (struct definition){title, formula, definitions};
      definitions = definition;
    }
  }
  return true;
}

static void add_members(struct arena *arena, struct class_table *table, const struct class *class) {
  if (class->parent) {
    add_members(arena, table, class->parent);
  }
  EACH (const struct member, member, class->members) {
    if (member->kind != LOL_ACTION && member->parameters.count == 0 &&
        (member->type->kind != LOL_OBJECT && !member->type->element)) {
      add_column(arena, table, member->name, member->name);
    }
  }
}

/* The plain fields and stats that all rows have, and each modifier that some row has. */
static void add_usual_columns(struct arena *arena, const struct game *game, struct class_table *table) {
  const struct symbol *symbol = map_get(&game->symbols_by_name, table->name);
  const struct class *common = symbol->class ? symbol->class : symbol->tag->common;
  if (common) {
    add_members(arena, table, common);
  }
  for (size_t layer = 0; layer < LOL_LAYER_COUNT; layer++) {
    EACH (const struct modifier, modifier, game->modifiers) {
      const struct member *stat = map_get(&game->number_stats, modifier->name);
      bool is_used = false;
      for (size_t row = 0; row < table->rows.count && !is_used && stat && stat->parameters.count == 0; row++) {
        is_used = method_body(&modifier->layers[layer], table->rows.at[row]->class) != NULL;
      }
      if (is_used) {
        const char *path = arena_format(arena, "%s.%s", layer_names[layer], modifier->name);
        add_column(arena, table, path, path);
      }
    }
  }
}

static void fill_rows(struct specimens *specimens, struct class_table *table) {
  EACH (struct table_row, row, table->rows) {
    row->obstacle = specimens_obstacle(specimens, row->class);
    row->cells = NEW_ARRAY(specimens->invocation->arena, struct measurement, table->columns.count);
    for (size_t index = 0; !row->obstacle && index < table->columns.count; index++) {
      const struct table_column *column = table->columns.at[index];
      row->cells[index] = specimens_measure(specimens, row->class, column->formula, column->definitions);
    }
  }
}

/* A column may name what only some of the classes have, but it must suit one. */
static bool check_columns(struct invocation *invocation, const struct class_table *table) {
  size_t errors = invocation->diagnostics->error_count;
  EACH (const struct table_column, column, table->columns) {
    const char *problem = NULL;
    bool suits_one = !column->is_asked_for;
    EACH (const struct table_row, row, table->rows) {
      const struct measurement *cell = &row->cells[column_index];
      suits_one |= !row->obstacle && cell->state != MEASUREMENT_INVALID;
      problem = problem ? problem : cell->text;
    }
    if (problem && !suits_one) {
      report_problem(invocation, "--column %s: %s", column->title, problem);
      report_hint(invocation->diagnostics, "'lolrun show' lists the fields and stats of %s", table->name);
    }
  }
  return invocation->diagnostics->error_count == errors;
}

static struct grid grid_of(struct arena *arena, const struct class_table *table) {
  struct grid grid = {.arena = arena};
  grid_add(&grid, "class");
  EACH (const struct table_column, column, table->columns) {
    grid_add(&grid, column->title);
  }
  grid_end_row(&grid);
  EACH (const struct table_row, row, table->rows) {
    if (!row->obstacle) {
      grid_add(&grid, row->class->name);
      for (size_t index = 0; index < table->columns.count; index++) {
        grid_add(&grid, row->cells[index].state == MEASURED ? row->cells[index].text : "");
      }
      grid_end_row(&grid);
    }
  }
  return grid;
}

static bool has_failed(const struct class_table *table, const struct table_row *row, size_t column) {
  return !row->obstacle && row->cells[column].state == MEASUREMENT_FAILED && table->columns.at[column]->is_asked_for;
}

static bool write_text(struct arena *arena, const void *class_table, struct buffer *out) {
  const struct class_table *table = class_table;
  struct grid grid = grid_of(arena, table);
  struct buffer text = {0};
  grid_write_text(&grid, &text);
  const char *title = "\nThese cannot be made from their defaults:\n";
  EACH (const struct table_row, row, table->rows) {
    if (row->obstacle) {
      buffer_format(&text, "%s  %s: %s\n", title, row->class->name, row->obstacle);
      title = "";
    }
  }
  title = "\nThese cells failed:\n";
  EACH (const struct table_row, row, table->rows) {
    EACH (const struct table_column, column, table->columns) {
      if (has_failed(table, row, column_index)) {
        buffer_format(&text, "%s  %s, %s: %s\n", title, row->class->name, column->title, row->cells[column_index].text);
        title = "";
      }
    }
  }
  if (text.length == 0) {
    buffer_format(&text, "\nThere is no class below %s that is not abstract.\n", table->name);
  }
  buffer_add(out, buffer_text(&text) + 1);
  buffer_free(&text);
  return title[0] != '\0';
}

static void write_csv(struct arena *arena, const void *class_table, struct buffer *out) {
  struct grid grid = grid_of(arena, class_table);
  grid_write_csv(&grid, out);
}

static void write_problem(const struct table_row *row, const char *column, const char *message, struct buffer *out) {
  json_open_object(out);
  json_string(json_key(out, "class"), row->class->name);
  if (column) {
    json_string(json_key(out, "column"), column);
  }
  json_string(json_key(out, "message"), message);
  json_close_object(out);
}

static void write_row(const struct class_table *table, const struct table_row *row, struct buffer *out) {
  json_open_object(out);
  json_string(json_key(out, "class"), row->class->name);
  json_open_object(json_key(out, "values"));
  EACH (const struct table_column, column, table->columns) {
    json_raw(json_key(out, column->title), row->cells[column_index].json);
  }
  json_close_object(out);
  json_close_object(out);
}

static void write_json(struct arena *arena, const void *class_table, struct buffer *out) {
  (void)arena;
  const struct class_table *table = class_table;
  document_open("table", table->game, out);
  json_string(json_key(out, "class"), table->name);
  json_open_array(json_key(out, "columns"));
  EACH (const struct table_column, column, table->columns) {
    json_string(out, column->title);
  }
  json_close_array(out);
  json_open_array(json_key(out, "rows"));
  EACH (const struct table_row, row, table->rows) {
    if (!row->obstacle) {
      write_row(table, row, out);
    }
  }
  json_close_array(out);
  json_open_array(json_key(out, "unmade"));
  EACH (const struct table_row, row, table->rows) {
    if (row->obstacle) {
      write_problem(row, NULL, row->obstacle, out);
    }
  }
  json_close_array(out);
  json_open_array(json_key(out, "failures"));
  EACH (const struct table_row, row, table->rows) {
    EACH (const struct table_column, column, table->columns) {
      if (has_failed(table, row, column_index)) {
        write_problem(row, column->title, row->cells[column_index].text, out);
      }
    }
  }
  json_close_array(out);
  json_close_object(out);
}

static const struct result_kind table_kind = {
    .command = "table", .write_text = write_text, .write_json = write_json, .write_csv = write_csv};

/* Standard output holds only the rows, so what the text says below them goes to standard error. */
static void warn_of_gaps(struct invocation *invocation, const struct class_table *table) {
  EACH (const struct table_row, row, table->rows) {
    if (row->obstacle) {
      report_warning(invocation->diagnostics, (struct place){0}, "%s cannot be made from its defaults: %s",
                     row->class->name, row->obstacle);
    }
    EACH (const struct table_column, column, table->columns) {
      if (has_failed(table, row, column_index)) {
        report_problem(invocation, "%s, %s: %s", row->class->name, column->title, row->cells[column_index].text);
      }
    }
  }
}

static enum exit_status run_table(struct invocation *invocation) {
  size_t count = invocation->operands.count;
  if (count == 1 && !flag_given(invocation, &flag_spec)) {
    report_problem(invocation, "'lolrun table' needs GAME CLASS, or CLASS and --spec FILE");
    return STATUS_INVALID;
  }
  struct loaded_game loaded;
  struct specimens specimens;
  struct class_table table = {.name = invocation->operands.at[count - 1]};
  if (!open_game(invocation, count > 1 ? invocation->operands.at[0] : NULL, PURPOSE_INSPECT, &loaded) ||
      !find_rows(invocation, loaded.game, &table) || !read_columns(invocation, &table) || !check_outputs(invocation) ||
      !specimens_open(invocation, &loaded, &specimens)) {
    return STATUS_INVALID;
  }
  table.game = loaded.game->name;
  if (table.columns.count == 0) {
    add_usual_columns(invocation->arena, loaded.game, &table);
  }
  fill_rows(&specimens, &table);
  specimens_close(&specimens);
  if (!check_columns(invocation, &table)) {
    return STATUS_INVALID;
  }
  if (prints_csv(invocation)) {
    warn_of_gaps(invocation, &table);
  }
  return present_result(invocation, &table_kind, &table);
}

const struct command table_command = {
    .name = "table",
    .operands = "GAME CLASS",
    .least_operands = 1,
    .most_operands = 2,
    .summary = "Print a row for each class below one.",
    .details = "A column is a formula about a new object of the class, and may use the columns before it.\n"
               "With no --column it shows the fields, stats and modifiers. CLASS may also be a tag.",
    .example = "lolrun table weapon --spec my_game.yaml --column cost --column \"dps = attack * speed\"",
    .flags = (const struct flag *const[]){&flag_spec, &flag_mod, &flag_column, &flag_json, &flag_csv, &flag_charts,
                                          &flag_watch, WORLD_FLAGS, NULL},
    .run = run_table};
