/* Gathers what a run prints, reports and emits, and writes it into the replay page. */
#include "tools/lolrun/pages/replay.h"

#include "tools/lolrun/json.h"
#include "tools/lolrun/pages/holdings.h"
#include "tools/lolrun/pages/page.h"
#include "tools/lolrun/pages/thinning.h"
#include "tools/lolrun/pages/transcript.h"

#include <string.h>

enum {
  /* Thinning goes well below the limit, so that its cost stays in proportion to the events. */
  THINNED_SIZE = REPLAY_PAGE_LIMIT / 3 * 2,
  /* Shapes are never thinned out, so their names get a room of their own. */
  SHAPES_SIZE = 200 * 1000,
  /* A piece's `x` and `y` are kept to this many millionths. No screen shows more. */
  POSITION_STEP = 1000
};

extern const struct embedded_file embedded_dom_js, embedded_plot_js, embedded_reel_js, embedded_scene_js,
    embedded_look_js, embedded_room_js, embedded_tip_js, embedded_address_js, embedded_field_js, embedded_timeline_js,
    embedded_player_js, embedded_trends_js, embedded_replay_js;

static const struct embedded_file *const scripts[] = {&embedded_dom_js,    &embedded_plot_js,
                                                      &embedded_reel_js,   &embedded_scene_js,
                                                      &embedded_look_js,   &embedded_room_js,
                                                      &embedded_tip_js,    &embedded_address_js,
                                                      &embedded_field_js,  &embedded_timeline_js,
                                                      &embedded_player_js, &embedded_trends_js,
                                                      &embedded_replay_js, NULL};

struct replay {
  struct arena arena;
  const char *game, *script;
  uint64_t seed;
  struct transcript params, reports, errors, output;
  struct reel reel;
  bool thinned;
  struct map shapes_by_key;
  VECTOR(struct reel_shape *) shapes;
  size_t shapes_size;
  uint64_t shapeless; /* events left out for want of room for their shapes */

  /* For the event in hand. */
  struct buffer key, words, word;
  VECTOR(struct reel_value) values;
};

struct replay *replay_create(const char *game, const char *script, uint64_t seed) {
  struct arena arena = {0};
  struct replay *replay = NEW(&arena, struct replay);
  replay->game = arena_format(&arena, "%s", game);
  replay->script = arena_format(&arena, "%s", script);
  replay->seed = seed;
  replay->arena = arena;
  return replay;
}

void replay_destroy(struct replay *replay) {
  if (!replay) {
    return;
  }
  transcript_free(&replay->params);
  transcript_free(&replay->reports);
  transcript_free(&replay->errors);
  transcript_free(&replay->output);
  reel_free(&replay->reel);
  buffer_free(&replay->key);
  buffer_free(&replay->words);
  buffer_free(&replay->word);
  struct arena arena = replay->arena;
  arena_free(&arena);
}

void replay_add_line(struct replay *replay, const char *line, size_t length) {
  transcript_add(&replay->output, NULL, line, length);
}

void replay_add_param(struct replay *replay, const char *name, const char *value) {
  transcript_add(&replay->params, name, value, strlen(value));
}

void replay_add_report(struct replay *replay, const char *name, const char *value) {
  transcript_add(&replay->reports, name, value, strlen(value));
}

void replay_add_error(struct replay *replay, const char *message) {
  transcript_add(&replay->errors, NULL, message, strlen(message));
}

static const lol_datum *find_value(const lol_event *event, const char *name) {
  for (size_t index = 0; index < event->count; index++) {
    if (strcmp(event->values[index].name, name) == 0) {
      return &event->values[index];
    }
  }
  return NULL;
}

/* An event with a `who` gets one more column, for what that holds. No game can give a value its name. */
static struct reel_shape *new_shape(struct replay *replay, const lol_event *event) {
  struct arena *arena = &replay->arena;
  size_t column_count = event->count + (find_value(event, "who") != NULL);
  struct reel_shape *shape = NEW(arena, struct reel_shape);
  *shape = (struct reel_shape){.name = arena_format(arena, "%s", event->name),
                               .index = replay->shapes.count,
                               .column_count = column_count,
                               .columns = NEW_ARRAY(arena, struct reel_column, column_count),
                               .stride = 1,
                               .share = REEL_EVERY_SUBJECT};
  for (size_t index = 0; index < event->count; index++) {
    shape->columns[index].name = arena_format(arena, "%s", event->values[index].name);
    shape->columns[index].is_number = event->values[index].type->kind == LOL_NUMBER;
  }
  if (column_count > event->count) {
    shape->columns[event->count].name = "who.items";
  }
  PUSH(arena, replay->shapes, shape);
  return shape;
}

/* NULL if the shape is new and there is no room for it. */
static struct reel_shape *shape_of(struct replay *replay, const lol_event *event) {
  struct buffer *key = &replay->key;
  buffer_truncate(key, 0);
  buffer_add(key, event->name);
  for (size_t index = 0; index < event->count; index++) {
    buffer_add_character(key, event->values[index].type->kind == LOL_NUMBER ? '#' : ' ');
    buffer_add(key, event->values[index].name);
  }
  struct reel_shape *shape = map_get(&replay->shapes_by_key, buffer_text(key));
  if (!shape && replay->shapes_size + key->length <= SHAPES_SIZE) {
    replay->shapes_size += key->length + (event->count + 10) * sizeof "[\"\",false],";
    shape = new_shape(replay, event);
    map_put(&replay->arena, &replay->shapes_by_key, arena_copy(&replay->arena, key->bytes, key->length), shape);
  }
  return shape;
}

static const lol_datum *subject_of(const lol_event *event) {
  static const char *const names[] = {"who", "team", "side"};
  const lol_datum *subject = NULL;
  for (size_t index = 0; !subject && index < COUNT_OF(names); index++) {
    subject = find_value(event, names[index]);
  }
  return subject;
}

