/* --watch: runs a command again whenever a file that it read is saved.

   Each run is a child process, so that it leaves nothing behind and a save can cut it short. It names its files down a
   pipe. They are polled, which also works on network and container file systems and with editors that save by
   renaming. */
#include "tools/lolrun/watch.h"

#include "codegen/base/map.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { POLL_MILLISECONDS = 40 };

/* What tells one version of a file from another. All zero if it is missing. */
struct version {
  struct timespec changed;
  off_t size;
  ino_t inode;
};

struct watched {
  const char *path;
  struct version version;
};

struct watcher {
  struct arena *arena;
  VECTOR(struct watched *) files;
  struct map files_by_path;
  pid_t child; /* 0 once it has ended */
  int pipe;    /* -1 once the child has ended */
  struct timespec started;
  struct buffer partial_path;
};

void watch_file(const struct invocation *invocation, const char *path) {
  if (invocation->watcher) {
    fwrite(path, 1, strlen(path) + 1, invocation->watcher);
    fflush(invocation->watcher);
  }
}

static struct version version_of(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 ? (struct version){status.st_ctim, status.st_size, status.st_ino}
                                  : (struct version){0};
}

static bool is_later(struct timespec a, struct timespec b) {
  return a.tv_sec > b.tv_sec || (a.tv_sec == b.tv_sec && a.tv_nsec > b.tv_nsec);
}

/* Notes each file's version, and gives whether any differs from the last time. */
static bool look_for_changes(struct watcher *watcher) {
  bool changed = false;
  EACH (struct watched, file, watcher->files) {
    struct version now = version_of(file->path);
    changed = changed || now.size != file->version.size || now.inode != file->version.inode ||
              now.changed.tv_sec != file->version.changed.tv_sec ||
              now.changed.tv_nsec != file->version.changed.tv_nsec;
    file->version = now;
  }
  return changed;
}

static void add_file(struct watcher *watcher, const char *path) {
  if (map_get(&watcher->files_by_path, path)) {
    return;
  }
  struct watched *file = NEW(watcher->arena, struct watched);
  *file = (struct watched){arena_copy(watcher->arena, path, strlen(path)), version_of(path)};
  if (is_later(file->version.changed, watcher->started)) {
    /* It may have been saved after the run read it. */
    file->version = (struct version){0};
  }
  PUSH(watcher->arena, watcher->files, file);
  map_put(watcher->arena, &watcher->files_by_path, file->path, file);
}

static void end_run(struct watcher *watcher) {
  if (watcher->child) {
    close(watcher->pipe);
    waitpid(watcher->child, NULL, 0);
    watcher->child = 0;
    watcher->pipe = -1;
  }
}

/* Waits a moment, and takes in the paths that came meanwhile. */
static void listen_to_run(struct watcher *watcher) {
  struct pollfd wanted = {.fd = watcher->pipe, .events = POLLIN};
  if (poll(&wanted, 1, POLL_MILLISECONDS) <= 0) {
    return;
  }
  char bytes[BUFSIZ];
  ssize_t count = read(watcher->pipe, bytes, sizeof(bytes));
  if (count <= 0) {
    end_run(watcher);
    if (watcher->files.count > 0) {
      fputs("-- waiting for a change; Ctrl-C stops --\n", stderr);
    }
  }
  for (ssize_t index = 0; index < count; index++) {
    if (bytes[index]) {
      buffer_add_character(&watcher->partial_path, bytes[index]);
    } else {
      add_file(watcher, buffer_text(&watcher->partial_path));
      buffer_truncate(&watcher->partial_path, 0);
    }
  }
}

static bool start_run(struct watcher *watcher, struct invocation *invocation,
                      enum exit_status (*run)(struct invocation *invocation)) {
  int ends[2];
  if (pipe(ends) != 0) {
    return false;
  }
  clock_gettime(CLOCK_REALTIME, &watcher->started);
  buffer_truncate(&watcher->partial_path, 0);
  watcher->child = fork();
  if (watcher->child == 0) {
    close(ends[0]);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    invocation->watcher = fdopen(ends[1], "w");
    _exit((int)run(invocation));
  }
  close(ends[1]);
  watcher->pipe = ends[0];
  return watcher->child > 0;
}

/* Whether whoever read the output has gone, as `head` does. */
static bool output_is_closed(void) {
  struct pollfd output = {.fd = STDOUT_FILENO};
  return poll(&output, 1, 0) > 0;
}

/* False if there is no point in running again. */
static bool wait_for_change(struct watcher *watcher) {
  while (!look_for_changes(watcher)) {
    if (!watcher->child && (watcher->files.count == 0 || output_is_closed())) {
      return false;
    }
    listen_to_run(watcher);
  }
  if (watcher->child) {
    kill(watcher->child, SIGTERM);
    end_run(watcher);
  }
  do { /* an editor may save in several steps */
    listen_to_run(watcher);
  } while (look_for_changes(watcher));
  return true;
}

enum exit_status watch(struct invocation *invocation, enum exit_status (*run)(struct invocation *invocation)) {
  for (size_t index = 0; index < invocation->operands.count; index++) {
    if (strcmp(invocation->operands.at[index], "-") == 0) {
      report_problem(invocation, "--watch needs a file, and cannot watch standard input");
      return STATUS_INVALID;
    }
  }
  struct watcher watcher = {.arena = invocation->arena, .pipe = -1};
  bool started = start_run(&watcher, invocation, run);
  while (started && wait_for_change(&watcher)) {
    fputs("\n-- running again --\n", stderr);
    started = start_run(&watcher, invocation, run);
  }
  enum exit_status status = STATUS_FAILED;
  if (!started) {
    report_problem(invocation, "--watch cannot start a run: %s", strerror(errno));
  } else if (watcher.files.count > 0) {
    report_problem(invocation, "--watch stops, because standard output was closed");
  } else {
    report_problem(invocation, "--watch has no file to watch");
    report_hint(invocation->diagnostics, "a built-in game is fixed when lolrun is built; name its spec with --spec");
    status = STATUS_INVALID;
  }
  buffer_free(&watcher.partial_path);
  return status;
}
