/* The tools' memory: arenas that are freed whole, and arrays that grow in them. Running out ends the program. */
#ifndef CODEGEN_BASE_MEMORY_H
#define CODEGEN_BASE_MEMORY_H

#include "lol_state.h"

#include <stdarg.h>

/* realloc that does not return NULL. It is the one place where the tools allocate. */
void *reallocate(void *memory, size_t count, size_t size);

/* Starts as {0}. */
struct arena {
  struct arena_chunk *chunk;
  size_t used, capacity;
};

/* Zeroed memory. */
void *arena_allocate(struct arena *arena, size_t count, size_t size);
#define NEW(arena, type) ((type *)arena_allocate(arena, 1, sizeof(type)))
#define NEW_ARRAY(arena, type, count) ((type *)arena_allocate(arena, count, sizeof(type)))

char *arena_copy(struct arena *arena, const char *bytes, size_t length); /* adds a NUL */
LOL_PRINTF(2, 3) char *arena_format(struct arena *arena, const char *format, ...);
LOL_PRINTF(2, 0) char *arena_format_list(struct arena *arena, const char *format, va_list arguments);
void arena_free(struct arena *arena);

/* An array that grows in an arena. Starts as {0}. */
#define VECTOR(type)                                                                                                   \
  struct {                                                                                                             \
    type *at;                                                                                                          \
    size_t count, capacity;                                                                                            \
  }

void *vector_grow(struct arena *arena, void *at, size_t count, size_t *capacity, size_t size);

/* The value must not itself push onto the same vector. */
#define PUSH(arena, vector, ...)                                                                                       \
  ((vector).at = vector_grow(arena, (vector).at, (vector).count, &(vector).capacity, sizeof(*(vector).at)),            \
   (vector).at[(vector).count] = (__VA_ARGS__), (void)(vector).count++)

/* Visits a vector of pointers to `type`, with those that are pushed meanwhile: EACH (struct node, child, children). */
#define EACH(type, name, vector)                                                                                       \
  for (size_t name##_index = 0, name##_going = 1; name##_going && name##_index < (vector).count; name##_index++)       \
    for (type *name = (name##_going = 0, (vector).at[name##_index]); !name##_going; name##_going = 1)

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#endif
