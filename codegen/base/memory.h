/* The memory of the compiler and the tools: arenas that are freed whole, and arrays that grow in them.

   No caller checks for failure. When memory runs out, the work of the innermost memory_scope_run is given up, and all
   that it took is freed. The same happens when a run passes its limit on time. The programs use no scope, and end with
   a message. */
#ifndef CODEGEN_BASE_MEMORY_H
#define CODEGEN_BASE_MEMORY_H

#include "lol_state.h"

#include <stdarg.h>

/* Without this, MinGW checks formats against Microsoft's printf, which the tools do not use. */
#if defined(__MINGW32__) && !defined(__clang__)
#undef LOL_PRINTF
#define LOL_PRINTF(text, first) __attribute__((format(gnu_printf, text, first)))
#endif

/* realloc that does not return NULL. It is the one place where memory is allocated. Only memory_free may free it. */
void *reallocate(void *memory, size_t count, size_t size);
void memory_free(void *memory);

/* Owns all that is allocated in its runs. Set the first five members or leave them zero, and leave the rest zero. */
struct memory_scope {
  size_t limit;                                  /* in bytes; 0 for none */
  uint32_t milliseconds;                         /* of the processor, for each run; 0 for no limit */
  void *(*allocate)(void *context, size_t size); /* both or neither, as in lol_options */
  void (*deallocate)(void *context, void *memory, size_t size);
  void *context;

  size_t used;
  struct owned_block *blocks;
  size_t block_count, block_capacity;
};

enum memory_outcome { MEMORY_ENOUGH, MEMORY_RAN_OUT, MEMORY_OVER_LIMIT, MEMORY_OVER_TIME };

/* Calls `work` on this thread. What it leaves allocated may be read until memory_scope_free, but may grow or be freed
   only in another run of the same scope. If there is not enough, the scope is freed, with what earlier runs made. */
enum memory_outcome memory_scope_run(struct memory_scope *scope, void (*work)(void *context), void *context);
void memory_scope_free(struct memory_scope *scope);

/* Gives up the run if its time is over. It is cheap, and whatever can go on for long calls it now and then: allocating,
   EACH, looking in a map and working out a constant do. */
void check_time(void);

/* malloc, realloc and free for a library that makes many small blocks and frees them itself. They count towards the
   scope's limits, and past one they give NULL. */
void *library_allocate(size_t size);
void *library_reallocate(void *memory, size_t size);
void library_free(void *memory);

/* For a library that takes no allocator: gives up the run unless its limit leaves room for so many bytes. */
void check_room(size_t size);

/* For a library that could not allocate. */
_Noreturn void out_of_memory(void);

/* Between cleanup_push and cleanup_pop, running out of memory calls `release` first. This is for what a scope does not
   own, such as an open file or a library's parser. cleanup_pop also calls it. `release` must not allocate. */
struct cleanup {
  void (*release)(void *resource);
  void *resource;
  struct cleanup *earlier;
};

void cleanup_push(struct cleanup *cleanup, void (*release)(void *resource), void *resource);
void cleanup_pop(struct cleanup *cleanup);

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

static inline size_t index_after(size_t index) {
  enum { PASSES_A_CHECK = 64 };
  if (++index % PASSES_A_CHECK == 0) {
    check_time();
  }
  return index;
}

/* Visits a vector of pointers to `type`, with those that are pushed meanwhile: EACH (struct node, child, children). */
#define EACH(type, name, vector)                                                                                       \
  for (size_t name##_index = 0, name##_going = 1; name##_going && name##_index < (vector).count;                       \
       name##_index = index_after(name##_index))                                                                       \
    for (type *name = (name##_going = 0, (vector).at[name##_index]); !name##_going; name##_going = 1)

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#endif
