/* --watch: runs a command again whenever a file that it read is saved.

   Each run is a child process, so that it leaves nothing behind and a save can cut it short. It names its files down a
   pipe. They are polled, which also works on network and container file systems and with editors that save by
   renaming. */
#include "tools/lolrun/watch.h"

#include "codegen/base/map.h"
#include "codegen/os/os.h"

#include <errno.h>
#include <string.h>

enum { POLL_MILLISECONDS = 40 };

struct watched {
  const char *path;
  struct file_facts facts;
};

struct watcher {
  struct arena *arena;
  VECTOR(struct watched *) files;
  struct map files_by_path;
  struct os_rerun *run; /* NULL once it has ended */
  int64_t started;
  struct buffer heard; /* paths, each with a NUL after it */
  size_t taken;        /* of those bytes */
};

/* Notes each file's version, and gives whether any differs from the last time. */
static bool look_for_changes(struct watcher *watcher) {
  bool changed = false;
  EACH (struct watched, file, watcher->files) {
    struct file_facts now = os_examine(file->path);
    changed = changed || now.size != file->facts.size || now.number != file->facts.number ||
              now.changed != file->facts.changed;
    file->facts = now;
  }
  return changed;
}

static void add_file(struct watcher *watcher, const char *path) {
  if (map_get(&watcher->files_by_path, path)) {
    return;
  }
  struct watched *file = NEW(watcher->arena, struct watched);
  *file = (struct watched){arena_copy(watcher->arena, path, strlen(path)), os_examine(path)};
  if (file->facts.changed > watcher->started) {
    /* It may have been saved after the run read it. */
    file->facts = (struct file_facts){0};
  }
  PUSH(watcher->arena, watcher->files, file);
  map_put(watcher->arena, &watcher->files_by_path, file->path, file);
}

static void end_run(struct watcher *watcher, bool stops) {
  if (watcher->run) {
    os_rerun_end(watcher->run, stops);
    watcher->run = NULL;
  }
}

/* Waits a moment, and takes in the paths that came meanwhile. */
static void listen_to_run(struct watcher *watcher) {
  if (!os_rerun_listen(watcher->run, POLL_MILLISECONDS, &watcher->heard)) {
    end_run(watcher, false);
    if (watcher->files.count > 0) {
      fputs("-- waiting for a change; Ctrl-C stops --\n", stderr);
      fflush(stderr);
    }
  }
  const char *path = buffer_text(&watcher->heard) + watcher->taken;
  for (; watcher->taken + strlen(path) < watcher->heard.length; path += strlen(path) + 1) {
    add_file(watcher, path);
    watcher->taken += strlen(path) + 1;
  }
}

static bool start_run(struct watcher *watcher, const struct invocation *invocation) {
  watcher->started = os_time();
  buffer_truncate(&watcher->heard, 0);
  watcher->taken = 0;
  watcher->run = os_rerun_start(invocation->words);
  return watcher->run != NULL;
}

/* False if there is no point in running again. */
static bool wait_for_change(struct watcher *watcher) {
  while (!look_for_changes(watcher)) {
    if (!watcher->run && (watcher->files.count == 0 || os_output_is_closed())) {
      return false;
    }
    listen_to_run(watcher);
  }
  end_run(watcher, true);
  do { /* an editor may save in several steps */
    listen_to_run(watcher);
  } while (look_for_changes(watcher));
  return true;
}

enum exit_status watch(struct invocation *invocation) {
  for (size_t index = 0; index < invocation->operands.count; index++) {
    if (strcmp(invocation->operands.at[index], "-") == 0) {
      report_problem(invocation, "--watch needs a file, and cannot watch standard input");
      return STATUS_INVALID;
    }
  }
  struct watcher watcher = {.arena = invocation->arena};
  bool started = start_run(&watcher, invocation);
  while (started && wait_for_change(&watcher)) {
    fputs("\n-- running again --\n", stderr);
    fflush(stderr);
    started = start_run(&watcher, invocation);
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
  buffer_free(&watcher.heard);
  return status;
}
