/* The JSON writer. */
#include "lol_blocks.h"
#include "tools/lolrun/json.h"

#include <criterion/criterion.h>
#include <math.h>

TestSuite(json, .timeout = 20);

static void expect_written(struct buffer *out, const char *expected) {
  cr_expect_str_eq(buffer_text(out), expected);
  buffer_free(out);
}

static void expect_string(const char *text, const char *expected) {
  struct buffer out = {0};
  json_string(&out, text);
  expect_written(&out, expected);
}

Test(json, commas_go_between_values_whatever_the_strings_end_in) {
  struct buffer out = {0};
  json_open_object(&out);
  json_open_array(json_key(&out, "a:"));
  json_string(&out, "[");
  json_open_array(&out);
  json_close_array(&out);
  json_bool(&out, false);
  json_close_array(&out);
  json_string(json_key(&out, "b"), NULL);
  json_close_object(&out);
  expect_written(&out, "{\"a:\":[\"[\",[],false],\"b\":null}");
}

Test(json, control_characters_are_escaped_and_letters_are_not) {
  expect_string("\"\\\n\t\x1b\x7f", "\"\\\"\\\\\\n\\u0009\\u001b\\u007f\"");
  expect_string("\xc2\x9b\xe2\x80\xa8", "\"\\u009b\\u2028\"");
  expect_string("ñ€🗡", "\"ñ€🗡\"");
  struct buffer out = {0};
  json_bytes(&out, "a\0b", 3);
  expect_written(&out, "\"a\\u0000b\"");
}

Test(json, each_byte_that_is_not_utf8_is_replaced) {
  expect_string("\xf1z", "\"\\ufffdz\"");
  expect_string("\xe2\x82", "\"\\ufffd\\ufffd\"");
  expect_string("\xc0\xaf", "\"\\ufffd\\ufffd\"");
  expect_string("\xed\xa0\x80", "\"\\ufffd\\ufffd\\ufffd\"");
  expect_string("\xf4\x90\x80\x80", "\"\\ufffd\\ufffd\\ufffd\\ufffd\"");
}

Test(json, numbers_are_exact) {
  struct buffer out = {0};
  json_number(&out, INT64_MIN);
  json_number(&out, 2500000);
  json_count(&out, UINT64_MAX);
  json_double(&out, 0.1);
  json_double(&out, 0.30000000000000004);
  json_double(&out, NAN);
  expect_written(&out, "-9223372036854.775808,2.5,18446744073709551615,0.1,0.30000000000000004,null");
}

Test(json, values_go_by_their_types) {
  static const char *const names[] = {"low", "high"};
  static const lol_enum tide = {"tide", 2, names};
  static const lol_type tide_type = {.kind = LOL_ENUM, .enumeration = &tide};
  static const lol_type list_type = {.kind = LOL_LIST, .element = &tide_type};
  static const lol_type object_type = {.kind = LOL_OBJECT};
  static const lol_cell cells[] = {{.number = 1}, {.number = 0}};
  static const lol_block list = LOL_CONSTANT_LIST('n', cells);
  struct buffer out = {0};
  static const lol_world world;
  json_value(&out, &world, &list_type, (lol_cell){.block = &list});
  json_value(&out, &world, &list_type, (lol_cell){.block = NULL});
  json_value(&out, &world, &lol_text_type, (lol_cell){.block = NULL});
  json_value(&out, &world, &object_type, (lol_cell){.ref = 0});
  expect_written(&out, "[\"high\",\"low\"],[],\"\",null");
}
