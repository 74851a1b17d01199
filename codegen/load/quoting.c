/* Says how to keep a value from YAML. Quotes do that, but where a text is wanted they also turn a formula into plain
   words. The type is not known when YAML fails, so a formula that could give a text gets advice that is safe there. */
#include "codegen/load/traps.h"

#include "codegen/check/builtins.h"
#include "codegen/syntax/parser.h"

#include <string.h>

enum { LONGEST_QUOTED_VALUE = 100 };

static bool call_may_give_text(const struct node *call) {
  const struct builtin *builtin = builtin_find(call->name, call->left ? BUILTIN_ON_LIST : BUILTIN_ALONE);
  return !builtin || (builtin->form != BUILTIN_NUMERIC && builtin->form != BUILTIN_COUNT &&
                      builtin->form != BUILTIN_SUM && builtin->form != BUILTIN_MIN && builtin->form != BUILTIN_MAX &&
                      builtin->form != BUILTIN_ANY && builtin->form != BUILTIN_ALL);
}

static bool may_give_text(const struct node *formula) {
  if (formula->kind == NODE_CHOICE) {
    return may_give_text(formula->right) && may_give_text(formula->third);
  }
  if (formula->kind == NODE_APPLY || formula->kind == NODE_MEMBER) {
    return call_may_give_text(formula);
  }
  return formula->kind == NODE_NAME || formula->kind == NODE_INDEX || formula->kind == NODE_TEXT ||
         (formula->kind == NODE_LITERAL && formula->type->kind == LOL_TEXT);
}

static bool is_formula_of_text(struct arena *arena, const char *text) {
  struct diagnostics problems = {.arena = arena};
  struct snippet snippet = snippet_of_source(source_from_text(arena, "", text));
  const struct node *formula = parse_formula(arena, &problems, &snippet);
  return problems.error_count == 0 && may_give_text(formula);
}

static const char *with_quotes_doubled(struct arena *arena, const char *text) {
  struct buffer doubled = {0};
  for (; *text; text++) {
    buffer_add_bytes(&doubled, *text == '\'' ? "''" : text, *text == '\'' ? 2 : 1);
  }
  return buffer_finish(&doubled, arena);
}

void hint_quotes(struct arena *arena, struct diagnostics *diagnostics, struct place value, bool in_brackets) {
  const char *text = arena_copy(arena, value.source->text + value.offset, value.length);
  bool is_short = value.length <= LONGEST_QUOTED_VALUE && !strchr(text, '\n');
  if (!is_formula_of_text(arena, text)) {
    if (is_short) {
      report_hint(diagnostics, "put the whole value in quotes: '%s'", with_quotes_doubled(arena, text));
    } else {
      report_hint(diagnostics, "put the whole value in single quotes, or on lines of its own under a |");
    }
  } else if (in_brackets) {
    const char *shown = is_short ? with_quotes_doubled(arena, text) : "...";
    report_hint(diagnostics, "if it gives a text, write '{%s}'; otherwise it needs only quotes: '%s'", shown, shown);
  } else {
    report_hint(diagnostics, "put | after the key's colon, and the formula on the next line, indented; in quotes, a "
                             "formula that gives a text would be shown as it is written");
  }
}
