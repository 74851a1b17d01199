/* The compact stream of events in a replay page, its thinning, and the lines that a page keeps. */
#include "tools/lolrun/pages/thinning.h"
#include "tools/lolrun/pages/transcript.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

TestSuite(reel, .timeout = 60);

static struct reel_column columns[] = {{"value", true}, {"label", false}};

static struct reel_shape shape_at(size_t index) {
  return (struct reel_shape){
      .name = "e", .index = index, .column_count = 2, .columns = columns, .stride = 1, .share = REEL_EVERY_SUBJECT};
}

static void add(struct reel *reel, const struct reel_shape *shape, int subject, lol_number now, lol_number value) {
  char name[16];
  (void)snprintf(name, sizeof name, "%d", subject);
  struct reel_value values[] = {{.number = value}, {.word = value % 2 ? "true" : "false"}};
  struct reel_event event = {.shape = shape, .subject = name, .now = now, .values = values};
  event.beat = reel_next_beat(reel, &event);
  reel_add(reel, &event);
}

static void describe(void *context, const struct reel_event *event, size_t series) {
  buffer_format(context, "%zu %s b%d t%lld %lld %s;", series, event->subject, (int)event->beat, (long long)event->now,
                (long long)event->values[0].number, event->values[1].word);
}

static void expect_events(struct reel *reel, const char *expected) {
  struct buffer seen = {0};
  reel_play(reel, describe, &seen);
  cr_expect_str_eq(buffer_text(&seen), expected);
  buffer_free(&seen);
  reel_free(reel);
}

Test(reel, values_come_back_exactly_and_beats_end_at_a_repeat_or_a_new_time) {
  struct reel reel = {0};
  struct reel_shape shape = shape_at(0);
  add(&reel, &shape, 7, 0, INT64_MIN);
  add(&reel, &shape, 8, 0, INT64_MAX);
  add(&reel, &shape, 7, 0, 0);
  add(&reel, &shape, 8, 5, -3000000000000000000);
  expect_events(&reel, "0 7 b1 t0 -9223372036854775808 false;1 8 b1 t0 9223372036854775807 true;"
                       "0 7 b2 t0 0 false;1 8 b3 t5 -3000000000000000000 false;");
}

Test(reel, a_stride_keeps_the_first_event_and_the_last_of_each_window) {
  struct reel reel = {0};
  struct reel_shape shape = shape_at(0);
  shape.stride = 4;
  for (int time = 1; time <= 9; time++) {
    add(&reel, &shape, 1, time, time);
  }
  reel_thin(&reel, (struct reel_shape *[]){&shape}, 1, SIZE_MAX);
  expect_events(&reel, "0 1 b1 t1 1 true;0 1 b3 t3 3 true;0 1 b7 t7 7 true;0 1 b9 t9 9 true;");
}

static void count_by_shape(void *context, const struct reel_event *event, size_t series) {
  (void)series;
  ((size_t *)context)[event->shape->index]++;
}

/* Thins 10,000 common events of so many subjects, among 100 rare ones, and gives the common shape. */
static struct reel_shape thin_common_events(int subjects) {
  struct reel reel = {0};
  struct reel_shape common = shape_at(0);
  struct reel_shape rare = shape_at(1);
  for (int index = 0; index < 10000; index++) {
    add(&reel, &common, index % subjects, index / 10, index);
    if (index % 100 == 0) {
      add(&reel, &rare, 0, index / 10, index);
    }
  }
  reel_thin(&reel, (struct reel_shape *[]){&common, &rare}, 2, 12000);
  size_t counts[2] = {0};
  reel_play(&reel, count_by_shape, counts);
  cr_expect(reel.size <= 12000 && reel.size > 4000, "%zu bytes", reel.size);
  cr_expect_gt(counts[0], 300);
  cr_expect_eq(counts[1], 100);
  reel_free(&reel);
  return common;
}

Test(reel, thinning_spares_rare_events_and_keeps_every_lasting_subject) {
  cr_expect_eq(thin_common_events(10).share, REEL_EVERY_SUBJECT);
}

Test(reel, thinning_samples_subjects_that_each_appear_once) {
  cr_expect_lt(thin_common_events(10000).share, REEL_EVERY_SUBJECT);
}

Test(reel, a_transcript_keeps_both_ends_and_counts_the_rest) {
  struct transcript transcript = {0};
  for (int index = 0; index < 100005; index++) {
    char line[16];
    (void)snprintf(line, sizeof line, "%07d", index);
    transcript_add(&transcript, NULL, line, strlen(line));
  }
  struct buffer out = {0};
  transcript_write(&transcript, &out);
  /* With its quotes and its comma a line takes 10 bytes, so a part holds 10,000. */
  cr_expect_not_null(strstr(buffer_text(&out), "\"0009999\"],\"left_out\":80000,\"last\":[\"0090000\""));
  cr_expect_not_null(strstr(buffer_text(&out), "\"0100004\"]}"));
  buffer_free(&out);
  transcript_free(&transcript);
}

Test(reel, a_long_text_is_cut_between_characters) {
  struct buffer text = {0};
  struct buffer out = {0};
  buffer_format(&text, "%*s", TRANSCRIPT_LONGEST_TEXT - 2, "z");
  buffer_add(&text, "€");
  json_clipped(&out, text.bytes, text.length);
  cr_expect_str_eq(strchr(buffer_text(&out), 'z'), "z…\"");
  buffer_free(&text);
  buffer_free(&out);
}
