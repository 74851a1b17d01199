/* Building texts, and showing any value as text. */
#include "lol_engine.h"
#include "lol_maps.h"

enum { MOST_PLACES = 6 };

const lol_type lol_number_type = {.kind = LOL_NUMBER};
const lol_type lol_whole_type = {.kind = LOL_NUMBER, .whole = true};
const lol_type lol_bool_type = {.kind = LOL_BOOL};
const lol_type lol_text_type = {.kind = LOL_TEXT};

const lol_block *lol_text_new(lol_world *world, const char *bytes, size_t length) {
  if (length == 0) {
    return NULL;
  }
  lol_block *text = lol_list_new(world, 't', length > LOL_MAX_LENGTH ? length : length / sizeof(lol_cell) + 1);
  if (text) {
    char *characters = memcpy(lol_own_cells(text), bytes, length);
    characters[length] = '\0';
    text->count = (uint32_t)length;
  }
  return text;
}

/* Gives room for `length` more bytes at the end of the scratch text, or NULL if it failed. */
static char *extend(lol_world *world, size_t length) {
  if (length > LOL_MAX_LENGTH || world->scratch.count + length > LOL_MAX_LENGTH) {
    lol_raise(world, LOL_FAULT_LENGTH);
    return NULL;
  }
  if (!LOL_RESERVE(world, world->scratch, length + 1)) {
    return NULL;
  }
  world->scratch.count += length;
  return world->scratch.at + world->scratch.count - length;
}

void lol_write(lol_world *world, const char *bytes, size_t length) {
  char *room = extend(world, length);
  if (room && length) {
    memcpy(room, bytes, length);
  }
}

static void write_string(lol_world *world, const char *string) {
  lol_write(world, string, strlen(string));
}

static void write_number(lol_world *world, lol_number x, int places) {
  lol_digits digits = lol_digits_of(x, places > MOST_PLACES ? MOST_PLACES : places);
  write_string(world, digits.text);
  for (int place = MOST_PLACES; place < places && !world->failed; place++) {
    write_string(world, "0");
  }
}

static void write_text(lol_world *world, const lol_block *text, bool quoted) {
  if (!quoted) {
    lol_write(world, lol_characters(text), lol_length(text));
    return;
  }
  write_string(world, "\"");
  for (uint32_t index = 0; index < lol_length(text); index++) {
    const char *character = lol_characters(text) + index;
    if (*character == '"' || *character == '\\' || *character == '\n') {
      write_string(world, "\\");
    }
    lol_write(world, *character == '\n' ? "n" : character, 1);
  }
  write_string(world, "\"");
}

static void write_any(lol_world *world, const lol_type *type, lol_cell value, int places, bool quoted);

static void write_map(lol_world *world, const lol_type *type, const lol_block *map, int places, bool quoted) {
  lol_map_cursor cursor = {0};
  write_string(world, "{");
  for (uint32_t index = 0; index < lol_map_length(map) && !world->failed; index++) {
    lol_key_and_value entry = lol_map_entry_at(map, &cursor, index);
    write_string(world, index ? ", " : "");
    write_any(world, type->key, entry.key, -1, quoted);
    write_string(world, ": ");
    write_any(world, type->element, entry.value, places, quoted);
  }
  write_string(world, "}");
}

static void write_any(lol_world *world, const lol_type *type, lol_cell value, int places, bool quoted) {
  lol_spend(world, 4);
  switch (type->kind) {
  case LOL_NUMBER:
    write_number(world, value.number, places);
    break;
  case LOL_BOOL:
    write_string(world, value.number ? "true" : "false");
    break;
  case LOL_TEXT:
    write_text(world, value.block, quoted);
    break;
  case LOL_ENUM:
    write_string(world, type->enumeration->values[value.number]);
    break;
  case LOL_OBJECT: {
    const lol_object *object = lol_resolve(world, value.ref);
    write_string(world, object ? lol_class_of(world, object)->name : "none");
    break;
  }
  case LOL_LIST:
    write_string(world, "[");
    for (uint32_t index = 0; index < lol_length(value.block) && !world->failed; index++) {
      write_string(world, index ? ", " : "");
      write_any(world, type->element, lol_cells(value.block)[index], places, quoted);
    }
    write_string(world, "]");
    break;
  case LOL_MAP:
    write_map(world, type, value.block, places, quoted);
    break;
  case LOL_CLASS:
    write_string(world, value.number ? lol_class_in(world, value.number)->name : "none");
    break;
  }
}

static void pad(lol_world *world, size_t start, size_t width, bool to_the_right) {
  size_t length = world->scratch.count - start;
  size_t characters = 0;
  for (size_t index = start; index < start + length && characters < width; index++) {
    characters += !lol_continues_character(world->scratch.at[index]);
  }
  char *spaces = characters < width ? extend(world, width - characters) : NULL;
  if (!spaces) {
    return;
  }
  if (to_the_right) {
    spaces = world->scratch.at + start;
    memmove(spaces + width - characters, spaces, length);
  }
  memset(spaces, ' ', width - characters);
}

void lol_write_value(lol_world *world, const lol_type *type, lol_cell value, int width, int places) {
  size_t start = world->scratch.count;
  write_any(world, type, value, places, false);
  if (width > 0) {
    pad(world, start, (size_t)width, type->kind == LOL_NUMBER);
  }
}

void lol_write_quoted(lol_world *world, const lol_type *type, lol_cell value) {
  write_any(world, type, value, -1, true);
}

const lol_block *lol_text_finish(lol_world *world, size_t start) {
  size_t length = world->scratch.count - start;
  world->scratch.count = start;
  return length ? lol_text_new(world, world->scratch.at + start, length) : NULL;
}

void lol_print_finish(lol_world *world, size_t start) {
  /* The line is a block of its own, since the listener may build texts too. */
  size_t mark = world->temporaries.count;
  const lol_block *line = lol_text_finish(world, start);
  lol_spend(world, LOL_OUTPUT_STEPS);
  if (!world->failed && world->options.on_print) {
    lol_watch watch;
    lol_watch_begin(world, &watch);
    world->options.on_print(world->options.context, lol_characters(line), lol_length(line));
    lol_watch_end(world, &watch);
  }
  lol_sweep(world, mark);
}
