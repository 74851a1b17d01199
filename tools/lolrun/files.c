/* Keeps the list of the files that a command reads, and checks its outputs against it. */
#include "tools/lolrun/files.h"

#include "codegen/base/files.h"
#include "tools/common/outputs.h"

#include <errno.h>
#include <string.h>

struct inputs {
  struct os_lock *lock;
  struct input_files files;
  struct file_reader reader;
  FILE *watcher;
};

static void add_input(struct inputs *inputs, const char *path) {
  os_lock(inputs->lock);
  input_files_add(&inputs->files, path);
  if (inputs->watcher) {
    fwrite(path, 1, strlen(path) + 1, inputs->watcher);
    fflush(inputs->watcher);
  }
  os_unlock(inputs->lock);
}

static int read_input(void *context, const char *path, size_t limit, struct buffer *out) {
  add_input(context, path);
  return disk_reader.read(NULL, path, limit, out);
}

void inputs_open(struct invocation *invocation) {
  struct inputs *inputs = NEW(invocation->arena, struct inputs);
  *inputs = (struct inputs){.lock = os_lock_create(),
                            .reader = {disk_reader.examine, read_input, disk_reader.list, inputs},
                            .watcher = invocation->watcher};
  invocation->inputs = inputs;
}

void inputs_close(struct invocation *invocation) {
  input_files_free(&invocation->inputs->files);
  os_lock_destroy(invocation->inputs->lock);
  invocation->inputs = NULL;
}

void note_input(const struct invocation *invocation, const char *path) {
  add_input(invocation->inputs, path);
}

const struct file_reader *input_reader(const struct invocation *invocation) {
  return &invocation->inputs->reader;
}

bool check_outputs(struct invocation *invocation) {
  VECTOR(struct output_path) outputs = {0};
  EACH (struct given_flag, given, invocation->flags) {
    if (!(given->flag->traits & FLAG_OUTPUT) || !given->text[0]) {
      continue;
    }
    /* A misspelt folder is better found before the work than after it. */
    if (os_examine(given->text).kind == FILE_MISSING && !os_can_write_in(path_folder(invocation->arena, given->text))) {
      report_problem(invocation, "cannot write %s: %s", given->text, strerror(errno));
      return false;
    }
    PUSH(invocation->arena, outputs, (struct output_path){given->flag->name, given->text});
  }
  return check_output_paths(invocation->diagnostics, &invocation->inputs->files, outputs.at, outputs.count);
}

bool check_output(struct invocation *invocation, const char *what, const char *path) {
  return check_output_paths(invocation->diagnostics, &invocation->inputs->files, &(struct output_path){what, path}, 1);
}
