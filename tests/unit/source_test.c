/* Encodings, places and snippets. */
#include "codegen/base/diagnostics.h"
#include "codegen/base/unicode.h"

#include <criterion/criterion.h>
#include <string.h>

static struct arena arena;
static struct diagnostics diagnostics = {.arena = &arena};

static void free_arena(void) {
  arena_free(&arena);
}

TestSuite(source, .fini = free_arena, .timeout = 60);

#define DECODE(bytes) source_decode(&arena, &diagnostics, "f", bytes, sizeof(bytes) - 1)

static void expect_refusal(const struct source *source, const char *start) {
  struct buffer text = {0};
  diagnostics_render(&diagnostics, false, &text);
  cr_expect_null(source);
  cr_expect(strncmp(buffer_text(&text), start, strlen(start)) == 0, "%s", buffer_text(&text));
  buffer_free(&text);
  diagnostics = (struct diagnostics){.arena = &arena};
}

Test(source, every_encoding_gives_the_same_text) {
  const struct source *sources[] = {
      DECODE("ñ €\nx\n"),
      DECODE("\xEF\xBB\xBFñ €\r\nx\r\n"),
      DECODE("\xFF\xFE\xF1\0 \0\xAC\x20\r\0\n\0x\0\n\0"),
      DECODE("\xFE\xFF\0\xF1\0 \x20\xAC\0\n\0x\0\n"),
      DECODE("\xF1\0 \0\xAC\x20\n\0x\0\n\0"),
      DECODE("\0\xF1\0 \x20\xAC\0\n\0x\0\n"),
      DECODE("\xFF\xFE\0\0\xF1\0\0\0 \0\0\0\xAC\x20\0\0\n\0\0\0x\0\0\0\n\0\0\0"),
  };
  for (size_t i = 0; i < COUNT_OF(sources); i++) {
    cr_assert_not_null(sources[i], "%zu", i);
    cr_expect_str_eq(sources[i]->text, "ñ €\nx\n", "%zu", i);
  }
  cr_expect_str_eq(DECODE("\xFF\xFE\x3D\xD8\x00\xDE")->text, "😀");
  cr_expect_str_eq(DECODE("")->text, "");
}

Test(source, what_is_not_utf8_is_windows_1252_with_a_warning) {
  cr_expect_str_eq(DECODE("a\n\x84Spie\xDF\x93 \x80\r")->text, "a\n„Spieß“ €\n");
  expect_refusal(NULL, "f:2:1: warning: this file is not UTF-8");
}

Test(source, what_is_not_text_is_refused_at_its_place) {
  expect_refusal(DECODE("first line\nab\0cd and more"), "f:2:3: error: there is a NUL");
  expect_refusal(DECODE("\xEF\xBB\xBF\xF1"), "f:1:1: error: the file seems to be in UTF-8");
  expect_refusal(DECODE("a\x81"), "f:1:2: error: the file seems to be in WINDOWS-1252");
  expect_refusal(DECODE("\xFF\xFEx\0y"), "f:1:2: error: the file seems to be in UTF-16");
  expect_refusal(DECODE("\xFF\xFEx\0\x3D\xD8y\0"), "f:1:2: error: the file seems to be in UTF-16");
  expect_refusal(DECODE("PK\3\4\0\0"), "f:1:1: error: this is a workbook");
}

Test(source, size_limit) {
  char *bytes = memset(NEW_ARRAY(&arena, char, MAX_SOURCE_BYTES + 1), 'x', MAX_SOURCE_BYTES + 1);
  const struct source *source = source_decode(&arena, &diagnostics, "f", bytes, MAX_SOURCE_BYTES);
  cr_assert_not_null(source);
  cr_expect_eq(place_position((struct place){source, MAX_SOURCE_BYTES, 0}).column, MAX_SOURCE_BYTES + 1);
  expect_refusal(source_decode(&arena, &diagnostics, "f", bytes, MAX_SOURCE_BYTES + 1),
                 "error: f is larger than the limit of 16 MB");
  expect_refusal(source_read(&arena, &diagnostics, "/dev/zero", (struct place){0}), "error: /dev/zero is larger");
}

Test(source, positions_count_characters_both_ways) {
  struct buffer text = {0};
  for (int i = 0; i < 500; i++) {
    buffer_add(&text, i % 97 == 96 ? "\n" : "añ€😀");
  }
  const struct source *source = source_from_text(&arena, "f", buffer_finish(&text, &arena));
  struct position expected = {1, 1};
  for (uint32_t offset = 0; offset <= source->length; offset++) {
    if (!lol_continues_character(source->text[offset])) {
      struct position found = place_position((struct place){source, offset, 0});
      cr_assert(found.line == expected.line && found.column == expected.column, "at %u", offset);
      cr_assert_eq(place_at(source, expected).offset, offset);
      bool ends_line = source->text[offset] == '\n';
      expected = (struct position){expected.line + ends_line, ends_line ? 1 : expected.column + 1};
    }
  }
  cr_expect_eq(place_at(source, (struct position){1, 9999}).offset, 960);
  cr_expect_eq(place_at(source, (struct position){9999, 1}).offset, source->length);
}

Test(source, a_snippet_finds_its_words_in_the_source) {
  static const struct {
    enum snippet_style style;
    const char *spelling, *value;
  } cases[] = {
      {SNIPPET_PLAIN, "a + word", "a + word"},
      {SNIPPET_PLAIN, "a +\n\n    word", "a +\nword"},
      {SNIPPET_SINGLE_QUOTED, "'it''s ñ word'", "it's ñ word"},
      {SNIPPET_DOUBLE_QUOTED, "\"\\\"\\u00f1\\\"\\n\\t\\\\\n  \\\n  word\"", "\"ñ\"\n\t\\ word"},
      {SNIPPET_LITERAL, "|- # remark\n\n  a  \n    word\n", "\na\n  word"},
      {SNIPPET_FOLDED, ">\n  a\n  word\n", "a word\n"},
      {SNIPPET_CELL, "\"\"\"a\"\", word\"", "\"a\", word"},
  };
  for (size_t i = 0; i < COUNT_OF(cases); i++) {
    const struct source *source = source_from_text(&arena, "f", arena_format(&arena, "k: %s", cases[i].spelling));
    struct snippet snippet = snippet_from_scalar(&arena, source, 3, cases[i].style, cases[i].value);
    struct place place = snippet_place(&snippet, (size_t)(strstr(snippet.text, "word") - snippet.text), 4);
    cr_expect_eq(source->text + place.offset, strstr(source->text, "word"), "%s", cases[i].spelling);
    cr_expect_eq(place.length, 4);
    cr_expect_eq(snippet_place(&snippet, snippet.length, 0).offset, place.offset + 4, "%s", cases[i].spelling);
  }
}

Test(source, names_fold) {
  cr_expect_str_eq(text_fold(&arena, "DAÑO Máx-ÿ"), "dano_max_y");
  cr_expect_str_eq(text_fold(&arena, "EJE\xCC\x81RCITO"), "ejercito");
  cr_expect_str_eq(text_lower(&arena, "BASTÓN ŁŽ ΔЖЁ × 中"), "bastón łž δжё × 中");
}
