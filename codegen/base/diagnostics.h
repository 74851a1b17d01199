/* Errors and warnings: gathered as they are found, and printed with their source lines. */
#ifndef CODEGEN_BASE_DIAGNOSTICS_H
#define CODEGEN_BASE_DIAGNOSTICS_H

#include "codegen/base/buffer.h"
#include "codegen/base/source.h"

#include <stdio.h>

struct remark {
  struct place place; /* nowhere for a hint */
  const char *text;
};

/* An edit that would mend the fault, for an editor to offer. */
struct fix {
  struct place place; /* the bytes to replace; nowhere if there is no fix */
  const char *text;
};

struct diagnostic {
  bool is_error;
  struct place place;
  const char *message;
  size_t cause_length; /* of the message, without the names of a mixin and its class */
  VECTOR(struct remark) remarks;
  struct fix fix;
};

/* How many errors are kept between flushes, and how many warnings. The rest are only counted. */
enum { MAX_DIAGNOSTICS = 100 };

/* Starts as {.arena = arena}. */
struct diagnostics {
  struct arena *arena;
  VECTOR(struct diagnostic *) all;
  size_t error_count;
  size_t left_out;
  struct diagnostic *last; /* NULL if the last one reported was not kept */
};

/* A message says what is wrong in the designer's words, in lower case and with no full stop. */
LOL_PRINTF(3, 4) void report_error(struct diagnostics *diagnostics, struct place place, const char *format, ...);
LOL_PRINTF(3, 4) void report_warning(struct diagnostics *diagnostics, struct place place, const char *format, ...);

/* These add to the last one reported: what to do about it, and another place that has a part in it. */
LOL_PRINTF(2, 3) void report_hint(struct diagnostics *diagnostics, const char *format, ...);
LOL_PRINTF(3, 4) void report_note(struct diagnostics *diagnostics, struct place place, const char *format, ...);

/* Gives the last one reported its fix. A hint must say the same in words. */
void report_fix(struct diagnostics *diagnostics, struct place place, const char *text);

/* Finds the name nearest to a misspelt one. Starts as {.wanted = name}. */
struct suggestion {
  const char *wanted, *best;
  size_t distance;
};

void suggestion_consider(struct suggestion *suggestion, const char *candidate);

/* Adds "did you mean" to the last one reported, and gives true, if a candidate was near enough. Where the place of
   that one is the misspelt name, the candidate also becomes its fix. */
bool report_suggestion(struct diagnostics *diagnostics, const struct suggestion *suggestion);

/* Whether so many errors are in that no more will be shown, so that costly advice can be skipped. */
bool diagnostics_full(const struct diagnostics *diagnostics);

void diagnostics_render(const struct diagnostics *diagnostics, bool colour, struct buffer *out);

/* Prints them, in colour on a terminal unless NO_COLOR is set, and empties the list. `error_count` stays. */
void diagnostics_flush(struct diagnostics *diagnostics, FILE *stream);

#endif
