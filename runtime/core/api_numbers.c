/* Numbers to and from the host's integers, doubles and text. */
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

static bool is_digit(char character) {
  return character >= '0' && character <= '9';
}

/* The digits are added with their sign, since the least number has no positive twin. */
static bool parse_digits(const char *text, int64_t sign, lol_number *number) {
  if (!is_digit(*text)) {
    return false;
  }
  for (; is_digit(*text); text++) {
    if (lol_product_overflows(*number, 10, number) ||
        lol_sum_overflows(*number, sign * (*text - '0') * LOL_ONE, number)) {
      return false;
    }
  }
  if (text[0] == '.' && is_digit(text[1])) {
    text++;
    for (int64_t worth = LOL_ONE / 10; worth > 0 && is_digit(*text); worth /= 10, text++) {
      if (lol_sum_overflows(*number, sign * (*text - '0') * worth, number)) {
        return false;
      }
    }
  }
  return *text == '\0';
}

bool lol_number_parse(const char *text, lol_number *number) {
  lol_number value = 0;
  bool parsed = text && parse_digits(text + (*text == '-' || *text == '+'), *text == '-' ? -1 : 1, &value);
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
