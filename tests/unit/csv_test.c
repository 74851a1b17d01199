/* Tables as spreadsheets save them, and the values of their cells. */
#include "codegen/base/numeral.h"
#include "codegen/table/cells.h"
#include "codegen/table/columns.h"
#include "lol_blocks.h"

#include <criterion/criterion.h>
#include <string.h>

static struct arena arena;
static struct diagnostics diagnostics;

static void free_arena(void) {
  arena_free(&arena);
}

TestSuite(csv, .fini = free_arena, .timeout = 60);

static struct table *parse(const char *text) {
  static const char *const names[] = {"name", "max_size"};
  diagnostics = (struct diagnostics){.arena = &arena};
  struct table *table = table_open_text(&arena, &diagnostics, source_from_text(&arena, "t.csv", text));
  return table_find_header(table, names, COUNT_OF(names)) && table_settle(table, false) ? table : NULL;
}

static const char *messages(void) {
  struct buffer text = {0};
  diagnostics_render(&diagnostics, false, &text);
  return buffer_finish(&text, &arena);
}

static void expect_message(const char *part) {
  cr_expect_not_null(strstr(messages(), part), "wanted: %s\nfound: %s", part, messages());
}

static const struct table_cell *cell_of(const struct table *table, size_t row, const char *header) {
  return table_cell_at(table->rows.at[row], table_column(table, header)->column);
}

/* The last row's size, or -1. */
static lol_number read_size(const char *text, const lol_type *type) {
  struct table *table = parse(text);
  lol_cell size = {0};
  bool is_read = table && table_read_value(table, cell_of(table, table->rows.count - 1, "max_size"), type, &size);
  return is_read ? size.number : -1;
}

Test(csv, every_dialect_gives_the_same_table) {
  static const char *const texts[] = {
      "name,max_size\n\"a, \"\"b\"\"\",2.5\nc,\n",
      "NAME;Max Size\n\"a, \"\"b\"\"\";2,5\nc;",
      "Name\tMáx-size\na, \"b\"\t2,50\nc\n",
      "sep=|\nname|max_size\na, \"b\"|250 %\nc|\n",
      "Stock by name, 2024;;;\n;;;\nname;;;\n\n;name;;max_size\n;;;\n;a, \"b\";;2,5\n\n;c;;\n;;;\n",
      " name , max_size \n \"a, \"\"b\"\" \" ,\"2,5\xC2\xA0\"\n name , max_size \nc, \n",
      "name,max_size\n\"a, \"\"b\"\"\",2.5E+00,\nc,,\n",
  };
  for (size_t i = 0; i < COUNT_OF(texts); i++) {
    struct table *table = parse(texts[i]);
    cr_assert(table && table->rows.count == 2, "%s\n%s", texts[i], messages());
    lol_cell size = {0};
    cr_expect(table_read_value(table, cell_of(table, 0, "max_size"), &lol_number_type, &size));
    cr_expect_eq(size.number, 2500000, "%s", texts[i]);
    cr_expect_str_eq(cell_of(table, 0, "name")->text, "a, \"b\"");
    cr_expect_str_eq(cell_of(table, 1, "name")->text, "c");
    cr_expect_null(cell_of(table, 1, "max_size"));
    cr_expect_str_eq(messages(), "");
  }
  cr_expect_eq(read_size("max_size\n2,5\n", &lol_number_type), 2500000);
}

Test(csv, messages_name_the_row_that_a_spreadsheet_shows) {
  cr_expect_eq(read_size("sep=,\nTitle\n\nname,Max Size\n\"two\nlines\",big\n", &lol_number_type), -1);
  expect_message("t.csv:6:8: error: 'big' is not a number (row 4, column B, 'Max Size')");
  struct table *table = parse("name,max_size\na,\n");
  report_error(&diagnostics, table->rows.at[0]->place, "all of it");
  expect_message("all of it (row 2)");
}

