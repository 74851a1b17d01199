/* Reads the cells of a table as values, and refuses those that could mean two things. */
#include "codegen/base/csv.h"

#include "codegen/base/numeral.h"
#include "codegen/base/unicode.h"
#include "lol_number.h"

#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"

/* Such as #N/A, #DIV/0! or #¿NOMBRE?, which the language would take for a comment. */
static bool is_spreadsheet_error(const char *text) {
  if (text[0] != '#' || strpbrk(text, "abcdefghijklmnopqrstuvwxyz ")) {
    return strncmp(text, "Err:5", strlen("Err:5")) == 0;
  }
  bool is_exclaimed = text[1] && !strchr(DIGITS, text[1]) && strchr("!?", text[strlen(text) - 1]);
  return is_exclaimed || strcmp(text, "#N/A") == 0 || strcmp(text, "#N/D") == 0;
}

static bool check_not_an_error(const struct table *table, const struct table_cell *cell) {
  if (is_spreadsheet_error(cell->text)) {
    report_error(table->diagnostics, cell->place, "the spreadsheet saved its error %s in this cell", cell->text);
    report_hint(table->diagnostics, "mend the cell's formula there, and save the table again");
    return false;
  }
  return true;
}

/* The decimal mark of the table's other numbers, or else the one that goes with its separator. */
static bool is_usual_mark(const struct table *table, enum decimal_mark mark) {
  if (table->marks) {
    return table->marks == mark && (mark == DECIMAL_COMMA || table->separator != ';');
  }
  return table->separator == (mark == DECIMAL_POINT ? ',' : ';');
}

/* The other numbers of its column may settle what 1.250 means. 1.125 with the table's usual mark is likely a decimal.
 */
static bool settle_ambiguity(const struct table *table, const struct table_cell *cell, enum decimal_mark mark) {
  if (table->decimals[cell->column] == mark) {
    return true;
  }
  const char *text = cell->text;
  int whole = (int)strcspn(text, ".,");
  const char *fraction = text + whole + 1;
  bool is_likely = is_usual_mark(table, mark) && fraction[2] != '0';
  if (is_likely) {
    report_warning(table->diagnostics, cell->place, "%s is read as a decimal, though its '%c' might mark thousands",
                   text, text[whole]);
  } else {
    report_error(table->diagnostics, cell->place, "%s is ambiguous: its '%c' may mark thousands or decimals", text,
                 text[whole]);
  }
  report_hint(table->diagnostics, "write %.*s%s for thousands, or %.*s0%s for decimals", whole, text, fraction,
              whole + 4, text, fraction + 3);
  return is_likely;
}

static bool check_numeral(const struct table *table, const struct table_cell *cell, struct numeral numeral) {
  switch (numeral.kind) {
  case NUMERAL_NONE:
    report_error(table->diagnostics, cell->place, "'%s' is not a number", cell->text);
    if (strpbrk(cell->text, DIGITS)) {
      report_hint(table->diagnostics, "write a plain number such as -2.5 or 25%%, with no unit, currency or formula");
    }
    return false;
  case NUMERAL_TOO_BIG:
    report_error(table->diagnostics, cell->place, "%s is too big: numbers go up to about 9.2 trillion", cell->text);
    return false;
  case NUMERAL_TOO_FINE:
    report_error(table->diagnostics, cell->place, "%s has more than six decimal places", cell->text);
    report_hint(table->diagnostics, "round it in the spreadsheet");
    return false;
  case NUMERAL_EXACT:
    break;
  }
  return !numeral.is_ambiguous || settle_ambiguity(table, cell, numeral.mark);
}

static bool read_number(const struct table *table, const struct table_cell *cell, bool whole, lol_number *number) {
  struct numeral numeral = numeral_read(cell->text);
  if (!check_numeral(table, cell, numeral)) {
    return false;
  }
  if (whole && numeral.value % LOL_ONE != 0) {
    report_error(table->diagnostics, cell->place, "%s is not a whole number", cell->text);
    return false;
  }
  *number = numeral.value;
  return true;
}

/* Each false word comes before its true one. The first four are those that spreadsheets write. */
static const char *const truth_words[] = {"false", "true", "falso", "verdadero", "no", "yes", "no",
                                          "si",    "no",   "sí",    "no",        "SÍ", "0",   "1"};
enum { SPREADSHEET_TRUTH_WORDS = 4 };

static bool find_truth(const char *text, size_t word_count, lol_number *truth) {
  for (size_t i = 0; i < word_count; i++) {
    if (strcasecmp(text, truth_words[i]) == 0) {
      *truth = (lol_number)(i % 2);
      return true;
    }
  }
  return false;
}

