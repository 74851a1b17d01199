/* Numbers as spreadsheets write them: 2.5, 2,5, 1.234,5, 25 %, 1E+06. */
#ifndef CODEGEN_BASE_NUMERAL_H
#define CODEGEN_BASE_NUMERAL_H

#include "codegen/base/memory.h"

enum decimal_mark { NO_DECIMAL_MARK = 0, DECIMAL_POINT = 1 << 0, DECIMAL_COMMA = 1 << 1 };

struct numeral {
  enum { NUMERAL_NONE, NUMERAL_EXACT, NUMERAL_TOO_BIG, NUMERAL_TOO_FINE /* it rounds to 0 */ } kind;
  lol_number value;       /* rounded to six places */
  enum decimal_mark mark; /* that it has, or that its marks for thousands leave */
  bool is_ambiguous;      /* like 1.000: `value` takes the mark as decimal, but it might set off thousands */
};

/* All of `text` must be the number. */
struct numeral numeral_read(const char *text);
struct numeral numeral_read_fraction(const char *text); /* such as 1/8 */

#endif
