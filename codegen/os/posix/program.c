/* The running program on POSIX systems: its streams, folders and signals. */
#include "codegen/os/os.h"
#include "codegen/os/posix/posix.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

/* A signal handler can reach nothing but globals. */
static void (*volatile interrupt_handler)(void);
static struct sigaction earlier_action;
static const char *volatile unfinished_path;

static void tidy_and_end(int number) {
  if (unfinished_path) {
    unlink(unfinished_path);
  }
  stop_own_processes();
  raise(number);
}

static void tidy_when_stopped(void) {
  static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
  for (size_t index = 0; index < COUNT_OF(signals); index++) {
    struct sigaction action = {0};
    if (sigaction(signals[index], NULL, &action) == 0 && action.sa_handler == SIG_DFL) {
      action = (struct sigaction){.sa_handler = tidy_and_end, .sa_flags = (int)SA_RESETHAND};
      sigaction(signals[index], &action, NULL);
    }
  }
}

void os_start_program(void) {
  tidy_when_stopped();
  signal(SIGPIPE, SIG_IGN);
  signal(SIGXFSZ, SIG_IGN);
  for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
    /* It is opened the wrong way round, so that using it fails as it would have. */
    if (fcntl(descriptor, F_GETFD) < 0 && open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY) < 0) {
      _Exit(EXIT_FAILURE);
    }
  }
}

bool os_is_terminal(FILE *stream) {
  return isatty(fileno(stream));
}

bool os_output_is_closed(void) {
  struct pollfd output = {.fd = STDOUT_FILENO};
  return poll(&output, 1, 0) > 0;
}

void os_enlarge_stack(size_t size) {
  struct rlimit limit;
  if (getrlimit(RLIMIT_STACK, &limit) == 0 && limit.rlim_cur < size) {
    limit.rlim_cur = size < limit.rlim_max ? size : limit.rlim_max;
    setrlimit(RLIMIT_STACK, &limit);
  }
}

const char *os_absolute_path(struct arena *arena, const char *path) {
  char *absolute = realpath(path, NULL);
  const char *copy = absolute ? arena_copy(arena, absolute, strlen(absolute)) : NULL;
  free(absolute);
  return copy;
}

bool os_make_unique_folder(char *pattern) {
  return mkdtemp(pattern) != NULL;
}

/* By the XDG Base Directory rules. */
const char *os_user_folder(struct arena *arena, enum os_folder which) {
  if (which == OS_TEMPORARY_FOLDER) {
    const char *named = getenv("TMPDIR");
    return named && *named ? named : "/tmp";
  }
  const char *named = getenv(which == OS_CACHE_FOLDER ? "XDG_CACHE_HOME" : "XDG_STATE_HOME");
  if (named && named[0] == '/') {
    return named;
  }
  const char *home = getenv("HOME");
  return home && *home ? arena_format(arena, "%s/%s", home, which == OS_CACHE_FOLDER ? ".cache" : ".local/state")
                       : NULL;
}

static void call_handler(int number) {
  (void)number;
  int cause = errno;
  interrupt_handler();
  errno = cause;
}

void os_on_interrupt(void (*handler)(void), bool stops_reads) {
  if (interrupt_handler) {
    sigaction(SIGINT, &earlier_action, NULL);
  }
  interrupt_handler = handler;
  if (handler) {
    struct sigaction action = {.sa_handler = call_handler, .sa_flags = stops_reads ? 0 : SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, &earlier_action);
  }
}

void os_end_by_interrupt(void) {
  signal(SIGINT, SIG_DFL);
  tidy_and_end(SIGINT);
}

void os_remove_when_stopped(const char *path) {
  unfinished_path = path;
}
