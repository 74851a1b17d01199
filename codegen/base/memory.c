/* Scopes, arenas and growing arrays. */
#include "codegen/base/memory.h"

#include "codegen/os/escape.h"
#include "codegen/os/os.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CHUNK_SIZE = 64 * 1024, FIRST_BLOCK_CAPACITY = 64, EXIT_NO_MEMORY = 2, CHECKS_A_CLOCK_READING = 256 };

struct arena_chunk {
  struct arena_chunk *previous;
  max_align_t bytes[];
};

struct owned_block {
  void *memory;
  size_t size;
};

struct scope_run {
  struct memory_scope *scope;
  struct cleanup *cleanups;
  int64_t deadline; /* by os_work_milliseconds, or 0 */
  unsigned checks;
  enum memory_outcome refusal; /* why a library was given NULL, if that was for a limit */
  volatile enum memory_outcome outcome;
  os_escape_point point;
};

/* The thread's innermost run. A buffer is just {0} wherever it is made, so it has no other way to find its scope. */
static _Thread_local struct scope_run *current_run;

static _Noreturn void give_up(enum memory_outcome outcome) {
  struct scope_run *run = current_run;
  if (!run) {
    fputs("error: out of memory\n", stderr);
    _Exit(EXIT_NO_MEMORY);
  }
  while (run->cleanups) {
    cleanup_pop(run->cleanups);
  }
  run->outcome = outcome;
  os_escape(run->point);
}

void out_of_memory(void) {
  give_up(current_run && current_run->refusal != MEMORY_ENOUGH ? current_run->refusal : MEMORY_RAN_OUT);
}

static bool is_out_of_time(struct scope_run *run) {
  return run->deadline && ++run->checks % CHECKS_A_CLOCK_READING == 0 && os_work_milliseconds() >= run->deadline;
}

static bool has_room(const struct memory_scope *scope, size_t size) {
  return !scope->limit || size <= scope->limit - scope->used;
}

void check_room(size_t size) {
  if (current_run && !has_room(current_run->scope, size)) {
    give_up(MEMORY_OVER_LIMIT);
  }
}

void check_time(void) {
  if (current_run && is_out_of_time(current_run)) {
    give_up(MEMORY_OVER_TIME);
  }
}

void cleanup_push(struct cleanup *cleanup, void (*release)(void *resource), void *resource) {
  *cleanup = (struct cleanup){release, resource, current_run ? current_run->cleanups : NULL};
  if (current_run) {
    current_run->cleanups = cleanup;
  }
}

void cleanup_pop(struct cleanup *cleanup) {
  if (current_run) {
    current_run->cleanups = cleanup->earlier;
  }
  cleanup->release(cleanup->resource);
}

static void *take(struct memory_scope *scope, size_t size) {
  check_time();
  if (!has_room(scope, size)) {
    give_up(MEMORY_OVER_LIMIT);
  }
  void *memory = scope->allocate ? scope->allocate(scope->context, size) : malloc(size);
  if (!memory) {
    out_of_memory();
  }
  scope->used += size;
  return memory;
}

static void give_back(struct memory_scope *scope, void *memory, size_t size) {
  scope->used -= size;
  if (memory && scope->deallocate) {
    scope->deallocate(scope->context, memory, size);
  } else {
    free(memory);
  }
}

/* NULL for memory from outside the scope. What is freed or grows is nearly always among the latest. */
static struct owned_block *find_block(const struct memory_scope *scope, const void *memory) {
  for (size_t index = scope->block_count; index-- > 0;) {
    if (scope->blocks[index].memory == memory) {
      return &scope->blocks[index];
    }
  }
  return NULL;
}

