/* Numbers to and from the host's integers, doubles and text. */
#include "decimal.h"
#include "lol_host.h"

lol_number lol_number_from_int(int64_t value) {
  lol_number number = 0;
  if (lol_product_overflows(value, LOL_ONE, &number)) {
    return value < 0 ? INT64_MIN : INT64_MAX;
  }
  return number;
}

lol_number lol_number_from_double(double value) {
  const double limit = 9223372036854775808.0;
  double scaled = value * (double)LOL_ONE;
  if (scaled > -limit && scaled < limit) {
    lol_number truncated = (lol_number)scaled;
    double rest = scaled - (double)truncated;
    return truncated + (rest >= 0.5) - (rest <= -0.5);
  }
  if (scaled > 0) {
    return INT64_MAX;
  }
  return scaled < 0 ? INT64_MIN : 0;
}

int64_t lol_number_to_int(lol_number number) {
  return lol_over(number, LOL_ONE);
}

double lol_number_to_double(lol_number number) {
  return (double)number / (double)LOL_ONE;
}

static bool parse_number(const char *text, lol_number *number) {
  static const char digits[] = "0123456789";
  bool is_negative = *text == '-';
  text += is_negative || *text == '+';
  const char *point = text + strspn(text, digits);
  size_t places = *point == '.' ? strspn(point + 1, digits) : 0;
  const char *end = places ? point + 1 + places : point;
  if (point == text || *end || places > LOL_DECIMAL_PLACES) {
    return false;
  }
  uint64_t size = lol_read_decimal(text, end, LOL_DECIMAL_PLACES - (long)places).value;
  if (size > (uint64_t)INT64_MAX + is_negative) {
    return false;
  }
  *number = is_negative && size ? -(lol_number)(size - 1) - 1 : (lol_number)size;
  return true;
}

bool lol_number_parse(const char *text, lol_number *number) {
  lol_number value = 0;
  bool parsed = text && parse_number(text, &value);
  if (number) {
    *number = parsed ? value : 0;
  }
  return parsed;
}

lol_number_text lol_number_format(lol_number number) {
  lol_digits digits = lol_digits_of(number, -1);
  lol_number_text result = {{0}};
  memcpy(result.text, digits.text, strlen(digits.text) + 1);
  return result;
}
