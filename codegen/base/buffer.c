/* A growing string. */
#include "codegen/base/buffer.h"

#include <stdio.h>
#include <string.h>

enum { SMALL_TEXT = 128 };

static void reserve(struct buffer *buffer, size_t extra) {
  if (buffer->capacity - buffer->length <= extra) {
    buffer->capacity = 2 * (buffer->length + extra + 1);
    buffer->bytes = reallocate(buffer->bytes, buffer->capacity, 1);
  }
}

void buffer_add_bytes(struct buffer *buffer, const void *bytes, size_t length) {
  reserve(buffer, length);
  if (length) {
    memcpy(buffer->bytes + buffer->length, bytes, length);
  }
  buffer->length += length;
  buffer->bytes[buffer->length] = '\0';
}

void buffer_add(struct buffer *buffer, const char *text) {
  buffer_add_bytes(buffer, text, strlen(text));
}

void buffer_add_character(struct buffer *buffer, char character) {
  buffer_add_bytes(buffer, &character, 1);
}

void buffer_format_list(struct buffer *buffer, const char *format, va_list arguments) {
  va_list again;
  va_copy(again, arguments);
  reserve(buffer, SMALL_TEXT);
  size_t room = buffer->capacity - buffer->length;
  int written = vsnprintf(buffer->bytes + buffer->length, room, format, arguments);
  size_t length = written < 0 ? 0 : (size_t)written;
  if (length >= room) {
    reserve(buffer, length);
    vsnprintf(buffer->bytes + buffer->length, length + 1, format, again);
  }
  buffer->length += length;
  buffer->bytes[buffer->length] = '\0';
  va_end(again);
}

void buffer_format(struct buffer *buffer, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  buffer_format_list(buffer, format, arguments);
  va_end(arguments);
}

const char *buffer_text(const struct buffer *buffer) {
  return buffer->bytes ? buffer->bytes : "";
}

void buffer_truncate(struct buffer *buffer, size_t length) {
  if (length < buffer->length) {
    buffer->length = length;
    buffer->bytes[length] = '\0';
  }
}

char *buffer_finish(struct buffer *buffer, struct arena *arena) {
  char *text = arena_copy(arena, buffer_text(buffer), buffer->length);
  buffer_free(buffer);
  return text;
}

void buffer_free(struct buffer *buffer) {
  memory_free(buffer->bytes);
  *buffer = (struct buffer){0};
}