/* Adds a value's JSON and a NUL to replay->words. A list that is too long becomes a text that shows its start. */
static void add_word(struct replay *replay, const lol_world *world, const lol_datum *datum) {
  struct buffer *word = &replay->word;
  buffer_truncate(word, 0);
  json_value(word, world, datum->type, datum->value);
  if (word->length > TRANSCRIPT_LONGEST_TEXT) {
    struct buffer whole = *word;
    const lol_block *text = datum->type->kind == LOL_TEXT ? datum->value.block : NULL;
    *word = (struct buffer){0};
    json_clipped(word, text ? text->data : whole.bytes, text ? text->count : whole.length);
    buffer_free(&whole);
  }
  buffer_add_bytes(&replay->words, buffer_text(word), word->length + 1);
}

static void add_holdings(struct replay *replay, const lol_world *world, const lol_datum *who) {
  buffer_truncate(&replay->word, 0);
  holdings_write(&replay->word, world, who);
  buffer_add_bytes(&replay->words, buffer_text(&replay->word), replay->word.length + 1);
}

static lol_number number_of(const lol_datum *datum, bool of_a_piece) {
  lol_number number = datum->value.number;
  bool is_position = of_a_piece && (strcmp(datum->name, "x") == 0 || strcmp(datum->name, "y") == 0);
  return is_position ? number - number % POSITION_STEP : number;
}

/* Fills in the values and the subject, which last until the next event. */
static void take_values(struct replay *replay, const lol_world *world, const lol_event *event, struct reel_event *out) {
  const lol_datum *subject = subject_of(event);
  buffer_truncate(&replay->words, 0);
  for (size_t index = 0; index < event->count; index++) {
    if (!out->shape->columns[index].is_number) {
      add_word(replay, world, &event->values[index]);
    }
  }
  bool of_a_piece = subject && strcmp(subject->name, "who") == 0;
  if (of_a_piece) {
    add_holdings(replay, world, subject);
  }
  if (subject) {
    add_word(replay, world, subject);
  }
  const char *word = buffer_text(&replay->words);
  replay->values.count = 0;
  for (size_t index = 0; index < out->shape->column_count; index++) {
    struct reel_value value = {0};
    if (out->shape->columns[index].is_number) {
      value.number = number_of(&event->values[index], of_a_piece);
    } else {
      value.word = word;
      word += strlen(word) + 1;
    }
    PUSH(&replay->arena, replay->values, value);
  }
  out->subject = word;
  out->values = replay->values.at;
}

static void thin(struct replay *replay, size_t size) {
  reel_thin(&replay->reel, replay->shapes.at, replay->shapes.count, size);
  replay->thinned = true;
}

void replay_add_event(struct replay *replay, const lol_world *world, const lol_event *event) {
  struct reel_shape *shape = shape_of(replay, event);
  if (!shape) {
    replay->shapeless++;
    return;
  }
  shape->emitted++;
  struct reel_event recorded = {.shape = shape, .now = world->now};
  take_values(replay, world, event, &recorded);
  recorded.beat = reel_next_beat(&replay->reel, &recorded);
  reel_add(&replay->reel, &recorded);
  if (replay->reel.size > REPLAY_PAGE_LIMIT) {
    thin(replay, THINNED_SIZE);
  }
}

static void write_shape(const struct reel_shape *shape, struct buffer *out) {
  json_open_object(out);
  json_string(json_key(out, "name"), shape->name);
  json_count(json_key(out, "emitted"), shape->emitted);
  json_bool(json_key(out, "sampled"), shape->share < REEL_EVERY_SUBJECT);
  json_open_array(json_key(out, "columns"));
  for (size_t index = 0; index < shape->column_count; index++) {
    json_open_array(out);
    json_string(out, shape->columns[index].name);
    json_bool(out, shape->columns[index].is_number);
    json_close_array(out);
  }
  json_close_array(out);
  json_close_object(out);
}

static void write_data(const struct replay *replay, const struct reel *reel, struct buffer *out) {
  json_open_object(out);
  json_clipped(json_key(out, "game"), replay->game, strlen(replay->game));
  json_clipped(json_key(out, "script"), replay->script, strlen(replay->script));
  json_count(json_key(out, "seed"), replay->seed);
  json_count(json_key(out, "limit"), REPLAY_PAGE_LIMIT);
  transcript_write(&replay->params, json_key(out, "params"));
  transcript_write(&replay->reports, json_key(out, "reports"));
  transcript_write(&replay->errors, json_key(out, "errors"));
  transcript_write(&replay->output, json_key(out, "output"));
  json_count(json_key(out, "shapeless"), replay->shapeless);
  json_open_array(json_key(out, "shapes"));
  EACH (const struct reel_shape, shape, replay->shapes) {
    write_shape(shape, out);
  }
  json_close_array(out);
  reel_write(reel, out);
  json_close_object(out);
}

/* What the limit leaves once all else is on the page. */
static size_t room_for_events(const struct replay *replay) {
  struct buffer json = {0};
  struct buffer page = {0};
  write_data(replay, &(struct reel){0}, &json);
  page_assemble(&page, scripts, buffer_text(&json));
  size_t room = REPLAY_PAGE_LIMIT - page.length;
  buffer_free(&page);
  buffer_free(&json);
  return room;
}

bool replay_write(struct replay *replay, const char *path) {
  size_t room = room_for_events(replay);
  if (replay->thinned || replay->reel.size > room) {
    thin(replay, room);
  }
  struct buffer json = {0};
  write_data(replay, &replay->reel, &json);
  bool written = page_write(path, scripts, buffer_text(&json));
  buffer_free(&json);
  return written;
}
