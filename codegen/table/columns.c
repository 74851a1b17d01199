/* Matches the headers of a table to names. */
#include "codegen/table/columns.h"

#include "codegen/base/unicode.h"
#include "codegen/table/cells.h"

#include <string.h>
#include <utf8proc.h>

enum { LONGEST_DECOMPOSITION = 32 };

/* The cells of the header that have one name. */
struct header_group {
  VECTOR(const struct table_cell *) cells;
};

static bool is_accent(uint32_t character) {
  return character >= 0x300 && character <= 0x36F;
}

static bool is_apostrophe(uint32_t character) {
  return character == '\'' || character == '`' || character == 0xB4 || character == 0x2BC || character == 0x2018 ||
         character == 0x2019;
}

/* Unicode's categories of letters, of the signs that combine with them, and of digits come first, in that order. */
static bool is_letter_or_digit(uint32_t character) {
  utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)character);
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NL;
}

static void add_character(struct buffer *out, uint32_t character) {
  utf8proc_uint8_t bytes[4];
  buffer_add_bytes(out, bytes, (size_t)utf8proc_encode_char((utf8proc_int32_t)character, bytes));
}

static uint32_t take_character(const char **text) {
  uint32_t character = 0;
  size_t length = utf8_read(*text, &character);
  *text += length ? length : 1;
  return length ? character : ' ';
}

char *loose_name(struct arena *arena, const char *text) {
  struct buffer name = {0};
  for (const char *at = text_fold(arena, text); *at;) {
    utf8proc_int32_t parts[LONGEST_DECOMPOSITION];
    utf8proc_ssize_t count = utf8proc_decompose_char((utf8proc_int32_t)take_character(&at), parts, COUNT_OF(parts),
                                                     UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD, NULL);
    for (utf8proc_ssize_t i = 0; i < count && i < LONGEST_DECOMPOSITION; i++) {
      uint32_t part = (uint32_t)parts[i];
      if (part == '%' || part == '+' || (is_letter_or_digit(part) && !is_accent(part))) {
        add_character(&name, part);
      }
    }
  }
  return buffer_finish(&name, arena);
}

char *class_name_from(struct arena *arena, const char *text) {
  utf8proc_int32_t *characters = NEW_ARRAY(arena, utf8proc_int32_t, strlen(text) + 1);
  utf8proc_ssize_t count = 0;
  bool has_gap = false;
  while (*text) {
    uint32_t character = take_character(&text);
    if (is_apostrophe(character)) {
      continue;
    }
    bool is_kept = is_letter_or_digit(character) && !(character >= 0xFE00 && character <= 0xFE0F); /* as after emoji */
    if (is_kept && has_gap && count > 0) {
      characters[count++] = '_';
    }
    if (is_kept) {
      characters[count++] = utf8proc_tolower((utf8proc_int32_t)character);
    }
    has_gap = !is_kept;
  }
  utf8proc_reencode(characters, count, UTF8PROC_COMPOSE | UTF8PROC_STABLE); /* in place, and with a NUL after it */
  return (char *)characters;
}

static void add_header(struct arena *arena, struct map *map, const char *name, const struct table_cell *cell) {
  struct header_group *group = map_get(map, name);
  if (!group) {
    group = NEW(arena, struct header_group);
    map_put(arena, map, name, group);
  }
  PUSH(arena, group->cells, cell);
}

void table_index_header(struct table *table) {
  table->columns = NEW_ARRAY(table->arena, struct table_column, table->header->width);
  for (size_t i = 0; i < table->header->cells.count; i++) {
    const struct table_cell *cell = &table->header->cells.at[i];
    const char *loose = loose_name(table->arena, cell->text);
    add_header(table->arena, &table->headers, text_fold(table->arena, cell->text), cell);
    if (*loose) {
      add_header(table->arena, &table->loose_headers, loose, cell);
    }
  }
}

void table_gather_marks(struct table *table) {
  table->marks = 0;
  table->sure_marks = 0;
  table->idle_marks = 0;
  for (uint32_t i = 0; i < table->header->width; i++) {
    const struct table_column *column = &table->columns[i];
    table->marks |= column->marks;
    table->sure_marks |= column->is_prose || column->is_ignored ? 0 : column->marks;
    table->idle_marks |= column->is_prose || !column->is_ignored ? 0 : column->marks;
  }
}