static void *add_block(struct memory_scope *scope, size_t size) {
  if (scope->block_count == scope->block_capacity) {
    size_t capacity = scope->block_capacity ? 2 * scope->block_capacity : FIRST_BLOCK_CAPACITY;
    struct owned_block *blocks = take(scope, capacity * sizeof(*blocks));
    if (scope->block_count) {
      memcpy(blocks, scope->blocks, scope->block_count * sizeof(*blocks));
    }
    give_back(scope, scope->blocks, scope->block_capacity * sizeof(*blocks));
    scope->blocks = blocks;
    scope->block_capacity = capacity;
  }
  void *memory = take(scope, size);
  scope->blocks[scope->block_count++] = (struct owned_block){memory, size};
  return memory;
}

static void *move_block(struct memory_scope *scope, struct owned_block *block, size_t size) {
  void *moved = take(scope, size);
  memcpy(moved, block->memory, size < block->size ? size : block->size);
  give_back(scope, block->memory, block->size);
  *block = (struct owned_block){moved, size};
  return moved;
}

static size_t checked_size(size_t count, size_t size) {
  if (size != 0 && count > SIZE_MAX / 2 / size) {
    out_of_memory();
  }
  return count * size;
}

void *reallocate(void *memory, size_t count, size_t size) {
  size_t bytes = count && size ? checked_size(count, size) : 1;
  if (current_run && !memory) {
    return add_block(current_run->scope, bytes);
  }
  struct owned_block *block = current_run ? find_block(current_run->scope, memory) : NULL;
  void *moved = block ? move_block(current_run->scope, block, bytes) : realloc(memory, bytes);
  if (!moved) {
    out_of_memory();
  }
  return moved;
}

void memory_free(void *memory) {
  struct memory_scope *scope = current_run && memory ? current_run->scope : NULL;
  struct owned_block *block = scope ? find_block(scope, memory) : NULL;
  if (block) {
    give_back(scope, memory, block->size);
    *block = scope->blocks[--scope->block_count];
  } else {
    free(memory);
  }
}

/* What stands before each of a library's blocks. */
union library_head {
  size_t size;
  max_align_t alignment;
};

void *library_allocate(size_t size) {
  return library_reallocate(NULL, size);
}

void *library_reallocate(void *memory, size_t size) {
  union library_head *head = memory ? (union library_head *)memory - 1 : NULL;
  size_t old_size = head ? head->size : 0;
  size_t new_size = size < SIZE_MAX / 2 ? sizeof *head + size : SIZE_MAX / 2;
  struct scope_run *run = current_run;
  if (run && (!has_room(run->scope, new_size) || is_out_of_time(run))) {
    run->refusal = has_room(run->scope, new_size) ? MEMORY_OVER_TIME : MEMORY_OVER_LIMIT;
    return NULL;
  }
  head = realloc(head, new_size);
  if (!head) {
    return NULL;
  }
  if (run) {
    run->scope->used = run->scope->used - old_size + new_size;
  }
  head->size = new_size;
  return head + 1;
}

void library_free(void *memory) {
  union library_head *head = memory ? (union library_head *)memory - 1 : NULL;
  if (head && current_run) {
    current_run->scope->used -= head->size;
  }
  free(head);
}

enum memory_outcome memory_scope_run(struct memory_scope *scope, void (*work)(void *context), void *context) {
  struct scope_run run = {.scope = scope,
                          .deadline = scope->milliseconds ? os_work_milliseconds() + scope->milliseconds : 0};
  struct scope_run *outer = current_run;
  current_run = &run;
  if (os_mark_escape(run.point) == 0) {
    work(context);
  }
  current_run = outer;
  if (run.outcome != MEMORY_ENOUGH) {
    memory_scope_free(scope);
  }
  return run.outcome;
}

void memory_scope_free(struct memory_scope *scope) {
  while (scope->block_count) {
    struct owned_block block = scope->blocks[--scope->block_count];
    give_back(scope, block.memory, block.size);
  }
  give_back(scope, scope->blocks, scope->block_capacity * sizeof(*scope->blocks));
  scope->blocks = NULL;
  scope->block_capacity = 0;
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
    memory_free(arena->chunk);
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
