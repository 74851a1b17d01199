/* YAML as a tree: what is read, what is refused, and the advice for each trap. */
#include "codegen/load/document.h"

#include <criterion/criterion.h>
#include <string.h>

static struct arena arena;
static struct diagnostics diagnostics;

static void free_arena(void) {
  arena_free(&arena);
}

TestSuite(document, .fini = free_arena, .timeout = 60);

static struct yaml *parse(const char *text) {
  diagnostics = (struct diagnostics){.arena = &arena};
  return document_parse(&arena, &diagnostics, source_from_text(&arena, "f", text));
}

static const char *messages(void) {
  struct buffer text = {0};
  diagnostics_render(&diagnostics, false, &text);
  return buffer_finish(&text, &arena);
}

struct trap {
  const char *text, *position, *advice;
};

static void expect_one_error_each(const struct trap *traps, size_t count) {
  for (size_t i = 0; i < count; i++) {
    parse(traps[i].text);
    const char *start = arena_format(&arena, "f:%s: error: ", traps[i].position);
    cr_expect(diagnostics.all.count == 1 && strncmp(messages(), start, strlen(start)) == 0 &&
                  strstr(messages(), traps[i].advice),
              "%s\nwanted %s%s, found\n%s", traps[i].text, start, traps[i].advice, messages());
  }
}

Test(document, what_yaml_changes_in_silence) {
  static const struct trap traps[] = {
      {"a: {life: max(1, 2), b: 3}", "1:11", "in quotes: 'max(1, 2)'"},
      {"a: {life: clamp(x,1,2)}", "1:11", "in quotes: 'clamp(x,1,2)'"},
      {"a: {doc: Long, straight, type: text}", "1:10", "in quotes: 'Long, straight'"},
      {"a: [1, max(2, 3), 4]", "1:8", "in quotes: 'max(2, 3)'"},
      {"a: [print \"it's, so\"]", "1:5", "in quotes: 'print \"it''s, so\"'"},
      {"a: {cost: 1,000,000}", "1:11", "1_000"},
      {"a: {cost: 2,5}", "1:11", "2.5"},
      {"a: [1,000]", "1:5", "1_000"},
      {"a: {life:5}", "1:9", "'life: '"},
      {"a: {b: 1, life:5}", "1:15", "'life: '"},
      {"a:\n  life:5", "2:7", "'life: '"},
      {"a: {name}", "1:5", "'name' has no value"},
      {"a: !dead", "1:4", "'not'"},
      {"a: ! dead", "1:4", "'not'"},
      {"a: &x 1", "1:4", "anchor"},
      {"a: *x", "1:4", "alias"},
      {"a:\n  <<: *x", "2:3", "'extends'"},
      {"a: >5\nb: 1", "1:4", "both of its sides"},
      {"a: “b”", "1:4", "straight quotes"},
      {"a: 1\nb: 2\n'a': 3", "3:1", "f:1:1: note"},
      {"a: \"b\\0c\"", "1:4", "NUL"},
      {"[a]: 1", "1:1", "a key must be"},
  };
  expect_one_error_each(traps, COUNT_OF(traps));
}

