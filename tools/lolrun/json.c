/* Writes compact JSON into a buffer. */
#include "tools/lolrun/json.h"

#include "codegen/base/unicode.h"
#include "lol_blocks.h"
#include "lol_maps.h"
#include "lol_number.h"
#include "lol_objects.h"
#include "lol_unfolded.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static void separate(struct buffer *out) {
  if (out->length > 0 && !strchr("{[:\n", out->bytes[out->length - 1])) {
    buffer_add_character(out, ',');
  }
}

void json_raw(struct buffer *out, const char *json) {
  separate(out);
  buffer_add(out, json);
}

void json_open_object(struct buffer *out) {
  json_raw(out, "{");
}

void json_close_object(struct buffer *out) {
  buffer_add_character(out, '}');
}

void json_open_array(struct buffer *out) {
  json_raw(out, "[");
}

void json_close_array(struct buffer *out) {
  buffer_add_character(out, ']');
}

struct buffer *json_key(struct buffer *out, const char *name) {
  json_string(out, name);
  buffer_add_character(out, ':');
  return out;
}

/* utf8_read for bytes that need not end in a NUL. */
static size_t read_character(const char *bytes, size_t length, uint32_t *code) {
  char ended[sizeof(uint32_t) + 1] = {0};
  memcpy(ended, bytes, length < sizeof(uint32_t) ? length : sizeof(uint32_t));
  return utf8_read(ended, code);
}

/* Whether a terminal would obey the character, or some reader of lines would break a line at it. */
static bool is_control(uint32_t code) {
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0x2028 || code == 0x2029;
}

void json_bytes(struct buffer *out, const char *bytes, size_t length) {
  json_raw(out, "\"");
  size_t at = 0;
  while (at < length) {
    uint32_t code = 0;
    size_t size = read_character(bytes + at, length - at, &code);
    if (size == 0) {
      buffer_add(out, "\\ufffd");
      size = 1;
    } else if (code == '"' || code == '\\') {
      buffer_format(out, "\\%c", bytes[at]);
    } else if (code == '\n') {
      buffer_add(out, "\\n");
    } else if (is_control(code)) {
      buffer_format(out, "\\u%04" PRIx32, code);
    } else {
      buffer_add_bytes(out, bytes + at, size);
    }
    at += size;
  }
  buffer_add_character(out, '"');
}

void json_string(struct buffer *out, const char *text) {
  if (text) {
    json_bytes(out, text, strlen(text));
  } else {
    json_null(out);
  }
}

void json_null(struct buffer *out) {
  json_raw(out, "null");
}

void json_bool(struct buffer *out, bool value) {
  json_raw(out, value ? "true" : "false");
}

void json_count(struct buffer *out, uint64_t count) {
  separate(out);
  buffer_format(out, "%" PRIu64, count);
}

void json_number(struct buffer *out, lol_number number) {
  lol_digits digits = lol_digits_of(number, -1);
  json_raw(out, digits.text);
}

void json_double(struct buffer *out, double value) {
  if (!isfinite(value)) {
    json_null(out);
    return;
  }
  char text[32];
  for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
    (void)snprintf(text, sizeof text, "%.*g", digits, value);
    if (strtod(text, NULL) == value) {
      break;
    }
  }
  json_raw(out, text);
}

static void write_object(struct buffer *out, const lol_world *world, lol_ref ref) {
  const lol_object *object = ref ? lol_alive(lol_resolve(world, ref)) : NULL;
  if (!object) {
    json_null(out);
    return;
  }
  json_open_object(out);
  json_string(json_key(out, "class"), lol_class_of(world, object)->name);
  json_count(json_key(out, "id"), object->id);
  json_close_object(out);
}

static void write_value(struct buffer *out, const lol_world *world, const lol_type *type, lol_cell value);

/* A key is written as `print` shows it. */
static void write_key(struct buffer *out, const lol_world *world, const lol_type *type, lol_cell key) {
  if (type->kind == LOL_NUMBER) {
    json_string(out, lol_digits_of(key.number, -1).text);
  } else {
    write_value(out, world, type, key);
  }
  buffer_add_character(out, ':');
}

static void write_value(struct buffer *out, const lol_world *world, const lol_type *type, lol_cell value) {
  switch (type->kind) {
  case LOL_NUMBER:
    json_number(out, value.number);
    break;
  case LOL_BOOL:
    json_bool(out, value.number != 0);
    break;
  case LOL_TEXT:
    json_bytes(out, lol_characters(value.block), lol_length(value.block));
    break;
  case LOL_ENUM:
    json_string(out, type->enumeration->values[value.number]);
    break;
  case LOL_OBJECT:
    write_object(out, world, value.ref);
    break;
  case LOL_LIST:
    json_open_array(out);
    for (uint32_t index = 0; index < lol_length(value.block); index++) {
      write_value(out, world, type->element, lol_cells(value.block)[index]);
    }
    json_close_array(out);
    break;
  case LOL_MAP:
    json_open_object(out);
    lol_map_cursor cursor = {0};
    for (uint32_t index = 0; index < lol_map_length(value.block); index++) {
      lol_key_and_value cells = lol_map_entry_at(value.block, &cursor, index);
      write_key(out, world, type->key, cells.key);
      write_value(out, world, type->element, cells.value);
    }
    json_close_object(out);
    break;
  case LOL_CLASS:
    json_string(out, value.number ? lol_class_in(world, value.number)->name : NULL);
    break;
  }
}

bool json_value(struct buffer *out, const lol_world *world, const lol_type *type, lol_cell value) {
  uint64_t room = lol_unfolding_limit(world);
  bool fits = lol_unfolds_within(lol_shape_of(type), value, &room);
  if (fits) {
    write_value(out, world, type, value);
  } else {
    json_null(out);
  }
  return fits;
}
