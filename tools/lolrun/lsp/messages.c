/* Reads and sends the messages of the protocol. After one that is malformed, it finds the next header and goes on. */
#include "tools/lolrun/lsp/messages.h"

#include <json-c/json_object.h>
#include <json-c/json_tokener.h>
#include <string.h>

enum { LONGEST_MESSAGE = 128 * 1024 * 1024, DEEPEST_JSON = 200 };

/* Reads up to and with the next "Content-Length:", in any letter case. */
static bool find_length_field(FILE *stream) {
  static const char field[] = "content-length:";
  size_t matched = 0;
  while (field[matched]) {
    int character = getc(stream);
    if (character == EOF) {
      return false;
    }
    character += character >= 'A' && character <= 'Z' ? 'a' - 'A' : 0;
    matched = character == field[matched] ? matched + 1 : character == field[0];
  }
  return true;
}

/* Reads the rest of the header, and gives the length: 0 if it is not a number, or is past the limit. */
static size_t read_length(FILE *stream) {
  size_t length = 0;
  bool is_valid = true;
  int character = 0;
  while ((character = getc(stream)) != EOF && character != '\n') {
    if (character >= '0' && character <= '9' && length <= LONGEST_MESSAGE) {
      length = 10 * length + (size_t)(character - '0');
    } else if (character != ' ' && character != '\r') {
      is_valid = false;
    }
  }
  for (bool starts_line = true; (character = getc(stream)) != EOF && !(starts_line && character == '\n');) {
    starts_line = character == '\n' || (starts_line && character == '\r');
  }
  return is_valid && length <= LONGEST_MESSAGE ? length : 0;
}

bool message_read(FILE *stream, struct json_object **message) {
  *message = NULL;
  if (!find_length_field(stream)) {
    return false;
  }
  size_t length = read_length(stream);
  char *body = reallocate(NULL, length + 1, 1);
  bool is_whole = fread(body, 1, length, stream) == length;
  struct json_tokener *tokener = is_whole ? json_tokener_new_ex(DEEPEST_JSON) : NULL;
  if (tokener) {
    *message = json_tokener_parse_ex(tokener, body, (int)length);
    json_tokener_free(tokener);
  }
  memory_free(body);
  if (!json_object_is_type(*message, json_type_object)) {
    json_object_put(*message);
    *message = NULL;
  }
  return is_whole;
}

void message_free(struct json_object *message) {
  json_object_put(message);
}

const char *message_id(struct arena *arena, struct json_object *message) {
  struct json_object *id = json_at(message, "id");
  const char *json = id ? json_object_to_json_string_ext(id, JSON_C_TO_STRING_PLAIN) : NULL;
  return json ? arena_copy(arena, json, strlen(json)) : NULL;
}

void message_send(FILE *stream, struct buffer *json) {
  fprintf(stream, "Content-Length: %zu\r\n\r\n", json->length);
  fwrite(json->bytes, 1, json->length, stream);
  fflush(stream);
  buffer_free(json);
}

struct json_object *json_at(struct json_object *object, const char *key) {
  return json_object_is_type(object, json_type_object) ? json_object_object_get(object, key) : NULL;
}

const char *json_text_at(struct json_object *object, const char *key) {
  return json_text_of(json_at(object, key));
}

bool json_truth_at(struct json_object *object, const char *key) {
  return json_object_get_boolean(json_at(object, key));
}

const char *json_text_of(struct json_object *text) {
  return json_object_is_type(text, json_type_string) ? json_object_get_string(text) : "";
}

size_t json_length_at(struct json_object *object, const char *key) {
  return (size_t)json_object_get_string_len(json_at(object, key));
}

int64_t json_integer_at(struct json_object *object, const char *key) {
  struct json_object *number = json_at(object, key);
  return json_object_is_type(number, json_type_int) ? json_object_get_int64(number) : 0;
}

size_t json_list_length(struct json_object *list) {
  return json_object_is_type(list, json_type_array) ? json_object_array_length(list) : 0;
}

struct json_object *json_list_at(struct json_object *list, size_t index) {
  return json_object_array_get_idx(list, index);
}
