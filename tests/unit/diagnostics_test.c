/* How errors are gathered and printed. */
#include "codegen/base/diagnostics.h"

#include <criterion/criterion.h>
#include <string.h>

static struct arena arena;
static struct diagnostics diagnostics = {.arena = &arena};

static void free_arena(void) {
  arena_free(&arena);
}

TestSuite(diagnostics, .fini = free_arena, .timeout = 60);

static const char *rendered(void) {
  struct buffer text = {0};
  diagnostics_render(&diagnostics, false, &text);
  return buffer_finish(&text, &arena);
}

Test(diagnostics, show_in_order_with_their_lines_and_no_repeats) {
  const struct source *source = source_from_text(&arena, "a.yaml", "año: x\n\t中 damge\n");
  for (int i = 0; i < 2; i++) {
    report_error(&diagnostics, (struct place){source, 13, 100}, "no member '%s'", "damge");
    report_hint(&diagnostics, "try again");
    report_note(&diagnostics, (struct place){source, 0, 4}, "see here");
  }
  report_warning(&diagnostics, (struct place){source, 6, 0}, "odd");
  report_error(&diagnostics, (struct place){0}, "nowhere");
  cr_expect_str_eq(rendered(), "error: nowhere\n"
                               "a.yaml:1:6: warning: odd\n"
                               "    1 | año: x\n"
                               "      |      ^\n"
                               "a.yaml:2:4: error: no member 'damge'\n"
                               "    2 |  中 damge\n"
                               "      |     ^~~~~\n"
                               "      = try again\n"
                               "a.yaml:1:1: note: see here\n"
                               "    1 | año: x\n"
                               "      | ^~~\n");
}

Test(diagnostics, cannot_steer_the_terminal) {
  const struct source *source = source_from_text(&arena, "a\x1B.lol", "\x1B[2J\xC2\x9B");
  report_error(&diagnostics, (struct place){source, 0, 1}, "bad \a\xFF\nname");
  cr_expect_str_eq(rendered(), "a�.lol:1:1: error: bad �� name\n    1 | �[2J�\n      | ^\n");
}

Test(diagnostics, cut_long_lines_around_the_caret) {
  const char *text = arena_format(&arena, "%050000dX%050000d", 0, 0);
  report_error(&diagnostics, (struct place){source_from_text(&arena, "f", text), 50000, 1}, "here");
  cr_expect_str_eq(
      rendered(), arena_format(&arena, "f:1:50001: error: here\n    1 | ...%080dX%079d...\n      | %83s^\n", 0, 0, ""));
  report_error(&diagnostics, (struct place){0}, "%s is the cause", text);
  cr_expect_lt(strlen(rendered()), 3000);
  cr_expect_not_null(strstr(rendered(), "0 is the cause\n"));
}

Test(diagnostics, warnings_do_not_crowd_out_errors) {
  for (int i = 0; i < MAX_DIAGNOSTICS + 2; i++) {
    report_warning(&diagnostics, (struct place){0}, "slip %d", i);
  }
  for (int i = 0; i < MAX_DIAGNOSTICS + 1; i++) {
    cr_expect_eq(diagnostics_full(&diagnostics), i == MAX_DIAGNOSTICS);
    report_error(&diagnostics, (struct place){0}, "fault %d", i);
    report_hint(&diagnostics, "hint %d", i);
  }
  cr_expect_eq(diagnostics.error_count, MAX_DIAGNOSTICS + 1);
  cr_expect_not_null(strstr(rendered(), "error: fault 99\n      = hint 99\n... and 3 more\n"));
}

static const char *nearest(const char *wanted) {
  static const char *const names[] = {"damage", "image", "weight", "x", "life"};
  struct suggestion suggestion = {.wanted = wanted};
  for (size_t i = 0; i < COUNT_OF(names); i++) {
    suggestion_consider(&suggestion, names[i]);
  }
  return suggestion.best ? suggestion.best : "nothing";
}

Test(diagnostics, suggest_only_what_is_near) {
  cr_expect_str_eq(nearest("damge"), "damage");
  cr_expect_str_eq(nearest("wieght"), "weight");
  cr_expect_str_eq(nearest("LIFE"), "life");
  cr_expect_str_eq(nearest("y"), "nothing");
  cr_expect_str_eq(nearest("armour"), "nothing");
}
