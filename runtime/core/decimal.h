/* The value of decimal digits. Formulas, tables and hosts each write numbers in their own way, and all end here. */
#ifndef LOL_DECIMAL_H
#define LOL_DECIMAL_H

#include <stdbool.h>
#include <stdint.h>

enum { LOL_DECIMAL_PLACES = 6 }; /* of a lol_number */

typedef struct lol_decimal {
  uint64_t value; /* rounded towards zero; UINT64_MAX if it would be that or more */
  bool is_cut;    /* a digit other than 0 was dropped */
  bool rounds_up; /* what was dropped is a half or more */
} lol_decimal;

static inline uint64_t lol_append_digit(uint64_t value, unsigned digit) {
  return value > (UINT64_MAX - digit) / 10 ? UINT64_MAX : value * 10 + digit;
}

/* The digits from `start` to before `end` as one whole number, times ten to the power of `shift`. Other characters
   among them, such as a point, are passed over. */
static inline lol_decimal lol_read_decimal(const char *start, const char *end, long shift) {
  lol_decimal decimal = {0};
  for (; shift < 0 && end > start; end--) {
    if (end[-1] >= '0' && end[-1] <= '9') {
      decimal.is_cut = decimal.is_cut || end[-1] != '0';
      decimal.rounds_up = ++shift == 0 && end[-1] >= '5';
    }
  }
  for (; start < end; start++) {
    if (*start >= '0' && *start <= '9') {
      decimal.value = lol_append_digit(decimal.value, (unsigned)(*start - '0'));
    }
  }
  for (; shift > 0; shift--) {
    decimal.value = lol_append_digit(decimal.value, 0);
  }
  return decimal;
}

#endif