Test(document, what_yaml_refuses) {
  static const struct trap traps[] = {
      {"a: [b, c].sum(it)  # remark", "1:10", "in quotes: '[b, c].sum(it)'"},
      {"a: [b, c].sum(it)\nb: 1", "1:10", "in quotes: '[b, c].sum(it)'"},
      {"a: \"b\" == c", "1:8", "in quotes: '\"b\" == c'"},
      {"a: print \"b: c\"", "1:12", "in quotes: 'print \"b: c\"'"},
      {"a: >= 5", "1:5", "in quotes: '>= 5'"},
      {"a: - 5", "1:4", "in quotes: '- 5'"},
      {"a: {x: xs[0]}", "1:10", "in quotes"},
      {"a: [1, 2\nb: 3\n", "2:2", "f:1:4: note: check that this bracket is closed"},
      {"a: 'b\nc: d\n", "1:4", "never closed"},
      {"a: \"b\\d\"", "1:6", "backslash"},
      {"a:\n\tb: 1", "2:1", "indent with spaces"},
      {"a:\n  b: 1\n\tc: 2", "3:1", "indent with spaces"},
      {"a: |\n\tb", "2:1", "indent with spaces"},
      {"a:1\nb: 2", "1:2", "'a: '"},
      {"a: 1\nb:2\nc: 3", "2:2", "'b: '"},
      {"a: 1\nb\nc: 3", "2:1", "no colon"},
      {"a:\n  b\n    c: 3", "3:6", "f:2:3: note: if this is a key"},
      {"a: 1\n  b: 2", "2:3", "line it up"},
      {"a:\n    b: 1\n  c: 2", "3:3", "indentation"},
      {"a: 1\n---\nb: 2", "2:1", "second YAML document"},
      {"- a", "1:1", "a map of keys"},
      {"a: 1\n# b\x0C", "2:4", "U+000C"},
      {"# a\xE2\x80\xA8"
       "b: 1",
       "1:4", "U+2028"},
  };
  expect_one_error_each(traps, COUNT_OF(traps));
}

Test(document, what_only_looks_like_a_trap) {
  static const char *const texts[] = {
      "a: [1,2,300]",
      "a: [f(x), g(\")\")]",
      "a: {b: , c: ''}",
      "a: >2\n   b",
      "doc: “b”",
      "doc:\n  see:this",
      "---\na: 1\n...\n---\n",
      "“title”: b",
      "",
  };
  for (size_t i = 0; i < COUNT_OF(texts); i++) {
    cr_expect_not_null(parse(texts[i]));
    cr_expect_str_eq(messages(), "", "%s", messages());
  }
}

Test(document, invisible_white_space_changes_nothing) {
  static const char *const texts[] = {
      "a:\n\t\n  b: |\n        \n    x \t\n\t\n    y\n",
      "a:\t\n\t# remark\n  b:\xC2\xA0|\n\n\xC2\xA0 \xC2\xA0 x\n\n    y",
  };
  for (size_t i = 0; i < COUNT_OF(texts); i++) {
    const struct yaml *value = document_find(document_find(parse(texts[i]), "a"), "b");
    cr_assert_not_null(value, "%s", messages());
    cr_expect_str_eq(value->scalar.text, "\nx\n\ny\n");
    cr_expect_eq(value->scalar.source->text[snippet_place(&value->scalar, 4, 1).offset], 'y');
  }
  cr_expect_str_eq(document_text(document_find(parse("a: '5\xC2\xA0kg'"), "a")), "5\xC2\xA0kg");
}

static struct yaml *parse_repeated(const char *opening, const char *closing, size_t count, const char *form) {
  struct buffer text = {0};
  for (size_t i = 0; i < 2 * count; i++) {
    buffer_add(&text, i < count ? opening : closing);
  }
  return parse(arena_format(&arena, "a: [%s%s]", buffer_finish(&text, &arena), form));
}

Test(document, limits) {
  cr_expect_not_null(parse_repeated("[", "]", MAX_YAML_DEPTH - 2, ""));
  cr_expect_null(parse_repeated("[", "]", MAX_YAML_DEPTH - 1, ""));
  cr_expect_null(parse_repeated("[", "]", 1000000, ""));
  cr_expect_not_null(strstr(messages(), "nested deeper than the limit of 64"));
  cr_expect_not_null(parse_repeated("x,", "", MAX_YAML_VALUES - 3, ""));
  arena_free(&arena);
  cr_expect_null(parse_repeated("x,", "", MAX_YAML_VALUES - 3, "x"));
  cr_expect_not_null(strstr(messages(), "more than the limit of 1000000 keys and values"));
}
