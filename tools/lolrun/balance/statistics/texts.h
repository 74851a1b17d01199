/* How often each text came up, in bounded memory.

   It keeps the texts that sort first. One of those among all runs is also one of those in any part of the runs, so its
   count is exact however the parts are merged. */
#ifndef TOOLS_LOLRUN_BALANCE_TEXTS_H
#define TOOLS_LOLRUN_BALANCE_TEXTS_H

#include "tools/lolrun/balance/work/wire.h"

enum { MAX_TEXTS = 64, SHORT_TEXT_BYTES = 64 };

struct short_text {
  char bytes[SHORT_TEXT_BYTES];
};

/* A longer text is cut between characters. */
struct short_text shorten_text(const char *text);

struct share {
  uint64_t count, first_run;
};

void share_add(struct share *into, struct share from);
void share_transfer(struct wire *wire, struct share *share);

struct text_share {
  struct short_text text;
  struct share share;
};

/* Starts as {0}. */
struct texts {
  VECTOR(struct text_share) all; /* in byte order */
};

void texts_add(struct arena *arena, struct texts *texts, const struct short_text *text, struct share share);
void texts_merge(struct arena *arena, struct texts *into, const struct texts *from);

/* An empty share if the text is not there. */
struct share texts_find(const struct texts *texts, const char *text);

/* Counts that add up to more than `most` break the wire. */
void texts_transfer(struct wire *wire, struct texts *texts, uint64_t most);

#endif
