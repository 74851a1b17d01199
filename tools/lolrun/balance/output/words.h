/* Figures and words as people and shells read them. */
#ifndef TOOLS_LOLRUN_BALANCE_WORDS_H
#define TOOLS_LOLRUN_BALANCE_WORDS_H

#include "codegen/base/buffer.h"
#include "tools/lolrun/balance/statistics/estimate.h"

const char *number_text(struct arena *arena, lol_number number); /* exact */

/* These keep only the places that the interval can tell apart. A share is a percentage. */
const char *estimate_text(struct arena *arena, struct estimate estimate, bool is_share);
const char *interval_text(struct arena *arena, struct estimate estimate, bool is_share);

/* "1 run", "2 runs". */
const char *count_text(struct arena *arena, uint64_t count, const char *noun);

/* A number, a bool or an enum's value, as a formula. */
void write_scalar(const lol_type *type, lol_number value, struct buffer *out);

/* Adds a space and one word of this system's shell, in quotes where it needs them. */
void add_shell_word(struct buffer *out, const char *word);

#endif
