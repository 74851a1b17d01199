/* Warns of a share that is written as if it were a count of hundredths, with no percent sign. */
#include "codegen/check/checker.h"

#include "lol_number.h"

/* Below this, a bare number in a `percent` layer may well be meant: 2 triples a stat. */
enum { LEAST_SUSPECT_PERCENT = 5, HUNDRED = 100 };

/* The source is asked, since a table's cell reaches the parser as a plain number. */
static bool has_percent_sign(struct place place) {
  return memchr(place.source->text + place.offset, '%', place.length) != NULL;
}

static bool is_number(const struct node *node) {
  return node->kind == NODE_LITERAL && node->type->kind == LOL_NUMBER;
}

void warn_of_sure_odds(struct checker *checker, const struct node *odds) {
  if (!is_number(odds) || odds->value.number <= LOL_ONE) {
    return;
  }
  report_warning(checker->diagnostics, odds->place, "this 'chance' is always true, since odds run from 0 to 1");
  if (odds->value.number <= HUNDRED * LOL_ONE && !has_percent_sign(odds->place)) {
    report_hint(checker->diagnostics, "did you mean %s%%?", lol_digits_of(odds->value.number, -1).text);
  }
}

void warn_of_bare_percent(struct checker *checker, const struct body *body) {
  bool is_negative = body->code->kind == NODE_NEGATE;
  const struct node *size = is_negative ? body->code->left : body->code;
  bool is_share = body->method->kind == METHOD_MODIFIER || body->method->kind == METHOD_AURA_SHARE;
  if (!is_share || body->method->layer != LOL_PERCENT || !is_number(size) ||
      size->value.number < LEAST_SUSPECT_PERCENT * LOL_ONE || has_percent_sign(body->place)) {
    return;
  }
  const char *number =
      arena_format(checker->arena, "%s%s", is_negative ? "-" : "", lol_digits_of(size->value.number, -1).text);
  report_warning(checker->diagnostics, body->place, "with no %% sign, this adds %s times '%s' to it", number,
                 body->method->name);
  report_hint(checker->diagnostics, "did you mean %s%%?", number);
}
