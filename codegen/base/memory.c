/* Arenas and growing arrays. */
#include "codegen/base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CHUNK_SIZE = 64 * 1024, EXIT_NO_MEMORY = 2 };

struct arena_chunk {
  struct arena_chunk *previous;
  max_align_t bytes[];
};

static _Noreturn void out_of_memory(void) {
  fputs("error: out of memory\n", stderr);
  _Exit(EXIT_NO_MEMORY);
}

static size_t checked_size(size_t count, size_t size) {
  if (size != 0 && count > SIZE_MAX / 2 / size) {
    out_of_memory();
  }
  return count * size;
}

void *reallocate(void *memory, size_t count, size_t size) {
  size_t bytes = checked_size(count, size);
  void *moved = realloc(memory, bytes ? bytes : 1);
  if (!moved) {
    out_of_memory();
  }
  return moved;
}

void *arena_allocate(struct arena *arena, size_t count, size_t size) {
  const size_t alignment = _Alignof(max_align_t);
  size_t bytes = (checked_size(count, size) + alignment - 1) / alignment * alignment;
  if (!arena->chunk || arena->capacity - arena->used < bytes) {
    size_t capacity = bytes > CHUNK_SIZE ? bytes : CHUNK_SIZE;
    struct arena_chunk *chunk = reallocate(NULL, 1, sizeof(*chunk) + capacity);
    chunk->previous = arena->chunk;
    *arena = (struct arena){.chunk = chunk, .capacity = capacity};
  }
  void *memory = (char *)arena->chunk->bytes + arena->used;
  arena->used += bytes;
  return memset(memory, 0, bytes);
}

char *arena_copy(struct arena *arena, const char *bytes, size_t length) {
  char *copy = arena_allocate(arena, length + 1, 1);
  return length ? memcpy(copy, bytes, length) : copy;
}

char *arena_format_list(struct arena *arena, const char *format, va_list arguments) {
  char small[256];
  va_list again;
  va_copy(again, arguments);
  int length = vsnprintf(small, sizeof(small), format, arguments);
  size_t size = length < 0 ? 0 : (size_t)length;
  char *text = arena_allocate(arena, size + 1, 1);
  if (size < sizeof(small)) {
    memcpy(text, small, size);
  } else {
    vsnprintf(text, size + 1, format, again);
  }
  va_end(again);
  return text;
}

char *arena_format(struct arena *arena, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *text = arena_format_list(arena, format, arguments);
  va_end(arguments);
  return text;
}

void arena_free(struct arena *arena) {
  while (arena->chunk) {
    struct arena_chunk *previous = arena->chunk->previous;
    free(arena->chunk);
    arena->chunk = previous;
  }
  *arena = (struct arena){0};
}

void *vector_grow(struct arena *arena, void *at, size_t count, size_t *capacity, size_t size) {
  if (count < *capacity) {
    return at;
  }
  *capacity = count ? 2 * count : 2;
  void *moved = arena_allocate(arena, *capacity, size);
  return count ? memcpy(moved, at, count * size) : moved;
}