Test(csv, a_broken_shape_is_refused) {
  static const char *const cases[][2] = {
      {"", "no header row"},
      {"a,b\n1,2\n", "no header row"},
      {"name,max_size\nx,2,5\n", "2:5: error: this row has 3 cells, but the header has 2 (row 2, column C)"},
      {"name,max_size,note\nx,2,5,\ny,3,\n", "this row has 4 cells, but the header has 3 (row 2"},
      {"name,max_size\n\"x,2\ny,3\n", "2:1: error: this cell starts with a quote"},
      {"name,max_size\nx,\"2\" + 1\ny,\"3\"\n", "2:3: error: this cell starts with a quote"},
  };
  for (size_t i = 0; i < COUNT_OF(cases); i++) {
    cr_expect_null(parse(cases[i][0]), "%s", cases[i][0]);
    expect_message(cases[i][1]);
  }
  table_column(parse("name,NAME\n"), "name");
  expect_message("two columns are called 'NAME' (row 1, column B)");
  parse("x,2\nname,max_size\ny,3\n");
  expect_message("warning: row 1 is above the header");
}

Test(csv, a_row_of_totals_is_never_read_in_silence) {
  cr_expect_eq(parse("name;max_size\na;2,5\nb;\nc;-1\nTOTAL;1,5\n")->rows.count, 3);
  expect_message("warning: this row holds the totals of the others, so it is not read (row 5");
  cr_expect_eq(parse("name;max_size\na;2\nTotal;3\n")->rows.count, 2);
  expect_message("warning: this row is read like the others");
}

Test(csv, numerals) {
  static const struct {
    const char *text;
    lol_number value;
  } exact[] = {
      {"007", 7000000},
      {"-2,5", -2500000},
      {"−.5", -500000},
      {"+1.234,5", 1234500000},
      {"1,234.5", 1234500000},
      {"1 234", 1234000000},
      {"1\xE2\x80\xAF"
       "234,5",
       1234500000},
      {"1'234", 1234000000},
      {"1.234.567", 1234567000000},
      {"12,5\xC2\xA0%", 125000},
      {"1E-06", 1},
      {"1,5e3", 1500000000},
      {"0.125", 125000},
      {"1234.567", 1234567000},
      {"2.50000000000", 2500000},
      {"0.3333333", 333333},
      {"-41,66666667", -41666667},
      {"0.0000005", 1},
      {"2.9999999999", 3000000},
      {"9223372036854.775807", INT64_MAX},
  };
  for (size_t i = 0; i < COUNT_OF(exact); i++) {
    struct numeral numeral = numeral_read(exact[i].text);
    cr_expect(numeral.kind == NUMERAL_EXACT && !numeral.is_ambiguous && numeral.value == exact[i].value, "%s",
              exact[i].text);
  }
  static const char *const others[] = {"",        "-",      "%",  "1.",   "1,2,3", "12 34",
                                       "1.234.5", "1,23.4", "$5", "5 kg", "1e",    "e5"};
  for (size_t i = 0; i < COUNT_OF(others); i++) {
    cr_expect_eq(numeral_read(others[i]).kind, NUMERAL_NONE, "%s", others[i]);
  }
  cr_expect_eq(numeral_read("9223372036854.775808").kind, NUMERAL_TOO_BIG);
  cr_expect_eq(numeral_read("1e999").kind, NUMERAL_TOO_BIG);
  cr_expect_eq(numeral_read("0.0000001").kind, NUMERAL_TOO_FINE);
  cr_expect_eq(numeral_read("0.00001%").kind, NUMERAL_TOO_FINE);
}

