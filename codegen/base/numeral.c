/* Numbers as spreadsheets write them. */
#include "codegen/base/numeral.h"

#include "codegen/base/unicode.h"
#include "decimal.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define MINUS_SIGN "\xE2\x88\x92"

enum { PLACES = 6, GROUP_DIGITS = 3, EXPONENT_DIGITS = 3 };

static bool take(const char **text, const char *expected) {
  bool is_there = strncmp(*text, expected, strlen(expected)) == 0;
  *text += is_there ? strlen(expected) : 0;
  return is_there;
}

static bool could_lead_groups(const char *text) {
  size_t digits = strspn(text, DIGITS);
  return digits >= 1 && digits <= GROUP_DIGITS && text[0] != '0';
}

/* The end of the digits before the decimal mark, with whatever sets off their thousands. */
static const char *skip_whole_part(const char *text) {
  const char *mark = text + strspn(text, DIGITS);
  bool could_be_decimal = *mark == '.' || *mark == ',';
  size_t mark_length = could_be_decimal || *mark == '\'' || *mark == '_' ? 1 : space_length(mark);
  if (!could_lead_groups(text) || mark_length == 0 || *mark == '\n') {
    return mark;
  }
  const char *end = mark;
  size_t groups = 0;
  for (; strncmp(end, mark, mark_length) == 0 && strspn(end + mark_length, DIGITS) == GROUP_DIGITS; groups++) {
    end += mark_length + GROUP_DIGITS;
  }
  bool has_fraction = *end == '.' || *end == ',';
  if (could_be_decimal && (has_fraction ? *end == *mark : groups == 1)) {
    return mark;
  }
  return end;
}

static bool take_exponent(const char **text, long *exponent) {
  if (**text != 'e' && **text != 'E') {
    return false;
  }
  const char *digits = *text + 1 + ((*text)[1] == '+' || (*text)[1] == '-');
  size_t count = strspn(digits, DIGITS);
  if (count == 0 || count > EXPONENT_DIGITS) {
    return false;
  }
  *exponent = strtol(*text + 1, NULL, 10);
  *text = digits + count;
  return true;
}

/* Sets the value to the digits between `start` and `end`, times ten to the power of `shift`, and rounds it. */
static void evaluate(struct numeral *numeral, const char *start, const char *end, long shift) {
  lol_decimal decimal = lol_read_decimal(start, end, shift);
  if (decimal.value > (uint64_t)INT64_MAX - decimal.rounds_up) {
    numeral->kind = NUMERAL_TOO_BIG;
    return;
  }
  numeral->value = (lol_number)decimal.value + decimal.rounds_up;
  numeral->kind = decimal.is_cut && numeral->value == 0 ? NUMERAL_TOO_FINE : NUMERAL_EXACT;
}

static bool take_sign(const char **text) {
  return !take(text, "+") && (take(text, "-") || take(text, MINUS_SIGN));
}

static enum decimal_mark mark_of(char character, bool marks_thousands) {
  if (character != '.' && character != ',') {
    return NO_DECIMAL_MARK;
  }
  return (character == '.') != marks_thousands ? DECIMAL_POINT : DECIMAL_COMMA;
}

/* numeral = [sign] whole_part [mark digits] [exponent] [space] ["%"] */
struct numeral numeral_read(const char *text) {
  struct numeral numeral = {0};
  bool is_negative = take_sign(&text);
  const char *mark = skip_whole_part(text);
  size_t places = *mark == '.' || *mark == ',' ? strspn(mark + 1, DIGITS) : 0;
  const char *end = places ? mark + 1 + places : mark;
  const char *rest = end;
  long exponent = 0;
  bool has_exponent = take_exponent(&rest, &exponent);
  rest += space_length(rest);
  exponent -= take(&rest, "%") ? 2 : 0;
  if (end == text || *rest) {
    return numeral;
  }
  numeral.mark = places ? mark_of(*mark, false) : mark_of(text[strspn(text, DIGITS)], true);
  numeral.is_ambiguous =
      places == GROUP_DIGITS && !has_exponent && could_lead_groups(text) && mark == text + strspn(text, DIGITS);
  evaluate(&numeral, text, end, PLACES + exponent - (long)places);
  numeral.value = is_negative ? -numeral.value : numeral.value;
  return numeral;
}

/* fraction = [sign] digits "/" digits */
struct numeral numeral_read_fraction(const char *text) {
  enum { MOST_DIGITS = 12 };
  bool is_negative = take_sign(&text);
  size_t above = strspn(text, DIGITS);
  const char *slash = text + above + strspn(text + above, " ");
  const char *second = *slash == '/' ? slash + 1 + strspn(slash + 1, " ") : "";
  size_t below = strspn(second, DIGITS);
  if (above == 0 || above > MOST_DIGITS || below == 0 || below > MOST_DIGITS || second[below]) {
    return (struct numeral){0};
  }
  lol_number dividend = strtoll(text, NULL, 10) * LOL_ONE;
  lol_number divisor = strtoll(second, NULL, 10);
  if (divisor == 0) {
    return (struct numeral){0};
  }
  lol_number value = (dividend + divisor / 2) / divisor;
  return (struct numeral){.kind = dividend && !value ? NUMERAL_TOO_FINE : NUMERAL_EXACT,
                          .value = is_negative ? -value : value};
}
