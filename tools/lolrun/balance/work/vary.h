/* Reads the values that --vary gives to a param or to a number of the spec. */
#ifndef TOOLS_LOLRUN_BALANCE_VARY_H
#define TOOLS_LOLRUN_BALANCE_VARY_H

#include "tools/lolrun/balance/work/study.h"

/* NAME, NAME=LOW..HIGH, NAME=LOW..HIGH by STEP, or NAME=A,B,C. A bare name leaves the radix and the length to be
   found. Gives NULL after an error. */
struct axis *read_axis(struct invocation *invocation, const struct script *script, const char *text);

/* The value that a digit stands for, on an axis that is no AXIS_DOMAIN. */
const char *axis_formula(struct arena *arena, const struct axis *axis, uint64_t digit);

/* Whether the text is a number as it stands, such as -2.5 or 50%. */
bool read_plain_number(struct arena *arena, const char *text, lol_number *number);

/* Parses text from the command line, and gives NULL if that fails. It reports nothing. */
const struct node *parse_quietly(struct arena *arena, const char *formula);

#endif
