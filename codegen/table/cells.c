/* Reads a cell as a value of some type. */
#include "codegen/table/cells.h"

#include "codegen/base/numeral.h"
#include "codegen/base/unicode.h"
#include "codegen/check/game.h"
#include "codegen/table/columns.h"
#include "codegen/table/readers.h"
#include "lol_number.h"

#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"

static bool is_shouted(const char *text) {
  return text[0] == '#' && text[1] && !strchr(DIGITS, text[1]) && !strpbrk(text, "abcdefghijklmnopqrstuvwxyz ");
}

/* The error values that are refused even as a text. */
static bool is_unmistakable_error(const char *text) {
  if (!is_shouted(text)) {
    return strncmp(text, "Err:5", strlen("Err:5")) == 0;
  }
  return strchr("!?", text[strlen(text) - 1]) || strcmp(text, "#N/A") == 0 || strcmp(text, "#N/D") == 0;
}

bool is_error_value(const char *text) {
  static const char *const others[] = {"#NV",
                                       "#NA",
                                       "#ND",
                                       "#N.A.",
                                       "#N.D.",
                                       "#YOK",
                                       "#HIÁNYZIK",
                                       "#SAKNAS",
                                       "#PUUTTUU",
                                       "#NEDOSTUPNÝ",
                                       "#NENÍ_K_DISPOZICI",
                                       "#GETTING_DATA"};
  static const char *const numbered[] = {"Fehler:5", "Fout:5", "Fel:5", "Erro:5", "Err :5", "Error:5", "Ошибка:5"};
  bool is_known = is_unmistakable_error(text);
  for (size_t i = 0; !is_known && text[0] == '#' && i < COUNT_OF(others); i++) {
    is_known = strcmp(text, others[i]) == 0;
  }
  for (size_t i = 0; !is_known && strchr(text, ':') && i < COUNT_OF(numbered); i++) {
    is_known = strncmp(text, numbered[i], strlen(numbered[i])) == 0 && strlen(text) == strlen(numbered[i]) + 2;
  }
  size_t hashes = strspn(text, "#");
  return is_known || (hashes > 2 && !text[hashes]) || (is_shouted(text) && strchr(text, '/'));
}

bool cell_refuse(const struct table *table, const struct table_cell *cell, const char *cause, const char *advice) {
  report_error(table->diagnostics, cell->place, "%s", cause);
  report_hint(table->diagnostics, "%s", advice);
  return false;
}

static bool refuse_error_value(const struct table *table, const struct table_cell *cell) {
  return cell_refuse(table, cell,
                     arena_format(table->arena, "the spreadsheet saved its error %s in this cell", cell->text),
                     cell->text[1] == '#' ? "widen the column there, and save the table again"
                                          : "mend the cell's formula there, and save the table again");
}

static bool check_text(const struct table *table, const struct table_cell *cell, bool is_read_as_text) {
  if (!is_error_value(cell->text)) {
    return true;
  }
  if (!is_read_as_text || is_unmistakable_error(cell->text)) {
    return refuse_error_value(table, cell);
  }
  report_warning(table->diagnostics, cell->place, "%s is read as a text, though it looks like a spreadsheet's error",
                 cell->text);
  return true;
}