Test(csv, thousands_are_never_read_as_decimals_in_silence) {
  static const char *const ambiguous[] = {
      "name;max_size\na;1.234",
      "name;max_size\na;1,000",
      "name,max_size\na,\"1,234\"",
      "name,max_size\na,1.400",
      "name;max_size\nv1.5;2\n1.5;1.400",
      "name;max_size\na;0.5\nb;1.234.567\nc;1.234",
      "name;max_size\na;2,5\nb;2.5\nc;1,234",
  };
  for (size_t i = 0; i < COUNT_OF(ambiguous); i++) {
    cr_expect_eq(read_size(ambiguous[i], &lol_number_type), -1, "%s", ambiguous[i]);
    expect_message("is ambiguous");
  }
  expect_message("write 1234 for thousands, or 1,2340 for decimals");
  cr_expect_eq(read_size("name;max_size\na;2,5\nb;1.234", &lol_number_type), 1234000000);
  cr_expect_eq(read_size("name;max_size\na;1,234,567\nb;-1,400", &lol_number_type), -1400000000);
  cr_expect_eq(read_size("name,max_size\n\"2,5\",1.234", &lol_number_type), 1234000000);
  cr_expect_eq(read_size("name;max_size\n1.5;1.400", &lol_number_type), 1400000);
  cr_expect_eq(read_size("name;max_size\n2,5;0.5\n3;1.400", &lol_number_type), 1400000);
  cr_expect_eq(read_size("name;max_size\na;0,5\nb;1,250", &lol_number_type), 1250000);
  cr_expect_str_eq(messages(), "");
  cr_expect_eq(read_size("name,max_size\na,1.125", &lol_number_type), 1125000);
  expect_message("warning: 1.125 is read as a decimal");
  cr_expect_eq(read_size("name;max_size\na;1,125", &lol_number_type), 1125000);
  expect_message("warning: 1,125 is read as a decimal");
  cr_expect_eq(read_size("name\tmax_size\n2,5\t1,125", &lol_number_type), 1125000);
}

Test(csv, values_of_other_types) {
  static const char *const values[] = {"north_west", "área", "up", "UP"};
  const lol_type way = {.kind = LOL_ENUM, .enumeration = &(lol_enum){"way", COUNT_OF(values), values}};
  cr_expect_eq(read_size("max_size\nNorth West", &way), 0);
  cr_expect_eq(read_size("max_size\nway.AREA", &way), 1);
  cr_expect_eq(read_size("max_size\nUP", &way), 3);
  cr_expect_eq(read_size("max_size\nUp", &way), -1);
  cr_expect_eq(read_size("max_size\ndown", &way), -1);
  expect_message("its values are north_west, área, up, UP");
  cr_expect_eq(read_size("max_size\nVERDADERO", &lol_bool_type), 1);
  cr_expect_eq(read_size("max_size\nSí", &lol_bool_type), 1);
  cr_expect_eq(read_size("max_size\nFalse", &lol_bool_type), 0);
  cr_expect_eq(read_size("max_size\n2", &lol_bool_type), -1);
  cr_expect_eq(read_size("max_size\n3.0", &lol_whole_type), 3000000);
  cr_expect_eq(read_size("max_size\n3.5", &lol_whole_type), -1);
  cr_expect_neq(read_size("max_size\n#1!", &lol_text_type), -1);
  cr_expect_eq(read_size("max_size\n#¡VALOR!", &lol_text_type), -1);
  cr_expect_eq(read_size("max_size\n1", &(lol_type){.kind = LOL_OBJECT}), -1);
}

Test(csv, fractions_get_one_warning) {
  cr_expect_eq(read_size("max_size\n-2/3", &lol_number_type), -666667);
  expect_message("warning: -2/3 is read as a fraction, though it might be a date");
  static const char *const others[] = {"1/0", "1/2/2024", "1 1/2", "1/", "1/3000000", "0.5/2"};
  for (size_t i = 0; i < COUNT_OF(others); i++) {
    cr_expect_eq(read_size(arena_format(&arena, "max_size\n%s", others[i]), &lol_number_type), -1, "%s", others[i]);
  }
}

