/* Encodes and decodes the stream of events that reel.h describes. */
#include "tools/lolrun/pages/reel.h"

#include "lol_number.h"
#include "tools/lolrun/json.h"
#include "tools/lolrun/pages/page.h"

#include <string.h>

enum { BASE = 32, GROUP = 6, MOST_ZEROS = 12 };

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

static void write_count(struct buffer *stream, uint64_t count) {
  for (; count >= BASE; count /= BASE) {
    buffer_add_character(stream, alphabet[BASE + count % BASE]);
  }
  buffer_add_character(stream, alphabet[count]);
}

static void write_number(struct buffer *stream, lol_number number) {
  uint64_t digits = lol_magnitude(number);
  unsigned zeros = 0;
  for (; zeros < MOST_ZEROS && digits % 10 == 0; zeros++) {
    digits /= 10;
  }
  write_count(stream, 2 * zeros + (number < 0));
  write_count(stream, digits);
}

static int64_t place_of(struct reel *reel, const char *word) {
  size_t *place = map_get(&reel->word_places, word);
  if (!place) {
    const char *copy = arena_copy(&reel->arena, word, strlen(word));
    place = NEW(&reel->arena, size_t);
    *place = reel->words.count;
    map_put(&reel->arena, &reel->word_places, copy, place);
    PUSH(&reel->arena, reel->words, copy);
    reel->size += page_size_of(word) + 1;
  }
  return (int64_t)*place;
}

/* Leaves the series' key in reel->key. */
static struct reel_series *find_series(struct reel *reel, const struct reel_event *event) {
  buffer_truncate(&reel->key, 0);
  write_count(&reel->key, event->shape->index);
  buffer_add(&reel->key, event->subject);
  return map_get(&reel->series_by_key, buffer_text(&reel->key));
}

uint64_t reel_next_beat(struct reel *reel, const struct reel_event *event) {
  const struct reel_series *series = find_series(reel, event);
  return reel->beat + (reel->count == 0 || event->now != reel->now || (series && series->beat == reel->beat));
}

static struct reel_series *write_series(struct reel *reel, const struct reel_event *event) {
  struct reel_series *series = find_series(reel, event);
  if (series) {
    write_count(&reel->stream, series->index);
    return series;
  }
  const char *key = arena_copy(&reel->arena, reel->key.bytes, reel->key.length);
  series = NEW(&reel->arena, struct reel_series);
  series->index = reel->series.count;
  series->shape = event->shape;
  series->subject = key + reel->key.length - strlen(event->subject);
  series->latest = NEW_ARRAY(&reel->arena, int64_t, event->shape->column_count);
  map_put(&reel->arena, &reel->series_by_key, key, series);
  PUSH(&reel->arena, reel->series, series);
  write_count(&reel->stream, series->index);
  write_count(&reel->stream, event->shape->index);
  return series;
}

static void write_group(struct reel *reel, struct reel_series *series, const struct reel_value *values, size_t first) {
  const struct reel_shape *shape = series->shape;
  size_t mask_at = reel->stream.length;
  unsigned mask = 0;
  buffer_add_character(&reel->stream, alphabet[0]);
  for (size_t column = first; column < first + GROUP && column < shape->column_count; column++) {
    bool is_number = shape->columns[column].is_number;
    int64_t value = is_number ? values[column].number : place_of(reel, values[column].word);
    if (value == series->latest[column]) {
      continue;
    }
    series->latest[column] = value;
    mask |= 1U << (column - first);
    if (is_number) {
      write_number(&reel->stream, value);
    } else {
      write_count(&reel->stream, (uint64_t)value);
    }
  }
  reel->stream.bytes[mask_at] = alphabet[mask];
}

void reel_add(struct reel *reel, const struct reel_event *event) {
  size_t start = reel->stream.length;
  struct reel_series *series = write_series(reel, event);
  write_count(&reel->stream, event->beat - reel->beat);
  if (event->beat != reel->beat) {
    write_number(&reel->stream, event->now);
  }
  for (size_t first = 0; first < event->shape->column_count; first += GROUP) {
    write_group(reel, series, event->values, first);
  }
  series->beat = event->beat;
  reel->beat = event->beat;
  reel->now = event->now;
  reel->count++;
  reel->size += reel->stream.length - start;
}

void reel_free(struct reel *reel) {
  arena_free(&reel->arena);
  buffer_free(&reel->stream);
  buffer_free(&reel->key);
  *reel = (struct reel){0};
}

struct reader {
  const struct reel *reel;
  const char *at;
};

static unsigned read_digit(struct reader *reader) {
  return (unsigned)(strchr(alphabet, *reader->at++) - alphabet);
}

static uint64_t read_count(struct reader *reader) {
  uint64_t count = 0;
  unsigned digit = BASE;
  for (uint64_t weight = 1; digit >= BASE; weight *= BASE) {
    digit = read_digit(reader);
    count += digit % BASE * weight;
  }
  return count;
}

static lol_number read_number(struct reader *reader) {
  unsigned form = read_digit(reader);
  uint64_t magnitude = read_count(reader);
  for (unsigned zeros = form / 2; zeros > 0; zeros--) {
    magnitude *= 10;
  }
  return form % 2 ? -(lol_number)(magnitude - 1) - 1 : (lol_number)magnitude;
}

/* A word's place is kept in `number`. */
static void read_values(struct reader *reader, const struct reel_shape *shape, struct reel_value *values) {
  unsigned mask = 0;
  for (size_t column = 0; column < shape->column_count; column++) {
    mask = column % GROUP == 0 ? read_digit(reader) : mask >> 1;
    bool is_number = shape->columns[column].is_number;
    struct reel_value *value = &values[column];
    if (mask & 1U) {
      value->number = is_number ? read_number(reader) : (int64_t)read_count(reader);
    }
    value->word = is_number ? NULL : reader->reel->words.at[value->number];
  }
}

void reel_play(const struct reel *reel, void (*visit)(void *context, const struct reel_event *event, size_t series),
               void *context) {
  struct arena arena = {0};
  struct reel_value **latest = NEW_ARRAY(&arena, struct reel_value *, reel->series.count);
  struct reader reader = {.reel = reel, .at = buffer_text(&reel->stream)};
  struct reel_event event = {0};
  while (*reader.at) {
    const struct reel_series *series = reel->series.at[read_count(&reader)];
    if (!latest[series->index]) {
      read_count(&reader);
      latest[series->index] = NEW_ARRAY(&arena, struct reel_value, series->shape->column_count);
    }
    uint64_t beats = read_count(&reader);
    if (beats > 0) {
      event.beat += beats;
      event.now = read_number(&reader);
    }
    read_values(&reader, series->shape, latest[series->index]);
    event.shape = series->shape;
    event.subject = series->subject;
    event.values = latest[series->index];
    visit(context, &event, series->index);
  }
  arena_free(&arena);
}

void reel_write(const struct reel *reel, struct buffer *out) {
  json_open_array(json_key(out, "words"));
  EACH (const char, word, reel->words) {
    json_raw(out, word);
  }
  json_close_array(out);
  json_string(json_key(out, "stream"), buffer_text(&reel->stream));
}
