/* An answer to a param, as answer_read leaves it for the runs that offer it. */
#ifndef CODEGEN_SCRIPT_ANSWER_H
#define CODEGEN_SCRIPT_ANSWER_H

#include "codegen/script/script.h"

/* One of these is set. */
struct answer_part {
  struct formula formula;
  const struct class *class; /* the one object of this class in the domain, or this class among the options */
  uint64_t number;           /* the position in the domain or among the options, from 1 */
};

struct answer {
  const char *text;
  struct formula formula; /* for the whole value; if it has no node there are parts */
  VECTOR(struct answer_part) parts;
  uint32_t local_count;
};

/* The class that an option of a `choose` makes, or else its text. */
const char *option_name(const struct script_param *param, size_t position);
const char *option_name_in(const struct question *question, uint64_t position);

/* A `choose` takes its first option each time, or if they must be different, its first few. */
static inline uint64_t default_position(const struct script_param *param, uint32_t part) {
  return param->is_different ? part : 0;
}

/* Adds a value as the text that answer_read takes. False if it holds an object that has no place in the domain. */
bool answer_spell(const struct question *question, lol_cell value, struct buffer *out);

/* The same for the options that are chosen, or else for the default. */
void answer_spell_options(const struct question *question, struct buffer *out);

#endif