Test(csv, error_values_in_any_language) {
  static const char *const errors[] = {"#NV", "########", "#N/B", "#Н/Д", "#I/T", "#YOK", "Fehler:502"};
  for (size_t i = 0; i < COUNT_OF(errors); i++) {
    const char *text = arena_format(&arena, "max_size;name\n%s;a", errors[i]);
    cr_expect_eq(read_size(text, &lol_number_type), -1);
    expect_message("error: the spreadsheet saved its error");
    cr_expect_neq(read_size(text, &lol_text_type), -1);
    expect_message("is read as a text, though it looks like");
  }
}

Test(csv, rows_behind_a_hash_are_skipped_with_one_warning) {
  struct table *table = parse("name,max_size\n# Light, heavy, and the rest\na,1\n#OLD,2\n#1 Rifle,3\n,#4\n####\n");
  cr_assert(table && table->rows.count == 3, "%s", messages());
  cr_expect_str_eq(cell_of(table, 1, "name")->text, "#1 Rifle");
  cr_expect_eq(diagnostics.all.count, 1);
  expect_message("warning: this row and 2 more start with #, so they are not read (row 2");
}

Test(csv, names_from_headers_and_cells) {
  static const char *const headers[] = {"minDamage", "Min. damage", "min/damage", "MÍN_DAMAGE", "min (damage)"};
  for (size_t i = 0; i < COUNT_OF(headers); i++) {
    cr_expect_str_eq(loose_name(&arena, headers[i]), "mindamage");
  }
  cr_expect_str_eq(loose_name(&arena, "Żółć % +"), "zołc%+");
  cr_expect_str_eq(class_name_from(&arena, "Archer's Bow +1"), "archers_bow_1");
  cr_expect_str_eq(class_name_from(&arena, "«E\xCC\x81pée — d’Or»"), "épée_dor");
  cr_expect_str_eq(class_name_from(&arena, "__a__b__"), "a_b");
  cr_expect_str_eq(class_name_from(&arena, "?!"), "");
}

Test(csv, formulas) {
  static const char *const cases[][2] = {
      {"2,5 %", "0.025"}, {"FALSO", "false"},   {"max(1,5)", "max(1,5)"}, {"1/3", "1/3"},    {"100/10/2", "100/10/2"},
      {"1/2/2024", NULL}, {"2024-02-01", NULL}, {"(500)", NULL},          {"#DIV/0!", NULL}, {"1.000", NULL},
  };
  for (size_t i = 0; i < COUNT_OF(cases); i++) {
    struct table *table = parse(arena_format(&arena, "name;max_size\na;%s", cases[i][0]));
    const char *formula = table_read_formula(table, cell_of(table, 0, "max_size"));
    cr_expect_str_eq(formula ? formula : "refused", cases[i][1] ? cases[i][1] : "refused");
    cr_expect_eq(diagnostics.error_count, formula ? 0 : 1);
  }
}

static struct table *parse_repeated(const char *before, const char *row, size_t count, const char *after) {
  struct buffer text = {0};
  buffer_add(&text, before);
  for (size_t i = 0; i < count; i++) {
    buffer_add(&text, row);
  }
  buffer_add(&text, after);
  return parse(buffer_finish(&text, &arena));
}

Test(csv, limits) {
  cr_expect_not_null(parse_repeated("", "title\n", MAX_TITLE_ROWS, "name\n"));
  cr_expect_null(parse_repeated("", "title\n", MAX_TITLE_ROWS + 1, "name\n"));
  cr_expect_not_null(parse_repeated("name,b,c,d,e,f,g,h\n", "x,x,x,x,x,x,x,x\n", MAX_TABLE_CELLS / 8 - 1, ""));
  cr_expect_null(parse_repeated("name,b,c,d,e,f,g,h\n", "x,x,x,x,x,x,x,x\n", MAX_TABLE_CELLS / 8 - 1, "x"));
  expect_message("more than the limit of 1000000 cells");
}
