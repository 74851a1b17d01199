/* Numbers with a sign or as a percentage. */
#include "lol_functions.h"
#include "lol_number.h"

#include <stdio.h>

enum { PERCENT = 100 };

void lol_write_styled(lol_world *world, lol_number x, int width, int places, int style) {
  lol_digits digits = lol_digits_of(style & LOL_AS_PERCENT ? lol_times(world, x, PERCENT) : x, places);
  char text[sizeof digits.text + sizeof "+%"];
  int length = snprintf(text, sizeof text, "%s%s%s", (style & LOL_WITH_SIGN) && digits.text[0] != '-' ? "+" : "",
                        digits.text, style & LOL_AS_PERCENT ? "%" : "");
  for (int padded = length; padded < width; padded++) {
    lol_write(world, " ", 1);
  }
  lol_write(world, text, (size_t)length);
  lol_spend(world, 1 + (width > length ? width : length) / LOL_MEMBERS_A_STEP);
}
