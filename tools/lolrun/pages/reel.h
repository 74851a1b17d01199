/* A run's events in a compact form that a page can hold. web/reel.js reads it.

   A *shape* is an event's name with the names of its values. A *series* is the events of one shape about one subject
   (its `who`, or else its team). A *word* is any value but a number, as JSON. A *beat* ends when the clock moves or a
   series speaks twice, so a game whose clock stands still has beats too.

   The stream is a row of counts. Each is written in base 32, lowest digit first, with 32 added to all but the last
   digit, in the characters of base 64. An event is:

     its series; if that is new, its shape
     the beats since the event before; if any, the time
     for each six values: one character with a bit for each that differs from the series' last event, then those values

   A word is its place in the table. A number is a character (twice its trailing zeros in millionths, plus 1 if it is
   negative) and a count. Every value of a new series starts as 0. */
#ifndef TOOLS_LOLRUN_PAGES_REEL_H
#define TOOLS_LOLRUN_PAGES_REEL_H

#include "codegen/base/buffer.h"
#include "codegen/base/map.h"

#define REEL_EVERY_SUBJECT (UINT64_C(1) << 32)

struct reel_column {
  const char *name;
  bool is_number;
};

struct reel_shape {
  const char *name;
  size_t index, column_count;
  struct reel_column *columns;
  uint64_t emitted; /* events, with those that were thinned out */
  uint64_t stride;  /* of a series' events within this many beats, thinning keeps the last */
  uint64_t share;   /* out of REEL_EVERY_SUBJECT, the subjects that thinning keeps */
};

struct reel_value {
  lol_number number;
  const char *word; /* unless the column is a number */
};

struct reel_event {
  const struct reel_shape *shape;
  const char *subject; /* as JSON; "" if there is none */
  uint64_t beat;
  lol_number now;
  const struct reel_value *values;
};

struct reel_series {
  size_t index;
  const struct reel_shape *shape;
  const char *subject;
  uint64_t beat;
  int64_t *latest; /* a number or a word's place, for each column */
};

/* Starts as {0}. The shapes belong to the caller. */
struct reel {
  struct arena arena;
  struct buffer stream, key;
  struct map word_places, series_by_key;
  VECTOR(const char *) words;
  VECTOR(struct reel_series *) series;
  size_t count;
  size_t size; /* at least the bytes that the stream and the words take in a page */
  uint64_t beat;
  lol_number now;
};

/* The beat of the next event, if it has this shape, subject and time. */
uint64_t reel_next_beat(struct reel *reel, const struct reel_event *event);

void reel_add(struct reel *reel, const struct reel_event *event);
void reel_free(struct reel *reel);

/* Gives `visit` each event in order, with its series' index. */
void reel_play(const struct reel *reel, void (*visit)(void *context, const struct reel_event *event, size_t series),
               void *context);

/* Writes the members "words" and "stream" of an open JSON object. */
void reel_write(const struct reel *reel, struct buffer *out);

#endif