static bool check_cell(const struct table *table, const struct table_cell *cell, bool is_read_as_text) {
  switch (cell->kind) {
  case CELL_TEXT:
    return check_text(table, cell, is_read_as_text);
  case CELL_NUMBER:
  case CELL_LIST:
    break;
  case CELL_DATE:
    return cell_refuse(
        table, cell, "this cell holds a date or a time",
        "a spreadsheet turns 1/8 or 3-4 into one: format the cell as a number or a text, and type it again");
  case CELL_ERROR:
    return refuse_error_value(table, cell);
  case CELL_UNCOMPUTED:
    return cell_refuse(table, cell, "this cell holds a formula with no stored value",
                       "open the workbook in a spreadsheet, have it recalculate, and save it");
  case CELL_OBJECT:
    return cell_refuse(table, cell, "this is an object or null, where a plain value is needed",
                       "a list holds numbers, texts, truths or other lists");
  case CELL_WITH_NUL:
    return cell_refuse(table, cell, "this cell holds a NUL character", "type it again without that");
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

/* The marks that its column shows, or else those of the table. */
static unsigned settled_marks(const struct table *table, const struct table_cell *cell) {
  unsigned marks = cell->column < table->header->width ? table->columns[cell->column].marks : 0;
  return marks ? marks : table->sure_marks;
}

/* Other numbers may settle what 1.250 means. If none does, 1.125 with the table's usual mark is likely a decimal. */
static bool settle_ambiguity(const struct table *table, const struct table_cell *cell, struct numeral *numeral) {
  unsigned marks = settled_marks(table, cell);
  bool is_hearsay = marks == NO_DECIMAL_MARK; /* a column that nothing reads may hold 3,4 as a pair, not a number */
  marks = is_hearsay ? table->idle_marks : marks;
  if (marks == DECIMAL_POINT || marks == DECIMAL_COMMA) {
    numeral->value *= marks == numeral->mark ? 1 : 1000;
    if (is_hearsay && marks != numeral->mark) {
      report_warning(table->diagnostics, cell->place, "%s is read as %s, going by a column that is not read",
                     cell->text, lol_digits_of(numeral->value, -1).text);
      report_hint(table->diagnostics, "write it with no mark for thousands, or with four decimal places");
    }
    return true;
  }
  const char *text = cell->text;
  int whole = (int)strcspn(text, ".,");
  const char *fraction = text + whole + 1;
  bool is_likely = is_usual_mark(table, numeral->mark) && fraction[2] != '0';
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

static bool check_numeral(const struct table *table, const struct table_cell *cell, struct numeral *numeral) {
  switch (numeral->kind) {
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
    report_error(table->diagnostics, cell->place, "%s would be 0, since numbers have six decimal places", cell->text);
    report_hint(table->diagnostics, "write 0 if that is meant, or use a smaller unit");
    return false;
  case NUMERAL_EXACT:
    break;
  }
  return !numeral->is_ambiguous || cell->kind == CELL_NUMBER || settle_ambiguity(table, cell, numeral);
}

static struct numeral read_fraction(struct table *table, const struct table_cell *cell) {
  struct numeral numeral = numeral_read_fraction(cell->text);
  if (numeral.kind == NUMERAL_EXACT && !table->has_told_of_fractions) {
    table->has_told_of_fractions = true;
    report_warning(table->diagnostics, cell->place, "%s is read as a fraction, though it might be a date", cell->text);
    report_hint(table->diagnostics, "so is any other like it in this table; write %s to be sure",
                lol_digits_of(numeral.value, -1).text);
  }
  return numeral;
}

static bool read_number(struct table *table, const struct table_cell *cell, bool whole, lol_number *number) {
  struct numeral numeral = numeral_read(cell->text);
  if (numeral.kind == NUMERAL_NONE) {
    numeral = read_fraction(table, cell);
  }
  if (!check_numeral(table, cell, &numeral)) {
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
    report_hint(table->diagnostics, "write true or false, yes or no, or 1 or 0");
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

bool table_read_value(struct table *table, const struct table_cell *cell, const lol_type *type, lol_cell *value) {
  const lol_type *plain = type->kind == LOL_LIST ? type->element : type;
  if (!check_cell(table, cell, plain->kind == LOL_TEXT)) {
    return false;
  }
  if (cell->is_merged) {
    report_warning(table->diagnostics, cell->place, "this cell is merged with others, but only it has the value");
    report_hint(table->diagnostics, "split them, and fill in each one that should have it");
  }
  if (cell->kind == CELL_LIST && type->kind != LOL_LIST) {
    return cell_refuse(table, cell, "this is a list, where one value is needed",
                       "only a member whose type is a list takes it");
  }
  switch (type->kind) {
  case LOL_NUMBER:
    return read_number(table, cell, type->whole, &value->number);
  case LOL_BOOL:
    return read_bool(table, cell, &value->number);
  case LOL_ENUM:
    return read_enum(table, cell, type->enumeration, &value->number);
  case LOL_CLASS:
    return cell_read_class(table, cell, type, &value->number);
  case LOL_TEXT:
    value->block = constant_text(table->arena, cell->text, strlen(cell->text));
    return true;
  case LOL_LIST:
    return cell_read_list(table, cell, type, value);
  case LOL_MAP:
  case LOL_OBJECT:
    break;
  }
  return cell_refuse(table, cell, type->kind == LOL_MAP ? "a cell cannot give a map" : "a cell cannot give an object",
                     "a cell holds a number, true or false, a value of an enum, a class, a text, or a list of these");
}

bool table_cell_fits(struct table *table, const struct table_cell *cell, const lol_type *type) {
  struct diagnostics *diagnostics = table->diagnostics;
  bool has_told_of_fractions = table->has_told_of_fractions;
  struct arena scratch = {0};
  struct diagnostics unheard = {.arena = &scratch};
  lol_cell value = {0};
  table->diagnostics = &unheard;
  bool fits = table_read_value(table, cell, type, &value);
  table->diagnostics = diagnostics;
  table->has_told_of_fractions = has_told_of_fractions;
  arena_free(&scratch);
  return fits;
}

const char *table_read_text(const struct table *table, const struct table_cell *cell) {
  if (cell->kind == CELL_LIST) {
    cell_refuse(table, cell, "this is a list, where one value is needed", "write a text here");
    return NULL;
  }
  return check_cell(table, cell, true) ? cell->text : NULL;
}

const char *table_read_name(const struct table *table, const struct table_cell *cell) {
  return check_cell(table, cell, false) ? table_read_text(table, cell) : NULL;
}

const char *table_read_statements(const struct table *table, const struct table_cell *cell) {
  if (!check_cell(table, cell, false)) {
    return NULL;
  }
  if (cell->text[0] == '#' && !strchr(cell->text, '\n')) {
    report_warning(table->diagnostics, cell->place, "this cell is only a comment, so it does nothing");
    report_hint(table->diagnostics, "write 'nothing' if that is meant, or leave it empty to inherit");
  }
  return cell->text;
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
  if (!check_cell(table, cell, false)) {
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
  if (!check_numeral(table, cell, &numeral)) {
    return NULL;
  }
  return arena_format(table->arena, "%s", lol_digits_of(numeral.value, -1).text);
}

const lol_type *table_column_type(const struct table *table, uint32_t column) {
  bool are_numbers = true;
  bool are_truths = true;
  EACH (struct table_row, row, table->rows) {
    const struct table_cell *cell = table_cell_at(row, column);
    lol_number truth = 0;
    if (cell && (cell->kind == CELL_TEXT || cell->kind == CELL_NUMBER)) {
      are_numbers = are_numbers && (numeral_read(cell->text).kind || numeral_read_fraction(cell->text).kind);
      are_truths = are_truths && find_truth(cell->text, COUNT_OF(truth_words), &truth);
    }
  }
  if (are_numbers) {
    return &lol_number_type;
  }
  return are_truths ? &lol_bool_type : &lol_text_type;
}