static bool read_bool(const struct table *table, const struct table_cell *cell, lol_number *truth) {
  if (!find_truth(cell->text, COUNT_OF(truth_words), truth)) {
    report_error(table->diagnostics, cell->place, "'%s' is not true or false", cell->text);
    return false;
  }
  return true;
}

/* How many values the text could name. One that is spelt just so is the only one. */
static size_t match_enum(const lol_enum *enumeration, const char *text, lol_number *position) {
  for (uint32_t i = 0; i < enumeration->count; i++) {
    if (strcmp(text, enumeration->values[i]) == 0) {
      *position = i;
      return 1;
    }
  }
  struct arena scratch = {0};
  const char *folded = text_fold(&scratch, text);
  size_t matches = 0;
  for (uint32_t i = 0; i < enumeration->count; i++) {
    if (strcmp(folded, text_fold(&scratch, enumeration->values[i])) == 0) {
      *position = i;
      matches++;
    }
  }
  arena_free(&scratch);
  return matches;
}

static bool read_enum(const struct table *table, const struct table_cell *cell, const lol_enum *enumeration,
                      lol_number *position) {
  const char *text = cell->text;
  size_t prefix = strlen(enumeration->name);
  if (strncasecmp(text, enumeration->name, prefix) == 0 && text[prefix] == '.') {
    text += prefix + 1;
  }
  size_t matches = match_enum(enumeration, text, position);
  if (matches == 1) {
    return true;
  }
  report_error(table->diagnostics, cell->place, "'%s' is %s value of %s", cell->text,
               matches ? "more than one" : "not a", enumeration->name);
  struct buffer values = {0};
  for (uint32_t i = 0; i < enumeration->count; i++) {
    buffer_format(&values, "%s%s", i ? ", " : "", enumeration->values[i]);
  }
  report_hint(table->diagnostics, "its values are %s", buffer_text(&values));
  buffer_free(&values);
  return false;
}

bool table_read_value(const struct table *table, const struct table_cell *cell, const lol_type *type,
                      lol_number *number) {
  if (!check_not_an_error(table, cell)) {
    return false;
  }
  switch (type->kind) {
  case LOL_NUMBER:
    return read_number(table, cell, type->whole, number);
  case LOL_BOOL:
    return read_bool(table, cell, number);
  case LOL_ENUM:
    return read_enum(table, cell, type->enumeration, number);
  case LOL_TEXT:
    return true;
  default:
    report_error(table->diagnostics, cell->place, "a cell cannot give %s",
                 type->kind == LOL_LIST ? "a list" : "an object");
    report_hint(table->diagnostics, "a cell holds a number, true or false, a value of an enum, or text");
    return false;
  }
}

/* Spreadsheets turn 1/2 and 3-4 into dates, which would then read as arithmetic. */
static bool is_date(const char *text) {
  size_t first = strspn(text, DIGITS);
  char mark = text[first];
  if ((mark != '/' && mark != '-') || first == 0 || first == 3 || first > 4) {
    return false;
  }
  const char *middle = text + first + 1;
  size_t second = strspn(middle, DIGITS);
  if (second == 0 || second > 2 || middle[second] != mark) {
    return false;
  }
  const char *last = middle + second + 1;
  size_t third = strspn(last, DIGITS);
  return (third == 2 || third == 4) && last[third] == '\0';
}

/* Accountants write a negative number so. */
static bool is_bracketed_number(const char *text) {
  return text[0] == '(' && strcmp(text + 1 + strspn(text + 1, DIGITS ".,% "), ")") == 0;
}

const char *table_read_formula(const struct table *table, const struct table_cell *cell) {
  if (!check_not_an_error(table, cell)) {
    return NULL;
  }
  if (is_date(cell->text)) {
    report_error(table->diagnostics, cell->place, "%s looks like a date", cell->text);
    report_hint(table->diagnostics, "type the value again; if it is a formula, put spaces around its signs");
    return NULL;
  }
  if (is_bracketed_number(cell->text)) {
    report_error(table->diagnostics, cell->place, "%s is ambiguous: brackets may mark a negative number", cell->text);
    report_hint(table->diagnostics, "write it without them, with a minus sign if it is negative");
    return NULL;
  }
  lol_number truth = 0;
  if (find_truth(cell->text, SPREADSHEET_TRUTH_WORDS, &truth)) {
    return truth_words[truth];
  }
  struct numeral numeral = numeral_read(cell->text);
  if (numeral.kind == NUMERAL_NONE) {
    return cell->text;
  }
  if (!check_numeral(table, cell, numeral)) {
    return NULL;
  }
  return arena_format(table->arena, "%s", lol_digits_of(numeral.value, -1).text);
}
