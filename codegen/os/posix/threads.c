/* Threads and locks on POSIX systems. */
#define _GNU_SOURCE /* NOLINT: the C library's switch for sched_getaffinity */

#include "codegen/os/os.h"
#include "draft.h"

#include <errno.h>
#include <pthread.h>
#include <sched.h>
#include <unistd.h>

enum { LARGEST_PAGE = 64 * 1024 }; /* macOS refuses a stack that is not a whole number of pages */

struct os_thread {
  pthread_t thread;
  void (*work)(void *context);
  void *context;
};

struct os_lock {
  pthread_mutex_t mutex;
};

size_t os_core_count(void) {
  long cores = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef CPU_COUNT
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof(allowed), &allowed) == 0) {
    cores = CPU_COUNT(&allowed);
  }
#endif
  return cores < 1 ? 1 : (size_t)cores;
}

static void *run_thread(void *argument) {
  const struct os_thread *thread = argument;
  thread->work(thread->context);
  return NULL;
}

struct os_thread *os_thread_start(void (*work)(void *context), void *context, size_t stack_size) {
  struct os_thread *thread = reallocate(NULL, 1, sizeof(*thread));
  *thread = (struct os_thread){.work = work, .context = context};
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, (stack_size + LARGEST_PAGE - 1) / LARGEST_PAGE * LARGEST_PAGE);
  /* Signals are left to the main thread, which holds them back while it has a draft. */
  unsigned held = lol_hold_interrupts();
  int cause = pthread_create(&thread->thread, &attributes, run_thread, thread);
  lol_release_interrupts(held);
  pthread_attr_destroy(&attributes);
  if (cause) {
    memory_free(thread);
    errno = cause;
    return NULL;
  }
  return thread;
}

void os_thread_join(struct os_thread *thread) {
  pthread_join(thread->thread, NULL);
  memory_free(thread);
}

struct os_lock *os_lock_create(void) {
  struct os_lock *lock = reallocate(NULL, 1, sizeof(*lock));
  pthread_mutex_init(&lock->mutex, NULL);
  return lock;
}

void os_lock_destroy(struct os_lock *lock) {
  pthread_mutex_destroy(&lock->mutex);
  memory_free(lock);
}

void os_lock(struct os_lock *lock) {
  pthread_mutex_lock(&lock->mutex);
}

void os_unlock(struct os_lock *lock) {
  pthread_mutex_unlock(&lock->mutex);
}
