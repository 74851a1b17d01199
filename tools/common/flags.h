/* The flags of lolgen and lolrun, and the reading of a command line. */
#ifndef TOOLS_COMMON_FLAGS_H
#define TOOLS_COMMON_FLAGS_H

#include "codegen/base/diagnostics.h"

enum flag_trait {
  FLAG_REPEATS = 1 << 0,
  FLAG_OUTPUT = 1 << 1, /* its value is a file to write, so it must not name an input or another output */
  FLAG_BARE = 1 << 2    /* its value may be left out, where the line ends or another flag follows */
};

/* A flag is known by its address, so commands that share one share the constant. */
struct flag {
  const char *name;  /* "--seed" */
  const char *value; /* "N", or NULL if it takes none */
  const char *help;  /* one short sentence */
  unsigned traits;
};

struct given_flag {
  const struct flag *flag;
  const char *text; /* "" if it has no value */
};

/* The words that are still to be read. Both lists end with NULL. */
struct words {
  char *const *at;
  size_t count;
  const struct flag *const *flags;
  const struct flag *const *short_flags; /* those that may be cut to one letter, as in -o; or NULL */
  bool flags_ended;                      /* by -- */
};

struct word {
  enum { WORD_END, WORD_OPERAND, WORD_FLAG, WORD_UNKNOWN_FLAG, WORD_LACKS_VALUE, WORD_HAS_SPARE_VALUE } kind;
  const struct flag *flag;
  const char *text; /* the operand, the flag's value, or the name of the unknown flag */
};

/* Takes one operand, or one flag with its value: --seed 7, --seed=7, -o out or -oout. */
struct word take_word(struct arena *arena, struct words *words);

/* Whether it starts with - and is not just that. */
bool looks_like_flag(const char *word);

/* `word` may go on with =VALUE. NULL if there is no such flag. */
const struct flag *find_flag(const struct flag *const *flags, const char *word);

/* Adds "did you mean" to the last error, and gives true, if one of the flags is near enough. */
bool suggest_flag(struct diagnostics *diagnostics, const struct flag *const *flags, const char *name);

#endif
