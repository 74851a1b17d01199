/* Other processes and loaded code on POSIX systems. */
#include "codegen/os/os.h"
#include "codegen/os/posix/posix.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <unistd.h>

#define PIPE_VARIABLE "LOL_PIPE_TO_PARENT"
#define THIS_PROGRAM "/proc/self/exe"

extern char **environ;

/* The ids of the processes that may be stopped, or 0. A signal handler can reach nothing but globals. */
static atomic_int own_groups[16];

struct os_process {
  pid_t id;
};

struct os_rerun {
  pid_t id;
  int pipe;
};

static int wait_for(pid_t id) {
  int status = 0;
  while (waitpid(id, &status, 0) < 0) {
    if (errno != EINTR) {
      return -1;
    }
  }
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

struct os_rerun *os_rerun_start(char *const *words) {
  int ends[2];
  if (pipe(ends) != 0) {
    return NULL;
  }
  char number[sizeof("-2147483648")];
  snprintf(number, sizeof(number), "%d", ends[1]);
  fcntl(ends[0], F_SETFD, FD_CLOEXEC);
  pid_t id = 0;
  const char *program = access(THIS_PROGRAM, X_OK) == 0 ? THIS_PROGRAM : words[0];
  int cause = setenv(PIPE_VARIABLE, number, 1) == 0 ? posix_spawnp(&id, program, NULL, NULL, words, environ) : errno;
  close(ends[1]);
  if (cause) {
    close(ends[0]);
    errno = cause;
    return NULL;
  }
  struct os_rerun *rerun = reallocate(NULL, 1, sizeof(*rerun));
  *rerun = (struct os_rerun){id, ends[0]};
  return rerun;
}

FILE *os_pipe_to_parent(void) {
  const char *number = getenv(PIPE_VARIABLE);
  int descriptor = number ? (int)strtol(number, NULL, 10) : -1;
  unsetenv(PIPE_VARIABLE);
  return descriptor > STDERR_FILENO && fcntl(descriptor, F_SETFD, FD_CLOEXEC) == 0 ? fdopen(descriptor, "w") : NULL;
}

bool os_rerun_listen(struct os_rerun *rerun, int milliseconds, struct buffer *heard) {
  struct pollfd wanted = {.fd = rerun ? rerun->pipe : -1, .events = POLLIN};
  if (poll(&wanted, 1, milliseconds) <= 0) {
    return true;
  }
  char bytes[BUFSIZ];
  ssize_t count = read(wanted.fd, bytes, sizeof(bytes));
  if (count > 0) {
    buffer_add_bytes(heard, bytes, (size_t)count);
  }
  return count > 0;
}

void os_rerun_end(struct os_rerun *rerun, bool stops) {
  if (stops) {
    kill(rerun->id, SIGTERM);
  }
  close(rerun->pipe);
  wait_for(rerun->id);
  memory_free(rerun);
}

const char *os_machine_name(struct arena *arena) {
  struct utsname system = {0};
  uname(&system);
  return arena_format(arena, "%s %s", system.sysname, system.machine);
}

const char *os_reason_to_distrust(const char *home, const char *folder) {
  struct stat outer;
  struct stat inner;
  if (stat(home, &outer) != 0 || lstat(folder, &inner) != 0) {
    return strerror(errno);
  }
  if (!S_ISDIR(inner.st_mode)) {
    return "it is not a folder";
  }
  if (inner.st_uid != geteuid() || (outer.st_uid != geteuid() && outer.st_uid != 0)) {
    return "it belongs to another user";
  }
  if (inner.st_mode & (S_IWGRP | S_IWOTH) || (outer.st_mode & S_IWOTH && !(outer.st_mode & S_ISVTX))) {
    return "other users can write to it";
  }
  return NULL;
}

/* In a process group of its own, a compiler can be stopped with its children; but Ctrl-C no longer reaches it. */
static int spawn(pid_t *id, const char *const *words, const posix_spawn_file_actions_t *actions, bool has_own_group) {
  posix_spawnattr_t attributes;
  int cause = posix_spawnattr_init(&attributes);
  if (!cause) {
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes,
                             (short)(POSIX_SPAWN_SETSIGMASK | (has_own_group ? POSIX_SPAWN_SETPGROUP : 0)));
    cause = posix_spawnp(id, words[0], actions, &attributes, (char *const *)words, environ);
    posix_spawnattr_destroy(&attributes);
  }
  return cause;
}

static void replace_group(int old, int new) {
  for (size_t index = 0; index < COUNT_OF(own_groups); index++) {
    int expected = old;
    if (atomic_compare_exchange_strong(&own_groups[index], &expected, new)) {
      return;
    }
  }
}

void stop_own_processes(void) {
  for (size_t index = 0; index < COUNT_OF(own_groups); index++) {
    int group = own_groups[index];
    if (group) {
      kill(-group, SIGTERM);
    }
  }
}

struct os_process *os_process_start(const char *const *words, const char *log, bool may_be_stopped) {
  posix_spawn_file_actions_t actions;
  pid_t id = 0;
  int cause = posix_spawn_file_actions_init(&actions);
  if (cause) {
    errno = cause;
    return NULL;
  }
  cause = posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  if (!cause) {
    cause = posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, log, O_WRONLY | O_CREAT, S_IRUSR | S_IWUSR);
  }
  if (!cause) {
    cause = posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
  }
  if (!cause) {
    cause = spawn(&id, words, &actions, may_be_stopped);
  }
  posix_spawn_file_actions_destroy(&actions);
  if (cause) {
    errno = cause;
    return NULL;
  }
  if (may_be_stopped) {
    replace_group(0, id);
  }
  struct os_process *process = reallocate(NULL, 1, sizeof(*process));
  process->id = id;
  return process;
}

bool os_process_has_ended(const struct os_process *process) {
  siginfo_t about = {0};
  return waitid(P_PID, (id_t)process->id, &about, WEXITED | WNOHANG | WNOWAIT) != 0 || about.si_pid != 0;
}

void os_process_stop(struct os_process *process) {
  kill(-process->id, SIGTERM);
  os_process_wait(process);
}

void os_sleep(int milliseconds) {
  poll(NULL, 0, milliseconds);
}

int os_process_wait(struct os_process *process) {
  int status = wait_for(process->id);
  replace_group(process->id, 0);
  memory_free(process);
  return status;
}

const void *os_load_symbol(const char *library, const char *name, const char **problem) {
  void *handle = dlopen(library, RTLD_NOW | RTLD_LOCAL);
  const void *symbol = handle ? dlsym(handle, name) : NULL;
  *problem = symbol ? NULL : dlerror();
  return symbol;
}
