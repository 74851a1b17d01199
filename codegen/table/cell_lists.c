/* Reads a cell as a list. */
#include "codegen/base/numeral.h"
#include "codegen/syntax/tree.h"
#include "codegen/table/cells.h"
#include "codegen/table/readers.h"
#include "lol_blocks.h"

#include <string.h>

/* The part of a cell's text from `start` to `end`, as a cell. Its text is NULL if it is blank. */
static struct table_cell piece_of(const struct table *table, const struct table_cell *cell, size_t start, size_t end) {
  struct table_cell piece = {.place = cell->place, .column = cell->column};
  piece.text = cell_text_copy(table->arena, cell->text + start, end - start);
  return piece;
}

/* In a list of numbers, the comma of 1,5 may part two members or mark decimals. Gives false after an error. */
static bool choose_number_separators(const struct table *table, const struct table_cell *cell,
                                     const char **separators) {
  bool has_doubt = false;
  for (size_t at = 0; cell->text[at];) {
    size_t length = strcspn(cell->text + at, ";|");
    struct table_cell piece = piece_of(table, cell, at, at + length);
    has_doubt = has_doubt || (piece.text && strchr(piece.text, ',') && numeral_read(piece.text).kind != NUMERAL_NONE);
    at += length + (cell->text[at + length] != '\0');
  }
  bool has_others = strpbrk(cell->text, ";|") != NULL;
  if (has_doubt && has_others && (table->sure_marks == DECIMAL_COMMA || table->separator == ';')) {
    *separators = ";|";
  } else if (has_doubt && (has_others || strstr(cell->text, ",00"))) {
    return cell_refuse(
        table, cell,
        arena_format(table->arena, "%s is ambiguous: a comma may part members or be part of one", cell->text),
        "put a space after each comma between members, and write decimals with a point");
  } else if (has_doubt && table->sure_marks == DECIMAL_COMMA) {
    report_warning(table->diagnostics, cell->place, "%s is read as two members, though its comma might mark decimals",
                   cell->text);
    report_hint(table->diagnostics, "put a space after the comma for two members, or a ';' at the end for one");
  }
  return true;
}

/* `fire, frost` or `[fire, frost]`. NULL after an error. */
static const struct table_row *split_members(struct table *table, const struct table_cell *cell,
                                             const lol_type *element) {
  struct table_row *members = NEW(table->arena, struct table_row);
  if (cell->kind == CELL_NUMBER) {
    PUSH(table->arena, members->cells, *cell);
    return members;
  }
  size_t end = strlen(cell->text);
  size_t bracket = cell->text[0] == '[' && strchr(cell->text, ']') == cell->text + end - 1;
  struct table_cell inside = piece_of(table, cell, bracket, end - bracket);
  const char *separators = ",;|";
  if (inside.text && element->kind == LOL_NUMBER && !choose_number_separators(table, &inside, &separators)) {
    return NULL;
  }
  for (size_t at = 0; inside.text && inside.text[at];) {
    size_t length = strcspn(inside.text + at, separators);
    struct table_cell member = piece_of(table, &inside, at, at + length);
    if (member.text && element->kind == LOL_NUMBER && !strchr(member.text, ',') && strchr(separators, ',') &&
        table->sure_marks != DECIMAL_COMMA && numeral_read(member.text).is_ambiguous) {
      member.kind = CELL_NUMBER; /* the commas of its column part members, so they say nothing of its point */
    }
    if (member.text) {
      PUSH(table->arena, members->cells, member);
    }
    at += length + (inside.text[at + length] != '\0');
  }
  return members;
}

bool cell_read_list(struct table *table, const struct table_cell *cell, const lol_type *type, lol_cell *value) {
  if (cell->kind != CELL_LIST && type->element->kind == LOL_LIST) {
    return cell_refuse(table, cell, "a cell cannot give a list of lists", "an array of arrays in JSON can");
  }
  const struct table_row *members = cell->kind == CELL_LIST ? cell->members : split_members(table, cell, type->element);
  if (!members) {
    return false;
  }
  size_t count = members->cells.count;
  lol_cell *cells = NEW_ARRAY(table->arena, lol_cell, count);
  for (size_t i = 0; i < count; i++) {
    if (!table_read_value(table, &members->cells.at[i], type->element, &cells[i])) {
      return false;
    }
  }
  value->block = count ? constant_list(table->arena, lol_shape_of(type->element), cells, count) : NULL;
  return true;
}
