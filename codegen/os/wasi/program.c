/* The running program as WebAssembly, in the playground: one thread, no other processes, no signals and no terminal.
   Its files, clocks and shell are those of POSIX. */
#include "codegen/os/os.h"

#include <errno.h>
#include <locale.h>
#include <stdlib.h>

void os_start_program(void) {
  /* The page may stop the program at any moment, and shows the lines that it had by then. */
  setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
  /* This C library's iconv writes its UTF-8 through the locale. */
  setlocale(LC_CTYPE, "C.UTF-8");
}

bool os_is_terminal(FILE *stream) {
  (void)stream;
  return false;
}

bool os_output_is_closed(void) {
  return false;
}

/* The linker fixes the size of the stack. */
void os_enlarge_stack(size_t size) {
  (void)size;
}

/* WASI has no realpath. Only the language server asks, and that is of no use in a page. */
const char *os_absolute_path(struct arena *arena, const char *path) {
  (void)arena;
  (void)path;
  errno = ENOTSUP;
  return NULL;
}

const char *os_user_folder(struct arena *arena, enum os_folder which) {
  (void)arena;
  return which == OS_TEMPORARY_FOLDER ? "/" : NULL;
}

void os_on_interrupt(void (*handler)(void), bool stops_reads) {
  (void)handler;
  (void)stops_reads;
}

void os_end_by_interrupt(void) {
  _Exit(EXIT_FAILURE);
}

/* The files end with the program. */
void os_remove_when_stopped(const char *path) {
  (void)path;
}

size_t os_core_count(void) {
  return 1;
}

struct os_thread *os_thread_start(void (*work)(void *context), void *context, size_t stack_size) {
  (void)work;
  (void)context;
  (void)stack_size;
  errno = ENOTSUP;
  return NULL;
}

void os_thread_join(struct os_thread *thread) {
  (void)thread;
}

/* With one thread, a lock has nothing to hold. */
struct os_lock *os_lock_create(void) {
  return NULL;
}

void os_lock_destroy(struct os_lock *lock) {
  (void)lock;
}

void os_lock(struct os_lock *lock) {
  (void)lock;
}

void os_unlock(struct os_lock *lock) {
  (void)lock;
}

struct os_rerun *os_rerun_start(char *const *words) {
  (void)words;
  errno = ENOTSUP;
  return NULL;
}

FILE *os_pipe_to_parent(void) {
  return NULL;
}

bool os_rerun_listen(struct os_rerun *rerun, int milliseconds, struct buffer *heard) {
  (void)rerun;
  (void)milliseconds;
  (void)heard;
  return false;
}

void os_rerun_end(struct os_rerun *rerun, bool stops) {
  (void)rerun;
  (void)stops;
}

/* Only a second thread ever sleeps. */
void os_sleep(int milliseconds) {
  (void)milliseconds;
}
