/* Threads take ranges of tasks from one counter, each as long as fills a few milliseconds. */
#define _GNU_SOURCE /* NOLINT: the C library's switch for sched_getaffinity */

#include "tools/lolrun/balance/work/pool.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum {
  RANGE_MILLISECONDS = 10,
  REDRAW_MILLISECONDS = 200,
  SECOND_SIGNAL_MILLISECONDS = 500, /* one key press or `timeout` may arrive twice: directly, and through a group */
  BAR_WIDTH = 24
};

/* When Ctrl-C was first pressed, or 0. A signal handler can reach nothing but a global. */
static atomic_llong interrupted_at;

struct job {
  struct pool *pool;
  size_t number;
  pthread_t thread;
};

struct pool {
  size_t job_count, stack_size;
  struct sigaction former_action;

  pool_work *work;
  void *context;
  uint64_t count;
  atomic_ullong next;

  bool on_terminal;
  const char *stage;
  uint64_t total;
  long long started_at;
  atomic_ullong done;
  atomic_llong drawn_at;

  struct job jobs[];
};

static long long milliseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000LL + now.tv_nsec / 1000000 + 1;
}

static void on_interrupt(int number) {
  long long first = 0;
  long long now = milliseconds();
  if (!atomic_compare_exchange_strong(&interrupted_at, &first, now) && now - first > SECOND_SIGNAL_MILLISECONDS) {
    signal(number, SIG_DFL);
    raise(number);
  }
}

bool pool_interrupted(void) {
  return atomic_load_explicit(&interrupted_at, memory_order_relaxed) != 0;
}

size_t pool_default_jobs(void) {
  long cores = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef CPU_COUNT
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof(allowed), &allowed) == 0) {
    cores = CPU_COUNT(&allowed);
  }
#endif
  if (cores < 1) {
    return 1;
  }
  return cores > MAX_JOBS ? MAX_JOBS : (size_t)cores;
}

struct pool *pool_create(size_t jobs, size_t stack_size) {
  struct pool *pool = reallocate(NULL, 1, sizeof(*pool) + jobs * sizeof(struct job));
  *pool = (struct pool){.job_count = jobs, .stack_size = stack_size, .on_terminal = isatty(STDERR_FILENO)};
  for (size_t number = 0; number < jobs; number++) {
    pool->jobs[number] = (struct job){.pool = pool, .number = number};
  }
  struct sigaction action = {.sa_handler = on_interrupt, .sa_flags = SA_RESTART};
  sigemptyset(&action.sa_mask);
  sigaction(SIGINT, &action, &pool->former_action);
  return pool;
}

void pool_destroy(struct pool *pool) {
  if (pool->on_terminal && pool->drawn_at != pool->started_at) {
    fputs("\r\033[K", stderr);
  }
  if (!pool_interrupted()) {
    sigaction(SIGINT, &pool->former_action, NULL);
  }
  free(pool);
}

void pool_begin(struct pool *pool, const char *stage, uint64_t total) {
  bool drawn = pool->drawn_at != pool->started_at;
  pool->stage = stage;
  pool->total = total;
  pool->done = 0;
  pool->started_at = milliseconds();
  pool->drawn_at = pool->started_at - drawn;
}

static void draw_progress(struct pool *pool, uint64_t done, long long now) {
  long long drawn_at = pool->drawn_at;
  if (!pool->on_terminal || done == 0 || now - drawn_at < REDRAW_MILLISECONDS ||
      !atomic_compare_exchange_strong(&pool->drawn_at, &drawn_at, now)) {
    return;
  }
  double share = done < pool->total ? (double)done / (double)pool->total : 1;
  char bar[BAR_WIDTH + 1] = {0};
  for (int index = 0; index < BAR_WIDTH; index++) {
    bar[index] = index < share * BAR_WIDTH ? '#' : '.';
  }
  double seconds_left = (double)(now - pool->started_at) / 1000 * (1 - share) / share;
  fprintf(stderr, "\r%s [%s] %3.0f%%, %.0f s left\033[K", pool->stage, bar, share * 100, seconds_left);
}

static void *work_until_done(void *argument) {
  const struct job *job = argument;
  struct pool *pool = job->pool;
  uint64_t length = 1;
  while (!pool_interrupted()) {
    uint64_t first = atomic_fetch_add(&pool->next, length);
    if (first >= pool->count) {
      break;
    }
    uint64_t end = pool->count - first < length ? pool->count : first + length;
    long long began_at = milliseconds();
    uint64_t progress = pool->work(pool->context, job->number, first, end);
    long long now = milliseconds();
    draw_progress(pool, atomic_fetch_add(&pool->done, progress) + progress, now);

    /* Ranges shrink towards the end, so that the jobs finish together. */
    uint64_t fair = (pool->count - end) / (4 * pool->job_count) + 1;
    length = now - began_at < RANGE_MILLISECONDS ? 2 * length : (length + 1) / 2;
    length = length < fair ? length : fair;
  }
  return NULL;
}

void pool_run(struct pool *pool, uint64_t count, pool_work *work, void *context) {
  pool->work = work;
  pool->context = context;
  pool->count = count;
  pool->next = 0;
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, pool->stack_size);

  /* If the system refuses a thread, those that there are do its share. */
  size_t started = 1;
  while (started < pool->job_count && started < count &&
         pthread_create(&pool->jobs[started].thread, &attributes, work_until_done, &pool->jobs[started]) == 0) {
    started++;
  }
  pthread_attr_destroy(&attributes);
  work_until_done(&pool->jobs[0]);
  for (size_t number = 1; number < started; number++) {
    pthread_join(pool->jobs[number].thread, NULL);
  }
}
