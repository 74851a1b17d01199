/* All that is kept of one report over many runs. Tallies merge to the same in any order. */
#ifndef TOOLS_LOLRUN_BALANCE_TALLY_H
#define TOOLS_LOLRUN_BALANCE_TALLY_H

#include "tools/lolrun/balance/statistics/estimate.h"
#include "tools/lolrun/balance/statistics/histogram.h"
#include "tools/lolrun/balance/statistics/texts.h"

/* A report that can be counted. The value of a bool or an enum is a position among its labels. A text has one label,
   under which all its runs count, and is told apart in `texts`. */
struct measure {
  const char *name;
  bool is_bool, is_text;
  bool is_class;               /* only the labels that came up are shown */
  bool is_map;                 /* see keys.h */
  VECTOR(const char *) labels; /* none for a number */
};

/* Of several runs with the value, the one with the lowest number. */
struct extreme {
  lol_number value;
  uint64_t run;
};

struct report_key {
  lol_number order; /* a number itself, the position of an enum's value, and otherwise 0 */
  struct short_text text;
};

struct report_entry {
  struct report_key key;
  lol_number value;
};

/* Starts as {0}. */
struct report_keys {
  VECTOR(struct keyed_tally *) all; /* in order */
  size_t made;                      /* the places that have memory, in use or not */
  bool has_more;                    /* than are kept */
};

/* What one run gave for a measure. */
struct reading {
  bool given;
  lol_number value;
  struct short_text text;
  VECTOR(struct report_entry) entries; /* of a map, in order */
};

/* The first run of a share, where that was not kept. */
#define UNKNOWN_RUN UINT64_MAX

struct tally {
  const struct measure *measure;
  uint64_t count;
  struct share *shares; /* one for each label */
  struct texts texts;
  struct report_keys keys;

  /* Of a number. */
  struct moments moments;
  struct extreme least, most;
  struct histogram histogram;
};

struct tally tally_create(struct arena *arena, const struct measure *measure);
void tally_clear(struct tally *tally); /* keeps its memory */
void tally_add(struct arena *arena, struct tally *tally, const struct reading *reading, uint64_t run);
void tally_merge(struct arena *arena, struct tally *into, const struct tally *from);

/* The least value that `percent` of the runs do not pass, within histogram_error. The tally is not empty. */
lol_number tally_percentile(const struct tally *tally, uint64_t percent);

/* A number's mean, or the position of the commonest label (the first on a tie). */
lol_number tally_typical(const struct tally *tally);

void measure_transfer(struct wire *wire, struct measure *measure);
void moments_transfer(struct wire *wire, struct moments *moments, uint64_t count);

/* To be read, a tally comes from tally_create. One whose parts disagree breaks the wire. */
void tally_transfer(struct wire *wire, struct tally *tally);

/* How one report differs between two settings that run on the same seeds. */
struct contrast {
  const struct measure *measure;
  uint64_t pairs;
  struct moments moments;  /* of a number's differences */
  uint64_t *gained, *lost; /* for each label: the pairs in which only the second run, or only the first, had it */
  struct texts gained_texts, lost_texts;
  struct report_keys keys;
};

struct contrast contrast_create(struct arena *arena, const struct measure *measure);
void contrast_clear(struct contrast *contrast);
void contrast_add(struct arena *arena, struct contrast *contrast, const struct reading *first,
                  const struct reading *second);
void contrast_merge(struct arena *arena, struct contrast *into, const struct contrast *from);
void contrast_transfer(struct wire *wire, struct contrast *contrast);

/* A measure is estimated in parts: a number has one, its mean, and anything else has a share for each label. */
size_t measure_parts(const struct measure *measure);
struct estimate tally_estimate(const struct tally *tally, size_t part);
struct estimate contrast_estimate(const struct contrast *contrast, size_t part); /* the second less the first */

#endif
