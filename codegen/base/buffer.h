/* A growing string. */
#ifndef CODEGEN_BASE_BUFFER_H
#define CODEGEN_BASE_BUFFER_H

#include "codegen/base/memory.h"

/* Starts as {0}, and owns its bytes until buffer_free. */
struct buffer {
  char *bytes;
  size_t length, capacity;
};

void buffer_add_bytes(struct buffer *buffer, const void *bytes, size_t length);
void buffer_add(struct buffer *buffer, const char *text);
void buffer_add_character(struct buffer *buffer, char character);
LOL_PRINTF(2, 3) void buffer_format(struct buffer *buffer, const char *format, ...);
LOL_PRINTF(2, 0) void buffer_format_list(struct buffer *buffer, const char *format, va_list arguments);

/* The bytes so far with a NUL after them; never NULL. */
const char *buffer_text(const struct buffer *buffer);
void buffer_truncate(struct buffer *buffer, size_t length);

/* Moves the text into an arena and frees the buffer. */
char *buffer_finish(struct buffer *buffer, struct arena *arena);
void buffer_free(struct buffer *buffer);

#endif
