/* Values and pieces of source as text, for messages and for output. */
#include "codegen/script/machine.h"

#include "codegen/base/unicode.h"

enum { MAX_QUOTED_LENGTH = 400 };

/* Showing a value costs the run nothing, and cannot fail it: what passes a limit is cut short. */
static void show(lol_world *world, const lol_type *type, lol_cell value, bool quoted, struct buffer *out) {
  size_t start = world->scratch.count;
  int64_t steps_left = world->steps_left;
  bool failed = world->failed;
  world->steps_left = quoted ? 4 * MAX_QUOTED_LENGTH : INT64_MAX;
  world->failed = false;
  if (quoted) {
    lol_write_quoted(world, type, value);
  } else {
    lol_write_value(world, type, value, 0, -1);
  }
  size_t length = world->scratch.count - start;
  bool is_cut = quoted && length > MAX_QUOTED_LENGTH;
  if (is_cut) {
    length = utf8_start(world->scratch.at + start, MAX_QUOTED_LENGTH);
  }
  if (length > 0) {
    buffer_add_bytes(out, world->scratch.at + start, length);
  }
  buffer_add(out, is_cut || world->failed ? "..." : "");
  world->scratch.count = start;
  world->steps_left = steps_left;
  world->failed = failed;
}

void value_format(lol_world *world, const lol_type *type, lol_cell value, struct buffer *out) {
  show(world, type, value, false, out);
}

void value_quote(lol_world *world, const lol_type *type, lol_cell value, struct buffer *out) {
  show(world, type, value, true, out);
}

void add_on_one_line(struct buffer *out, const char *text, size_t length) {
  bool space_is_due = false;
  for (size_t index = 0; index < length; index++) {
    if (text[index] == '\n' || (space_is_due && (text[index] == ' ' || text[index] == '\t'))) {
      space_is_due = true;
      continue;
    }
    buffer_add(out, space_is_due ? " " : "");
    buffer_add_character(out, text[index]);
    space_is_due = false;
  }
}

void add_source(struct buffer *out, struct place place) {
  add_on_one_line(out, place.source->text + place.offset, place.length);
}

void print_named(lol_world *world, const char *name, const lol_type *type, lol_cell value) {
  size_t start = world->scratch.count;
  struct buffer heading = {0};
  add_on_one_line(&heading, name, strlen(name));
  buffer_add(&heading, " = ");
  lol_write(world, heading.bytes, heading.length);
  buffer_free(&heading);
  lol_write_value(world, type, value, 0, -1);
  lol_print_finish(world, start);
}