static const struct table_cell *only_one(const struct table *table, const struct header_group *group) {
  if (group && group->cells.count > 1) {
    const struct table_cell *second = group->cells.at[1];
    report_error(table->diagnostics, second->place, "two columns are called '%s'", second->text);
    report_note(table->diagnostics, group->cells.at[0]->place, "the first is here");
  }
  return group ? group->cells.at[0] : NULL;
}

const struct table_cell *table_column(const struct table *table, const char *name) {
  return only_one(table, map_get(&table->headers, text_fold(table->arena, name)));
}

/* The one that is spelt as the name is, or else the one that differs only in letter case. NULL if there is no such one.
 */
static const struct table_cell *exact_column(struct arena *arena, const struct header_group *group, const char *name) {
  const struct table_cell *exact = NULL;
  const struct table_cell *but_for_case = NULL;
  size_t exact_count = 0;
  size_t case_count = 0;
  const char *lower_name = text_lower(arena, name);
  EACH (const struct table_cell, cell, group->cells) {
    if (strcmp(cell->text, name) == 0) {
      exact = cell;
      exact_count++;
    }
    if (strcmp(text_lower(arena, cell->text), lower_name) == 0) {
      but_for_case = cell;
      case_count++;
    }
  }
  if (exact_count == 1) {
    return exact;
  }
  return case_count == 1 ? but_for_case : NULL;
}

const struct table_cell *table_take_column(struct table *table, const char *name) {
  const struct header_group *group = map_get(&table->headers, text_fold(table->arena, name));
  group = group ? group : map_get(&table->loose_headers, loose_name(table->arena, name));
  if (!group) {
    return NULL;
  }
  const struct table_cell *column = exact_column(table->arena, group, name);
  column = column ? column : only_one(table, group);
  table->columns[column->column].is_taken = true;
  return column;
}

bool table_suggest_column(const struct table *table, const char *name) {
  struct suggestion suggestion = {.wanted = name};
  for (size_t i = 0; i < table->header->cells.count; i++) {
    suggestion_consider(&suggestion, table->header->cells.at[i].text);
  }
  return report_suggestion(table->diagnostics, &suggestion);
}

static const struct table_cell *loose_column(const struct table *table, const struct binding *binding) {
  const struct header_group *group = map_get(&table->loose_headers, loose_name(table->arena, binding->name));
  const struct table_cell *found = NULL;
  for (size_t i = 0; group && i < group->cells.count; i++) {
    const struct table_cell *cell = group->cells.at[i];
    if (table->columns[cell->column].is_taken) {
      continue;
    }
    if (found) {
      report_warning(table->diagnostics, cell->place, "both '%s' and '%s' could feed '%s', so neither is read",
                     found->text, cell->text, binding->name);
      report_hint(table->diagnostics, "call the right one '%s'", binding->name);
      table->columns[found->column].is_taken = true;
      table->columns[cell->column].is_taken = true;
      return NULL;
    }
    found = cell;
  }
  return found;
}

static void take_bound_columns(struct table *table, const struct binding *bindings, size_t count) {
  for (size_t i = 0; i < count; i++) {
    if (bindings[i].column) {
      struct table_column *column = &table->columns[bindings[i].column->column];
      column->is_taken = true;
      column->is_prose |= bindings[i].type->kind != LOL_NUMBER;
    }
  }
}

void table_bind(struct table *table, struct binding *bindings, size_t count) {
  for (size_t index = 0; index < count; index++) {
    struct binding *binding = &bindings[index];
    const struct header_group *group = map_get(&table->headers, text_fold(table->arena, binding->name));
    if (!group || binding->is_named) {
      continue;
    }
    const struct table_cell *exact = exact_column(table->arena, group, binding->name);
    if (binding->is_needed || !table->columns[(exact ? exact : group->cells.at[0])->column].is_taken) {
      binding->column = exact ? exact : only_one(table, group);
    }
  }
  take_bound_columns(table, bindings, count);
  for (size_t index = 0; index < count; index++) {
    struct binding *binding = &bindings[index];
    if (!binding->is_named && !binding->column) {
      binding->column = loose_column(table, binding);
      binding->is_loose = binding->column != NULL;
    }
  }
  take_bound_columns(table, bindings, count);
}

