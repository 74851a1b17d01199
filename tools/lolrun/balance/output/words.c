/* Figures and words as people and shells read them. */
#include "tools/lolrun/balance/output/words.h"

#include "codegen/os/os.h"
#include "lol_number.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_PLACES = 6 };

const char *number_text(struct arena *arena, lol_number number) {
  lol_digits digits = lol_digits_of(number, -1);
  return arena_copy(arena, digits.text, strlen(digits.text));
}

/* Two digits of the margin, or every place if there is none. */
static const char *rounded(struct arena *arena, lol_number number, struct estimate estimate, bool is_share) {
  lol_number scale = is_share ? 100 : 1;
  double margin = estimate_margin(estimate) * (double)scale;
  int places = margin > 0 ? MOST_PLACES : -1;
  for (; places > 0 && margin >= 100; places--) {
    margin /= 10;
  }
  lol_digits digits = lol_digits_of(number * scale, places);
  return arena_format(arena, "%s%s", digits.text, is_share ? "%" : "");
}

const char *estimate_text(struct arena *arena, struct estimate estimate, bool is_share) {
  return rounded(arena, estimate.value, estimate, is_share);
}

const char *interval_text(struct arena *arena, struct estimate estimate, bool is_share) {
  if (!estimate.bounded) {
    return "-";
  }
  return arena_format(arena, "%s to %s", rounded(arena, estimate.low, estimate, is_share),
                      rounded(arena, estimate.high, estimate, is_share));
}

const char *count_text(struct arena *arena, uint64_t count, const char *noun) {
  return arena_format(arena, "%" PRIu64 " %s%s", count, noun, count == 1 ? "" : "s");
}

void write_scalar(const lol_type *type, lol_number value, struct buffer *out) {
  if (type->kind == LOL_ENUM) {
    buffer_format(out, "%s.%s", type->enumeration->name, type->enumeration->values[value]);
  } else if (type->kind == LOL_BOOL) {
    buffer_add(out, value ? "true" : "false");
  } else {
    buffer_add(out, lol_digits_of(value, -1).text);
  }
}

void add_shell_word(struct buffer *out, const char *word) {
  buffer_add(out, " ");
  os_add_shell_word(out, word);
}
