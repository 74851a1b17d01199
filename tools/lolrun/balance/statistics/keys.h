/* A report that is a map of numbers, counted as one report for each key. A run without the key counts as 0.

   The report's own tally counts a 0 for every run, so a key that comes up late starts as a copy of it. Like texts, the
   keys that sort first are kept, and their figures are exact however the runs were shared out. */
#ifndef TOOLS_LOLRUN_BALANCE_KEYS_H
#define TOOLS_LOLRUN_BALANCE_KEYS_H

#include "tools/lolrun/balance/statistics/tally.h"

enum { MAX_REPORT_KEYS = 1000 };

struct keyed_tally {
  struct report_key key;
  struct tally tally; /* in a contrast, only its moments count: those of the differences that are not 0 */
};

/* By `order`, then by text. */
int report_key_compare(const struct report_key *a, const struct report_key *b);

/* "dealt[archer]" */
const char *keyed_name(struct arena *arena, const char *report, const struct report_key *key);

/* These do for the keys what the functions of tally.h do for the report itself, and come before them. */
void keys_add(struct arena *arena, struct tally *tally, const struct reading *reading, uint64_t run);
void keys_merge(struct arena *arena, struct tally *into, const struct tally *from);
void keys_add_pair(struct arena *arena, struct report_keys *keys, const struct reading *first,
                   const struct reading *second);
void keys_merge_pairs(struct arena *arena, struct report_keys *into, const struct report_keys *from);
void keys_transfer(struct wire *wire, struct report_keys *keys, uint64_t count, bool of_pairs);

/* Adds the keys alone, to learn which there are. */
void keys_gather(struct arena *arena, struct report_keys *into, const struct report_keys *from);

/* The figures of one key, which are all 0 if it never came up. With no key, those of the report itself. */
const struct tally *tally_of_key(const struct tally *tally, const struct report_key *key);
struct moments contrast_of_key(const struct contrast *contrast, const struct report_key *key);

/* False if the key may have come up and been left out, as one too many. */
bool keys_cover(const struct report_keys *keys, const struct report_key *key);

#endif