/* The first cell of the binding's column that does not parse, or NULL. It reports nothing. */
static const struct table_cell *find_misfit(struct table *table, const struct binding *binding) {
  EACH (struct table_row, row, table->rows) {
    const struct table_cell *cell = table_cell_at(row, binding->column->column);
    if (cell && !table_cell_fits(table, cell, binding->type)) {
      return cell;
    }
  }
  return NULL;
}

/* A nested member of JSON, such as cost.gold, is close to `cost` too. */
static void warn_if_close(const struct table *table, const struct table_cell *header, const struct map *unfed,
                          const char *const *unfed_names, size_t count) {
  struct suggestion suggestion = {.wanted = loose_name(table->arena, header->text)};
  for (size_t i = 0; i < count; i++) {
    suggestion_consider(&suggestion, unfed_names[i]);
  }
  const struct binding *binding = suggestion.best ? map_get(unfed, suggestion.best) : NULL;
  if (!binding && table->format == TABLE_JSON) {
    binding =
        map_get(unfed, loose_name(table->arena, arena_copy(table->arena, header->text, strcspn(header->text, "."))));
  }
  if (binding) {
    report_warning(table->diagnostics, header->place, "the column '%s' is not read, though nothing feeds '%s'",
                   header->text, binding->name);
    report_hint(table->diagnostics, "if it should, rename it, or name it for '%s' where the table is read",
                binding->name);
  }
}

/* As where some objects of JSON have minDamage, and others min_damage. */
static void warn_of_passed_over(const struct table *table, const struct binding *binding) {
  const struct header_group *alike = map_get(&table->loose_headers, loose_name(table->arena, binding->name));
  for (size_t i = 0; alike && i < alike->cells.count; i++) {
    const struct table_cell *other = alike->cells.at[i];
    const struct table_cell *lost = NULL;
    for (size_t row = 0; !lost && !table->columns[other->column].is_taken && row < table->rows.count; row++) {
      const struct table_row *cells = table->rows.at[row];
      lost = table_cell_at(cells, binding->column->column) ? NULL : table_cell_at(cells, other->column);
    }
    if (lost) {
      report_warning(table->diagnostics, lost->place, "'%s' is not read, though this row has nothing under '%s'",
                     other->text, binding->column->text);
      report_hint(table->diagnostics, "only one column feeds '%s': put all its values there", binding->name);
    }
  }
}

void table_confirm(struct table *table, struct binding *bindings, size_t count) {
  for (uint32_t i = 0; i < table->header->width; i++) {
    table->columns[i].is_ignored = !table->columns[i].is_taken;
  }
  table_gather_marks(table);
  struct map unfed = {0};
  VECTOR(const char *) unfed_names = {0};
  for (size_t index = 0; index < count; index++) {
    struct binding *binding = &bindings[index];
    const struct table_cell *misfit = binding->is_loose && !binding->is_needed ? find_misfit(table, binding) : NULL;
    if (misfit) {
      report_warning(table->diagnostics, misfit->place, "the column '%s' is not read, since '%s' cannot take '%s'",
                     binding->column->text, binding->name, misfit->text);
      report_hint(table->diagnostics, "mend the cell if the column should feed it");
      binding->column = NULL;
    } else if (!binding->column && !binding->is_needed) {
      const char *name = loose_name(table->arena, binding->name);
      map_put(table->arena, &unfed, name, binding);
      PUSH(table->arena, unfed_names, name);
    } else if (binding->column && !binding->is_named) {
      warn_of_passed_over(table, binding);
    }
  }
  for (size_t i = 0; i < table->header->cells.count && unfed.count; i++) {
    const struct table_cell *header = &table->header->cells.at[i];
    if (!table->columns[header->column].is_taken) {
      warn_if_close(table, header, &unfed, unfed_names.at, unfed_names.count);
    }
  }
}
