/* The clocks of POSIX systems. */
#include "codegen/os/os.h"

#include <time.h>

static int64_t read_clock(clockid_t clock) {
  struct timespec now;
  clock_gettime(clock, &now);
  return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

int64_t os_time(void) {
  return read_clock(CLOCK_REALTIME);
}

int64_t os_milliseconds(void) {
  return read_clock(CLOCK_MONOTONIC) / 1000000 + 1;
}

int64_t os_work_milliseconds(void) {
  return read_clock(CLOCK_THREAD_CPUTIME_ID) / 1000000;
}
