/* Threads take ranges of tasks from one counter, each as long as fills a few milliseconds. */
#include "tools/lolrun/balance/work/pool.h"

#include "codegen/os/os.h"

#include <stdatomic.h>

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
  struct os_thread *thread;
};

struct pool {
  size_t job_count, stack_size;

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

static void on_interrupt(void) {
  long long first = 0;
  long long now = os_milliseconds();
  if (!atomic_compare_exchange_strong(&interrupted_at, &first, now) && now - first > SECOND_SIGNAL_MILLISECONDS) {
    os_end_by_interrupt();
  }
}

bool pool_interrupted(void) {
  return atomic_load_explicit(&interrupted_at, memory_order_relaxed) != 0;
}

size_t pool_default_jobs(void) {
  size_t cores = os_core_count();
  return cores > MAX_JOBS ? MAX_JOBS : cores;
}

struct pool *pool_create(size_t jobs, size_t stack_size) {
  struct pool *pool = reallocate(NULL, 1, sizeof(*pool) + jobs * sizeof(struct job));
  *pool = (struct pool){.job_count = jobs, .stack_size = stack_size, .on_terminal = os_is_terminal(stderr)};
  for (size_t number = 0; number < jobs; number++) {
    pool->jobs[number] = (struct job){.pool = pool, .number = number};
  }
  os_on_interrupt(on_interrupt, false);
  return pool;
}

void pool_destroy(struct pool *pool) {
  if (pool->on_terminal && pool->drawn_at != pool->started_at) {
    fputs("\r\033[K", stderr);
  }
  if (!pool_interrupted()) {
    os_on_interrupt(NULL, false);
  }
  memory_free(pool);
}

void pool_begin(struct pool *pool, const char *stage, uint64_t total) {
  bool drawn = pool->drawn_at != pool->started_at;
  pool->stage = stage;
  pool->total = total;
  pool->done = 0;
  pool->started_at = os_milliseconds();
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

static void work_until_done(void *argument) {
  const struct job *job = argument;
  struct pool *pool = job->pool;
  uint64_t length = 1;
  while (!pool_interrupted()) {
    uint64_t first = atomic_fetch_add(&pool->next, length);
    if (first >= pool->count) {
      break;
    }
    uint64_t end = pool->count - first < length ? pool->count : first + length;
    long long began_at = os_milliseconds();
    uint64_t progress = pool->work(pool->context, job->number, first, end);
    long long now = os_milliseconds();
    draw_progress(pool, atomic_fetch_add(&pool->done, progress) + progress, now);

    /* Ranges shrink towards the end, so that the jobs finish together. */
    uint64_t fair = (pool->count - end) / (4 * pool->job_count) + 1;
    length = now - began_at < RANGE_MILLISECONDS ? 2 * length : (length + 1) / 2;
    length = length < fair ? length : fair;
  }
}

void pool_run(struct pool *pool, uint64_t count, pool_work *work, void *context) {
  pool->work = work;
  pool->context = context;
  pool->count = count;
  pool->next = 0;

  /* If the system refuses a thread, those that there are do its share. */
  size_t started = 1;
  for (; started < pool->job_count && started < count; started++) {
    pool->jobs[started].thread = os_thread_start(work_until_done, &pool->jobs[started], pool->stack_size);
    if (!pool->jobs[started].thread) {
      break;
    }
  }
  work_until_done(&pool->jobs[0]);
  for (size_t number = 1; number < started; number++) {
    os_thread_join(pool->jobs[number].thread);
  }
}
