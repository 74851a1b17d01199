/* The settings that a sweep or a search goes through. A point is an array of digits, one for each part of each axis. */
#ifndef TOOLS_LOLRUN_BALANCE_SPACE_H
#define TOOLS_LOLRUN_BALANCE_SPACE_H

#include "codegen/script/script.h"
#include "tools/lolrun/balance/work/dice.h"

/* The size of what is too large to count. */
#define UNCOUNTABLE UINT64_MAX

enum axis_kind {
  AXIS_DOMAIN, /* a digit is a position in the param's domain; a `choose` keeps its digits ascending */
  AXIS_STEPS,  /* the one digit stands for low + digit * step */
  AXIS_ANSWERS /* the one digit is an index into `texts` */
};

/* One param or number of the spec that varies. Where its domain depends on others, these are the largest radix and
 * length that it takes. */
struct axis {
  const char *name;
  const struct spec_number *number; /* one of these two is NULL */
  const struct script_param *param;
  size_t param_index;
  enum axis_kind kind;
  lol_number low, step;
  VECTOR(const char *) texts;
  VECTOR(const char *) options; /* of a `choose`: a label for each digit; none if they differ from run to run */
  uint64_t radix;
  uint32_t length;
  bool ordered;       /* whether near digits stand for near values */
  size_t position;    /* among the axes; set by space_add */
  size_t first_digit; /* the same */
  uint64_t size;      /* the same */
};

struct space {
  VECTOR(struct axis *) axes; /* the numbers of the spec, then the params in the order of the script */
  size_t digit_count;
  uint64_t size;
};

#define EMPTY_SPACE ((struct space){.size = 1})

void space_add(struct arena *arena, struct space *space, struct axis *axis);

/* Points are numbered from 0 in ascending order of their digits. The space can be counted. */
void space_point(const struct space *space, uint64_t number, uint64_t *digits);
void space_random_point(const struct space *space, struct dice *dice, uint64_t *digits);

bool axis_is_choice(const struct axis *axis);

/* Sorts the digits of each `choose`, so that one build has one point, and parts those that must be different. */
void space_normalize(const struct space *space, uint64_t *digits);

/* Moves one digit of a point to another value. */
struct move {
  const struct axis *axis;
  size_t digit;
  uint64_t value;
};

struct moves {
  VECTOR(struct move) all;
};

/* Replaces `moves` with those from a point: to every other value, or on a long ordered axis 1, 2, 4... steps away. */
void space_moves(struct arena *arena, const struct space *space, const uint64_t *digits, struct moves *moves);
void space_apply(const struct space *space, const uint64_t *from, struct move move, uint64_t *to);

#endif
